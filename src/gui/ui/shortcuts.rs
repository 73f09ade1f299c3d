//! bevy_egui reads Ctrl once a frame. A shortcut that is over within one slow frame would be
//! typed as a letter, so Ctrl is made to count for the whole of the frame in which it is let go.

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::EguiInputSet;
use bevy_egui::input::ModifierKeysState;

const CONTROLS: [KeyCode; 2] = [KeyCode::ControlLeft, KeyCode::ControlRight];

pub(super) fn plugin(app: &mut App) {
    let in_time = hold_control
        .after(InputSystems)
        .after(EguiInputSet::InitReading)
        .before(EguiInputSet::ReadBevyMessages);
    app.add_systems(PreUpdate, in_time);
}

fn hold_control(
    mut modifiers: ResMut<ModifierKeysState>,
    keys: Res<ButtonInput<KeyCode>>,
    mut is_holding: Local<bool>,
) {
    let was_let_go = keys.any_just_released(CONTROLS);
    if std::mem::replace(&mut *is_holding, was_let_go) || was_let_go {
        modifiers.ctrl = was_let_go || keys.any_pressed(CONTROLS);
    }
}
