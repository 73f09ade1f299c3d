//! What each hero did in the latest bout.

use bevy_egui::egui::{Grid, Ui};

use crate::gui::theme::{COLOURS, Font, SPACE};
use crate::gui::widgets::UiExt;
use crate::modes::gauntlet::{Fate, Performance};
use crate::text::{Text, tr};

pub fn show(ui: &mut Ui, text: &Text, report: &[Performance]) {
    Grid::new("report")
        .min_row_height(0.0)
        .spacing([SPACE.large, SPACE.small])
        .show(ui, |ui| {
            ui.text(Font::Bold, COLOURS.accent, tr!(text, "camp-report"));
            for column in ["dealt", "felled", "stopped", "casts", "lost"] {
                ui.note(tr!(text, &format!("report-{column}")));
            }
            ui.end_row();
            for it in report {
                ui.text(Font::Bold, COLOURS.text, text.name(&it.name));
                for count in [it.dealt, it.felled, it.stopped, it.casts, it.life_lost] {
                    ui.label(count.to_string());
                }
                let colour = match it.fate {
                    Fate::Standing => COLOURS.dim,
                    Fate::Levelled => COLOURS.good,
                    Fate::Dying | Fate::Dead => COLOURS.harm,
                };
                ui.text(Font::SmallBold, colour, text.variant("fate", it.fate));
                ui.end_row();
            }
        });
}
