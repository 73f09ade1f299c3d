//! The background of the bars under the board. Bevy draws it because egui's shader takes a software
//! renderer a fifth of each frame to fill so much.

use bevy::prelude::*;
use bevy_egui::EguiContext;

use super::BoardProjection;
use crate::gui::state::Screen;
use crate::gui::theme::{self, COLOURS};

/// In cells, so that it reaches the window's edges at any zoom.
const SIZE: f32 = 1000.0;
const IN_FRONT: f32 = 100.0;

#[derive(Component)]
pub(super) struct BarBackground;

pub(super) fn spawn(
    mut commands: Commands,
    camera: Single<Entity, With<Camera>>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<ColorMaterial>>),
) {
    commands.spawn((
        BarBackground,
        Mesh2d(meshes.add(Rectangle::from_length(SIZE))),
        MeshMaterial2d(materials.add(theme::to_bevy(COLOURS.background))),
        ChildOf(*camera),
        DespawnOnExit(Screen::Battle),
    ));
}

pub(super) fn place(
    mut transform: Single<&mut Transform, With<BarBackground>>,
    mut context: Single<&mut EguiContext>,
    projection: Res<BoardProjection>,
) {
    let below_middle = projection.area.bottom() - context.get_mut().viewport_rect().center().y;
    transform.translation = Vec3::new(
        0.0,
        -below_middle / projection.points_per_cell - SIZE / 2.0,
        IN_FRONT,
    );
}
