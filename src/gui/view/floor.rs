//! The ground: the backdrop, with the bands or the grid on it. It is one opaque pass, as it fills the window.

use bevy::asset::{RenderAssetUsages, embedded_asset};
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, Extent3d, TextureDimension, TextureFormat};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};
use serde::{Deserialize, Serialize};

use super::backdrop::backdrop;

use super::{Highlights, Layer, Outline, Playback, centre_of, feet};
use crate::analysis::jobs::Job;
use crate::gui::platform::Background;
use crate::gui::state::{FrameStep, Stage};
use crate::gui::theme;
use crate::rules::{Arena, Band, Rules};

/// How quickly the bands close in on their centre: higher is snappier.
const GLIDE_RATE: f32 = 12.0;
/// The length of the backdrop's longer side, against the window's height.
const PIXELS_PER_WINDOW_PIXEL: f32 = 2.0;
const MAX_PIXELS: f32 = 3000.0;
/// The same length in the blurred backdrop that is shown until the sharp one is ready.
const DRAFT_PIXELS: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "floor.wgsl");
    app.add_plugins(Material2dPlugin::<FloorMaterial>::default())
        .add_systems(OnEnter(Stage), spawn_floor)
        .add_systems(Update, (move_bands, sharpen).in_set(FrameStep::Show));
}

/// Renders the backdrop, which at full size takes many frames.
#[derive(Serialize, Deserialize)]
pub struct BackdropJob {
    arena: Arena,
    pixels: [u32; 2],
}

impl Job for BackdropJob {
    const NAME: &str = "backdrop";
    /// RGBA.
    type Report = Vec<u8>;

    fn run(self, report: impl Fn(Self::Report) -> bool + Sync) {
        let [width, height] = self.pixels;
        report(backdrop(&self.arena).0.render(width, height).take());
    }

    fn encode(report: Self::Report) -> serde_json::Result<Vec<u8>> {
        Ok(report)
    }

    fn decode(bytes: Vec<u8>) -> serde_json::Result<Self::Report> {
        Ok(bytes)
    }
}

#[derive(Component)]
struct Sharpening(Background<BackdropJob>, UVec2);

fn backdrop_image(pixels: UVec2, data: Vec<u8>) -> Image {
    let size = Extent3d {
        width: pixels.x,
        height: pixels.y,
        depth_or_array_layers: 1,
    };
    // The shader decodes sRGB after filtering. A software renderer would do it for each of four texels.
    Image::new(
        size,
        TextureDimension::D2,
        data,
        TextureFormat::Rgba8Unorm,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// Where the bands are centred just now.
#[derive(Resource)]
pub struct Bands {
    pub centre: Vec2,
}

/// The fields share one uniform, and `floor.wgsl` lists them in the same order.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct FloorMaterial {
    #[uniform(0)]
    contact_colour: LinearRgba,
    #[uniform(0)]
    close_colour: LinearRgba,
    #[uniform(0)]
    ranged_colour: LinearRgba,
    /// All zero for a grid.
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
    #[texture(1)]
    #[sampler(2)]
    backdrop: Handle<Image>,
}

impl Material2d for FloorMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://aleator/gui/view/floor.wgsl".into()
    }
}

fn spawn_floor(
    mut commands: Commands,
    (mut meshes, mut images): (ResMut<Assets<Mesh>>, ResMut<Assets<Image>>),
    mut materials: ResMut<Assets<FloorMaterial>>,
    (playback, window): (Res<Playback>, Single<&Window>),
) {
    let (outline, (drawing, size)) = (
        Outline::of(&playback.setup.arena),
        backdrop(&playback.setup.arena),
    );
    let longest =
        (window.physical_height().max(800) as f32 * PIXELS_PER_WINDOW_PIXEL).min(MAX_PIXELS);
    let [pixels, draft] = [longest, DRAFT_PIXELS].map(|longest| {
        (size * longest / size.max_element())
            .as_uvec2()
            .max(UVec2::ONE)
    });
    let job = BackdropJob {
        arena: playback.setup.arena.clone(),
        pixels: pixels.into(),
    };
    let colour = |band| theme::to_bevy(theme::band(band)).to_linear();
    let centre = feet(&playback, playback.view().table.turn.fighter);
    let image = backdrop_image(draft, drawing.render(draft.x, draft.y).take());
    let material = FloorMaterial {
        contact_colour: colour(Band::Contact),
        close_colour: colour(Band::Close),
        ranged_colour: colour(Band::Ranged),
        radii: match &playback.setup.rules {
            Rules::Arena(rules) => {
                Vec3::new(rules.bands.contact, rules.bands.close, rules.bands.ranged)
            }
            Rules::Tactics(_) => Vec3::ZERO,
        },
        floor_corner: outline.corner,
        floor_centre: outline.centre,
        floor_half_size: outline.half_size,
        centre,
        backdrop: images.add(image),
    };
    commands.insert_resource(Bands { centre });
    commands.spawn((
        Name::new("Floor"),
        Mesh2d(meshes.add(Rectangle::from_size(size))),
        MeshMaterial2d(materials.add(material)),
        Transform::from_translation(Layer::Floor.at(outline.centre)),
        Sharpening(Background::start(job), pixels),
        DespawnOnExit(Stage),
    ));
}

fn sharpen(
    mut commands: Commands,
    floor: Single<(Entity, &mut Sharpening, &MeshMaterial2d<FloorMaterial>)>,
    (mut materials, mut images): (ResMut<Assets<FloorMaterial>>, ResMut<Assets<Image>>),
) {
    let (entity, mut sharpening, handle) = floor.into_inner();
    if let Some(data) = sharpening.0.poll()
        && let Some(mut material) = materials.get_mut(&handle.0)
    {
        material.backdrop = images.add(backdrop_image(sharpening.1, data));
        commands.entity(entity).remove::<Sharpening>();
    }
}

fn move_bands(
    mut bands: ResMut<Bands>,
    handle: Single<&MeshMaterial2d<FloorMaterial>>,
    mut materials: ResMut<Assets<FloorMaterial>>,
    (highlights, playback, time): (Res<Highlights>, Res<Playback>, Res<Time>),
) {
    let in_focus = highlights
        .pointed_at
        .or(highlights.deciding)
        .unwrap_or(playback.view().table.turn.fighter);
    let wanted = highlights
        .destination
        .map_or_else(|| feet(&playback, in_focus), centre_of);
    if bands.centre.distance(wanted) > 0.001 {
        bands
            .centre
            .smooth_nudge(&wanted, GLIDE_RATE, time.delta_secs());
        if let Some(mut material) = materials.get_mut(&handle.0) {
            material.centre = bands.centre;
        }
    }
}
