//! Pictures as Bevy images, each rendered once in a match.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use resvg::tiny_skia::Pixmap;

use super::Stage;
use crate::gui::art::Picture;

/// Sharp when zoomed in. The smaller levels keep it smooth when zoomed out.
const MIP_SIZES: [u32; 5] = [256, 128, 64, 32, 16];

pub(super) fn plugin(app: &mut App) {
    // A long sitting would otherwise keep every fighter with every weapon and wound.
    app.init_resource::<Rendered>()
        .add_systems(OnExit(Stage), |mut rendered: ResMut<Rendered>| {
            rendered.0.clear()
        });
}

#[derive(Resource, Default)]
struct Rendered(HashMap<Picture, Handle<Image>>);

#[derive(SystemParam)]
pub struct Sprites<'w> {
    rendered: ResMut<'w, Rendered>,
    images: ResMut<'w, Assets<Image>>,
}

impl Sprites<'_> {
    pub fn image(&mut self, picture: Picture) -> Handle<Image> {
        let rendered = self
            .rendered
            .0
            .entry(picture)
            .or_insert_with_key(|picture| {
                let drawing = picture.drawing();
                self.images
                    .add(image_of(&MIP_SIZES.map(|size| drawing.render(size, size))))
            });
        rendered.clone()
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

    /// A sprite for a picture that is used once, and freed with it.
    pub fn one_off(&mut self, pixmap: Pixmap, size: Vec2) -> Sprite {
        Sprite {
            image: self.images.add(image_of(&[pixmap])),
            custom_size: Some(size),
            ..default()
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
