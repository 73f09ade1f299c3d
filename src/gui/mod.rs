//! Everything that needs a window. It shows events and collects commands, and decides no rule.

mod art;
mod file_events;
mod input;
mod pace;
mod plan;
mod preferences;
mod preflight;
mod reload;
mod screens;
mod session;
mod sound;
mod ui;
mod view;

use std::path::PathBuf;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
pub use plan::Plan;

use crate::content::Library;
use crate::record::Record;
use crate::text::Text;
use screens::Screen;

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

/// What happens in each frame that shows an arena, before the panels are drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum FrameStep {
    /// One command goes to the rules, if the screen has caught up with the last.
    Decide,
    /// The clock moves on, and events start and land.
    Replay,
    /// Only when the playback has jumped: whatever showed the old position is cleared away.
    Reset,
    Show,
    /// Only in a battle: its panels and its sounds follow what was shown.
    Report,
}

/// The exit status that shells, and Bevy, give to Ctrl+C.
pub const INTERRUPTED: u8 = 130;

pub enum Exit {
    Closed,
    Interrupted,
}

/// Opens the window and plays until it is closed. The error says why it could not open.
pub fn run(launch: Launch) -> Result<Exit, String> {
    preflight::check()?;
    let first_screen = match launch.straight_to_battle {
        true => Screen::Starting,
        false => Screen::Title,
    };
    let mut app = App::new();
    preflight::open_display(|| {
        app.add_plugins(engine());
    })?;
    if let Some(record) = launch.record {
        app.insert_resource(session::NextMatch::from_file(record, None));
    }
    let autosave = session::Autosave::new(launch.library.home.clone());
    if let Some(map) = &launch.ui_map {
        app.insert_resource(input::PadScript::new(map.with_extension("pads")));
    }
    app.insert_resource(autosave)
        .insert_resource(preferences::Preferences::new(launch.library.home.clone()))
        .insert_resource(launch.library)
        .insert_resource(ui::WantedLanguage(launch.text.language()))
        .insert_resource(launch.text)
        .insert_resource(launch.plan)
        .insert_resource(ui::UiMap::new(launch.ui_map))
        .add_message::<file_events::FileEvent>()
        .insert_state(first_screen)
        .configure_sets(
            Update,
            (
                FrameStep::Decide,
                FrameStep::Replay,
                FrameStep::Reset.run_if(on_message::<view::Jumped>),
                FrameStep::Show,
                FrameStep::Report.run_if(in_state(Screen::Battle)),
            )
                .chain()
                .run_if(in_state(view::Stage)),
        )
        .add_plugins((
            crate::battle::plugin,
            preferences::plugin,
            reload::plugin,
            sound::plugin,
            session::plugin,
            ui::plugin,
            input::plugin,
            pace::plugin,
            screens::plugin,
            // Its state is computed from those of the screens.
            view::plugin,
        ));
    // On macOS, Cmd+Q ends the process before this returns. Bevy drops the world first, so whatever
    // must be saved on the way out is saved by a resource's `Drop`.
    match app.run() {
        AppExit::Success => Ok(Exit::Closed),
        AppExit::Error(code) if code.get() == INTERRUPTED => Ok(Exit::Interrupted),
        AppExit::Error(_) => Err("the window closed because of the error above".into()),
    }
}

fn engine() -> impl PluginGroup {
    let window = Window {
        title: "Aleator".into(),
        name: Some("aleator".into()),
        resolution: (1440, 810).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 800.0,
            min_height: 500.0,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            ..default()
        })
}
