//! The arena, drawn by Bevy. It replays events, and never gets ahead of the dice.
//!
//! One world unit is one cell. Rows count down the screen, so a cell's `y` is negated.

mod backdrop;
mod bands;
mod beat;
mod grid;
mod lens;
mod markers;
mod phase;
mod playback;
mod pose;
mod props;
mod puppets;
mod quake;
mod sparks;
mod sprites;

pub use backdrop::Outline;
pub use bands::Bands;
use beat::BLOW_SECONDS;
pub use beat::{Beat, THROW_SECONDS, mana_waves};
use bevy::prelude::*;
pub use lens::Lens;
pub use markers::Highlights;
pub use phase::Phase;
pub use playback::{Cue, Jumped, Playback, Speed};
pub use pose::feet;
pub use quake::felled;

use crate::rules::{Cell, Ruleset};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        backdrop::plugin,
        bands::plugin,
        grid::plugin,
        lens::plugin,
        markers::plugin,
        playback::plugin,
        props::plugin,
        puppets::plugin,
        sparks::plugin,
        sprites::plugin,
    ));
}

/// A run condition: the battle on screen is played under this ruleset.
fn playing(ruleset: Ruleset) -> impl Fn(Option<Res<Playback>>) -> bool + Clone {
    move |playback| playback.is_some_and(|playback| playback.setup.rules.ruleset() == ruleset)
}

pub fn centre_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.x.into(), -f32::from(cell.y))
}

pub fn cell_at(point: Vec2) -> Cell {
    Cell::new(point.x.round() as i8, (-point.y).round() as i8)
}

/// What is drawn over what.
#[derive(Clone, Copy)]
enum Layer {
    Backdrop,
    /// The bands, or in Tactics the grid.
    Bands,
    Markers,
    Bases,
    /// Fighters and props, of which the lower on screen hide the higher.
    Figures,
    Sparks,
}

impl Layer {
    fn at(self, point: Vec2) -> Vec3 {
        point.extend(f32::from(self as u8) * 10.0 - point.y * 0.1)
    }
}
