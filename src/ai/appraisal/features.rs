//! What the network is told about each fighter. Most figures lie between 0 and 2.
//!
//! A change here changes what the weights mean, so it must be followed by `cargo train`.

use arrayvec::ArrayVec;

use super::BySide;
use super::threat::{Menace, Survey, Threat};
use crate::rules::*;

pub const FEATURES: usize = 64;

pub struct Position {
    /// Those who are on the board.
    pub fighters: ArrayVec<(Side, [f32; FEATURES]), MAX_FIGHTERS>,
    pub is_in_match: BySide<bool>,
    /// The standing fighters, each counted by how much life they have left.
    pub vigour: BySide<f32>,
    /// The cells by which the side's nearest fighter is short of being near an enemy.
    pub aloofness: BySide<f32>,
}

/// Within this many cells of an enemy, nobody is holding back.
const NEAR: f32 = 3.0;
/// What a spell or a power that runs out counts for, beside a plain attack.
const SPECIAL: f32 = 0.7;

type ByFighter<T> = [T; MAX_FIGHTERS];

struct Scene<'a> {
    game: &'a GameView<'a>,
    survey: &'a Survey<'a>,
    /// The standing fighters of each side.
    sides: BySide<FighterSet>,
    /// How many turns come before a fighter's next, and whether it is in this round.
    waits: ByFighter<(f32, bool)>,
    /// What each could do to an average enemy, and so what it is worth to be rid of them.
    might: ByFighter<f32>,
    /// The most that each could gain in their next turn.
    best_prize: ByFighter<f32>,
}

pub(super) fn of(game: &GameView, survey: &Survey) -> Position {
    let scene = Scene::new(game, survey);
    let mut position = Position {
        fighters: ArrayVec::new(),
        is_in_match: Default::default(),
        vigour: Default::default(),
        aloofness: [f32::from(u8::MAX); Side::ALL.len()],
    };
    for sheet in game.living() {
        let (side, is_standing) = (sheet.side().index(), survey.standing.contains(sheet.id));
        let mut features = ArrayVec::<f32, FEATURES>::new();
        features.extend(scene.of_the_fallen(&sheet, is_standing));
        if is_standing {
            let distance = scene.distance(&sheet, scene.enemies(&sheet));
            position.is_in_match[side] |= !sheet.identity.summoned;
            position.vigour[side] += 0.5 + life_share(&sheet);
            position.aloofness[side] = position.aloofness[side].min((distance - NEAR).max(0.0));
            features.extend(scene.of_body(&sheet));
            features.extend(scene.of_place(&sheet, distance));
            features.extend(scene.of_timing(&sheet));
            features.extend(scene.of_magic(&sheet));
            features.extend(of_effects(&sheet));
            features.extend(scene.of_offence(&sheet));
            features.extend(scene.of_danger(&sheet));
            debug_assert!(features.is_full());
        }
        let mut padded = [0.0; FEATURES];
        padded[..features.len()].copy_from_slice(&features);
        position
            .fighters
            .push((sheet.side(), padded.map(|it| it.min(4.0))));
    }
    position
}

fn life_share(sheet: &Sheet) -> f32 {
    f32::from(sheet.life.now) / f32::from(sheet.life.full.max(1))
}

/// The better of the two ways to attack, by one of their figures.
fn either(threat: &Threat, figure: impl Fn(&Menace) -> f32) -> f32 {
    figure(&threat.plain).max(SPECIAL * figure(&threat.special))
}

impl<'a> Scene<'a> {
    fn new(game: &'a GameView<'a>, survey: &'a Survey<'a>) -> Self {
        let of_side = |side| {
            survey
                .standing
                .iter()
                .filter(|&id| game.fighter(id).side() == side)
                .collect()
        };
        let mut scene = Self {
            game,
            survey,
            sides: Side::ALL.map(of_side),
            waits: waits(game, survey),
            might: Default::default(),
            best_prize: Default::default(),
        };
        for id in survey.standing.iter() {
            let enemies = scene.enemies(&game.fighter(id));
            let total: f32 = enemies
                .iter()
                .map(|it| either(scene.threat(id, it), |it| it.at_best))
                .sum();
            scene.might[id.index()] = total / enemies.len().max(1) as f32;
        }
        for id in survey.standing.iter() {
            let prizes = scene
                .enemies(&game.fighter(id))
                .iter()
                .map(|it| scene.prize(id, it, |it| it.next_turn));
            scene.best_prize[id.index()] = prizes.fold(0.0, f32::max);
        }
        scene
    }

    fn threat(&self, attacker: FighterId, target: FighterId) -> &Threat {
        &self.survey.threats[attacker.index()][target.index()]
    }

    /// A threat counts for more against a dangerous target, and for no more than downing them.
    fn prize(
        &self,
        attacker: FighterId,
        target: FighterId,
        figure: impl Fn(&Menace) -> f32,
    ) -> f32 {
        either(self.threat(attacker, target), figure).min(1.2)
            * (0.5 + self.might[target.index()].min(1.0))
    }

    fn allies(&self, sheet: &Sheet) -> FighterSet {
        self.sides[sheet.side().index()].without(sheet.id)
    }

    fn enemies(&self, sheet: &Sheet) -> FighterSet {
        self.survey.standing - self.sides[sheet.side().index()]
    }

    /// To the nearest of them.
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

    fn of_the_fallen(&self, sheet: &Sheet, is_standing: bool) -> [f32; 3] {
        if is_standing {
            return [0.0; 3];
        }
        let can_help = |id: &FighterId| {
            self.survey.talents[id.index()].heals
                || self.game.fighter(*id).kit.potions().next().is_some()
        };
        let helpers: FighterSet = self.allies(sheet).iter().filter(can_help).collect();
        let is_helped = f32::from(!helpers.is_empty());
        let has_healer = helpers
            .iter()
            .any(|id| self.survey.talents[id.index()].heals);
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
            // Arena's pool, or what stands in its place in Tactics.
            f32::from(sheet.stamina.0) / 3.0 + f32::from(sheet.reserve.action_points),
            f32::from(sheet.stance.prone) + f32::from(sheet.locks.contains(RollKind::Dispelling)),
            f32::from(self.game.rules().has_potions()) * potions.count() as f32 / 2.0,
            f32::from(holds_potion) * (1.0 - life_share(sheet)),
            f32::from(has_shield),
            f32::from(sheet.grabbing().is_some()),
            f32::from(self.survey.talents[sheet.id.index()].heals),
            f32::from(self.survey.talents[sheet.id.index()].in_stock) / 2.0,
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
        let has_turn = f32::from(self.survey.actor == Some(sheet.id));
        let (dice, might) = (f32::from(sheet.action.0), self.might[sheet.id.index()]);
        let has_fatigue =
            matches!(self.game.rules(), Rules::Arena(rules) if rules.tournament.switches.fatigue);
        let actions = turn.actions;
        [
            has_turn,
            has_turn * (dice / 3.0 + f32::from(actions.standard)),
            has_turn * f32::from(turn.moves_tried + actions.r#move),
            has_turn * f32::from(turn.casts + actions.minor) / 2.0,
            f32::from(is_to_come),
            f32::from(is_to_come) * might,
            wait / self.survey.standing.len() as f32,
            f32::from(self.game.table.order.delayers().contains(sheet.id)),
            f32::from(has_fatigue),
        ]
    }

    /// Mana serves whoever gets to cast with it first.
    fn of_magic(&self, sheet: &Sheet) -> [f32; 6] {
        let Rules::Arena(ArenaRules { magic, .. }) = self.game.rules() else {
            return [0.0; 6];
        };
        let casts = |id: &FighterId| self.survey.talents[id.index()].in_stock > 0;
        if !casts(&sheet.id) {
            return [0.0; 6];
        }
        let mana = f32::from(self.game.table.mana.0) / f32::from(magic.most_dice);
        let casts_left =
            match self.survey.actor == Some(sheet.id) && !sheet.locks.contains(RollKind::Casting) {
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
                threat.ambush,
                self.prize(id, enemy, |it| it.this_turn),
                self.prize(id, enemy, |it| it.from_here),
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
            self.might[id.index()],
            self.best_prize[id.index()],
        ]
        .map(|it| 2.0 * it)
    }

    fn of_danger(&self, sheet: &Sheet) -> [f32; 8] {
        let (id, enemies) = (sheet.id, self.enemies(sheet));
        let [
            mut frailty,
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
            let next = either(threat, |it| it.next_turn);
            let (theirs, mine) = (self.waits[enemy.index()].0, self.waits[id.index()].0);
            let goes_first = if theirs == mine {
                0.5
            } else {
                f32::from(theirs < mine)
            };
            // Each enemy has one turn to spend, and will spend it on the best prize.
            let appeal =
                self.prize(enemy, id, |it| it.next_turn) / self.best_prize[enemy.index()].max(0.01);
            frailty += either(threat, |it| it.at_best) / enemies.len() as f32;
            total += next;
            sooner += goes_first * next;
            aimed += appeal * appeal * next;
            aimed_sooner += goes_first * appeal * appeal * next;
            melee += goes_first * threat.melee;
            countered += goes_first * threat.countered;
            now += either(threat, |it| it.this_turn);
        }
        [
            2.0 * frailty,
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

/// Threats already count what an effect changes. These say how long that will last, and what ticks.
fn of_effects(sheet: &Sheet) -> [f32; 5] {
    let [mut helped, mut hindered, mut locked, mut hurt, mut restored] = [0.0; 5];
    let is_arena = sheet.setup.rules.ruleset() == Ruleset::Arena;
    let per_life = if is_arena {
        0.2
    } else {
        3.0 / f32::from(sheet.life.now.max(1))
    };
    for (_, Lingering { status, expiry, .. }) in sheet.effects.iter() {
        let turns = match expiry {
            Expiry::TurnStart(_) => 0.3,
            Expiry::TurnEnd { .. } => 0.5,
            Expiry::Save => 1.0,
            Expiry::Never => 2.0,
        };
        match status {
            Status::Modify(_, by) if status.is_harmful() => {
                hindered += turns * f32::from(by).abs() / 3.0
            }
            Status::Modify(_, by) => helped += turns * f32::from(by).abs() / 3.0,
            Status::Ongoing { power } => hurt += turns * per_life * f32::from(power),
            Status::Regenerate(Vital::Life, amount) if is_arena => {
                restored += turns * f32::from(amount)
            }
            Status::Regenerate(_, amount) => restored += turns * per_life * f32::from(amount),
            Status::Lock(_) | Status::Running => locked += turns,
            Status::Grabbing(_) => {}
        }
    }
    [helped, hindered, locked, hurt, restored]
}

/// In Arena the order of the next round is not known, so all who wait for it wait equally.
fn waits(game: &GameView, survey: &Survey) -> ByFighter<(f32, bool)> {
    let order = &game.table.order;
    let next = survey
        .actor
        .map_or(order.places.len(), |actor| order.position(actor) + 1);
    let (done, to_come) = order.places.split_at(next);
    let (mut waits, mut turns) = ([None; MAX_FIGHTERS], 0.0);
    let delayed = order.places.iter().filter(|place| place.delayed.is_some());
    for place in delayed.chain(to_come.iter().filter(|place| place.initiative.is_some())) {
        if survey.standing.contains(place.fighter) {
            waits[place.fighter.index()].get_or_insert((turns, true));
            turns += 1.0;
        }
    }
    if game.ruleset() == Ruleset::Tactics {
        for place in done
            .iter()
            .filter(|place| survey.standing.contains(place.fighter))
        {
            waits[place.fighter.index()].get_or_insert((turns, false));
            turns += 1.0;
        }
    }
    waits.map(|wait| wait.unwrap_or((turns + survey.standing.len() as f32 / 2.0, false)))
}
