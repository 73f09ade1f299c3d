//! Where to stand.

use super::{Priced, best, worth};
use crate::ai::Approach;
use crate::odds;
use crate::rules::arena::{attack, movement};
use crate::rules::common::reach;
use crate::rules::*;

/// Being a step nearer the enemy, while nobody is in reach. It keeps cautious sides from waiting.
const STEP_NEARER: f64 = 0.05;
const COVER_POINT: f64 = 0.02;
/// Standing within an enemy's sword's reach, for one who would rather shoot or cast.
const EXPOSURE: f64 = 0.15;
/// A move must gain at least this, so that nobody shuffles between equal cells.
const BOTHER: f64 = 0.03;

pub fn best_move(game: &Look, fighter: FighterId) -> Option<Priced> {
    let range = game.dice_range(Action::Move).ok()?;
    let (pool, need) = (*range.end(), movement::need(game, fighter));
    let dice = range
        .into_iter()
        .find(|&dice| odds::at_least(dice, need) > 0.6)?;
    let approach = Approach::new(game, fighter);
    let steps = |cell| approach.steps(cell);
    let staying = prospects(game, fighter, pool, steps);

    let mut imagined = game.table.clone();
    best(movement::destinations(game, fighter).iter().map(|cell| {
        imagined.place(fighter, cell);
        let going = prospects(&imagined.look(game.setup), fighter, pool - dice, steps);
        let walk = f64::from(cell.distance_squared(game.fighter(fighter).cell())) * 1e-4;
        Priced {
            command: Action::Move.at(cell, dice),
            gain: going - staying - BOTHER - walk,
        }
    }))
}

/// What it gains a fighter to be put on a cell for nothing.
pub fn of_moving(game: &Look, fighter: FighterId, cell: Cell) -> f64 {
    let sheet = game.fighter(fighter);
    let is_their_turn = game.table.turn.fighter == fighter;
    let pool = if is_their_turn {
        sheet.action.0
    } else {
        sheet.dice(Value::Action)
    };
    // As the crow flies, which is near enough for someone who need not walk.
    let steps = |cell: Cell| {
        let distances = game
            .standing_enemies(fighter)
            .map(|enemy| enemy.cell().distance_squared(cell));
        distances.min().unwrap_or(0).isqrt() as u16
    };
    let mut imagined = game.table.clone();
    imagined.place(fighter, cell);
    prospects(&imagined.look(game.setup), fighter, pool, steps)
        - prospects(game, fighter, pool, steps)
        - BOTHER
}

/// What new cover gains a fighter's side: shelter for friends, and enemies walled in.
pub fn of_cover(game: &Look, fighter: FighterId, sites: CellSet, kind: CoverKind) -> f64 {
    let mut imagined = game.table.clone();
    sites
        .iter()
        .for_each(|cell| imagined.board.raise_cover(cell, kind));
    let after = imagined.look(game.setup);
    let comfort = |game: &Look, id| {
        let sheet = game.fighter(id);
        let is_caged = game
            .table
            .board
            .step_from(CellSet::only(sheet.cell()))
            .is_empty();
        let is_stranded = is_caged
            && game
                .standing_enemies(id)
                .all(|enemy| reach::threat(game, id, enemy.id).is_none());
        2.0 * safety(game, &sheet) - if is_stranded { worth::DOWNING } else { 0.0 }
    };
    let gain = |other: Sheet| {
        worth::sign(game, fighter, other.id) * (comfort(&after, other.id) - comfort(game, other.id))
    };
    game.fighters().filter(Sheet::is_standing).map(gain).sum()
}

/// What a fighter can hope for from where they stand, with this many action dice.
fn prospects(
    game: &Look,
    fighter: FighterId,
    pool: u8,
    steps_to_enemy: impl Fn(Cell) -> u16,
) -> f64 {
    let sheet = game.fighter(fighter);
    let mut best_use: Option<f64> = None;
    for means in reach::attacks_of(&sheet) {
        for enemy in game.standing_enemies(fighter) {
            if reach::check_cells(game, means, sheet.cell(), enemy.cell()).is_ok() {
                let gain = use_of_pool(game, Attack::new(fighter, means, enemy.id.into()), pool);
                best_use = Some(best_use.map_or(gain, |best| best.max(gain)));
            }
        }
    }
    let distance = || -f64::from(steps_to_enemy(sheet.cell()).min(100)) * STEP_NEARER;
    best_use.unwrap_or_else(distance) + safety(game, &sheet)
}

fn use_of_pool(game: &Look, attack: Attack, pool: u8) -> f64 {
    let sheet = game.fighter(attack.attacker);
    // A spell's own effects are left out, as pricing them can come back here.
    let reliability = match attack.means {
        _ if sheet.is_locked(attack.spec(game.setup).kind.roll_kind()) => return 0.0,
        Means::Spell(_, Tier::High) => return 0.0,
        Means::Spell(..) if game.pool(Pool::Mana) == 0 => return 0.0,
        Means::Spell(..) => 0.5,
        _ => 1.0,
    };
    // With no dice left, a good place still counts for a little: it saves a move next turn.
    let (pool, weight) = if pool == 0 { (2, 0.1) } else { (pool, 1.0) };
    let plan = worth::plan_attack(game, &attack, pool);
    (plan.gain * f64::from(pool) / f64::from(plan.dice) * reliability * weight).max(0.0)
}

fn safety(game: &Look, sheet: &Sheet) -> f64 {
    let keeps_away = |fighter: &Sheet| {
        let is_ranged = |means| {
            (game.setup.attack(means)).is_some_and(|attack| attack.kind == AttackKind::Ranged)
        };
        reach::attacks_of(fighter).any(is_ranged)
    };
    let is_shy = keeps_away(sheet);
    let against = |enemy: Sheet| {
        let band = game.band(sheet.id, enemy.id);
        if !keeps_away(&enemy) {
            return if is_shy && band <= Band::Close {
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
