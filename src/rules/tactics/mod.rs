//! The phases that only Tactics has, one to a file.

pub mod actions;
pub mod d20;
pub mod modifiers;
pub mod opportunity;
pub mod paths;
pub mod powers;
pub mod walk;

pub(super) mod numbers;
#[cfg(test)]
mod tests;
