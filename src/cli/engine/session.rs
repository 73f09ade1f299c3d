//! The match that an engine is playing.

use std::io::ErrorKind;
use std::path::Path;

use serde_json::{Value, json};

use super::RequestError;
use crate::ai::{Agent, Seat, Style};
use crate::cli::Failure;
use crate::content::Bundle;
use crate::record::Storable;
use crate::record::{Checkpoint, Loadable, MatchOptions, Record, StepError, fresh_seed};
use crate::rules::{Command, Face, GameView, Refusal};
use crate::storage::Diagnostic;
use crate::storage::Timestamp;
use crate::storage::{Disk, Storage};
use crate::text::{Text, Words};

pub struct Session {
    pub record: Record,
    pub text: Text,
    checkpoint: Checkpoint,
    /// The scripted faces that are yet to be rolled.
    pub faces: Vec<Face>,
}

fn file_error(error: Diagnostic) -> RequestError {
    RequestError::new(
        "bad_file",
        format!("{}: {}", error.file.display(), error.message),
    )
}

impl Session {
    pub fn start(
        content: Bundle,
        seats: Option<Vec<Seat>>,
        seed: Option<u64>,
        faces: Option<Vec<Face>>,
        text: Text,
    ) -> Result<Self, RequestError> {
        let options = MatchOptions {
            real_dice: faces.is_some(),
            ..MatchOptions::new(
                seats.clone().unwrap_or_default(),
                seed.unwrap_or_else(fresh_seed),
            )
        };
        let record = Record::new(content, options).map_err(Failure::from)?;
        if seats.is_some_and(|seats| seats != record.options.seats) {
            return Err(RequestError::new(
                "bad_request",
                "`seats` must name one seat for each side",
            ));
        }
        let mut session = Self {
            checkpoint: Checkpoint::opening(&record),
            record,
            text,
            faces: Vec::new(),
        };
        session.submit(None, &faces.unwrap_or_default())?;
        Ok(session)
    }

    pub fn load(file: &Path, text: Text) -> Result<Self, RequestError> {
        let record = Record::read(&Disk, file).map_err(file_error)?;
        if record.is_outdated() {
            return Err(file_error(Diagnostic::of_file(
                file,
                "it was made under older rules, and can only be watched",
            )));
        }
        Ok(Self {
            checkpoint: record.end(),
            record,
            text,
            faces: Vec::new(),
        })
    }

    pub fn save(
        &self,
        file: &Path,
        name: Option<String>,
        overwrite: bool,
    ) -> Result<(), RequestError> {
        let refuse = |message: String| file_error(Diagnostic::of_file(file, message));
        let mut record = self.record.clone();
        record.name = name.or(record.name);
        let text = record.to_file(file, Timestamp::now()).map_err(file_error)?;
        let written = match Disk.create(file, text.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                if !overwrite {
                    return Err(refuse(
                        "it exists, and only `\"overwrite\": true` replaces it".into(),
                    ));
                }
                // Only a record is ever replaced, so that a wrong path cannot destroy another file.
                Record::read(&Disk, file).map_err(|Diagnostic { message, .. }| {
                    refuse(format!(
                        "not written, as the file that is there must be kept: {message}"
                    ))
                })?;
                Disk.write(file, text.as_bytes())
            }
            created => created,
        };
        written.map_err(|error| file_error(Diagnostic::cannot("write", file, &error)))
    }

    pub fn view(&self) -> GameView<'_> {
        self.checkpoint.state.view(&self.record.setup)
    }

    pub fn words(&self) -> Words<'_> {
        Words {
            text: &self.text,
            setup: &self.record.setup,
        }
    }

    pub fn submit(
        &mut self,
        command: Option<Command>,
        more_faces: &[Face],
    ) -> Result<Value, RequestError> {
        if !self.record.options.real_dice && !more_faces.is_empty() {
            return Err(RequestError::new(
                "bad_request",
                "this match rolls its own dice: start one with `faces` to script them",
            ));
        }
        let faces = [&self.faces, more_faces].concat();
        let events = self
            .checkpoint
            .advance(&self.record, command, &faces)
            .map_err(|error| self.request_error(error))?;
        let reply = json!({"events": events});
        self.record.push(command, events);
        let used = self
            .record
            .steps()
            .last()
            .map_or(0, |step| step.faces().count());
        self.faces = faces.into_iter().skip(used).collect();
        Ok(reply)
    }

    pub fn ai_command(&self, style: Style) -> Result<Command, RequestError> {
        let mut agent = Agent::after(self.record.options.seed, self.record.decisions() as u64);
        agent
            .choose(style, &self.view())
            .ok_or_else(|| self.request_error(StepError::Refused(Refusal::MatchOver)))
    }

    /// Undoes one command. Its scripted faces go back to the front of the queue.
    pub fn undo(&mut self, is_practice: bool) -> Result<(), RequestError> {
        let kept = self.record.decisions();
        if kept == 0 {
            return Err(RequestError::new("refused", "no command has been given"));
        }
        if self.record.has_rolled_since(kept) && !is_practice {
            return Err(RequestError::new(
                "refused",
                "dice have been rolled: only `\"practice\": true` goes back past them",
            ));
        }
        if self.record.options.real_dice {
            self.faces.splice(..0, self.record.steps()[kept].faces());
        }
        self.record.go_back_to(kept);
        self.checkpoint = self.record.end();
        Ok(())
    }

    fn request_error(&self, error: StepError) -> RequestError {
        match error {
            StepError::Refused(refusal) => {
                RequestError::new("refused", self.words().refusal(&self.view(), refusal))
            }
            StepError::NoSuchFace { face, sides } => {
                RequestError::new("bad_face", format!("a d{sides} has no {}", face.0))
            }
            StepError::NeedsDice(dice, event) => {
                let purpose = self.words().purpose_of_roll(&self.view(), &event);
                let message = format!(
                    "the faces ran out: {}d{} more for {purpose}",
                    dice.count, dice.sides
                );
                RequestError {
                    details: json!({"count": dice.count, "sides": dice.sides}),
                    ..RequestError::new("needs_faces", message)
                }
            }
        }
    }
}
