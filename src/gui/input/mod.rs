//! Playing without a mouse. Keys and gamepads steer a pointer from one control to the next, so every
//! screen that can be clicked can be played with them.

mod controls;
mod pads;
mod pointer;
mod scripted_pads;
mod steering;
mod stops;

use bevy::prelude::*;
pub use controls::{Controls, key_label};
pub use pads::{PAD_SHORTCUTS, PadTurn};
pub use scripted_pads::PadScript;
pub use steering::Steer;
pub use stops::{StopKind, Stops};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        controls::plugin,
        pads::plugin,
        scripted_pads::plugin,
        steering::plugin,
    ));
}
