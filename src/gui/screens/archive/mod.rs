//! The browser of saves and replays.

mod shelves;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, Rect, vec2};
pub use shelves::Shelves;

use super::Screen;
use crate::gui::contest::Contest;
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, column, row, theme};
use crate::record::{Filed, Shelf, Summary};
use crate::text::{Text, tr};

const ROWS_IN_VIEW: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<shelves::Listing>()
        .init_resource::<Browser>()
        .add_systems(OnEnter(Screen::Title), |mut shelves: Shelves| {
            shelves.read(Shelf::Saves)
        })
        .add_systems(OnExit(Screen::Battle), remember_shelf)
        .add_systems(OnEnter(Screen::Archive), read_both)
        .add_systems(OnExit(Screen::Archive), |mut shelves: Shelves| {
            *shelves.error() = None
        })
        .add_systems(
            EguiPrimaryContextPass,
            (draw_list, draw_question)
                .chain()
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Archive)),
        );
}

#[derive(Resource, Default)]
struct Browser {
    shelf: Shelf,
    first_in_view: usize,
    /// What is being asked about which file, and that file's name.
    question: Option<(Errand, PathBuf, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Errand {
    Continue,
    Watch,
    Name,
    Delete,
}

/// Someone who comes back from a replay finds the replays.
fn remember_shelf(mut browser: ResMut<Browser>, contest: Res<Contest>) {
    browser.shelf = if contest.record.outcome().is_some() {
        Shelf::Replays
    } else {
        Shelf::Saves
    };
}

fn read_both(mut shelves: Shelves) {
    shelves.read(Shelf::Saves);
    shelves.read(Shelf::Replays);
}

/// How far it got, and when.
pub fn particulars(text: &Text, summary: &Summary) -> String {
    let (id, side) = match summary.outcome.map(|it| it.winner) {
        None => ("record-unfinished", String::new()),
        Some(None) => ("record-drawn", String::new()),
        Some(Some(side)) => ("record-won", text.variant("side", side)),
    };
    let age = match summary.saved.age().as_secs() / 60 {
        minutes @ ..60 => tr!(text, "record-minutes", minutes = minutes),
        minutes @ ..1440 => tr!(text, "record-hours", hours = minutes / 60),
        minutes => tr!(text, "record-days", days = minutes / 1440),
    };
    tr!(
        text,
        "record-line",
        first = tr!(text, id, side = side, round = summary.round),
        second = age
    )
}

fn draw_list(
    mut hud: Hud,
    mut browser: ResMut<Browser>,
    mut shelves: Shelves,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let mut canvas = hud.canvas("archive")?;
    let (text, room) = (
        canvas.text,
        Rect::from_center_size(canvas.screen.center(), vec2(1140.0, 750.0)),
    );
    let mut page = column(room);
    let header = page.take(44.0, 10.0);
    canvas.line(
        header,
        Align2::LEFT_CENTER,
        &tr!(text, "archive-title"),
        Pen::bold(30.0, theme::IVORY),
    );
    let words = |shelf| {
        (
            text.variant("shelf", shelf),
            text.variant("shelf-about", shelf),
        )
    };
    if let Some(shelf) = canvas.switch(
        "shelf",
        header.with_min_x(header.right() - 320.0),
        &[Shelf::Saves, Shelf::Replays],
        browser.shelf,
        words,
    ) {
        (browser.shelf, browser.first_in_view) = (shelf, 0);
    }
    let (shelf, about) = (browser.shelf, page.take(28.0, 8.0));
    let mut chosen = None;
    if let Some(files) = shelves.files(shelf) {
        canvas.map.fact("files", files.len());
        let about = canvas.pager(
            "files",
            about,
            &mut browser.first_in_view,
            ROWS_IN_VIEW,
            files.len(),
        );
        canvas.line(
            about,
            Align2::LEFT_CENTER,
            &text.variant("shelf-about", shelf),
            Pen::plain(14.0, theme::DIM),
        );
        if files.is_empty() {
            canvas.line(
                room,
                Align2::CENTER_CENTER,
                &text.variant("shelf-empty", shelf),
                Pen::plain(18.0, theme::FAINT),
            );
        }
        for (nth, filed) in files
            .iter()
            .enumerate()
            .skip(browser.first_in_view)
            .take(ROWS_IN_VIEW)
        {
            let errand = paint_row(&mut canvas, page.take(66.0, 6.0), nth, filed);
            chosen = chosen.or(errand.map(|errand| (errand, filed.clone())));
        }
    }
    match chosen {
        Some((errand @ (Errand::Continue | Errand::Watch), filed))
            if shelves.open(&filed.path, errand == Errand::Watch) =>
        {
            next.set(Screen::Starting)
        }
        Some((Errand::Name, filed)) => {
            browser.question = Some((
                Errand::Name,
                filed.path,
                filed
                    .summary
                    .ok()
                    .and_then(|it| it.name)
                    .unwrap_or_default(),
            ))
        }
        Some((Errand::Delete, filed)) => {
            browser.question = Some((Errand::Delete, filed.path.clone(), title(&filed)))
        }
        _ => {}
    }
    let footer = room.with_min_y(room.bottom() - 52.0);
    let (note, colour) = match shelves.error().clone() {
        Some(error) => (
            tr!(
                text,
                "archive-failed",
                file = error.by_file_name().file.display().to_string(),
                reason = error.message
            ),
            theme::HARM,
        ),
        None => (
            tr!(
                text,
                "archive-folder",
                folder = shelves.folder(shelf).display().to_string()
            ),
            theme::FAINT,
        ),
    };
    canvas.paragraph(
        footer
            .with_min_x(footer.left() + 170.0)
            .shrink2(vec2(0.0, 8.0)),
        &note,
        Pen::plain(14.0, colour),
    );
    canvas.map.fact("note", note);
    if canvas.button(
        "back",
        footer.with_max_x(footer.left() + 150.0),
        &tr!(text, "back"),
        Button::Plain,
    ) || (browser.question.is_none() && canvas.take_key(Key::Escape))
    {
        next.set(Screen::Title);
    }
    Ok(())
}

fn title(filed: &Filed) -> String {
    match &filed.summary {
        Ok(summary) => summary
            .name
            .clone()
            .unwrap_or_else(|| summary.scenario.clone()),
        Err(error) => error.by_file_name().file.display().to_string(),
    }
}

fn paint_row(canvas: &mut Canvas, rect: Rect, nth: usize, filed: &Filed) -> Option<Errand> {
    let text = canvas.text;
    canvas.panel(rect, theme::PANEL, (1.0, theme::LINE));
    let (words, buttons) = rect
        .shrink2(vec2(14.0, 9.0))
        .split_left_right_at_x(rect.right() - 430.0);
    let is_named = filed.summary.as_ref().is_ok_and(|it| it.name.is_some());
    let pen = Pen::bold(17.0, if is_named { theme::GOLD } else { theme::IVORY });
    let name = canvas.line(
        words.with_max_x(words.right() - 250.0),
        Align2::LEFT_TOP,
        &title(filed),
        pen,
    );
    let errands: &[Errand] = match &filed.summary {
        Ok(summary) => {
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
                    Errand::Continue,
                    Errand::Watch,
                    Errand::Name,
                    Errand::Delete,
                ],
                Some(_) => &[Errand::Watch, Errand::Name, Errand::Delete],
            }
        }
        Err(error) => {
            canvas.fitted_line(
                words.with_max_x(rect.right() - 130.0),
                Align2::LEFT_BOTTOM,
                &tr!(text, "archive-unreadable", reason = &*error.message),
                Pen::plain(14.0, theme::HARM),
            );
            &[Errand::Delete]
        }
    };
    let places = row(buttons.shrink2(vec2(0.0, 4.0)), 4, 6.0).skip(4 - errands.len());
    let clicked = errands.iter().zip(places).filter(|&(&errand, place)| {
        let kind = if errand == errands[0] && errand != Errand::Delete {
            Button::Main
        } else {
            Button::Plain
        };
        canvas.button(
            &format!("{errand:?}-{nth}").to_lowercase(),
            place,
            &text.variant("archive", errand),
            kind,
        )
    });
    clicked.last().map(|(&errand, _)| errand)
}

fn draw_question(mut hud: Hud, mut browser: ResMut<Browser>, mut shelves: Shelves) -> Result {
    let shelf = browser.shelf;
    let Some((errand, path, name)) = &mut browser.question else {
        return Ok(());
    };
    let mut canvas = hud.canvas("archive question")?;
    let text = canvas.text;
    let answer = match errand {
        Errand::Name => canvas.ask_for_text(
            &tr!(text, "archive-name"),
            &tr!(text, "archive-name-note"),
            name,
        ),
        _ => canvas.ask_if_sure(
            &tr!(text, "archive-sure", name = &**name),
            &tr!(text, "pause-sure-note"),
        ),
    };
    match (answer, errand) {
        (None, _) => return Ok(()),
        (Some(true), Errand::Name) => shelves.rename(shelf, path, name),
        (Some(true), _) => shelves.delete(shelf, path),
        (Some(false), _) => {}
    }
    browser.question = None;
    Ok(())
}
