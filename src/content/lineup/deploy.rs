//! Starting places in any arena: the sides stand round its middle, with melee in front.
//!
//! In Arena one turn can fell a fighter, so there the sides start at the edges, and in shelter if any is near.

use super::Role;
use crate::rules::{Board, Cell, CellSet, Ruleset};

/// Of the front rank in Tactics, in cells from the middle.
const FRONT: f32 = 4.0;
const FRONT_AMONG_SEVERAL: f32 = 5.0;
const RANKS_APART: f32 = 2.0;
/// Of the front rank in Arena, however large the arena is.
const FARTHEST_FRONT: f32 = 10.0;
/// The square of the cells that a fighter in Arena goes out of their way for shelter.
const SHELTER: f32 = 5.0;

/// From the middle towards each side, by how many sides there are. They are written out, as
/// sines may differ from one machine to another.
fn directions(sides: usize) -> [(f32, f32); 4] {
    match sides {
        3 => [(-0.866, 0.5), (0.866, 0.5), (0.0, -1.0), (0.0, 1.0)],
        _ => [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)],
    }
}

/// A cell for each fighter of each side, from all of which the others can be reached.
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
            (region.iter().map(out).fold(0.0, f32::max) - 1.0).min(FARTHEST_FRONT)
        }
        Ruleset::Tactics if sides.len() > 2 => FRONT_AMONG_SEVERAL,
        Ruleset::Tactics => FRONT,
    };
    let centre = Cell::new(middle.0.round() as i8, middle.1.round() as i8);
    let is_sheltered =
        |cell: Cell| ruleset == Ruleset::Arena && board.cover_against(centre, cell).is_some();

    let mut place = |(x, y): (f32, f32), out: f32, across: f32| {
        // A little askew, so that every side breaks ties in the same way as it sees them.
        let (out, across) = (out + 0.07, across + 0.03);
        let wanted = (
            middle.0 + x * out - y * across,
            middle.1 + y * out + x * across,
        );
        let miss = |cell: &Cell| {
            (f32::from(cell.x) - wanted.0).powi(2) + (f32::from(cell.y) - wanted.1).powi(2)
                - SHELTER * f32::from(is_sheltered(*cell))
        };
        let cell = free.iter().min_by(|a, b| miss(a).total_cmp(&miss(b)))?;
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
                front + RANKS_APART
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

/// Only Tactics opens doors.
fn largest_region(mut board: Board, ruleset: Ruleset) -> CellSet {
    let doors = *board.doors();
    if ruleset == Ruleset::Tactics {
        doors.iter().for_each(|door| board.swing_door(door));
    }
    board.largest_region() - doors
}
