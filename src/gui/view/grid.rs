//! The squares of a Tactics board.

use bevy::prelude::*;

use super::{Layer, Playback, Stage, centre_of, playing, sprites::Sprites};
use crate::rules::Ruleset;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Stage), spawn_grid.run_if(playing(Ruleset::Tactics)));
}

fn spawn_grid(mut commands: Commands, mut sprites: Sprites, playback: Res<Playback>) {
    let square = sprites.tinted("square", 1.0, Color::srgba(0.1, 0.07, 0.1, 0.72));
    for &(cell, _) in &playback.setup.arena.terrain {
        commands.spawn((
            square.clone(),
            Transform::from_translation(Layer::Bands.at(centre_of(cell))),
            DespawnOnExit(Stage),
        ));
    }
}
