//! Turns gamepad buttons into keys, and says whose gamepad may answer.

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::egui::{Key, Modifiers};

use super::UiCommand;
use super::keyboard::{self, KeyQueue};
use crate::gui::preferences::Preferences;
use crate::storage::{Gamepads, Shortcut};

const BUTTONS: [(GamepadButton, Key, Modifiers); 5] = [
    (GamepadButton::LeftTrigger, Key::Tab, Modifiers::SHIFT),
    (GamepadButton::RightTrigger, Key::Tab, Modifiers::NONE),
    (GamepadButton::South, Key::Enter, Modifiers::NONE),
    (GamepadButton::East, Key::Escape, Modifiers::NONE),
    (GamepadButton::Start, Key::Escape, Modifiers::NONE),
];
const FIRST_REPEAT_SECONDS: f32 = 0.4;
const REPEAT_SECONDS: f32 = 0.12;
/// A worn stick does not come back to the very middle.
const DEAD_ZONE: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PadTurn>().add_systems(
        PreUpdate,
        (assign_pads, read_pads)
            .chain()
            .after(InputSystems)
            .before(keyboard::deliver),
    );
}

#[derive(Resource, Default)]
pub struct PadTurn {
    /// Which of a battle's humans is being asked. The battle sets it in every frame.
    pub player: Option<usize>,
    /// A gamepad was touched more lately than the keyboard or the mouse.
    pub(super) is_in_use: bool,
    /// In the order that they were plugged in. One that drops out keeps its place.
    pads: Vec<Entity>,
    /// The index of the only gamepad that may answer.
    owner: Option<usize>,
}

impl PadTurn {
    /// Counted from 1, as a player would.
    pub fn owner_number(&self) -> Option<usize> {
        self.owner.map(|index| index + 1)
    }
}

/// A human with no gamepad of their own can borrow any.
fn assign_pads(
    mut turn: ResMut<PadTurn>,
    pads: Query<Entity, With<Gamepad>>,
    preferences: Res<Preferences>,
    (keys, mouse): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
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
    turn.is_in_use &= keys.get_just_pressed().len() + mouse.get_just_pressed().len() == 0;
}

/// The key that a direction stands for, which repeats while it is held.
fn held_key(pad: &Gamepad) -> Option<(Key, Modifiers)> {
    let arrow = |push: Vec2| match push {
        _ if push.length() < DEAD_ZONE => None,
        Vec2 { x, y } if x.abs() > y.abs() => Some(if x > 0.0 {
            Key::ArrowRight
        } else {
            Key::ArrowLeft
        }),
        Vec2 { y, .. } => Some(if y > 0.0 {
            Key::ArrowUp
        } else {
            Key::ArrowDown
        }),
    };
    let page = match arrow(pad.right_stick()) {
        Some(Key::ArrowUp) => Some(Key::PageUp),
        Some(Key::ArrowDown) => Some(Key::PageDown),
        _ => None,
    };
    let cursor = arrow(pad.left_stick()).map(|key| (key, Modifiers::CTRL));
    arrow(pad.dpad())
        .or(page)
        .map(|key| (key, Modifiers::NONE))
        .or(cursor)
}

fn read_pads(
    pads: Query<(Entity, &Gamepad)>,
    (mut turn, mut queue): (ResMut<PadTurn>, ResMut<KeyQueue>),
    (window, preferences, time): (Single<&Window>, Res<Preferences>, Res<Time<Real>>),
    mut repeating: Local<Option<((Key, Modifiers), f32)>>,
) {
    // A gamepad reports to every program, whichever is in front.
    let may_answer = |&(entity, _): &(Entity, &Gamepad)| {
        window.focused && turn.owner.is_none_or(|it| turn.pads[it] == entity)
    };
    let pads: Vec<&Gamepad> = pads.iter().filter(may_answer).map(|(_, pad)| pad).collect();
    let shortcuts = Shortcut::all().filter_map(|shortcut| {
        let key = Key::from_name(preferences.get().keys.of(shortcut).as_str())?;
        Some((shortcut.pad_button()?.0, key, Modifiers::NONE))
    });
    let pressed = BUTTONS
        .into_iter()
        .chain(shortcuts)
        .filter(|(button, ..)| pads.iter().any(|pad| pad.just_pressed(*button)));
    let mut taps: Vec<_> = pressed
        .map(|(_, key, modifiers)| (key, modifiers))
        .collect();

    let (held, now) = (
        pads.iter().find_map(|pad| held_key(pad)),
        time.elapsed_secs(),
    );
    let wait = match *repeating {
        Some((key, due)) if Some(key) == held => (now >= due).then_some(REPEAT_SECONDS),
        _ => Some(FIRST_REPEAT_SECONDS),
    };
    if let Some(wait) = wait {
        *repeating = held.map(|key| (key, now + wait));
        taps.extend(held);
    }
    turn.is_in_use |= !taps.is_empty();
    taps.into_iter()
        .for_each(|(key, modifiers)| queue.tap(key, modifiers));
}
