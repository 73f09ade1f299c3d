//! Where a fighter could walk to, and where they can be seen from. Both are dear, so both are kept.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::rules::*;

/// Fighters are left out of it: they will have moved by the time that it matters.
#[derive(Default)]
pub struct Ground {
    /// One for each way in which doors and raised cover have been seen to lie.
    maps: RefCell<Vec<Map>>,
}

struct Map {
    board: Board,
    /// With every door open, as a minor action opens one.
    unbarred: Board,
    walks: FxHashMap<(Cell, u8), CellSet>,
    views: FxHashMap<Cell, CellSet>,
}

impl Ground {
    /// Whether a walk of so many squares leads to where `range` reaches the target.
    pub fn can_attack_after(
        &self,
        board: &Board,
        from: Cell,
        stride: u8,
        range: u8,
        target: Cell,
    ) -> bool {
        if from.squares_to(target) > stride.saturating_add(range) {
            return false;
        }
        let mut maps = self.maps.borrow_mut();
        let nth = maps
            .iter()
            .position(|map| map.board.floor() == board.floor())
            .unwrap_or_else(|| {
                maps.push(Map::new(*board));
                maps.len() - 1
            });
        let Map {
            unbarred,
            walks,
            views,
            ..
        } = &mut maps[nth];
        let walk = walks
            .entry((from, stride))
            .or_insert_with(|| unbarred.within(from, stride, CellSet::default()));
        if range == 1 {
            return target.neighbours().any(|cell| walk.contains(cell));
        }
        let view = views.entry(target).or_insert_with(|| {
            board
                .floor()
                .iter()
                .filter(|&cell| board.has_sight(cell, target))
                .collect()
        });
        (*walk & *view)
            .iter()
            .any(|cell| cell.squares_to(target) <= range)
    }
}

impl Map {
    fn new(board: Board) -> Self {
        let mut unbarred = board;
        (*board.doors() - *board.floor())
            .iter()
            .for_each(|door| unbarred.swing_door(door));
        Self {
            board,
            unbarred,
            walks: FxHashMap::default(),
            views: FxHashMap::default(),
        }
    }
}
