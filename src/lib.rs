//! Aleator, a tactical arena game of dice pools, range bands and one shared mana pool.
//!
//! The library's whole public surface is [`run`]. Programs work with the game through its command
//! line and its RON files; `docs/architecture.md` describes the inside.

mod ai;
mod analysis;
#[cfg(test)]
mod architecture_tests;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod battle;
mod cli;
mod content;
#[cfg(feature = "gui")]
mod gui;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod modes;
mod odds;
mod record;
mod rules;
mod storage;
#[cfg(test)]
mod testing;
mod text;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub use analysis::bench;
pub use cli::run;
