//! A record as one JSON file. `docs/saves.md` describes the format.

use std::io::{self, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stored::{self, Format, Loadable, Storable};
use super::{Checkpoint, MatchOptions, Outdated, Player, Record, Score, Step, validate};
use crate::ai::Seat;
use crate::content::Bundle;
use crate::rules::{Outcome, RULES_VERSION};
use crate::storage::Timestamp;

const FORMAT: Format = Format {
    newest: 1,
    noun: "save or replay",
};

/// The header of a file, which is all that a list of files needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    format: u32,
    rules_version: u32,
    pub name: Option<String>,
    pub saved: Timestamp,
    pub seats: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Player>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    pub seed: u64,
    pub real_dice: bool,
    pub practice: bool,
    /// This field and those below repeat what the content and the steps contain.
    pub scenario: String,
    pub rules: String,
    pub round: u8,
    pub decisions: usize,
    pub outcome: Option<Outcome>,
    /// The names of the winning side's players.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub winners: Vec<String>,
}

#[derive(Deserialize)]
struct Body {
    content: Arc<Bundle>,
    steps: Vec<Arc<Step>>,
}

impl Loadable for Summary {
    fn parse(text: &str) -> Result<Self, String> {
        FORMAT.parse(text)
    }
}

impl Storable for Record {
    /// Each line of content, each command and each event gets its own line.
    fn write(&self, out: &mut dyn Write, saved: Timestamp) -> io::Result<()> {
        let MatchOptions {
            seats,
            players,
            score,
            seed,
            real_dice,
            practice,
        } = self.options.clone();
        let summary = Summary {
            format: FORMAT.newest,
            rules_version: self.outdated.map_or(RULES_VERSION, |it| it.rules_version),
            name: self.name.clone(),
            saved,
            seats,
            players,
            score,
            seed,
            real_dice,
            practice,
            scenario: self.scenario.clone(),
            rules: self.setup.rules.name().to_owned(),
            round: self.round(self.steps.len()),
            decisions: self.decisions(),
            outcome: self.outcome(),
            winners: (self.outcome().and_then(|it| it.winner))
                .into_iter()
                .flat_map(|team| self.setup.allies(team))
                .flat_map(|side| self.options.names_of(&self.setup, side))
                .collect(),
        };
        stored::write_object(out, &summary, &self.content, "steps", |out| {
            let comma = |nth| if nth == 0 { "" } else { "," };
            write!(out, "[")?;
            for (nth, step) in self.steps.iter().enumerate() {
                write!(out, "{}\n    {{\"command\": ", comma(nth))?;
                serde_json::to_writer(&mut *out, &step.command)?;
                write!(out, ", \"events\": [")?;
                for (nth, event) in step.events.iter().enumerate() {
                    write!(out, "{}\n      ", comma(nth))?;
                    serde_json::to_writer(&mut *out, event)?;
                }
                write!(out, "]}}")?;
            }
            write!(out, "\n  ]")
        })
    }
}

impl Loadable for Record {
    fn parse(text: &str) -> Result<Self, String> {
        let Summary {
            rules_version,
            name,
            seats,
            players,
            score,
            seed,
            real_dice,
            practice,
            decisions,
            ..
        } = Summary::parse(text)?;
        let Body { content, steps } = FORMAT.parse_unchecked(text)?;
        let (seat_count, options) = (
            seats.len(),
            MatchOptions {
                seats,
                players,
                score,
                seed,
                real_dice,
                practice,
            },
        );
        let mut record =
            Record::new(Arc::unwrap_or_clone(content), options).map_err(stored::damaged_content)?;
        (record.name, record.steps) = (name, steps);
        if seat_count != record.options.seats.len() {
            return Err("it is damaged: it does not have one seat for each side".into());
        }
        record
            .options
            .check(&record.setup)
            .map_err(|why| format!("it is damaged: {why}"))?;
        if record.steps.is_empty() || decisions != record.decisions() {
            return Err(format!(
                "it is damaged: it should hold {decisions} decisions after the opening, and has {} steps in all",
                record.steps.len()
            ));
        }
        match record.first_difference() {
            None => {}
            Some(step) if rules_version == RULES_VERSION => {
                return Err(format!(
                    "it is damaged: step {step} does not follow from the content, the dice and the commands"
                ));
            }
            Some(reproduced_steps) => {
                validate::check(&record).map_err(|step| {
                    format!("it is damaged: step {step} tells of something impossible")
                })?;
                record.outdated = Some(Outdated {
                    rules_version,
                    reproduced_steps,
                });
            }
        }
        Ok(record)
    }
}

impl Record {
    /// The first step that does not come out as recorded when it is played again.
    fn first_difference(&self) -> Option<usize> {
        let mut checkpoint = Checkpoint::opening(self);
        (0..self.steps.len()).find(|&nth| {
            let step = &self.steps[nth];
            step.command.is_none() != (nth == 0)
                || checkpoint.replay_step(self, step).as_ref() != Ok(&step.events)
        })
    }
}
