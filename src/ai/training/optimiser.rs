//! Gradient descent on the network, with the Adam optimiser.

use super::gradients;
use super::self_play::Example;
use crate::ai::evaluation::network::Network;
use crate::rules::Generator;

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

/// Small random weights to start from. Most features start at 0, so one that self-play never meets counts for nothing.
pub fn random_network(generator: &mut Generator) -> Network {
    let mut network = Network::default();
    for weight in network.rows_mut().flatten() {
        *weight = (generator.below(2001) as f32 - 1000.0) / 8000.0;
    }
    const ALWAYS_MET: usize = 5;
    let unmet = network
        .fighter
        .rows_mut()
        .skip(ALWAYS_MET)
        .chain(network.pair.rows_mut().skip(ALWAYS_MET));
    unmet.for_each(|row| row.fill(0.0));
    network
}

impl Adam {
    pub fn new(network: Network) -> Self {
        Self {
            network,
            means: Network::default(),
            squares: Network::default(),
            steps: 0,
        }
    }

    /// Returns the batch's mean square error before the step.
    pub fn step(&mut self, batch: &[&Example], rate: f32) -> f32 {
        let mut gradients = Network::default();
        let error: f32 = batch
            .iter()
            .map(|example| gradients::add(&self.network, example, &mut gradients))
            .sum();
        self.steps += 1;
        let unbias = |kept: f32| 1.0 / (1.0 - kept.powi(self.steps));
        let (of_mean, of_square) = (unbias(BETA_1), unbias(BETA_2));
        let moments = self.means.rows_mut().zip(self.squares.rows_mut());
        for ((weights, gradients), (means, squares)) in self
            .network
            .rows_mut()
            .zip(gradients.rows_mut())
            .zip(moments)
        {
            for ((weight, gradient), (mean, square)) in weights
                .iter_mut()
                .zip(gradients)
                .zip(means.iter_mut().zip(squares))
            {
                // A weight that gets no gradient would otherwise bring its moments down to slow, subnormal numbers.
                let gradient = *gradient + 1e-12;
                *mean += (1.0 - BETA_1) * (gradient - *mean);
                *square += (1.0 - BETA_2) * (gradient * gradient - *square);
                *weight -= rate
                    * (*mean * of_mean / ((*square * of_square).sqrt() + 1e-4)
                        + WEIGHT_DECAY * *weight);
            }
        }
        error / batch.len() as f32
    }
}
