//! A39, A40, T25, T26 and T32: delays and readied actions never duplicate or lose a turn.

use std::collections::HashSet;

use super::*;

pub fn every_turn_that_starts_ends_exactly_once_and_in_the_same_round(_: &Plan, steps: &[Step]) {
    let (mut current, mut delayed) = (None, HashSet::new());
    for event in steps.iter().flat_map(|step| &step.events) {
        match *event {
            Event::TurnStarted(fighter) => {
                assert!(!delayed.contains(&fighter));
                assert_eq!(current.replace(fighter), None);
            }
            Event::Delayed(fighter) => {
                assert_eq!(current.take(), Some(fighter));
                delayed.insert(fighter);
            }
            Event::SteppedIn(fighter) | Event::DelayLapsed(fighter) => {
                assert!(delayed.remove(&fighter));
                assert_eq!(current.replace(fighter), None);
            }
            Event::TurnEnded(fighter) => assert_eq!(current.take(), Some(fighter)),
            // Any other ending cuts a turn short.
            Event::RoundStarted(_)
            | Event::Finished(Outcome {
                ending: Ending::Judges,
                ..
            }) => {
                assert_eq!((current, delayed.len()), (None, 0))
            }
            _ => {}
        }
    }
}

#[derive(Default)]
struct Round {
    /// The fighters who existed when the round began.
    due: Vec<FighterId>,
    turns: HashSet<FighterId>,
    delays: HashSet<FighterId>,
    reactions: HashSet<FighterId>,
}

pub fn a_fighter_has_one_turn_a_round_and_at_most_one_delay_and_one_readied_reaction(
    plan: &Plan,
    steps: &[Step],
) {
    let is_tactics = plan.setup.rules.ruleset() == Ruleset::Tactics;
    let (mut state, mut round) = (Snapshot::opening(&plan.setup), Round::default());
    for event in steps.iter().flat_map(|step| &step.events) {
        let game = state.view(&plan.setup);
        match *event {
            Event::RoundStarted(_) => {
                for id in round.due.iter().filter(|&&id| game.fighter(id).is_alive()) {
                    // T26: a reaction can move the readier to a place in the order that has already passed.
                    let has_moved_up = is_tactics && round.reactions.contains(id);
                    assert!(
                        round.turns.contains(id) || has_moved_up,
                        "{id:?} had no turn"
                    );
                }
                round = Round::default();
                round.due.extend(game.fighter_ids());
            }
            Event::TurnStarted(fighter) => {
                assert!(round.due.contains(&fighter) && round.turns.insert(fighter));
                // A40 has no limit per round: an action readied last round may be taken before this turn, and one
                // readied in this turn may be taken after it.
                if !is_tactics {
                    round.reactions.remove(&fighter);
                }
            }
            Event::Delayed(fighter) => assert!(round.delays.insert(fighter)),
            Event::ReadyTaken(fighter) => {
                assert!(game.fighter(fighter).reserve.readied.is_some());
                assert_ne!(
                    game.fighter(fighter).side(),
                    game.fighter(state.turn.fighter).side()
                );
                assert!(round.reactions.insert(fighter));
            }
            _ => {}
        }
        state.apply_event(&plan.setup, event);
    }
}
