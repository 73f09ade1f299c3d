//! The Workshop: write a file, read what it does, try it, and measure it.

mod completion;
mod editor;
mod file_list;
mod naming;
mod page;
mod painter;
mod preview;
mod scenario_painter;
mod trial;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Panel, Ui};
pub use file_list::written_name;
use page::Page;
pub use page::Valid;
pub use preview::show_preview;
use trial::Trials;

use crate::content::{Content, Kind, Library, OwnMod, SourceFile};
use crate::gui::file_events::FileEvent;
use crate::gui::platform::IS_BROWSER;
use crate::gui::session::Plan;
use crate::gui::state::{Paint, Screen};
use crate::gui::theme::SIZES;
use crate::gui::widgets::page::{body, column, footer, header};
use crate::gui::widgets::{Gui, UiExt};
use crate::modes::link;
use crate::storage::Diagnostic;
use crate::text::{Text, tr};

const MAX_NAME_LETTERS: usize = 56;

pub(super) fn plugin(app: &mut App) {
    let in_workshop = || in_state(Screen::Workshop);
    app.init_resource::<Workshop>()
        .add_plugins(trial::plugin)
        .add_systems(OnEnter(Screen::Workshop), follow_library)
        .add_systems(OnExit(Screen::Workshop), save_now)
        .add_systems(Update, send_events)
        .add_systems(
            Update,
            (
                save_typing,
                follow_library.run_if(resource_changed::<Library>),
            )
                .chain()
                .run_if(in_workshop()),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw_workshop.in_set(Paint::Screen).run_if(in_workshop()),
        );
}

/// It outlasts the screen, so that a sandbox battle comes back to the same file.
#[derive(Resource, Default)]
struct Workshop {
    /// The files of the mods that are on, sound or not, and then the built-in ones.
    files: Vec<(SourceFile, Origin)>,
    page: Option<Page>,
    /// Pages whose changes could not be written. They are kept until they can be.
    unsaved: Vec<Page>,
    last_kind: Option<Kind>,
    new_name: String,
    /// Why the last copy could not be made.
    problem: Option<Diagnostic>,
    /// Waiting to be sent.
    events: Vec<FileEvent>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
    /// In one of the mods that the game keeps. Only these can be edited.
    Own,
    OtherMod,
    BuiltIn,
}

impl Workshop {
    fn kind(&self) -> Kind {
        self.page
            .as_ref()
            .map(|it| it.file.key.kind)
            .or(self.last_kind)
            .unwrap_or(Kind::Spell)
    }

    fn simplest(&self, kind: Kind) -> Option<&(SourceFile, Origin)> {
        self.files
            .iter()
            .filter(|(file, origin)| (file.key.kind, *origin) == (kind, Origin::BuiltIn))
            .min_by_key(|(file, _)| file.text.len())
    }

    /// Opens the player's own first file of a kind, or else the simplest one to learn from.
    fn choose_kind(&mut self, kind: Kind, library: &Library) {
        let modded = self
            .files
            .iter()
            .find(|(file, origin)| file.key.kind == kind && *origin != Origin::BuiltIn);
        if let Some((file, origin)) = modded.or(self.simplest(kind)).cloned() {
            self.open(file, origin, library);
        }
    }

    fn open(&mut self, file: SourceFile, origin: Origin, library: &Library) {
        if let Some(mut old) = self.page.take() {
            self.events.extend(old.save_and_report());
            self.unsaved.extend(old.is_unsaved().then_some(old));
        }
        self.last_kind = Some(file.key.kind);
        let kept = self
            .unsaved
            .iter()
            .position(|page| page.file.path == file.path);
        self.page = Some(kept.map_or_else(
            || Page::new(file, origin, library),
            |index| self.unsaved.remove(index),
        ));
        self.problem = None;
    }

    /// Opens a file that has just been written into one of the user's own mods.
    fn open_written(&mut self, written: Result<SourceFile, Diagnostic>, library: &mut Library) {
        let loaded = written.and_then(|file| {
            let loaded = library.load_written(&file.path);
            self.open(file, Origin::Own, library);
            loaded
        });
        self.problem = loaded.clone().err();
        self.events
            .extend(loaded.ok().flatten().map(FileEvent::BackedUp));
    }

    /// Moves the open file to the trash, with all that has been typed.
    fn delete(&mut self, library: &mut Library) {
        let Some(page) = &mut self.page else {
            return;
        };
        self.events.extend(page.save_and_report());
        if !page.is_unsaved() {
            let deleted = library.home.delete(&page.file.path);
            self.page.take_if(|_| deleted.is_ok());
            self.events.push(FileEvent::of_deleting(deleted));
            library.reload();
        }
    }
}

#[derive(Clone, Copy)]
struct Model<'a> {
    text: &'a Text,
    library: &'a Library,
    workshop: &'a Workshop,
    trials: &'a Trials,
}

#[derive(Debug, PartialEq)]
enum Request {
    /// An index into the list of files.
    Open(usize),
    Type(String),
    NewName(String),
    Kind(Kind),
    New,
    Copy,
    Rename,
    Override,
    Delete,
    Try,
    Share,
    Trial(trial::Request),
    Go(Screen),
}

fn follow_library(mut workshop: ResMut<Workshop>, library: Res<Library>) {
    let modded = library
        .mods
        .iter()
        .filter(|it| it.is_on)
        .flat_map(|it| &it.files);
    let modded = modded.map(|file| match library.home.own_mod_of(&file.path) {
        Some(_) => (file.clone(), Origin::Own),
        None => (file.clone(), Origin::OtherMod),
    });
    let shipped = Kind::ALL
        .into_iter()
        .flat_map(|kind| library.builtin.of_kind(kind))
        .map(|loaded| (loaded.source.clone(), Origin::BuiltIn));
    let Workshop { files, page, .. } = &mut *workshop;
    *files = modded.chain(shipped).collect();
    files.sort_by_key(|(_, origin)| *origin);
    match page {
        Some(page) => page.follow(
            files
                .iter()
                .map(|(file, _)| file)
                .find(|file| file.path == page.file.path),
            &library,
        ),
        None => {
            let kind = workshop.kind();
            workshop.choose_kind(kind, &library)
        }
    }
}

fn save_typing(mut workshop: ResMut<Workshop>, time: Res<Time<Real>>) {
    if let Some(page) = &mut workshop.page {
        page.save_when_due(time.delta_secs());
    }
}

fn save_now(mut workshop: ResMut<Workshop>) {
    let Workshop {
        page,
        unsaved,
        events,
        ..
    } = &mut *workshop;
    events.extend(
        page.iter_mut()
            .chain(unsaved)
            .filter_map(Page::save_and_report),
    );
}

fn send_events(mut workshop: ResMut<Workshop>, mut events: MessageWriter<FileEvent>) {
    events.write_batch(workshop.bypass_change_detection().events.drain(..));
}

fn show(ui: &mut Ui, model: &Model) -> Option<Request> {
    let (
        Model {
            text,
            library,
            workshop,
            ..
        },
        mut requests,
    ) = (*model, Vec::new());
    header(ui, &tr!(text, "workshop-title"), |ui| {
        // A names file is called after its language.
        let (mut name, page) = (
            workshop.new_name.clone(),
            workshop
                .page
                .as_ref()
                .filter(|it| it.file.key.kind != Kind::Names),
        );
        let can_rename = page
            .is_some_and(|it| library.home.own_mod_of(&it.file.path) == Some(OwnMod::Workshop))
            && !name.trim().is_empty();
        for (id, is_enabled, request) in [
            ("workshop-rename", can_rename, Request::Rename),
            ("workshop-copy", page.is_some(), Request::Copy),
            ("workshop-new", page.is_some(), Request::New),
        ] {
            requests.push(
                ui.button_if(is_enabled, tr!(text, id))
                    .clicked()
                    .then_some(request),
            );
        }
        let field = ui.text_field(
            &tr!(text, "workshop-new-name"),
            &mut name,
            MAX_NAME_LETTERS,
            SIZES.column,
        );
        let is_entered =
            field.lost_focus() && ui.input(|input| input.key_pressed(bevy_egui::egui::Key::Enter));
        requests.push(field.changed().then_some(Request::NewName(name)));
        requests.push((is_entered && page.is_some()).then_some(Request::Copy));
    });
    let is_left = footer(ui, text, |ui| {
        let can_try = workshop
            .page
            .as_ref()
            .is_some_and(|page| page.can_be_played(library));
        requests.push(
            ui.primary(tr!(text, "workshop-try"), can_try)
                .then_some(Request::Try),
        );
        let is_item = Content::ITEM_KINDS.contains(&workshop.kind());
        let is_shared = IS_BROWSER
            && ui
                .button_if(can_try && is_item, tr!(text, "link-share"))
                .clicked();
        requests.push(is_shared.then_some(Request::Share));
        // A file that cannot even be read is not in the list, but it is counted here.
        requests.push(
            ui.button(tr!(text, "workshop-mods", count = library.errors().count()))
                .clicked()
                .then_some(Request::Go(Screen::Mods)),
        );
    });
    body(ui, |ui| {
        let width = ui.available_width();
        requests.push(column(ui, Panel::left("spells"), SIZES.field, |ui| {
            file_list::show(ui, model)
        }));
        let Some(page) = &workshop.page else {
            return;
        };
        column(ui, Panel::right("preview"), width * 0.36, |ui| {
            match page.file.key.kind {
                Kind::Arena | Kind::Scenario => requests.push(
                    ui.card(|ui| painter::show(ui, text, page))
                        .map(Request::Type),
                ),
                Kind::Gauntlet | Kind::Names => {}
                _ => ui.card(|ui| preview::show(ui, text, page)),
            }
            if Content::ITEM_KINDS.contains(&page.file.key.kind) {
                requests.push(
                    ui.card(|ui| trial::show(ui, text, page, model.trials))
                        .map(Request::Trial),
                );
            }
        });
        requests.push(editor::show(ui, model, page));
    });
    requests
        .into_iter()
        .flatten()
        .next()
        .or(is_left.then_some(Request::Go(Screen::Title)))
}

fn draw_workshop(
    mut gui: Gui,
    (mut workshop, mut trials, mut library): (ResMut<Workshop>, ResMut<Trials>, ResMut<Library>),
    (mut plan, mut next): (ResMut<Plan>, ResMut<NextState<Screen>>),
) -> Result {
    let (mut ui, text) = gui.root("workshop")?;
    trials.poll();
    let request = show(
        &mut ui,
        &Model {
            text,
            library: &library,
            workshop: &workshop,
            trials: &trials,
        },
    );
    match (request, &mut workshop.page) {
        (Some(Request::Open(nth)), _) => {
            let (file, origin) = workshop.files[nth].clone();
            workshop.open(file, origin, &library);
        }
        (Some(Request::NewName(name)), _) => workshop.new_name = name,
        (Some(Request::Go(screen)), _) => next.set(screen),
        (Some(Request::Kind(kind)), _) => workshop.choose_kind(kind, &library),
        (Some(Request::New), _) => workshop.create(&mut library, text),
        (Some(Request::Copy), _) => workshop.copy(&mut library, text),
        (Some(Request::Rename), _) => workshop.rename(&mut library, text),
        (Some(Request::Delete), _) => workshop.delete(&mut library),
        (Some(Request::Type(typed)), Some(page)) => page.edit(typed, &library),
        (Some(Request::Trial(request)), Some(page)) => trials.take(request, page),
        (Some(Request::Override), Some(page)) => {
            let copy = library.home.override_file(&page.file);
            workshop.open_written(copy, &mut library);
        }
        (Some(Request::Share), Some(page)) => {
            page.save();
            library.reload();
            let event = FileEvent::of_sharing(link::to_item(&library, &page.file.key));
            workshop.events.push(event);
        }
        (Some(Request::Try), Some(page)) => {
            page.save();
            library.reload();
            if let Some(sandbox) =
                Plan::sandbox(&library.content, &page.file.key).filter(|_| !page.is_unsaved())
            {
                *plan = sandbox;
                next.set(Screen::Starting);
            }
        }
        _ => {}
    }
    Ok(())
}

#[test]
fn a_built_in_spell_can_be_copied_and_tried_but_not_typed_in() {
    use super::testing;
    let (text, library, mut workshop) = (
        &testing::english(),
        &testing::library(),
        Workshop::default(),
    );
    let file = library
        .content
        .get(Kind::Spell, "firebolt")
        .unwrap()
        .source
        .clone();
    workshop.files = vec![(file.clone(), Origin::BuiltIn)];
    workshop.open(file, Origin::BuiltIn, library);
    let (workshop, trials) = (&workshop, &Trials::default());
    let mut panel = testing::panel(|ui| {
        show(
            ui,
            &Model {
                text,
                library,
                workshop,
                trials,
            },
        )
    });
    assert_eq!(panel.click("Copy"), Some(Request::Copy));
    assert_eq!(panel.click("Try it in a battle"), Some(Request::Try));
    panel.click("The file's text");
    assert_eq!(panel.type_text("x"), None);
    testing::in_each_layout(|ui, text| {
        _ = show(
            ui,
            &Model {
                text,
                library,
                workshop,
                trials,
            },
        )
    });
}
