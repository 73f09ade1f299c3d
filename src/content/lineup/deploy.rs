//! Chooses starting cells in any arena: the sides stand around its middle, with melee fighters in front.
//!
//! In Arena one turn can down a fighter, so the sides start at the edges, behind cover if any is near.

use super::Role;
use crate::rules::{Board, Cell, CellSet, Ruleset};

/// The front rank's distance from the middle in Tactics, in cells.
const TACTICS_FRONT: f32 = 4.0;
const TACTICS_FRONT_WITH_MORE_SIDES: f32 = 5.0;
const RANK_SPACING: f32 = 2.0;
/// The limit on the front rank's distance from the middle in Arena.
const MAX_ARENA_FRONT: f32 = 12.0;
/// In Arena, how much extra squared distance from the ideal cell a fighter accepts to start behind cover.
const COVER_BONUS: f32 = 5.0;

/// A unit vector from the middle towards each side. They are literals, because `sin` can differ between machines.
fn directions(sides: usize) -> [(f32, f32); 4] {
    match sides {
        3 => [(-0.866, 0.5), (0.866, 0.5), (0.0, -1.0), (0.0, 1.0)],
        _ => [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)],
    }
}

/// A cell for each fighter of each side, all in one connected region. `None` if there is no room.
pub fn deploy(board: Board, ruleset: Ruleset, sides: &[Vec<Role>]) -> Option<Vec<Vec<Cell>>> {
    let mut free = largest_region(board, ruleset);
    let mean = |part: fn(Cell) -> i8| {
        free.iter().map(|cell| f32::from(part(cell))).sum::<f32>() / free.len().max(1) as f32
    };
    let middle = (mean(|cell| cell.x), mean(|cell| cell.y));
    let region = free;
    let front = |(x, y): (f32, f32)| match ruleset {
        Ruleset::Arena => {
            let out = |cell: Cell| {
                (f32::from(cell.x) - middle.0) * x + (f32::from(cell.y) - middle.1) * y
            };
            (region.iter().map(out).fold(0.0, f32::max) - 1.0).min(MAX_ARENA_FRONT)
        }
        Ruleset::Tactics if sides.len() > 2 => TACTICS_FRONT_WITH_MORE_SIDES,
        Ruleset::Tactics => TACTICS_FRONT,
    };
    let centre = Cell::new(middle.0.round() as i8, middle.1.round() as i8);
    let has_cover =
        |cell: Cell| ruleset == Ruleset::Arena && board.cover_against(centre, cell).is_some();

    let mut place = |(x, y): (f32, f32), out: f32, across: f32| {
        // A small offset, so that every side breaks ties the same way relative to its own direction.
        let (out, across) = (out + 0.07, across + 0.03);
        let wanted = (
            middle.0 + x * out - y * across,
            middle.1 + y * out + x * across,
        );
        let penalty = |cell: &Cell| {
            (f32::from(cell.x) - wanted.0).powi(2) + (f32::from(cell.y) - wanted.1).powi(2)
                - COVER_BONUS * f32::from(has_cover(*cell))
        };
        let cell = free
            .iter()
            .min_by(|a, b| penalty(a).total_cmp(&penalty(b)))?;
        free = free - CellSet::only(cell);
        Some(cell)
    };
    let mut of_side = |(roles, direction): (&Vec<Role>, (f32, f32))| {
        let front = front(direction);
        let places = roles.iter().enumerate().map(|(nth, &role)| {
            let in_rank = |among: &[Role]| {
                among
                    .iter()
                    .filter(|&&it| (it == Role::Melee) == (role == Role::Melee))
                    .count() as f32
            };
            let (rank, before) = (in_rank(roles), in_rank(&roles[..nth]));
            let apart = if rank <= 2.0 { 4.0 } else { 2.0 };
            let out = if role == Role::Melee {
                front
            } else {
                front + RANK_SPACING
            };
            place(direction, out, (before - (rank - 1.0) / 2.0) * apart)
        });
        places.collect()
    };
    sides
        .iter()
        .zip(directions(sides.len()))
        .map(&mut of_side)
        .collect()
}

/// The bare cells of the largest connected area of floor. Doors connect areas only in Tactics, where they can be opened.
fn largest_region(board: Board, ruleset: Ruleset) -> CellSet {
    let board = if ruleset == Ruleset::Tactics {
        board.opened()
    } else {
        board
    };
    board.largest_region() - *board.doors() - board.grounds().all()
}
