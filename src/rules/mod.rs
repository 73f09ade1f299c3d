//! The rules of the game, with no I/O, clock or rendering.
//!
//! A match is over or waiting for one [`Decision`]. A [`Command`] answers it, the phases in [`common`], [`arena`] and
//! [`tactics`] run until the next decision, and they report everything as [`Event`]s. Comments such as "A16" and
//! "T25" name rules in the rulebooks in `docs`.

mod appearance;
mod apply_event;
pub mod arena;
mod attack_spec;
mod board;
mod cell;
mod command;
pub mod common;
mod dice;
mod effect;
mod event;
mod fighter;
mod frame;
mod game;
mod ids;
mod kit;
mod lingering;
mod manoeuvre;
mod power;
#[cfg(test)]
mod properties;
mod route;
mod ruleset;
mod setup;
mod sheet;
mod snapshot;
mod spell;
mod stats;
pub mod tactics;
mod tally;
mod turn;

pub use appearance::*;
pub use arena::numbers::*;
pub use attack_spec::*;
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
pub use kit::*;
pub use lingering::*;
pub use manoeuvre::*;
pub use power::*;
pub use route::*;
pub use ruleset::*;
pub use setup::*;
pub use sheet::*;
pub use snapshot::*;
pub use spell::*;
pub use stats::*;
pub use tactics::numbers::*;
pub use tally::*;
pub use turn::*;

/// Increase this with any change that could make the same commands and dice give different events. Saves and replays
/// record it.
pub const RULES_VERSION: u32 = 2;
