//! Aleator, a tactical arena game of dice pools, range bands and one shared mana pool.
//!
//! The library's whole public surface is [`run`]. Programs work with the game through its command
//! line and its RON files; `docs/architecture.md` describes the inside.

// A browser has no command line, and so no use for what only that calls.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod ai;
mod analysis;
#[cfg(test)]
mod architecture_tests;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod battle;
#[cfg(not(target_family = "wasm"))]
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
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
