//! One layer of the network. The search spends most of its time here.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

const LANES: usize = 16;
const MAX_OUTPUTS: usize = 96;

/// Aligned, so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const OUT: usize>(pub [f32; OUT]);

/// A matrix of weights, with a row for each input.
#[derive(Clone)]
pub struct Layer<const IN: usize, const OUT: usize>(pub Vec<Row<OUT>>);

impl<const IN: usize, const OUT: usize> Default for Layer<IN, OUT> {
    fn default() -> Self {
        const { assert!(OUT.is_multiple_of(LANES) && OUT <= MAX_OUTPUTS && IN <= 256) };
        Self(vec![Row([0.0; OUT]); IN])
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// Inputs that are missing from the end count as 0.
    pub fn apply(&self, inputs: &[f32]) -> [f32; OUT] {
        dispatch!(Level::new(), simd => self.apply_with(simd, inputs))
    }

    /// Each output is summed in the order of the inputs, with no fused operation, so every processor gives the same
    /// result.
    #[inline(always)]
    fn apply_with<S: Simd>(&self, simd: S, inputs: &[f32]) -> [f32; OUT] {
        // About half of the inputs are 0. Listing the others takes no branch that could be mispredicted.
        let (mut active, mut count) = ([0_u8; 256], 0);
        for (nth, &input) in inputs.iter().enumerate() {
            active[count % 256] = nth as u8;
            count += usize::from(input != 0.0);
        }
        let mut sums = [f32x16::splat(simd, 0.0); MAX_OUTPUTS / LANES];
        for &nth in &active[..count] {
            let (row, input) = (
                &self.0[usize::from(nth)].0,
                f32x16::splat(simd, inputs[usize::from(nth)]),
            );
            for part in 0..OUT / LANES {
                sums[part] += f32x16::from_slice(simd, &row[part * LANES..][..LANES]) * input;
            }
        }
        let mut outputs = [0.0; OUT];
        for part in 0..OUT / LANES {
            sums[part].store_slice(&mut outputs[part * LANES..][..LANES]);
        }
        outputs
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.0.iter_mut().map(|row| row.0.as_mut_slice())
    }
}

#[test]
fn the_vector_code_gives_exactly_what_plain_arithmetic_does() {
    let mut generator = crate::rules::Generator::new(0);
    let mut number = || (generator.below(7) as f32 - 3.0) / (1 + generator.below(99)) as f32;
    let mut layer = Layer::<40, 48>::default();
    layer
        .rows_mut()
        .flatten()
        .for_each(|weight| *weight = number());
    let inputs: [f32; 37] = std::array::from_fn(|_| number());
    let plain = |nth: usize| {
        inputs
            .iter()
            .zip(&layer.0)
            .fold(0.0, |sum, (input, row)| sum + row.0[nth] * input)
    };
    assert_eq!(layer.apply(&inputs), std::array::from_fn(plain));
}
