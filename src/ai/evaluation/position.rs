//! A position as the network sees it.
//!
//! A change to any feature changes what the weights mean, so it must be followed by `cargo train`.

use arrayvec::ArrayVec;

use super::BySide;
use crate::rules::{FighterId, MAX_FIGHTERS, Side};

pub const FEATURES: usize = 141;
pub const PAIR_FEATURES: usize = 24;
/// Features are held within this, so that content far from what was trained on is not judged wildly.
pub const MAX_FEATURE: f32 = 4.0;

pub type ByFighter<T> = [T; MAX_FIGHTERS];

pub struct Position {
    /// The fighters who are on the board.
    pub fighters: Vec<FighterInputs>,
    /// Each standing fighter against each standing enemy.
    pub pairs: Vec<Pair>,
    pub is_in_match: BySide<bool>,
    /// A first guess at what goals and arrivals multiply each side's odds by. The network learns the rest.
    pub odds: BySide<f32>,
    /// The side's standing fighters, each counted as 0.5 plus the share of life that they have left.
    pub health: BySide<f32>,
    /// How many cells farther than a fight needs the side's nearest fighter is from an enemy.
    pub excess_distance: BySide<f32>,
    /// The harm that each fighter is in line for, as a share of what would down them. Only goals need it.
    pub exposure: ByFighter<f32>,
}

pub struct FighterInputs {
    pub id: FighterId,
    pub team: Side,
    /// Most lie between 0 and 2. Those that do not apply are left off the end: nearly all for the downed, and those
    /// of goals in a match that has none.
    pub features: ArrayVec<f32, FEATURES>,
}

pub struct Pair {
    /// Indices into [`Position::fighters`].
    pub attacker: usize,
    pub target: usize,
    /// One over the number of enemies that the attacker has to choose from.
    pub share: f32,
    pub features: [f32; PAIR_FEATURES],
}
