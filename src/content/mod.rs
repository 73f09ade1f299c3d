//! Loads RON files into checked definitions, and builds the [`Setup`](crate::rules::Setup) of a match from them.

mod assemble;
mod builtin;
mod bundle;
mod catalogue;
mod check;
pub mod cost;
mod definitions;
mod entrant;
mod export;
mod files;
mod gauntlet;
mod items;
mod kind;
mod layers;
mod library;
pub mod lineup;
mod manifest;
pub mod media;
mod mods;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod offer;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod own_mods;
mod parse;
mod preview;
#[cfg(feature = "gui")]
mod sandbox;
#[cfg(test)]
mod tests;
mod write;
mod zip;

#[cfg(feature = "gui")]
pub use builtin::art;
pub use builtin::{ArtFolder, lesson, lesson_content, messages};
pub use bundle::Bundle;
pub use catalogue::{Content, Loaded};
pub use definitions::{
    Abilities, AnyFighter, ArenaDef, Build, Definition, Equipment, FighterDef, GoalDef,
    ScenarioDef, SideDef, TERRAIN_SYMBOLS, TacticsFighterDef, terrain_of,
};
pub use entrant::EntrantDef;
pub use files::{SourceFile, read_loose_file};
#[cfg(test)]
pub use gauntlet::Prices;
pub use gauntlet::{BoutDef, Coins, GauntletDef, Ware};
pub use kind::{Key, Kind, WRITTEN_NAME};
pub use layers::{Layer, retry_unresolved};
pub use library::Library;
#[cfg(feature = "gui")]
pub use library::Mod;
pub use manifest::{Manifest, read_manifest};
pub use mods::ModFolder;
pub use offer::OfferedMod;
pub use own_mods::OwnMod;
#[cfg(feature = "gui")]
pub use parse::read_scenario;
pub use preview::FighterPreview;
pub use zip::is_zip;
