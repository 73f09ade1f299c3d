//! Pictures as Bevy images, each rendered once in a match.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use resvg::tiny_skia::Pixmap;
use web_time::Instant;

use crate::content::Library;
use crate::content::media::Media;
use crate::gui::art::Picture;
use crate::gui::state::{FrameStep, Stage};

/// Sharp when zoomed in. The smaller levels keep it smooth when zoomed out.
const MIP_SIZES: [u32; 5] = [256, 128, 64, 32, 16];

/// A large battle opens with more pictures than one frame can render, so the rest come in the next few.
const RENDERING_PER_FRAME: Duration = Duration::from_millis(15);

pub(super) fn plugin(app: &mut App) {
    let render = (
        follow_media.run_if(resource_changed::<Library>),
        render_waiting,
    )
        .chain();
    app.init_resource::<Rendered>()
        .add_systems(Update, render.after(FrameStep::Report))
        // A long sitting would otherwise keep every fighter with every weapon and wound.
        .add_systems(OnExit(Stage), |mut rendered: ResMut<Rendered>| {
            rendered.images.clear();
            rendered.waiting.clear();
        });
}

#[derive(Resource, Default)]
struct Rendered {
    images: HashMap<Picture, Handle<Image>>,
    waiting: VecDeque<Picture>,
    media: Media,
}

fn follow_media(mut rendered: ResMut<Rendered>, library: Res<Library>) {
    if rendered.media != library.media {
        rendered.media = library.media.clone();
        rendered.waiting = rendered.images.keys().cloned().collect();
    }
}

fn render_waiting(mut rendered: ResMut<Rendered>, mut images: ResMut<Assets<Image>>) -> Result {
    let started = Instant::now();
    while started.elapsed() < RENDERING_PER_FRAME
        && let Some(picture) = rendered.waiting.pop_front()
    {
        images.insert(
            &rendered.images[&picture],
            render(&picture, &rendered.media),
        )?;
    }
    Ok(())
}

fn render(picture: &Picture, media: &Media) -> Image {
    let drawing = picture.drawing(media);
    image_of(&MIP_SIZES.map(|size| drawing.render(size, size)))
}

#[derive(SystemParam)]
pub struct Sprites<'w> {
    rendered: ResMut<'w, Rendered>,
    images: Res<'w, Assets<Image>>,
}

impl Sprites<'_> {
    pub fn image(&mut self, picture: Picture) -> Handle<Image> {
        let Rendered {
            images, waiting, ..
        } = &mut *self.rendered;
        let reserve = |picture: &Picture| {
            waiting.push_back(picture.clone());
            self.images.reserve_handle()
        };
        images.entry(picture).or_insert_with_key(reserve).clone()
    }

    /// A square sprite, `size` cells across.
    pub fn sprite(&mut self, picture: Picture, size: f32) -> Sprite {
        Sprite {
            image: self.image(picture),
            custom_size: Some(Vec2::splat(size)),
            ..default()
        }
    }

    /// One of the white props, in a colour.
    pub fn tinted(&mut self, prop: &str, size: f32, color: Color) -> Sprite {
        Sprite {
            color,
            ..self.sprite(Picture::prop(prop), size)
        }
    }
}

fn image_of(levels: &[Pixmap]) -> Image {
    let size = Extent3d {
        width: levels[0].width(),
        height: levels[0].height(),
        depth_or_array_layers: 1,
    };
    let (format, usage) = (
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
    let pixels = levels.iter().flat_map(Pixmap::pixels).flat_map(|pixel| {
        let pixel = pixel.demultiply();
        [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
    });
    // Sized at once, as growing it leaves holes in the heap that are never given back.
    let mut data = Vec::with_capacity(levels.iter().map(|level| level.data().len()).sum());
    data.extend(pixels);
    image.data = Some(data);
    image.texture_descriptor.mip_level_count = levels.len() as u32;
    image
}
