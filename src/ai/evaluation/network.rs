//! The small neural network that turns fighters' features into each side's chance to win.
//!
//! Every fighter goes through the same layer, and a side is the sum of its fighters, so it takes any
//! number of either. It only adds, multiplies and divides, which come out the same on every machine.

use std::sync::LazyLock;

use super::BySide;
use super::features::{FEATURES, Position};
use crate::rules::{Ruleset, Side};

pub const EMBEDDING: usize = 64;
pub const HIDDEN: usize = 32;

/// A matrix of weights, with a row for each input.
#[derive(Clone)]
pub struct Layer<const IN: usize, const OUT: usize>(pub [[f32; OUT]; IN]);

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const ZERO: Self = Self([[0.0; OUT]; IN]);

    fn add_to(&self, mut sums: [f32; OUT], inputs: &[f32; IN]) -> [f32; OUT] {
        for (row, &input) in self.0.iter().zip(inputs) {
            if input != 0.0 {
                sums = std::array::from_fn(|nth| sums[nth] + row[nth] * input);
            }
        }
        sums
    }
}

#[derive(Clone)]
pub struct Network {
    /// From one fighter's features to their embedding.
    pub fighter: Layer<FEATURES, EMBEDDING>,
    /// From the summed embeddings of a side, and of all its rivals, to the hidden layer.
    pub own: Layer<EMBEDDING, HIDDEN>,
    pub rivals: Layer<EMBEDDING, HIDDEN>,
    /// From a side's embedding, and from its hidden layer, to its score.
    pub embedding_to_score: Layer<EMBEDDING, 1>,
    pub hidden_to_score: Layer<HIDDEN, 1>,
}

impl Network {
    pub const ZERO: Self = Self {
        fighter: Layer::ZERO,
        own: Layer::ZERO,
        rivals: Layer::ZERO,
        embedding_to_score: Layer::ZERO,
        hidden_to_score: Layer::ZERO,
    };

    /// The built-in weights, which `cargo train` writes.
    pub fn trained(ruleset: Ruleset) -> &'static Self {
        static NETWORKS: LazyLock<[Network; 2]> = LazyLock::new(|| {
            [
                include_str!("arena.weights"),
                include_str!("tactics.weights"),
            ]
            .map(Network::read)
        });
        &NETWORKS[ruleset as usize]
    }

    pub fn read(text: &str) -> Self {
        let mut network = Self::ZERO;
        for (weight, word) in network.weights_mut().zip(text.split_whitespace()) {
            *weight = word.parse().unwrap_or_default();
        }
        network
    }

    pub fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        [
            self.fighter.0.as_flattened_mut(),
            self.own.0.as_flattened_mut(),
            self.rivals.0.as_flattened_mut(),
            self.embedding_to_score.0.as_flattened_mut(),
            self.hidden_to_score.0.as_flattened_mut(),
        ]
        .into_iter()
        .flatten()
    }

    pub fn embedding(&self, features: &[f32; FEATURES]) -> [f32; EMBEDDING] {
        self.fighter
            .add_to([0.0; EMBEDDING], features)
            .map(|sum| sum.max(0.0))
    }

    pub fn embeddings_by_side(&self, position: &Position) -> BySide<[f32; EMBEDDING]> {
        let mut sums = [[0.0; EMBEDDING]; Side::ALL.len()];
        for (side, features) in &position.fighters {
            sums[side.index()] = added(sums[side.index()], self.embedding(features));
        }
        sums
    }

    pub fn hidden(&self, embeddings: &BySide<[f32; EMBEDDING]>, side: usize) -> [f32; HIDDEN] {
        let own = self.own.add_to([0.0; HIDDEN], &embeddings[side]);
        self.rivals
            .add_to(own, &of_rivals(embeddings, side))
            .map(|sum| sum.max(0.0))
    }

    pub fn chances(&self, position: &Position) -> BySide<f32> {
        let embeddings = self.embeddings_by_side(position);
        let score = |side: usize| {
            let linear = self.embedding_to_score.add_to([0.0], &embeddings[side]);
            self.hidden_to_score
                .add_to(linear, &self.hidden(&embeddings, side))[0]
        };
        softmax(std::array::from_fn(|side| {
            position.is_in_match[side].then(|| score(side))
        }))
    }
}

pub fn of_rivals(embeddings: &BySide<[f32; EMBEDDING]>, side: usize) -> [f32; EMBEDDING] {
    let rivals = (0..embeddings.len()).filter(|&other| other != side);
    rivals.fold([0.0; EMBEDDING], |sum, other| added(sum, embeddings[other]))
}

pub fn added<const N: usize>(a: [f32; N], b: [f32; N]) -> [f32; N] {
    std::array::from_fn(|nth| a[nth] + b[nth])
}

fn softmax(scores: BySide<Option<f32>>) -> BySide<f32> {
    let best = scores.into_iter().flatten().fold(f32::MIN, f32::max);
    // (1 + x / 256) ^ 256 stands in for `exp`, whose last digits differ between platforms.
    let exp = |x: f32| (0..8).fold((1.0 + x / 256.0).max(0.0), |power, _| power * power);
    let weights = scores.map(|score| score.map_or(0.0, |score| exp(score - best)));
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total.max(1.0))
}

#[test]
fn the_weight_files_fit_the_network() {
    for text in [
        include_str!("arena.weights"),
        include_str!("tactics.weights"),
    ] {
        let numbers = text
            .split_whitespace()
            .map(|word| word.parse::<f32>().unwrap());
        assert_eq!(numbers.count(), Network::read("").weights_mut().count());
    }
}
