//! The arena, drawn by Bevy. It replays events, and never gets ahead of the dice.
//!
//! One world unit is one cell. Rows count down the screen, so a cell's `y` is negated.

mod backdrop;
mod bands;
mod beat;
mod figures;
mod grid;
mod markers;
mod outline;
mod phase;
mod playback;
mod pose;
mod projection;
mod props;
mod shake;
mod sparks;
mod sprites;

pub use bands::Bands;
use beat::BLOW_SECONDS;
pub use beat::{Beat, THROW_SECONDS, mana_waves};
use bevy::prelude::*;
pub use markers::Highlights;
pub use outline::Outline;
pub use phase::Phase;
pub use playback::{Cue, Jumped, Playback, Speed};
pub use pose::feet;
pub use projection::BoardProjection;
pub use shake::felled;

use super::screens::{Exhibition, Screen};
use crate::rules::{Cell, Ruleset};

/// An arena is on screen, and there is a [`Playback`]: in a battle, or behind the title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stage;

impl ComputedStates for Stage {
    type SourceStates = (Screen, Option<Exhibition>);
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute((screen, exhibition): Self::SourceStates) -> Option<Self> {
        (screen == Screen::Battle || exhibition == Some(Exhibition::Playing)).then_some(Stage)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_computed_state::<Stage>().add_plugins((
        backdrop::plugin,
        bands::plugin,
        grid::plugin,
        projection::plugin,
        markers::plugin,
        playback::plugin,
        props::plugin,
        figures::plugin,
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
