//! Plays one match of the search against itself, and turns each position into a training example.

use crate::ai::evaluation::BySide;
use crate::ai::evaluation::network::Network;
use crate::ai::evaluation::position::Position;
use crate::ai::search::sample_dice::SampleSeed;
use crate::ai::search::{Iterations, Search};
use crate::rules::{Generator, Ruleset, Setup, Snapshot};

const SAMPLES: u32 = 48;
/// One action in this many is chosen at random, so that bad positions are learnt too.
const EXPLORE_ONE_IN: usize = 10;
/// The share of a position's error that is passed back to the one before it, as in TD(lambda).
const LAMBDA: f32 = 0.75;

pub struct Example {
    pub position: Position,
    pub target: BySide<f32>,
}

/// A position's target is the mean evaluation after its best action, plus a share of the errors of later positions.
/// The dice that really fell add nothing to it, so it has little noise.
pub fn play(setup: &Setup, network: &Network, seed: u64) -> Vec<Example> {
    let (mut dice, mut generator) = (Generator::new(seed), Generator::new(!seed));
    let budget = match setup.rules.ruleset() {
        Ruleset::Arena => Iterations(200),
        Ruleset::Tactics => Iterations(100),
    };
    let mut search = Search::new(setup, network, &mut generator);
    let (mut state, mut steps) = (Snapshot::opening(setup), Vec::new());
    search.sampler.rollout(&mut state, None, &mut dice);
    while state.stack.outcome().is_none() {
        let position = search.sampler.evaluator.position(&state.view(setup));
        let best = search.best(&state, budget).transition;
        // Fresh samples, as those that won the race were partly lucky.
        let expected = search
            .sampler
            .branch(&state, best, SampleSeed::draw(search.generator), SAMPLES)
            .evaluation();
        let transition = if dice.below(EXPLORE_ONE_IN) == 0 {
            search.random_candidate(&state).or(best)
        } else {
            best
        };
        steps.push((position, expected.chances, transition == best));
        search.sampler.rollout(&mut state, transition, &mut dice);
    }
    let mut td_error = BySide::<f32>::default();
    let example = |(position, expected, was_best): (Position, BySide<f32>, bool)| {
        let (lambda, prediction) = (
            if was_best { LAMBDA } else { 0.0 },
            network.chances(&position),
        );
        let target: BySide<f32> = std::array::from_fn(|side| {
            (expected[side] + lambda * td_error[side]).clamp(0.0, 1.0)
                * f32::from(position.is_in_match[side])
        });
        let total = target.iter().sum::<f32>().max(f32::EPSILON);
        let target = target.map(|it| it / total);
        td_error = std::array::from_fn(|side| target[side] - prediction[side]);
        Example { position, target }
    };
    steps.into_iter().rev().map(example).collect()
}
