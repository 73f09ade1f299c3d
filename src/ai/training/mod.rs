//! Fits the evaluator's weights to matches that the search plays against itself. Run `cargo train`.

mod gradients;
mod matchups;
mod optimiser;
mod self_play;

use std::collections::VecDeque;
use std::hash::BuildHasher;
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
const REPLAY_BUFFER: usize = 400_000;
/// Each position is learnt from about this many times.
const REPEATS: usize = 6;
const BATCH: usize = 128;
/// The learning rate falls linearly to the last. It starts lower for a network that is trained already.
const FIRST_RATE: f32 = 1.2e-3;
const RESUMED_RATE: f32 = 5e-4;
const LAST_RATE: f32 = 2e-5;

/// Trains for `generations`, starting from the weights in `file` if there is one, and saves to it periodically.
/// Half of the matches are played with the `other` content.
pub fn train(
    ruleset: Ruleset,
    generations: u64,
    file: &Path,
    other: Option<Content>,
) -> io::Result<()> {
    let (built_in, other) = (
        Matchups::new(Content::builtin().0, ruleset),
        other.map(|it| Matchups::new(it, ruleset)),
    );
    let draw = |seed: u64| {
        other
            .as_ref()
            .filter(|_| seed.is_multiple_of(2))
            .unwrap_or(&built_in)
            .draw(seed)
    };
    let old = if_present(Disk.read(file, u64::MAX))?;
    // Each run plays new matches, as it starts from new weights.
    let first_seed = rustc_hash::FxBuildHasher.hash_one(&old) >> 1;
    let mut generator = Generator::new(first_seed);
    let (network, first_rate) = match old {
        None => (optimiser::random_network(&mut generator), FIRST_RATE),
        Some(bytes) => {
            let unfit = || {
                io::Error::other(format!(
                    "{} does not fit the network: delete it to start afresh",
                    file.display()
                ))
            };
            (
                Network::read(&String::from_utf8_lossy(&bytes)).ok_or_else(unfit)?,
                RESUMED_RATE,
            )
        }
    };
    let mut optimiser = Adam::new(network);
    let (mut examples, mut steps) = (VecDeque::new(), 0);
    for generation in 0..=generations {
        let rate = first_rate + (LAST_RATE - first_rate) * generation as f32 / generations as f32;
        let player = optimiser.network.clone();
        let play_matches = || {
            let seeds = (0..MATCHES_PER_GENERATION)
                .into_par_iter()
                .map(|nth| first_seed + generation * MATCHES_PER_GENERATION + nth);
            seeds
                .flat_map_iter(|seed| self_play::play(&draw(seed), &player, seed))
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
    let line = |row: &mut [f32]| {
        row.iter()
            .map(|weight| format!("{weight:.4}"))
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    network.rows_mut().map(line).collect()
}
