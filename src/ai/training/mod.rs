//! Fits the appraisal's weights to matches that the search plays against itself. Run `cargo train`.

mod descent;
mod pairings;
mod practice;

use std::collections::VecDeque;
use std::io;
use std::path::Path;

use rayon::prelude::*;

use super::appraisal::network::Network;
use crate::content::Content;
use crate::rules::{Generator, Ruleset};
use crate::storage::{Disk, Storage, if_present};
use descent::Descent;
use pairings::Pairings;

const MATCHES_A_GENERATION: u64 = 128;
/// The latest so many positions are learnt from.
const REMEMBERED: usize = 200_000;
/// Each is learnt from about this many times.
const REPEATS: usize = 5;
const BATCH: usize = 128;
/// The size of a step, which falls evenly from the one to the other.
const RATES: [f32; 2] = [1.2e-3, 5e-5];

/// Trains for so many generations, from the weights in `file` if it has any, and keeps it up to date.
pub fn train(ruleset: Ruleset, generations: u64, file: &Path) -> io::Result<()> {
    let pairings = Pairings::new(Content::builtin().0, ruleset);
    let old = if_present(Disk.read(file, u64::MAX))?.unwrap_or_default();
    let old = String::from_utf8_lossy(&old);
    let first_seed = old.len() as u64 * 1_000_003;
    let mut generator = Generator::new(first_seed);
    let mut descent = Descent::new(match old.is_empty() {
        true => descent::scattered(&mut generator),
        false => Network::read(&old),
    });
    let (mut lessons, mut steps) = (VecDeque::new(), 0);
    for generation in 0..=generations {
        let rate = RATES[0] + (RATES[1] - RATES[0]) * generation as f32 / generations as f32;
        let player = descent.network.clone();
        let practise = || {
            let seeds = (0..MATCHES_A_GENERATION)
                .into_par_iter()
                .map(|nth| first_seed + generation * MATCHES_A_GENERATION + nth);
            seeds
                .flat_map_iter(|seed| practice::play(&pairings.draw(seed), &player, seed))
                .collect::<Vec<_>>()
        };
        let learn = || {
            let mut batch = || {
                (0..BATCH)
                    .map(|_| &lessons[generator.below(lessons.len())])
                    .collect::<Vec<_>>()
            };
            (0..steps)
                .map(|_| descent.step(&batch(), rate))
                .sum::<f32>()
                / steps as f32
        };
        // Learning takes one thread, so the next matches are played meanwhile.
        let (error, new) = rayon::join(learn, practise);
        steps = new.len() * REPEATS / BATCH;
        lessons.extend(new);
        lessons.drain(..lessons.len().saturating_sub(REMEMBERED));
        if generation > 0 && (generation % 20 == 0 || generation == generations) {
            println!(
                "generation {generation}: root mean square error {:.4}",
                error.sqrt()
            );
            Disk.write(file, written(descent.network.clone()).as_bytes())?;
        }
    }
    Ok(())
}

fn written(mut network: Network) -> String {
    let words: Vec<String> = network
        .weights_mut()
        .map(|weight| format!("{weight:.4}"))
        .collect();
    words.chunks(16).map(|line| line.join(" ") + "\n").collect()
}
