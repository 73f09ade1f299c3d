//! Gradient descent on the network, with Adam's step sizes.

use super::practice::Lesson;
use crate::ai::appraisal::network::{self, Layer, Network, TRAITS};
use crate::rules::{Generator, Side};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
/// Pulls weights towards 0, so that what practice seldom meets counts for little.
const DECAY: f32 = 0.01;

pub struct Descent {
    pub network: Network,
    /// Running means of each weight's slope, and of its square.
    means: Network,
    squares: Network,
    steps: i32,
}

/// Small random weights to start from.
pub fn scattered(generator: &mut Generator) -> Network {
    let mut network = Network::ZERO;
    for weight in network.weights_mut() {
        *weight = (generator.below(2001) as f32 - 1000.0) / 8000.0;
    }
    network
}

impl Descent {
    pub fn new(network: Network) -> Self {
        Self {
            network,
            means: Network::ZERO,
            squares: Network::ZERO,
            steps: 0,
        }
    }

    /// Returns the batch's mean square error before the step.
    pub fn step(&mut self, batch: &[&Lesson], rate: f32) -> f32 {
        let mut slopes = Network::ZERO;
        let error: f32 = batch
            .iter()
            .map(|lesson| add_slopes(&self.network, lesson, &mut slopes))
            .sum();
        self.steps += 1;
        let unbias = |kept: f32| 1.0 - kept.powi(self.steps);
        let (of_mean, of_square) = (unbias(MOMENTUM), unbias(MEMORY));
        let moments = self.means.weights_mut().zip(self.squares.weights_mut());
        for ((weight, slope), (mean, square)) in self
            .network
            .weights_mut()
            .zip(slopes.weights_mut())
            .zip(moments)
        {
            *mean += (1.0 - MOMENTUM) * (*slope - *mean);
            *square += (1.0 - MEMORY) * (*slope * *slope - *square);
            // Weights that never get a slope would otherwise sink into slow, subnormal numbers.
            if mean.abs() < 1e-12 {
                *mean = 0.0;
            }
            *weight -=
                rate * (*mean / of_mean / ((*square / of_square).sqrt() + 1e-4) + DECAY * *weight);
        }
        error / batch.len() as f32
    }
}

/// Adds the slope of the cross-entropy for one lesson, and returns its square error.
fn add_slopes(network: &Network, Lesson { position, truth }: &Lesson, slopes: &mut Network) -> f32 {
    let (traits, chances) = (network.traits_by_side(position), network.chances(position));
    let mut to_traits = [[0.0; TRAITS]; Side::ALL.len()];
    let mut error = 0.0;
    for side in (0..Side::ALL.len()).filter(|&side| position.is_in_match[side]) {
        let to_score = [chances[side] - truth[side]];
        error += to_score[0] * to_score[0] / 2.0;
        let mixtures = network.mixtures(&traits, side);
        let to_mixtures = gated(
            back(
                &network.by_mixtures,
                &mut slopes.by_mixtures,
                &mixtures,
                to_score,
            ),
            &mixtures,
        );
        let direct = back(
            &network.by_traits,
            &mut slopes.by_traits,
            &traits[side],
            to_score,
        );
        let own = network::added(
            direct,
            back(&network.own, &mut slopes.own, &traits[side], to_mixtures),
        );
        let rivals = back(
            &network.rivals,
            &mut slopes.rivals,
            &network::of_rivals(&traits, side),
            to_mixtures,
        );
        for (other, slope) in to_traits.iter_mut().enumerate() {
            *slope = network::added(*slope, if other == side { own } else { rivals });
        }
    }
    for (side, features) in &position.fighters {
        note(
            &mut slopes.fighter,
            features,
            gated(to_traits[side.index()], &network.traits(features)),
        );
    }
    error
}

/// Nothing passes back through a unit that was off.
fn gated<const N: usize>(slopes: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|nth| if outputs[nth] > 0.0 { slopes[nth] } else { 0.0 })
}

fn note<const IN: usize, const OUT: usize>(
    slopes: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    to_outputs: [f32; OUT],
) {
    for (row, &input) in slopes
        .0
        .iter_mut()
        .zip(inputs)
        .filter(|(_, input)| **input != 0.0)
    {
        *row = network::added(*row, to_outputs.map(|slope| slope * input));
    }
}

/// Notes the slopes of a layer's weights, and returns those of its inputs.
fn back<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    slopes: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    to_outputs: [f32; OUT],
) -> [f32; IN] {
    note(slopes, inputs, to_outputs);
    layer.0.each_ref().map(|row| {
        row.iter()
            .zip(to_outputs)
            .map(|(weight, slope)| weight * slope)
            .sum()
    })
}
