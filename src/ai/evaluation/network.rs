//! The neural network that turns a position's features into each side's chance to win.
//!
//! Every fighter goes through the same layers, and so does every pair of enemies. A side is the sum of its fighters,
//! so it takes any number of either. It only adds, multiplies and divides, which come out the same on every machine.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::BySide;
use super::layer::Layer;
use super::position::{FEATURES, PAIR_FEATURES, Pair, Position};
use crate::rules::{MAX_FIGHTERS, Ruleset, Side};

pub const EMBEDDING: usize = 96;
pub const MESSAGE: usize = 48;
pub const CONTEXT: usize = EMBEDDING + 2 * MESSAGE;
pub const SUMMARY: usize = 64;
pub const HIDDEN: usize = 32;

#[derive(Clone, Default)]
pub struct Network {
    /// From a fighter's features to their embedding.
    pub fighter: Layer<FEATURES, EMBEDDING>,
    /// From an embedding to what it adds to a pair's message: as the attacker, then as the target.
    pub roles: Layer<EMBEDDING, { 2 * MESSAGE }>,
    pub pair: Layer<PAIR_FEATURES, MESSAGE>,
    /// From a fighter's context to their summary.
    pub summary: Layer<CONTEXT, SUMMARY>,
    /// From the summed summaries of a side, and then of all its rivals, to the hidden layer.
    pub side: Layer<{ 2 * SUMMARY }, HIDDEN>,
    /// One row each: the weights of a side's own summaries, and of its hidden layer, in its score.
    pub summary_to_score: Layer<1, SUMMARY>,
    pub hidden_to_score: Layer<1, HIDDEN>,
}

/// What each layer made of a position.
#[derive(Default)]
pub struct Activations {
    pub fighters: ArrayVec<FighterActivations, MAX_FIGHTERS>,
    /// `None` for a side that is out of the match.
    pub sides: BySide<Option<SideActivations>>,
}

pub struct FighterActivations {
    /// The embedding, the largest of the messages as an attacker, and the weighted sum of those as a target.
    pub context: [f32; CONTEXT],
    pub roles: [f32; 2 * MESSAGE],
    pub summary: [f32; SUMMARY],
}

pub struct SideActivations {
    pub summaries: [f32; 2 * SUMMARY],
    pub hidden: [f32; HIDDEN],
}

impl Network {
    /// The built-in weights, which `cargo train` writes.
    pub fn trained(ruleset: Ruleset) -> &'static Self {
        static NETWORKS: [LazyLock<Network>; 2] = [
            LazyLock::new(|| built_in(include_str!("arena.weights"))),
            LazyLock::new(|| built_in(include_str!("tactics.weights"))),
        ];
        fn built_in(text: &str) -> Network {
            Network::read(text).expect("the built-in weights fit the network")
        }
        &NETWORKS[ruleset as usize]
    }

    /// `None` unless the text is one number for each weight.
    pub fn read(text: &str) -> Option<Self> {
        let (mut network, mut words) = (Self::default(), text.split_whitespace());
        for weight in network.rows_mut().flatten() {
            *weight = words.next()?.parse().ok()?;
        }
        words.next().is_none().then_some(network)
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        (self.fighter.rows_mut())
            .chain(self.roles.rows_mut())
            .chain(self.pair.rows_mut())
            .chain(self.summary.rows_mut())
            .chain(self.side.rows_mut())
            .chain(self.summary_to_score.rows_mut())
            .chain(self.hidden_to_score.rows_mut())
    }

    pub fn chances(&self, position: &Position) -> BySide<f32> {
        self.run(position, &mut Activations::default())
    }

    /// Fills empty `activations`, and returns the chances.
    pub fn run(
        &self,
        position: &Position,
        Activations { fighters, sides }: &mut Activations,
    ) -> BySide<f32> {
        for fighter in &position.fighters {
            let embedding = self.fighter.apply(&fighter.features).map(relu);
            let mut context = [0.0; CONTEXT];
            context[..EMBEDDING].copy_from_slice(&embedding);
            fighters.push(FighterActivations {
                context,
                roles: self.roles.apply(&embedding),
                summary: [0.0; SUMMARY],
            });
        }
        for pair in &position.pairs {
            let message = self.message(fighters, pair);
            for (most, &it) in fighters[pair.attacker].context[EMBEDDING..]
                .iter_mut()
                .zip(&message)
            {
                *most = if it > *most { it } else { *most };
            }
            add_scaled(
                &mut fighters[pair.target].context[EMBEDDING + MESSAGE..],
                &message,
                pair.share,
            );
        }
        *sides = position.is_in_match.map(|it| {
            it.then_some(SideActivations {
                summaries: [0.0; _],
                hidden: [0.0; _],
            })
        });
        for (fighter, inputs) in fighters.iter_mut().zip(&position.fighters) {
            fighter.summary = self.summary.apply(&fighter.context).map(relu);
            for (side, activations) in Side::ALL.into_iter().zip(&mut *sides) {
                if let Some(it) = activations {
                    add_scaled(
                        &mut it.summaries[summaries_offset(side, inputs.team)..],
                        &fighter.summary,
                        1.0,
                    );
                }
            }
        }
        let scores = sides.each_mut().map(|side| {
            let side = side.as_mut()?;
            side.hidden = self.side.apply(&side.summaries).map(relu);
            Some(
                dot(&self.summary_to_score.0[0].0, &side.summaries)
                    + dot(&self.hidden_to_score.0[0].0, &side.hidden),
            )
        });
        softmax(scores, position.odds)
    }

    pub fn message(&self, fighters: &[FighterActivations], pair: &Pair) -> [f32; MESSAGE] {
        let (attacker, target) = (&fighters[pair.attacker].roles, &fighters[pair.target].roles);
        let sums = self.pair.apply(&pair.features);
        std::array::from_fn(|nth| relu(sums[nth] + attacker[nth] + target[MESSAGE + nth]))
    }
}

/// Where in a side's summaries those of a team's fighters are added.
pub fn summaries_offset(side: Side, team: Side) -> usize {
    if side == team { 0 } else { SUMMARY }
}

fn relu(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

pub fn add_scaled(sums: &mut [f32], terms: &[f32], weight: f32) {
    sums.iter_mut()
        .zip(terms)
        .for_each(|(sum, term)| *sum += weight * term);
}

/// Of slices whose shorter length is a multiple of 16. It sums in that many columns, which can be done at once.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let parts = a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0);
    let columns = parts.fold([0.0; 16], |sums: [f32; 16], (a, b)| {
        std::array::from_fn(|nth| sums[nth] + a[nth] * b[nth])
    });
    columns.iter().sum()
}

fn softmax(scores: BySide<Option<f32>>, odds: BySide<f32>) -> BySide<f32> {
    let best = scores.into_iter().flatten().fold(f32::MIN, f32::max);
    // (1 + x / 256) ^ 256 stands in for `exp`, whose last digits differ between platforms.
    let exp = |x: f32| (0..8).fold((1.0 + x / 256.0).max(0.0), |power, _| power * power);
    let weights: BySide<f32> = std::array::from_fn(|side| {
        scores[side].map_or(0.0, |score| odds[side] * exp(score - best))
    });
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total.max(f32::MIN_POSITIVE))
}

#[test]
fn weights_are_read_only_if_they_fit_the_network() {
    for text in [
        include_str!("arena.weights"),
        include_str!("tactics.weights"),
    ] {
        assert!(Network::read(text).is_some());
        for damaged in [
            &text[..text.len() / 2],
            &format!("{text} 0"),
            &text.replacen('.', ",", 1),
        ] {
            assert!(Network::read(damaged).is_none());
        }
    }
}
