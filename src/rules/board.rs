//! A12 and A21: what the terrain does to sight, cover and paths.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};
use crate::rules::{Footing, Grounds, Patch, PatchSlot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Terrain {
    Floor,
    Wall,
    Pillar,
    Door,
    Cover(CoverKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum CoverKind {
    Light,
    Heavy,
}

/// The terrain as the rules see it. Whatever is neither floor nor cover blocks sight.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    floor: CellSet,
    /// Floor, cover and drops: everything that can be seen across.
    open: CellSet,
    heavy: CellSet,
    /// All doors, open or shut. An open door is also in `floor`.
    doors: CellSet,
    grounds: Grounds,
}

impl Board {
    pub fn new(terrain: impl IntoIterator<Item = (Cell, Terrain)>) -> Self {
        let mut board = Self::default();
        for (cell, terrain) in terrain {
            match terrain {
                Terrain::Floor => board.floor.insert(cell),
                Terrain::Cover(CoverKind::Heavy) => board.heavy.insert(cell),
                Terrain::Cover(CoverKind::Light) => {}
                Terrain::Door => {
                    board.doors.insert(cell);
                    continue;
                }
                Terrain::Wall | Terrain::Pillar => continue,
            }
            board.open.insert(cell);
        }
        board
    }

    pub fn raise_cover(&mut self, cell: Cell, kind: CoverKind) {
        self.floor = self.floor - CellSet::only(cell);
        if kind == CoverKind::Heavy {
            self.heavy.insert(cell);
        }
    }

    /// T23: opens a shut door, or shuts an open one.
    pub fn toggle_door(&mut self, cell: Cell) {
        let door = CellSet::only(cell);
        (self.floor, self.open) = match self.floor.contains(cell) {
            true => (self.floor - door, self.open - door),
            false => (self.floor | door, self.open | door),
        };
    }

    /// The same board with every door open.
    pub fn opened(mut self) -> Self {
        (self.doors - self.floor)
            .iter()
            .for_each(|door| self.toggle_door(door));
        self
    }

    /// All the floor that can be walked to from a cell.
    pub fn region(&self, start: Cell) -> CellSet {
        self.bfs_layers(CellSet::only(start), CellSet::default())
            .fold(CellSet::default(), |all, more| all | more)
    }

    pub fn grounds(&self) -> &Grounds {
        &self.grounds
    }

    /// A50. The cells must be floor.
    pub fn lay(&mut self, slot: PatchSlot, patch: Patch, cells: CellSet) {
        self.grounds.set(slot, Some(patch), cells);
        if !patch.footing.is_floor() {
            self.floor = self.floor - cells;
        }
        if patch.footing == Footing::Blocks {
            self.open = self.open - cells;
        }
    }

    pub fn clear(&mut self, slot: PatchSlot) {
        let cells = self.grounds.cells(slot);
        if self
            .grounds
            .get(slot)
            .is_some_and(|it| !it.footing.is_floor())
        {
            (self.floor, self.open) = (self.floor | cells, self.open | cells);
        }
        self.grounds.set(slot, None, cells);
    }

    pub fn doors(&self) -> &CellSet {
        &self.doors
    }

    pub fn floor(&self) -> &CellSet {
        &self.floor
    }

    pub fn cover_at(&self, cell: Cell) -> Option<CoverKind> {
        let is_cover = self.open.contains(cell)
            && !self.floor.contains(cell)
            && self.grounds.footing(cell) != Footing::Drops;
        is_cover.then(|| match self.heavy.contains(cell) {
            true => CoverKind::Heavy,
            false => CoverKind::Light,
        })
    }

    pub fn has_sight(&self, from: Cell, to: Cell) -> bool {
        from.cells_between(to).all(|cell| self.open.contains(cell))
    }

    /// The best cover that stands beside `target` on the line of a shot from `shooter`.
    pub fn cover_against(&self, shooter: Cell, target: Cell) -> Option<CoverKind> {
        let line = target.cells_between(shooter);
        line.take_while(|cell| cell.is_adjacent(target))
            .filter_map(|cell| self.cover_at(cell))
            .max()
    }

    /// The other floor cells that are one step from any of `cells`, cutting no corner of a wall.
    pub fn step_from(&self, cells: CellSet) -> CellSet {
        cells.flood_fill(1, &self.floor, &self.open) - cells
    }

    /// Whether [`Board::step_from`] one cell would contain another that is beside it.
    pub fn can_step(&self, from: Cell, to: Cell) -> bool {
        let is_straight = from.x == to.x || from.y == to.y;
        self.floor.contains(to)
            && (is_straight
                || (self.open.contains(Cell::new(from.x, to.y))
                    && self.open.contains(Cell::new(to.x, from.y))))
    }

    /// Every cell that is `steps` or fewer from `start`, going round `blocked` and not on through slow ground.
    pub fn within(&self, start: Cell, steps: u8, blocked: CellSet) -> CellSet {
        let flood = |steps, blocked| {
            CellSet::only(start).flood_fill(steps, &(self.floor - blocked), &self.open)
        };
        if self.grounds.is_empty() || steps == 0 {
            return flood(steps, blocked);
        }
        let but_one = flood(steps - 1, blocked | self.grounds.slow());
        but_one | (self.step_from(but_one) - blocked)
    }

    /// Whether [`Board::within`] would contain `to`.
    pub fn is_within(&self, start: Cell, to: Cell, steps: u8, blocked: CellSet) -> bool {
        // Most paths are straight, and checking the straight one is cheaper than a flood fill.
        let is_clear = |cell| self.floor.contains(cell) && !blocked.contains(cell);
        let next_cell = |&here: &Cell| {
            let (x, y) = here.towards(to);
            let (x, y) = (x.signum() as i8, y.signum() as i8);
            let cuts_no_corner =
                self.open.contains(here.offset(x, 0)) && self.open.contains(here.offset(0, y));
            Some(here.offset(x, y)).filter(|&next| cuts_no_corner && is_clear(next))
        };
        let mut straight =
            std::iter::successors(Some(start), next_cell).take(usize::from(steps) + 1);
        (self.grounds.is_empty() && straight.any(|cell| cell == to))
            || self.within(start, steps, blocked).contains(to)
    }

    /// Breadth-first search: the cells first reached after 0, 1, 2... steps from `start`, avoiding `blocked`.
    pub fn bfs_layers(&self, start: CellSet, blocked: CellSet) -> impl Iterator<Item = CellSet> {
        let mut closed = start | blocked;
        std::iter::successors(Some(start), move |&edge| {
            let next = self.step_from(edge) - closed;
            closed = closed | next;
            (!next.is_empty()).then_some(next)
        })
    }

    /// The largest connected set of floor cells.
    pub fn largest_region(&self) -> CellSet {
        let (mut unseen, mut largest) = (self.floor, CellSet::default());
        while let Some(start) = unseen.nth(0) {
            let region = self.region(start);
            unseen = unseen - region;
            if region.len() > largest.len() {
                largest = region;
            }
        }
        largest
    }

    /// A shortest path, both ends included.
    pub fn path(&self, from: Cell, to: Cell, blocked: CellSet) -> Option<Vec<Cell>> {
        let layers: Vec<CellSet> = self.bfs_layers(CellSet::only(to), blocked).collect();
        let length = layers.iter().position(|layer| layer.contains(from))?;
        Some(self.trace_path(&layers[..length], from, to).collect())
    }

    /// A path from `from` with one step onto each of `layers`, in reverse order. It stays as near as possible to the
    /// straight line to `to`.
    pub fn trace_path(
        &self,
        layers: &[CellSet],
        from: Cell,
        to: Cell,
    ) -> impl Iterator<Item = Cell> {
        let (line_x, line_y) = from.towards(to);
        let deviation = move |cell: &Cell| {
            let (x, y) = from.towards(*cell);
            (x * line_y - y * line_x).abs()
        };
        let mut layers = layers.iter().rev();
        std::iter::successors(Some(from), move |&here| {
            let layer = layers.next()?;
            let steps = here
                .neighbours()
                .filter(|&it| layer.contains(it) && self.can_step(here, it));
            steps.min_by_key(|it| (deviation(it), it.y, it.x))
        })
    }
}
