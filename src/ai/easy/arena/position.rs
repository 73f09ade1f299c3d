//! Where to stand.

use super::{manoeuvres, worth};
use crate::ai::distance_map::DistanceMap;
use crate::ai::easy::effects::Prices;
use crate::ai::easy::{Priced, best, sign};
use crate::ai::goal_maps::GoalMaps;
use crate::odds;
use crate::rules::arena::{attack, movement};
use crate::rules::common::reach;
use crate::rules::{
    Action, ActionSource, Attack, AttackKind, Band, Cell, CellSet, CoverKind, FighterId, GameView,
    Pool, Sheet, Tier, Value,
};

/// The value of being a step nearer the enemy while nobody is in reach. It keeps cautious sides from waiting.
const STEP_NEARER: f64 = 0.05;
const COVER_POINT: f64 = 0.02;
/// The cost of standing within an enemy's melee reach, for a fighter who would rather shoot or cast.
const EXPOSURE: f64 = 0.15;
/// A move must gain at least this, so that nobody shuffles between equal cells.
pub const MIN_GAIN: f64 = 0.03;
/// With more attacks than this to plan from all of a move's cells together, some cells are skipped.
const MAX_PLANS: usize = 15_000;

pub fn best_move(game: &GameView, fighter: FighterId) -> Option<Priced> {
    let range = game.dice_range(Action::Move).ok()?;
    let (pool, need) = (*range.end(), movement::need(game, fighter));
    let dice = range
        .into_iter()
        .find(|&dice| odds::at_least(dice, need) > 0.6)?;
    let distances = DistanceMap::new(game, fighter);
    let steps = |cell| distances.steps(cell);
    let staying =
        position_value(game, fighter, pool, steps) + manoeuvres::of_contact(game, fighter, pool);

    let (maps, sheet) = (GoalMaps::new(game), game.fighter(fighter));
    let of_goals = |cell| {
        super::effects::ArenaPrices
            .of_a_turn(&sheet)
            .max(worth::ACTION_DIE * 4.0)
            * maps.worth(game, &sheet, cell)
    };
    let staying = staying + of_goals(sheet.cell());
    let mut simulated = game.table.clone();
    let cells = movement::destinations(game, fighter);
    let plans =
        cells.len() * reach::attacks_of(&sheet).count() * game.standing_enemies(fighter).count();
    best(cells.iter().step_by(1 + plans / MAX_PLANS).map(|cell| {
        simulated.place(fighter, cell);
        let there = simulated.view(game.setup);
        let going = position_value(&there, fighter, pool - dice, steps)
            + manoeuvres::of_contact(&there, fighter, pool - dice);
        let walk = f64::from(cell.distance_squared(game.fighter(fighter).cell())) * 1e-4;
        Priced {
            command: Action::Move.at(cell, dice),
            gain: going + of_goals(cell) - staying - MIN_GAIN - walk
                + of_ground(game, fighter, cell),
        }
    }))
}

/// What the ground makes of a move: on the way, and by where it ends instead of where it began.
fn of_ground(game: &GameView, fighter: FighterId, to: Cell) -> f64 {
    if game.table.board.grounds().is_empty() {
        return 0.0;
    }
    let (prices, path) = (
        super::effects::ArenaPrices,
        movement::path(game, fighter, to),
    );
    prices.of_crossing(game, fighter, path.into_iter().flatten())
        + prices.of_staying(game, fighter, to)
        - prices.of_staying(game, fighter, game.fighter(fighter).cell())
}

/// What a fighter gains by being moved to a cell at no cost in dice.
pub fn of_moving(game: &GameView, fighter: FighterId, cell: Cell) -> f64 {
    let mut simulated = game.table.clone();
    simulated.place(fighter, cell);
    of_position(&simulated.view(game.setup), fighter) - of_position(game, fighter) - MIN_GAIN
}

/// The value of a fighter's position, with the dice of this turn or their next.
pub fn of_position(game: &GameView, fighter: FighterId) -> f64 {
    let sheet = game.fighter(fighter);
    let is_their_turn = game.table.turn.fighter == fighter;
    let pool = if is_their_turn {
        sheet.action.0
    } else {
        sheet.dice(Value::Action)
    };
    // Straight-line distance, which is accurate enough for someone who need not walk.
    let steps = |cell: Cell| {
        let distances = game
            .standing_enemies(fighter)
            .map(|enemy| enemy.cell().distance_squared(cell));
        distances.min().unwrap_or(0).isqrt() as u16
    };
    position_value(game, fighter, pool, steps)
}

/// What a fighter's attacks lose if `dice` action dice are spent on something else.
pub fn of_spending(game: &GameView, fighter: FighterId, dice: u8) -> f64 {
    let pool = game.fighter(fighter).action.0;
    let with = |pool| best_attack_gain(game, fighter, pool).unwrap_or(0.0);
    (with(pool) - with(pool.saturating_sub(dice))).max(f64::from(dice) * worth::SPARE_DIE)
}

/// What new cover gains a fighter's side: shelter for friends, and enemies walled in.
pub fn of_cover(game: &GameView, fighter: FighterId, sites: CellSet, kind: CoverKind) -> f64 {
    let mut simulated = game.table.clone();
    sites
        .iter()
        .for_each(|cell| simulated.board.raise_cover(cell, kind));
    let after = simulated.view(game.setup);
    let cover_value = |game: &GameView, id| {
        let sheet = game.fighter(id);
        let is_walled_in = game
            .table
            .board
            .step_from(CellSet::only(sheet.cell()))
            .is_empty();
        let is_stranded = is_walled_in
            && game
                .standing_enemies(id)
                .all(|enemy| reach::threat(game, id, enemy.id).is_none());
        2.0 * safety(game, &sheet) - if is_stranded { worth::DOWNING } else { 0.0 }
    };
    let gain = |other: Sheet| {
        sign(game, fighter, other.id)
            * (cover_value(&after, other.id) - cover_value(game, other.id))
    };
    game.fighters().filter(Sheet::is_standing).map(gain).sum()
}

/// The value of a fighter's position, with `pool` action dice.
fn position_value(
    game: &GameView,
    fighter: FighterId,
    pool: u8,
    steps_to_enemy: impl Fn(Cell) -> u16,
) -> f64 {
    let sheet = game.fighter(fighter);
    if sheet.stance.is_noncombatant {
        return 0.0;
    }
    let distance = || -f64::from(steps_to_enemy(sheet.cell()).min(100)) * STEP_NEARER;
    best_attack_gain(game, fighter, pool).unwrap_or_else(distance) + safety(game, &sheet)
}

/// The most that a fighter's attacks could make of a pool, if any of them reaches.
pub fn best_attack_gain(game: &GameView, fighter: FighterId, pool: u8) -> Option<f64> {
    let (sheet, mut best) = (game.fighter(fighter), None::<f64>);
    for source in reach::attacks_of(&sheet) {
        for enemy in game.standing_enemies(fighter) {
            if reach::check_cells(game, source, sheet.cell(), enemy.cell()).is_ok() {
                let gain = attack_gain(game, Attack::new(fighter, source, enemy.id.into()), pool);
                best = Some(best.map_or(gain, |best| best.max(gain)));
            }
        }
    }
    best
}

fn attack_gain(game: &GameView, attack: Attack, pool: u8) -> f64 {
    let sheet = game.fighter(attack.attacker);
    // A spell's own effects are left out, as pricing them could recurse into this function.
    let reliability = match attack.source {
        _ if sheet.is_locked(attack.spec(game.setup).kind.roll_kind()) => return 0.0,
        ActionSource::Spell(_, Tier::High) => return 0.0,
        ActionSource::Spell(..) if game.pool(Pool::Mana) == 0 => return 0.0,
        ActionSource::Spell(..) => 0.5,
        _ => 1.0,
    };
    // With no dice left, a good place still counts for a little: it saves a move next turn.
    let (pool, weight) = if pool == 0 { (2, 0.1) } else { (pool, 1.0) };
    let plan = worth::plan_attack(game, &attack, pool);
    (plan.total * reliability * weight).max(0.0)
}

/// Whether a fighter has a ranged attack, and so is assumed to avoid melee.
pub fn prefers_range(fighter: &Sheet) -> bool {
    let kind = |source| fighter.setup.attack(source).map(|attack| attack.kind);
    reach::attacks_of(fighter).any(|source| kind(source) == Some(AttackKind::Ranged))
}

fn safety(game: &GameView, sheet: &Sheet) -> f64 {
    let avoids_melee = prefers_range(sheet);
    let against = |enemy: Sheet| {
        let band = game.band(sheet.id, enemy.id);
        if !prefers_range(&enemy) {
            return if avoids_melee && band <= Band::Close {
                -EXPOSURE
            } else {
                0.0
            };
        }
        let behind = game.table.board.cover_against(enemy.cell(), sheet.cell());
        let bonus = attack::cover::<i32>(sheet, behind) - attack::cover::<i32>(sheet, None);
        f64::from(bonus) * COVER_POINT
    };
    game.standing_enemies(sheet.id).map(against).sum()
}
