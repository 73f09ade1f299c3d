//! The few rolls and choices that moved a match most.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Mistake;
use crate::ai::BySide;
use crate::rules::{Question, Setup, Side, Snapshot};

const MAX_TURNING_POINTS: usize = 4;
/// A smaller change of chance is no turning point.
const MIN_SHIFT: f32 = 0.05;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TurningPoint {
    Dice(Rolls),
    Choice(Mistake),
}

/// All the dice of one action, from its first roll to the last soak or backlash.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rolls {
    pub steps: Range<usize>,
    /// The match before the first of them.
    pub state: Box<Snapshot>,
    /// The team whose chance they moved most, or the one that acted if that is as much.
    pub side: Side,
    /// What they gave that team beyond their average.
    pub luck: f32,
}

impl TurningPoint {
    /// How many steps came before it.
    pub fn step(&self) -> usize {
        match self {
            TurningPoint::Dice(rolls) => rolls.steps.start,
            TurningPoint::Choice(mistake) => mistake.step,
        }
    }

    /// A team, and the change in its chance.
    pub fn shift(&self) -> (Side, f32) {
        match self {
            TurningPoint::Dice(rolls) => (rolls.side, rolls.luck),
            TurningPoint::Choice(mistake) => (mistake.side, -mistake.cost()),
        }
    }
}

/// In the order of play. `states` has the match before each step, and `luck` what that step's dice gave.
pub(super) fn find(
    setup: &Setup,
    states: &[Snapshot],
    luck: &[BySide<f32>],
    mistakes: &[Mistake],
) -> Vec<TurningPoint> {
    let steps: Vec<usize> = (0..luck.len()).collect();
    let is_reaction = |step: usize| {
        states[step]
            .stack
            .decision()
            .is_some_and(|it| it.question != Question::Act)
    };
    let rolls = steps.chunk_by(|_, &next| is_reaction(next)).map(|action| {
        let (steps, state) = (action[0]..action[0] + action.len(), &states[action[0]]);
        let luck_of = |side: Side| {
            luck[steps.clone()]
                .iter()
                .map(|it| it[side.index()])
                .sum::<f32>()
        };
        let actor = state.view(setup).fighter(state.turn.fighter).team();
        let is_moved_more =
            |side: Side, than: Side| luck_of(side).abs() > luck_of(than).abs() + 0.01;
        let side = setup.teams().fold(actor, |most, side| {
            if is_moved_more(side, most) {
                side
            } else {
                most
            }
        });
        TurningPoint::Dice(Rolls {
            luck: luck_of(side),
            steps,
            state: state.clone().into(),
            side,
        })
    });
    let size = |it: &TurningPoint| it.shift().1.abs();
    let choices = mistakes.iter().cloned().map(TurningPoint::Choice);
    let mut points: Vec<TurningPoint> = choices
        .chain(rolls)
        .filter(|it| size(it) >= MIN_SHIFT)
        .collect();
    points.sort_by(|a, b| size(b).total_cmp(&size(a)));
    points.truncate(MAX_TURNING_POINTS);
    points.sort_by_key(TurningPoint::step);
    points
}
