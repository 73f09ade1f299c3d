//! Where to stand.

use super::{manoeuvres, worth};
use crate::ai::approach::Approach;
use crate::ai::easy::{Priced, best, sign};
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
pub const BOTHER: f64 = 0.03;

pub fn best_move(game: &GameView, fighter: FighterId) -> Option<Priced> {
    let range = game.dice_range(Action::Move).ok()?;
    let (pool, need) = (*range.end(), movement::need(game, fighter));
    let dice = range
        .into_iter()
        .find(|&dice| odds::at_least(dice, need) > 0.6)?;
    let approach = Approach::new(game, fighter);
    let steps = |cell| approach.steps(cell);
    let staying = prospects(game, fighter, pool, steps) + manoeuvres::openings(game, fighter, pool);

    let mut imagined = game.table.clone();
    best(movement::destinations(game, fighter).iter().map(|cell| {
        imagined.place(fighter, cell);
        let there = imagined.view(game.setup);
        let going = prospects(&there, fighter, pool - dice, steps)
            + manoeuvres::openings(&there, fighter, pool - dice);
        let walk = f64::from(cell.distance_squared(game.fighter(fighter).cell())) * 1e-4;
        Priced {
            command: Action::Move.at(cell, dice),
            gain: going - staying - BOTHER - walk,
        }
    }))
}

/// What it gains a fighter to be put on a cell for nothing.
pub fn of_moving(game: &GameView, fighter: FighterId, cell: Cell) -> f64 {
    let mut imagined = game.table.clone();
    imagined.place(fighter, cell);
    of_standing(&imagined.view(game.setup), fighter) - of_standing(game, fighter) - BOTHER
}

/// What a fighter can hope for from where they stand, with the dice of this turn or their next.
pub fn of_standing(game: &GameView, fighter: FighterId) -> f64 {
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
    prospects(game, fighter, pool, steps)
}

/// What a fighter's attacks lose if so many action dice go on something else.
pub fn of_spending(game: &GameView, fighter: FighterId, dice: u8) -> f64 {
    let pool = game.fighter(fighter).action.0;
    let with = |pool| best_use(game, fighter, pool).unwrap_or(0.0);
    (with(pool) - with(pool.saturating_sub(dice))).max(f64::from(dice) * worth::SPARE_DIE)
}

/// What new cover gains a fighter's side: shelter for friends, and enemies walled in.
pub fn of_cover(game: &GameView, fighter: FighterId, sites: CellSet, kind: CoverKind) -> f64 {
    let mut imagined = game.table.clone();
    sites
        .iter()
        .for_each(|cell| imagined.board.raise_cover(cell, kind));
    let after = imagined.view(game.setup);
    let comfort = |game: &GameView, id| {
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
        sign(game, fighter, other.id) * (comfort(&after, other.id) - comfort(game, other.id))
    };
    game.fighters().filter(Sheet::is_standing).map(gain).sum()
}

/// What a fighter can hope for from where they stand, with this many action dice.
fn prospects(
    game: &GameView,
    fighter: FighterId,
    pool: u8,
    steps_to_enemy: impl Fn(Cell) -> u16,
) -> f64 {
    let sheet = game.fighter(fighter);
    let distance = || -f64::from(steps_to_enemy(sheet.cell()).min(100)) * STEP_NEARER;
    best_use(game, fighter, pool).unwrap_or_else(distance) + safety(game, &sheet)
}

/// The most that a fighter's attacks could make of a pool, if any of them reaches.
pub fn best_use(game: &GameView, fighter: FighterId, pool: u8) -> Option<f64> {
    let (sheet, mut best) = (game.fighter(fighter), None::<f64>);
    for source in reach::attacks_of(&sheet) {
        for enemy in game.standing_enemies(fighter) {
            if reach::check_cells(game, source, sheet.cell(), enemy.cell()).is_ok() {
                let gain = use_of_pool(game, Attack::new(fighter, source, enemy.id.into()), pool);
                best = Some(best.map_or(gain, |best| best.max(gain)));
            }
        }
    }
    best
}

fn use_of_pool(game: &GameView, attack: Attack, pool: u8) -> f64 {
    let sheet = game.fighter(attack.attacker);
    // A spell's own effects are left out, as pricing them can come back here.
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

/// Whether a fighter would rather shoot or cast than come to blows.
pub fn keeps_away(fighter: &Sheet) -> bool {
    let kind = |source| fighter.setup.attack(source).map(|attack| attack.kind);
    reach::attacks_of(fighter).any(|source| kind(source) == Some(AttackKind::Ranged))
}

fn safety(game: &GameView, sheet: &Sheet) -> f64 {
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
