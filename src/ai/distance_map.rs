//! Walking distances over the board.

use crate::rules::{BOARD_SIZE, Cell, CellSet, FighterId, GameView, Ruleset};

/// Stopping to open a door is worth about this many steps.
const DOOR_STEPS: usize = 2;

/// The steps from each cell to the nearest goal, walking round the terrain.
pub struct DistanceMap([[u16; BOARD_SIZE]; BOARD_SIZE]);

impl DistanceMap {
    /// Distances to the nearest standing enemy.
    pub fn new(game: &GameView, fighter: FighterId) -> Self {
        Self::to(game, game.blockers(fighter))
    }

    /// Paths may lead through shut doors, if the ruleset lets them be opened.
    pub fn to(game: &GameView, goals: CellSet) -> Self {
        let mut board = game.table.board;
        let shut = match game.ruleset() {
            Ruleset::Arena => CellSet::default(),
            Ruleset::Tactics => *board.doors() - *board.floor(),
        };
        shut.iter().for_each(|door| board.toggle_door(door));

        let mut steps = [[u16::MAX; BOARD_SIZE]; BOARD_SIZE];
        let (mut frontier, mut seen) = (goals, goals);
        let mut at_doors = [CellSet::default(); DOOR_STEPS];
        for distance in 0.. {
            if frontier.is_empty() && at_doors.iter().all(CellSet::is_empty) {
                break;
            }
            for cell in frontier.iter() {
                steps[cell.y as usize][cell.x as usize] = distance;
            }
            let next = board.step_from(frontier) - seen;
            let queue = &mut at_doors[usize::from(distance) % DOOR_STEPS];
            frontier = (next - shut) | std::mem::replace(queue, next & shut);
            seen = seen | next;
        }
        Self(steps)
    }

    pub fn steps(&self, cell: Cell) -> u16 {
        self.0[cell.y as usize][cell.x as usize]
    }
}
