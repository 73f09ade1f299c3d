//! Loads RON files into checked definitions, and builds the [`Setup`](crate::rules::Setup) of a match from them.

mod assemble;
mod builtin;
mod bundle;
mod catalogue;
mod check;
pub mod cost;
mod definitions;
mod files;
mod gauntlet;
mod kind;
mod layers;
mod library;
pub mod lineup;
mod mods;
mod own_mods;
mod parse;
mod preview;
#[cfg(test)]
mod tests;
mod write;

pub use builtin::{ArtFolder, art, lesson, lesson_content, messages};
pub use bundle::Bundle;
pub use catalogue::{Content, Loaded};
pub use definitions::*;
pub use files::{SourceFile, read_loose_file};
pub use gauntlet::*;
pub use kind::{Key, Kind, WRITTEN_NAME};
pub use library::{Library, Mod};
pub use mods::{ModFolder, read_manifest};
pub use own_mods::OwnMod;
pub use preview::FighterPreview;
