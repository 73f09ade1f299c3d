//! One row of the browser: a save, a replay or a deleted file.

use std::path::Path;

use bevy_egui::egui::{Align2, Rect, vec2};

use super::lists::Row;
use crate::gui::ui::{Button, Canvas, Pen, row, theme};
use crate::record::{ListedFile, Summary};
use crate::storage::{Deleted, Timestamp};
use crate::text::{Text, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Continue,
    Watch,
    Name,
    Delete,
    Restore,
    Erase,
}

/// How far it got, and when.
pub fn particulars(text: &Text, summary: &Summary) -> String {
    let (id, side) = match summary.outcome.map(|it| it.winner) {
        None => ("record-unfinished", String::new()),
        Some(None) => ("record-drawn", String::new()),
        Some(Some(side)) => ("record-won", text.variant("side", side)),
    };
    tr!(
        text,
        "record-line",
        first = tr!(text, id, side = side, round = summary.round),
        second = age(text, summary.saved)
    )
}

fn age(text: &Text, time: Timestamp) -> String {
    match time.age().as_secs() / 60 {
        minutes @ ..60 => tr!(text, "record-minutes", minutes = minutes),
        minutes @ ..1440 => tr!(text, "record-hours", hours = minutes / 60),
        minutes => tr!(text, "record-days", days = minutes / 1440),
    }
}

fn summary(row: &Row) -> Option<&Summary> {
    match row {
        Row::Record(file) => file.summary.as_ref().ok(),
        Row::Deleted(_, summary) => summary.as_ref(),
    }
}

pub fn title(row: &Row) -> String {
    let (Row::Record(ListedFile { path, .. }) | Row::Deleted(Deleted { original: path, .. }, _)) =
        row;
    match summary(row) {
        Some(summary) => summary.name.as_ref().unwrap_or(&summary.scenario).clone(),
        None => path.file_name().unwrap_or_default().display().to_string(),
    }
}

pub fn paint(canvas: &mut Canvas, rect: Rect, nth: usize, listed: &Row) -> Option<Request> {
    let text = canvas.text;
    canvas.panel(rect, theme::PANEL, (1.0, theme::LINE));
    let (words, buttons) = rect
        .shrink2(vec2(14.0, 9.0))
        .split_left_right_at_x(rect.right() - 430.0);
    let is_named = summary(listed).is_some_and(|it| it.name.is_some());
    let pen = Pen::bold(17.0, if is_named { theme::GOLD } else { theme::IVORY });
    let name = canvas.line(
        words.with_max_x(words.right() - 250.0),
        Align2::LEFT_TOP,
        &title(listed),
        pen,
    );
    let requests: &[Request] = match listed {
        Row::Deleted(deleted, _) => {
            let folder = deleted
                .original
                .parent()
                .and_then(Path::file_name)
                .unwrap_or_default();
            let line = tr!(
                text,
                "trash-line",
                folder = folder.display().to_string(),
                age = age(text, deleted.at)
            );
            canvas.line(
                words,
                Align2::LEFT_BOTTOM,
                &line,
                Pen::plain(14.0, theme::DIM),
            );
            &[Request::Restore, Request::Erase]
        }
        Row::Record(ListedFile {
            summary: Ok(summary),
            ..
        }) => {
            let marks = [
                (summary.practice, "record-practice"),
                (summary.real_dice, "setup-real-dice"),
            ];
            let seats: Vec<String> = summary.seats.iter().map(|&seat| text.seat(seat)).collect();
            let terms = (is_named.then(|| summary.scenario.clone()).into_iter())
                .chain([
                    summary.rules.clone(),
                    seats.join(&tr!(text, "record-versus")),
                ])
                .chain(
                    marks
                        .into_iter()
                        .filter(|mark| mark.0)
                        .map(|mark| tr!(text, mark.1)),
                );
            let terms = terms
                .reduce(|first, second| tr!(text, "record-line", first = first, second = second));
            canvas.line(
                name.with_min_x(name.right() + 14.0)
                    .with_max_x(words.right()),
                Align2::LEFT_CENTER,
                &particulars(text, summary),
                Pen::plain(14.0, theme::DIM),
            );
            canvas.line(
                words,
                Align2::LEFT_BOTTOM,
                &terms.unwrap_or_default(),
                Pen::plain(14.0, theme::DIM),
            );
            match summary.outcome {
                None => &[
                    Request::Continue,
                    Request::Watch,
                    Request::Name,
                    Request::Delete,
                ],
                Some(_) => &[Request::Watch, Request::Name, Request::Delete],
            }
        }
        Row::Record(ListedFile {
            summary: Err(error),
            ..
        }) => {
            canvas.fitted_line(
                words.with_max_x(rect.right() - 130.0),
                Align2::LEFT_BOTTOM,
                &tr!(text, "archive-unreadable", reason = &*error.message),
                Pen::plain(14.0, theme::HARM),
            );
            &[Request::Delete]
        }
    };
    let places = row(buttons.shrink2(vec2(0.0, 4.0)), 4, 6.0).skip(4 - requests.len());
    let clicked = requests.iter().zip(places).filter(|&(&request, place)| {
        let kind = if request == requests[0] && request != Request::Delete {
            Button::Main
        } else {
            Button::Plain
        };
        canvas.button(
            &format!("{request:?}-{nth}").to_lowercase(),
            place,
            &text.variant("archive", request),
            kind,
        )
    });
    clicked.last().map(|(&request, _)| request)
}
