//! The Mods screen: each mod in load order, with what it holds, overrides and gets wrong.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, Rect, Ui, vec2};

use super::Screen;
use crate::content::{Kind, Library, Mod};
use crate::gui::file_events::FileEvent;
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, column, row, show_report, theme};
use crate::storage::Diagnostic;
use crate::storage::Home;
use crate::text::{Text, tr};

const ROWS_IN_VIEW: usize = 8;
const MAX_ERRORS_SHOWN: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Mods), open_screen)
        .add_systems(
            EguiPrimaryContextPass,
            draw_mods
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Mods)),
        );
}

#[derive(Resource, Default)]
struct ModsScreen {
    chosen: usize,
    first_in_view: usize,
    /// What went wrong with the last thing that the player asked for.
    problem: Option<Diagnostic>,
}

/// Starts at the first mod that has errors.
fn open_screen(mut commands: Commands, library: Res<Library>) {
    let chosen = library
        .mods
        .iter()
        .position(|it| !it.errors.is_empty())
        .unwrap_or(0);
    commands.insert_resource(ModsScreen {
        chosen,
        first_in_view: (chosen + 1).saturating_sub(ROWS_IN_VIEW),
        problem: None,
    });
}

fn draw_mods(
    mut hud: Hud,
    mut screen: ResMut<ModsScreen>,
    mut library: ResMut<Library>,
    mut events: MessageWriter<FileEvent>,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let mut canvas = hud.canvas("mods")?;
    let text = canvas.text;
    let room = Rect::from_center_size(canvas.screen.center(), vec2(1260.0, 750.0));
    let mut page = column(room);
    let header = page.take(44.0, 10.0);
    let title = canvas.line(
        header,
        Align2::LEFT_CENTER,
        &tr!(text, "mods-title"),
        Pen::bold(30.0, theme::IVORY),
    );
    let folder = tr!(
        text,
        "mods-folder",
        folder = library.home.mods().display().to_string()
    );
    canvas.fitted_line(
        header.with_min_x(title.right() + 30.0),
        Align2::RIGHT_CENTER,
        &folder,
        Pen::plain(13.0, theme::DIM),
    );

    let (list, details) = page
        .take(624.0, 0.0)
        .split_left_right_at_x(room.left() + 440.0);
    screen.chosen = screen.chosen.min(library.mods.len().saturating_sub(1));
    if let Some((index, on)) = list_mods(
        &mut canvas,
        list.with_max_x(list.right() - 16.0),
        &library.mods,
        &mut screen,
    ) {
        let switched = library.switch(index, on);
        screen.problem = switched.clone().err();
        events.write_batch(switched.ok().flatten().map(FileEvent::BackedUp));
    }
    canvas.panel(details, theme::PANEL, (1.0, theme::LINE));
    let chosen = library.mods.get(screen.chosen);
    canvas.scrolling("details", details.shrink(18.0), |ui| {
        for error in screen
            .problem
            .iter()
            .filter(|it| !library.other_errors.contains(it))
            .chain(&library.other_errors)
        {
            show_report(ui, error);
        }
        match chosen {
            Some(chosen) => describe(ui, text, chosen),
            None => drop(ui.label(Pen::plain(15.0, theme::IVORY).rich(tr!(text, "mods-none")))),
        }
    });

    let mut places = row(room.with_min_y(room.bottom() - 52.0), 5, 12.0);
    let mut item = |name, id, is_possible| {
        let kind = if is_possible {
            Button::Plain
        } else {
            Button::Disabled
        };
        places
            .next()
            .is_some_and(|rect| canvas.button(name, rect, &tr!(text, id), kind))
    };
    let goes_back = item("back", "back", true);
    if item("workshop", "workshop-title", true) {
        next.set(Screen::Workshop);
    }
    if item("open-mods", "mods-open-all", true) {
        screen.problem = open_folder(text, &library.home, &library.home.mods()).err();
    }
    if let (true, Some(chosen)) = (item("open-mod", "mods-open", chosen.is_some()), chosen) {
        screen.problem = open_folder(text, &library.home, &chosen.folder.path).err();
    }
    if item("install", "mods-install", !library.home.has_example_mod()) {
        screen.problem = library.home.install_example_mod().err();
        library.reload();
    }
    if goes_back || canvas.take_key(Key::Escape) {
        next.set(Screen::Title);
    }
    Ok(())
}

/// Returns the mod whose switch was flipped, and to what.
fn list_mods(
    canvas: &mut Canvas,
    room: Rect,
    mods: &[Mod],
    screen: &mut ModsScreen,
) -> Option<(usize, bool)> {
    let text = canvas.text;
    let mut room = column(room);
    let heading = canvas.pager(
        "mods",
        room.take(26.0, 4.0),
        &mut screen.first_in_view,
        ROWS_IN_VIEW,
        mods.len(),
    );
    canvas.heading(heading, &tr!(text, "mods-order"), theme::DIM);
    let mut flipped = None;
    for (index, it) in mods
        .iter()
        .enumerate()
        .skip(screen.first_in_view)
        .take(ROWS_IN_VIEW)
    {
        let rect = room.take(66.0, 8.0);
        let (words, switch) = rect
            .shrink2(vec2(14.0, 10.0))
            .split_left_right_at_x(rect.right() - 124.0);
        if canvas.choice(&format!("mod-{index}"), rect, index == screen.chosen) {
            screen.chosen = index;
        }
        let ink = if it.is_on { theme::IVORY } else { theme::FAINT };
        let name = tr!(text, "mods-numbered", number = index + 1, name = &*it.name);
        canvas.line(words, Align2::LEFT_TOP, &name, Pen::bold(17.0, ink));
        let (status, colour) = match it.errors.len() {
            0 => (
                tr!(
                    text,
                    "mods-sound",
                    files = it.files.len(),
                    overrides = it.overrides.len()
                ),
                theme::DIM,
            ),
            count => (tr!(text, "mods-errors", count = count), theme::HARM),
        };
        canvas.line(
            words,
            Align2::LEFT_BOTTOM,
            &status,
            Pen::plain(13.0, colour),
        );
        let labels = |on| {
            (
                tr!(text, if on { "setup-on" } else { "setup-off" }),
                tr!(text, "mods-switch-hint"),
            )
        };
        let on = canvas.switch(
            &format!("mod-{index}"),
            switch.shrink2(vec2(0.0, 6.0)),
            &[true, false],
            it.is_on,
            labels,
        );
        flipped = flipped.or(on.map(|on| (index, on)));
    }
    flipped
}

fn describe(ui: &mut Ui, text: &Text, chosen: &Mod) {
    let (body, quiet) = (Pen::plain(14.0, theme::IVORY), Pen::plain(13.0, theme::DIM));
    let heading = |ui: &mut Ui, id| {
        ui.add_space(12.0);
        ui.label(Pen::bold(11.5, theme::GOLD).rich(tr!(text, id).to_uppercase()));
    };
    ui.label(Pen::bold(22.0, theme::IVORY).rich(&chosen.name));
    let place = if chosen.is_installed {
        "mods-installed"
    } else {
        "mods-named"
    };
    ui.label(quiet.rich(tr!(
        text,
        place,
        folder = chosen.folder.path.display().to_string()
    )));
    if !chosen.description.is_empty() {
        ui.label(body.rich(&chosen.description));
    }
    if !chosen.errors.is_empty() {
        heading(ui, "mods-heading-errors");
        ui.label(quiet.rich(tr!(text, "mods-errors-note")));
        chosen
            .errors
            .iter()
            .take(MAX_ERRORS_SHOWN)
            .for_each(|error| show_report(ui, error));
    }
    for (id, overrides) in [
        ("mods-heading-overrides", true),
        ("mods-heading-adds", false),
    ] {
        let keys = || {
            chosen
                .files
                .iter()
                .map(|file| &file.key)
                .filter(|key| chosen.overrides.contains(key) == overrides)
        };
        if keys().next().is_some() {
            heading(ui, id);
        }
        for kind in Kind::ALL {
            let ids: Vec<String> = keys()
                .filter(|key| key.kind == kind)
                .map(|key| key.id.clone())
                .collect();
            if !ids.is_empty() {
                ui.label(body.rich(tr!(
                    text,
                    "mods-ids",
                    kind = text.variant("kinds", kind),
                    ids = text.list(ids)
                )));
            }
        }
    }
}

/// In the system's file manager.
fn open_folder(text: &Text, home: &Home, folder: &Path) -> Result<(), Diagnostic> {
    // Absolute, so that no folder's name can pass for a flag or an address.
    let opened = home
        .storage()
        .create_folder(folder)
        .and_then(|()| std::path::absolute(folder))
        .and_then(open::that_detached);
    opened.map_err(|error| {
        Diagnostic::of_file(
            folder,
            tr!(text, "mods-cannot-open", reason = error.to_string()),
        )
    })
}
