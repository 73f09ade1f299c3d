//! `docs/events.md` shows the true shape of every event.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::rules::Event;

/// Each name in the first column of the tables, with the code spans in the second.
fn rows(markdown: &str) -> BTreeMap<&str, Vec<&str>> {
    fn spans(cell: &str) -> impl Iterator<Item = &str> {
        cell.split('`').skip(1).step_by(2)
    }
    let cells = markdown
        .lines()
        .filter(|it| it.starts_with("| `"))
        .map(|it| it.split('|').collect::<Vec<_>>());
    cells
        .flat_map(|row| spans(row[1]).map(move |name| (name, spans(row[2]).collect())))
        .collect()
}

/// Replaces each type's name with one of its forms.
fn expand(shape: &str, types: &BTreeMap<&str, Vec<&str>>, nth: usize) -> String {
    let words = shape.split_inclusive(|it: char| !it.is_alphabetic() && it != '_');
    let expand_word = |word: &str| {
        let name = word.trim_end_matches([',', ']', '}']);
        match types.get(name) {
            Some(forms) => {
                expand(forms[nth % forms.len()], types, nth / forms.len() + nth)
                    + &word[name.len()..]
            }
            None => word.to_owned(),
        }
    };
    words.map(expand_word).collect()
}

#[test]
fn every_event_is_in_the_manual_and_is_written_as_it_shows() {
    let (events, types) = include_str!("../../../docs/events.md")
        .split_once("## Types")
        .unwrap();
    let (events, types) = (rows(events), rows(types));
    for (nth, (name, shape)) in (0..100).flat_map(|nth| events.iter().map(move |it| (nth, it))) {
        let value = |shape| serde_json::from_str::<Value>(&expand(shape, &types, nth)).expect(name);
        let shown = shape
            .first()
            .map_or(json!(name), |shape| json!({*name: value(shape)}));
        let event: Event = serde_json::from_value(shown.clone()).expect(name);
        assert_eq!(json!(event), shown);
    }

    // The error for an unknown variant lists them all.
    let error = serde_json::from_value::<Event>(json!("?"))
        .unwrap_err()
        .to_string();
    let variants: BTreeSet<&str> = error.split('`').skip(3).step_by(2).collect();
    assert_eq!(variants, events.into_keys().collect());
}
