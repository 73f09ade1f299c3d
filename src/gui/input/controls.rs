//! Shortcuts, as panels meet them: whether one was pressed, and what to call it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, Pos2};

use super::PAD_SHORTCUTS;
use crate::gui::preferences::Preferences;
use crate::gui::ui::{Canvas, Hud, Paint};
use crate::storage::{KeyName, Keys, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_systems(
            Update,
            follow_settings.run_if(resource_changed::<Preferences>),
        )
        .add_systems(
            EguiPrimaryContextPass,
            toggle_full_screen.in_set(Paint::Notice),
        );
}

#[derive(Resource, Default)]
pub struct Controls {
    keys: Keys,
    /// A gamepad was the last thing to be touched.
    pub is_on_pad: bool,
    /// Those pressed on a gamepad in this frame.
    pub(super) from_pads: Vec<Shortcut>,
    /// The steered pointer has pressed something in this frame.
    pub has_pressed: bool,
    /// Where the steered pointer is, if that is on a cell or a fighter.
    pub on_the_board: Option<Pos2>,
}

impl Controls {
    pub fn key_of(&self, shortcut: Shortcut) -> Option<Key> {
        Key::from_name(self.keys.of(shortcut).as_str())
    }

    /// Its key, or its button while a gamepad is in use and it has one.
    pub fn label(&self, shortcut: Shortcut) -> String {
        match PAD_SHORTCUTS
            .iter()
            .find(|(it, ..)| *it == shortcut && self.is_on_pad)
        {
            Some(&(.., button)) => button.to_owned(),
            None => key_label(&self.keys.of(shortcut)),
        }
    }

    pub fn back_label(&self) -> &'static str {
        if self.is_on_pad { "B" } else { "Esc" }
    }
}

pub fn key_label(name: &KeyName) -> String {
    Key::from_name(name.as_str())
        .map_or(name.as_str(), |key| key.symbol_or_name())
        .to_owned()
}

impl Canvas<'_> {
    /// As [`Self::take_key`].
    pub fn take_shortcut(&self, shortcut: Shortcut) -> bool {
        let key = self.controls.key_of(shortcut);
        // On many keyboards these two are one key, and others have only the plus.
        let twin = (key == Some(Key::Equals)).then_some(Key::Plus);
        self.controls.from_pads.contains(&shortcut)
            || key.into_iter().chain(twin).any(|key| self.take_key(key))
    }
}

fn follow_settings(mut controls: ResMut<Controls>, preferences: Res<Preferences>) {
    controls.keys = preferences.get().keys.clone();
}

fn toggle_full_screen(mut hud: Hud, mut preferences: ResMut<Preferences>) -> Result {
    let canvas = hud.canvas("full-screen")?;
    if !canvas.ui.egui_wants_keyboard_input() && canvas.take_shortcut(Shortcut::FullScreen) {
        let is_wanted = !preferences.get().full_screen;
        preferences.change(|settings| settings.full_screen = is_wanted);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_has_a_key_that_egui_knows_by_that_name() {
        for shortcut in Shortcut::all() {
            let key = Controls::default().key_of(shortcut).map(Key::name);
            assert_eq!(key, Some(Keys::default().of(shortcut).as_str()));
        }
    }
}
