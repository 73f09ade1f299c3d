//! bevy_egui reads Ctrl once a frame, so a shortcut that is over within one slow frame would be
//! typed as a letter. Here a frame's keys are cut where Ctrl changes, and the rest wait their turn.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pace_keys.before(InputSystems));
}

fn pace_keys(
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut cursor: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
) {
    waiting.extend(cursor.read(&keys).cloned());
    keys.clear();
    // Super is the shortcut key on a Mac.
    let is_modifier = |key: &KeyboardInput| matches!(key.logical_key, Key::Control | Key::Super);
    let next_change = waiting.iter().skip(1).position(is_modifier);
    let due = next_change.map_or(waiting.len(), |after_first| after_first + 1);
    keys.write_batch(waiting.drain(..due));
    cursor.clear(&keys);
}
