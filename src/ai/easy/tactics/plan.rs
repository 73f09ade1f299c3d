//! Searches the ways to spend the rest of a turn.
//!
//! A plan is a few steps and the outlook that they leave. Steps are kept few by offering only
//! those with a purpose: see `deeds`, `errands` and `moves`.

use std::cell::RefCell;
use std::rc::Rc;

use super::survey::{Survey, speed};
use super::{Worth, outlook, worth};
use crate::ai::easy::{imagine, timing};
use crate::rules::tactics::actions;
use crate::rules::*;

/// A standard, a move and a minor action, and one that is free.
const MOST_STEPS: u8 = 4;
/// What any step must gain, in turns, so that nothing is done for nothing.
const BOTHER: f64 = 0.01;
/// A gain counts this much less for each step before it. What is rolled first informs the rest.
const HASTE: f64 = 0.002;
/// What an action point is worth keeping for at full hit points, in turns.
const ACTION_POINT: f64 = 1.1;

pub struct Planner {
    pub fighter: FighterId,
    pub worth: Worth,
    pub caution: f64,
    /// The match at the decision. What a plan changes in the fighter is left out of a survey.
    start: Snapshot,
    /// One for each way in which a plan leaves the doors.
    surveys: RefCell<Vec<Rc<Survey>>>,
}

pub struct Plan {
    /// `None` ends the turn.
    pub first: Option<Command>,
    pub value: f64,
    /// Whether it does nothing but get into position.
    pub is_idle: bool,
}

/// One action, or a few that serve one end.
pub struct Step {
    pub first: Command,
    pub gain: f64,
    pub after: Snapshot,
    /// The chance that it fails, and how things then stand.
    pub failure: Option<(f64, Box<Snapshot>)>,
}

impl Step {
    pub fn new(first: Command, gain: f64, after: Snapshot) -> Self {
        Self {
            first,
            gain,
            after,
            failure: None,
        }
    }
}

#[derive(Clone, Copy)]
struct Progress {
    steps: u8,
    /// Gear can be handled as well before a move as after, so only the one order is tried.
    has_moved: bool,
}

impl Planner {
    pub fn new(game: &GameView, fighter: FighterId) -> Self {
        Self {
            fighter,
            worth: Worth::new(game),
            caution: outlook::caution(game, &game.fighter(fighter)),
            start: game.table.clone(),
            surveys: RefCell::default(),
        }
    }

    pub fn survey(&self, game: &GameView) -> Rc<Survey> {
        let (mut surveys, board) = (self.surveys.borrow_mut(), game.table.board);
        if let Some(survey) = surveys.iter().find(|survey| survey.board == board) {
            return survey.clone();
        }
        let state = Snapshot {
            board,
            ..self.start.clone()
        };
        let survey = Rc::new(Survey::new(
            &state.view(game.setup),
            &self.worth,
            self.fighter,
        ));
        surveys.push(survey.clone());
        survey
    }

    pub fn plan(&self, game: &GameView) -> Plan {
        let progress = Progress {
            steps: 0,
            has_moved: false,
        };
        self.search(game, progress)
    }

    fn search(&self, game: &GameView, progress: Progress) -> Plan {
        let mut best = Plan {
            first: None,
            value: self.outlook(game),
            is_idle: true,
        };
        let bother = BOTHER * self.worth.of_turn(self.fighter);
        for step in self.steps(game, progress) {
            let action = step.first.action;
            let onward = Progress {
                steps: progress.steps + 1,
                has_moved: progress.has_moved || action.is_movement(),
            };
            let mut rest = self.search(&step.after.view(game.setup), onward);
            if let Some((chance, failed)) = &step.failure {
                let otherwise = self.search(&failed.view(game.setup), onward);
                rest.value += chance * (otherwise.value - rest.value);
            }
            let value = step.gain * (1.0 - HASTE * f64::from(progress.steps)) - bother + rest.value;
            if value > best.value {
                let only_waits = step.gain <= 0.0 || matches!(action, Action::Ready(_));
                best = Plan {
                    first: Some(step.first),
                    value,
                    is_idle: only_waits && rest.is_idle,
                };
            }
        }
        best
    }

    fn steps(&self, game: &GameView, progress: Progress) -> Vec<Step> {
        let mut steps = Vec::new();
        let own_turn = Decision {
            fighter: self.fighter,
            question: Question::Act,
        };
        if progress.steps == MOST_STEPS || game.decision() != Some(own_turn) {
            return steps;
        }
        self.add_deeds(game, &mut steps);
        self.add_moves(game, &mut steps);
        if !progress.has_moved {
            self.add_errands(game, &mut steps);
        }
        if progress.steps == 0 {
            steps.extend(self.action_point(game));
        }
        steps
    }

    /// It is weighed once the standard action is spent. The nearer a fighter is to falling, the
    /// less reason there is to keep it.
    fn action_point(&self, game: &GameView) -> Option<Step> {
        if game.table.turn.actions.has(ActionKind::Standard) {
            return None;
        }
        let command = Action::ActionPoint.alone();
        let vigour = worth::vigour(&game.fighter(self.fighter));
        let cost = ACTION_POINT * self.worth.of_turn(self.fighter) * (1.0 + vigour) / 2.0;
        Some(Step::new(command, -cost, imagine::after(game, command)?))
    }

    /// Whether an enemy who has yet to act is near enough to come within reach by doing so.
    pub fn expects_company(&self, game: &GameView) -> bool {
        let (sheet, survey) = (game.fighter(self.fighter), self.survey(game));
        timing::enemies_to_come(game, self.fighter).any(|enemy| {
            survey.steps(enemy.id, sheet.cell()) <= f64::from(2 * speed(&enemy) + speed(&sheet))
        })
    }

    /// Whether the fighter can pay for an action that they have, and is in a state to take it.
    pub fn can(&self, game: &GameView, action: Action) -> bool {
        actions::check_cost(game, action).is_ok()
            && actions::check_able(game, &game.fighter(self.fighter), action).is_ok()
    }

    /// The match with an action paid for, and nothing else changed.
    pub fn paid_for(&self, game: &GameView, action: Action) -> Snapshot {
        let mut after = game.table.clone();
        if let Ok(kind) = actions::check_cost(game, action) {
            after.turn.actions.spend(kind);
        }
        after
    }
}
