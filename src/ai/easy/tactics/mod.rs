//! `easy` in Tactics. It prices in hit points, and plans the rest of the turn afresh before each
//! action, so it keeps nothing between decisions.

mod effects;
mod end_state;
mod equipment;
mod influence_map;
mod main_actions;
mod moves;
mod plan;
mod worth;

use plan::Planner;
use worth::Worth;

use super::{Priced, best, simulate, timing};
use crate::rules::{Action, Attack, Command, Decision, GameView, Question};

pub fn choose(game: &GameView, Decision { fighter, question }: Decision) -> Option<Command> {
    let planner = Planner::new(game, fighter);
    let choice = match question {
        Question::Act => return act(game, &planner),
        Question::StepIn => {
            return timing::step_in(game, |turn| {
                planner.expects_enemy_in_reach(turn) && planner.plan(turn).is_idle
            });
        }
        Question::FreeStep(_) => return free_step(game, &planner),
        Question::Prepare(_) => planner.best_readied_attack(game),
        Question::React => best(
            game.offers()
                .into_iter()
                .filter_map(|action| planner.aim(game, action)),
        ),
        Question::Charge(target) | Question::Opportunity(target) => {
            best(game.legal_actions().filter_map(|action| {
                let attack = Attack::new(fighter, action.source()?, target.into());
                Some(Priced {
                    command: action.alone(),
                    gain: planner.worth.of_attack(game, &attack),
                })
            }))
        }
        _ => None,
    };
    choice.map(|choice| choice.command)
}

/// Releases a downed victim, delays if there is nothing to do until an enemy comes near, or else starts on the best
/// plan.
fn act(game: &GameView, planner: &Planner) -> Option<Command> {
    let held = game.fighter(planner.fighter).grabbing();
    if held.is_some_and(|victim| !game.fighter(victim).is_standing()) {
        return Some(Action::Release.alone());
    }
    let (plan, delay) = (planner.plan(game), Action::Delay.alone());
    if plan.is_idle && planner.expects_enemy_in_reach(game) && game.check(delay).is_ok() {
        return Some(delay);
    }
    plan.first
}

/// The shift, or the pass, that leaves the best rest of the turn.
fn free_step(game: &GameView, planner: &Planner) -> Option<Command> {
    let shifts = game.aims(Action::Shift).iter();
    let commands = shifts.map(|aim| Action::Shift.at(aim, 0));
    let rest_of_turn = |&command: &Command| {
        let after = simulate::after(game, command);
        after.map_or(f64::MIN, |after| {
            planner.plan(&after.view(game.setup)).value
        })
    };
    super::highest(
        [Action::Pass.alone()].into_iter().chain(commands),
        rest_of_turn,
    )
}
