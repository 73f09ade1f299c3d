//! What each fighter could do to each enemy, in terms that both rulesets share.

use arrayvec::ArrayVec;

use crate::rules::*;

/// Each figure is the share of what it takes to put the target down that one turn would do.
#[derive(Clone, Copy, Default)]
pub struct Menace {
    /// With a whole turn, if distance were nothing.
    pub at_best: f32,
    /// With a whole turn, from where both now are.
    pub next_turn: f32,
    /// With what is left of the turn that is under way.
    pub this_turn: f32,
    /// The same, without moving.
    pub from_here: f32,
}

impl Menace {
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
    /// With what never runs out.
    pub plain: Menace,
    /// With a spell, or a power that runs out.
    pub special: Menace,
    /// The part of `plain.next_turn` that is melee.
    pub melee: f32,
    /// The part of `melee` that the target's action dice would stop.
    pub countered: f32,
    /// With the action that is readied, if this enemy is likely to set it off.
    pub ambush: f32,
}

/// How a ruleset measures threats.
pub trait Measure {
    /// What is worked out once from a fighter's sheet, and holds wherever they stand.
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

/// What a fighter's spells or powers can do, apart from attacking.
#[derive(Clone, Copy, Default)]
pub struct Talents {
    pub heals: bool,
    /// The spells that are not lost, or the powers that run out and have yet to.
    pub in_stock: u8,
}

impl Talents {
    fn of(sheet: &Sheet) -> Self {
        let setup = sheet.setup;
        let spells = sheet.spellbook.iter().filter(|known| !known.lost);
        let spells = spells.map(|known| (setup.tier(known.spell, Tier::High), true));
        let powers = sheet.powers.iter().filter_map(|known| {
            let spec = &setup[known.power].does;
            match spec.limit {
                Some(limit @ UseLimit::PerBattle(_)) => {
                    (!known.uses.has_reached(limit)).then_some((spec, true))
                }
                _ => Some((spec, false)),
            }
        });
        spells
            .chain(powers)
            .fold(Self::default(), |talents, (spec, counts)| Self {
                heals: talents.heals
                    || spec
                        .effects
                        .iter()
                        .any(|it| matches!(it, Effect::Heal(Vital::Life, _))),
                in_stock: talents.in_stock + u8::from(counts),
            })
    }
}

/// A match, as far as threats go.
pub struct Survey<'a> {
    /// The fighter who is in the middle of a turn.
    pub actor: Option<FighterId>,
    pub standing: FighterSet,
    pub talents: ArrayVec<Talents, MAX_FIGHTERS>,
    /// By attacker and target. Only those between standing enemies are up to date.
    pub threats: &'a [[Threat; MAX_FIGHTERS]; MAX_FIGHTERS],
}

/// Surveys positions, and remembers summaries: a search meets the same few again and again.
pub struct Reckoner<M: Measure> {
    measure: M,
    known: [Vec<Known<M::Summary>>; MAX_FIGHTERS],
    threats: [[Threat; MAX_FIGHTERS]; MAX_FIGHTERS],
}

struct Known<S> {
    fighter: Fighter,
    health: Health,
    summary: S,
    talents: Talents,
}

impl<S> Known<S> {
    fn fits(&self, sheet: &Sheet, health: Health) -> bool {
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

impl<M: Measure> Reckoner<M> {
    const MOST_KNOWN: usize = 12;

    pub fn new(measure: M) -> Self {
        Self {
            measure,
            known: Default::default(),
            threats: Default::default(),
        }
    }

    pub fn survey(&mut self, game: &GameView) -> Survey<'_> {
        let sheets: ArrayVec<Sheet, MAX_FIGHTERS> = game.fighters().collect();
        sheets.iter().for_each(|sheet| self.recall(sheet));
        let known = |sheet: &Sheet| &self.known[sheet.id.index()][0];
        let standing: FighterSet = (sheets.iter().filter(|it| known(it).health.is_standing()))
            .map(|it| it.id)
            .collect();
        let actor = game.decision().map(|_| game.table.turn.fighter);
        for attacker in standing.iter().map(|id| &sheets[id.index()]) {
            let enemies = standing.iter().map(|id| &sheets[id.index()]);
            for target in enemies.filter(|it| it.side() != attacker.side()) {
                self.threats[attacker.id.index()][target.id.index()] = self.measure.threat(
                    game,
                    (attacker, &known(attacker).summary),
                    (target, &known(target).summary),
                    actor == Some(attacker.id),
                );
            }
        }
        let talents = sheets.iter().map(|sheet| known(sheet).talents).collect();
        Survey {
            actor,
            standing,
            talents,
            threats: &self.threats,
        }
    }

    /// Brings the summary that fits a fighter to the front of those known for them.
    fn recall(&mut self, sheet: &Sheet) {
        let (known, health) = (&mut self.known[sheet.id.index()], sheet.health());
        let place = known
            .iter()
            .position(|it| it.fits(sheet, health))
            .unwrap_or_else(|| {
                known.truncate(Self::MOST_KNOWN);
                known.push(Known {
                    fighter: sheet.parts.copied(),
                    health,
                    summary: self.measure.summarise(sheet),
                    talents: Talents::of(sheet),
                });
                known.len() - 1
            });
        if place != 0 {
            known.swap(0, place);
        }
    }
}
