//! The phases that only Arena has, one to a file.

pub mod attack;
pub mod casting;
pub mod counter;
pub mod dispel;
pub mod mana;
pub mod movement;
pub mod soak;

pub(super) mod actions;
pub(super) mod numbers;
#[cfg(test)]
mod tests;
