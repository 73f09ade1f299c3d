//! Checks that the test matches cover every rule, since a property proves nothing about cases that never occur.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt::Debug;
use std::mem::discriminant;

use super::*;

fn variant(value: impl Debug) -> String {
    let text = format!("{value:?}");
    text.split(['(', ' ']).next().unwrap().to_owned()
}

/// Each list holds variant names, separated by whitespace.
#[track_caller]
fn assert_all_happen(ruleset: Ruleset, questions: &str, actions: &str, events: &str) {
    let lists = [questions, actions, events].map(|list| list.split_whitespace().map(str::to_owned));
    let unseen = RefCell::new(lists.map(HashSet::<String>::from_iter));
    for_all_matches_in(ruleset, 40, |plan| {
        let [questions, actions, events] = &mut *unseen.borrow_mut();
        let mut named = HashSet::new();
        for step in plan.steps() {
            if let Some((asked, command)) = step.answer() {
                questions.remove(&variant(asked.question));
                actions.remove(&variant(command.action));
            }
            for event in &step.events {
                events.remove(&match event {
                    Event::Moved { manner, .. } => variant(manner),
                    Event::Finished(outcome) => variant(outcome.ending),
                    _ if named.insert(discriminant(event)) => variant(event),
                    _ => continue,
                });
            }
        }
    });
    assert_eq!(unseen.into_inner(), [(); 3].map(|()| HashSet::new()));
}

#[test]
fn the_arena_matches_use_every_rule_of_classic_and_tournament() {
    assert_all_happen(
        Ruleset::Arena,
        "Upkeep SpellAttack StrikeFirst Counter Dispel Soak StepIn Prepare Charge FreeStep Place",
        "Strike Shoot Cast Charge Shove Grab Sustain Release Draw Drink Give Shift Delay Ready",
        "Tired SteppedIn DelayLapsed ReadyTaken ReadyLapsed ShotLost Backlash Summoned CoverRaised Goal GoalLost ZoneHeld Arrived Placed GroundEnded
        Pushed Pulled Teleported LastStanding Judges Concession",
    );
}

#[test]
fn the_tactics_matches_use_every_rule() {
    assert_all_happen(
        Ruleset::Tactics,
        "Upkeep StepIn Prepare React Charge Opportunity FreeStep",
        "Move Shift Run Crawl Stand Strike StrikeUnarmed Shoot Charge Shove Grab Sustain Release
        Escape Draw Stow Load Drink Give Door Use ActionPoint Delay Ready",
        "SteppedIn DelayLapsed ReadyTaken ReadyLapsed OpportunityTaken ShotLost EffectTicked
        SaveRolled DeathSaveRolled Died Summoned CoverRaised Goal ZoneHeld Arrived Placed GroundEnded Pushed Pulled Teleported
        LastStanding Judges Concession",
    );
}
