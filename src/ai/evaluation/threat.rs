//! What each fighter could do to each enemy, in terms that both rulesets share.

use arrayvec::ArrayVec;

use super::capabilities::Capabilities;
use crate::rules::{
    Effects, Fighter, FighterId, FighterSet, GameView, Health, MAX_FIGHTERS, Sheet, Spellbook,
};

/// Each figure is one turn's expected harm, as a share of what it takes to down the target.
#[derive(Clone, Copy, Default)]
pub struct ThreatLevels {
    /// With a whole turn, ignoring distance.
    pub at_best: f32,
    /// With a whole turn, from where both now are.
    pub next_turn: f32,
    /// With what is left of the turn that is under way.
    pub this_turn: f32,
    /// The same, without moving.
    pub from_here: f32,
}

impl ThreatLevels {
    pub fn max(self, other: Self) -> Self {
        Self {
            at_best: self.at_best.max(other.at_best),
            next_turn: self.next_turn.max(other.next_turn),
            this_turn: self.this_turn.max(other.this_turn),
            from_here: self.from_here.max(other.from_here),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Threat {
    /// With attacks that never run out.
    pub plain: ThreatLevels,
    /// With a spell, or a power that runs out.
    pub special: ThreatLevels,
    /// The part of `plain.next_turn` that is melee.
    pub melee: f32,
    /// The part of `melee` that the target's action dice would stop.
    pub countered: f32,
    /// With the readied action, if this enemy is likely to trigger it.
    pub readied: f32,
    /// The range, sight and cover between the two, and the odds of a single attack, in the ruleset's own terms.
    pub details: [f32; 9],
}

/// How a ruleset measures threats.
pub trait ThreatModel {
    /// What is computed once from a fighter's sheet, and does not depend on where they stand.
    type Summary;

    fn summarise(&self, sheet: &Sheet) -> Self::Summary;

    fn threat(
        &self,
        game: &GameView,
        attacker: (&Sheet, &Self::Summary),
        target: (&Sheet, &Self::Summary),
        has_turn: bool,
    ) -> Threat;
}

/// The threats between all fighters in one position.
pub struct ThreatAnalysis<'a> {
    /// The fighter who is in the middle of a turn.
    pub actor: Option<FighterId>,
    pub standing: FighterSet,
    pub capabilities: ArrayVec<&'a Capabilities, MAX_FIGHTERS>,
    /// By attacker and target. Only those between standing enemies are up to date.
    pub threats: &'a [[Threat; MAX_FIGHTERS]; MAX_FIGHTERS],
}

/// Analyses the threats in positions. It caches fighters' summaries, as a search meets the same few again and again.
pub struct ThreatAnalyser<M: ThreatModel> {
    model: M,
    cache: [Vec<CacheEntry<M::Summary>>; MAX_FIGHTERS],
    threats: [[Threat; MAX_FIGHTERS]; MAX_FIGHTERS],
}

struct CacheEntry<S> {
    fighter: Fighter,
    health: Health,
    summary: S,
    capabilities: Capabilities,
}

impl<S> CacheEntry<S> {
    fn matches_sheet(&self, sheet: &Sheet, health: Health) -> bool {
        let (old, new) = (&self.fighter, sheet);
        let statuses = |effects| Effects::iter(effects).map(|(_, effect)| effect.status);
        let lost = |book| Spellbook::iter(book).map(|known| known.lost);
        self.health == health
            && (old.identity, old.hands, old.stance.prone, old.powers)
                == (*new.identity, *new.hands, new.stance.prone, *new.powers)
            && statuses(&old.effects).eq(statuses(new.effects))
            && lost(&old.spellbook).eq(lost(new.spellbook))
    }
}

impl<M: ThreatModel> ThreatAnalyser<M> {
    const MAX_CACHED: usize = 12;

    pub fn new(model: M) -> Self {
        Self {
            model,
            cache: Default::default(),
            threats: Default::default(),
        }
    }

    pub fn analyse(&mut self, game: &GameView) -> ThreatAnalysis<'_> {
        let sheets: ArrayVec<Sheet, MAX_FIGHTERS> = game.fighters().collect();
        sheets.iter().for_each(|sheet| self.load_summary(sheet));
        let cached = |sheet: &Sheet| &self.cache[sheet.id.index()][0];
        let standing: FighterSet = (sheets.iter().filter(|it| cached(it).health.is_standing()))
            .map(|it| it.id)
            .collect();
        let actor = game.decision().map(|_| game.table.turn.fighter);
        for attacker in standing.iter().map(|id| &sheets[id.index()]) {
            let enemies = standing.iter().map(|id| &sheets[id.index()]);
            for target in enemies.filter(|it| it.team() != attacker.team()) {
                self.threats[attacker.id.index()][target.id.index()] = self.model.threat(
                    game,
                    (attacker, &cached(attacker).summary),
                    (target, &cached(target).summary),
                    actor == Some(attacker.id),
                );
            }
        }
        let capabilities = sheets
            .iter()
            .map(|sheet| &self.cache[sheet.id.index()][0].capabilities)
            .collect();
        ThreatAnalysis {
            actor,
            standing,
            capabilities,
            threats: &self.threats,
        }
    }

    /// Puts the summary that matches a fighter first in their cache, computing it if it is missing.
    fn load_summary(&mut self, sheet: &Sheet) {
        let (cache, health) = (&mut self.cache[sheet.id.index()], sheet.health());
        let place = cache
            .iter()
            .position(|it| it.matches_sheet(sheet, health))
            .unwrap_or_else(|| {
                cache.truncate(Self::MAX_CACHED);
                cache.push(CacheEntry {
                    fighter: sheet.parts.copied(),
                    health,
                    summary: self.model.summarise(sheet),
                    capabilities: Capabilities::of(sheet),
                });
                cache.len() - 1
            });
        if place != 0 {
            cache.swap(0, place);
        }
    }
}
