//! The file's RON, coloured, with its errors marked in it and spelt out under it.

use std::ops::Range;

use bevy_egui::egui::text::{CCursor, CCursorRange, LayoutJob};
use bevy_egui::egui::{
    Align2, Area, Button, Color32, Frame, Key, Label, Margin, Modifiers, Panel, ScrollArea, Stroke,
    TextBuffer, TextEdit, TextFormat, Ui, Vec2,
};

use super::page::{MAX_CHARACTERS, Page};
use super::{Model, Origin, Request, completion};
use crate::content::Kind;
use crate::gui::theme::{self, COLOURS, Font, LINES, SIZES, SPACE};
use crate::gui::widgets::{ResponseExt, UiExt, show_report};
use crate::storage::ron::locate::{Syntax, syntax};
use crate::text::tr;

pub(super) fn show(ui: &mut Ui, model: &Model, page: &Page) -> Option<Request> {
    let (text, request) = (model.text, heading(ui, model, page));
    let panel = Panel::bottom("report")
        .frame(theme::card())
        .exact_size(ui.available_height() / 4.0)
        .resizable(false);
    panel.show(ui, |ui| ui.scroll("report", |ui| report(ui, model, page)));
    if page.is_too_long() {
        ui.weak(tr!(text, "workshop-too-long"));
        return request;
    }
    let area = ScrollArea::vertical()
        .id_salt(&page.file.path)
        .auto_shrink(false);
    area.show(ui, |ui| edit(ui, page, &tr!(text, "workshop-editor")))
        .inner
        .map(Request::Type)
        .or(request)
}

fn heading(ui: &mut Ui, &Model { text, .. }: &Model, page: &Page) -> Option<Request> {
    let (state, colour) = match page.origin {
        Origin::BuiltIn => ("workshop-read-only", COLOURS.accent),
        Origin::OtherMod => ("workshop-other-mod", COLOURS.accent),
        Origin::Own if page.write_error.is_some() => ("workshop-not-saved", COLOURS.harm),
        Origin::Own if page.is_gone => ("workshop-gone", COLOURS.harm),
        Origin::Own if page.is_unsaved() => ("workshop-saving", COLOURS.dim),
        Origin::Own => ("workshop-saved", COLOURS.dim),
    };
    let words = |ui: &mut Ui| {
        let name = Font::Bold.text(
            page.file
                .path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy(),
        );
        ui.add(Label::new(name).truncate())
            .tip(page.file.path.display().to_string());
        // At the other end, so that a double click on it cannot land on Delete.
        let copy = (page.origin == Origin::OtherMod
            || (page.origin, page.file.key.kind) == (Origin::BuiltIn, Kind::Names))
            && ui.button(tr!(text, "workshop-override")).clicked();
        ui.text(Font::Small, colour, tr!(text, state));
        copy.then_some(Request::Override)
    };
    let delete = |ui: &mut Ui| {
        page.origin == Origin::Own
            && ui
                .button_if(!page.is_gone, tr!(text, "archive-delete"))
                .clicked()
    };
    let (copy, is_deleted) = ui.ends(words, delete);
    copy.or(is_deleted.then_some(Request::Delete))
}

fn report(
    ui: &mut Ui,
    &Model {
        text,
        library,
        workshop,
        ..
    }: &Model,
    page: &Page,
) {
    if page.edit_was_refused {
        ui.text(
            Font::Bold,
            COLOURS.harm,
            tr!(text, "workshop-edit-too-long", characters = MAX_CHARACTERS),
        );
    }
    if let Some(copy) = page.backup.as_ref().and_then(|copy| copy.0.file_name()) {
        ui.text(
            Font::Bold,
            COLOURS.accent,
            tr!(text, "workshop-rescued", file = copy.to_string_lossy()),
        );
    }
    let mut errors = workshop
        .problem
        .iter()
        .chain(&page.write_error)
        .chain(&page.errors)
        .peekable();
    if let Some(first) = errors.peek() {
        ui.announce("errors", &first.message);
        return errors.for_each(|error| show_report(ui, &error.by_file_name()));
    }
    match page.is_overridden(library) {
        true => ui.text(Font::Bold, COLOURS.accent, tr!(text, "workshop-overridden")),
        false => ui.text(Font::Bold, COLOURS.good, tr!(text, "workshop-no-errors")),
    };
    page.warnings
        .iter()
        .for_each(|warning| show_report(ui, &warning.by_file_name()));
    ui.note(tr!(text, "workshop-complete"));
    if page.file.key.kind == Kind::Spell {
        ui.note(tr!(text, "workshop-crib"));
    }
}

/// Returns the text, if it was changed.
fn edit(
    ui: &mut Ui,
    Page {
        text,
        errors,
        origin,
        ..
    }: &Page,
    name: &str,
) -> Option<String> {
    let mut layouter = |ui: &Ui, buffer: &dyn TextBuffer, width: f32| {
        let faults: Vec<_> = errors
            .iter()
            .filter_map(|error| error.span_in(buffer.as_str()))
            .collect();
        let mut job = colour(buffer.as_str(), &faults);
        job.wrap.max_width = width;
        ui.painter().layout_job(job)
    };
    let (mut read_only, mut copy) = (text.as_str(), text.clone());
    let buffer: &mut dyn TextBuffer = if *origin == Origin::Own {
        &mut copy
    } else {
        &mut read_only
    };
    let margin = Margin {
        left: (SIZES.control + SPACE.small) as i8,
        ..SPACE.small.into()
    };
    let id = ui.id().with("text");
    let cursor = TextEdit::load_state(ui.ctx(), id)
        .and_then(|it| it.cursor.char_range())
        .map(|it| it.primary);
    let offer = cursor.filter(|_| *origin == Origin::Own).and_then(|it| {
        completion::at(
            text,
            errors,
            text.byte_index_from_char_index(it.index).into(),
        )
    });
    let is_tabbed = offer.is_some()
        && ui.memory(|it| it.has_focus(id))
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Tab));
    let mut output = TextEdit::multiline(buffer)
        .id(id)
        .code_editor()
        .frame(Frame::NONE.inner_margin(margin))
        .desired_width(ui.available_width())
        .min_size(ui.available_size())
        .layouter(&mut layouter)
        .show(ui);
    for (number, rows) in (1..).zip(
        output
            .galley
            .rows
            .split_inclusive(|row| row.ends_with_newline),
    ) {
        let at = output.galley_pos + Vec2::new(-SPACE.medium, rows[0].min_y());
        ui.painter().text(
            at,
            Align2::RIGHT_TOP,
            number,
            Font::Code.id(),
            COLOURS.faint,
        );
    }
    if let Some(((span, choices), cursor)) = offer.zip(cursor).filter(|_| copy == *text) {
        let mut chosen = is_tabbed.then_some(choices[0]);
        let below = output.galley_pos
            + output
                .galley
                .pos_from_cursor(cursor)
                .left_bottom()
                .to_vec2();
        Area::new(id.with("choices"))
            .fixed_pos(below)
            .show(ui.ctx(), |ui| {
                Frame::popup(ui.style()).show(ui, |ui| {
                    for choice in choices {
                        if ui
                            .add(Button::new(Font::Code.text(choice)).frame(false))
                            .clicked()
                        {
                            chosen = Some(choice);
                        }
                    }
                })
            });
        if let Some(choice) = chosen {
            copy.replace_range(span.clone(), choice);
            let end = CCursor::new(copy[..span.start + choice.len()].chars().count());
            output
                .state
                .cursor
                .set_char_range(Some(CCursorRange::one(end)));
            output.state.store(ui.ctx(), id);
            ui.memory_mut(|it| it.request_focus(id));
        }
    }
    output.response.response.named(name);
    (copy != *text).then_some(copy)
}

fn colour(text: &str, faults: &[Range<usize>]) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (span, syntax) in syntax(text) {
        let color = match syntax {
            Syntax::Blank => COLOURS.faint,
            Syntax::Punctuation => COLOURS.dim,
            Syntax::Field => COLOURS.text,
            Syntax::Variant => COLOURS.mana,
            Syntax::Number => COLOURS.accent,
            Syntax::Text => COLOURS.good,
        };
        let is_at_fault = syntax != Syntax::Blank
            && faults
                .iter()
                .any(|fault| fault.start < span.end && span.start < fault.end);
        let (underline, background) = match is_at_fault {
            true => (
                Stroke::new(LINES.bold, COLOURS.harm),
                COLOURS.harm.gamma_multiply(0.25),
            ),
            false => (Stroke::NONE, Color32::TRANSPARENT),
        };
        job.append(
            &text[span],
            0.0,
            TextFormat {
                font_id: Font::Code.id(),
                color,
                underline,
                background,
                ..TextFormat::default()
            },
        );
    }
    job
}
