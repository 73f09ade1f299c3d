//! `aleator engine`: one JSON object a line, for bots and tools. `docs/engine.md` is its manual.

mod session;
mod view;

use std::io::{self, BufRead, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Failure, args};
use crate::ai::{Seat, Style};
use crate::content::{Content, Library, ScenarioDef};
use crate::rules::{Command, Face};
use crate::storage::decode;
use crate::text::{Language, Text};
use session::Session;

const PROTOCOL: u32 = 1;
const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    Start(Start),
    Load {
        file: PathBuf,
    },
    Save {
        file: PathBuf,
        name: Option<String>,
        #[serde(default)]
        overwrite: bool,
    },
    State {},
    Legal {},
    Command {
        command: Command,
        #[serde(default)]
        faces: Vec<Face>,
    },
    Ai {
        #[serde(default = "default_seat")]
        seat: Style,
        #[serde(default)]
        play: bool,
        #[serde(default)]
        faces: Vec<Face>,
    },
    Undo {
        #[serde(default)]
        practice: bool,
    },
    Quit {},
}

fn default_seat() -> Style {
    Style::Normal
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Start {
    /// A name, a file, or a [`ScenarioDef`].
    scenario: Option<Value>,
    rules: Option<String>,
    seed: Option<u64>,
    faces: Option<Vec<Face>>,
    /// Used only to record the seats in a save.
    seats: Option<Vec<Seat>>,
}

/// The error reply to a request. The match is unchanged.
struct RequestError {
    kind: &'static str,
    message: String,
    details: Value,
}

impl RequestError {
    fn new(kind: &'static str, message: impl ToString) -> Self {
        Self {
            kind,
            message: message.to_string(),
            details: json!({}),
        }
    }
}

impl From<Failure> for RequestError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Content(errors) => RequestError::new("bad_content", Failure::Content(errors)),
            Failure::Usage(message) | Failure::System(message) => {
                RequestError::new("bad_request", message)
            }
        }
    }
}

struct Engine<'a> {
    common: &'a args::Common,
    library: Library,
    session: Option<Session>,
    has_quit: bool,
}

pub(super) fn run(common: &args::Common) -> Result<(), Failure> {
    let mut engine = Engine {
        common,
        library: super::open_library_strict(common)?,
        session: None,
        has_quit: false,
    };
    let (mut input, mut output) = (io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    let failed = |error: io::Error| Failure::System(format!("cannot read a line: {error}"));
    while !engine.has_quit {
        let mut line = Vec::new();
        let length = (&mut input)
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut line)
            .map_err(failed)?;
        let reply = match line.last() {
            None => break,
            Some(&last) if last != b'\n' && length as u64 == MAX_LINE_BYTES => {
                input.skip_until(b'\n').map_err(failed)?;
                Reply::bad_request("the line is longer than 1 MB")
            }
            _ => match decode(Path::new(""), &line) {
                Ok(line) if line.trim().is_empty() => continue,
                Ok(line) => engine.reply_to(&line),
                Err(error) => {
                    Reply::bad_request(format!("the line must be UTF-8 text ({})", error.message))
                }
            },
        };
        match reply.send(&mut output) {
            // A bot that sends `quit` need not wait for the reply.
            Err(error) if engine.has_quit && error.kind() == io::ErrorKind::BrokenPipe => {}
            Err(error) => return Err(Failure::System(format!("cannot write a reply: {error}"))),
            Ok(()) => {}
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct Reply {
    /// Kept apart from `fields`, as a `Value` of so many would take forty times the memory.
    #[serde(skip_serializing_if = "Option::is_none")]
    commands: Option<Vec<Command>>,
    #[serde(flatten)]
    fields: Value,
}

impl From<Value> for Reply {
    fn from(fields: Value) -> Self {
        Self {
            commands: None,
            fields,
        }
    }
}

impl From<RequestError> for Reply {
    fn from(
        RequestError {
            kind,
            message,
            details,
        }: RequestError,
    ) -> Self {
        merged(
            json!({"ok": false, "kind": kind, "error": message}),
            details,
        )
        .into()
    }
}

impl Reply {
    fn bad_request(message: impl ToString) -> Self {
        RequestError::new("bad_request", message).into()
    }

    fn with(self, more: Value) -> Self {
        Self {
            fields: merged(self.fields, more),
            ..self
        }
    }

    fn send(&self, output: &mut impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut *output, self)?;
        writeln!(output)?;
        output.flush()
    }
}

fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
    object
}

impl Engine<'_> {
    fn reply_to(&mut self, line: &str) -> Reply {
        let mut fields: Map<String, Value> = match serde_json::from_str(line) {
            Ok(fields) => fields,
            Err(error) => return Reply::bad_request(error),
        };
        let id = fields.remove("id");
        let reply = match serde_json::from_value(fields.into()).map(|request| self.handle(request))
        {
            Ok(Ok(reply)) => reply
                .with(json!({"ok": true}))
                .with(self.session.as_ref().map_or(Value::Null, view::status)),
            Ok(Err(error)) => error.into(),
            Err(error) => Reply::bad_request(error),
        };
        reply.with(id.map_or(Value::Null, |id| json!({"id": id})))
    }

    fn handle(&mut self, request: Request) -> Result<Reply, RequestError> {
        let fields = match (request, &mut self.session) {
            (Request::Quit {}, _) => {
                self.has_quit = true;
                Ok(json!({}))
            }
            (Request::Start(start), _) => {
                let session = self.start(start)?;
                Ok(self.begin_session(session))
            }
            (Request::Load { file }, _) => {
                Ok(self.begin_session(Session::load(&file, self.text())?))
            }
            (_, None) => Err(RequestError::new("no_match", "no match has been started")),
            (Request::State {}, Some(session)) => Ok(json!({"state": view::state(session)})),
            (Request::Legal {}, Some(session)) => {
                return Ok(Reply {
                    commands: Some(view::legal(&session.view())),
                    fields: json!({}),
                });
            }
            (Request::Command { command, faces }, Some(session)) => {
                session.submit(Some(command), &faces)
            }
            (Request::Ai { seat, play, faces }, Some(session)) => {
                let command = session.ai_command(seat)?;
                let played = if play {
                    session.submit(Some(command), &faces)?
                } else {
                    Value::Null
                };
                Ok(merged(json!({"command": command}), played))
            }
            (Request::Undo { practice }, Some(session)) => {
                session.undo(practice).map(|()| json!({}))
            }
            (
                Request::Save {
                    file,
                    name,
                    overwrite,
                },
                Some(session),
            ) => session.save(&file, name, overwrite).map(|()| json!({})),
        };
        fields.map(Reply::from)
    }

    fn begin_session(&mut self, session: Session) -> Value {
        let events: Vec<_> = session.record.events(usize::MAX).collect();
        let reply = json!({"protocol": PROTOCOL, "seed": session.record.options.seed, "events": events, "state": view::state(&session)});
        self.session = Some(session);
        reply
    }

    fn start(&mut self, start: Start) -> Result<Session, RequestError> {
        let library = &mut self.library;
        let rules = start.rules.as_deref().unwrap_or(Content::DEFAULT_RULES);
        let bundle = match start
            .scenario
            .unwrap_or_else(|| Content::DEFAULT_SCENARIO.into())
        {
            Value::String(name) => {
                super::choose(library, &name, rules)?.bundle(&library.content)?
            }
            inline => {
                let scenario: ScenarioDef = serde_json::from_value(inline).map_err(|error| {
                    RequestError::new("bad_request", format!("in the scenario: {error}"))
                })?;
                super::choose_inline(library, &scenario, rules)?
            }
        };
        Session::start(bundle, start.seats, start.seed, start.faces, self.text())
    }

    /// English unless a language was asked for, so that a bot gets the same text on every machine.
    fn text(&self) -> Text {
        super::text_in(self.common.lang.unwrap_or(Language::English))
    }
}
