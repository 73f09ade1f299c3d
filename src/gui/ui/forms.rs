//! What the screens outside a battle are made of.

use bevy_egui::egui::{Align2, Color32, Key, Rect, vec2};

use super::{Button, Canvas, Pen, column, row, theme};
use crate::gui::art::Picture;
use crate::text::tr;

const PAGE: bevy_egui::egui::Vec2 = vec2(1320.0, 778.0);

pub struct Page {
    /// To the right of the title.
    pub header: Rect,
    pub body: Rect,
    /// To the right of the Back button.
    pub footer: Rect,
    pub is_left: bool,
}

/// What has been typed as a seed.
#[derive(Default)]
pub struct SeedField(pub String);

impl SeedField {
    /// `Ok(None)` asks for a fresh one.
    pub fn seed(&self) -> Result<Option<u64>, std::num::ParseIntError> {
        Some(self.0.trim())
            .filter(|typed| !typed.is_empty())
            .map(str::parse)
            .transpose()
    }
}

impl Button {
    pub fn enabled_if(self, is_enabled: bool) -> Self {
        if is_enabled { self } else { Button::Disabled }
    }
}

impl Canvas<'_> {
    /// A title and a Back button. Esc goes back too, unless a dialog is to have the keys.
    pub fn page(&mut self, title: &str, has_keys: bool) -> Page {
        let room = Rect::from_center_size(self.screen.center(), PAGE);
        let (header, rest) = room.split_top_bottom_at_y(room.top() + 42.0);
        let (body, footer) = rest.split_top_bottom_at_y(room.bottom() - 48.0);
        let title = self.fitted_line(
            header.with_max_x(header.left() + 520.0),
            Align2::LEFT_CENTER,
            title,
            Pen::bold(30.0, theme::IVORY),
        );
        let (back, footer) = footer.split_left_right_at_x(footer.left() + 150.0);
        let is_left = self.button("back", back, &tr!(self.text, "back"), Button::Plain)
            || (has_keys && self.take_key(Key::Escape));
        Page {
            header: header.with_min_x(title.right() + 20.0),
            body: body.shrink2(vec2(0.0, 12.0)),
            footer: footer.with_min_x(footer.left() + 16.0),
            is_left,
        }
    }

    /// A quiet panel. Returns the room inside.
    pub fn card(&self, rect: Rect) -> Rect {
        self.panel(rect, theme::PANEL, (1.0, theme::LINE));
        rect.shrink(12.0)
    }

    /// A panel with a label on its left. Returns the room for the control on its right.
    pub fn labelled(&self, rect: Rect, label: &str) -> Rect {
        self.panel(rect, theme::PANEL, (1.0, theme::LINE));
        let (words, control) = rect
            .shrink2(vec2(14.0, 6.0))
            .split_left_right_at_x(rect.right() - 194.0);
        self.fitted_line(
            words,
            Align2::LEFT_CENTER,
            label,
            Pen::plain(15.0, theme::IVORY),
        );
        control
    }

    pub fn seed_field(&mut self, room: Rect, field: &mut SeedField) {
        let (text, mut room) = (self.text, column(room));
        let rect = self.labelled(room.take(46.0, 6.0), &tr!(text, "setup-seed"));
        self.text_field(
            "seed",
            rect,
            &mut field.0,
            &tr!(text, "setup-seed-blank"),
            24,
        );
        let (id, colour) = if field.seed().is_ok() {
            ("setup-seed-hint", theme::DIM)
        } else {
            ("setup-seed-bad", theme::HARM)
        };
        self.paragraph(room.rest(), &tr!(text, id), Pen::plain(13.0, colour));
    }

    /// A value between a minus and a plus. `can` says which of those may be pressed.
    pub fn stepper(
        &mut self,
        name: &str,
        rect: Rect,
        value: &str,
        can: impl Fn(i8) -> bool,
    ) -> Option<i8> {
        self.between(name, rect, value, ["−", "+"], can)
    }

    /// One of a ring of things, between two arrows.
    pub fn chooser(&mut self, name: &str, rect: Rect, value: &str) -> Option<i8> {
        self.between(name, rect, value, ["←", "→"], |_| true)
    }

    fn between(
        &mut self,
        name: &str,
        rect: Rect,
        value: &str,
        [less, more]: [&str; 2],
        can: impl Fn(i8) -> bool,
    ) -> Option<i8> {
        let size = vec2(rect.height().min(rect.width() / 3.0), rect.height());
        self.fitted_line(
            rect.shrink2(vec2(size.x + 2.0, 0.0)),
            Align2::CENTER_CENTER,
            value,
            Pen::bold(17.0, theme::IVORY),
        );
        let steps = [
            (-1, "less", less, Align2::LEFT_CENTER),
            (1, "more", more, Align2::RIGHT_CENTER),
        ];
        let pressed = steps.into_iter().filter(|&(by, which, sign, end)| {
            self.button(
                &format!("{name}-{which}"),
                end.align_size_within_rect(size, rect),
                sign,
                Button::Plain.enabled_if(can(by)),
            )
        });
        pressed.fold(None, |_, (by, ..)| Some(by))
    }

    /// An amount of money, at the right of `room`.
    pub fn coins(&mut self, room: Rect, amount: u32, pen: Pen) -> Rect {
        let number = self.line(room, Align2::RIGHT_CENTER, &amount.to_string(), pen);
        let coin = Rect::from_center_size(
            number.left_center() - vec2(pen.size * 0.8, 0.0),
            vec2(1.4, 1.4) * pen.size,
        );
        self.picture(coin, Picture::prop("coin"), Color32::WHITE);
        number.union(coin)
    }

    /// Text that is given in full when it is pointed at, if it does not fit.
    pub fn blurb(
        &self,
        name: impl std::hash::Hash + std::fmt::Debug,
        room: Rect,
        text: &str,
        pen: Pen,
    ) {
        if self.paragraph(room, text, pen) {
            self.hoverable(name, room).on_hover_text(text);
        }
    }
}

/// Cuts `room` into equal cells, row by row.
pub fn grid(room: Rect, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let (height, mut rest) = ((room.height() + gap) / rows as f32 - gap, column(room));
    (0..rows).flat_map(move |_| row(rest.take(height, gap), columns, gap))
}
