//! Splits the changes in win chance over a recorded match into luck and decisions.

mod faces;
#[cfg(test)]
mod tests;
mod turning_points;

pub use faces::FaceCounts;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
pub use turning_points::{Rolls, TurningPoint};

use crate::ai::{Analyst, BySide};
use crate::record::Record;
use crate::rules::{Action, Command, Decision, FighterId, Side, Snapshot};

/// A choice that cost less than this is within the error of the estimates.
const MIN_COST: f32 = 0.005;
const MIN_SWING: f32 = 0.05;

/// Every chance is an estimated win probability, from 0 to 1.
#[derive(Serialize, Deserialize)]
pub struct Review {
    /// Before the first step, and after each.
    pub chances: Vec<BySide<f32>>,
    pub breakdowns: Vec<SwingBreakdown>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    pub turning_points: Vec<TurningPoint>,
    pub faces: Vec<FaceCounts>,
    /// The match after the last step that was reviewed.
    pub end: Snapshot,
}

/// How one side's win chance changed from start to end. Luck, own choices, others' choices and `unexplained` add up
/// to the change.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SwingBreakdown {
    pub side: Side,
    pub start: f32,
    pub end: f32,
    /// The gain from the dice, relative to their expectation.
    pub luck: f32,
    /// Relative to the best choices found, so never above 0.
    pub own_choices: f32,
    pub others_choices: f32,
}

/// What a side's swing can be put down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Dice,
    Choices,
    Both,
    /// The unexplained part is too large to say.
    Unclear,
    /// There was hardly a swing.
    None,
}

impl SwingBreakdown {
    /// Only the parts that went the way of the swing count.
    pub fn cause(&self) -> Cause {
        let swing = self.end - self.start;
        let parts = [
            self.luck,
            self.own_choices + self.others_choices,
            self.unexplained(),
        ];
        let [luck, choices, rest] = parts.map(|it| (it * swing.signum()).max(0.0));
        match () {
            () if swing.abs() < MIN_SWING => Cause::None,
            () if luck > 2.0 * choices && luck > choices + rest => Cause::Dice,
            () if choices > 2.0 * luck && choices > luck + rest => Cause::Choices,
            () if luck.min(choices) > rest => Cause::Both,
            () => Cause::Unclear,
        }
    }
    /// Changes in the estimate that no roll or mistake explains, and those from a concession.
    pub fn unexplained(&self) -> f32 {
        self.end - self.start - self.luck - self.own_choices - self.others_choices
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    /// How many steps came before it.
    pub step: usize,
    pub state: Box<Snapshot>,
    pub fighter: FighterId,
    pub side: Side,
    pub given: Command,
    pub better: Command,
    /// The change in each side's chance, relative to the better command.
    shift: BySide<f32>,
}

impl Mistake {
    pub fn cost(&self) -> f32 {
        -self.shift[self.side.index()]
    }
}

struct StepEvaluation {
    expected: BySide<f32>,
    after: BySide<f32>,
    mistake: Option<Mistake>,
}

impl Review {
    /// Reviews the playable steps on the current rayon pool. `on_step` is called after each, and can cancel the
    /// review by returning `false`.
    pub fn of(record: &Record, on_step: impl Fn() -> bool + Sync) -> Option<Self> {
        let states: Vec<Snapshot> = record
            .checkpoints()
            .map(|checkpoint| checkpoint.state)
            .collect();
        let steps = states.par_windows(2).enumerate();
        let evaluations = steps.map(|(nth, pair)| {
            Some(evaluate_step(record, nth, &pair[0], &pair[1])).filter(|_| on_step())
        });
        let evaluations: Vec<StepEvaluation> = evaluations.collect::<Option<_>>()?;
        let chances: Vec<_> = [evaluations.first()?.expected]
            .into_iter()
            .chain(evaluations.iter().map(|it| it.after))
            .collect();
        let mut mistakes: Vec<Mistake> = evaluations
            .iter()
            .filter_map(|it| it.mistake.clone())
            .collect();
        mistakes.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        let luck: Vec<BySide<f32>> = evaluations
            .iter()
            .map(|it| std::array::from_fn(|side| it.after[side] - it.expected[side]))
            .collect();
        let breakdown = |side: Side| {
            let nth = side.index();
            let shifts = |is_own: bool| {
                mistakes
                    .iter()
                    .filter(|it| (it.side == side) == is_own)
                    .map(|it| it.shift[nth])
                    .sum()
            };
            SwingBreakdown {
                side,
                start: chances[0][nth],
                end: chances[chances.len() - 1][nth],
                luck: luck.iter().map(|it| it[nth]).sum(),
                own_choices: shifts(true),
                others_choices: shifts(false),
            }
        };
        let breakdowns = record.setup.teams().map(breakdown).collect();
        Some(Self {
            turning_points: turning_points::find(&record.setup, &states, &luck, &mistakes),
            breakdowns,
            chances,
            mistakes,
            faces: faces::count(record),
            end: states.last()?.clone(),
        })
    }

    /// The three costliest choices of one side, or of all.
    pub fn costliest(&self, of: Option<Side>) -> impl Iterator<Item = &Mistake> {
        self.mistakes
            .iter()
            .filter(move |mistake| of.is_none_or(|side| mistake.side == side))
            .take(3)
    }
}

fn evaluate_step(
    record: &Record,
    nth: usize,
    before: &Snapshot,
    after: &Snapshot,
) -> StepEvaluation {
    let (step, game) = (&record.steps()[nth], before.view(&record.setup));
    let mut analyst = Analyst::new(
        &record.setup,
        record.options.seed.rotate_left(32) ^ !(nth as u64),
    );
    let chances = analyst.chances(after);
    if step
        .command
        .is_some_and(|it| matches!(it.action, Action::Concede(_)))
    {
        return StepEvaluation {
            expected: chances,
            after: chances,
            mistake: None,
        };
    }
    let has_rolled = step.faces().next().is_some();
    let expected = if has_rolled {
        analyst.expected(before, step.command)
    } else {
        chances
    };
    let mistake =
        game.decision()
            .zip(step.command)
            .and_then(|(Decision { fighter, .. }, given)| {
                let found = analyst.mistake(before, given)?;
                let (side, state) = (game.fighter(fighter).team(), before.clone().into());
                Some(Mistake {
                    step: nth,
                    state,
                    fighter,
                    side,
                    given,
                    better: found.better,
                    shift: found.shift,
                })
            });
    StepEvaluation {
        expected,
        after: chances,
        mistake: mistake.filter(|it| it.cost() >= MIN_COST),
    }
}
