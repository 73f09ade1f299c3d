//! What is remembered about two people who play each other: their set-up, and their wins.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Versus {
    /// The id of the rules. `None` is the default rules.
    pub rules: Option<String>,
    pub teams: Teams,
    /// One battle, instead of a best of three.
    pub single_battle: bool,
    pub goal: crate::rules::StockGoal,
    /// The players place their fighters before the first round.
    pub placing: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Teams {
    #[default]
    Draft,
    Skirmish,
    Duel,
}

/// For each winner, how often they have beaten each other player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Wins(BTreeMap<String, BTreeMap<String, u32>>);

impl Wins {
    pub fn of(&self, winner: &str, loser: &str) -> u32 {
        self.0
            .get(winner)
            .and_then(|beaten| beaten.get(loser))
            .copied()
            .unwrap_or(0)
    }

    pub fn add(&mut self, winner: &str, loser: &str) {
        let wins = self.of(winner, loser).saturating_add(1);
        self.0
            .entry(winner.to_owned())
            .or_default()
            .insert(loser.to_owned(), wins);
    }
}
