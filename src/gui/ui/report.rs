//! A content error, shown just as `aleator check` prints it.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Galley, TextFormat, Ui};

use super::{Canvas, theme};
use crate::storage::Diagnostic;

fn job(error: &Diagnostic, width: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    for (number, line) in error.to_string().split_inclusive('\n').enumerate() {
        let colour = match line.trim_start_matches([' ', '|']) {
            _ if number == 0 => theme::HARM,
            rest if rest.starts_with('^') => theme::HARM,
            rest if rest.starts_with("= ") => theme::GOOD,
            rest if rest.starts_with("--> ") || rest.trim().is_empty() => theme::DIM,
            _ => theme::IVORY,
        };
        job.append(line, 0.0, TextFormat::simple(theme::code_font(), colour));
    }
    job
}

pub fn show_report(ui: &mut Ui, error: &Diagnostic) {
    ui.label(job(error, ui.available_width()));
    ui.add_space(8.0);
}

impl Canvas<'_> {
    pub fn report(&self, error: &Diagnostic, width: f32, most_rows: usize) -> Arc<Galley> {
        let mut job = job(error, width);
        job.wrap.max_rows = most_rows;
        self.painter().layout_job(job)
    }
}
