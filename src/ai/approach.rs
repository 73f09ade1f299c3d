//! How far there is to walk.

use crate::rules::*;

/// Stopping to open a door is worth about this many steps.
const DOOR_STEPS: usize = 2;

/// How many steps each cell is from the nearest of some others, walking round the terrain.
pub struct Approach([[u16; BOARD_SIZE]; BOARD_SIZE]);

impl Approach {
    /// To the nearest standing enemy.
    pub fn new(game: &GameView, fighter: FighterId) -> Self {
        Self::to(game, game.blockers(fighter))
    }

    /// The way leads through shut doors, where the rules let them be opened.
    pub fn to(game: &GameView, goals: CellSet) -> Self {
        let mut board = game.table.board;
        let shut = match game.ruleset() {
            Ruleset::Arena => CellSet::default(),
            Ruleset::Tactics => *board.doors() - *board.floor(),
        };
        shut.iter().for_each(|door| board.swing_door(door));

        let mut steps = [[u16::MAX; BOARD_SIZE]; BOARD_SIZE];
        let (mut edge, mut seen) = (goals, goals);
        let mut held_up = [CellSet::default(); DOOR_STEPS];
        for distance in 0.. {
            if edge.is_empty() && held_up.iter().all(CellSet::is_empty) {
                break;
            }
            for cell in edge.iter() {
                steps[cell.y as usize][cell.x as usize] = distance;
            }
            let next = board.step_from(edge) - seen;
            let queue = &mut held_up[usize::from(distance) % DOOR_STEPS];
            edge = (next - shut) | std::mem::replace(queue, next & shut);
            seen = seen | next;
        }
        Self(steps)
    }

    pub fn steps(&self, cell: Cell) -> u16 {
        self.0[cell.y as usize][cell.x as usize]
    }
}
