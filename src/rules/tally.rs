//! Sums that can record the source of each term.
//!
//! A rule adds up its terms once, into any [`Tally`]: a bare `i32` when only the result matters, and a [`Sum`] when
//! an event or a tooltip must show each term.

use serde::{Deserialize, Serialize};

use super::{ActionSource, CoverKind, GearId, Stat, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TermSource {
    /// A number from the rules file, or in Tactics from the fighter's file.
    Base,
    Stat(Stat),
    Level,
    Wound,
    Gear(GearId),
    Effect(ActionSource),
    Lethality,
    CoverObject(CoverKind),
    EarlierMoves,
    CounterExcess,
    ArmourIgnored,
    Fatigue,
    Charge,
    Grabbed,
    HalfLevel,
    Advantage,
    Prone,
    Running,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    /// The value that this term is a part of.
    pub value: Value,
    pub source: TermSource,
    pub amount: i32,
}

pub trait Tally: Default {
    fn add(&mut self, value: Value, source: TermSource, amount: impl Into<i32>);
}

impl Tally for i32 {
    fn add(&mut self, _: Value, _: TermSource, amount: impl Into<i32>) {
        *self += amount.into();
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum(pub Vec<Term>);

impl Sum {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn total(&self) -> i32 {
        self.0.iter().map(|term| term.amount).sum()
    }
}

impl Tally for Sum {
    fn add(&mut self, value: Value, source: TermSource, amount: impl Into<i32>) {
        let amount = amount.into();
        let is_same = |term: &&mut Term| (term.value, term.source) == (value, source);
        match self.0.iter_mut().find(is_same) {
            Some(term) => term.amount += amount,
            None if amount != 0 => self.0.push(Term {
                value,
                source,
                amount,
            }),
            None => {}
        }
    }
}
