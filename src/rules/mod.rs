//! The rules of the game, with no I/O, clock or rendering.
//!
//! A match is over or waiting for one [`Decision`]. A [`Command`] answers it, the phases in
//! [`arena`] run until the next decision, and everything they do is told as [`Event`]s.
//! Comments such as "A16" name a rule in `docs/rulebook.md`.

pub mod arena;
mod board;
mod cell;
mod command;
mod dice;
mod effect;
mod event;
mod fighter;
mod follow;
mod frame;
mod game;
mod ids;
mod lingering;
mod numbers;
mod setup;
mod sheet;
mod snapshot;
mod spell;
mod stats;
mod tally;

pub use board::*;
pub use cell::*;
pub use command::*;
pub use dice::*;
pub use effect::*;
pub use event::*;
pub use fighter::*;
pub use frame::*;
pub use game::*;
pub use ids::*;
pub use lingering::*;
pub use numbers::*;
pub use setup::*;
pub use sheet::*;
pub use snapshot::*;
pub use spell::*;
pub use stats::*;
pub use tally::*;
