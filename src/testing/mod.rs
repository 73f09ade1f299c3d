//! Shared test helpers: scripted dice, small hand-built matches, and generated ones.

mod bout;
mod bout_builder;
mod content_generator;
pub mod d20;
mod dice;
mod faulty;
mod fighter_builder;
mod manoeuvres;
pub mod matches;
pub mod records;

pub use bout::{Asked, Bout};
pub use bout_builder::{BoutBuilder, bout, duel, source};
pub use content_generator::ContentGenerator;
pub use dice::{ScriptedDice, every_roll};
pub use faulty::with_each_failure;
pub use fighter_builder::*;

use crate::rules::FighterId;

/// The fighters of a [`BoutBuilder`], as listed. They take their turns in this order.
pub const A: FighterId = FighterId(0);
pub const B: FighterId = FighterId(1);
pub const C: FighterId = FighterId(2);
pub const D: FighterId = FighterId(3);
