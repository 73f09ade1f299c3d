//! The controls in the corners of the board, and the keys that belong to no panel.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, vec2};

use crate::gui::contest::Viewer;
use crate::gui::screens::Overlay;
use crate::gui::ui::{Button, Hud};
use crate::gui::view::{Lens, Playback, Speed};
use crate::text::tr;

const KEY_PAN_POINTS_A_SECOND: f32 = 600.0;

pub fn handle_controls(
    mut hud: Hud,
    (mut lens, viewer): (ResMut<Lens>, Option<Res<Viewer>>),
    mut speed: ResMut<Speed>,
    mut playback: ResMut<Playback>,
    time: Res<Time>,
    overlay: Res<State<Overlay>>,
    mut next: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("controls")?;
    let (text, corners) = (canvas.text, lens.area.shrink(2.0));
    let has_keys = *overlay.get() == Overlay::None;

    let switch = Align2::RIGHT_TOP.align_size_within_rect(vec2(208.0, 28.0), corners);
    let words = |speed| (text.variant("speed", speed), tr!(text, "speed-hint"));
    *speed = canvas
        .switch("speed", switch, &Speed::ALL, *speed, words)
        .unwrap_or(*speed);

    let menu = Align2::LEFT_TOP.align_size_within_rect(vec2(96.0, 28.0), corners);
    if canvas.button("pause", menu, &tr!(text, "pause-button"), Button::Plain)
        || (has_keys && canvas.take_key(Key::Escape))
    {
        next.set(Overlay::Pause);
    }
    let fit = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(130.0, 28.0), corners);
    if !lens.is_fitted() && canvas.button("fit", fit, &tr!(text, "view-fit"), Button::Plain) {
        lens.fit();
    }
    if !has_keys {
        return Ok(());
    }

    if canvas.take_key(Key::Space) {
        playback.skip();
    }
    if canvas.take_key(Key::F) {
        lens.fit();
    }
    for (key, step) in [(Key::Minus, -1), (Key::Plus, 1), (Key::Equals, 1)] {
        if canvas.take_key(key) {
            *speed = speed.stepped(step);
        }
    }
    let arrows = [
        (Key::ArrowLeft, egui::Vec2::RIGHT),
        (Key::ArrowRight, egui::Vec2::LEFT),
        (Key::ArrowUp, egui::Vec2::DOWN),
        (Key::ArrowDown, egui::Vec2::UP),
    ];
    // In a replay the arrows step.
    for (key, direction) in arrows.into_iter().filter(|_| viewer.is_none()) {
        if canvas.ui.input(|input| input.key_down(key)) {
            lens.pan(direction * KEY_PAN_POINTS_A_SECOND * time.delta_secs());
        }
    }
    Ok(())
}
