//! What the tests share: scripted dice, small hand-made matches, and generated ones.

mod author;
mod bout;
pub mod d20;
mod dice;
mod draft;
mod faulty;
mod manoeuvres;
pub mod matches;
pub mod records;
mod stage;

pub use author::Author;
pub use bout::{Asked, Bout};
pub use dice::{Script, every_roll};
pub use draft::*;
pub use faulty::with_each_failure;
pub use stage::{Stage, bout, duel, source};

use crate::rules::FighterId;

/// The fighters of a [`Stage`], as listed. They take their turns in this order.
pub const A: FighterId = FighterId(0);
pub const B: FighterId = FighterId(1);
pub const C: FighterId = FighterId(2);
pub const D: FighterId = FighterId(3);
