//! Fits the evaluator's weights to matches that the search plays against itself. Run `cargo train`.

mod matchups;
mod optimiser;
mod self_play;

use std::collections::VecDeque;
use std::io;
use std::path::Path;

use rayon::prelude::*;

use super::evaluation::network::Network;
use crate::content::Content;
use crate::rules::{Generator, Ruleset};
use crate::storage::{Disk, Storage, if_present};
use matchups::Matchups;
use optimiser::Adam;

const MATCHES_PER_GENERATION: u64 = 128;
/// How many of the latest positions are kept to learn from.
const REPLAY_BUFFER: usize = 200_000;
/// Each position is learnt from about this many times.
const REPEATS: usize = 5;
const BATCH: usize = 128;
/// The learning rate falls linearly from the first to the second.
const LEARNING_RATES: [f32; 2] = [1.2e-3, 5e-5];

/// Trains for `generations`, starting from the weights in `file` if it has any, and saves to it periodically.
pub fn train(ruleset: Ruleset, generations: u64, file: &Path) -> io::Result<()> {
    let matchups = Matchups::new(Content::builtin().0, ruleset);
    let old = if_present(Disk.read(file, u64::MAX))?.unwrap_or_default();
    let old = String::from_utf8_lossy(&old);
    let first_seed = old.len() as u64 * 1_000_003;
    let mut generator = Generator::new(first_seed);
    let mut optimiser = Adam::new(match old.is_empty() {
        true => optimiser::random_network(&mut generator),
        false => Network::read(&old),
    });
    let (mut examples, mut steps) = (VecDeque::new(), 0);
    for generation in 0..=generations {
        let rate = LEARNING_RATES[0]
            + (LEARNING_RATES[1] - LEARNING_RATES[0]) * generation as f32 / generations as f32;
        let player = optimiser.network.clone();
        let play_matches = || {
            let seeds = (0..MATCHES_PER_GENERATION)
                .into_par_iter()
                .map(|nth| first_seed + generation * MATCHES_PER_GENERATION + nth);
            seeds
                .flat_map_iter(|seed| self_play::play(&matchups.draw(seed), &player, seed))
                .collect::<Vec<_>>()
        };
        let learn = || {
            let mut batch = || {
                (0..BATCH)
                    .map(|_| &examples[generator.below(examples.len())])
                    .collect::<Vec<_>>()
            };
            (0..steps)
                .map(|_| optimiser.step(&batch(), rate))
                .sum::<f32>()
                / steps as f32
        };
        // Learning takes one thread, so the next matches are played meanwhile.
        let (error, new) = rayon::join(learn, play_matches);
        steps = new.len() * REPEATS / BATCH;
        examples.extend(new);
        examples.drain(..examples.len().saturating_sub(REPLAY_BUFFER));
        if generation > 0 && (generation % 20 == 0 || generation == generations) {
            println!(
                "generation {generation}: root mean square error {:.4}",
                error.sqrt()
            );
            Disk.write(file, to_text(optimiser.network.clone()).as_bytes())?;
        }
    }
    Ok(())
}

fn to_text(mut network: Network) -> String {
    let words: Vec<String> = network
        .weights_mut()
        .map(|weight| format!("{weight:.4}"))
        .collect();
    words.chunks(16).map(|line| line.join(" ") + "\n").collect()
}
