//! The command line.

mod args;
mod play;
mod sim;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::ai::Seat;
use crate::content::{self, Content, Diagnostic, Kind};
use crate::rules::Setup;
use args::{Args, Subcommand};

/// Runs the program with the arguments that the process was given.
///
/// The exit status is 0 if all went well, 1 for bad content or a failure, and 2 for bad usage.
pub fn run() -> ExitCode {
    let args = Args::parse();
    let result = match &args.command {
        None => play::run(&args.common, None),
        Some(Subcommand::Play(play)) => play::run(&args.common, Some(play)),
        Some(Subcommand::Sim(sim)) => sim::run(&args.common, sim),
    };
    let Err(failure) = result else {
        return ExitCode::SUCCESS;
    };
    // If even standard error is closed, the exit status is all that can be said.
    let _ = writeln!(io::stderr(), "{failure}");
    ExitCode::from(match failure {
        Failure::Usage(_) => 2,
        Failure::Content(_) | Failure::System(_) => 1,
    })
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("error: {0}")]
    Usage(String),
    #[error("{}", .0.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n"))]
    Content(Vec<Diagnostic>),
    #[error("error: {0}")]
    System(String),
}

impl From<Vec<Diagnostic>> for Failure {
    fn from(errors: Vec<Diagnostic>) -> Self {
        Failure::Content(errors)
    }
}

/// Writes to standard output. A reader who stops listening, as `head` does, is no failure.
fn print(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::System(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

fn load_content(common: &args::Common) -> Result<Content, Failure> {
    let (mut content, mut errors) = Content::builtin();
    for folder in &common.mods {
        errors.extend(content.add_layer(content::read_folder(folder)));
    }
    if errors.is_empty() {
        Ok(content)
    } else {
        Err(errors.into())
    }
}

/// The id for an argument that is either the name of loaded content or a file.
fn resolve(content: &mut Content, kind: Kind, argument: &str) -> Result<String, Failure> {
    if content.get(kind, argument).is_some() {
        return Ok(argument.to_owned());
    }
    if Path::new(argument).exists() {
        return Ok(content.add_file(kind, argument.as_ref())?);
    }
    let help = content
        .suggest(kind, argument)
        .map(|help| format!(": {help}"));
    let message = format!("no {kind} and no file is called {argument:?}");
    Err(Failure::Usage(message + &help.unwrap_or_default()))
}

/// The id of the scenario that the command line named, and its match under the rules named.
fn choose(content: &mut Content, scenario: &str, rules: &str) -> Result<(String, Setup), Failure> {
    let scenario = resolve(content, Kind::Scenario, scenario)?;
    let rules = resolve(content, Kind::Rules, rules)?;
    let rules = content.rules(&rules).expect("the rules were just resolved");
    let setup = content.setup(&scenario, rules)?;
    Ok((scenario, setup))
}

fn check_seat_count(seats: &[Seat], setup: &Setup) -> Result<(), Failure> {
    let (named, sides) = (seats.len(), setup.sides().count());
    if named == sides {
        return Ok(());
    }
    Err(Failure::Usage(format!(
        "the scenario has {sides} sides, so --seats must name {sides} seats, not {named}"
    )))
}
