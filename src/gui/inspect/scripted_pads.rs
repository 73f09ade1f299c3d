//! Gamepads for the window tests, as a virtual display has none. Each line that is added to a file,
//! such as `1 South`, taps that button of that gamepad by way of the events that a real one sends.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::input::InputSystems;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::prelude::*;

use crate::gui::platform;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, play.before(InputSystems));
}

#[derive(Resource)]
pub struct PadScript {
    file: PathBuf,
    pads: BTreeMap<String, Entity>,
    pub lines_done: usize,
    is_down: bool,
}

impl PadScript {
    pub fn new(file: PathBuf) -> Self {
        Self {
            file,
            pads: BTreeMap::new(),
            lines_done: 0,
            is_down: false,
        }
    }
}

/// A line takes a frame to press and one to let go, and one before those to plug a new gamepad in.
fn play(
    mut commands: Commands,
    mut script: ResMut<PadScript>,

    mut connections: MessageWriter<GamepadConnectionEvent>,
    mut events: MessageWriter<RawGamepadEvent>,
) {
    let text = platform::read_pad_script(&script.file).unwrap_or_default();
    let line = text.lines().nth(script.lines_done);
    let Some((name, button)) = line.and_then(|line| line.split_once(' ')) else {
        return;
    };
    let Some(&pad) = script.pads.get(name) else {
        let pad = commands.spawn_empty().id();
        script.pads.insert(name.to_owned(), pad);
        let connection = GamepadConnection::Connected {
            name: name.to_owned(),
            vendor_id: None,
            product_id: None,
        };
        connections.write(GamepadConnectionEvent::new(pad, connection));
        return;
    };
    script.is_down ^= true;
    script.lines_done += usize::from(!script.is_down);
    if let Some(button) = GamepadButton::all()
        .into_iter()
        .find(|it| format!("{it:?}") == button)
    {
        let value = f32::from(u8::from(script.is_down));
        events.write(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
            pad, button, value,
        )));
    }
}
