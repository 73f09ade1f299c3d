//! The battle that is to be played next.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::ai::{Seat, Style};
use crate::content::{Content, Key, Kind};
use crate::record::{MatchOptions, Record};
use crate::rules::{ArenaRules, Band, Rules, Ruleset, Setup, Side, Switch, TacticsRules};
use crate::storage::Diagnostic;
use crate::text::Text;

/// It names content by id, so that a battle always starts with the files as they now are.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Plan {
    pub scenario: String,
    pub rules: String,
    /// The set-up screen's switches. `None` leaves one as the rules file has it.
    pub crowded_at: Option<Band>,
    pub free_die: Option<bool>,
    pub switches: BTreeMap<Switch, bool>,
    /// By side. Those beyond the scenario's sides are unused.
    pub seats: [Seat; Side::ALL.len()],
    /// `None` takes a fresh one.
    pub seed: Option<u64>,
    /// The players roll at their table, and type the faces in.
    pub real_dice: bool,
    /// What is being tried, if this is a Workshop battle.
    pub sandbox: Option<Key>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            scenario: Content::DEFAULT_SCENARIO.into(),
            rules: Content::DEFAULT_RULES.into(),
            crowded_at: None,
            free_die: None,
            switches: BTreeMap::new(),
            seats: Self::USUAL_SEATS,
            seed: None,
            real_dice: false,
            sandbox: None,
        }
    }
}

impl Plan {
    /// Enough for a cast of the highest tier in the first round.
    const SANDBOX_MANA_DICE: u8 = 6;

    pub const USUAL_SEATS: [Seat; 4] = {
        let novice = Seat::Ai(Style::Novice);
        [Seat::Human, novice, novice, novice]
    };

    /// Against the rusher, who never dispels, so that a spell is there to be seen.
    pub fn sandbox(content: &Content, key: &Key) -> Option<Self> {
        let (rusher, (scenario, rules)) = (Seat::Ai(Style::Rusher), content.sandbox_ids(key)?);
        Some(Self {
            scenario: scenario.into(),
            rules: rules.into(),
            seats: [Seat::Human, rusher, rusher, rusher],
            sandbox: Some(key.clone()),
            ..Self::default()
        })
    }

    pub fn rules(&self, content: &Content, text: &Text) -> Option<Rules> {
        let mut rules = content.rules(&self.rules)?.clone();
        let (Rules::Arena(ArenaRules { name, .. }) | Rules::Tactics(TacticsRules { name, .. })) =
            &mut rules;
        *name = text.content(&format!("rules-{}", self.rules), name);
        if let Rules::Arena(rules) = &mut rules {
            self.throw_switches(rules);
        }
        Some(rules)
    }

    /// Other rules, as their file has them, and the same scenario if they have a version of it.
    pub fn choose_rules(&mut self, content: &Content, id: &str) {
        let ruleset = content.rules(id).map_or(Ruleset::Arena, Rules::ruleset);
        let scenario = [&*self.scenario, Content::DEFAULT_SCENARIO]
            .into_iter()
            .find_map(|scenario| content.scenario_under(scenario, ruleset));
        *self = Self {
            scenario: scenario.unwrap_or_default(),
            rules: id.to_owned(),
            seats: self.seats,
            seed: self.seed,
            real_dice: self.real_dice,
            ..Self::default()
        };
    }

    fn throw_switches(&self, rules: &mut ArenaRules) {
        rules.melee.crowded_at = self.crowded_at.unwrap_or(rules.melee.crowded_at);
        let free_dice = &mut rules.shooting.first_strike_free_dice;
        match self.free_die {
            Some(true) => *free_dice = (*free_dice).max(1),
            Some(false) => *free_dice = 0,
            None => {}
        }
        for (&switch, &on) in &self.switches {
            rules.tournament.switches.set(switch, on);
        }
        if self
            .sandbox
            .as_ref()
            .is_some_and(|it| matches!(it.kind, Kind::Spell | Kind::Status | Kind::Ground))
        {
            rules.round.mana_dice = Self::SANDBOX_MANA_DICE;
        }
    }

    pub fn record(&self, content: &Content, text: &Text, seed: u64) -> Option<Record> {
        let options = MatchOptions {
            real_dice: self.real_dice,
            ..MatchOptions::new(self.seats, seed)
        };
        let bundle = content.bundle(&self.scenario, &self.rules(content, text)?);
        Record::new(bundle.ok()?, options).ok()
    }

    pub fn setup(&self, content: &Content, text: &Text) -> Result<Setup, Vec<Diagnostic>> {
        let rules = self
            .rules(content, text)
            .ok_or_else(|| content.missing(Kind::Rules, &self.rules))?;
        match &self.sandbox {
            Some(key) => content.sandbox(key, &self.scenario, &rules),
            None => content.setup(&self.scenario, &rules),
        }
    }
}
