//! Damaged copies of the shipped files are refused with a message, or else can be played.

use std::ops::Range;
use std::path::Path;

use super::generated::assert_describes;
use super::*;
use crate::ai::Style;
use crate::content::{builtin::example_mod, decode::decode};
use crate::rules::*;
use crate::testing::matches::Plan;
use crate::text::{Language, Text};

const CASES_A_KIND: u64 = 200;
const EXTREMES: [&str; 16] = [
    "0",
    "1",
    "-1",
    "7",
    "20",
    "99",
    "127",
    "-128",
    "128",
    "255",
    "256",
    "65535",
    "1e39",
    "NaN",
    "inf",
    "18446744073709551616",
];

fn content_with_the_example() -> Content {
    let mut content = builtin();
    let files = example_mod().filter(|(path, _)| !ModFolder::is_manifest(path));
    let files =
        files.map(|(path, text)| source(&path.file_name().unwrap().to_string_lossy(), text));
    assert_eq!(content.add_layer(files.map(Ok)), []);
    content
}

/// The runs of such bytes, outside comments.
fn runs(text: &str, is_part: fn(&u8) -> bool) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    for run in text.as_bytes().chunk_by(|a, b| is_part(a) == is_part(b)) {
        let line = &text.as_bytes()[..at]
            .rsplit(|&byte| byte == b'\n')
            .next()
            .unwrap();
        if is_part(&run[0]) && !line.contains(&b'/') {
            found.push(at..at + run.len());
        }
        at += run.len();
    }
    found
}

fn numbers(text: &str) -> Vec<Range<usize>> {
    runs(text, |byte| b"0123456789-.".contains(byte))
}

fn mutate(text: &str, dice: &mut Generator) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let at = dice.below(bytes.len());
    let (words, numbers) = (runs(text, u8::is_ascii_alphanumeric), numbers(text));
    let [word, other] = [0, 1].map(|_| words[dice.below(words.len())].clone());
    let (span, new) = match dice.below(8) {
        0 => (at..at + 1, vec![dice.below(256) as u8]),
        1 => (at..at + 1, vec![]),
        2 => (at..at, vec![b"()[]{},:\"'\\/*#r\n\t\x1b"[dice.below(18)]]),
        3 => (at..bytes.len(), vec![]),
        4..=6 if !numbers.is_empty() => {
            let extreme = EXTREMES[dice.below(EXTREMES.len())];
            (numbers[dice.below(numbers.len())].clone(), extreme.into())
        }
        _ => (word, bytes[other].to_vec()),
    };
    bytes.splice(span, new);
    bytes
}

/// A match in which this definition is used, if there is one.
fn match_with(content: &Content, key: &Key) -> Option<Setup> {
    let skirmish = content.setup_under("skirmish", "classic").unwrap();
    let uses = |scenario: &&str| {
        let (id, setup) = (&key.id, content.setup_under(scenario, "classic").unwrap());
        match key.kind {
            Kind::Scenario => scenario == id,
            Kind::Arena => content.scenario(scenario).unwrap().arena == *id,
            Kind::Fighter => setup.profile_named(id).is_some(),
            kind => setup
                .gear
                .iter()
                .any(|gear| gear.id == format!("{kind}-{id}")),
        }
    };
    match key.kind {
        Kind::Spell => {
            Some(content.with_spells(&skirmish, FighterId(0), std::slice::from_ref(&key.id)))
        }
        Kind::Names => Some(skirmish),
        Kind::Rules => content.setup_under("skirmish", &key.id).ok(),
        _ => content
            .setup_under(content.ids(Kind::Scenario).find(uses)?, "classic")
            .ok(),
    }
}

/// Whether a match was played. Refusals are rendered, and must be safe to print.
fn load_and_play(base: &Content, text: &Text, key: &Key, bytes: &[u8], seed: u64) -> bool {
    let (mut content, path) = (base.clone(), Path::new("mutant.ron"));
    let file = decode(path, bytes).map(|text| SourceFile {
        key: key.clone(),
        path: path.into(),
        text: text.into(),
    });
    let errors = content.add_layer([file]);
    for error in &errors {
        let shown = error.to_string();
        assert!(
            error.file == path && error.line_and_column() >= (1, 1),
            "{shown}"
        );
        assert!(
            !shown.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{shown:?}"
        );
    }
    let Some(setup) = errors
        .is_empty()
        .then(|| match_with(&content, key))
        .flatten()
    else {
        return false;
    };
    assert_describes(text, &setup);
    let mut plan = Plan::new(Arc::new(setup), Style::Random, seed);
    plan.styles[seed as usize % 2] = Style::Easy;
    assert!(plan.steps().pop().unwrap().after.stack.outcome().is_some());
    true
}

#[test]
fn a_mutated_file_of_any_kind_is_refused_or_plays_to_the_end() {
    let (base, text) = (content_with_the_example(), Text::new(Language::English));
    for kind in Kind::ALL {
        let originals: Vec<_> = base.of_kind(kind).map(|it| &it.source).collect();
        let is_played = |&seed: &u64| {
            let dice = &mut Generator::new(seed);
            let original = originals[dice.below(originals.len())];
            // Shown only if the test fails.
            println!("{}, seed {seed}", original.key);
            load_and_play(
                &base,
                &text,
                &original.key,
                &mutate(&original.text, dice),
                seed,
            )
        };
        let played = (0..CASES_A_KIND).filter(is_played).count() as u64;
        assert!((1..CASES_A_KIND).contains(&played), "{kind}: {played}");
    }
}

#[test]
fn every_number_of_the_rules_at_an_extreme_is_refused_or_plays_to_the_end() {
    let (base, text) = (builtin(), Text::new(Language::English));
    let classic = &base.get(Kind::Rules, "classic").unwrap().source.text;
    let mut played = 0;
    for span in numbers(classic) {
        for extreme in ["0", "1", "2", "10", "99", "255", "65535"] {
            let mut rules = classic.to_string();
            rules.replace_range(span.clone(), extreme);
            println!("{extreme} at byte {}", span.start);
            let key = Kind::Rules.key("extreme");
            played += u64::from(load_and_play(&base, &text, &key, rules.as_bytes(), played));
        }
    }
    assert!(played > 100, "{played}");
}
