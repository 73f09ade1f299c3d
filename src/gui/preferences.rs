//! The settings, as the window has them. A change holds for this sitting even if it cannot be written.

use bevy::prelude::*;

use crate::content::{Diagnostic, Home, Settings};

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
