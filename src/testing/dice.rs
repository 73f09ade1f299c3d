//! Dice whose faces a test supplies.

use std::collections::VecDeque;

use crate::rules::{Dice, Face};

/// Panics if a face is missing when it is rolled, or left over when the script is dropped.
pub struct ScriptedDice(VecDeque<u8>);

impl ScriptedDice {
    pub fn new(faces: &[u8]) -> Self {
        Self(faces.iter().copied().collect())
    }
}

impl Dice for ScriptedDice {
    fn roll(&mut self, sides: u8) -> Face {
        let face = self.0.pop_front().expect("a face is missing");
        assert!((1..=sides).contains(&face), "a d{sides} has no {face}");
        Face(face)
    }
}

impl Drop for ScriptedDice {
    fn drop(&mut self) {
        // A second panic would abort the run and hide the first.
        if !std::thread::panicking() {
            assert!(self.0.is_empty(), "faces are left over: {:?}", self.0);
        }
    }
}

/// Every way for this many six-sided dice to fall.
pub fn every_roll(dice: u8) -> impl Iterator<Item = Vec<u8>> {
    let faces =
        move |way: u32| (0..dice.into()).map(move |die| (way / 6u32.pow(die) % 6 + 1) as u8);
    (0..6u32.pow(dice.into())).map(move |way| faces(way).collect())
}

#[test]
#[should_panic(expected = "a face is missing")]
fn a_script_fails_when_a_face_is_missing() {
    ScriptedDice::new(&[]).d6();
}

#[test]
#[should_panic(expected = "faces are left over")]
fn a_script_fails_when_a_face_is_left_over() {
    ScriptedDice::new(&[3, 4]).d6();
}
