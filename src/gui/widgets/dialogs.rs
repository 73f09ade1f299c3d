//! Modal dialogs.

use bevy_egui::egui::{Color32, Id, Key, Modal, Ui};

use super::{Item, UiExt, focus};
use crate::gui::theme::{self, COLOURS, Font, SIZES, SPACE};
use crate::text::{Text, tr};

const MAX_NAME_LETTERS: usize = 60;

#[derive(Debug, PartialEq)]
pub enum Answer<T> {
    Dismissed,
    Given(T),
}

/// It is as wide as `width` or the window, and its contents must scroll if they could be taller.
/// Returns whether it was dismissed, with Esc or a click outside it.
pub fn dialog(
    ui: &Ui,
    name: &str,
    width: f32,
    border: Color32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let room = ui.ctx().content_rect().shrink(SPACE.large * 2.0);
    let modal = Modal::new(Id::new(name))
        .frame(theme::floating(border).inner_margin(SPACE.large))
        .backdrop_color(COLOURS.background.gamma_multiply(0.75));
    let response = modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(room.width()));
        ui.set_max_height(room.height());
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(bevy_egui::egui::accesskit::Role::Dialog);
            node.set_label(name);
            node.set_modal();
        });
        contents(ui);
    });
    response.should_close()
}

/// Enter declines, and the buttons are at the two ends, so that nothing is confirmed by a double press.
pub fn confirm(ui: &Ui, text: &Text, question: &str, note: &str) -> Option<bool> {
    let mut answer = None;
    let is_dismissed = dialog(ui, question, SIZES.dialog, COLOURS.harm, |ui| {
        ui.heading(question);
        ui.weak(note);
        ui.add_space(SPACE.large);
        let (no, yes) = ui.ends(
            |ui| ui.primary(tr!(text, "pause-cancel"), true),
            |ui| ui.button(tr!(text, "pause-confirm")).clicked(),
        );
        answer = (no || yes).then_some(yes);
    });
    answer.or(is_dismissed.then_some(false))
}

pub fn ask_for_text(
    ui: &Ui,
    text: &Text,
    title: &str,
    note: &str,
    typed: &mut String,
) -> Option<bool> {
    let mut answer = None;
    let is_dismissed = dialog(ui, title, SIZES.dialog, COLOURS.line, |ui| {
        ui.heading(title);
        ui.weak(note);
        let name = tr!(text, "archive-name");
        if ui.memory(|memory| memory.focused().is_none()) && !focus::is_typing(ui.ctx()) {
            ui.memory_mut(|memory| memory.request_focus(Id::new(("text field", &*name))));
        }
        let field = ui.text_field(&name, typed, MAX_NAME_LETTERS, f32::INFINITY);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        ui.add_space(SPACE.medium);
        let (no, yes) = ui.ends(
            |ui| ui.button(tr!(text, "name-cancel")).clicked(),
            |ui| ui.primary(tr!(text, "name-confirm"), true) || is_entered,
        );
        answer = (no || yes).then_some(yes);
    });
    answer.or(is_dismissed.then_some(false))
}

/// A large dialog with a title, controls beside it, and a Back button. Returns whether it was closed.
pub fn wide_dialog(
    ui: &Ui,
    text: &Text,
    title: &str,
    controls: impl FnOnce(&mut Ui),
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let mut is_closed = false;
    let is_dismissed = dialog(ui, title, SIZES.wide_dialog, COLOURS.line, |ui| {
        // It keeps its size, so that its controls stay where they are when its contents change.
        ui.set_height(ui.available_height().min(SIZES.wide_dialog * 0.6));
        let buttons = |ui: &mut Ui| {
            is_closed = ui.button(tr!(text, "back")).clicked();
            ui.add_space(SPACE.large);
            controls(ui);
        };
        ui.ends(|ui| ui.text(Font::Title, COLOURS.text, title), buttons);
        ui.separator();
        contents(ui);
    });
    is_closed || is_dismissed
}

pub fn picker<T: Clone>(ui: &Ui, text: &Text, title: &str, items: &[Item<T>]) -> Option<Answer<T>> {
    let mut picked = None;
    let list = |ui: &mut Ui| {
        ui.reflow(SIZES.column + SIZES.thumbnail, items, |ui, item| {
            if item.show(ui).clicked() {
                picked = Some(Answer::Given(item.value.clone()));
            }
        });
    };
    let is_closed = wide_dialog(ui, text, title, |_| {}, |ui| ui.scroll("items", list));
    picked.or(is_closed.then_some(Answer::Dismissed))
}
