//! The battle log, which opens on demand.

use bevy_egui::egui::{Button, Panel, ScrollArea, Ui};

use crate::gui::theme::{self, Font, SIZES};
use crate::gui::widgets::{ResponseExt, UiExt, focus};
use crate::text::{Line, Text, Tone, tr};

/// Returns whether it was closed.
pub fn show(ui: &mut Ui, text: &Text, log: &[Line]) -> bool {
    let panel = Panel::right("log")
        .frame(theme::card())
        .default_size(SIZES.column)
        .size_range(SIZES.field..=SIZES.dialog);
    let contents = |ui: &mut Ui| {
        let close = |ui: &mut Ui| {
            ui.add(Button::new(Font::Icon.text(egui_phosphor::regular::X)))
                .named(tr!(text, "card-close"))
                .clicked()
        };
        let (_, is_closed) = ui.ends(|ui| ui.heading(tr!(text, "log-title")), close);
        ScrollArea::vertical()
            .auto_shrink(false)
            .stick_to_bottom(true)
            .show(ui, |ui| {
                focus::scroll_by_pages(ui);
                for line in log {
                    let font = if matches!(line.tone, Tone::Heading | Tone::Turn(_)) {
                        Font::SmallBold
                    } else {
                        Font::Small
                    };
                    ui.text(font, theme::tone(line.tone), &line.text);
                }
            });
        is_closed
    };
    panel.show(ui, contents).inner
}
