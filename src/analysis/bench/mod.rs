//! The benchmarks and the trainer. They are in the library because they need its private modules.

mod balance;
mod review;
mod solved_duel;
mod speed;

use std::io;
use std::path::Path;

pub use balance::balance;
pub use review::review;
pub use solved_duel::solved_duel;
pub use speed::speed;

use crate::rules::Ruleset;

/// Trains the evaluation of `arena` or `tactics`, reading and writing its weights in `folder`.
pub fn train(ruleset: &str, generations: u64, folder: &Path) -> io::Result<()> {
    let file = folder.join(ruleset).with_extension("weights");
    match ruleset {
        "arena" => crate::ai::training::train(Ruleset::Arena, generations, &file),
        "tactics" => crate::ai::training::train(Ruleset::Tactics, generations, &file),
        _ => Err(io::Error::other("the rulesets are `arena` and `tactics`")),
    }
}

/// The mean, and half the width of its 95% interval.
fn mean_and_margin(figures: impl Iterator<Item = f64>) -> (f64, f64) {
    let figures: Vec<f64> = figures.collect();
    let count = figures.len() as f64;
    let mean = figures.iter().sum::<f64>() / count;
    let variance = figures.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}
