//! What a panel paints on: the whole window, with helpers for text and pictures.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut, Resource, Result};
use bevy_egui::EguiContexts;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align2, Color32, ColorImage, CursorIcon, Event, Galley, Id, Key, LayerId, Painter, Pos2, Rect,
    Response, RichText, Sense, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, UiBuilder,
    Vec2, pos2,
};

use super::{Die, UiMap, Viewport, theme};
use crate::gui::art::Picture;
use crate::gui::input::{Controls, StopKind, Stops};
use crate::gui::preferences::Motion;
use crate::text::Text;

/// A window that is resized for long enough would otherwise keep every size it has seen.
const MAX_PORTRAITS: usize = 400;

/// Pictures as egui textures, rendered at the very size that they are shown.
#[derive(Resource, Default)]
pub struct Portraits(HashMap<(Picture, u32), TextureHandle>);

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    viewport: Res<'w, Viewport>,
    motion: Res<'w, Motion>,
    text: Res<'w, Text>,
    portraits: ResMut<'w, Portraits>,
    map: ResMut<'w, UiMap>,
    controls: Res<'w, Controls>,
    stops: ResMut<'w, Stops>,
}

impl Hud<'_, '_> {
    /// Each system names its own. Later ones paint over earlier ones, and get the clicks first.
    pub fn canvas(&mut self, name: &str) -> Result<Canvas<'_>> {
        let screen = self.viewport.screen;
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(screen);
        Ok(Canvas {
            ui: Ui::new(self.contexts.ctx_mut()?.clone(), Id::new(name), builder),
            screen,
            motion: *self.motion,
            text: &self.text,
            map: &mut self.map,
            controls: &self.controls,
            stops: &mut self.stops,
            portraits: &mut self.portraits,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f32,
    pub bold: bool,
    pub colour: Color32,
}

impl Pen {
    pub const fn plain(size: f32, colour: Color32) -> Self {
        Self {
            size,
            bold: false,
            colour,
        }
    }

    pub const fn bold(size: f32, colour: Color32) -> Self {
        Self {
            size,
            bold: true,
            colour,
        }
    }

    pub fn rich(self, text: impl Into<String>) -> RichText {
        RichText::new(text)
            .font(theme::font(self.size, self.bold))
            .color(self.colour)
    }
}

pub struct Canvas<'a> {
    pub ui: Ui,
    pub screen: Rect,
    pub motion: Motion,
    pub text: &'a Text,
    pub map: &'a mut UiMap,
    pub controls: &'a Controls,
    pub stops: &'a mut Stops,
    portraits: &'a mut Portraits,
}

impl Canvas<'_> {
    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    pub fn panel(&self, rect: Rect, fill: Color32, border: impl Into<Stroke>) {
        self.painter()
            .rect(rect, 9, fill, border, StrokeKind::Inside);
    }

    /// Wrapped to `width`, and cut short with an ellipsis after `rows` rows.
    pub fn lay_out(&self, text: &str, pen: Pen, width: f32, rows: usize) -> Arc<Galley> {
        let mut job = LayoutJob::simple(
            text.to_owned(),
            theme::font(pen.size, pen.bold),
            pen.colour,
            width,
        );
        job.wrap = TextWrapping {
            max_width: width.max(1.0),
            max_rows: rows.max(1),
            break_anywhere: rows == 1,
            ..TextWrapping::default()
        };
        self.painter().layout_job(job)
    }

    pub fn width_of(&self, text: &str, pen: Pen) -> f32 {
        self.lay_out(text, pen, f32::INFINITY, 1).size().x
    }

    /// One line, placed within `room` and cut short if it is too long. Returns where it went.
    pub fn line(&self, room: Rect, align: Align2, text: &str, pen: Pen) -> Rect {
        let galley = self.lay_out(text, pen, room.width(), 1);
        let rect = align.align_size_within_rect(galley.size(), room);
        self.painter().galley(rect.min, galley, pen.colour);
        rect
    }

    /// The same, in a smaller size if that is what it takes to fit.
    pub fn fitted_line(&self, room: Rect, align: Align2, text: &str, pen: Pen) -> Rect {
        let shrink = (room.width() / (self.width_of(text, pen) + 2.0)).clamp(0.66, 1.0);
        let size = (pen.size * shrink * 2.0).floor() / 2.0;
        self.line(room, align, text, Pen { size, ..pen })
    }

    /// As many wrapped rows as fit in `room`. Returns whether that cut the text short.
    pub fn paragraph(&self, room: Rect, text: &str, pen: Pen) -> bool {
        let rows = (room.height() / (pen.size * 1.2)) as usize;
        let galley = self.lay_out(text, pen, room.width(), rows);
        let is_cut_short = galley.elided;
        self.painter().galley(room.min, galley, pen.colour);
        is_cut_short
    }

    /// A small heading in capitals.
    pub fn heading(&self, room: Rect, text: &str, colour: Color32) {
        self.line(
            room,
            Align2::LEFT_CENTER,
            &text.to_uppercase(),
            Pen::bold(11.5, colour),
        );
    }

    /// Text with a dark rim, to be read over anything.
    pub fn outlined(&self, centre: Pos2, text: &str, pen: Pen, opacity: f32) {
        let galley = self.lay_out(text, pen, self.screen.width() / 2.0, 1);
        let corner = centre - galley.size() / 2.0;
        let rim = (pen.size / 14.0).clamp(1.2, 3.0);
        let paint = |at, colour: Color32| {
            let colour = colour.gamma_multiply(opacity);
            self.painter()
                .galley_with_override_text_color(at, galley.clone(), colour);
        };
        for eighth in 0..8_u8 {
            paint(
                corner + Vec2::angled(f32::from(eighth) * std::f32::consts::FRAC_PI_4) * rim,
                theme::NIGHT,
            );
        }
        paint(corner, pen.colour);
    }

    /// A square picture, as large as fits in `room`.
    pub fn picture(&mut self, room: Rect, picture: Picture, tint: Color32) {
        self.picture_facing(room, picture, tint, false);
    }

    /// Pictures face right unless they are mirrored.
    pub fn picture_facing(&mut self, room: Rect, picture: Picture, tint: Color32, mirrored: bool) {
        let rect = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
        let pixels = (rect.width() * self.ui.pixels_per_point())
            .round()
            .clamp(1.0, 1024.0) as u32;
        let textures = &mut self.portraits.0;
        if textures.len() > MAX_PORTRAITS {
            textures.clear();
        }
        let texture = textures
            .entry((picture, pixels))
            .or_insert_with_key(|(picture, _)| {
                let pixmap = picture.drawing().render(pixels, pixels);
                let image =
                    ColorImage::from_rgba_premultiplied([pixels as usize; 2], pixmap.data());
                self.ui
                    .load_texture("portrait", image, TextureOptions::LINEAR)
            });
        let left = f32::from(u8::from(mirrored));
        let whole = Rect::from_min_max(pos2(left, 0.0), pos2(1.0 - left, 1.0));
        self.ui.painter().image(texture.id(), rect, whole, tint);
    }

    /// A die on its way from `origin` to where it rests, which it reaches when `flight` is 1.
    pub fn throw(&self, die: Die, origin: Pos2, flight: f32) {
        let die = match self.motion {
            Motion::Full => die.thrown_from(origin, flight),
            Motion::Reduced => Die {
                opacity: die.opacity * (flight * 5.0 - 4.0).clamp(0.0, 1.0),
                ..die
            },
        };
        die.paint(self.painter());
    }

    /// Lists a place for the steered pointer and in the [`UiMap`], without making it a widget.
    pub fn landmark(&mut self, name: impl ToString, rect: Rect, kind: StopKind) {
        let (name, pixel) = (name.to_string(), rect.center() * self.ui.pixels_per_point());
        self.stops.add(self.id_of(&name), rect, kind);
        self.map.target(name, [pixel.x as i32, pixel.y as i32]);
    }

    pub fn id_of(&self, name: &str) -> Id {
        self.ui.id().with(name)
    }

    /// The steered pointer starts here, unless something that is drawn later says otherwise.
    pub fn prefer(&mut self, name: &str) {
        self.stops.preferred = Some(self.id_of(name));
    }

    /// Makes `rect` clickable under a name that is unique on the screen.
    pub fn clickable(&mut self, name: &str, rect: Rect) -> Response {
        self.landmark(name, rect, StopKind::Control);
        // Without focus, so that Space and Enter never press whatever was clicked last.
        let response = self
            .ui
            .interact(rect, self.ui.id().with(name), Sense::CLICK);
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    pub fn hoverable(&self, name: impl std::hash::Hash + std::fmt::Debug, rect: Rect) -> Response {
        self.ui
            .interact(rect, self.ui.id().with(name), Sense::hover())
    }

    /// Whether a key went down, not counting repeats. It is then used up, so that only one
    /// panel acts on it.
    pub fn take_key(&self, wanted: Key) -> bool {
        self.ui.input_mut(|input| {
            let is_press = |event: &Event| {
                matches!(event, Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted)
            };
            let index = input.events.iter().position(is_press);
            index.map(|index| input.events.remove(index)).is_some()
        })
    }
}
