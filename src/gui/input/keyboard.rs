//! Passes keys and a screen reader's requests to egui.
//!
//! This replaces bevy_egui's keyboard system, which reads the modifiers once a frame, drops the
//! text of dead keys, and takes the digits of an AZERTY keyboard for punctuation.

use std::collections::VecDeque;

use bevy::a11y::ActionRequest;
use bevy::input::keyboard::{Key as BevyKey, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, Modifiers};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::{EguiClipboard, EguiContext, EguiGlobalSettings, EguiInput, EguiPreUpdateSet};

use crate::gui::platform::{self, IS_BROWSER};
use crate::gui::widgets::focus;

pub(super) fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings
        .input_system_settings
        .run_write_keyboard_input_messages_system = false;
    app.init_resource::<KeyQueue>().add_systems(
        PreUpdate,
        (read_keys, deliver)
            .chain()
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// A panel takes one action a frame, so a key that follows another in a slow frame waits here.
#[derive(Resource, Default)]
pub(super) struct KeyQueue {
    events: VecDeque<Event>,
    /// A panel that a key opens is only measured in its first frame, and takes no key until its second.
    is_resting: bool,
}

impl KeyQueue {
    pub fn tap(&mut self, key: Key, modifiers: Modifiers) {
        self.events.extend([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
    }

    fn take_frame(&mut self, is_typing: bool) -> impl Iterator<Item = Event> {
        let ends_frame = |event: &Event| matches!(event, Event::Key { key, pressed: true, .. } if !is_typing || matches!(key, Key::Tab | Key::Enter | Key::Escape));
        let last = self.events.iter().position(ends_frame);
        let count = if self.is_resting {
            0
        } else {
            last.map_or(self.events.len(), |last| last + 1)
        };
        self.is_resting = !self.is_resting && last.is_some();
        self.events.drain(..count)
    }
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut context: Single<&mut EguiContext>,
    mut clipboard: ResMut<EguiClipboard>,
    mut queue: ResMut<KeyQueue>,
    mut modifiers: Local<Modifiers>,
) {
    let is_typing = focus::is_typing(context.get_mut());
    for input in keys.read() {
        // A held key must not answer one prompt after another.
        let moves = matches!(
            input.logical_key,
            BevyKey::ArrowLeft
                | BevyKey::ArrowRight
                | BevyKey::ArrowUp
                | BevyKey::ArrowDown
                | BevyKey::PageUp
                | BevyKey::PageDown
                | BevyKey::Tab
        );
        if !input.repeat || is_typing || (moves && queue.events.is_empty()) {
            queue
                .events
                .extend(translate(input, &mut modifiers, || clipboard.get_text()));
        }
    }
    queue.events.extend(platform::take_typing());
    if focus_lost.read().count() > 0 {
        *modifiers = Modifiers::NONE;
    }
}

fn translate(
    input: &KeyboardInput,
    modifiers: &mut Modifiers,
    paste: impl FnOnce() -> Option<String>,
) -> Vec<Event> {
    let (pressed, is_mac) = (input.state.is_pressed(), platform::is_mac());
    match input.logical_key {
        BevyKey::Shift => modifiers.shift = pressed,
        BevyKey::Control => modifiers.ctrl = pressed,
        // With Shift held, X11 reports Alt as Meta.
        BevyKey::Alt | BevyKey::Meta => modifiers.alt = pressed,
        BevyKey::Super => modifiers.mac_cmd = pressed,
        _ => return events_of(input, *modifiers, paste),
    }
    modifiers.command = if is_mac {
        modifiers.mac_cmd
    } else {
        modifiers.ctrl
    };
    Vec::new()
}

fn events_of(
    input: &KeyboardInput,
    modifiers: Modifiers,
    paste: impl FnOnce() -> Option<String>,
) -> Vec<Event> {
    let (pressed, physical_key) = (
        input.state.is_pressed(),
        bevy_to_egui_physical_key(&input.key_code),
    );
    let is_digit_row = format!("{:?}", input.key_code).starts_with("Digit") && !modifiers.shift;
    let key = bevy_to_egui_key(&input.logical_key)
        .filter(|_| !is_digit_row)
        .or(physical_key);
    // Windows reports AltGr as Ctrl with Alt.
    let is_shortcut = (modifiers.ctrl && !modifiers.alt) || modifiers.mac_cmd;
    // A browser sends clipboard events of its own.
    let edit = match key.filter(|_| modifiers.command && is_shortcut && !IS_BROWSER) {
        _ if !pressed => None,
        Some(Key::C) => Some(Event::Copy),
        Some(Key::X) => Some(Event::Cut),
        Some(Key::V) => paste().map(|text| Event::Paste(text.replace("\r\n", "\n"))),
        _ => (input.text.as_ref())
            .filter(|text| !is_shortcut && !text.contains(char::is_control))
            .map(|text| Event::Text(text.to_string())),
    };
    let press = key.map(|key| Event::Key {
        key,
        physical_key,
        pressed,
        repeat: false,
        modifiers,
    });
    edit.into_iter().chain(press).collect()
}

pub(super) fn deliver(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    mut queue: ResMut<KeyQueue>,
    mut requests: MessageReader<ActionRequest>,
) {
    let (mut input, mut context) = egui.into_inner();
    input
        .events
        .extend(queue.take_frame(focus::is_typing(context.get_mut())));
    input.events.extend(
        requests
            .read()
            .map(|request| Event::AccessKitActionRequest(request.0.clone())),
    );
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;

    use super::*;

    fn typed(presses: &[(KeyCode, BevyKey, &str)]) -> (String, Vec<(Key, bool)>) {
        let (mut modifiers, mut text, mut keys) = (Modifiers::NONE, String::new(), Vec::new());
        for (key_code, logical_key, letters) in presses.iter().cloned() {
            let input = KeyboardInput {
                key_code,
                logical_key,
                state: ButtonState::Pressed,
                text: (!letters.is_empty()).then(|| letters.into()),
                repeat: false,
                window: Entity::PLACEHOLDER,
            };
            for event in translate(&input, &mut modifiers, || None) {
                match event {
                    Event::Text(more) => text += &more,
                    Event::Key { key, modifiers, .. } => keys.push((key, modifiers.ctrl)),
                    _ => {}
                }
            }
        }
        (text, keys)
    }

    #[test]
    fn the_digit_row_of_an_azerty_keyboard_gives_digits_and_types_its_own_signs() {
        let row = [(KeyCode::Digit4, "'"), (KeyCode::Digit6, "-")]
            .map(|(code, sign)| (code, BevyKey::Character(sign.into()), sign));
        assert_eq!(
            typed(&row),
            ("'-".into(), vec![(Key::Num4, false), (Key::Num6, false)])
        );
    }

    #[test]
    fn a_dead_quote_and_a_space_type_a_quote() {
        assert_eq!(
            typed(&[
                (KeyCode::Quote, BevyKey::Dead(Some('"')), ""),
                (KeyCode::Space, BevyKey::Space, "\"")
            ])
            .0,
            "\""
        );
    }

    #[test]
    fn ctrl_holds_for_the_keys_that_follow_it_in_the_same_frame() {
        let e = (KeyCode::KeyE, BevyKey::Character("e".into()), "e");
        let presses = [e.clone(), (KeyCode::ControlLeft, BevyKey::Control, ""), e];
        assert_eq!(
            typed(&presses),
            ("e".into(), vec![(Key::E, false), (Key::E, true)])
        );
    }
}
