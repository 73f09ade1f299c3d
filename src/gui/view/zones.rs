//! The zones that goals name: tinted cells with an edge round them.

use bevy::prelude::*;

use super::{Layer, Playback, centre_of};
use crate::gui::state::Stage;
use crate::gui::theme::{self, COLOURS};

/// In cells.
const EDGE_WIDTH: f32 = 0.09;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Stage), spawn_zones);
}

fn spawn_zones(mut commands: Commands, playback: Res<Playback>) {
    let colour = theme::to_bevy(COLOURS.accent);
    for cells in playback
        .setup
        .goal_zones()
        .map(|zone| playback.setup[zone].cells)
    {
        for cell in cells.iter() {
            let mut spawn = |colour, offset: Vec2, size| {
                let place = Layer::Zones.at(centre_of(cell) + offset);
                commands.spawn((
                    Sprite::from_color(colour, size),
                    Transform::from_translation(place),
                    DespawnOnExit(Stage),
                ));
            };
            spawn(colour.with_alpha(0.2), Vec2::ZERO, Vec2::ONE);
            for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .into_iter()
                .filter(|&(x, y)| !cells.contains(cell.offset(x, y)))
            {
                let outwards = centre_of(cell.offset(x, y)) - centre_of(cell);
                spawn(
                    colour,
                    outwards * (1.0 - EDGE_WIDTH) / 2.0,
                    Vec2::ONE - outwards.abs() * (1.0 - EDGE_WIDTH),
                );
            }
        }
    }
}
