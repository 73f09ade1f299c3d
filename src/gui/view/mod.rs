//! The arena, drawn by Bevy. It replays events, and never gets ahead of the dice.
//!
//! One world unit is one cell. Rows count down the screen, so a cell's `y` is negated.

mod backdrop;
mod bar_background;
mod beat;
mod camera;
mod figures;
mod floor;
mod ground;
mod markers;
mod outline;
mod playback;
mod pose;
mod props;
mod shake;
mod sparks;
mod sprites;
mod zones;

pub use beat::{Beat, mana_waves};
use bevy::prelude::*;
pub use camera::{BoardProjection, Framing};
#[cfg(target_family = "wasm")]
pub use floor::BackdropJob;
pub use floor::Bands;
pub use markers::Highlights;
pub use outline::Outline;
pub use playback::{Cue, Playback};
pub use pose::feet;
pub use shake::felled;

use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        camera::plugin,
        figures::plugin,
        floor::plugin,
        ground::plugin,
        markers::plugin,
        playback::plugin,
        props::plugin,
        sparks::plugin,
        sprites::plugin,
        zones::plugin,
    ));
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
    Floor,
    Ground,
    Zones,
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
