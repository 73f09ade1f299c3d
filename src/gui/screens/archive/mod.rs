//! The browser of saves, replays and deleted files.

mod lists;
mod rows;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, Rect, vec2};
pub use lists::RecordLists;
use lists::{Row, Tab};
use rows::Request;
pub use rows::particulars;

use super::Screen;
use crate::gui::file_events::on_delete_or_restore;
use crate::gui::session::Session;
use crate::gui::ui::{Button, Hud, Paint, Pen, column, theme};
use crate::text::tr;

const ROWS_IN_VIEW: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<lists::Listing>()
        .init_resource::<Browser>()
        .add_systems(OnEnter(Screen::Title), |mut lists: RecordLists| {
            lists.read(Tab::Saves)
        })
        .add_systems(OnExit(Screen::Battle), remember_tab)
        .add_systems(OnEnter(Screen::Archive), read_all)
        .add_systems(Update, read_all.run_if(on_delete_or_restore))
        .add_systems(OnExit(Screen::Archive), |mut lists: RecordLists| {
            *lists.error() = None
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
    tab: Tab,
    first_in_view: usize,
    /// What is being asked about which file, and that file's name.
    question: Option<(Request, Row, String)>,
}

/// Someone who comes back from a replay finds the replays.
fn remember_tab(mut browser: ResMut<Browser>, session: Res<Session>) {
    browser.tab = if session.record.outcome().is_some() {
        Tab::Replays
    } else {
        Tab::Saves
    };
}

fn read_all(mut lists: RecordLists) {
    Tab::ALL.into_iter().for_each(|tab| lists.read(tab));
}

fn draw_list(
    mut hud: Hud,
    mut browser: ResMut<Browser>,
    mut lists: RecordLists,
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
    let words = |tab| (text.variant("tab", tab), text.variant("tab-about", tab));
    if let Some(tab) = canvas.switch(
        "tab",
        header.with_min_x(header.right() - 420.0),
        &Tab::ALL,
        browser.tab,
        words,
    ) {
        (browser.tab, browser.first_in_view) = (tab, 0);
    }
    let (tab, about) = (browser.tab, page.take(28.0, 8.0));
    let mut chosen = None;
    if let Some(files) = lists.rows(tab) {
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
            &text.variant("tab-about", tab),
            Pen::plain(14.0, theme::DIM),
        );
        if files.is_empty() {
            canvas.line(
                room,
                Align2::CENTER_CENTER,
                &text.variant("tab-empty", tab),
                Pen::plain(18.0, theme::FAINT),
            );
        }
        for (nth, listed) in files
            .iter()
            .enumerate()
            .skip(browser.first_in_view)
            .take(ROWS_IN_VIEW)
        {
            let request = rows::paint(&mut canvas, page.take(66.0, 6.0), nth, listed);
            chosen = chosen.or(request.map(|request| (request, listed.clone())));
        }
    }
    if let Some((request, row)) = chosen {
        match (request, &row) {
            (Request::Continue | Request::Watch, Row::Record(file)) => {
                if lists.open(&file.path, request == Request::Watch) {
                    next.set(Screen::Starting)
                }
            }
            (Request::Restore, Row::Deleted(deleted, _)) => lists.restore(deleted),
            (Request::Name, Row::Record(file)) => {
                let name = file.summary.as_ref().ok().and_then(|it| it.name.clone());
                browser.question = Some((request, row, name.unwrap_or_default()))
            }
            _ => browser.question = Some((request, row.clone(), rows::title(&row))),
        }
    }
    let footer = room.with_min_y(room.bottom() - 52.0);
    let (note, colour) = match lists.error().clone() {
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
                folder = lists.folder(tab).display().to_string()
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

fn draw_question(mut hud: Hud, mut browser: ResMut<Browser>, mut lists: RecordLists) -> Result {
    let tab = browser.tab;
    let Some((request, row, name)) = &mut browser.question else {
        return Ok(());
    };
    let mut canvas = hud.canvas("archive question")?;
    let text = canvas.text;
    let is_sure = tr!(text, "archive-sure", name = &**name);
    let answer = match request {
        Request::Name => canvas.ask_for_text(
            &tr!(text, "archive-name"),
            &tr!(text, "archive-name-note"),
            name,
        ),
        Request::Erase => canvas.ask_if_sure(&is_sure, &tr!(text, "pause-sure-note")),
        _ => canvas.ask_if_sure(&is_sure, &tr!(text, "trash-note")),
    };
    match (answer, request, row) {
        (None, ..) => return Ok(()),
        (Some(false), ..) => {}
        (Some(true), Request::Name, Row::Record(file)) => lists.rename(tab, &file.path, name),
        (Some(true), _, Row::Record(file)) => lists.delete(&file.path),
        (Some(true), _, Row::Deleted(deleted, _)) => lists.erase(deleted),
    }
    browser.question = None;
    Ok(())
}
