//! A limit on all that a search does. Iterations alone are no limit on time, as with some content one of them, or
//! the listing of candidates, takes hundreds of times longer than usual.

use crate::rules::{CellSet, GameView};

/// The limit is this, plus so much for each iteration of a skirmish's budget. Built-in content seldom reaches it.
const BASE: u64 = 200_000;
const PER_ITERATION: u64 = 150;
/// One list of cells takes no more than this.
const MAX_FOR_CELLS: u64 = 12_000;

/// Counted in steps of the rules, or what takes about as long.
#[derive(Clone, Copy)]
pub struct Work {
    pub done: u64,
    limit: u64,
}

impl Work {
    pub const UNLIMITED: Self = Self {
        done: 0,
        limit: u64::MAX,
    };

    pub fn for_budget(skirmish_budget: u32) -> Self {
        Self {
            done: 0,
            limit: BASE + PER_ITERATION * u64::from(skirmish_budget),
        }
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.done)
    }

    /// Each pair of fighters is analysed, and each fighter goes through the network.
    pub fn add_evaluation(&mut self, game: &GameView) {
        let fighters = game.living().count() as u64;
        self.done += fighters * (fighters + 12);
    }

    /// Counts a look at every fighter from some of the cells, and returns the step from one of those to the next.
    pub fn stride_over(&mut self, game: &GameView, cells: CellSet) -> usize {
        let all = 2 * (cells.len() * game.living().count()) as u64;
        let stride = all.div_ceil(MAX_FOR_CELLS).max(1);
        self.done += all / stride;
        stride as usize
    }
}
