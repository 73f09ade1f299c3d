//! What each gamepad's buttons mean, and whose gamepad it is.

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::egui;

use super::{Controls, Steer};
use crate::gui::preferences::Preferences;
use crate::storage::{Gamepads, Shortcut};

/// With the names that are printed on most gamepads.
pub const PAD_SHORTCUTS: [(Shortcut, GamepadButton, &str); 5] = [
    (Shortcut::Hint, GamepadButton::North, "Y"),
    (Shortcut::Undo, GamepadButton::LeftTrigger2, "LT"),
    (Shortcut::EndTurn, GamepadButton::RightTrigger2, "RT"),
    (Shortcut::Fit, GamepadButton::RightThumb, "RS"),
    (Shortcut::Skip, GamepadButton::Select, "Select"),
];
const STEERING: [(GamepadButton, Steer); 10] = [
    (GamepadButton::DPadLeft, Steer::Step(egui::Vec2::LEFT)),
    (GamepadButton::DPadRight, Steer::Step(egui::Vec2::RIGHT)),
    (GamepadButton::DPadUp, Steer::Step(egui::Vec2::UP)),
    (GamepadButton::DPadDown, Steer::Step(egui::Vec2::DOWN)),
    (GamepadButton::LeftTrigger, Steer::Previous),
    (GamepadButton::RightTrigger, Steer::Next),
    (GamepadButton::West, Steer::Cross),
    (GamepadButton::South, Steer::Press),
    (GamepadButton::East, Steer::Back),
    (GamepadButton::Start, Steer::Back),
];
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.09;
/// A worn stick does not come back to the very middle.
const DEAD_ZONE: f32 = 0.25;
const POINTS_A_SECOND: f32 = 900.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PadTurn>().add_systems(
        PreUpdate,
        (deal_pads, read_pads).chain().after(InputSystems),
    );
}

#[derive(Resource, Default)]
pub struct PadTurn {
    /// Which of a battle's humans is being asked. The battle says so in every frame.
    pub player: Option<usize>,
    /// In the order that they were plugged in. One that drops out keeps its place.
    pads: Vec<Entity>,
    /// The number of the only gamepad that may answer.
    owner: Option<usize>,
}

impl PadTurn {
    /// Counted from 1, as a player would.
    pub fn owner_number(&self) -> Option<usize> {
        self.owner.map(|index| index + 1)
    }
}

/// A human with no gamepad of their own can borrow any.
fn deal_pads(
    mut turn: ResMut<PadTurn>,
    pads: Query<Entity, With<Gamepad>>,
    preferences: Res<Preferences>,
) {
    for pad in &pads {
        if !turn.pads.contains(&pad) {
            match turn.pads.iter_mut().find(|old| !pads.contains(**old)) {
                Some(vacant) => *vacant = pad,
                None => turn.pads.push(pad),
            }
        }
    }
    let player = turn
        .player
        .take()
        .filter(|_| preferences.get().gamepads == Gamepads::OneEach);
    turn.owner =
        player.filter(|&player| turn.pads.get(player).is_some_and(|&pad| pads.contains(pad)));
}

pub(super) fn read_pads(
    pads: Query<(Entity, &Gamepad)>,
    (turn, window): (Res<PadTurn>, Single<&Window>),
    time: Res<Time<Real>>,
    mut controls: ResMut<Controls>,
    mut steers: MessageWriter<Steer>,
    mut repeats_at: Local<f32>,
) {
    controls.from_pads.clear();
    let now = time.elapsed_secs();
    // A gamepad reports to every program, whichever is in front.
    for (entity, pad) in pads.iter().filter(|_| window.focused) {
        if turn.owner.is_some_and(|owner| turn.pads[owner] != entity) {
            continue;
        }
        let mut asked = Vec::new();
        for (button, steer) in STEERING {
            let repeats =
                matches!(steer, Steer::Step(_)) && pad.pressed(button) && now >= *repeats_at;
            if pad.just_pressed(button) || repeats {
                *repeats_at = now
                    + if pad.just_pressed(button) {
                        FIRST_REPEAT_SECONDS
                    } else {
                        REPEAT_SECONDS
                    };
                asked.push(steer);
            }
        }
        // Squared, for fine control near the middle.
        let push = |stick: Vec2| {
            (stick.length() > DEAD_ZONE)
                .then(|| stick * stick.length() * POINTS_A_SECOND * time.delta_secs().min(0.1))
        };
        asked.extend(push(pad.left_stick()).map(|by| Steer::Slide(egui::vec2(by.x, -by.y))));
        asked.extend(push(pad.right_stick()).map(|by| Steer::Scroll(by.y)));
        let pressed = PAD_SHORTCUTS
            .into_iter()
            .filter(|&(_, button, _)| pad.just_pressed(button));
        controls
            .from_pads
            .extend(pressed.map(|(shortcut, ..)| shortcut));
        controls.is_on_pad |= !asked.is_empty() || !controls.from_pads.is_empty();
        steers.write_batch(asked);
    }
}
