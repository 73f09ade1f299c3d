//! The table of commands. Buttons, keys, gamepads and the settings all read it, and so cannot disagree.

use bevy::prelude::*;
use bevy_egui::egui::{self, Id, Key, Modifiers, Response, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use egui_phosphor::regular as icons;

use super::gamepads::PadTurn;
use crate::gui::platform::IS_BROWSER;
use crate::gui::preferences::Preferences;
use crate::gui::state::Paint;
use crate::gui::theme::Font;
use crate::gui::widgets::{Gui, ResponseExt, focus};
use crate::storage::{KeyName, Keys, Shortcut};
use crate::text::{Text, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            share_bindings.before(Paint::Screen),
            toggle_full_screen
                .in_set(Paint::Notice)
                .run_if(|| !IS_BROWSER),
        ),
    );
}

/// Kept in egui's context, where any panel can read it.
#[derive(Clone, Default)]
struct Bindings {
    keys: Keys,
    is_on_pad: bool,
}

fn bindings(ui: &Ui) -> Bindings {
    ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// A command's key is in the settings. Its name and its tooltip are the messages `shortcut-…`.
pub trait UiCommand {
    fn icon(self) -> &'static str;
    /// With the name that is printed on most gamepads.
    fn pad_button(self) -> Option<(GamepadButton, &'static str)>;
    /// Its key, or its button while a gamepad is in use and it has one.
    fn key_label(self, ui: &Ui) -> String;
    /// Uses up a press of its key.
    fn take_press(self, ui: &Ui) -> bool;
    /// Returns whether it was clicked, or its key pressed.
    fn button(self, ui: &mut Ui, text: &Text, is_enabled: bool, has_label: bool) -> bool;
}

impl UiCommand for Shortcut {
    fn icon(self) -> &'static str {
        match self {
            Shortcut::Hint => icons::LIGHTBULB,
            Shortcut::Undo => icons::ARROW_U_UP_LEFT,
            Shortcut::Fit => icons::CORNERS_OUT,
            Shortcut::Log => icons::SCROLL,
            Shortcut::Sheet => icons::IDENTIFICATION_CARD,
            Shortcut::Skip => icons::FAST_FORWARD,
            _ => "",
        }
    }

    fn pad_button(self) -> Option<(GamepadButton, &'static str)> {
        Some(match self {
            Shortcut::Board => (GamepadButton::West, "X"),
            Shortcut::Hint => (GamepadButton::North, "Y"),
            Shortcut::Undo => (GamepadButton::LeftTrigger2, "LT"),
            Shortcut::EndTurn => (GamepadButton::RightTrigger2, "RT"),
            Shortcut::Repeat => (GamepadButton::LeftThumb, "LS"),
            Shortcut::Fit => (GamepadButton::RightThumb, "RS"),
            Shortcut::Skip => (GamepadButton::Select, "Select"),
            _ => return None,
        })
    }

    fn key_label(self, ui: &Ui) -> String {
        let Bindings { keys, is_on_pad } = bindings(ui);
        match self.pad_button().filter(|_| is_on_pad) {
            Some((_, name)) => name.to_owned(),
            None => key_label(&keys.of(self)),
        }
    }

    fn take_press(self, ui: &Ui) -> bool {
        let key = Key::from_name(bindings(ui).keys.of(self).as_str());
        // On many keyboards these two are one key, and others have only the plus.
        let twin = (key == Some(Key::Equals)).then_some(Key::Plus);
        let is_ctrl_z =
            || focus::has_keys(ui) && ui.input_mut(|it| it.consume_key(Modifiers::COMMAND, Key::Z));
        key.into_iter()
            .chain(twin)
            .any(|key| focus::take_key(ui, key))
            || (self == Shortcut::Undo && is_ctrl_z())
    }

    fn button(self, ui: &mut Ui, text: &Text, is_enabled: bool, has_label: bool) -> bool {
        let (name, icon) = (text.variant("shortcut", self), Font::Icon.text(self.icon()));
        let button = if has_label {
            egui::Button::new((icon, &name))
        } else {
            egui::Button::new(icon)
        };
        let tip = tr!(
            text,
            "keys-tip",
            name = &*name,
            key = self.key_label(ui),
            about = text.variant("shortcut-about", self)
        );
        let response: Response = ui.add_enabled(is_enabled, button).named(name).tip(tip);
        response.clicked() || (is_enabled && self.take_press(ui))
    }
}

pub fn key_label(name: &KeyName) -> String {
    Key::from_name(name.as_str())
        .map_or(name.as_str(), |key| key.symbol_or_name())
        .to_owned()
}

pub fn take_digit(ui: &Ui) -> Option<u8> {
    (0..=9).find(|digit: &u8| {
        Key::from_name(&digit.to_string()).is_some_and(|key| focus::take_key(ui, key))
    })
}

fn share_bindings(
    mut contexts: EguiContexts,
    preferences: Res<Preferences>,
    pads: Res<PadTurn>,
) -> Result {
    let bindings = Bindings {
        keys: preferences.get().keys.clone(),
        is_on_pad: pads.is_in_use,
    };
    contexts
        .ctx_mut()?
        .data_mut(|data| data.insert_temp(Id::NULL, bindings));
    Ok(())
}

fn toggle_full_screen(mut gui: Gui, mut preferences: ResMut<Preferences>) -> Result {
    let (ui, _) = gui.root("full screen")?;
    // It works over a dialog too.
    let key = Key::from_name(preferences.get().keys.of(Shortcut::FullScreen).as_str());
    if !focus::is_typing(ui.ctx())
        && key.is_some_and(|key| ui.input_mut(|it| it.consume_key(Modifiers::NONE, key)))
    {
        let is_wanted = !preferences.get().full_screen;
        preferences.change(|settings| settings.full_screen = is_wanted);
    }
    Ok(())
}

#[test]
fn every_shortcut_has_a_key_that_egui_knows_by_that_name() {
    for name in Shortcut::all().map(|shortcut| Keys::default().of(shortcut)) {
        assert_eq!(
            Key::from_name(name.as_str()).map(Key::name),
            Some(name.as_str())
        );
    }
}
