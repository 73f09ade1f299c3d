//! Ends stalls. The network assumes an enemy who fights back, so against one who only defends or runs it would wait
//! for the judges. A team in such a match is paid for closing in and for wearing its enemies down.

use crate::ai::distance_map::DistanceMap;
use crate::rules::common::reach;
use crate::rules::{
    ActionSource, CellSet, FighterId, FighterSet, GameView, Ruleset, Sheet, Side, TurnNumber, Value,
};

/// Impatience grows with each round after the first of these if nobody has touched the team, and in any case after
/// the second, which is a share of the round limit.
const UNTOUCHED_ROUNDS: u8 = 2;
const LATE: f32 = 0.5;
/// It starts at once if the way to the enemy is this many steps longer than a straight line.
const DETOUR: u16 = 6;
const EACH_ROUND: f32 = 0.25;
/// What a stamina die and a step are worth, against a hit.
const STAMINA_DIE: f32 = 0.7;
const STEP: f32 = 0.08;
/// In Tactics, the hits that a whole life counts as.
const HITS_A_LIFE: f32 = 4.0;

/// Fixed for the whole of a search, from the position that it starts in.
pub struct Impatience {
    team: Side,
    /// Only what is done in this turn is paid for, or ending it would look as good as the next turn's attacks.
    pub turn: TurnNumber,
    weight: f32,
    /// Whoever falls goes on counting where they lie, or a team would gain by losing its stragglers.
    fighters: FighterSet,
    enemies: CellSet,
    to_enemies: DistanceMap,
}

impl Impatience {
    /// `None` in a match that is going along well enough.
    pub fn of(game: &GameView, fighter: FighterId) -> Option<Self> {
        let (team, round) = (game.fighter(fighter).team(), game.table.order.round);
        let own = || {
            game.fighters()
                .filter(move |it| it.team() == team && !it.stance.is_awaited)
        };
        let is_untouched =
            own().all(|it| it.life.now == it.life.full && it.stamina.0 >= it.dice(Value::Stamina));
        let untouched = is_untouched.then(|| match round <= UNTOUCHED_ROUNDS {
            true => u8::from(is_parted_by_walls(game, fighter)),
            false => round - UNTOUCHED_ROUNDS,
        });
        let late = f32::from(round) - LATE * f32::from(game.rules().round_limit());
        let weight = EACH_ROUND * late.max(untouched.unwrap_or(0).into());
        (weight > 0.0 && !super::is_patient(game.setup, team)).then(|| Self {
            team,
            turn: game.table.turn.number,
            weight,
            fighters: own()
                .filter(|it| it.is_standing() && !it.stance.is_noncombatant)
                .map(|it| it.id)
                .collect(),
            enemies: game.blockers(fighter),
            to_enemies: DistanceMap::new(game, fighter),
        })
    }

    /// What it adds to a side's utility.
    pub fn bonus(&self, game: &GameView, side: Side) -> f32 {
        if side != self.team {
            return 0.0;
        }
        let enemies = game
            .fighters()
            .filter(|it| it.own_team() != side && !it.identity.summoned && !it.stance.is_awaited);
        let is_in_reach = |it: &Sheet| {
            let reaches = |weapon, cell| {
                reach::check_cells(game, ActionSource::Weapon(weapon), it.cell(), cell).is_ok()
            };
            it.weapons_at_hand()
                .any(|weapon| self.enemies.iter().any(|cell| reaches(weapon, cell)))
        };
        let fighters = self.fighters.iter().map(|id| game.fighter(id));
        let steps = fighters
            .filter(|it| !is_in_reach(it))
            .map(|it| self.to_enemies.steps(it.cell()));
        // An enemy who cannot be walked to is no reason to move.
        let steps: f32 = steps.filter(|&it| it != u16::MAX).map(f32::from).sum();
        self.weight * (enemies.map(|it| wear(&it)).sum::<f32>() - STEP * steps)
    }

    pub fn nearest(&self, cells: CellSet) -> CellSet {
        self.to_enemies.nearest(cells)
    }
}

/// The network sees distances in straight lines, and so would not set out on a long way round.
fn is_parted_by_walls(game: &GameView, fighter: FighterId) -> bool {
    let cell = game.fighter(fighter).cell();
    let direct = game
        .standing_enemies(fighter)
        .map(|it| it.cell().squares_to(cell))
        .min();
    let is_hidden = game
        .standing_enemies(fighter)
        .all(|it| !game.table.board.has_sight(cell, it.cell()));
    let is_far_round = |direct: u8| {
        (u16::from(direct) + DETOUR..u16::MAX)
            .contains(&DistanceMap::new(game, fighter).steps(cell))
    };
    is_hidden && direct.is_some_and(is_far_round)
}

/// Rises by about 1 with each hit that a fighter takes.
fn wear(fighter: &Sheet) -> f32 {
    let lost = f32::from(fighter.life.full.saturating_sub(fighter.life.now));
    match fighter.setup.rules.ruleset() {
        Ruleset::Arena => lost - STAMINA_DIE * f32::from(fighter.stamina.0),
        Ruleset::Tactics => HITS_A_LIFE * lost / f32::from(fighter.life.full.max(1)),
    }
}
