//! What stands on the floor and on the wall: pillars, cover, doors and lamps.

use bevy::prelude::*;

use super::backdrop::lamp_of;
use super::outline::{Outline, outside_cells};
use super::{Layer, Playback, centre_of, sprites::Sprites};
use crate::gui::art::Picture;
use crate::gui::state::{FrameStep, Stage};
use crate::rules::{Board, Cell, CoverKind, Terrain};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Stage), (spawn_terrain, spawn_lamps))
        .add_systems(Update, (raise_cover, swing_doors).in_set(FrameStep::Show));
}

#[derive(Component)]
struct Door(Cell);

/// Cover that a spell or a power has made.
#[derive(Component)]
struct Raised;

fn placed(sprite: Sprite, at: Vec3) -> impl Bundle {
    (
        sprite,
        Transform::from_translation(at),
        DespawnOnExit(Stage),
    )
}

fn spawn_prop(
    commands: &mut Commands,
    sprites: &mut Sprites,
    cell: Cell,
    terrain: Terrain,
) -> Option<Entity> {
    let (prop, size, lift) = match terrain {
        Terrain::Floor => return None,
        Terrain::Wall => ("wall", 1.01, 0.0),
        Terrain::Door => ("door", 1.01, 0.0),
        Terrain::Pillar => ("pillar", 1.4, 0.18),
        Terrain::Cover(CoverKind::Light) => ("crate", 1.2, 0.1),
        Terrain::Cover(CoverKind::Heavy) => ("boulder", 1.25, 0.1),
    };
    let at = Layer::Figures.at(centre_of(cell)) + Vec3::Y * lift;
    let mut prop = commands.spawn(placed(sprites.sprite(Picture::prop(prop), size), at));
    if terrain == Terrain::Door {
        prop.insert(Door(cell));
    }
    Some(prop.id())
}

fn swing_doors(
    mut doors: Query<(&Door, &mut Sprite, &mut Transform)>,
    mut sprites: Sprites,
    playback: Res<Playback>,
) {
    for (&Door(cell), mut sprite, mut transform) in &mut doors {
        let (prop, layer) = match playback.view().table.board.floor().contains(cell) {
            true => ("door-open", Layer::Bases),
            false => ("door", Layer::Figures),
        };
        sprite.image = sprites.image(Picture::prop(prop));
        transform.translation = layer.at(centre_of(cell));
    }
}

fn spawn_terrain(mut commands: Commands, mut sprites: Sprites, playback: Res<Playback>) {
    let arena = &playback.setup.arena;
    let outline = Outline::of(arena);
    let bounds = Rect::from_center_half_size(outline.centre, outline.half_size - 0.55);
    let gaps = outside_cells(arena, bounds).filter(|_| !outline.is_round());
    for (cell, terrain) in arena
        .terrain
        .iter()
        .copied()
        .chain(gaps.map(|cell| (cell, Terrain::Wall)))
    {
        spawn_prop(&mut commands, &mut sprites, cell, terrain);
    }
}

fn raise_cover(
    mut commands: Commands,
    mut sprites: Sprites,
    playback: Res<Playback>,
    raised: Query<Entity, With<Raised>>,
    mut shown: Local<Board>,
) {
    let board = playback.view().table.board;
    if std::mem::replace(&mut *shown, board) == board && !raised.is_empty() {
        return;
    }
    raised
        .iter()
        .for_each(|prop| commands.entity(prop).despawn());
    for &(cell, terrain) in &playback.setup.arena.terrain {
        if let (Terrain::Floor, Some(kind)) = (terrain, board.cover_at(cell))
            && let Some(prop) = spawn_prop(&mut commands, &mut sprites, cell, Terrain::Cover(kind))
        {
            commands.entity(prop).insert(Raised);
        }
    }
}

fn spawn_lamps(mut commands: Commands, mut sprites: Sprites, playback: Res<Playback>) {
    let outline = Outline::of(&playback.setup.arena);
    let (lamp, _) = lamp_of(playback.setup.arena.mood);
    for at in outline.lamps() {
        let lamp = sprites.sprite(Picture::prop(lamp), 1.25);
        commands.spawn(placed(lamp, Layer::Figures.at(at) + Vec3::Y * 0.2));
    }
}
