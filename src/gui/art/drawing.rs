//! Parsed pictures, which can be rendered at any size.

use resvg::tiny_skia::{BlendMode, FilterQuality, Pixmap, PixmapPaint, Rect, Transform};
use resvg::usvg::Tree;

use crate::content::media::{decode_png, parse_svg};

#[derive(Default)]
pub struct Drawing {
    layers: Vec<(Source, BlendMode, Place)>,
    is_cropped: bool,
}

enum Source {
    Shapes(Box<Tree>),
    Pixels(Pixmap),
}

/// Where a layer goes, as shares of the whole picture.
#[derive(Clone, Copy)]
pub struct Place {
    pub centre: [f32; 2],
    pub size: f32,
}

impl Place {
    pub const WHOLE: Self = Self {
        centre: [0.5; 2],
        size: 1.0,
    };
}

impl Drawing {
    /// With one more layer on top.
    pub fn under(self, svg: &str) -> Self {
        self.with_svg(svg, BlendMode::SourceOver, Place::WHOLE)
    }

    /// With one that shows only where something is drawn already.
    pub fn stained(self, svg: &str) -> Self {
        self.with_svg(svg, BlendMode::SourceAtop, Place::WHOLE)
    }

    /// Without its empty margins.
    pub fn cropped(self) -> Self {
        Self {
            is_cropped: true,
            ..self
        }
    }

    pub fn with_svg(mut self, svg: &str, mode: BlendMode, place: Place) -> Self {
        self.layers.extend(
            parse_svg(svg.as_bytes()).map(|tree| (Source::Shapes(tree.into()), mode, place)),
        );
        self
    }

    pub fn with_png(mut self, png: &[u8], place: Place) -> Self {
        self.layers.extend(
            decode_png(png).map(|pixels| (Source::Pixels(pixels), BlendMode::SourceOver, place)),
        );
        self
    }

    /// The pixels are premultiplied by alpha.
    pub fn render(&self, width: u32, height: u32) -> Pixmap {
        let (width, height) = (width.clamp(1, 4096), height.clamp(1, 4096));
        let blank = || Pixmap::new(width, height).expect("the size is neither nothing nor huge");
        let mut pixmap = blank();
        for &(
            ref source,
            blend_mode,
            Place {
                centre: [x, y],
                size,
            },
        ) in &self.layers
        {
            let shown: Rect = match source {
                Source::Shapes(tree) if self.is_cropped => tree.root().abs_stroke_bounding_box(),
                Source::Shapes(tree) => tree.size().to_non_zero_rect(0.0, 0.0).to_rect(),
                Source::Pixels(pixels) => {
                    Rect::from_xywh(0.0, 0.0, pixels.width() as f32, pixels.height() as f32)
                        .expect("a pixmap has a size")
                }
            };
            let scale = size * (width as f32 / shown.width()).min(height as f32 / shown.height());
            let fit = Transform::from_translate(width as f32 * x, height as f32 * y)
                .pre_scale(scale, scale)
                .pre_translate(
                    -shown.x() - shown.width() / 2.0,
                    -shown.y() - shown.height() / 2.0,
                );
            let paint = PixmapPaint {
                blend_mode,
                ..PixmapPaint::default()
            };
            match source {
                Source::Pixels(pixels) => pixmap.draw_pixmap(
                    0,
                    0,
                    pixels.as_ref(),
                    &PixmapPaint {
                        quality: FilterQuality::Bicubic,
                        ..paint
                    },
                    fit,
                    None,
                ),
                Source::Shapes(tree) if blend_mode == BlendMode::SourceOver => {
                    resvg::render(tree, fit, &mut pixmap.as_mut())
                }
                Source::Shapes(tree) => {
                    let mut layer = blank();
                    resvg::render(tree, fit, &mut layer.as_mut());
                    pixmap.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), None);
                }
            }
        }
        pixmap
    }
}
