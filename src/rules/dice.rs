//! Dice, and where their faces come from.

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::DiceSpec;

/// Room for the largest pool, with free dice and the crowding die on top.
pub const MAX_DICE_IN_ROLL: usize = 128;

/// The number a die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Face(pub u8);

impl Face {
    pub const ONE: Face = Face(1);
    pub const SIX: Face = Face(6);
}

/// A source of die faces: a generator in play, a script in tests.
pub trait Dice {
    fn roll(&mut self, sides: u8) -> Face;

    #[cfg(test)]
    fn d6(&mut self) -> Face {
        self.roll(6)
    }

    /// Dice that are rolled together.
    fn throw(&mut self, DiceSpec { count, sides }: DiceSpec) -> Roll {
        Roll::from_faces(sides, (0..count).map(|_| self.roll(sides)))
    }
}

/// A generator that gives the same numbers for a seed on every machine.
#[derive(Clone, Debug)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Up to `count` of the items, drawn at random without replacement.
    pub fn choose_multiple<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        count: usize,
    ) -> Vec<T> {
        let mut left: Vec<T> = items.into_iter().collect();
        (0..count.min(left.len()))
            .map(|_| left.remove(self.below(left.len())))
            .collect()
    }

    /// A uniformly distributed number in `0..bound`.
    ///
    /// Implemented here because `rand` may change its range sampling between versions, and seeds must stay valid.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        loop {
            let drawn = self.0.next_u64();
            // The first comparison nearly always passes, which saves the division in the second.
            if drawn < u64::MAX - bound || drawn < u64::MAX - u64::MAX % bound {
                return (drawn % bound) as usize;
            }
        }
    }
}

impl Dice for Generator {
    fn roll(&mut self, sides: u8) -> Face {
        Face(self.below(sides.into()) as u8 + 1)
    }
}

/// Faces that the player rolled with real dice. If one is missing or invalid, this records the problem and uses a
/// random face, so that the rules can finish the step. The caller then discards the result.
#[derive(Clone, Debug)]
pub struct GivenDice {
    faces: VecDeque<Face>,
    wanted: Option<DiceSpec>,
    invalid_face: Option<(Face, u8)>,
    fallback: Generator,
}

impl GivenDice {
    pub fn new(faces: &[Face]) -> Self {
        Self {
            faces: faces.iter().copied().collect(),
            wanted: None,
            invalid_face: None,
            fallback: Generator::new(0),
        }
    }

    /// The first dice that were rolled after the given faces ran out.
    pub fn wanted(&self) -> Option<DiceSpec> {
        self.wanted
    }

    /// The first face that is out of range for its die, and that die's number of sides.
    pub fn invalid_face(&self) -> Option<(Face, u8)> {
        self.invalid_face
    }
}

impl Dice for GivenDice {
    fn roll(&mut self, sides: u8) -> Face {
        self.throw(DiceSpec { count: 1, sides }).faces[0]
    }

    fn throw(&mut self, DiceSpec { count, sides }: DiceSpec) -> Roll {
        let face = |nth| match self.faces.pop_front() {
            Some(face) if (1..=sides).contains(&face.0) => face,
            Some(face) => {
                self.invalid_face.get_or_insert((face, sides));
                self.fallback.roll(sides)
            }
            None => {
                self.wanted.get_or_insert(DiceSpec {
                    count: count - nth,
                    sides,
                });
                self.fallback.roll(sides)
            }
        };
        Roll::from_faces(sides, (0..count).map(face))
    }
}

/// Dice rolled together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub sides: u8,
    /// Every face, in the order rolled, the discarded one included.
    pub faces: ArrayVec<Face, MAX_DICE_IN_ROLL>,
    /// The index in `faces` of the die that does not count (A17).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub discarded: Option<usize>,
}

impl Default for Roll {
    fn default() -> Self {
        Self {
            sides: 6,
            faces: ArrayVec::new(),
            discarded: None,
        }
    }
}

impl Roll {
    pub fn from_faces(sides: u8, faces: impl IntoIterator<Item = Face>) -> Self {
        Self {
            sides,
            faces: faces.into_iter().collect(),
            discarded: None,
        }
    }

    pub fn discard_highest(&mut self) {
        self.discarded = (0..self.faces.len()).max_by_key(|&index| self.faces[index]);
    }

    pub fn kept(&self) -> impl Iterator<Item = Face> {
        let counts = |&(index, _): &(usize, Face)| Some(index) != self.discarded;
        let faces = self.faces.iter().copied().enumerate();
        faces.filter(counts).map(|(_, face)| face)
    }

    pub fn total(&self) -> i32 {
        self.kept().map(|face| i32::from(face.0)).sum()
    }

    /// How many kept dice show `face`.
    pub fn count(&self, face: Face) -> u8 {
        self.kept().filter(|&kept| kept == face).count() as u8
    }
}
