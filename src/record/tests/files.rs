//! Files that are old, new, cut off or edited.

use std::path::Path;

use super::*;
use crate::rules::{Generator, RULES_VERSION, Snapshot};
use crate::storage::Disk;
use crate::text::{Language, LogFormatter, Text};

fn refusal(text: &str) -> String {
    Record::parse(text).expect_err("it was opened")
}

/// Never regenerate the fixtures: they represent files that players already have.
#[test]
fn a_file_of_every_format_still_opens() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    for (name, decisions, is_over) in FIXTURES {
        let record = Record::read(&Disk, &folder.join(name)).unwrap();
        assert_eq!(
            (record.decisions(), record.outcome().is_some()),
            (decisions, is_over),
            "{name}"
        );
    }
}

#[test]
fn only_a_save_affected_by_a_rule_change_is_outdated_and_it_keeps_every_step() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    let playable = FIXTURES.map(|(name, ..)| {
        let record = Record::read(&Disk, &folder.join(name)).unwrap();
        (record.playable_steps(), record.steps().len())
    });
    assert_eq!(playable, [(95, 95), (45, 45), (104, 104), (6, 7)]);
}

const FIXTURES: [(&str, usize, bool); 4] = [
    ("classic-replay.json", 94, true),
    ("tournament-save.json", 44, false),
    ("tactics-replay.json", 103, true),
    ("stale-charge-save.json", 6, false),
];

#[test]
fn a_file_keeps_its_name_and_options() {
    let mut record = duel("tactics", 2);
    (
        record.name,
        record.options.practice,
        record.options.seats[0],
    ) = (Some("\"결투\"\n{ $x }".into()), true, Seat::Human);
    let read = reread(&record);
    assert_eq!(
        (&read.name, &read.options, &read.steps),
        (&record.name, &record.options, &record.steps)
    );
}

#[test]
fn each_fault_is_refused_with_its_reason() {
    let text = played("duel", "classic", &[Style::Rusher], 0).to_text(NOON);
    let edited = |old: &str, new: &str| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    };
    let faults = [
        (String::new(), "it is empty"),
        (text[..text.len() / 2].to_owned(), "it is cut off"),
        ("{\"hello\": 1}".to_owned(), "is no save or replay"),
        (
            edited("\"format\": 1,", "\"format\": 2, \"seats\": 0,"),
            "needs a newer Aleator: its format is 2",
        ),
        (
            edited(&rules_version(RULES_VERSION), "\"rules_version\": 77"),
            "its rules version is 77",
        ),
        (
            edited("\"seed\": 0", "\"seed\": 1"),
            "step 0 does not follow",
        ),
        (
            edited("\"action\":\"Move\"", "\"action\":\"Dispel\""),
            "step 1 does not follow",
        ),
        (edited("\"rusher\",", ""), "one seat for each side"),
        (
            edited("\"decisions\": ", "\"decisions\": 1"),
            "it should hold",
        ),
        (
            edited("mail\\\"", "male\\\""),
            "its content is damaged: knight.fighter.ron, line 7",
        ),
    ];
    for (text, reason) in faults {
        assert!(
            refusal(&text).contains(reason),
            "{} lacks {reason}",
            refusal(&text)
        );
    }
}

fn rules_version(version: u32) -> String {
    format!("\"rules_version\": {version}")
}

/// A file as if a rule had changed since it was written: from `first_changed`, its events differ from the rules'.
fn outdated_text(record: &Record, first_changed: usize) -> String {
    let mut record = record.clone();
    Arc::make_mut(&mut record.steps[first_changed])
        .events
        .insert(0, Event::Committed);
    record
        .to_text(NOON)
        .replacen(&rules_version(RULES_VERSION), &rules_version(1), 1)
}

#[test]
fn a_match_under_older_rules_plays_back_whole_and_goes_on_from_where_they_agree() {
    let record = duel("classic", 0);
    let text = outdated_text(&record, 4);
    let mut read = Record::parse(&text).unwrap();
    assert_eq!(
        (read.playable_steps(), read.decisions(), read.outcome()),
        (4, record.decisions(), record.outcome())
    );
    assert_eq!(
        read.to_text(NOON),
        text,
        "naming it must not pass it off as new"
    );
    read.go_back_to(9);
    assert_eq!(reread(&read).end().state, cut_to(&record, 4).end().state);
}

#[test]
fn no_edit_causes_a_panic_in_opening_or_in_playing_back() {
    const NUMBERS: [&str; 9] = ["0", "1", "2", "5", "15", "16", "255", "-1", "2147483647"];
    let (mut rng, english, mut opened) = (Generator::new(0), Text::new(Language::English), 0);
    for rules in RULES {
        let text = outdated_text(&played("skirmish", rules, &[Style::Easy], 1), 0);
        let places = |is_wanted: fn(char) -> bool| {
            let starts = text
                .match_indices(is_wanted)
                .map(|(at, _)| at)
                .filter(|&at| !text[..at].ends_with(char::is_alphanumeric));
            let word =
                |at: usize| at..at + text[at..].find(|it: char| !it.is_alphanumeric()).unwrap();
            starts.map(word).collect::<Vec<_>>()
        };
        let (numbers, names) = (
            places(|it| it.is_ascii_digit()),
            places(|it| it.is_ascii_uppercase()),
        );
        for _ in 0..300 {
            let mut edited = text.clone();
            match rng.below(3) {
                0 => edited.replace_range(
                    names[rng.below(names.len())].clone(),
                    &text[names[rng.below(names.len())].clone()],
                ),
                _ => edited.replace_range(
                    numbers[rng.below(numbers.len())].clone(),
                    NUMBERS[rng.below(NUMBERS.len())],
                ),
            }
            let Ok(record) = Record::parse(&edited) else {
                continue;
            };
            let (mut state, mut formatter) =
                (Snapshot::opening(&record.setup), LogFormatter::default());
            for event in record.events(usize::MAX) {
                state.apply_event(&record.setup, event);
                formatter.format(&english, &state.view(&record.setup), event);
            }
            opened += 1;
        }
    }
    assert!((100..850).contains(&opened), "{opened} of 900 opened");
}
