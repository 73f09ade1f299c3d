//! Dialogs that ask one thing. Each gives `Some(true)` when it is confirmed, and `Some(false)` when
//! it is put aside.

use bevy_egui::egui::{Align2, Rect, vec2};

use super::{Button, Canvas, Pen, column, row, theme};
use crate::text::tr;

const LONGEST_NAME: usize = 60;

impl Canvas<'_> {
    pub fn ask_if_sure(&mut self, question: &str, note: &str) -> Option<bool> {
        let (room, dismissed) = self.dialog(vec2(760.0, 190.0), theme::HARM);
        let buttons = self.head(room, question, note);
        let answer = self.either(buttons, "pause-cancel", "pause-confirm");
        self.prefer("cancel");
        answer.or(dismissed.then_some(false))
    }

    pub fn ask_for_text(&mut self, title: &str, note: &str, typed: &mut String) -> Option<bool> {
        let (room, dismissed) = self.dialog(vec2(760.0, 256.0), theme::LINE);
        let mut rest = column(self.head(room, title, note));
        let is_entered =
            self.focused_text_field("name", rest.take(46.0, 20.0), typed, LONGEST_NAME);
        let answer = self.either(rest.rest(), "name-cancel", "name-confirm");
        answer
            .or(dismissed.then_some(false))
            .or(is_entered.then_some(true))
    }

    /// Returns the room that is left.
    fn head(&self, room: Rect, title: &str, note: &str) -> Rect {
        let mut page = column(room);
        self.fitted_line(
            page.take(34.0, 4.0),
            Align2::CENTER_CENTER,
            title,
            Pen::bold(24.0, theme::IVORY),
        );
        self.fitted_line(
            page.take(24.0, 24.0),
            Align2::CENTER_CENTER,
            note,
            Pen::plain(15.0, theme::DIM),
        );
        page.rest()
    }

    /// At the two ends, clear of a menu's buttons, so that a double click confirms nothing.
    fn either(&mut self, room: Rect, no: &str, yes: &str) -> Option<bool> {
        let places: Vec<_> = row(room.with_max_y(room.top() + 48.0), 4, 0.0).collect();
        let no = self.button("cancel", places[0], &tr!(self.text, no), Button::Plain);
        let yes = self.button("confirm", places[3], &tr!(self.text, yes), Button::Main);
        (no || yes).then_some(yes)
    }
}
