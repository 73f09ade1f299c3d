//! Playing, loading, undoing and replaying all reach the same state.

use std::collections::HashSet;

use super::*;
use crate::battle;
use crate::rules::{Action, Snapshot};
use crate::testing::matches::{Plan, for_all_matches};

#[test]
fn play_save_and_load_undo_and_replay_agree_after_every_command() {
    let mut questions = HashSet::new();
    let matches = RULES.into_iter().flat_map(|rules| {
        [
            ("duel", 0),
            ("duel", 1),
            ("skirmish", 2),
            ("skirmish", 3),
            ("brawl", 4),
        ]
        .map(|it| (rules, it))
    });
    for (rules, (scenario, seed)) in matches {
        let mut record = blank(scenario, rules, &[Style::Easy], seed);
        let styles = [Style::Easy, Style::Random, Style::Random, Style::Easy];
        let steps = Plan {
            styles,
            concessions: seed == 4,
            ..Plan::new(record.setup.clone(), Style::Easy, seed)
        }
        .steps();
        let mut watched = Snapshot::opening(&record.setup);
        for (nth, step) in steps.iter().enumerate().take(120) {
            record.push(step.command, step.events.clone());
            step.events
                .iter()
                .for_each(|event| watched.apply_event(&record.setup, event));
            watched.stack = step.after.stack.clone();
            assert_eq!(watched, step.after, "replayed");

            let mut undone = record.clone();
            undone.go_back_to(nth);
            let mut checkpoint = undone.end();
            assert_eq!(checkpoint.state, step.before, "undone");
            assert_eq!(
                checkpoint.advance(&undone, step.command, &[]).as_ref(),
                Ok(&step.events),
                "done again"
            );

            let mut loaded = reread(&record).end();
            assert_eq!(loaded.state, step.after, "loaded");
            if let Some(next) = steps.get(nth + 1) {
                assert_eq!(
                    loaded.advance(&record, next.command, &[]).as_ref(),
                    Ok(&next.events),
                    "played on"
                );
            }
            questions.extend(
                step.after
                    .stack
                    .decision()
                    .map(|it| format!("{:?}", it.question)),
            );
        }
    }
    for sort in
        "Act Counter Dispel Soak SpellAttack Charge StepIn Prepare React Opportunity".split(' ')
    {
        assert!(
            questions.iter().any(|it| it.starts_with(sort)),
            "never saved at {sort}"
        );
    }
}

/// Generated content reaches every event, such as summons and nested effects.
#[test]
fn every_step_survives_json_and_records_all_of_its_dice() {
    for_all_matches(4, |plan| {
        let mut record = Record {
            setup: plan.setup.clone(),
            ..blank("duel", "classic", &[Style::Easy], plan.seed)
        };
        for step in plan.steps() {
            let written = Step {
                command: step.command,
                events: step.events,
            };
            assert_eq!(written.faces().collect::<Vec<_>>(), step.faces);
            let json = serde_json::to_string(&written).unwrap();
            assert_eq!(serde_json::from_str::<Step>(&json).unwrap(), written);
            record.push(written.command, written.events);
        }
        assert_eq!(validate::check(&record), Ok(()), "honest events must pass");
    });
}

#[test]
fn the_live_match_goes_on_from_a_save_as_it_would_have() {
    for rules in RULES {
        let whole = played("skirmish", rules, &[Style::Easy], 5);
        for steps in (1..whole.steps.len()).step_by(9) {
            let (mut app, Checkpoint { state, generator }) =
                (bevy_app::App::new(), cut_to(&whole, steps).end());
            let world = app.add_plugins(battle::plugin).world_mut();
            battle::spawn_match(world, state, whole.setup.clone(), generator);
            for step in &whole.steps[steps..] {
                battle::submit(world, step.command.unwrap()).unwrap();
                assert_eq!(battle::take_events(world), step.events);
            }
        }
    }
}

#[test]
fn going_back_marks_a_practice_only_if_a_die_was_rolled() {
    let whole = played("duel", "classic", &[Style::Rusher], 0);
    assert_eq!(
        whole.steps[1].command.map(|it| (it.action, it.dice)),
        Some((Action::Move, 1))
    );
    let is_marked = |kept, of| {
        let mut record = cut_to(&whole, of);
        record.go_back_to(kept);
        reread(&record).options.practice
    };
    assert!(!is_marked(1, 2), "the first move of a turn rolls nothing");
    assert!(is_marked(1, 3));
}

#[test]
fn real_dice_are_asked_for_roll_by_roll_and_give_the_same_match() {
    for rules in RULES {
        let seeded = played("skirmish", rules, &[Style::Easy], 1);
        let mut record = seeded.restarted(99);
        record.options.real_dice = true;
        let mut checkpoint = Checkpoint::opening(&record);
        for step in seeded.steps() {
            let (all, mut typed): (Vec<Face>, usize) = (step.faces().collect(), 0);
            let events = loop {
                let before = checkpoint.state.clone();
                match checkpoint.advance(&record, step.command, &all[..typed]) {
                    Ok(events) => break events,
                    Err(StepError::NeedsDice(dice, purpose)) => {
                        assert_eq!(
                            (&checkpoint.state, purpose.roll().unwrap().0.sides),
                            (&before, dice.sides)
                        );
                        typed += usize::from(dice.count);
                    }
                    Err(error) => panic!("{error:?}"),
                }
            };
            assert_eq!((&events, typed), (&step.events, all.len()));
            record.push(step.command, events);
        }
        assert_eq!(reread(&record).end().state, seeded.end().state);
    }
}

#[test]
fn a_face_that_the_die_lacks_changes_nothing() {
    let mut record = blank("duel", "classic", &[Style::Easy], 0);
    record.options.real_dice = true;
    let mut checkpoint = Checkpoint::opening(&record);
    let error = checkpoint.advance(&record, None, &[1, 7, 1, 2, 3, 4].map(Face));
    assert_eq!(
        error,
        Err(StepError::NoSuchFace {
            face: Face(7),
            sides: 6
        })
    );
    assert_eq!(checkpoint.state, Snapshot::opening(&record.setup));
}
