//! Walking distances over the board.

use crate::rules::{BOARD_SIZE, Cell, CellSet, FighterId, GameView, Ruleset};

/// Stopping to open a door is worth about this many steps.
const DOOR_STEPS: usize = 2;
/// Ground that ends a move wastes about this many.
const SLOW_STEPS: usize = 4;

/// The steps from each cell to the nearest goal, walking round the terrain.
pub struct DistanceMap([[u16; BOARD_SIZE]; BOARD_SIZE]);

impl DistanceMap {
    /// Distances to the nearest standing enemy.
    pub fn new(game: &GameView, fighter: FighterId) -> Self {
        Self::to(game, game.blockers(fighter))
    }

    /// Paths may lead through shut doors, if the ruleset lets them be opened.
    pub fn to(game: &GameView, goals: CellSet) -> Self {
        let board = match game.ruleset() {
            Ruleset::Arena => game.table.board,
            Ruleset::Tactics => game.table.board.opened(),
        };
        let (shut, slow) = (
            *board.floor() - *game.table.board.floor(),
            board.grounds().slow(),
        );

        let mut steps = [[u16::MAX; BOARD_SIZE]; BOARD_SIZE];
        let (mut frontier, mut seen) = (goals, goals);
        let mut delayed = [CellSet::default(); SLOW_STEPS + 1];
        for distance in 0.. {
            if frontier.is_empty() && delayed.iter().all(CellSet::is_empty) {
                break;
            }
            for cell in frontier.iter() {
                steps[cell.y as usize][cell.x as usize] = distance;
            }
            let next = board.step_from(frontier) - seen;
            let after = |steps| (usize::from(distance) + steps) % (SLOW_STEPS + 1);
            for (cells, steps) in [(shut, DOOR_STEPS), (slow, SLOW_STEPS)] {
                delayed[after(steps)] = delayed[after(steps)] | (next & cells);
            }
            frontier = (next - shut - slow) | std::mem::take(&mut delayed[after(0)]);
            seen = seen | next;
        }
        Self(steps)
    }

    /// Those of `cells` that are the fewest steps away.
    pub fn nearest(&self, cells: CellSet) -> CellSet {
        let fewest = cells.iter().map(|it| self.steps(it)).min();
        cells
            .iter()
            .filter(|&it| Some(self.steps(it)) == fewest)
            .collect()
    }

    pub fn steps(&self, cell: Cell) -> u16 {
        self.0[cell.y as usize][cell.x as usize]
    }
}
