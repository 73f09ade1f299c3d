//! The fighter builder, and the roster that it keeps.

mod fighter_edit;
mod panel;
mod requests;
mod stats;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fighter_edit::{FighterEdit, rules};
use requests::{Dialog, Request};

use super::items;
use crate::content::{Content, Kind, Library, SourceFile};
use crate::gui::file_events::FileEvent;
use crate::gui::platform;
use crate::gui::state::{Paint, Screen};
use crate::gui::widgets::Item;
use crate::rules::{Ruleset, Side};
use crate::storage::{Diagnostic, Home};
use crate::text::Text;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Builder), open_builder)
        .add_systems(
            Update,
            (follow_restores, guard_unsaved_changes).run_if(resource_exists::<Builder>),
        )
        .add_systems(
            Update,
            open_builder.run_if(in_state(Screen::Builder).and_then(resource_changed::<Library>)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            requests::draw_builder
                .in_set(Paint::Screen)
                .run_if(in_state(Screen::Builder)),
        );
}

/// It outlives the screen, so that a fighter who is being tried in a battle is there afterwards.
#[derive(Resource)]
struct Builder {
    edit: FighterEdit,
    roster: Vec<(Ruleset, Item<SourceFile>)>,
    dialog: Option<Dialog>,
    /// How the latest save or deletion went.
    news: Option<Result<String, Diagnostic>>,
    /// This and `content` are copied from the library, which may be dropped first.
    home: Home,
    content: Content,
}

impl Builder {
    fn new(library: &Library, text: &Text) -> Self {
        Self {
            edit: FighterEdit::novice(Ruleset::Arena, &library.content, text),
            roster: roster(library, text),
            dialog: None,
            news: None,
            home: library.home.clone(),
            content: library.content.clone(),
        }
    }
}

/// Unsaved changes go to the trash when the game closes, as there is no chance to ask about them.
impl Drop for Builder {
    fn drop(&mut self) {
        let is_taken = |id: &str| self.content.get(Kind::Fighter, id).is_some();
        if self.edit.is_changed()
            && let Err(error) = self.home.discard_fighter(&self.edit.fighter, is_taken)
        {
            error!("{error}");
        }
    }
}

fn guard_unsaved_changes(builder: Res<Builder>) {
    platform::warn_on_leaving(builder.edit.is_changed());
}

fn roster(library: &Library, text: &Text) -> Vec<(Ruleset, Item<SourceFile>)> {
    let fighters = library.roster().filter_map(|loaded| {
        let (content, ruleset) = (&library.content, loaded.ruleset?);
        let preview = content
            .preview_by_id(&loaded.source.key.id, rules(content, ruleset))
            .ok()?;
        Some((
            ruleset,
            items::fighter(text, &preview, Side::Blue).map(|_| loaded.source.clone()),
        ))
    });
    fighters.collect()
}

fn open_builder(
    mut commands: Commands,
    builder: Option<ResMut<Builder>>,
    library: Res<Library>,
    text: Res<Text>,
) {
    let Some(mut builder) = builder else {
        return commands.insert_resource(Builder::new(&library, &text));
    };
    builder.edit.review(&library.content, &text);
    (builder.roster, builder.content) = (roster(&library, &text), library.content.clone());
}

fn follow_restores(mut builder: ResMut<Builder>, mut events: MessageReader<FileEvent>) {
    for event in events.read() {
        if let FileEvent::Restored(path) = event
            && builder.edit.file.is_none()
            && let Some(file) = builder.edit.deleted_file.take_if(|it| it.path == *path)
        {
            (builder.edit.file, builder.news) = (Some(file), None);
        }
    }
}
