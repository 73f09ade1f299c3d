//! Where fighters stand, and who is left standing.

use super::*;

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
    let counts = |it: &Sheet| it.is_standing() && !it.identity.summoned;
    let mut sides: Vec<Side> = game.fighters().filter(counts).map(|it| it.side()).collect();
    sides.dedup();
    let last_round = plan.setup.rules.round_limit();
    if outcome.ending == Ending::Judges {
        assert!(last.after.order.round == last_round && sides.len() > 1);
    } else {
        assert!(last.after.order.round <= last_round);
        assert_eq!(sides, Vec::from_iter(outcome.winner));
    }
}
