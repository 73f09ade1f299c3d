//! Parsed SVG, which can be rendered at any size.

use resvg::tiny_skia::{BlendMode, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Tree};

#[derive(Default)]
pub struct Drawing {
    layers: Vec<(Tree, BlendMode)>,
    is_cropped: bool,
}

impl Drawing {
    /// With one more layer on top.
    pub fn under(self, svg: &str) -> Self {
        self.with(svg, BlendMode::SourceOver)
    }

    /// With one that shows only where something is drawn already.
    pub fn stained(self, svg: &str) -> Self {
        self.with(svg, BlendMode::SourceAtop)
    }

    /// Without its empty margins.
    pub fn cropped(self) -> Self {
        Self {
            is_cropped: true,
            ..self
        }
    }

    fn with(mut self, svg: &str, mode: BlendMode) -> Self {
        self.layers
            .extend(Tree::from_str(svg, &Options::default()).map(|tree| (tree, mode)));
        self
    }

    /// The pixels are premultiplied by alpha.
    pub fn render(&self, width: u32, height: u32) -> Pixmap {
        let (width, height) = (width.clamp(1, 4096), height.clamp(1, 4096));
        let blank = || Pixmap::new(width, height).expect("the size is neither nothing nor huge");
        let mut pixmap = blank();
        for &(ref tree, blend_mode) in &self.layers {
            let shown = match self.is_cropped {
                true => tree.root().abs_stroke_bounding_box(),
                false => tree.size().to_non_zero_rect(0.0, 0.0).to_rect(),
            };
            let scale = (width as f32 / shown.width()).min(height as f32 / shown.height());
            let fit = Transform::from_translate(width as f32 / 2.0, height as f32 / 2.0)
                .pre_scale(scale, scale)
                .pre_translate(
                    -shown.x() - shown.width() / 2.0,
                    -shown.y() - shown.height() / 2.0,
                );
            if blend_mode == BlendMode::SourceOver {
                resvg::render(tree, fit, &mut pixmap.as_mut());
            } else {
                let (mut layer, paint) = (
                    blank(),
                    PixmapPaint {
                        blend_mode,
                        ..PixmapPaint::default()
                    },
                );
                resvg::render(tree, fit, &mut layer.as_mut());
                pixmap.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), None);
            }
        }
        pixmap
    }
}
