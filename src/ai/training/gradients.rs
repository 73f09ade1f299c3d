//! The gradient of the cross-entropy of the network's chances, by backpropagation.

use super::self_play::Example;
use crate::ai::evaluation::layer::Layer;
use crate::ai::evaluation::network::{
    Activations, CONTEXT, EMBEDDING, MESSAGE, Network, SUMMARY, add_scaled, dot, summaries_offset,
};
use crate::rules::{MAX_FIGHTERS, Side};

/// Adds one example's gradient to `gradients`, and returns its square error.
pub fn add(
    network: &Network,
    Example { position, target }: &Example,
    gradients: &mut Network,
) -> f32 {
    let mut activations = Activations::default();
    let chances = network.run(position, &mut activations);
    let Activations { fighters, sides } = &activations;

    let (mut d_summaries, mut error) = ([[0.0; SUMMARY]; Side::ALL.len()], 0.0);
    for (side, it) in Side::ALL.into_iter().zip(sides) {
        let Some(it) = it else { continue };
        let d_score = chances[side.index()] - target[side.index()];
        error += d_score * d_score / 2.0;
        add_scaled(
            &mut gradients.summary_to_score.0[0].0,
            &it.summaries,
            d_score,
        );
        add_scaled(&mut gradients.hidden_to_score.0[0].0, &it.hidden, d_score);
        let d_hidden = where_active(
            network.hidden_to_score.0[0]
                .0
                .map(|weight| weight * d_score),
            &it.hidden,
        );
        let mut d_inputs = backward(&network.side, &mut gradients.side, &it.summaries, &d_hidden);
        add_scaled(&mut d_inputs, &network.summary_to_score.0[0].0, d_score);
        for (team, d_summary) in Side::ALL.into_iter().zip(&mut d_summaries) {
            add_scaled(d_summary, &d_inputs[summaries_offset(side, team)..], 1.0);
        }
    }

    let mut d_contexts = [[0.0; CONTEXT]; MAX_FIGHTERS];
    for ((it, inputs), d_context) in fighters.iter().zip(&position.fighters).zip(&mut d_contexts) {
        let d_summary = where_active(d_summaries[inputs.team.index()], &it.summary);
        *d_context = backward(
            &network.summary,
            &mut gradients.summary,
            &it.context,
            &d_summary,
        );
    }

    let mut d_roles = [[0.0; 2 * MESSAGE]; MAX_FIGHTERS];
    for pair in &position.pairs {
        let message = network.message(fighters, pair);
        let d_message = std::array::from_fn(|nth| {
            let is_largest = message[nth] == fighters[pair.attacker].context[EMBEDDING + nth];
            f32::from(is_largest) * d_contexts[pair.attacker][EMBEDDING + nth]
                + pair.share * d_contexts[pair.target][EMBEDDING + MESSAGE + nth]
        });
        let d_message = where_active(d_message, &message);
        accumulate(&mut gradients.pair, &pair.features, &d_message);
        add_scaled(&mut d_roles[pair.attacker], &d_message, 1.0);
        add_scaled(&mut d_roles[pair.target][MESSAGE..], &d_message, 1.0);
    }

    for (nth, (it, inputs)) in fighters.iter().zip(&position.fighters).enumerate() {
        let mut d_embedding = backward(
            &network.roles,
            &mut gradients.roles,
            &it.context,
            &d_roles[nth],
        );
        add_scaled(&mut d_embedding, &d_contexts[nth], 1.0);
        accumulate(
            &mut gradients.fighter,
            &inputs.features,
            &where_active(d_embedding, &it.context),
        );
    }
    error
}

/// No gradient passes back through a unit that was off.
fn where_active<const N: usize>(gradients: [f32; N], outputs: &[f32]) -> [f32; N] {
    let outputs = &outputs[..N];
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
    inputs: &[f32],
    d_outputs: &[f32; OUT],
) {
    for (row, &input) in gradients
        .0
        .iter_mut()
        .zip(inputs)
        .filter(|(_, input)| **input != 0.0)
    {
        add_scaled(&mut row.0, d_outputs, input);
    }
}

/// Accumulates the gradients of a layer's weights, and returns those of its inputs. An input of 0 comes from units that
/// were off, so it gets none.
fn backward<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    gradients: &mut Layer<IN, OUT>,
    inputs: &[f32],
    d_outputs: &[f32; OUT],
) -> [f32; IN] {
    let mut d_inputs = [0.0; IN];
    for (nth, &input) in inputs[..IN]
        .iter()
        .enumerate()
        .filter(|(_, input)| **input != 0.0)
    {
        add_scaled(&mut gradients.0[nth].0, d_outputs, input);
        d_inputs[nth] = dot(&layer.0[nth].0, d_outputs);
    }
    d_inputs
}
