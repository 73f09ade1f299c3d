//! Gradient descent on the network, with the Adam optimiser.

use super::self_play::Example;
use crate::ai::evaluation::network::{self, EMBEDDING, Layer, Network};
use crate::rules::{Generator, Side};

const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
/// Pulls weights towards 0, so that features that are rare in self-play count for little.
const WEIGHT_DECAY: f32 = 0.01;

pub struct Adam {
    pub network: Network,
    /// Running means of each weight's gradient, and of its square.
    means: Network,
    squares: Network,
    steps: i32,
}

/// Small random weights to start from.
pub fn random_network(generator: &mut Generator) -> Network {
    let mut network = Network::ZERO;
    for weight in network.weights_mut() {
        *weight = (generator.below(2001) as f32 - 1000.0) / 8000.0;
    }
    network
}

impl Adam {
    pub fn new(network: Network) -> Self {
        Self {
            network,
            means: Network::ZERO,
            squares: Network::ZERO,
            steps: 0,
        }
    }

    /// Returns the batch's mean square error before the step.
    pub fn step(&mut self, batch: &[&Example], rate: f32) -> f32 {
        let mut gradients = Network::ZERO;
        let error: f32 = batch
            .iter()
            .map(|example| add_gradients(&self.network, example, &mut gradients))
            .sum();
        self.steps += 1;
        let unbias = |kept: f32| 1.0 - kept.powi(self.steps);
        let (of_mean, of_square) = (unbias(BETA_1), unbias(BETA_2));
        let moments = self.means.weights_mut().zip(self.squares.weights_mut());
        for ((weight, gradient), (mean, square)) in self
            .network
            .weights_mut()
            .zip(gradients.weights_mut())
            .zip(moments)
        {
            *mean += (1.0 - BETA_1) * (*gradient - *mean);
            *square += (1.0 - BETA_2) * (*gradient * *gradient - *square);
            // The mean for a weight that gets no gradient would otherwise decay into slow, subnormal numbers.
            if mean.abs() < 1e-12 {
                *mean = 0.0;
            }
            *weight -= rate
                * (*mean / of_mean / ((*square / of_square).sqrt() + 1e-4)
                    + WEIGHT_DECAY * *weight);
        }
        error / batch.len() as f32
    }
}

/// Adds the gradient of the cross-entropy for one example, and returns its square error.
fn add_gradients(
    network: &Network,
    Example { position, target }: &Example,
    gradients: &mut Network,
) -> f32 {
    let (embeddings, chances) = (
        network.embeddings_by_side(position),
        network.chances(position),
    );
    let mut d_embeddings = [[0.0; EMBEDDING]; Side::ALL.len()];
    let mut error = 0.0;
    for side in (0..Side::ALL.len()).filter(|&side| position.is_in_match[side]) {
        let d_score = [chances[side] - target[side]];
        error += d_score[0] * d_score[0] / 2.0;
        let hidden = network.hidden(&embeddings, side);
        let d_hidden = relu_backward(
            backward(
                &network.hidden_to_score,
                &mut gradients.hidden_to_score,
                &hidden,
                d_score,
            ),
            &hidden,
        );
        let direct = backward(
            &network.embedding_to_score,
            &mut gradients.embedding_to_score,
            &embeddings[side],
            d_score,
        );
        let own = network::added(
            direct,
            backward(
                &network.own,
                &mut gradients.own,
                &embeddings[side],
                d_hidden,
            ),
        );
        let rivals = backward(
            &network.rivals,
            &mut gradients.rivals,
            &network::of_rivals(&embeddings, side),
            d_hidden,
        );
        for (other, gradient) in d_embeddings.iter_mut().enumerate() {
            *gradient = network::added(*gradient, if other == side { own } else { rivals });
        }
    }
    for (side, features) in &position.fighters {
        accumulate(
            &mut gradients.fighter,
            features,
            relu_backward(d_embeddings[side.index()], &network.embedding(features)),
        );
    }
    error
}

/// No gradient passes back through a unit that was off.
fn relu_backward<const N: usize>(gradients: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|nth| {
        if outputs[nth] > 0.0 {
            gradients[nth]
        } else {
            0.0
        }
    })
}

fn accumulate<const IN: usize, const OUT: usize>(
    gradients: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    d_outputs: [f32; OUT],
) {
    for (row, &input) in gradients
        .0
        .iter_mut()
        .zip(inputs)
        .filter(|(_, input)| **input != 0.0)
    {
        *row = network::added(*row, d_outputs.map(|gradient| gradient * input));
    }
}

/// Accumulates the gradients of a layer's weights, and returns those of its inputs.
fn backward<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    gradients: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    d_outputs: [f32; OUT],
) -> [f32; IN] {
    accumulate(gradients, inputs, d_outputs);
    layer.0.each_ref().map(|row| {
        row.iter()
            .zip(d_outputs)
            .map(|(weight, gradient)| weight * gradient)
            .sum()
    })
}
