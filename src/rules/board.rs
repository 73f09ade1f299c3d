//! A12 and A21: what the terrain does to sight, cover and paths.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    floor: CellSet,
    /// Floor and cover: everything that can be seen across.
    open: CellSet,
    heavy: CellSet,
}

impl Board {
    pub fn new(terrain: impl IntoIterator<Item = (Cell, Terrain)>) -> Self {
        let mut board = Self::default();
        for (cell, terrain) in terrain {
            match terrain {
                Terrain::Floor => board.floor.insert(cell),
                Terrain::Cover(CoverKind::Heavy) => board.heavy.insert(cell),
                Terrain::Cover(CoverKind::Light) => {}
                Terrain::Wall | Terrain::Pillar | Terrain::Door => continue,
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

    pub fn floor(&self) -> &CellSet {
        &self.floor
    }

    pub fn cover_at(&self, cell: Cell) -> Option<CoverKind> {
        let is_cover = self.open.contains(cell) && !self.floor.contains(cell);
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

    /// The floor cells one step from any of `cells`, cutting no corner of a wall.
    pub fn step_from(&self, cells: CellSet) -> CellSet {
        let mut next = cells.sideways();
        for rows in [-1, 1] {
            let upright = cells.shifted(rows);
            next = next | upright;
            for right in [false, true] {
                // A diagonal step needs both of the cells that it passes between.
                let one_way = (upright & self.open).slid(right);
                let other_way = (cells.slid(right) & self.open).shifted(rows);
                next = next | (one_way & other_way);
            }
        }
        next & self.floor
    }

    /// The cells first reached after 0, 1, 2... steps from `start`, going round `blocked`.
    pub fn ripples(&self, start: CellSet, blocked: CellSet) -> impl Iterator<Item = CellSet> {
        let mut closed = start | blocked;
        std::iter::successors(Some(start), move |&edge| {
            let next = self.step_from(edge) - closed;
            closed = closed | next;
            (!next.is_empty()).then_some(next)
        })
    }

    /// A shortest path, both ends included, that keeps as near to the straight line as it can.
    pub fn path(&self, from: Cell, to: Cell, blocked: CellSet) -> Option<Vec<Cell>> {
        let ripples: Vec<CellSet> = self.ripples(CellSet::only(to), blocked).collect();
        let length = ripples.iter().position(|ripple| ripple.contains(from))?;
        let (line_x, line_y) = from.towards(to);
        let stray = |cell: &Cell| {
            let (x, y) = from.towards(*cell);
            (x * line_y - y * line_x).abs()
        };
        let mut path = vec![from];
        let mut here = from;
        for &ripple in ripples[..length].iter().rev() {
            let steps = self.step_from(CellSet::only(here)) & ripple;
            here = steps.iter().min_by_key(stray)?;
            path.push(here);
        }
        Some(path)
    }
}
