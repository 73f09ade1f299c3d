//! Cells, sets of cells, and the bands between them.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::ids::set_bits;

/// The width and height of the largest board.
pub const BOARD_SIZE: usize = 32;

pub const DIRECTIONS: [(i8, i8); 8] = [
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
    (0, -1),
    (1, -1),
];

/// A column and a row, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(i8, i8)", into = "(i8, i8)")]
pub struct Cell {
    pub x: i8,
    pub y: i8,
}

impl Cell {
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    pub fn is_on_board(self) -> bool {
        let span = 0..BOARD_SIZE as i8;
        span.contains(&self.x) && span.contains(&self.y)
    }

    pub fn offset(self, x: i8, y: i8) -> Self {
        Self::new(self.x.saturating_add(x), self.y.saturating_add(y))
    }

    /// How far right and how far down `other` lies.
    pub fn towards(self, other: Cell) -> (i32, i32) {
        let gap = |from: i8, to: i8| i32::from(to) - i32::from(from);
        (gap(self.x, other.x), gap(self.y, other.y))
    }

    pub fn distance_squared(self, other: Cell) -> i32 {
        let (x, y) = self.towards(other);
        x * x + y * y
    }

    /// T1: a diagonal is one square.
    pub fn squares_to(self, other: Cell) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The eight cells round this one.
    pub fn neighbours(self) -> impl Iterator<Item = Cell> {
        DIRECTIONS.into_iter().map(move |(x, y)| self.offset(x, y))
    }

    pub fn is_adjacent(self, other: Cell) -> bool {
        matches!(self.distance_squared(other), 1 | 2)
    }

    /// The cells whose interior the segment between the two centres crosses, ends left out.
    pub fn cells_between(self, other: Cell) -> impl Iterator<Item = Cell> {
        let (x, y) = self.towards(other);
        let (mut across, mut down) = (0, 0);
        let mut cell = self;
        std::iter::from_fn(move || {
            if cell == other {
                return None;
            }
            // Which edge comes first? On a tie the segment goes through a corner and enters
            // neither of the cells beside it.
            let edge = ((1 + 2 * across) * y.abs()).cmp(&((1 + 2 * down) * x.abs()));
            if edge.is_le() {
                across += 1;
                cell.x += x.signum() as i8;
            }
            if edge.is_ge() {
                down += 1;
                cell.y += y.signum() as i8;
            }
            (cell != other).then_some(cell)
        })
    }
}

impl From<(i8, i8)> for Cell {
    fn from((x, y): (i8, i8)) -> Self {
        Self::new(x, y)
    }
}

impl From<Cell> for (i8, i8) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

/// A11: how far apart two things are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Band {
    Contact,
    Close,
    Ranged,
    Extreme,
}

impl Band {
    pub const ALL: [Band; 4] = [Band::Contact, Band::Close, Band::Ranged, Band::Extreme];

    pub fn steps_to(self, other: Band) -> u8 {
        (self as u8).abs_diff(other as u8)
    }
}

/// A range: a band in Arena, and a number of squares in Tactics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reach {
    Contact,
    Close,
    Ranged,
    Extreme,
    Squares(u8),
}

impl Reach {
    pub fn band(self) -> Option<Band> {
        Some(match self {
            Reach::Contact => Band::Contact,
            Reach::Close => Band::Close,
            Reach::Ranged => Band::Ranged,
            Reach::Extreme => Band::Extreme,
            Reach::Squares(_) => return None,
        })
    }
}

/// One bit for each cell, so that a step of a flood fill handles a whole row at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CellSet([u32; BOARD_SIZE]);

impl CellSet {
    pub fn only(cell: Cell) -> Self {
        Self::from_iter([cell])
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.is_on_board() && self.0[cell.y as usize] & (1 << cell.x) != 0
    }

    /// Cells off the board are ignored.
    pub fn insert(&mut self, cell: Cell) {
        if cell.is_on_board() {
            self.0[cell.y as usize] |= 1 << cell.x;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        (0..BOARD_SIZE)
            .flat_map(move |y| set_bits(self.0[y]).map(move |x| Cell::new(x as i8, y as i8)))
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The same as `self.iter().nth(nth)`, but skips whole rows.
    pub fn nth(&self, mut nth: usize) -> Option<Cell> {
        for (y, &row) in (0..).zip(&self.0).filter(|(_, row)| **row != 0) {
            match nth.checked_sub(row.count_ones() as usize) {
                Some(rest) => nth = rest,
                None => return Some(Cell::new(set_bits(row).nth(nth)? as i8, y)),
            }
        }
        None
    }

    /// The cells whose squared distance from `centre` is `squared` or less.
    pub fn disc(centre: Cell, squared: i32) -> Self {
        let radius = squared.isqrt().min(BOARD_SIZE as i32);
        let (mut disc, mut across) = (Self::default(), radius);
        for down in 0..=radius {
            while across * across + down * down > squared {
                across -= 1;
            }
            let (left, right) = (
                (i32::from(centre.x) - across).max(0),
                (i32::from(centre.x) + across).min(BOARD_SIZE as i32 - 1),
            );
            let row = (u32::MAX << left) & (u32::MAX >> (BOARD_SIZE as i32 - 1 - right));
            for y in [i32::from(centre.y) - down, i32::from(centre.y) + down] {
                if let Some(place) = disc.0.get_mut(y as usize) {
                    *place = row;
                }
            }
        }
        disc
    }

    /// The cells that are `squares` or fewer from `centre`.
    pub fn square(centre: Cell, squares: u8) -> Self {
        let (x, reach) = (i32::from(centre.x), i32::from(squares));
        let row = (u32::MAX << (x - reach).max(0))
            & (u32::MAX >> (BOARD_SIZE as i32 - 1 - x - reach).max(0));
        Self(std::array::from_fn(|y| {
            if centre.y.abs_diff(y as i8) <= squares {
                row
            } else {
                0
            }
        }))
    }

    /// These cells, plus the cells of `ground` within `steps` of them. A diagonal step needs both of the cells that
    /// it passes between to be `open`.
    pub(super) fn flood_fill(&self, steps: u8, ground: &Self, open: &Self) -> Self {
        let sideways = |row: u32| row << 1 | row >> 1;
        // Every row is worked alike, with an empty one beyond each end, so that the compiler can take several at once.
        let padded = |rows: &[u32; BOARD_SIZE]| {
            let mut padded = [0; BOARD_SIZE + 2];
            padded[1..=BOARD_SIZE].copy_from_slice(rows);
            padded
        };
        let (mut reached, open) = (self.0, padded(&open.0));
        for _ in 0..steps {
            let before = padded(&reached);
            for y in 0..BOARD_SIZE {
                let from =
                    |row: usize| before[row] | (sideways(before[row] & open[y + 1]) & open[row]);
                reached[y] |= (from(y) | from(y + 2) | sideways(before[y + 1])) & ground.0[y];
            }
        }
        Self(reached)
    }

    #[inline]
    fn combine(self, other: Self, rows: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|y| rows(self.0[y], other.0[y])))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

#[test]
fn a_disc_holds_just_the_cells_within_its_radius() {
    let span = || 0..BOARD_SIZE as i8;
    let all: CellSet = span()
        .flat_map(|x| span().map(move |y| Cell::new(x, y)))
        .collect();
    for centre in [(0, 0), (31, 31), (3, 29), (16, 15)].map(Cell::from) {
        for squared in [0, 1, 2, 12, 72, 1000, 2500] {
            let within: CellSet = all
                .iter()
                .filter(|cell| cell.distance_squared(centre) <= squared)
                .collect();
            assert_eq!(CellSet::disc(centre, squared), within);
            assert!((0..=within.len()).all(|nth| within.nth(nth) == within.iter().nth(nth)));
        }
    }
}
