//! Caches where a fighter could walk to and where they can be seen from, as both are slow to compute.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::rules::{Board, Cell, CellSet};

/// Only terrain blocks a walk here: other fighters will have moved by the time that it matters.
#[derive(Default)]
pub struct ReachCache {
    /// One for each layout of doors and raised cover that has been met.
    maps: RefCell<Vec<Map>>,
}

struct Map {
    board: Board,
    /// The board with every door open, as opening one takes only a minor action.
    opened: Board,
    walks: FxHashMap<(Cell, u8), CellSet>,
    views: FxHashMap<Cell, CellSet>,
}

impl ReachCache {
    /// Whether a walk of up to `stride` squares leads to a square from which `range` reaches the target.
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
            opened,
            walks,
            views,
            ..
        } = &mut maps[nth];
        let walk = walks
            .entry((from, stride))
            .or_insert_with(|| opened.within(from, stride, CellSet::default()));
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
        Self {
            board,
            opened: board.opened(),
            walks: FxHashMap::default(),
            views: FxHashMap::default(),
        }
    }
}
