//! One match of the search against itself, and what each of its positions turned out to be worth.

use crate::ai::appraisal::BySide;
use crate::ai::appraisal::features::Position;
use crate::ai::appraisal::network::Network;
use crate::ai::search::luck::Fortune;
use crate::ai::search::{Iterations, Search};
use crate::rules::*;

const BUDGET: Iterations = Iterations(200);
const SAMPLES: u32 = 48;
/// One action in so many is chosen at random, so that bad positions are learnt too.
const WHIM: usize = 12;
/// The share of a position's surprise that is passed back to the one before it.
const TRACE: f32 = 0.88;

pub struct Lesson {
    pub position: Position,
    pub truth: BySide<f32>,
}

/// The truth of a position is what its best action leads to on average, and a share of the errors
/// that later positions showed. The dice that really fell add nothing, so it has little noise.
pub fn play(setup: &Setup, network: &Network, seed: u64) -> Vec<Lesson> {
    let (mut dice, mut generator) = (Generator::new(seed), Generator::new(!seed));
    let mut search = Search::new(setup, network, &mut generator);
    let (mut state, mut steps) = (Snapshot::opening(setup), Vec::new());
    search.sampler.settle(&mut state, None, &mut dice);
    while state.stack.outcome().is_none() {
        let position = search.sampler.appraiser.position(&state.view(setup));
        let best = search.best(&state, BUDGET, None).way;
        // Fresh samples, as those that won the race were partly lucky.
        let expected = search
            .sampler
            .branch(&state, best, Fortune::draw(search.generator), SAMPLES)
            .outlook();
        let way = if dice.below(WHIM) == 0 {
            search.any(&state).or(best)
        } else {
            best
        };
        steps.push((position, expected.chances, way == best));
        search.sampler.settle(&mut state, way, &mut dice);
    }
    let mut surprise = BySide::<f32>::default();
    let lesson = |(position, expected, was_best): (Position, BySide<f32>, bool)| {
        let (trace, guess) = (
            if was_best { TRACE } else { 0.0 },
            network.chances(&position),
        );
        let truth: BySide<f32> = std::array::from_fn(|side| {
            (expected[side] + trace * surprise[side]).clamp(0.0, 1.0)
                * f32::from(position.is_in_match[side])
        });
        let total = truth.iter().sum::<f32>().max(f32::EPSILON);
        let truth = truth.map(|it| it / total);
        surprise = std::array::from_fn(|side| truth[side] - guess[side]);
        Lesson { position, truth }
    };
    steps.into_iter().rev().map(lesson).collect()
}
