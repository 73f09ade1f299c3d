//! RON files to checked definitions, and definitions to the [`Setup`](crate::rules::Setup) of a match.

mod assemble;
mod builtin;
mod bundle;
mod catalogue;
mod check;
mod decode;
mod definitions;
mod diagnostic;
mod exhibit;
mod explain;
mod files;
mod gauntlet;
mod home;
mod keys;
mod kind;
mod layers;
mod library;
mod locate;
mod mods;
mod parse;
mod settings;
#[cfg(test)]
mod tests;
mod write;

pub use builtin::{ArtFolder, art, lesson, lesson_cast, messages};
pub use bundle::Bundle;
pub use catalogue::{Content, Loaded};
pub use definitions::*;
pub use diagnostic::Diagnostic;
pub use exhibit::Exhibit;
pub use files::{SourceFile, read_loose_file};
pub use gauntlet::*;
pub use home::{Home, write_atomically};
pub use keys::{KeyName, Keys, Shortcut};
pub use kind::{Key, Kind, WRITTEN_NAME};
pub use library::{Library, Mod};
pub use locate::{Syntax, syntax};
pub use mods::{ModFolder, read_manifest};
pub use settings::*;
