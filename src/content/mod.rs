//! RON files to checked definitions, and definitions to the [`Setup`](crate::rules::Setup) of a match.

mod assemble;
mod builtin;
mod catalogue;
mod check;
mod decode;
mod definitions;
mod diagnostic;
mod files;
mod kind;
mod locate;
mod parse;
#[cfg(test)]
mod tests;

pub use builtin::{ArtFolder, art, messages};
pub use catalogue::Content;
pub use definitions::*;
pub use diagnostic::Diagnostic;
pub use files::{SourceFile, read_file, read_folder};
pub use kind::{Key, Kind};
