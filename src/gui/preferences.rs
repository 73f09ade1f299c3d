//! The settings, as the window has them. A change holds for this sitting even if it cannot be written.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};

use crate::content::{Diagnostic, Home, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Motion>()
        .add_systems(PreUpdate, apply.run_if(resource_changed::<Preferences>));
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
    /// Why the latest change was not written, until that has been shown.
    pub failure: Option<Diagnostic>,
}

impl Preferences {
    /// The library reports a file that cannot be read.
    pub fn new(home: Home) -> Self {
        Self {
            settings: home.settings().unwrap_or_default(),
            home,
            failure: None,
        }
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.failure = self.home.change_settings(change).err();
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
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
