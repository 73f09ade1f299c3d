//! The controls in the corners of the board, and the keys that belong to no panel.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, vec2};

use crate::gui::screens::Overlay;
use crate::gui::session::Viewer;
use crate::gui::ui::{Button, Hud};
use crate::gui::view::{BoardProjection, Playback, Speed};
use crate::storage::Shortcut;
use crate::text::tr;

const KEY_PAN_POINTS_A_SECOND: f32 = 600.0;

pub fn handle_controls(
    mut hud: Hud,
    (mut projection, viewer): (ResMut<BoardProjection>, Option<Res<Viewer>>),
    mut speed: ResMut<Speed>,
    mut playback: ResMut<Playback>,
    time: Res<Time>,
    overlay: Res<State<Overlay>>,
    mut next: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("controls")?;
    let (text, corners) = (canvas.text, projection.area.shrink(2.0));
    let has_keys = *overlay.get() == Overlay::None;

    let switch = Align2::RIGHT_TOP.align_size_within_rect(vec2(208.0, 28.0), corners);
    let controls = canvas.controls;
    let hint = tr!(
        text,
        "speed-hint",
        slower = controls.label(Shortcut::Slower),
        faster = controls.label(Shortcut::Faster)
    );
    let words = |speed| (text.variant("speed", speed), hint.clone());
    *speed = canvas
        .switch("speed", switch, &Speed::ALL, *speed, words)
        .unwrap_or(*speed);

    let menu = Align2::LEFT_TOP.align_size_within_rect(vec2(96.0, 28.0), corners);
    if canvas.button(
        "pause",
        menu,
        &tr!(text, "pause-button", key = controls.back_label()),
        Button::Plain,
    ) || (has_keys && canvas.take_key(Key::Escape))
    {
        next.set(Overlay::Pause);
    }
    let fit = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(130.0, 28.0), corners);
    if !projection.is_fitted()
        && canvas.button(
            "fit",
            fit,
            &tr!(text, "view-fit", key = controls.label(Shortcut::Fit)),
            Button::Plain,
        )
    {
        projection.fit();
    }
    if !has_keys {
        return Ok(());
    }

    if canvas.take_shortcut(Shortcut::Skip) {
        playback.skip();
    }
    if canvas.take_shortcut(Shortcut::Fit) {
        projection.fit();
    }
    for (shortcut, step) in [(Shortcut::Slower, -1), (Shortcut::Faster, 1)] {
        if canvas.take_shortcut(shortcut) {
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
        if canvas
            .ui
            .input(|input| input.modifiers.shift && input.key_down(key))
        {
            projection.pan(direction * KEY_PAN_POINTS_A_SECOND * time.delta_secs());
        }
    }
    Ok(())
}
