//! The Workshop: write a spell, read what it does, try it, and measure it.

mod editor;
mod page;
mod preview;
mod spell_list;
mod trial;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::Screen;
use crate::content::{Content, Kind, Library, SourceFile};
use crate::gui::Plan;
use crate::gui::file_events::FileEvent;
use crate::gui::ui::{Button, Hud, Paint, Pen, column, theme};
use crate::storage::Diagnostic;
use crate::text::tr;
use page::Page;

const GAP: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    let in_workshop = || in_state(Screen::Workshop);
    app.init_resource::<Bench>()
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
            (
                draw_header,
                spell_list::draw_spell_list,
                editor::draw_editor,
                preview::draw_preview,
                trial::draw_trial,
            )
                .chain()
                .in_set(Paint::Screen)
                .run_if(in_workshop()),
        );
}

/// It outlasts the screen, so that a sandbox battle comes back to the same spell.
#[derive(Resource, Default)]
struct Bench {
    /// The spell files of the mods that are on, sound or not, and then the built-in ones.
    files: Vec<(SourceFile, Origin)>,
    page: Option<Page>,
    /// Pages whose changes could not be written. They are kept until they can be.
    unsaved: Vec<Page>,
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

impl Bench {
    fn open(&mut self, file: SourceFile, origin: Origin, library: &Library) {
        if let Some(mut old) = self.page.take() {
            self.events.extend(old.save_and_report());
            self.unsaved.extend(old.is_unsaved().then_some(old));
        }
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

    /// Moves the open spell to the trash, with all that has been typed.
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
struct Layout {
    header: Rect,
    list: Rect,
    editor: Rect,
    preview: Rect,
    trial: Rect,
}

impl Layout {
    fn new(screen: Rect) -> Self {
        let mut page = column(screen.shrink(GAP + 4.0));
        let header = page.take(44.0, GAP);
        let body = page.rest();
        let list = body.with_max_x(body.left() + 196.0);
        let right = body.with_min_x(body.right() - 520.0);
        let trial = right.with_min_y(right.bottom() - 176.0);
        Self {
            header,
            list,
            editor: body
                .with_min_x(list.right() + GAP)
                .with_max_x(right.left() - GAP),
            preview: right.with_max_y(trial.top() - GAP),
            trial,
        }
    }
}

fn follow_library(
    mut bench: ResMut<Bench>,
    library: Res<Library>,
    mut builtin: Local<Option<Content>>,
) {
    let builtin = builtin.get_or_insert_with(|| Content::builtin().0);
    let modded = library
        .mods
        .iter()
        .filter(|it| it.is_on)
        .flat_map(|it| &it.files);
    let modded = modded
        .filter(|file| file.key.kind == Kind::Spell)
        .map(|file| match library.home.own_mod_of(&file.path) {
            Some(_) => (file.clone(), Origin::Own),
            None => (file.clone(), Origin::OtherMod),
        });
    let shipped = builtin
        .of_kind(Kind::Spell)
        .map(|loaded| (loaded.source.clone(), Origin::BuiltIn));
    let Bench { files, page, .. } = &mut *bench;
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
            // The player's own first spell, or else the simplest one to learn from.
            let rank = |(file, origin): &&(SourceFile, Origin)| {
                (*origin == Origin::BuiltIn).then(|| file.text.len())
            };
            let first = files.iter().min_by_key(rank);
            *page = first.map(|(file, origin)| Page::new(file.clone(), *origin, &library));
        }
    }
}

fn save_typing(mut bench: ResMut<Bench>, time: Res<Time<Real>>) {
    if let Some(page) = &mut bench.page {
        page.save_when_due(time.delta_secs());
    }
}

fn save_now(mut bench: ResMut<Bench>) {
    let Bench {
        page,
        unsaved,
        events,
        ..
    } = &mut *bench;
    events.extend(
        page.iter_mut()
            .chain(unsaved)
            .filter_map(Page::save_and_report),
    );
}

fn send_events(mut bench: ResMut<Bench>, mut events: MessageWriter<FileEvent>) {
    events.write_batch(bench.bypass_change_detection().events.drain(..));
}

fn draw_header(
    mut hud: Hud,
    mut bench: ResMut<Bench>,
    mut library: ResMut<Library>,
    mut plan: ResMut<Plan>,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let mut canvas = hud.canvas("workshop")?;
    let (text, layout) = (canvas.text, Layout::new(canvas.screen));
    let header = layout.header;
    canvas.line(
        header,
        Align2::LEFT_CENTER,
        &tr!(text, "workshop-title"),
        Pen::bold(30.0, theme::IVORY),
    );
    let back = header.with_min_x(header.right() - 120.0);
    if canvas.button("back", back, &tr!(text, "back"), Button::Plain) {
        next.set(Screen::Title);
    }
    let mods = back.translate(vec2(-130.0, 0.0));
    // A file that cannot even be read is not in the list, but it is counted here.
    let label = tr!(text, "workshop-mods", count = library.errors().count());
    if canvas.button("mods", mods, &label, Button::Plain) {
        next.set(Screen::Mods);
    }

    let sandbox = header
        .with_min_x(layout.preview.left())
        .with_max_x(mods.left() - 10.0);
    let page = bench
        .page
        .as_mut()
        .filter(|page| page.can_be_played(&library));
    let kind = if page.is_some() {
        Button::Main
    } else {
        Button::Disabled
    };
    if let (true, Some(page)) = (
        canvas.button("sandbox", sandbox, &tr!(text, "workshop-try"), kind),
        page,
    ) {
        page.save();
        library.reload();
        if !page.is_unsaved() {
            *plan = Plan::sandbox(&page.file.key.id);
            next.set(Screen::Starting);
        }
    }
    let copier = header
        .with_min_x(layout.editor.left())
        .with_max_x(layout.editor.right());
    spell_list::offer_copy(&mut canvas, copier, &mut bench, &mut library);
    Ok(())
}
