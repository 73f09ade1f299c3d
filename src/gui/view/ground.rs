//! The ground that arenas draw and spells lay.

use bevy::prelude::*;

use super::{Layer, Playback, centre_of, sprites::Sprites};
use crate::gui::art::Picture;
use crate::gui::state::{FrameStep, Stage};
use crate::gui::theme::{self, COLOURS};
use crate::rules::{Colour, Footing, Grounds};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_ground.in_set(FrameStep::Show));
}

/// The direction of each edge of a drop, and how much of the cliff is seen there. The far one faces the viewer.
const CLIFF_FACES: [([i8; 2], f32); 4] = [
    ([0, -1], 0.45),
    ([-1, 0], 0.2),
    ([1, 0], 0.2),
    ([0, 1], 0.12),
];

#[derive(Component)]
struct Tile;

fn show_ground(
    mut commands: Commands,
    mut sprites: Sprites,
    playback: Res<Playback>,
    tiles: Query<Entity, With<Tile>>,
    mut shown: Local<Grounds>,
) {
    let grounds = *playback.view().table.board.grounds();
    if std::mem::replace(&mut *shown, grounds) == grounds && !tiles.is_empty() {
        return;
    }
    tiles
        .iter()
        .for_each(|tile| commands.entity(tile).despawn());
    let floor: Vec<_> = playback
        .setup
        .arena
        .terrain
        .iter()
        .map(|&(cell, _)| cell)
        .collect();
    for (slot, patch) in grounds.iter() {
        let ground = &playback.setup[patch.ground];
        let picture =
            Picture::motif(ground.motif, ground.colour).of(crate::content::Key::of_source(
                &playback.setup,
                crate::rules::ActionSource::Ground(patch.ground),
            ));
        let Colour(red, green, blue) = ground.colour;
        let (opacity, icon) = match ground.movement {
            Footing::Blocks => (235, 0.9),
            Footing::Drops => (255, 0.0),
            Footing::Slows => (170, 0.4),
            Footing::Free => (105, 0.62),
        };
        for cell in grounds.cells(slot).iter() {
            let edges = CLIFF_FACES.into_iter().filter(|&([x, y], _)| {
                let beyond = cell.offset(x, y);
                ground.movement == Footing::Drops
                    && !grounds.cells(slot).contains(beyond)
                    && floor.contains(&beyond)
            });
            for ([x, y], depth) in edges {
                let rock = theme::from_content(playback.setup.arena.floor_colour)
                    .lerp_to_gamma(COLOURS.background, 0.5);
                let outwards = centre_of(cell.offset(x, y)) - centre_of(cell);
                let place = Layer::Ground.at(centre_of(cell) + outwards * (1.0 - depth) / 2.0)
                    + Vec3::Z * 0.02;
                let size = Vec2::ONE - outwards.abs() * (1.0 - depth);
                commands.spawn((
                    Tile,
                    Sprite::from_color(theme::to_bevy(rock), size),
                    Transform::from_translation(place),
                    DespawnOnExit(Stage),
                ));
            }
            commands.spawn((
                Tile,
                Sprite::from_color(Color::srgba_u8(red, green, blue, opacity), Vec2::ONE),
                Transform::from_translation(Layer::Ground.at(centre_of(cell))),
                DespawnOnExit(Stage),
                children![(
                    sprites.sprite(picture.clone(), icon),
                    Transform::from_xyz(0.0, 0.0, 0.01)
                )],
            ));
        }
    }
}
