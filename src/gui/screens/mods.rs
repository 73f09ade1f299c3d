//! The Mods screen: each mod in load order, with what it holds, overrides and gets wrong.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Checkbox, Panel, Ui};

use crate::content::{Kind, Library, Mod};
use crate::gui::file_events::FileEvent;
use crate::gui::platform::{self, IS_BROWSER};
use crate::gui::state::{Paint, Screen};
use crate::gui::theme::{COLOURS, Font, SIZES};
use crate::gui::widgets::{Gui, ResponseExt, UiExt, page, show_report};
use crate::storage::Diagnostic;
use crate::text::{Text, tr};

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
struct Browser {
    chosen: usize,
    /// What went wrong with the last thing that the player asked for.
    problem: Option<Diagnostic>,
}

struct Model<'a> {
    text: &'a Text,
    library: &'a Library,
    browser: &'a Browser,
}

#[derive(Debug, PartialEq)]
enum Request {
    Choose(usize),
    Switch(usize, bool),
    OpenFolder(PathBuf),
    Import,
    InstallExample,
    Export,
    /// Only a zip, which is one file.
    Delete,
    Go(Screen),
}

/// Starts at the first mod that has errors.
fn open_screen(mut commands: Commands, library: Res<Library>) {
    commands.insert_resource(Browser {
        chosen: library
            .mods
            .iter()
            .position(|it| !it.errors.is_empty())
            .unwrap_or(0),
        problem: None,
    });
}

fn export(library: &Library, exported: &Mod) -> Result<PathBuf, Diagnostic> {
    let name = format!("{}.zip", exported.folder.stem());
    platform::export(&library.home, name.as_ref(), &library.export(exported)?)
}

fn draw_mods(
    mut commands: Commands,
    mut gui: Gui,
    (mut browser, mut library): (ResMut<Browser>, ResMut<Library>),
    (mut events, mut next): (MessageWriter<FileEvent>, ResMut<NextState<Screen>>),
) -> Result {
    let (mut ui, text) = gui.root("mods")?;
    browser.chosen = browser.chosen.min(library.mods.len().saturating_sub(1));
    match show(
        &mut ui,
        &Model {
            text,
            library: &library,
            browser: &browser,
        },
    ) {
        Some(Request::Choose(index)) => browser.chosen = index,
        Some(Request::Switch(index, is_on)) => {
            let switched = library.switch(index, is_on);
            browser.problem = switched.clone().err();
            events.write_batch(switched.ok().flatten().map(FileEvent::BackedUp));
        }
        Some(Request::OpenFolder(folder)) => browser.problem = open_folder(text, &folder).err(),
        Some(Request::Import) => platform::pick_files(&mut commands),
        Some(Request::Delete) => {
            let deleted = library
                .mods
                .get(browser.chosen)
                .map(|it| library.home.delete(&it.folder.path));
            events.write_batch(deleted.map(FileEvent::of_deleting));
        }
        Some(Request::InstallExample) => {
            browser.problem = library.home.install_example_mod().err();
            library.reload();
        }
        Some(Request::Export) => {
            let exported = library
                .mods
                .get(browser.chosen)
                .map(|it| export(&library, it));
            events.write_batch(
                exported.map(|it| it.map_or_else(FileEvent::Failed, FileEvent::Exported)),
            );
        }
        Some(Request::Go(screen)) => next.set(screen),
        None => {}
    }
    Ok(())
}

fn show(
    ui: &mut Ui,
    &Model {
        text,
        library,
        browser,
    }: &Model,
) -> Option<Request> {
    let (chosen, mut request) = (library.mods.get(browser.chosen), None);
    page::header(ui, &tr!(text, "mods-title"), |_| {});
    let buttons = [
        (
            "mods-install",
            (!library.home.has_example_mod()).then_some(Request::InstallExample),
        ),
        (
            "mods-open",
            chosen.map(|it| Request::OpenFolder(it.folder.path.clone())),
        ),
        (
            "mods-open-all",
            Some(Request::OpenFolder(library.home.mods())),
        ),
        (
            "mods-export",
            chosen
                .filter(|it| it.is_on && it.errors.is_empty())
                .map(|_| Request::Export),
        ),
        ("mods-import", Some(Request::Import)),
        ("workshop-title", Some(Request::Go(Screen::Workshop))),
    ];
    let is_left = page::footer(ui, text, |ui| {
        // A browser has no folder to open.
        for (id, choice) in buttons
            .into_iter()
            .filter(|(id, _)| !(IS_BROWSER && id.starts_with("mods-open")))
        {
            if ui.button_if(choice.is_some(), tr!(text, id)).clicked() {
                request = choice;
            }
        }
    });
    page::body(ui, |ui| {
        ui.note(match IS_BROWSER {
            true => tr!(text, "archive-in-browser"),
            false => tr!(
                text,
                "mods-folder",
                folder = library.home.mods().display().to_string()
            ),
        });
        page::column(ui, Panel::left("mods"), SIZES.wide_column, |ui| {
            ui.section(tr!(text, "mods-order"));
            for (index, it) in library.mods.iter().enumerate() {
                request = show_mod(ui, text, index, it, index == browser.chosen).or(request.take());
            }
        });
        let details = |ui: &mut Ui| {
            let problem = browser
                .problem
                .iter()
                .filter(|it| !library.other_errors.contains(it));
            problem
                .chain(&library.other_errors)
                .for_each(|error| show_report(ui, error));
            match chosen {
                Some(chosen) => {
                    describe(ui, text, chosen);
                    let is_zip =
                        chosen.is_installed && chosen.folder.is_zipped(library.home.storage());
                    if is_zip && ui.button(tr!(text, "archive-delete")).clicked() {
                        request = Some(Request::Delete);
                    }
                }
                None if IS_BROWSER => _ = ui.label(tr!(text, "mods-none-in-browser")),
                None => _ = ui.label(tr!(text, "mods-none")),
            }
        };
        ui.scroll("details", |ui| ui.card(details));
    });
    request.or(is_left.then_some(Request::Go(Screen::Title)))
}

fn show_mod(ui: &mut Ui, text: &Text, index: usize, it: &Mod, is_chosen: bool) -> Option<Request> {
    let (status, colour) = match it.errors.len() {
        0 => (
            tr!(
                text,
                "mods-sound",
                files = it.files.len() + it.media.len(),
                overrides = it.overrides.len()
            ),
            COLOURS.dim,
        ),
        count => (tr!(text, "mods-errors", count = count), COLOURS.harm),
    };
    let row = |ui: &mut Ui| {
        let mut is_on = it.is_on;
        let name = tr!(
            text,
            "control-of",
            control = tr!(text, "mods-load"),
            subject = &*it.name
        );
        let is_switched = ui
            .add(Checkbox::without_text(&mut is_on))
            .named(name)
            .tip(tr!(text, "mods-switch-hint"))
            .changed();
        let tile = ui.tile(&it.name, is_chosen, |ui| {
            let name = tr!(text, "mods-numbered", number = index + 1, name = &*it.name);
            ui.text(
                Font::Bold,
                if it.is_on {
                    COLOURS.text
                } else {
                    COLOURS.faint
                },
                name,
            );
            ui.text(Font::Small, colour, status);
        });
        is_switched
            .then_some(Request::Switch(index, is_on))
            .or(tile.clicked().then_some(Request::Choose(index)))
    };
    ui.horizontal(row).inner
}

fn describe(ui: &mut Ui, text: &Text, chosen: &Mod) {
    ui.heading(&chosen.name);
    ui.note(tr!(
        text,
        if chosen.is_installed {
            "mods-installed"
        } else {
            "mods-named"
        },
        folder = chosen.folder.path.display().to_string()
    ));
    let about = &chosen.manifest;
    let facts = [
        (!about.author.is_empty()).then(|| tr!(text, "mods-author", author = &*about.author)),
        about
            .version
            .clone()
            .map(|it| tr!(text, "mods-version", version = String::from(it))),
        (!about.depends.is_empty()).then(|| {
            tr!(
                text,
                "mods-depends",
                mods = text.list(about.depends.iter().cloned().map(String::from))
            )
        }),
    ];
    facts.into_iter().flatten().for_each(|fact| ui.note(fact));
    ui.label(&about.description);
    if !chosen.errors.is_empty() {
        ui.section(tr!(text, "mods-heading-errors"));
        ui.note(tr!(text, "mods-errors-note"));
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
            ui.section(tr!(text, id));
        }
        for kind in Kind::ALL {
            let ids = text.list(
                keys()
                    .filter(|key| key.kind == kind)
                    .map(|key| key.id.clone()),
            );
            if !ids.is_empty() {
                ui.label(tr!(
                    text,
                    "mods-ids",
                    kind = text.variant("kinds", kind),
                    ids = ids
                ));
            }
        }
    }
}

fn open_folder(text: &Text, folder: &Path) -> Result<(), Diagnostic> {
    platform::open_folder(folder).map_err(|error| {
        Diagnostic::of_file(
            folder,
            tr!(text, "mods-cannot-open", reason = error.to_string()),
        )
    })
}

#[test]
fn a_mod_is_switched_off_by_its_name() {
    let (text, mut library, browser) = (
        &super::testing::english(),
        super::testing::library(),
        &Browser::default(),
    );
    library.home.install_example_mod().unwrap();
    library.reload();
    let request = super::testing::panel(|ui| {
        show(
            ui,
            &Model {
                text,
                library: &library,
                browser,
            },
        )
    })
    .click(&format!("Load: {}", library.mods[0].name));
    assert_eq!(request, Some(Request::Switch(0, false)));
    super::testing::in_each_layout(|ui, text| {
        _ = show(
            ui,
            &Model {
                text,
                library: &library,
                browser,
            },
        )
    });
}
