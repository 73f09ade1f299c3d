//! Pictures as Bevy images, each rendered once in a match.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use resvg::tiny_skia::Pixmap;

use crate::content::Library;
use crate::content::media::Media;
use crate::gui::art::Picture;
use crate::gui::state::Stage;

/// Sharp when zoomed in. The smaller levels keep it smooth when zoomed out.
const MIP_SIZES: [u32; 5] = [256, 128, 64, 32, 16];

pub(super) fn plugin(app: &mut App) {
    // A long sitting would otherwise keep every fighter with every weapon and wound.
    app.init_resource::<Rendered>()
        .add_systems(Update, follow_media.run_if(resource_changed::<Library>))
        .add_systems(OnExit(Stage), |mut rendered: ResMut<Rendered>| {
            rendered.images.clear()
        });
}

#[derive(Resource, Default)]
struct Rendered {
    images: HashMap<Picture, Handle<Image>>,
    media: Media,
}

fn follow_media(mut sprites: Sprites, library: Res<Library>) {
    if sprites.rendered.media != library.media {
        sprites.rendered.media = library.media.clone();
        for (picture, handle) in &sprites.rendered.images {
            if let Some(mut image) = sprites.images.get_mut(handle) {
                *image = render(picture, &library.media);
            }
        }
    }
}

fn render(picture: &Picture, media: &Media) -> Image {
    let drawing = picture.drawing(media);
    image_of(&MIP_SIZES.map(|size| drawing.render(size, size)))
}

#[derive(SystemParam)]
pub struct Sprites<'w> {
    rendered: ResMut<'w, Rendered>,
    images: ResMut<'w, Assets<Image>>,
}

impl Sprites<'_> {
    pub fn image(&mut self, picture: Picture) -> Handle<Image> {
        let Rendered { images, media } = &mut *self.rendered;
        images
            .entry(picture)
            .or_insert_with_key(|picture| self.images.add(render(picture, media)))
            .clone()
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
