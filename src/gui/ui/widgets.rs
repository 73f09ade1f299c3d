//! Buttons, switches and dialogs.

use bevy_egui::egui::{
    Align, Align2, Color32, Frame, Id, Key, Pos2, Rect, Response, ScrollArea, Sense, TextEdit, Ui,
    UiBuilder, Vec2, text, text_edit, vec2,
};

use super::{Canvas, Pen, theme};
use crate::gui::input::{StopKind, Stops};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    /// The thing that most players came to do.
    Main,
    Plain,
    Disabled,
}

/// Cuts `room` into `count` equal parts from left to right.
pub fn row(room: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (room.width() + gap) / count.max(1) as f32 - gap;
    (0..count).map(move |index| {
        let left = room.left() + (width + gap) * index as f32;
        Rect::from_x_y_ranges(left..=left + width, room.y_range())
    })
}

/// Hands out strips of `room` from the top down.
pub fn column(room: Rect) -> Column {
    Column(room)
}

pub struct Column(Rect);

impl Column {
    /// The next strip, with a gap left under it.
    pub fn take(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.0.with_max_y(self.0.top() + height);
        self.0.min.y += height + gap;
        strip
    }

    pub fn rest(&self) -> Rect {
        self.0
    }
}

impl Canvas<'_> {
    /// Returns whether it was clicked.
    pub fn button(&mut self, name: &str, rect: Rect, label: &str, kind: Button) -> bool {
        let response = (kind != Button::Disabled).then(|| self.clickable(name, rect));
        if kind == Button::Main {
            self.prefer(name);
        }
        let hovered = response.as_ref().is_some_and(Response::hovered);
        let (fill, border, ink) = match (kind, hovered) {
            (Button::Main, false) => (theme::GOLD, theme::GOLD, theme::NIGHT),
            (Button::Main, true) => (
                theme::GOLD.lerp_to_gamma(Color32::WHITE, 0.3),
                theme::IVORY,
                theme::NIGHT,
            ),
            (Button::Plain, false) => (theme::RAISED, theme::LINE, theme::IVORY),
            (Button::Plain, true) => (theme::HOVERED, theme::GOLD, theme::IVORY),
            (Button::Disabled, _) => (theme::PANEL, theme::RAISED, theme::FAINT),
        };
        self.panel(rect, fill, (1.0, border));
        let pen = Pen::bold((rect.height() * 0.36).clamp(12.0, 21.0).round(), ink);
        self.fitted_line(
            rect.shrink2(vec2(8.0, 0.0)),
            Align2::CENTER_CENTER,
            label,
            pen,
        );
        response.is_some_and(|response| response.clicked())
    }

    /// A row of options, of which one is on. `words` gives each its label and its tooltip.
    pub fn switch<T: Copy + PartialEq + std::fmt::Debug>(
        &mut self,
        name: &str,
        rect: Rect,
        options: &[T],
        current: T,
        words: impl Fn(T) -> (String, String),
    ) -> Option<T> {
        self.panel(rect, theme::NIGHT, (1.0, theme::LINE));
        let mut chosen = None;
        for (&option, rect) in options
            .iter()
            .zip(row(rect.shrink(3.0), options.len(), 2.0))
        {
            let (label, hint) = words(option);
            let response = self.clickable(&format!("{name}-{option:?}").to_lowercase(), rect);
            let (fill, ink) = match (option == current, response.hovered()) {
                (true, _) => (theme::GOLD, theme::NIGHT),
                (false, true) => (theme::HOVERED, theme::IVORY),
                (false, false) => (Color32::TRANSPARENT, theme::DIM),
            };
            self.painter().rect_filled(rect, 6, fill);
            let pen = Pen::bold((rect.height() * 0.5).clamp(11.0, 13.5).round(), ink);
            self.fitted_line(rect, Align2::CENTER_CENTER, &label, pen);
            chosen = chosen.or(response.on_hover_text(hint).clicked().then_some(option));
        }
        chosen
    }

    /// A label that is lit while it is on.
    pub fn toggle(&mut self, name: &str, rect: Rect, label: &str, is_on: bool) -> Response {
        let response = self.clickable(name, rect);
        let (fill, ink) = match (is_on, response.hovered()) {
            (true, _) => (theme::GOLD, theme::NIGHT),
            (false, true) => (theme::HOVERED, theme::IVORY),
            (false, false) => (theme::PANEL, theme::DIM),
        };
        self.panel(rect, fill, (1.0, theme::LINE));
        self.fitted_line(
            rect.shrink2(vec2(4.0, 0.0)),
            Align2::CENTER_CENTER,
            label,
            Pen::bold((rect.height() * 0.38).round(), ink),
        );
        response
    }

    /// The frame of one of several cards, of which one is chosen. Returns whether it was clicked.
    pub fn choice(&mut self, name: &str, rect: Rect, is_chosen: bool) -> bool {
        let response = self.clickable(name, rect);
        let fill = if response.hovered() {
            theme::RAISED
        } else {
            theme::PANEL
        };
        self.panel(
            rect,
            fill,
            if is_chosen {
                (2.0, theme::GOLD)
            } else {
                (1.0, theme::LINE)
            },
        );
        response.clicked()
    }

    /// Returns whether Enter was pressed in it.
    pub fn text_field(
        &mut self,
        name: &str,
        rect: Rect,
        value: &mut String,
        hint: &str,
        most_letters: usize,
    ) -> bool {
        self.panel(rect, theme::NIGHT, (1.0, theme::LINE));
        let edit = TextEdit::singleline(value)
            .id(self.ui.id().with(name))
            .hint_text(Pen::plain(15.0, theme::FAINT).rich(hint))
            .char_limit(most_letters)
            .font(theme::font(15.0, false))
            .frame(Frame::NONE)
            .vertical_align(Align::Center);
        let response = self.ui.put(rect.shrink2(vec2(12.0, 2.0)), edit);
        self.landmark(name, rect, StopKind::Control);
        self.map.fact(name, value);
        if response.has_focus() {
            self.map.fact("typing", name);
        }
        response.lost_focus() && self.ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// One that keeps the keyboard, and starts with all its text selected.
    pub fn focused_text_field(
        &mut self,
        name: &str,
        rect: Rect,
        value: &mut String,
        most_letters: usize,
    ) -> bool {
        let (id, is_entered) = (self.ui.id().with(name), self.take_key(Key::Enter));
        if !self.ui.memory(|memory| memory.has_focus(id)) {
            let mut state = text_edit::TextEditState::default();
            let whole = text::CCursorRange::two(
                text::CCursor::new(0),
                text::CCursor::new(value.chars().count()),
            );
            state.cursor.set_char_range(Some(whole));
            state.store(self.ui.ctx(), id);
            self.ui.memory_mut(|memory| memory.request_focus(id));
        }
        self.text_field(name, rect, value, "", most_letters);
        is_entered
    }

    /// For contents that egui lays out by itself, and that may not fit.
    pub fn scrolling(&mut self, name: &str, room: Rect, contents: impl FnOnce(&mut Ui)) {
        self.scroll_stop(name, room);
        let mut ui = self
            .ui
            .new_child(UiBuilder::new().id_salt(name).max_rect(room));
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(&mut ui, contents);
    }

    /// Lets the steered pointer rest on something that scrolls.
    pub fn scroll_stop(&mut self, name: &str, room: Rect) {
        let edge = Rect::from_center_size(room.right_center() - vec2(14.0, 0.0), vec2(4.0, 48.0));
        self.stops
            .add(self.id_of(name).with("scroll"), edge, StopKind::Control);
    }

    /// `share` is how full it is, from 0 to 1.
    pub fn bar(&self, rect: Rect, share: f32, colour: Color32) {
        self.painter().rect_filled(rect, 4, theme::NIGHT);
        self.painter().rect_filled(
            rect.with_max_x(rect.left() + rect.width() * share),
            4,
            colour,
        );
    }

    /// Dims and blocks everything else. Returns the room inside.
    pub fn notice(&mut self, size: Vec2, border: Color32) -> Rect {
        self.map.cover();
        *self.stops = Stops::default();
        let rect = Rect::from_center_size(self.screen.center(), size);
        self.painter()
            .rect_filled(self.screen, 0, theme::NIGHT.gamma_multiply(0.75));
        self.ui
            .interact(self.screen, self.outside_id(), Sense::CLICK | Sense::DRAG);
        self.ui
            .interact(rect, self.ui.id().with("inside"), Sense::CLICK);
        self.panel(rect, theme::PANEL, (1.5, border));
        rect.shrink(26.0)
    }

    /// A notice that also says whether it was dismissed, with Esc or a click outside it.
    pub fn dialog(&mut self, size: Vec2, border: Color32) -> (Rect, bool) {
        let room = self.notice(size, border);
        let outside = self.ui.read_response(self.outside_id());
        (
            room,
            outside.is_some_and(|outside| outside.clicked()) || self.take_key(Key::Escape),
        )
    }

    fn outside_id(&self) -> Id {
        self.ui.id().with("outside")
    }

    /// If there are more things than fit, puts arrows at the right of `room` that move `first`.
    /// Returns the room that is left.
    pub fn pager(
        &mut self,
        name: &str,
        room: Rect,
        first: &mut usize,
        in_view: usize,
        count: usize,
    ) -> Rect {
        let last_first = count.saturating_sub(in_view);
        *first = last_first.min(*first);
        if last_first == 0 {
            return room;
        }
        let (rest, arrows) = room.split_left_right_at_x(room.right() - 72.0);
        let moves = [
            ("earlier", "←", first.saturating_sub(in_view)),
            ("later", "→", (*first + in_view).min(last_first)),
        ];
        let now = *first;
        for ((which, arrow, to), rect) in moves.into_iter().zip(row(arrows, 2, 4.0)) {
            let kind = if to == now {
                Button::Disabled
            } else {
                Button::Plain
            };
            if self.button(&format!("{name}-{which}"), rect, arrow, kind) {
                *first = to;
            }
        }
        rest.with_max_x(rest.right() - 10.0)
    }

    /// A small rounded label round `centre`.
    pub fn pill(&self, centre: Pos2, text: &str, pen: Pen) {
        let size = vec2(self.width_of(text, pen) + 16.0, pen.size + 8.0);
        let rect = Rect::from_center_size(centre, size);
        self.painter()
            .rect_filled(rect, 20, theme::NIGHT.gamma_multiply(0.88));
        self.line(rect, Align2::CENTER_CENTER, text, pen);
    }
}
