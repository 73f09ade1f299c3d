//! Recorded matches of the shipped scenarios.

use std::sync::LazyLock;

use super::matches::Plan;
use crate::ai::{Seat, Style};
use crate::content::Content;
use crate::record::{MatchOptions, Record};

pub const RULES: [&str; 3] = ["classic", "tournament", "tactics"];

pub fn blank(scenario: &str, rules: &str, styles: &[Style], seed: u64) -> Record {
    static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::builtin().0);
    let bundle = CONTENT
        .bundle(scenario, CONTENT.rules(rules).unwrap())
        .unwrap();
    Record::new(
        bundle,
        MatchOptions::new(styles.iter().cycle().take(4).map(|&it| Seat::Ai(it)), seed),
    )
    .unwrap()
}

/// A finished match. `styles` is cycled over the sides.
pub fn played(scenario: &str, rules: &str, styles: &[Style], seed: u64) -> Record {
    let mut record = blank(scenario, rules, styles, seed);
    let styles = std::array::from_fn(|side| styles[side % styles.len()]);
    for step in (Plan {
        styles,
        ..Plan::new(record.setup.clone(), Style::Random, seed)
    })
    .steps()
    {
        record.push(step.command, step.events);
    }
    record
}
