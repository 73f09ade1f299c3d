//! The browser of saves, replays and deleted files.

mod lists;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
pub use lists::RecordLists;
use lists::{Row, Tab};

use super::records;
use crate::gui::file_events::on_files_moved;
use crate::gui::platform::{self, IS_BROWSER};
use crate::gui::session::Session;
use crate::gui::state::{Paint, Screen};
use crate::gui::theme::{COLOURS, Font};
use crate::gui::widgets::{Gui, ResponseExt, UiExt, ask_for_text, confirm, page};
use crate::record::{ListedFile, Summary};
use crate::storage::Deleted;
use crate::text::{Text, tr};

pub(super) fn plugin(app: &mut App) {
    let read_for_continue = |mut lists: RecordLists| {
        [Tab::Saves, Tab::Replays]
            .into_iter()
            .for_each(|tab| lists.read(tab))
    };
    let read_all = |mut lists: RecordLists| Tab::ALL.into_iter().for_each(|tab| lists.read(tab));
    app.init_resource::<lists::Listing>()
        .init_resource::<Browser>()
        .add_systems(OnEnter(Screen::Title), read_for_continue)
        .add_systems(OnExit(Screen::Battle), remember_tab)
        .add_systems(OnEnter(Screen::Archive), read_all)
        .add_systems(Update, read_all.run_if(on_files_moved))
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
    /// What is being asked about which file, and that file's name.
    question: Option<(Verb, Row, String)>,
}

struct Model<'a> {
    text: &'a Text,
    tab: Tab,
    /// `None` until they have been read.
    rows: Option<&'a [Row]>,
    /// Where the files are, or what has gone wrong.
    note: Result<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verb {
    Continue,
    Watch,
    Name,
    Export,
    Delete,
    Restore,
    Erase,
}

enum Request {
    Tab(Tab),
    Row(Verb, Box<Row>),
    Import,
    Back,
}

/// Someone who comes back from a replay finds the replays.
fn remember_tab(mut browser: ResMut<Browser>, session: Res<Session>) {
    browser.tab = if session.record.outcome().is_some() {
        Tab::Replays
    } else {
        Tab::Saves
    };
}

fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (text, tab) = (model.text, model.tab);
    let tabs = |ui: &mut Ui| {
        ui.segments(Tab::ALL, tab, |tab| {
            (text.variant("tab", tab), String::new())
        })
    };
    let mut request = page::header(ui, &tr!(text, "archive-title"), tabs).map(Request::Tab);
    let is_left = page::footer(ui, text, |ui| {
        if ui
            .button(tr!(text, "archive-import"))
            .tip(tr!(text, "archive-import-hint"))
            .clicked()
        {
            request = Some(Request::Import);
        }
        page::status(ui, &model.note);
    });
    page::body(ui, |ui| {
        ui.weak(text.variant("tab-about", tab));
        if model.rows.is_some_and(<[Row]>::is_empty) {
            ui.heading(text.variant("tab-empty", tab));
        }
        ui.scroll(&format!("{tab:?}"), |ui| {
            for row in model.rows.unwrap_or_default() {
                if let Some(verb) = ui.card(|ui| show_row(ui, text, row)) {
                    request = Some(Request::Row(verb, row.clone().into()));
                }
            }
        });
    });
    request.or(is_left.then_some(Request::Back))
}

fn title(text: &Text, row: &Row) -> String {
    match row {
        Row::Record(ListedFile {
            summary: Ok(summary),
            ..
        })
        | Row::Deleted(_, Some(summary)) => records::title(text, summary),
        Row::Record(ListedFile { path, .. }) | Row::Deleted(Deleted { original: path, .. }, _) => {
            path.file_name().unwrap_or_default().display().to_string()
        }
    }
}

fn describe(text: &Text, summary: &Summary) -> String {
    let parts = [
        Some(records::progress(text, summary)),
        summary.name.as_ref().map(|_| text.title(&summary.scenario)),
        Some(text.title(&summary.rules)),
        Some(records::players(text, &summary.seats, &summary.players)),
        summary.practice.then(|| tr!(text, "record-practice")),
        summary.real_dice.then(|| tr!(text, "setup-real-dice")),
    ];
    records::dotted(text, parts.into_iter().flatten())
}

fn show_row(ui: &mut Ui, text: &Text, row: &Row) -> Option<Verb> {
    let (detail, colour, verbs): (_, _, &[Verb]) = match row {
        Row::Deleted(deleted, _) => {
            let folder = deleted
                .original
                .parent()
                .and_then(|it| it.file_name())
                .unwrap_or_default()
                .display()
                .to_string();
            (
                tr!(
                    text,
                    "trash-line",
                    folder = folder,
                    age = records::age(text, deleted.at)
                ),
                COLOURS.dim,
                &[Verb::Restore, Verb::Erase],
            )
        }
        Row::Record(ListedFile {
            summary: Ok(summary),
            ..
        }) => {
            let verbs = &[
                Verb::Continue,
                Verb::Watch,
                Verb::Name,
                Verb::Export,
                Verb::Delete,
            ][usize::from(summary.outcome.is_some())..];
            (describe(text, summary), COLOURS.dim, verbs)
        }
        Row::Record(ListedFile {
            summary: Err(error),
            ..
        }) => (
            tr!(text, "archive-unreadable", reason = &*error.message),
            COLOURS.harm,
            &[Verb::Export, Verb::Delete],
        ),
    };
    let title = title(text, row);
    let words = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.heading(&title);
            ui.text(Font::Body, colour, detail);
        })
    };
    let buttons = |ui: &mut Ui| {
        let is_clicked = |verb: &&Verb| {
            let label = text.variant("archive", verb);
            ui.button(&label)
                .named(tr!(
                    text,
                    "control-of",
                    control = &*label,
                    subject = &*title
                ))
                .clicked()
        };
        verbs
            .iter()
            .rev()
            .filter(is_clicked)
            .fold(None, |_, &verb| Some(verb))
    };
    ui.ends(words, buttons).1
}

fn draw_list(
    mut commands: Commands,
    mut gui: Gui,
    mut browser: ResMut<Browser>,
    mut lists: RecordLists,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let ((mut ui, text), tab) = (gui.root("archive")?, browser.tab);
    let note = match lists.error().clone() {
        Some(error) => Err(records::failure(
            text,
            "archive-failed",
            &error.by_file_name(),
        )),
        None if IS_BROWSER => Ok(tr!(text, "archive-in-browser")),
        None => Ok(tr!(
            text,
            "archive-folder",
            folder = lists.folder(tab).display().to_string()
        )),
    };
    match show(
        &mut ui,
        &Model {
            text,
            tab,
            rows: lists.rows(tab),
            note,
        },
    ) {
        Some(Request::Tab(tab)) => browser.tab = tab,
        Some(Request::Import) => platform::pick_files(&mut commands),
        Some(Request::Back) => next.set(Screen::Title),
        Some(Request::Row(verb, row)) => match (verb, &*row) {
            (Verb::Continue, Row::Record(file)) if lists.take_up(&file.path) => {
                next.set(Screen::Starting)
            }
            (Verb::Watch, Row::Record(file)) if lists.watch(&file.path) => {
                next.set(Screen::Starting)
            }
            (Verb::Continue | Verb::Watch, _) => {}
            (Verb::Export, Row::Record(file)) => lists.export(&file.path),
            (Verb::Restore, Row::Deleted(deleted, _)) => lists.restore(deleted),
            (Verb::Name, Row::Record(file)) => {
                let name = file.summary.as_ref().ok().and_then(|it| it.name.clone());
                browser.question = Some((verb, *row, name.unwrap_or_default()));
            }
            _ => browser.question = Some((verb, *row.clone(), title(text, &row))),
        },
        None => {}
    }
    Ok(())
}

fn draw_question(mut gui: Gui, mut browser: ResMut<Browser>, mut lists: RecordLists) -> Result {
    let ((ui, text), tab) = (gui.root("archive question")?, browser.tab);
    let Some((verb, row, name)) = &mut browser.question else {
        return Ok(());
    };
    let is_sure = tr!(text, "archive-sure", name = &**name);
    let answer = match verb {
        Verb::Name => ask_for_text(
            &ui,
            text,
            &tr!(text, "archive-rename"),
            &tr!(text, "archive-name-note"),
            name,
        ),
        Verb::Erase => confirm(&ui, text, &is_sure, &tr!(text, "pause-sure-note")),
        _ => confirm(&ui, text, &is_sure, &tr!(text, "trash-note")),
    };
    match (answer, verb, row) {
        (None, ..) => return Ok(()),
        (Some(false), ..) => {}
        (Some(true), Verb::Name, Row::Record(file)) => lists.rename(tab, &file.path, name),
        (Some(true), _, Row::Record(file)) => lists.delete(&file.path),
        (Some(true), _, Row::Deleted(deleted, _)) => lists.erase(deleted),
    }
    browser.question = None;
    Ok(())
}
