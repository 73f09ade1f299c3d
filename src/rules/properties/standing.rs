//! Where fighters stand, and who is left standing.

use std::collections::BTreeSet;

use super::*;
use crate::rules::common::goals::{self, Progress, When};

pub fn the_living_hold_one_floor_cell_each_and_only_those_who_can_answer_are_asked(
    plan: &Plan,
    steps: &[Step],
) {
    for step in steps {
        step.assert_one_to_a_cell(&plan.setup);
        let game = step.after.view(&plan.setup);
        assert!(game.fighters().all(|it| it.life.now <= it.life.full));
        if let Some(Decision { fighter, question }) = game.decision() {
            let is_for_the_dying = matches!(question, Question::Soak(_) | Question::Upkeep(_));
            let asked = game.fighter(fighter);
            assert!(asked.is_standing() || (asked.is_alive() && is_for_the_dying));
        }
    }
}

pub fn every_match_ends_by_the_last_round_with_an_outcome_that_fits_the_board(
    plan: &Plan,
    steps: &[Step],
) {
    let last = steps.last().unwrap();
    let game = last.after.view(&plan.setup);
    let outcome = game.table.stack.outcome().unwrap();
    assert_eq!(last.events.last(), Some(&Event::Finished(outcome)));
    let is_left = |side: &Side| {
        game.fighters()
            .any(|it| it.own_side() == *side && it.counts() && !it.has_fallen())
    };
    let sides: Vec<Side> = plan.setup.sides().filter(is_left).collect();
    let teams_where = |test: &dyn Fn(Option<Progress>) -> bool| {
        let progress = |side: Side| {
            Some(goals::progress(
                &game,
                plan.setup[side].team,
                plan.setup[side].goal.as_ref()?,
                When::RoundIsOver,
            ))
        };
        BTreeSet::from_iter(
            sides
                .iter()
                .filter(|&&it| test(progress(it)))
                .map(|&it| plan.setup[it].team),
        )
    };
    let (left, winner) = (teams_where(&|_| true), BTreeSet::from_iter(outcome.winner));
    let last_round = plan.setup.rules.round_limit();
    assert!(last.after.order.round <= last_round);
    match outcome.ending {
        Ending::Judges => assert!(last.after.order.round == last_round && left.len() > 1),
        Ending::Goal => {
            let met = teams_where(&|it| it == Some(Progress::Met));
            let is_earned = if winner.is_empty() {
                met.len() > 1
            } else {
                winner.is_subset(&met)
            };
            assert!(is_earned || teams_where(&|it| it != Some(Progress::Lost)) == winner);
        }
        Ending::LastStanding | Ending::Concession => assert_eq!(left, winner),
    }
}
