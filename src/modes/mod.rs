//! The game modes, without their screens.

pub mod gauntlet;
pub mod import;
pub mod link;
pub mod roster;
pub mod skirmish;
pub mod tutorial;
