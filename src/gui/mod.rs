//! Everything that needs a window. It shows events and collects commands, and decides no rule.
//!
//! `docs/architecture.md` gives the order in which its modules may import one another.

mod art;
mod audio;
mod file_events;
mod input;
mod inspect;
mod language;
mod pace;
mod platform;
mod preferences;
mod reload;
mod screens;
mod session;
#[cfg(not(target_family = "wasm"))]
mod startup;
mod state;
mod theme;
mod view;
#[cfg(target_family = "wasm")]
mod web;
mod widgets;

use std::path::PathBuf;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

pub use session::Plan;
#[cfg(not(target_family = "wasm"))]
pub use startup::show_failure;
use state::Screen;

use crate::content::Library;
use crate::record::Record;
use crate::text::Text;

/// The exit status that shells, and Bevy, give to Ctrl+C.
pub const INTERRUPTED: u8 = 130;

pub struct Launch {
    pub library: Library,
    pub text: Text,
    pub plan: Plan,
    /// Skips the title screen.
    pub straight_to_battle: bool,
    /// A save or a replay to open, in place of the plan.
    pub record: Option<Record>,
    pub ui_map: Option<PathBuf>,
}

pub enum Exit {
    Closed,
    Interrupted,
}

/// Opens the window and plays until it is closed. The error says why it could not open.
#[cfg(not(target_family = "wasm"))]
pub fn run(launch: Launch) -> Result<Exit, String> {
    startup::close_own_console();
    startup::check()?;
    let mut app = App::new();
    startup::open_display(|| _ = app.add_plugins(engine()))?;
    add_game(&mut app, launch);
    // On macOS, Cmd+Q ends the process before this returns. Bevy drops the world first, so whatever
    // must be saved on the way out is saved by a resource's `Drop`.
    match app.run() {
        AppExit::Success => Ok(Exit::Closed),
        AppExit::Error(code) if code.get() == INTERRUPTED => Ok(Exit::Interrupted),
        AppExit::Error(_) => {
            Err("the window closed after an error: start `aleator` in a terminal to read it".into())
        }
    }
}

fn add_game(app: &mut App, launch: Launch) {
    if let Some(record) = launch.record {
        app.insert_resource(session::NextMatch::from_file(record, None));
    }
    app.insert_resource(session::Autosave::new(launch.library.home.clone()))
        .insert_resource(preferences::Preferences::new(launch.library.home.clone()))
        .insert_resource(language::WantedLanguage(launch.text.language()))
        .insert_resource(launch.library)
        .insert_resource(launch.text)
        .insert_resource(launch.plan)
        .add_message::<file_events::FileEvent>()
        .insert_state(if launch.straight_to_battle {
            Screen::Starting
        } else {
            Screen::Title
        })
        .add_plugins((
            crate::battle::plugin,
            state::plugin,
            platform::plugin,
            preferences::plugin,
            reload::plugin,
            language::plugin,
            widgets::plugin,
            input::plugin,
            session::plugin,
            view::plugin,
            audio::plugin,
            screens::plugin,
            pace::plugin,
        ));
    if let Some(file) = launch.ui_map {
        inspect::add_to(app, file);
    }
}

fn engine() -> impl PluginGroup {
    let window = Window {
        title: "Aleator".into(),
        ..platform::window()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            // It complains if it has no way to show a dialog, which would bury the message itself.
            filter: "rfd=off".into(),
            ..default()
        })
}
