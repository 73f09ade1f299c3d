mod archive;
mod consistency;
mod files;
mod manual;

use super::*;
use crate::ai::Style;
use crate::storage::Timestamp;
use crate::testing::records::{RULES, blank, played};

const NOON: Timestamp = Timestamp(1_800_000_000_000);

fn duel(rules: &str, seed: u64) -> Record {
    played("duel", rules, &[Style::Easy], seed)
}

fn cut_to(record: &Record, steps: usize) -> Record {
    Record {
        steps: record.steps[..steps].to_vec(),
        ..record.clone()
    }
}

fn reread(record: &Record) -> Record {
    Record::parse(&record.to_text(NOON)).unwrap()
}
