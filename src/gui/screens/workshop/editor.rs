//! The spell's RON, coloured, with its errors marked in it and spelt out under it.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align2, Color32, Frame, Key, Margin, ScrollArea, Stroke, TextBuffer, TextEdit, TextFormat, Ui,
    UiBuilder, vec2,
};

use super::page::{MAX_CHARACTERS, Page};
use super::{Bench, GAP, Layout, Origin};
use crate::content::Library;
use crate::gui::input::StopKind;
use crate::gui::ui::{Button, Hud, Pen, column, show_report, theme};
use crate::storage::ron::locate::{Syntax, syntax};
use crate::text::{Text, tr};

const BUTTON_WIDTH: f32 = 120.0;
const GUTTER: i8 = 34;

pub(super) fn draw_editor(
    mut hud: Hud,
    mut bench: ResMut<Bench>,
    mut library: ResMut<Library>,
) -> Result {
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
    let heading = sheet.take(28.0, 6.0).with_min_x(room.left() + 14.0);
    let (rest, last) = heading.split_left_right_at_x(heading.right() - BUTTON_WIDTH);
    let rest = rest.with_max_x(rest.right() - 10.0);
    // The two buttons are in different places, so that a double click on the first deletes nothing.
    let (is_clicked, state_room, name_room) = match page.origin {
        Origin::Own => {
            let kind = Button::Plain.enabled_if(!page.is_gone);
            (
                canvas.button("delete", last, &tr!(text, "archive-delete"), kind),
                rest,
                rest,
            )
        }
        Origin::OtherMod => {
            let (name, button) = rest.split_left_right_at_x(rest.right() - BUTTON_WIDTH);
            let label = tr!(text, "workshop-override");
            (
                canvas.button("override", button, &label, Button::Main),
                last,
                name,
            )
        }
        Origin::BuiltIn => (false, heading, heading),
    };
    let (state, colour) = match page.origin {
        Origin::BuiltIn => ("workshop-read-only", theme::GOLD),
        Origin::OtherMod => ("workshop-other-mod", theme::GOLD),
        Origin::Own if page.write_error.is_some() => ("workshop-not-saved", theme::HARM),
        Origin::Own if page.is_gone => ("workshop-gone", theme::HARM),
        Origin::Own if page.is_unsaved() => ("workshop-saving", theme::DIM),
        Origin::Own => ("workshop-saved", theme::DIM),
    };
    let state = canvas.line(
        state_room,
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
        name_room.with_max_x(state.left().min(name_room.right()) - 10.0),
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
    if page.is_too_long() {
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
        let (has_focus, typed) = ScrollArea::vertical()
            .auto_shrink(false)
            .show(&mut ui, |ui| edit(ui, page))
            .inner;
        canvas.map.fact("editing", has_focus);
        // It indents. Esc is the way out of the text.
        canvas.stops.claimed.extend(has_focus.then_some(Key::Tab));
        if let Some(typed) = typed {
            page.edit(typed, &library);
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
        if page.edit_was_refused {
            let note = tr!(text, "workshop-edit-too-long", characters = MAX_CHARACTERS);
            ui.label(Pen::bold(13.0, theme::HARM).rich(note));
        }
        if let Some(copy) = page.backup.as_ref().and_then(|copy| copy.0.file_name()) {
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
    match page.origin {
        _ if !is_clicked => {}
        Origin::Own => bench.delete(&mut library),
        Origin::OtherMod | Origin::BuiltIn => {
            let copy = library.home.override_spell(&page.file);
            bench.open_written(copy, &mut library)
        }
    }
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

/// Returns whether the editor has the keyboard, and the text if it was changed.
fn edit(ui: &mut Ui, page: &Page) -> (bool, Option<String>) {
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
    let buffer: &mut dyn TextBuffer = if *origin == Origin::Own {
        &mut copy
    } else {
        &mut read_only
    };
    let output = TextEdit::multiline(buffer)
        .code_editor()
        .font(theme::code_font())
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
    (output.response.has_focus(), (copy != *text).then_some(copy))
}

fn colour(text: &str, faults: &[Range<usize>]) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (span, syntax) in syntax(text) {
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
