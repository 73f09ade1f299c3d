//! A record as one JSON file. `docs/saves.md` describes the format.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Outdated, Point, Record, Step, Terms, vet};
use crate::ai::Seat;
use crate::content::{Bundle, Diagnostic, write_atomically};
use crate::rules::{Outcome, RULES_VERSION};

const FORMAT: u32 = 1;
const MOST_MEGABYTES: u64 = 32;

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
struct Versions {
    format: u64,
    #[serde(default)]
    rules_version: u64,
}

#[derive(Deserialize)]
struct Body {
    content: Arc<Bundle>,
    steps: Vec<Arc<Step>>,
}

impl Summary {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::parse(&read_bytes(path)?).map_err(|why| Diagnostic::of_file(path, why))
    }

    fn parse(bytes: &[u8]) -> Result<Self, String> {
        // First, so that a newer file is refused as that, and not for whatever is new in it.
        let Versions {
            format,
            rules_version,
        } = parse(bytes)?;
        let newer = |what, theirs, ours| {
            format!(
                "it needs a newer Aleator: its {what} is {theirs}, and this one reads up to {ours}"
            )
        };
        match (format, rules_version) {
            (0, _) => Err("it is damaged: there is no format 0".into()),
            _ if format > FORMAT.into() => Err(newer("format", format, FORMAT)),
            _ if rules_version > RULES_VERSION.into() => {
                Err(newer("rules version", rules_version, RULES_VERSION))
            }
            _ => parse(bytes),
        }
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(bytes).map_err(|error| match error.is_eof() {
        true if bytes.is_empty() => "it is empty".into(),
        true => format!("it is cut off at line {}", error.line()),
        false => format!("it is damaged, or is no save or replay: {error}"),
    })
}

fn too_large() -> String {
    format!("it is larger than {MOST_MEGABYTES} MB")
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let unreadable = |error| Diagnostic::of_file(path, format!("cannot read: {error}"));
    // Checked before opening, because opening a named pipe can wait for ever.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Diagnostic::of_file(path, "this is not a file"));
    }
    if metadata.len() > MOST_MEGABYTES << 20 {
        return Err(Diagnostic::of_file(path, too_large()));
    }
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(MOST_MEGABYTES << 20).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    Ok(bytes)
}

impl Record {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::parse(&read_bytes(path)?).map_err(|why| Diagnostic::of_file(path, why))
    }

    /// The file is either as it was or wholly new. One that is no readable record is never replaced.
    pub fn write(&self, path: &Path, saved: Timestamp) -> Result<(), Diagnostic> {
        let refuse = |why: &str| Diagnostic::of_file(path, format!("not written, as {why}"));
        if path.exists() {
            Self::read(path).map_err(|error| {
                refuse(&format!(
                    "the file that is there must be kept: {}",
                    error.message
                ))
            })?;
        }
        let text = self.to_text(saved);
        if text.len() as u64 > MOST_MEGABYTES << 20 {
            return Err(refuse(&too_large()));
        }
        write_atomically(path, &text)
    }

    /// With a line for each line of content, and for each command and each event.
    pub(super) fn to_text(&self, saved: Timestamp) -> String {
        let Terms {
            seats,
            seed,
            real_dice,
            practice,
        } = self.terms.clone();
        let summary = Summary {
            format: FORMAT,
            rules_version: self.outdated.map_or(RULES_VERSION, |it| it.rules_version),
            name: self.name.clone(),
            saved,
            seats,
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
                .map(|event| format!("\n      {}", compact(event)))
                .collect();
            format!(
                "\n    {{\"command\": {}, \"events\": [{}]}}",
                compact(&step.command),
                events.join(",")
            )
        };
        let steps: Vec<String> = self.steps.iter().map(step).collect();
        let (top, content) = (
            pretty(&summary),
            pretty(&self.content).replace('\n', "\n  "),
        );
        let top = top.strip_suffix("\n}").unwrap_or_default();
        format!(
            "{top},\n  \"content\": {content},\n  \"steps\": [{}\n  ]\n}}\n",
            steps.join(",")
        )
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, String> {
        let Summary {
            rules_version,
            name,
            seats,
            seed,
            real_dice,
            practice,
            decisions,
            ..
        } = Summary::parse(bytes)?;
        let Body { content, steps } = parse(bytes)?;
        let (seat_count, terms) = (
            seats.len(),
            Terms {
                seats,
                seed,
                real_dice,
                practice,
            },
        );
        let mut record = Record::new(Arc::unwrap_or_clone(content), terms).map_err(|errors| {
            let first = errors.first().map(|it| {
                format!(
                    "{}, line {}: {}",
                    it.file.display(),
                    it.line_and_column().0,
                    it.message
                )
            });
            format!("its content is damaged: {}", first.unwrap_or_default())
        })?;
        (record.name, record.steps) = (name, steps);
        if seat_count != record.terms.seats.len() {
            return Err("it is damaged: it does not have one seat for each side".into());
        }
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

fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).unwrap_or_default()
}
