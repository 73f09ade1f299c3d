//! Keys and gamepads. Both reach egui as key events, and so move its focus.

mod commands;
mod gamepads;
mod keyboard;

use bevy::prelude::*;
pub use commands::{UiCommand, key_label, take_digit};
pub use gamepads::PadTurn;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((commands::plugin, gamepads::plugin, keyboard::plugin));
}
