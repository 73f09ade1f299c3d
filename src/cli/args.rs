//! The names and flags of the command line. Scripts rely on them: add, but never rename.

use std::num::NonZeroU64;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Parser, ValueEnum};

use crate::ai::Seat;
use crate::content::Content;
use crate::text::Language;

const EXAMPLES: &str = "\
Examples:
  aleator                                   open the title screen
  aleator play duel --seats human,human     a hot-seat duel
  aleator sim skirmish --seats easy,rusher --games 400 --swap
  aleator play --rules tactics              a skirmish with d20s on a grid
  aleator odds cast --dice 4 --tier 15      the chances and the risks of a cast
  aleator review games/game-1.json          was it the dice, or the choices?
  aleator check my-mod                      list what is wrong with a mod
  aleator trial hex                         measure what a spell is worth
  source <(aleator completions bash)        complete commands with Tab";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pub common: Common,
    #[command(subcommand)]
    pub command: Option<Subcommand>,
}

#[derive(clap::Args)]
pub struct Common {
    /// A mod, its zip, or a folder of mods, to load after your own (repeatable)
    #[arg(long, global = true, value_name = "DIR")]
    pub mods: Vec<PathBuf>,
    /// The language [default: the one in the settings, or else the system's]
    #[arg(long, global = true)]
    pub lang: Option<Language>,
    /// Keeps this file up to date with what can be clicked, for tests that drive the window
    #[arg(long, global = true, value_name = "FILE", hide = true)]
    pub ui_map: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Open straight into a battle
    Play(Play),
    /// Play AI against AI, without a window
    Sim(Sim),
    /// Print the log of a replay or a save
    Replay(Replay),
    /// Say how much of a match was luck, and how much decisions
    Review(Review),
    /// Play by one JSON object a line on standard input and output, for bots and tools
    Engine,
    /// Print the exact chances of a roll under the Classic rules
    Odds(super::odds::Odds),
    /// Check content files and mod folders, on top of the built-in content
    Check(Check),
    /// Make a zip of a mod, with what it needs from the Workshop
    Export(Export),
    /// Play AI against AI with and without a spell, and compare
    Trial(Trial),
    /// Print a script that completes commands and flags in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args)]
pub struct Play {
    /// duel, skirmish, brawl, war, a mod's scenario, or a scenario file
    #[arg(default_value = Content::DEFAULT_SCENARIO)]
    pub scenario: String,
    /// classic, tournament, tactics, a mod's rules, or a rules file
    #[arg(long, default_value = Content::DEFAULT_RULES)]
    pub rules: String,
    /// Who plays each side [default: human, and novice for the rest]
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    pub seats: Option<Vec<Seat>>,
    /// The seed of the dice [default: a fresh one]
    #[arg(long)]
    pub seed: Option<u64>,
    /// Roll real dice, and type their faces in
    #[arg(long)]
    pub real_dice: bool,
    /// Go on from a save, or watch a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenario", "rules", "seats", "seed", "real_dice"])]
    pub load: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Sim {
    /// duel, skirmish, brawl, war, a mod's scenario, or a scenario file
    pub scenario: String,
    /// classic, tournament, tactics, a mod's rules, or a rules file
    #[arg(long, default_value = Content::DEFAULT_RULES)]
    pub rules: String,
    /// The AI of each side
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B")]
    pub seats: Vec<Seat>,
    /// How many games to play
    #[arg(long, value_parser = at_least_one)]
    pub games: NonZeroU64,
    /// The seed of the first game; later games count up from it
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Rotate the seats, playing each seed from every side
    #[arg(long)]
    pub swap: bool,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Write a replay of each game into this folder
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Replay {
    /// A replay or a save
    pub file: PathBuf,
    /// Play it again, and fail unless every event comes out as recorded
    #[arg(long)]
    pub verify: bool,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Review {
    /// A replay or a save
    pub file: PathBuf,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Check {
    /// Files, mod folders and zips [default: the built-in content]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Export {
    /// A mod's folder, or the name of one in your mod folder
    pub r#mod: PathBuf,
    /// The zip to write, which must not exist [default: the mod's name, here]
    pub file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Trial {
    /// A spell, a power or a piece of gear: its file, its id, or its kind and id as in weapon-sword
    pub item: String,
    /// The scenario in which one of Blue's fighters is given it
    #[arg(long, default_value = Content::DEFAULT_SCENARIO)]
    pub scenario: String,
    /// classic, tournament, a mod's rules, or a rules file [default: the usual ones for the item]
    #[arg(long)]
    pub rules: Option<String>,
    /// How many games to play with it, and again without
    #[arg(long, default_value = "400", value_parser = at_least_one)]
    pub games: NonZeroU64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub json: bool,
}

fn at_least_one(argument: &str) -> Result<NonZeroU64, &'static str> {
    argument
        .parse()
        .map_err(|_| "expected a whole number, 1 or more")
}

impl ValueEnum for Seat {
    fn value_variants<'a>() -> &'a [Self] {
        &Seat::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.word().into())
    }
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &Language::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.code().into())
    }
}
