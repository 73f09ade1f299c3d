//! The figures of `docs/balance.md`, as Markdown tables.

mod engine;
mod fit;
mod gauntlet;
mod goals;
mod matches;
mod random_teams;
mod scenarios;
mod stalls;
mod strength;

use std::path::{Path, PathBuf};

use clap::{Parser, ValueEnum};

use crate::ai::{Seat, Style};
use crate::content::Content;
use crate::rules::{Rules, Ruleset};
use crate::storage::Diagnostic;

/// Measures the balance of the content in `assets`, as it is on the disk
#[derive(Parser)]
#[command(name = "cargo balance")]
struct Args {
    /// What to measure [default: all but `fit`]
    sections: Vec<Section>,
    /// The AI that plays
    #[arg(long, default_value = "hard")]
    seat: Seat,
    /// The other AI, in `strength`
    #[arg(long, default_value = "hard")]
    rival: Seat,
    /// Another build of the game, which plays the rival on its own content
    #[arg(long)]
    engine: Option<PathBuf>,
    /// In place of `assets`, such as that other build's
    #[arg(long)]
    assets: Option<PathBuf>,
    /// The games, or runs, behind each figure
    #[arg(long, default_value_t = 400)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, value_delimiter = ',', default_value = "classic,tournament")]
    rules: Vec<String>,
    /// Only these rows: ids of fighters or scenarios, habits, or difficulties
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// A mod to lay on top (repeatable)
    #[arg(long)]
    mods: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Section {
    /// Each fighter in the standard team: their score, and how they play
    Fighters,
    /// Each side of `duel`, `skirmish` and `brawl`, how long those last, and the choices made in them
    Sides,
    /// How many fighters fall before their first turn
    Openings,
    /// An AI with one fixed habit, against one that has none
    Habits,
    /// How often each spell and tier is chosen
    Spells,
    /// Each side of the scenarios that have goals, and how those end
    Goals,
    /// An AI that does not know of the goals, against one that does
    BlindToGoals,
    /// The same for the ground, where there is a drop
    BlindToGround,
    /// How often the AI forces a result against an enemy who only defends
    Stalls,
    /// The seat's score against simple habits
    Tricks,
    /// The seat's score against its rival in `skirmish`, with and without its luck
    Strength,
    /// How often a side wins that is shown a chance
    Calibration,
    /// How many runs are won
    Gauntlet,
    /// How well costs predict the results of made-up teams
    Costs,
    /// Fits the weights of costs, and writes them into `src/content/cost`
    Fit,
}

struct Bench {
    content: Content,
    rules: Vec<Rules>,
    style: Style,
    engine: Option<PathBuf>,
    games: u64,
    seed: u64,
    only: Vec<String>,
}

/// `root` is the folder of the package.
pub fn balance(root: &Path) -> Result<(), String> {
    let args = Args::parse();
    let [Seat::Ai(style), Seat::Ai(rival)] = [args.seat, args.rival] else {
        return Err("no human plays here".into());
    };
    let assets = args.assets.unwrap_or_else(|| root.join("assets"));
    let content = super::read_content(&[vec![assets], args.mods].concat())?;
    let rules = args.rules.iter().map(|id| {
        content
            .rules(id)
            .cloned()
            .ok_or(format!("no rules are called {id}"))
    });
    let bench = Bench {
        rules: rules.collect::<Result<_, _>>()?,
        content,
        style,
        engine: args.engine,
        games: args.games.max(2),
        seed: args.seed,
        only: args.only,
    };

    use Section::*;
    let sections = if args.sections.is_empty() {
        vec![
            Fighters,
            Sides,
            Openings,
            Habits,
            Spells,
            Goals,
            BlindToGoals,
            BlindToGround,
            Stalls,
            Tricks,
            Strength,
            Calibration,
            Gauntlet,
            Costs,
        ]
    } else {
        args.sections
    };
    for section in sections {
        let is_for_arena = matches!(section, Fighters | Openings | Habits | Spells | Gauntlet);
        if is_for_arena && bench.rules.iter().any(|it| it.ruleset() != Ruleset::Arena) {
            return Err(
                "`fighters`, `openings`, `habits`, `spells` and `gauntlet` take no Tactics rules"
                    .into(),
            );
        }
        match section {
            Fighters => bench.fighters(),
            Sides => bench.sides(),
            Openings => bench.openings(),
            Habits => bench.habits(),
            Spells => bench.spells(),
            Goals => bench.goals(),
            BlindToGoals => bench.blind_to_goals(),
            BlindToGround => bench.blind_to_ground(),
            Stalls => bench.stalls(),
            Tricks => bench.tricks(),
            Strength => bench.strength(rival),
            Calibration => bench.calibration(),
            Gauntlet => bench.gauntlet(),
            Costs => bench.costs(),
            Fit => bench.fit(&root.join("src/content/cost")),
        }
        .map_err(|errors| errors.iter().map(Diagnostic::to_string).collect::<String>())?;
        println!();
    }
    Ok(())
}

type BenchResult = Result<(), Vec<Diagnostic>>;

impl Bench {
    fn wants(&self, row: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|it| it.eq_ignore_ascii_case(row))
    }

    /// Prints a table header: these columns, then one per set of rules.
    fn print_rules_header(&self, columns: &[&str]) {
        let rules: Vec<&str> = self.rules.iter().map(Rules::name).collect();
        print_header(&[columns, &rules].concat());
    }

    /// Prints a table row: `start`, then one cell per set of rules.
    fn print_row(
        &self,
        start: &str,
        cell: impl FnMut(&Rules) -> Result<String, Vec<Diagnostic>>,
    ) -> BenchResult {
        let cells: Vec<String> = self.rules.iter().map(cell).collect::<Result<_, _>>()?;
        println!("| {start} | {} |", cells.join(" | "));
        Ok(())
    }
}

/// A percentage with its 95% interval.
fn percent(count: f64, games: u64) -> String {
    let [low, high] = crate::analysis::sim::wilson(count, games).map(|end| 100.0 * end);
    format!("{:.1} ({low:.0}–{high:.0})", 100.0 * count / games as f64)
}

/// A percentage with no interval, for samples that are not independent.
fn share(count: u64, of: u64) -> String {
    match of {
        0 => "–".into(),
        _ => format!("{:.1}", 100.0 * count as f64 / of as f64),
    }
}

fn print_header(columns: &[&str]) {
    println!(
        "| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}
