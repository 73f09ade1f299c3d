//! The command line.

mod args;
mod check;
mod engine;
mod export;
mod odds;
mod play;
mod replay;
mod review;
mod sim;
mod trial;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::ai::Seat;
use crate::content::{Bundle, Content, Kind, Library, ScenarioDef};
use crate::rules::{Rules, Ruleset, Setup};
use crate::storage::{Diagnostic, Home, Language};
use crate::text::Text;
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
        Some(Subcommand::Replay(replay)) => replay::run(&args.common, replay),
        Some(Subcommand::Review(review)) => review::run(&args.common, review),
        Some(Subcommand::Engine) => engine::run(&args.common),
        Some(Subcommand::Odds(odds)) => odds::run(odds),
        Some(Subcommand::Check(check)) => check::run(&args.common, check),
        Some(Subcommand::Export(export)) => export::run(&args.common, export),
        Some(Subcommand::Trial(trial)) => trial::run(&args.common, trial),
        Some(Subcommand::Completions { shell }) => print(&completions(*shell)),
    };
    let Err(failure) = result else {
        return ExitCode::SUCCESS;
    };
    // If standard error is closed too, only the exit status is left to report with.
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

/// Writes to standard output. A closed pipe, as from `head`, is not an error.
fn print(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::System(format!("cannot write the result: {error}")))
        }
        _ => Ok(()),
    }
}

fn completions(shell: clap_complete::Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "aleator", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

fn language(common: &args::Common) -> Language {
    common.lang.unwrap_or_else(|| Home::find().language())
}

/// Text with the built-in name translations, because a record carries its content but no translations.
fn text_in(language: Language) -> Text {
    let mut text = Text::new(language);
    text.load_names(&Content::builtin().0);
    text
}

/// Replaces control characters, so that a name from a file cannot send escape codes to the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// Errors in mods are only warnings, so that one bad mod never stops the game.
#[cfg(feature = "gui")]
fn open_library(common: &args::Common) -> Library {
    let library = Library::open(Home::find(), common.mods.clone());
    warn(library.errors());
    library
}

fn thread_pool(threads: Option<u16>) -> Result<rayon::ThreadPool, Failure> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads.map_or(0, usize::from))
        .build()
        .map_err(|error| Failure::System(format!("cannot start the threads: {error}")))
}

/// Fails if a mod named on the command line has errors, because a measurement without it would mislead.
fn open_library_strict(common: &args::Common) -> Result<Library, Failure> {
    let library = Library::open(Home::find(), common.mods.clone());
    let named = library.mods.iter().filter(|it| !it.is_installed);
    let errors: Vec<Diagnostic> = named.flat_map(|it| it.errors.clone()).collect();
    if !errors.is_empty() {
        return Err(errors.into());
    }
    warn(library.errors());
    Ok(library)
}

fn warn<'a>(errors: impl IntoIterator<Item = &'a Diagnostic>) {
    for error in errors {
        let _ = writeln!(io::stderr(), "{error}\n");
    }
}

/// The id for an argument that is either the name of loaded content or a file.
fn resolve(library: &mut Library, kind: Kind, argument: &str) -> Result<String, Failure> {
    if library.content.get(kind, argument).is_some() {
        return Ok(argument.to_owned());
    }
    if Path::new(argument).exists() {
        return Ok(library.add_file(kind, argument.as_ref())?);
    }
    let help = library
        .content
        .suggest(kind, argument)
        .map(|help| format!(": {help}"));
    let message = format!("no {kind} and no file is called {argument:?}");
    Err(Failure::Usage(message + &help.unwrap_or_default()))
}

/// The ids of the scenario and the rules named on the command line, and their setup.
struct ChosenMatch {
    scenario: String,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    rules: String,
    setup: Setup,
}

impl ChosenMatch {
    fn bundle(&self, content: &Content) -> Result<Bundle, Failure> {
        Ok(content.bundle(&self.scenario, &self.setup.rules)?)
    }
}

/// Bundles a match whose scenario is given inline.
fn choose_inline(
    library: &mut Library,
    scenario: &ScenarioDef,
    rules: &str,
) -> Result<Bundle, Failure> {
    // No file can have this id, so it overrides nothing.
    const ID: &str = "inline/scenario";
    let id = resolve(library, Kind::Rules, rules)?;
    let content = &library.content;
    let rules = content
        .rules(&id)
        .ok_or_else(|| content.missing(Kind::Rules, &id))?;
    let content = content.with_files([scenario.to_file(ID, rules.ruleset())])?;
    Ok(content.bundle(ID, rules)?)
}

fn choose(library: &mut Library, scenario: &str, rules: &str) -> Result<ChosenMatch, Failure> {
    let rules = resolve(library, Kind::Rules, rules)?;
    let scenario = resolve_scenario(library, scenario, &rules)?;
    let setup = library.content.setup_under(&scenario, &rules)?;
    Ok(ChosenMatch {
        scenario,
        rules,
        setup,
    })
}

/// The id of the scenario's version for these rules. A valid scenario with no such version is a usage error.
fn resolve_scenario(library: &mut Library, argument: &str, rules: &str) -> Result<String, Failure> {
    let ruleset = library.content.rules(rules).map(Rules::ruleset);
    // The `tactics-` prefix may be omitted, but is never stripped if it was typed.
    let version = |library: &Library, ruleset| {
        library
            .content
            .scenario_under(argument, ruleset)
            .filter(|id| id.ends_with(argument))
    };
    if let Some(id) = ruleset.and_then(|it| version(library, it)) {
        return Ok(id);
    }
    let found = resolve(library, Kind::Scenario, argument);
    let has_version = |&it: &Ruleset| version(library, it).is_some();
    let mut rulesets = ruleset
        .into_iter()
        .chain([Ruleset::Arena, Ruleset::Tactics]);
    match rulesets.find(has_version) {
        Some(theirs) if Some(theirs) != ruleset && !matches!(found, Err(Failure::Content(_))) => {
            Err(Failure::Usage(format!(
                "the scenario {argument:?} is for {theirs:?}, and cannot be played under the rules \
                {rules:?}: try `--rules {}`",
                Content::default_rules(theirs)
            )))
        }
        _ => found,
    }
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
