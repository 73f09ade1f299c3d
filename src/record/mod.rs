//! The record of a match: its content, its commands and its events. Saves, replays, undo and review
//! are all made from it, by playing its commands again.

#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod archive;
mod checkpoint;
mod file;
mod options;
mod replay_log;
pub mod stored;
#[cfg(test)]
mod tests;
mod validate;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod writer;

use std::sync::Arc;

pub use archive::Archive;
#[cfg(feature = "gui")]
pub use archive::ListedFile;
#[cfg(any(feature = "gui", test))]
pub use archive::RecordKind;
pub use checkpoint::{Checkpoint, StepError};
pub use file::Summary;
pub use options::{MatchOptions, Player, Score, fresh_seed};
use serde::{Deserialize, Serialize};
pub use stored::{Loadable, Storable};
#[cfg(feature = "gui")]
pub use writer::Report;
#[cfg(any(feature = "gui", test))]
pub use writer::SaveWriter;

use crate::ai::Seat;
use crate::content::Bundle;
use crate::rules::{Command, Event, Face, Outcome, Setup};
use crate::storage::Diagnostic;

/// Cheap to clone, so that another thread can save it. Its serde form is only for a worker, and is not checked:
/// files go through [`Storable`] and [`Loadable`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub setup: Arc<Setup>,
    /// The scenario's name.
    pub scenario: String,
    /// The name that the user gave it.
    pub name: Option<String>,
    pub options: MatchOptions,
    content: Arc<Bundle>,
    /// The first step starts the match, and each later one is a decision.
    steps: Vec<Arc<Step>>,
    /// Set if the record was made under older rules and the current ones do not reproduce it.
    outdated: Option<Outdated>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Outdated {
    rules_version: u32,
    /// How many steps the current rules still reproduce.
    reproduced_steps: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub command: Option<Command>,
    pub events: Vec<Event>,
}

impl Step {
    /// In the order rolled.
    pub fn faces(&self) -> impl Iterator<Item = Face> {
        self.events
            .iter()
            .filter_map(Event::roll)
            .flat_map(|(roll, _)| roll.faces.iter().copied())
    }
}

impl Record {
    /// A record of a match that has not started. `options.seats` is resized to one seat per side.
    pub fn new(content: Bundle, mut options: MatchOptions) -> Result<Self, Vec<Diagnostic>> {
        let (setup, scenario) = content.open()?;
        options.seats.resize(setup.sides().count(), Seat::Human);
        Ok(Self {
            setup: Arc::new(setup),
            scenario,
            name: None,
            options,
            content: Arc::new(content),
            steps: Vec::new(),
            outdated: None,
        })
    }

    pub fn content(&self) -> &Bundle {
        &self.content
    }

    pub fn steps(&self) -> &[Arc<Step>] {
        &self.steps
    }

    pub fn decisions(&self) -> usize {
        self.steps.len().saturating_sub(1)
    }

    /// The events of the first `steps` steps.
    pub fn events(&self, steps: usize) -> impl DoubleEndedIterator<Item = &Event> {
        self.steps[..steps.min(self.steps.len())]
            .iter()
            .flat_map(|step| &step.events)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.steps.last()?.events.last()? {
            Event::Finished(outcome) => Some(*outcome),
            _ => None,
        }
    }

    /// The round reached after the first `steps` steps.
    pub fn round(&self, steps: usize) -> u8 {
        let started = |event: &Event| match *event {
            Event::RoundStarted(round) => Some(round),
            _ => None,
        };
        self.events(steps).rev().find_map(started).unwrap_or(1)
    }

    /// How many steps the current rules reproduce. The rest can only be watched.
    pub fn playable_steps(&self) -> usize {
        self.outdated
            .map_or(self.steps.len(), |it| it.reproduced_steps)
    }

    pub fn is_outdated(&self) -> bool {
        self.outdated.is_some()
    }

    pub fn push(&mut self, command: Option<Command>, events: Vec<Event>) {
        self.steps.push(Arc::new(Step { command, events }));
    }

    /// The match before each playable step, and after the last.
    pub fn checkpoints(&self) -> impl Iterator<Item = Checkpoint> {
        let mut steps = self.steps[..self.playable_steps()].iter();
        std::iter::successors(Some(Checkpoint::opening(self)), move |checkpoint| {
            let mut checkpoint = checkpoint.clone();
            checkpoint.replay_step(self, steps.next()?).ok()?;
            Some(checkpoint)
        })
    }

    /// The state after the last playable step, including the dice generator.
    pub fn end(&self) -> Checkpoint {
        self.checkpoints()
            .last()
            .unwrap_or_else(|| Checkpoint::opening(self))
    }

    /// Keeps only the first `steps` steps. Undoing a roll reveals future dice, so it marks the match as practice.
    pub fn go_back_to(&mut self, steps: usize) {
        let steps = steps.min(self.playable_steps());
        self.options.practice |= self.has_rolled_since(steps);
        self.steps.truncate(steps);
        self.outdated = None;
    }

    pub fn has_rolled_since(&self, steps: usize) -> bool {
        self.steps
            .iter()
            .skip(steps)
            .any(|step| step.faces().next().is_some())
    }

    /// The same match from the start, with a new seed.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn restarted(&self, seed: u64) -> Self {
        let options = MatchOptions {
            seed,
            practice: false,
            ..self.options.clone()
        };
        Self {
            name: None,
            options,
            steps: Vec::new(),
            outdated: None,
            ..self.clone()
        }
    }
}
