//! The settings, as the window has them. A change holds until the game closes even if it cannot be written.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};

use super::file_events::FileEvent;
use super::platform::IS_BROWSER;
use crate::storage::{Home, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Motion>().add_systems(
        PreUpdate,
        (apply, send_events).run_if(resource_changed::<Preferences>),
    );
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Motion {
    #[default]
    Full,
    /// Nothing shakes, flashes, tumbles or scatters.
    Reduced,
}

#[derive(Resource)]
pub struct Preferences {
    home: Home,
    settings: Settings,
    /// What the changes since the last frame did to the file.
    events: Vec<FileEvent>,
}

impl Preferences {
    /// The library reports a file that cannot be read.
    pub fn new(home: Home) -> Self {
        Self {
            settings: home.settings().unwrap_or_default(),
            home,
            events: Vec::new(),
        }
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.events.extend(match self.home.change_settings(change) {
                Ok(backup) => backup.map(FileEvent::BackedUp),
                Err(error) => Some(FileEvent::SettingsFailed(error)),
            });
        }
    }
}

fn apply(
    preferences: Res<Preferences>,
    mut motion: ResMut<Motion>,
    mut window: Single<&mut Window>,
) {
    let settings = preferences.get();
    motion.set_if_neq(if settings.reduced_motion {
        Motion::Reduced
    } else {
        Motion::Full
    });
    // A browser has a full screen of its own, which a page may not enter unasked.
    let mode = match settings.full_screen && !IS_BROWSER {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn send_events(mut preferences: ResMut<Preferences>, mut events: MessageWriter<FileEvent>) {
    events.write_batch(preferences.bypass_change_detection().events.drain(..));
}
