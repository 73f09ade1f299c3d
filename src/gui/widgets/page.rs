//! The parts of a screen outside a battle. The header and the footer go first, and the body takes the rest.

use bevy_egui::egui::{Align, CentralPanel, Frame, Key, Layout, Panel, Ui, vec2};

use super::{UiExt, focus};
use crate::gui::theme::{COLOURS, Font, SIZES, SPACE};
use crate::text::{Text, tr};

fn frame(ui: &Ui) -> Frame {
    // In a very wide window, the page keeps to the middle.
    let margin =
        ((ui.ctx().content_rect().width() - SIZES.page) / 2.0).clamp(SPACE.large, i8::MAX.into());
    Frame::new().inner_margin(vec2(margin, SPACE.medium))
}

/// The controls are laid out from the right.
pub fn header<R>(ui: &mut Ui, title: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let panel = Panel::top("header")
        .frame(frame(ui))
        .show_separator_line(false);
    let title = |ui: &mut Ui| ui.text(Font::Title, COLOURS.text, title);
    panel.show(ui, |ui| ui.ends(title, controls).1).inner
}

/// The controls are laid out from the right. Returns whether Back or Esc was pressed.
pub fn footer(ui: &mut Ui, text: &Text, controls: impl FnOnce(&mut Ui)) -> bool {
    let panel = Panel::bottom("footer").frame(frame(ui));
    let row = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.y = SIZES.control + SPACE.medium;
        ui.horizontal(|ui| {
            let is_left =
                ui.button(tr!(text, "back")).clicked() || focus::take_key(ui, Key::Escape);
            ui.with_layout(Layout::right_to_left(Align::Center), controls);
            is_left
        })
    };
    panel.show(ui, row).inner.inner
}

pub fn body<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    CentralPanel::no_frame()
        .frame(frame(ui))
        .show(ui, contents)
        .inner
}

/// A column at the left or the right of the body, which scrolls by itself.
pub fn column<R>(ui: &mut Ui, panel: Panel, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().inner_margin(vec2(SPACE.medium, 0.0));
    let panel = panel
        .frame(frame)
        .exact_size(width)
        .resizable(false)
        .show_separator_line(false);
    panel.show(ui, |ui| ui.scroll("column", contents)).inner
}

/// News or a problem, in what room a footer has left. If that cuts it short, its tooltip has it all.
pub fn status(ui: &mut Ui, status: &Result<String, String>) {
    let (Ok(message) | Err(message)) = status;
    let text = Font::Body.text(message).color(if status.is_ok() {
        COLOURS.dim
    } else {
        COLOURS.harm
    });
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(bevy_egui::egui::Label::new(text).truncate())
    });
    ui.announce("status", message);
}
