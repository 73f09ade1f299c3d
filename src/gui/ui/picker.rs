//! A dialog for choosing one thing among many.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::{Button, Canvas, Pen, column, grid, theme};
use crate::gui::art::Picture;
use crate::text::tr;

const COLUMNS: usize = 3;
/// With a description of more letters than this, the cards are tall.
const WORDY: usize = 200;

pub struct Item<T> {
    pub value: T,
    /// In the UI map.
    pub id: String,
    pub label: String,
    /// Beside the label, such as a price.
    pub aside: String,
    pub detail: String,
    pub picture: Option<Picture>,
    pub is_chosen: bool,
    pub is_open: bool,
}

impl<T> Item<T> {
    pub fn new(value: T, id: impl ToString, label: String, detail: String) -> Self {
        Self {
            value,
            id: id.to_string(),
            label,
            aside: String::new(),
            detail,
            picture: None,
            is_chosen: false,
            is_open: true,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Item<U> {
        let Self {
            value,
            id,
            label,
            aside,
            detail,
            picture,
            is_chosen,
            is_open,
        } = self;
        Item {
            value: change(value),
            id,
            label,
            aside,
            detail,
            picture,
            is_chosen,
            is_open,
        }
    }
}

pub enum Answer<T> {
    Waiting,
    Dismissed,
    Picked(T),
}

impl<T> Answer<T> {
    /// Takes what was picked, and returns whether the dialog is over.
    pub fn ends_with(self, take: impl FnOnce(T)) -> bool {
        match self {
            Answer::Waiting => return false,
            Answer::Dismissed => {}
            Answer::Picked(picked) => take(picked),
        }
        true
    }
}

impl Canvas<'_> {
    pub fn picker<T: Clone>(
        &mut self,
        title: &str,
        items: &[Item<T>],
        first: &mut usize,
    ) -> Answer<T> {
        let longest = items
            .iter()
            .map(|it| it.detail.chars().count())
            .max()
            .unwrap_or(0);
        let (most_rows, height) = if longest > WORDY {
            (3, 192.0)
        } else {
            (6, 92.0)
        };
        let rows = items.len().div_ceil(COLUMNS).clamp(1, most_rows);
        let (room, dismissed) = self.dialog(
            vec2(1240.0, 96.0 + (height + 8.0) * rows as f32),
            theme::LINE,
        );
        let mut page = column(room);
        let (header, close) = page
            .take(38.0, 14.0)
            .split_left_right_at_x(room.right() - 110.0);
        let is_closed = self.button(
            "close",
            close,
            &tr!(self.text, "name-cancel"),
            Button::Plain,
        );
        let header = self.pager(
            "items",
            header.with_max_x(header.right() - 14.0),
            first,
            rows * COLUMNS,
            items.len().next_multiple_of(rows * COLUMNS),
        );
        self.fitted_line(
            header,
            Align2::LEFT_CENTER,
            title,
            Pen::bold(24.0, theme::IVORY),
        );

        let mut answer = if dismissed || is_closed {
            Answer::Dismissed
        } else {
            Answer::Waiting
        };
        for (item, rect) in items
            .iter()
            .skip(*first)
            .zip(grid(page.rest(), COLUMNS, rows, 8.0))
        {
            if self.item(&format!("pick-{}", item.id), rect, item) {
                answer = Answer::Picked(item.value.clone());
            }
        }
        answer
    }

    /// Returns whether it was clicked.
    pub fn item<T>(&mut self, name: &str, rect: Rect, item: &Item<T>) -> bool {
        let (is_clicked, ink, tint) = if item.is_open {
            (
                self.choice(name, rect, item.is_chosen),
                theme::IVORY,
                Color32::WHITE,
            )
        } else {
            self.panel(rect, theme::NIGHT, (1.0, theme::RAISED));
            (false, theme::FAINT, Color32::from_gray(100))
        };
        let mut inside = rect.shrink2(vec2(10.0, 8.0));
        if let Some(picture) = item.picture.clone() {
            let size = inside.height().min(
                inside.width()
                    * if item.detail.chars().count() > WORDY {
                        0.1
                    } else {
                        0.26
                    },
            );
            self.picture(
                Rect::from_min_size(inside.min, vec2(size, size)),
                picture,
                tint,
            );
            inside.min.x += size + 10.0;
        }
        let mut lines = column(inside);
        let top = lines.take(22.0, 2.0);
        let aside = self.line(
            top,
            Align2::RIGHT_CENTER,
            &item.aside,
            Pen::bold(13.0, if item.is_open { theme::GOLD } else { ink }),
        );
        self.fitted_line(
            top.with_max_x(aside.left() - 6.0),
            Align2::LEFT_CENTER,
            &item.label,
            Pen::bold(16.0, ink),
        );
        self.blurb(
            (name, "detail"),
            lines.rest().with_max_y(rect.bottom() - 4.0),
            &item.detail,
            Pen::plain(12.5, theme::DIM),
        );
        is_clicked
    }
}
