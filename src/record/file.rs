//! A record as one JSON file. `docs/saves.md` describes the format.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::stored::{self, Format, Stored};
use super::{Outdated, Player, Point, Record, Score, Step, Terms, vet};
use crate::ai::Seat;
use crate::content::{Bundle, Diagnostic};
use crate::rules::{Outcome, RULES_VERSION};

const FORMAT: Format = Format {
    newest: 1,
    noun: "save or replay",
};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub u64);

impl Timestamp {
    pub fn now() -> Self {
        Self(
            SystemTime::UNIX_EPOCH
                .elapsed()
                .unwrap_or_default()
                .as_millis() as u64,
        )
    }

    pub fn age(self) -> Duration {
        Duration::from_millis(Self::now().0.saturating_sub(self.0))
    }
}

/// The top of a file, which is all that a list of files needs.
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
    /// This and the rest repeat what the content and the steps say.
    pub scenario: String,
    pub rules: String,
    pub round: u8,
    pub decisions: usize,
    pub outcome: Option<Outcome>,
}

#[derive(Deserialize)]
struct Body {
    content: Arc<Bundle>,
    steps: Vec<Arc<Step>>,
}

impl Stored for Summary {
    fn parse(bytes: &[u8]) -> Result<Self, String> {
        FORMAT.parse(bytes)
    }
}

impl Record {
    /// See [`Stored::store`].
    pub fn write(&self, path: &Path, saved: Timestamp) -> Result<(), Diagnostic> {
        Self::store(path, &self.to_text(saved))
    }

    /// With a line for each line of content, and for each command and each event.
    pub fn to_text(&self, saved: Timestamp) -> String {
        let Terms {
            seats,
            players,
            score,
            seed,
            real_dice,
            practice,
        } = self.terms.clone();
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
        };
        let step = |step: &Arc<Step>| {
            let events: Vec<String> = step
                .events
                .iter()
                .map(|event| format!("\n    {}", compact(event)))
                .collect();
            format!(
                "\n  {{\"command\": {}, \"events\": [{}]}}",
                compact(&step.command),
                events.join(",")
            )
        };
        let steps: Vec<String> = self.steps.iter().map(step).collect();
        let steps = format!("[{}\n]", steps.join(","));
        stored::object(
            &summary,
            &[("content", stored::pretty(&self.content)), ("steps", steps)],
        )
    }
}

impl Stored for Record {
    fn parse(bytes: &[u8]) -> Result<Self, String> {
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
        } = Summary::parse(bytes)?;
        let Body { content, steps } = FORMAT.parse_more(bytes)?;
        let (seat_count, terms) = (
            seats.len(),
            Terms {
                seats,
                players,
                score,
                seed,
                real_dice,
                practice,
            },
        );
        let mut record =
            Record::new(Arc::unwrap_or_clone(content), terms).map_err(stored::damaged_content)?;
        (record.name, record.steps) = (name, steps);
        if seat_count != record.terms.seats.len() {
            return Err("it is damaged: it does not have one seat for each side".into());
        }
        record
            .terms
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
            Some(agreed) => {
                vet::check(&record).map_err(|step| {
                    format!("it is damaged: step {step} tells of something impossible")
                })?;
                record.outdated = Some(Outdated {
                    rules_version,
                    agreed,
                });
            }
        }
        Ok(record)
    }
}

impl Record {
    /// The first step that does not come out as recorded when it is played again.
    fn first_difference(&self) -> Option<usize> {
        let mut point = Point::opening(self);
        (0..self.steps.len()).find(|&nth| {
            let step = &self.steps[nth];
            step.command.is_none() != (nth == 0)
                || point.repeat(self, step).as_ref() != Ok(&step.events)
        })
    }
}

fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
