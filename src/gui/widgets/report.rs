//! A content error, shown just as `aleator check` prints it.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Label, TextFormat, Ui};

use crate::gui::theme::{COLOURS, Font};
use crate::storage::Diagnostic;

pub fn show_report(ui: &mut Ui, error: &Diagnostic) {
    let mut job = LayoutJob::default();
    for (number, line) in error.to_string().split_inclusive('\n').enumerate() {
        let colour = match line.trim_start_matches([' ', '|']) {
            rest if number == 0 || rest.starts_with('^') => COLOURS.harm,
            rest if rest.starts_with("= ") => COLOURS.good,
            rest if rest.starts_with("--> ") || rest.trim().is_empty() => COLOURS.dim,
            _ => COLOURS.text,
        };
        job.append(line, 0.0, TextFormat::simple(Font::Code.id(), colour));
    }
    ui.add(Label::new(job).wrap());
}
