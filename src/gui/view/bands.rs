//! The four bands, as concentric zones that glide to whoever is in focus.

use bevy::asset::embedded_asset;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

use super::{Highlights, Layer, Outline, Playback, Stage, centre_of, feet, playing};
use crate::gui::{FrameStep, ui::theme};
use crate::rules::{Band, Ruleset};

/// How quickly the zones close in on their mark: higher is snappier.
const GLIDE_RATE: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "bands.wgsl");
    app.add_plugins(Material2dPlugin::<BandMaterial>::default())
        .add_systems(OnEnter(Stage), spawn_bands.run_if(playing(Ruleset::Arena)))
        .add_systems(
            Update,
            glide
                .in_set(FrameStep::Show)
                .run_if(playing(Ruleset::Arena)),
        );
}

/// Where the zones are centred just now.
#[derive(Resource)]
pub struct Bands {
    pub centre: Vec2,
}

/// The fields share one uniform, and `bands.wgsl` lists them in the same order.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct BandMaterial {
    #[uniform(0)]
    contact_colour: LinearRgba,
    #[uniform(0)]
    close_colour: LinearRgba,
    #[uniform(0)]
    ranged_colour: LinearRgba,
    #[uniform(0)]
    radii: Vec3,
    #[uniform(0)]
    floor_corner: f32,
    #[uniform(0)]
    floor_centre: Vec2,
    #[uniform(0)]
    floor_half_size: Vec2,
    #[uniform(0)]
    centre: Vec2,
}

impl Material2d for BandMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://aleator/gui/view/bands.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn spawn_bands(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<BandMaterial>>,
    playback: Res<Playback>,
) {
    let (outline, bands) = (
        Outline::of(&playback.setup.arena),
        playback.setup.arena_rules().bands,
    );
    let colour = |band| theme::to_bevy(theme::band(band)).to_linear();
    let centre = feet(&playback, playback.view().table.turn.fighter);
    let material = BandMaterial {
        contact_colour: colour(Band::Contact),
        close_colour: colour(Band::Close),
        ranged_colour: colour(Band::Ranged),
        radii: Vec3::new(bands.contact, bands.close, bands.ranged),
        floor_corner: outline.corner,
        floor_centre: outline.centre,
        floor_half_size: outline.half_size,
        centre,
    };
    commands.insert_resource(Bands { centre });
    commands.spawn((
        Name::new("Bands"),
        Mesh2d(meshes.add(Rectangle::from_size(outline.half_size * 2.0))),
        MeshMaterial2d(materials.add(material)),
        Transform::from_translation(Layer::Bands.at(outline.centre)),
        DespawnOnExit(Stage),
    ));
}

fn glide(
    mut bands: ResMut<Bands>,
    handle: Single<&MeshMaterial2d<BandMaterial>>,
    mut materials: ResMut<Assets<BandMaterial>>,
    highlights: Res<Highlights>,
    playback: Res<Playback>,
    time: Res<Time>,
) {
    let mark = match (highlights.pointed_at, highlights.destination) {
        (None, Some(cell)) => centre_of(cell),
        (pointed_at, _) => {
            let in_focus = pointed_at.or(highlights.deciding);
            feet(
                &playback,
                in_focus.unwrap_or(playback.view().table.turn.fighter),
            )
        }
    };
    if bands.centre.distance(mark) < 0.001 {
        return;
    }
    bands
        .centre
        .smooth_nudge(&mark, GLIDE_RATE, time.delta_secs());
    if let Some(mut material) = materials.get_mut(&handle.0) {
        material.centre = bands.centre;
    }
}
