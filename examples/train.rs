//! Trains the AI's evaluation of positions: `cargo train arena 300`. See `docs/ai.md`.

use std::error::Error;
use std::path::{Path, PathBuf};

use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo train")]
struct Args {
    /// `arena` or `tactics`
    ruleset: String,
    generations: u64,
    /// A whole set of content to play half of the matches with, such as the `assets` of another version
    #[arg(long)]
    also: Option<PathBuf>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Args {
        ruleset,
        generations,
        also,
    } = Args::parse();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ai/evaluation");
    Ok(aleator::bench::train(&ruleset, generations, &folder, also)?)
}
