//! The match that an engine is playing.

use std::path::Path;

use serde_json::{Value, json};

use super::Fault;
use crate::ai::{Mind, Seat, Style};
use crate::cli::Failure;
use crate::content::{Bundle, Diagnostic};
use crate::record::{Point, Record, Snag, Stored, Terms, Timestamp, fresh_seed};
use crate::rules::{Command, Face, Look, Refusal};
use crate::text::{Text, Words};

pub struct Session {
    pub record: Record,
    pub text: Text,
    point: Point,
    /// The scripted faces that are yet to be rolled.
    pub faces: Vec<Face>,
}

fn file_fault(error: Diagnostic) -> Fault {
    Fault::new(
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
    ) -> Result<Self, Fault> {
        let terms = Terms {
            real_dice: faces.is_some(),
            ..Terms::new(
                seats.clone().unwrap_or_default(),
                seed.unwrap_or_else(fresh_seed),
            )
        };
        let record = Record::new(content, terms).map_err(Failure::from)?;
        if seats.is_some_and(|seats| seats != record.terms.seats) {
            return Err(Fault::new(
                "bad_request",
                "`seats` must name one seat for each side",
            ));
        }
        let mut session = Self {
            point: Point::opening(&record),
            record,
            text,
            faces: Vec::new(),
        };
        session.submit(None, &faces.unwrap_or_default())?;
        Ok(session)
    }

    pub fn load(file: &Path, text: Text) -> Result<Self, Fault> {
        let record = Record::read(file).map_err(file_fault)?;
        if record.is_outdated() {
            return Err(file_fault(Diagnostic::of_file(
                file,
                "it was made under older rules, and can only be watched",
            )));
        }
        Ok(Self {
            point: record.end(),
            record,
            text,
            faces: Vec::new(),
        })
    }

    pub fn save(&self, file: &Path, name: Option<String>, overwrite: bool) -> Result<(), Fault> {
        if file.exists() && !overwrite {
            return Err(file_fault(Diagnostic::of_file(
                file,
                "it exists, and only `\"overwrite\": true` replaces it",
            )));
        }
        let mut record = self.record.clone();
        record.name = name.or(record.name);
        record.write(file, Timestamp::now()).map_err(file_fault)
    }

    pub fn look(&self) -> Look<'_> {
        self.point.state.look(&self.record.setup)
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
    ) -> Result<Value, Fault> {
        if !self.record.terms.real_dice && !more_faces.is_empty() {
            return Err(Fault::new(
                "bad_request",
                "this match rolls its own dice: start one with `faces` to script them",
            ));
        }
        let faces = [&self.faces, more_faces].concat();
        let events = self
            .point
            .advance(&self.record, command, &faces)
            .map_err(|snag| self.fault(snag))?;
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

    pub fn ask(&self, style: Style) -> Result<Command, Fault> {
        let mut mind = Mind::after(self.record.terms.seed, self.record.decisions() as u64);
        mind.choose(style, &self.look())
            .ok_or_else(|| self.fault(Snag::Refused(Refusal::MatchOver)))
    }

    /// Takes back one command. Its scripted faces are the next to be rolled again.
    pub fn undo(&mut self, is_practice: bool) -> Result<(), Fault> {
        let kept = self.record.decisions();
        if kept == 0 {
            return Err(Fault::new("refused", "no command has been given"));
        }
        if self.record.has_rolled_since(kept) && !is_practice {
            return Err(Fault::new(
                "refused",
                "dice have been rolled: only `\"practice\": true` goes back past them",
            ));
        }
        if self.record.terms.real_dice {
            self.faces.splice(..0, self.record.steps()[kept].faces());
        }
        self.record.go_back_to(kept);
        self.point = self.record.end();
        Ok(())
    }

    fn fault(&self, snag: Snag) -> Fault {
        match snag {
            Snag::Refused(refusal) => {
                Fault::new("refused", self.words().refusal(&self.look(), refusal))
            }
            Snag::NoSuchFace { face, sides } => {
                Fault::new("bad_face", format!("a d{sides} has no {}", face.0))
            }
            Snag::NeedsDice(dice, event) => {
                let purpose = self.words().purpose_of_roll(&self.look(), &event);
                let message = format!(
                    "the faces ran out: {}d{} more for {purpose}",
                    dice.count, dice.sides
                );
                Fault {
                    details: json!({"count": dice.count, "sides": dice.sides}),
                    ..Fault::new("needs_faces", message)
                }
            }
        }
    }
}
