//! The search's dice source. Its rolls are stratified, so that a few samples give nearly the true odds.
//!
//! Sample `n` gives every command the same luck (common random numbers), which makes the differences between
//! commands more accurate still.

use std::sync::LazyLock;

use crate::rules::{Dice, DiceSpec, Face, Generator, Roll};

/// In each block of this many samples, the first roll shows each face of a d6 once.
pub const STRATA: u32 = 6;
/// Rolls of more dice than this are not ranked from worst to best.
const MAX_RANKED: u8 = 6;
/// The fractional parts of the golden ratio and of square roots of small primes, in 32 bits. Steps of these sizes
/// never fall into a pattern, alone or together.
const STRIDES: [u32; 8] = [
    0x9e37_79b9,
    0x6a09_e667,
    0xbb67_ae85,
    0xa54f_f53a,
    0x510e_527f,
    0x9b05_688c,
    0x1f83_d9ab,
    0x5be0_cd19,
];

/// The seed of one sequence of samples.
#[derive(Clone, Copy)]
pub struct SampleSeed(u32);

impl SampleSeed {
    pub fn draw(generator: &mut Generator) -> Self {
        Self(generator.below(u32::MAX as usize) as u32)
    }

    pub fn sample(self, number: u32) -> SampleDice {
        SampleDice {
            offsets: Generator::new(self.0.into()),
            number,
            throws: 0,
        }
    }
}

/// The dice of one sample.
pub struct SampleDice {
    /// Gives each roll an offset that is the same in every sample.
    offsets: Generator,
    number: u32,
    throws: u32,
}

impl SampleDice {
    pub fn was_rolled(&self) -> bool {
        self.throws > 0
    }

    /// The quantile of the next roll, as a fraction of 2^32.
    fn next(&mut self) -> u32 {
        let (number, throw) = (self.number, self.throws);
        self.throws += 1;
        let offset = self.offsets.below(1 << 31) as u32 * 2;
        let Some(later) = throw.checked_sub(1) else {
            let within = (number / STRATA).reverse_bits() ^ offset;
            return ((u64::from(number % STRATA) << 32 | u64::from(within)) / u64::from(STRATA))
                as u32;
        };
        let (lap, nth) = (later / STRIDES.len() as u32, later as usize % STRIDES.len());
        number
            .wrapping_mul(STRIDES[nth])
            .wrapping_mul(7 * lap + 1)
            .wrapping_add(offset)
    }
}

impl Dice for SampleDice {
    fn roll(&mut self, sides: u8) -> Face {
        Face(scaled(self.next(), sides.into()) as u8 + 1)
    }

    fn throw(&mut self, DiceSpec { count, sides }: DiceSpec) -> Roll {
        if sides != 6 || !(2..=MAX_RANKED).contains(&count) {
            return Roll::from_faces(sides, (0..count).map(|_| self.roll(sides)));
        }
        let ranked = &RANKED[usize::from(count)];
        let code = ranked[scaled(self.next(), ranked.len())];
        Roll::from_faces(sides, faces(code, count))
    }
}

fn scaled(fraction: u32, bound: usize) -> usize {
    ((u64::from(fraction) * bound as u64) >> 32) as usize
}

/// A roll is coded as a number in base 6.
fn faces(code: u16, count: u8) -> impl Iterator<Item = Face> {
    let digits = std::iter::successors(Some(code), |rest| Some(rest / 6));
    digits
        .take(count.into())
        .map(|rest| Face((rest % 6) as u8 + 1))
}

/// For each number of dice, every roll, sorted so that similar results are adjacent.
static RANKED: LazyLock<Vec<Vec<u16>>> = LazyLock::new(|| {
    let rank = |count| {
        let mut codes: Vec<u16> = (0..6_u16.pow(u32::from(count))).collect();
        codes.sort_by_cached_key(|&code| {
            let roll = Roll::from_faces(6, faces(code, count));
            (
                roll.count(Face::SIX) >= 2,
                roll.total(),
                roll.count(Face::ONE),
            )
        });
        codes
    };
    (0..=MAX_RANKED).map(rank).collect()
});

#[test]
fn few_samples_come_near_the_true_odds_of_each_roll() {
    const SAMPLES: u32 = 96;
    let mut generator = Generator::new(0);
    for (count, need) in [(1, 4), (2, 7), (3, 11), (5, 15)] {
        let seed = SampleSeed::draw(&mut generator);
        let mut successes = [0.0; 3];
        for mut dice in (0..SAMPLES).map(|number| seed.sample(number)) {
            for share in &mut successes {
                *share += f64::from(dice.throw(DiceSpec { count, sides: 6 }).total() >= need)
                    / f64::from(SAMPLES);
            }
        }
        // Independent dice would be out by 0.05 as often as not.
        let truth = crate::odds::at_least(count, need);
        assert!(
            successes.iter().all(|share| (share - truth).abs() < 0.035),
            "{successes:?} against {truth}"
        );
    }
}
