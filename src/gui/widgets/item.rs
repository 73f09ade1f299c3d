//! Something to pick from a list: a fighter, a piece of gear, a spell.

use bevy_egui::egui::{Response, Ui};

use super::UiExt;
use crate::gui::art::Picture;
use crate::gui::theme::{COLOURS, Font, SIZES};

#[derive(Clone)]
pub struct Item<T> {
    pub value: T,
    pub label: String,
    /// Beside the label, such as a price.
    pub aside: String,
    pub detail: String,
    /// What choosing it would change, or why it cannot be chosen.
    pub effect: String,
    pub picture: Option<Picture>,
    pub is_chosen: bool,
    pub is_enabled: bool,
}

impl<T> Item<T> {
    pub fn new(value: T, label: String, detail: String) -> Self {
        Self {
            value,
            label,
            aside: String::new(),
            detail,
            effect: String::new(),
            picture: None,
            is_chosen: false,
            is_enabled: true,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Item<U> {
        let Self {
            value,
            label,
            aside,
            detail,
            effect,
            picture,
            is_chosen,
            is_enabled,
        } = self;
        Item {
            value: change(value),
            label,
            aside,
            detail,
            effect,
            picture,
            is_chosen,
            is_enabled,
        }
    }

    pub fn show(&self, ui: &mut Ui) -> Response {
        let words = |ui: &mut Ui| {
            ui.ends(
                |ui| ui.text(Font::Bold, COLOURS.text, &self.label),
                |ui| ui.text(Font::SmallBold, COLOURS.accent, &self.aside),
            );
            ui.note(&self.detail);
            if !self.effect.is_empty() {
                ui.text(Font::Small, COLOURS.info, &self.effect);
            }
        };
        let contents = |ui: &mut Ui| {
            ui.horizontal_top(|ui| {
                self.picture
                    .iter()
                    .for_each(|picture| _ = ui.picture(picture, SIZES.thumbnail));
                ui.vertical(words);
            });
        };
        let response = ui
            .add_enabled_ui(self.is_enabled, |ui| {
                ui.tile(&self.label, self.is_chosen, contents)
            })
            .inner;
        let description = [&*self.aside, &self.detail, &self.effect].join("\n");
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.set_description(description));
        response
    }
}
