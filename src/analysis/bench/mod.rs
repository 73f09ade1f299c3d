//! The benchmarks and the trainer. They are in the library because they need its private modules.

mod balance;
mod review;
mod solved_duel;
mod speed;

use std::path::{Path, PathBuf};

pub use balance::balance;
pub use review::review;
pub use solved_duel::solved_duel;
pub use speed::speed;

use crate::content::{Content, ModFolder};
use crate::rules::Ruleset;
use crate::storage::Disk;

/// Trains the evaluation of `arena` or `tactics`, reading and writing its weights in `folder`.
pub fn train(
    ruleset: &str,
    generations: u64,
    folder: &Path,
    also: Option<PathBuf>,
) -> Result<(), String> {
    let file = folder.join(ruleset).with_extension("weights");
    let ruleset = match ruleset {
        "arena" => Ruleset::Arena,
        "tactics" => Ruleset::Tactics,
        _ => return Err("the rulesets are `arena` and `tactics`".into()),
    };
    let other = also.map(|it| read_content(&[it])).transpose()?;
    crate::ai::training::train(ruleset, generations, &file, other)
        .map_err(|error| error.to_string())
}

/// Each folder is laid on those before it. Errors are printed.
fn read_content(folders: &[PathBuf]) -> Result<Content, String> {
    let mut content = Content::default();
    for folder in folders.iter().flat_map(|it| ModFolder::named(&Disk, it)) {
        let errors = content.add_layer(folder.read(&Disk).files);
        if !errors.is_empty() {
            errors.iter().for_each(|error| eprintln!("{error}\n"));
            return Err("the content has errors".into());
        }
    }
    Ok(content)
}

/// The mean, and half the width of its 95% interval.
fn mean_and_margin(figures: impl Iterator<Item = f64>) -> (f64, f64) {
    let figures: Vec<f64> = figures.collect();
    let count = figures.len() as f64;
    let mean = figures.iter().sum::<f64>() / count;
    let variance = figures.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}
