//! Aleator, a tactical arena game of dice pools, range bands and one shared mana pool.
//!
//! The library's whole public surface is [`run`]. Programs work with the game through its command
//! line and its RON files; `docs/architecture.md` describes the inside.

// Much of the headless core exists to be shown on screen.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod ai;
mod battle;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod content;
mod cost;
mod gauntlet;
#[cfg(feature = "gui")]
mod gui;
mod lineup;
mod odds;
mod record;
mod review;
mod roster;
mod rules;
mod sim;
mod skirmish;
#[cfg(test)]
mod testing;
mod text;
mod trial;
mod tutorial;

pub use cli::run;
