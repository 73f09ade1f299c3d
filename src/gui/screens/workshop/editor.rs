//! The spell's RON, coloured, with its errors marked in it and spelt out under it.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align2, Color32, Frame, Key, Margin, ScrollArea, Stroke, TextBuffer, TextEdit, TextFormat, Ui,
    UiBuilder, vec2,
};

use super::page::Page;
use super::{Bench, GAP, Layout, Origin};
use crate::content::{self, Library, Syntax};
use crate::gui::input::StopKind;
use crate::gui::ui::{Hud, Pen, column, show_report, theme};
use crate::text::{Text, tr};

/// Far more than any spell needs. Laying out more at each key would stall the window.
const MOST_BYTES: usize = 32_000;
const GUTTER: i8 = 34;

pub(super) fn draw_editor(mut hud: Hud, mut bench: ResMut<Bench>, library: Res<Library>) -> Result {
    let mut canvas = hud.canvas("editor")?;
    let (text, room) = (canvas.text, Layout::new(canvas.screen).editor);
    let Bench {
        page: Some(page),
        problem,
        ..
    } = &mut *bench
    else {
        return Ok(());
    };
    let (sheet, report) = room.split_top_bottom_at_y(room.bottom() - 176.0);
    let sheet = sheet.with_max_y(sheet.bottom() - GAP);
    canvas.panel(sheet, theme::PANEL, (1.0, theme::LINE));
    let mut sheet = column(sheet.shrink(8.0));
    let heading = sheet.take(22.0, 6.0).shrink2(vec2(6.0, 0.0));
    let (state, colour) = match page.origin {
        Origin::BuiltIn => ("workshop-read-only", theme::GOLD),
        Origin::Mod if page.write_error.is_some() => ("workshop-not-saved", theme::HARM),
        Origin::Mod if page.is_gone => ("workshop-gone", theme::HARM),
        Origin::Mod if page.is_unsaved() => ("workshop-saving", theme::DIM),
        Origin::Mod => ("workshop-saved", theme::DIM),
    };
    let state = canvas.line(
        heading,
        Align2::RIGHT_CENTER,
        &tr!(text, state),
        Pen::plain(13.0, colour),
    );
    let name = page
        .file
        .path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let name = canvas.line(
        heading.with_max_x(state.left() - 10.0),
        Align2::LEFT_CENTER,
        &name,
        Pen::bold(14.0, theme::IVORY),
    );
    canvas
        .hoverable("path", name)
        .on_hover_text(page.file.path.display().to_string());

    canvas.panel(sheet.rest(), theme::NIGHT, Stroke::NONE);
    let corner = bevy_egui::egui::Rect::from_center_size(
        sheet.rest().right_bottom() - vec2(40.0, 30.0),
        vec2(40.0, 24.0),
    );
    canvas.landmark("editor", corner, StopKind::Control);
    if page.text.len() > MOST_BYTES {
        canvas.paragraph(
            sheet.rest().shrink(12.0),
            &tr!(text, "workshop-too-long"),
            Pen::plain(14.0, theme::DIM),
        );
    } else {
        let mut ui = canvas.ui.new_child(
            UiBuilder::new()
                .id_salt(&page.file.path)
                .max_rect(sheet.rest().shrink(4.0)),
        );
        let (has_focus, is_changed) = ScrollArea::vertical()
            .auto_shrink(false)
            .show(&mut ui, |ui| edit(ui, page))
            .inner;
        canvas.map.fact("editing", has_focus);
        // It indents. Esc is the way out of the text.
        canvas.stops.claimed.extend(has_focus.then_some(Key::Tab));
        if is_changed {
            page.edited(&library);
        }
    }

    let errors: Vec<_> = problem
        .iter()
        .chain(&page.write_error)
        .chain(&page.errors)
        .collect();
    canvas.map.fact("spell", &page.file.key.id);
    canvas.map.fact("errors", errors.len());
    canvas.panel(
        report,
        theme::PANEL,
        (
            1.0,
            if errors.is_empty() {
                theme::LINE
            } else {
                theme::HARM
            },
        ),
    );
    canvas.scrolling("report", report.shrink(12.0), |ui| {
        if let Some(copy) = page.rescued.as_ref().and_then(|copy| copy.file_name()) {
            let note = tr!(text, "workshop-rescued", file = copy.to_string_lossy());
            ui.label(Pen::bold(13.0, theme::GOLD).rich(note));
        }
        match errors.is_empty() {
            true => show_all_clear(ui, text, page.is_overridden(&library)),
            false => errors
                .into_iter()
                .for_each(|error| show_report(ui, &error.by_file_name())),
        }
    });
    Ok(())
}

/// With nothing to mend, the room goes to a reminder of what can be written.
fn show_all_clear(ui: &mut Ui, text: &Text, is_overridden: bool) {
    ui.label(match is_overridden {
        true => Pen::bold(14.0, theme::GOLD).rich(tr!(text, "workshop-overridden")),
        false => Pen::bold(14.0, theme::GOOD).rich(tr!(text, "workshop-no-errors")),
    });
    ui.label(Pen::plain(12.5, theme::DIM).rich(tr!(text, "workshop-crib")));
}

/// Returns whether the editor has the keyboard, and whether the text was changed.
fn edit(ui: &mut Ui, page: &mut Page) -> (bool, bool) {
    let Page {
        text,
        errors,
        origin,
        ..
    } = page;
    let mut layouter = |ui: &Ui, buffer: &dyn TextBuffer, width: f32| {
        let faults: Vec<_> = errors
            .iter()
            .filter_map(|error| error.span_in(buffer.as_str()))
            .collect();
        let mut job = colour(buffer.as_str(), &faults);
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    let mut read_only = text.as_str();
    let mut copy = text.clone();
    let buffer: &mut dyn TextBuffer = if *origin == Origin::Mod {
        &mut copy
    } else {
        &mut read_only
    };
    let output = TextEdit::multiline(buffer)
        .code_editor()
        .font(theme::code_font())
        .char_limit(MOST_BYTES / 4)
        .frame(Frame::NONE.inner_margin(Margin {
            left: GUTTER,
            ..Margin::same(4)
        }))
        .desired_width(ui.available_width())
        .min_size(ui.available_size())
        .layouter(&mut layouter)
        .show(ui);
    let lines = output
        .galley
        .rows
        .split_inclusive(|row| row.ends_with_newline);
    for (number, rows) in (1..).zip(lines) {
        let at = output.galley_pos + vec2(-10.0, rows[0].min_y());
        ui.painter().text(
            at,
            Align2::RIGHT_TOP,
            number,
            theme::code_font(),
            theme::FAINT,
        );
    }
    let is_changed = copy != *text;
    *text = copy;
    (output.response.has_focus(), is_changed)
}

fn colour(text: &str, faults: &[Range<usize>]) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (span, syntax) in content::syntax(text) {
        let color = match syntax {
            Syntax::Blank => theme::FAINT,
            Syntax::Punctuation => theme::DIM,
            Syntax::Field => theme::IVORY,
            Syntax::Variant => theme::MANA,
            Syntax::Number => theme::GOLD,
            Syntax::Text => theme::GOOD,
        };
        let is_at_fault = syntax != Syntax::Blank
            && faults
                .iter()
                .any(|fault| fault.start < span.end && span.start < fault.end);
        let (underline, background) = match is_at_fault {
            true => (
                Stroke::new(1.5, theme::HARM),
                theme::HARM.gamma_multiply(0.25),
            ),
            false => (Stroke::NONE, Color32::TRANSPARENT),
        };
        job.append(
            &text[span],
            0.0,
            TextFormat {
                font_id: theme::code_font(),
                color,
                underline,
                background,
                ..default()
            },
        );
    }
    job
}
