//! Searches the ways to spend the rest of a turn.
//!
//! A plan is a few steps and the end state that they leave. To keep the search small, only steps with a purpose are
//! generated: see `main_actions`, `equipment` and `moves`.

use std::cell::RefCell;
use std::rc::Rc;

use super::influence_map::{InfluenceMap, speed};
use super::{Worth, end_state, worth};
use crate::ai::easy::{simulate, timing};
use crate::rules::tactics::actions;
use crate::rules::{
    Action, ActionKind, Command, Decision, FighterId, GameView, Question, Snapshot,
};

/// A standard, a move and a minor action, and one that is free.
const MAX_STEPS: u8 = 4;
/// What any step must gain, in turns, so that no pointless action is taken.
const MIN_GAIN: f64 = 0.01;
/// A gain counts this much less for each step before it, so that rolls come first and the rest of the turn can
/// depend on their results.
const STEP_DISCOUNT: f64 = 0.002;
/// The value of keeping an action point at full hit points, in turns.
const ACTION_POINT: f64 = 1.1;

pub struct Planner {
    pub fighter: FighterId,
    pub worth: Worth,
    pub caution: f64,
    pub goal_maps: crate::ai::goal_maps::GoalMaps,
    /// The match at the decision. Influence maps are built from it, so they ignore what a plan changes in the
    /// fighter.
    start: Snapshot,
    /// One for each state in which a plan leaves the board, such as with a door opened.
    maps: RefCell<Vec<Rc<InfluenceMap>>>,
}

pub struct Plan {
    /// `None` ends the turn.
    pub first: Option<Command>,
    pub value: f64,
    /// Whether the plan only gets into position or readies an attack.
    pub is_idle: bool,
}

/// One action, or a few with a single purpose.
pub struct Step {
    pub first: Command,
    pub gain: f64,
    pub after: Snapshot,
    /// The chance that the step fails, and the state if it does.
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
            caution: end_state::caution(game, &game.fighter(fighter)),
            goal_maps: crate::ai::goal_maps::GoalMaps::new(game),
            start: game.table.clone(),
            maps: RefCell::default(),
        }
    }

    pub fn influence_map(&self, game: &GameView) -> Rc<InfluenceMap> {
        let (mut maps, board) = (self.maps.borrow_mut(), game.table.board);
        if let Some(map) = maps.iter().find(|map| map.board == board) {
            return map.clone();
        }
        let state = Snapshot {
            board,
            ..self.start.clone()
        };
        let map = Rc::new(InfluenceMap::new(
            &state.view(game.setup),
            &self.worth,
            self.fighter,
        ));
        maps.push(map.clone());
        map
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
            value: self.end_value(game),
            is_idle: true,
        };
        let min_gain = MIN_GAIN * self.worth.of_turn(self.fighter);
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
            let value = step.gain * (1.0 - STEP_DISCOUNT * f64::from(progress.steps)) - min_gain
                + rest.value;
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
        if progress.steps == MAX_STEPS || game.decision() != Some(own_turn) {
            return steps;
        }
        self.add_main_actions(game, &mut steps);
        self.add_moves(game, &mut steps);
        if !progress.has_moved {
            self.add_gear_changes(game, &mut steps);
        }
        if progress.steps == 0 {
            steps.extend(self.action_point(game));
        }
        steps
    }

    /// Spending an action point, which is considered only once the standard action is spent. The fewer hit points a
    /// fighter has, the less reason there is to keep it.
    fn action_point(&self, game: &GameView) -> Option<Step> {
        if game.table.turn.actions.has(ActionKind::Standard) {
            return None;
        }
        let command = Action::ActionPoint.alone();
        let life_share = worth::life_share(&game.fighter(self.fighter));
        let cost = ACTION_POINT * self.worth.of_turn(self.fighter) * (1.0 + life_share) / 2.0;
        Some(Step::new(command, -cost, simulate::after(game, command)?))
    }

    /// Whether an enemy who has yet to act is near enough to come within reach by doing so.
    pub fn expects_enemy_in_reach(&self, game: &GameView) -> bool {
        let (sheet, map) = (game.fighter(self.fighter), self.influence_map(game));
        timing::enemies_to_come(game, self.fighter).any(|enemy| {
            map.steps(enemy.id, sheet.cell()) <= f64::from(2 * speed(&enemy) + speed(&sheet))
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
