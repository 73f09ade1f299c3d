//! Counts of the faces rolled, for comparison with fair dice.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::record::Record;
use crate::rules::{Event, Side};

/// One side's rolls of one kind of die.
#[derive(Serialize, Deserialize)]
pub struct FaceCounts {
    /// `None` for the mana roll.
    pub side: Option<Side>,
    /// One count per face, starting with 1.
    pub counts: Vec<u32>,
}

impl FaceCounts {
    pub fn rolled(&self) -> u32 {
        self.counts.iter().sum()
    }

    pub fn mean(&self) -> f64 {
        let total: u32 = (1..)
            .zip(&self.counts)
            .map(|(face, count)| face * count)
            .sum();
        f64::from(total) / f64::from(self.rolled())
    }

    pub fn fair_mean(&self) -> f64 {
        (self.counts.len() + 1) as f64 / 2.0
    }

    /// How often each face would come on average.
    pub fn fair_count(&self) -> f64 {
        f64::from(self.rolled()) / self.counts.len() as f64
    }

    /// Fair dice have a mean within this of [`FaceCounts::fair_mean`], about 19 times in 20.
    pub fn fair_margin(&self) -> f64 {
        let variance = (self.counts.len().pow(2) - 1) as f64 / 12.0;
        1.96 * (variance / f64::from(self.rolled())).sqrt()
    }
}

/// Sorted by side, and then largest die first. The mana roll comes last.
pub fn count(record: &Record) -> Vec<FaceCounts> {
    let mut sides: Vec<Side> = record.setup.entrants.iter().map(|it| it.side).collect();
    let mut counted = BTreeMap::new();
    for event in record.events(record.playable_steps()) {
        if let Event::Summoned(_, identity, _) = event {
            sides.push(identity.side);
        }
        let Some((roll, roller)) = event.roll() else {
            continue;
        };
        let side = roller.map(|it| sides[it.index()]);
        let key = (side.is_none(), side, std::cmp::Reverse(roll.sides));
        let counts = counted
            .entry(key)
            .or_insert_with(|| vec![0; roll.sides.into()]);
        roll.faces
            .iter()
            .for_each(|face| counts[usize::from(face.0 - 1)] += 1);
    }
    let counted = counted
        .into_iter()
        .map(|((_, side, _), counts)| FaceCounts { side, counts });
    counted.filter(|it| it.rolled() > 0).collect()
}
