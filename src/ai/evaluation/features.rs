//! The features of the fight: those of each fighter, and of each pair of enemies.

use arrayvec::ArrayVec;

use super::BySide;
use super::condition;
use super::position::{ByFighter, FighterInputs, MAX_FEATURE, PAIR_FEATURES, Pair, Position};
use super::threat::{Threat, ThreatAnalysis, ThreatLevels};
use crate::rules::{
    ArenaRules, FighterId, FighterSet, GameView, Health, MAX_FIGHTERS, RollKind, Rules, Ruleset,
    Sheet, Side,
};

/// A fighter within this many cells of an enemy gets no distance penalty.
const NEAR: f32 = 3.0;
/// The weight of a spell or a limited power, relative to a plain attack.
const SPECIAL_WEIGHT: f32 = 0.7;

struct Extractor<'a> {
    game: &'a GameView<'a>,
    analysis: &'a ThreatAnalysis<'a>,
    /// The standing fighters of each side.
    sides: BySide<FighterSet>,
    /// How many turns come before a fighter's next, and whether it is in this round.
    waits: ByFighter<(f32, bool)>,
    /// Each fighter's threat to an average enemy, and so what it is worth to down that fighter.
    strength: ByFighter<f32>,
    /// The most that each fighter could gain in their next turn.
    best_gain: ByFighter<f32>,
}

pub(super) fn of(game: &GameView, analysis: &ThreatAnalysis) -> Position {
    let extractor = Extractor::new(game, analysis);
    let mut position = Position {
        fighters: Vec::with_capacity(game.table.fighters.len()),
        pairs: Vec::new(),
        odds: [1.0; _],
        is_in_match: Default::default(),
        health: Default::default(),
        excess_distance: [f32::from(u8::MAX); Side::ALL.len()],
        exposure: Default::default(),
    };
    for awaited in game.fighters().filter(|it| it.stance.is_awaited) {
        position.is_in_match[awaited.team().index()] |= awaited.counts();
    }
    for id in analysis.standing.iter().filter(|_| game.setup.has_goals()) {
        position.exposure[id.index()] = extractor.exposure(&game.fighter(id));
    }
    let mut indices = ByFighter::<usize>::default();
    for sheet in game.living() {
        let (side, is_standing) = (sheet.team().index(), analysis.standing.contains(sheet.id));
        let mut features = ArrayVec::new();
        features.extend(extractor.of_downed(&sheet, is_standing));
        if is_standing {
            let distance = extractor.distance(&sheet, extractor.enemies(&sheet));
            position.is_in_match[side] |= sheet.counts();
            position.health[side] += 0.5 + life_share(&sheet);
            position.excess_distance[side] =
                position.excess_distance[side].min((distance - NEAR).max(0.0));
            features.extend(extractor.of_body(&sheet));
            features.extend(extractor.of_place(&sheet, distance));
            features.extend(extractor.of_timing(&sheet));
            features.extend(extractor.of_magic(&sheet));

            features.extend(extractor.of_offence(&sheet));
            features.extend(extractor.of_danger(&sheet));
            let capabilities = analysis.capabilities[sheet.id.index()];
            features.extend(capabilities.values);
            features.extend(capabilities.abilities);
            features.extend(capabilities.moments);
            features.extend(condition::of_pools(game, &sheet, analysis.actor));
            features.extend(condition::of_effects(game, &sheet));
        }
        indices[sheet.id.index()] = position.fighters.len();
        position.fighters.push(FighterInputs {
            id: sheet.id,
            team: sheet.team(),
            features,
        });
    }
    position.pairs.reserve(analysis.standing.len().pow(2) / 2);
    for attacker in analysis.standing.iter() {
        let enemies = extractor.enemies(&game.fighter(attacker));
        position.pairs.extend(enemies.iter().map(|target| Pair {
            attacker: indices[attacker.index()],
            target: indices[target.index()],
            share: 1.0 / enemies.len() as f32,
            features: extractor.of_pair(attacker, target),
        }));
    }
    position
}

fn life_share(sheet: &Sheet) -> f32 {
    f32::from(sheet.life.now) / f32::from(sheet.life.full.max(1))
}

/// The higher of one figure for plain attacks and the same, discounted, for special ones.
fn best_figure(threat: &Threat, figure: impl Fn(&ThreatLevels) -> f32) -> f32 {
    figure(&threat.plain).max(SPECIAL_WEIGHT * figure(&threat.special))
}

impl<'a> Extractor<'a> {
    fn new(game: &'a GameView<'a>, analysis: &'a ThreatAnalysis<'a>) -> Self {
        let of_side = |side| {
            analysis
                .standing
                .iter()
                .filter(|&id| game.fighter(id).team() == side)
                .collect()
        };
        let mut extractor = Self {
            game,
            analysis,
            sides: Side::ALL.map(of_side),
            waits: waits(game, analysis),
            strength: Default::default(),
            best_gain: Default::default(),
        };
        for id in analysis.standing.iter() {
            let enemies = extractor.enemies(&game.fighter(id));
            let total: f32 = enemies
                .iter()
                .map(|it| best_figure(extractor.threat(id, it), |it| it.at_best))
                .sum();
            extractor.strength[id.index()] = total / enemies.len().max(1) as f32;
        }
        for id in analysis.standing.iter() {
            let gains = extractor
                .enemies(&game.fighter(id))
                .iter()
                .map(|it| extractor.gain(id, it, |it| it.next_turn));
            extractor.best_gain[id.index()] = gains.fold(0.0, f32::max);
        }
        extractor
    }

    fn threat(&self, attacker: FighterId, target: FighterId) -> &Threat {
        &self.analysis.threats[attacker.index()][target.index()]
    }

    /// A threat counts for more against a dangerous target, and for no more than downing them.
    fn gain(
        &self,
        attacker: FighterId,
        target: FighterId,
        figure: impl Fn(&ThreatLevels) -> f32,
    ) -> f32 {
        best_figure(self.threat(attacker, target), figure).min(1.2)
            * (0.5 + self.strength[target.index()].min(1.0))
    }

    fn allies(&self, sheet: &Sheet) -> FighterSet {
        self.sides[sheet.team().index()].without(sheet.id)
    }

    fn enemies(&self, sheet: &Sheet) -> FighterSet {
        self.analysis.standing - self.sides[sheet.team().index()]
    }

    /// The distance to the nearest of `others`.
    fn distance(&self, sheet: &Sheet, others: FighterSet) -> f32 {
        let cells = others.iter().map(|id| self.game.fighter(id).cell());
        match self.game.ruleset() {
            Ruleset::Arena => (cells
                .map(|it| it.distance_squared(sheet.cell()))
                .min()
                .unwrap_or(0) as f32)
                .sqrt(),
            Ruleset::Tactics => cells
                .map(|it| it.squares_to(sheet.cell()))
                .min()
                .unwrap_or(0)
                .into(),
        }
    }

    /// The chance that one fighter's next turn comes before another's, leaving Initiative aside.
    fn goes_first(&self, fighter: FighterId, other: FighterId) -> f32 {
        let (own, theirs) = (self.waits[fighter.index()].0, self.waits[other.index()].0);
        if own == theirs {
            0.5
        } else {
            f32::from(own < theirs)
        }
    }

    fn of_pair(&self, attacker: FighterId, target: FighterId) -> [f32; PAIR_FEATURES] {
        let Threat {
            plain,
            special,
            melee,
            countered,
            readied,
            details,
        } = *self.threat(attacker, target);
        let initiative = |id: FighterId| self.analysis.capabilities[id.index()].initiative;
        let lead = match self.game.ruleset() {
            Ruleset::Arena => (initiative(attacker) - initiative(target)).clamp(-8, 8),
            Ruleset::Tactics => 0,
        };
        let shared = [
            1.0,
            2.0 * plain.at_best,
            2.0 * plain.next_turn,
            2.0 * plain.this_turn,
            2.0 * plain.from_here,
            2.0 * special.at_best,
            2.0 * special.next_turn,
            2.0 * special.this_turn,
            2.0 * special.from_here,
            2.0 * melee,
            5.0 * countered,
            3.0 * readied,
            self.goes_first(attacker, target),
            lead as f32 / 4.0,
            self.distance(&self.game.fighter(attacker), FighterSet::only(target)) / 8.0,
        ];
        let mut features = [0.0; PAIR_FEATURES];
        features[..shared.len()].copy_from_slice(&shared);
        features[shared.len()..].copy_from_slice(&details);
        features.map(|it| it.clamp(-MAX_FEATURE, MAX_FEATURE))
    }

    fn exposure(&self, sheet: &Sheet) -> f32 {
        let enemies = self
            .enemies(sheet)
            .iter()
            .filter(|&it| !self.game.fighter(it).stance.is_noncombatant);
        // A threat counts for more the sooner it can come.
        let harm = |it: &ThreatLevels| 0.2 * it.at_best + 0.6 * it.next_turn + 0.5 * it.this_turn;
        enemies
            .map(|enemy| best_figure(self.threat(enemy, sheet.id), harm))
            .sum()
    }

    fn of_downed(&self, sheet: &Sheet, is_standing: bool) -> [f32; 3] {
        if is_standing {
            return [0.0; 3];
        }
        let can_help = |id: &FighterId| {
            self.analysis.capabilities[id.index()].heals
                || self.game.fighter(*id).kit.potions().next().is_some()
        };
        let helpers: FighterSet = self.allies(sheet).iter().filter(can_help).collect();
        let is_helped = f32::from(!helpers.is_empty());
        let has_healer = helpers
            .iter()
            .any(|id| self.analysis.capabilities[id.index()].heals);
        [
            1.0,
            has_healer.into(),
            is_helped / self.distance(sheet, helpers).max(1.0),
        ]
    }

    fn of_body(&self, sheet: &Sheet) -> [f32; 12] {
        let potions = sheet.kit.potions.iter().flatten();
        let holds_potion = potions.clone().any(|&it| sheet.hands.holds(it));
        let has_shield = sheet.kit.shield.is_some_and(|it| sheet.hands.holds(it));
        [
            1.0,
            life_share(sheet),
            f32::from(sheet.health() == Health::Wounded),
            f32::from(sheet.identity.summoned),
            // Stamina in Arena, or action points in Tactics.
            f32::from(sheet.stamina.0) / 3.0 + f32::from(sheet.reserve.action_points),
            f32::from(sheet.stance.prone) + f32::from(sheet.locks.contains(RollKind::Dispelling)),
            f32::from(self.game.rules().has_potions()) * potions.count() as f32 / 2.0,
            f32::from(holds_potion) * (1.0 - life_share(sheet)),
            f32::from(has_shield),
            f32::from(sheet.grabbing().is_some()),
            f32::from(self.analysis.capabilities[sheet.id.index()].heals),
            f32::from(self.analysis.capabilities[sheet.id.index()].limited_left) / 2.0,
        ]
    }

    fn of_place(&self, sheet: &Sheet, to_enemy: f32) -> [f32; 10] {
        let (allies, enemies) = (self.allies(sheet), self.enemies(sheet));
        let within = |others: FighterSet, squared: i32| {
            let is_near = |&id: &FighterId| {
                self.game.fighter(id).cell().distance_squared(sheet.cell()) <= squared
            };
            others.iter().filter(is_near).count() as f32
        };
        let is_grabbed = enemies
            .iter()
            .any(|id| self.game.fighter(id).grabbing() == Some(sheet.id));
        [
            to_enemy / 8.0,
            within(enemies, 2),
            within(enemies, 12) / 2.0,
            within(allies, 2),
            within(allies, 12) / 2.0,
            self.distance(sheet, allies) / 8.0,
            f32::from(is_grabbed),
            1.0 / (1 + allies.len()) as f32,
            1.0 / enemies.len().max(1) as f32,
            f32::from(self.game.table.order.round) / f32::from(self.game.rules().round_limit()),
        ]
    }

    fn of_timing(&self, sheet: &Sheet) -> [f32; 9] {
        let (turn, (wait, is_to_come)) = (self.game.table.turn, self.waits[sheet.id.index()]);
        let has_turn = f32::from(self.analysis.actor == Some(sheet.id));
        let (dice, strength) = (f32::from(sheet.action.0), self.strength[sheet.id.index()]);
        let has_fatigue =
            matches!(self.game.rules(), Rules::Arena(rules) if rules.tournament.switches.fatigue);
        let actions = turn.actions;
        [
            has_turn,
            has_turn * (dice / 3.0 + f32::from(actions.standard)),
            has_turn * f32::from(turn.moves_tried + actions.r#move),
            has_turn * f32::from(turn.casts + actions.minor) / 2.0,
            f32::from(is_to_come),
            f32::from(is_to_come) * strength,
            wait / self.analysis.standing.len() as f32,
            f32::from(self.game.table.order.delayers().contains(sheet.id)),
            f32::from(has_fatigue),
        ]
    }

    /// Mana serves whoever gets to cast with it first.
    fn of_magic(&self, sheet: &Sheet) -> [f32; 6] {
        let Rules::Arena(ArenaRules { magic, .. }) = self.game.rules() else {
            return [0.0; 6];
        };
        let casts = |id: &FighterId| self.analysis.capabilities[id.index()].limited_left > 0;
        if !casts(&sheet.id) {
            return [0.0; 6];
        }
        let mana = f32::from(self.game.table.mana.0) / f32::from(magic.most_dice);
        let casts_left = match self.analysis.actor == Some(sheet.id)
            && !sheet.locks.contains(RollKind::Casting)
        {
            true => f32::from(
                magic
                    .casts_per_turn
                    .saturating_sub(self.game.table.turn.casts),
            ),
            false => 0.0,
        };
        let (wait, is_to_come) = self.waits[sheet.id.index()];
        let is_first =
            (self.enemies(sheet).iter().filter(casts)).all(|id| self.waits[id.index()].0 > wait);
        [
            1.0,
            mana / 2.0,
            casts_left.min(1.0) * mana.min(1.0),
            casts_left.min(mana) / 2.0,
            f32::from(is_to_come) * mana.min(1.0),
            f32::from(is_first) * mana.min(3.0) / 2.0,
        ]
    }

    fn of_offence(&self, sheet: &Sheet) -> [f32; 11] {
        let (id, mut best) = (sheet.id, [0.0_f32; 9]);
        for enemy in self.enemies(sheet).iter() {
            let threat = self.threat(id, enemy);
            let figures = [
                threat.plain.next_turn,
                threat.special.next_turn,
                threat.plain.this_turn,
                threat.special.this_turn,
                threat.special.from_here,
                threat.melee,
                threat.readied,
                self.gain(id, enemy, |it| it.this_turn),
                self.gain(id, enemy, |it| it.from_here),
            ];
            best = std::array::from_fn(|nth| best[nth].max(figures[nth]));
        }
        let [a, b, c, d, e, f, g, h, i] = best;
        [
            a,
            b,
            c,
            d,
            e,
            f,
            g,
            h,
            i,
            self.strength[id.index()],
            self.best_gain[id.index()],
        ]
        .map(|it| 2.0 * it)
    }

    fn of_danger(&self, sheet: &Sheet) -> [f32; 8] {
        let (id, enemies) = (sheet.id, self.enemies(sheet));
        let [
            mut vulnerability,
            mut total,
            mut sooner,
            mut aimed,
            mut aimed_sooner,
            mut melee,
            mut countered,
            mut now,
        ] = [0.0; 8];
        for enemy in enemies.iter() {
            let threat = self.threat(enemy, id);
            let next = best_figure(threat, |it| it.next_turn);
            let goes_first = self.goes_first(enemy, id);
            // Each enemy has one turn to spend, and will spend it on the target with the highest gain.
            let priority =
                self.gain(enemy, id, |it| it.next_turn) / self.best_gain[enemy.index()].max(0.01);
            vulnerability += best_figure(threat, |it| it.at_best) / enemies.len() as f32;
            total += next;
            sooner += goes_first * next;
            aimed += priority * priority * next;
            aimed_sooner += goes_first * priority * priority * next;
            melee += goes_first * threat.melee;
            countered += goes_first * threat.countered;
            now += best_figure(threat, |it| it.this_turn);
        }
        [
            2.0 * vulnerability,
            total,
            sooner,
            aimed,
            aimed_sooner,
            melee,
            2.0 * now,
            5.0 * countered,
        ]
    }
}

/// For each fighter, the turns before their next, and whether it is in this round. In Arena the order of the next
/// round is not known, so all who wait for it get the same number.
fn waits(game: &GameView, analysis: &ThreatAnalysis) -> ByFighter<(f32, bool)> {
    let order = &game.table.order;
    let next = analysis
        .actor
        .map_or(order.places.len(), |actor| order.position(actor) + 1);
    let (done, to_come) = order.places.split_at(next);
    let (mut waits, mut turns) = ([None; MAX_FIGHTERS], 0.0);
    let delayed = order.places.iter().filter(|place| place.delayed.is_some());
    for place in delayed.chain(to_come.iter().filter(|place| place.initiative.is_some())) {
        if analysis.standing.contains(place.fighter) {
            waits[place.fighter.index()].get_or_insert((turns, true));
            turns += 1.0;
        }
    }
    if game.ruleset() == Ruleset::Tactics {
        for place in done
            .iter()
            .filter(|place| analysis.standing.contains(place.fighter))
        {
            waits[place.fighter.index()].get_or_insert((turns, false));
            turns += 1.0;
        }
    }
    waits.map(|wait| wait.unwrap_or((turns + analysis.standing.len() as f32 / 2.0, false)))
}
