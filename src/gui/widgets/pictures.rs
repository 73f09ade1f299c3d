//! Pictures as egui images, and text that is painted over the board.

use std::collections::HashMap;

use bevy_egui::egui::{
    Color32, ColorImage, Id, Image, Painter, Pos2, Rect, TextureHandle, TextureOptions, Ui, Vec2,
    vec2,
};

use std::sync::Arc;

use bevy::prelude::{Res, Result};
use bevy_egui::EguiContexts;

use crate::content::Library;
use crate::content::media::Media;
use crate::gui::art::Picture;
use crate::gui::theme::{COLOURS, Font, SIZES, SPACE};

/// A window that is resized for long enough would otherwise keep every size that it has seen.
const MAX_TEXTURES: usize = 400;

type Textures = HashMap<(Picture, u32), TextureHandle>;

/// A square picture, rendered at the size that it is shown.
pub fn image(ui: &Ui, picture: &Picture, size: f32) -> Image<'static> {
    let pixels = (size * ui.pixels_per_point()).round().clamp(1.0, 1024.0) as u32;
    let key = (picture.clone(), pixels);
    let cached = ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Textures>(Id::NULL)
            .get(&key)
            .cloned()
    });
    let texture = cached.unwrap_or_else(|| {
        let media = ui
            .data(|data| data.get_temp::<Arc<Media>>(Id::NULL))
            .unwrap_or_default();
        let pixmap = picture.drawing(&media).render(pixels, pixels);
        let image = ColorImage::from_rgba_premultiplied([pixels as usize; 2], pixmap.data());
        let texture = ui.load_texture("picture", image, TextureOptions::LINEAR);
        ui.data_mut(|data| {
            let textures = data.get_temp_mut_or_default::<Textures>(Id::NULL);
            if textures.len() > MAX_TEXTURES {
                textures.clear();
            }
            textures.insert(key, texture.clone());
        });
        texture
    });
    Image::new((texture.id(), Vec2::splat(size)))
}

pub(super) fn follow_media(mut contexts: EguiContexts, library: Res<Library>) -> Result {
    contexts.ctx_mut()?.data_mut(|data| {
        if **data.get_temp_mut_or_default::<Arc<Media>>(Id::NULL) != library.media {
            data.insert_temp(Id::NULL, Arc::new(library.media.clone()));
            data.remove::<Textures>(Id::NULL);
        }
    });
    Ok(())
}

/// Text on a dark pill, so that it can be read over anything. Returns where it went.
pub fn paint_label(
    painter: &Painter,
    centre: Pos2,
    text: &str,
    font: Font,
    colour: Color32,
) -> Rect {
    let galley = painter.layout(text.to_owned(), font.id(), colour, SIZES.dialog);
    let padding = vec2(SPACE.medium, SPACE.small / 2.0);
    let rect = Rect::from_center_size(centre, galley.size() + padding * 2.0);
    painter.rect_filled(
        rect,
        SIZES.corner * 2,
        COLOURS.background.gamma_multiply(0.88),
    );
    painter.galley(rect.min + padding, galley, colour);
    rect
}
