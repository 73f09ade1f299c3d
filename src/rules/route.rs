//! The steps of a walk, packed into a `u64` so that they fit in a stack frame.

use serde::{Deserialize, Serialize};

use super::{Cell, DIRECTIONS};

const BITS_PER_STEP: u32 = 3;
pub const MAX_ROUTE_STEPS: u8 = (u64::BITS / BITS_PER_STEP) as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub start: Cell,
    /// Indices into [`DIRECTIONS`], with the first step in the lowest bits.
    steps: u64,
    length: u8,
}

impl Route {
    /// `None` unless each cell is adjacent to the one before it, and there are at most `MAX_ROUTE_STEPS` steps.
    pub fn along(mut cells: impl Iterator<Item = Cell>) -> Option<Self> {
        let mut here = cells.next()?;
        let mut route = Self {
            start: here,
            steps: 0,
            length: 0,
        };
        for next in cells {
            let direction = here.neighbours().position(|cell| cell == next)?;
            if route.length == MAX_ROUTE_STEPS {
                return None;
            }
            route.steps |= (direction as u64) << (BITS_PER_STEP * u32::from(route.length));
            (route.length, here) = (route.length + 1, next);
        }
        Some(route)
    }

    /// The rest of the route after one step.
    pub fn advanced(self) -> Option<Self> {
        let (x, y) = DIRECTIONS[self.steps as usize % DIRECTIONS.len()];
        Some(Self {
            length: self.length.checked_sub(1)?,
            start: self.start.offset(x, y),
            steps: self.steps >> BITS_PER_STEP,
        })
    }

    pub fn length(self) -> u8 {
        self.length
    }

    /// Both ends included.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(self), |route| route.advanced()).map(|route| route.start)
    }
}
