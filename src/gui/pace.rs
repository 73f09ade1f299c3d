//! Draws only while there is something new to see. In between, the game still ticks a few times a
//! second with its cameras off, which is enough to notice a saved mod, a finished task or a gamepad.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::egui::epaint::ClippedShape;
use bevy_egui::{EguiContexts, EguiFullOutput, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::state::FrameStep;
use super::view::Playback;

/// After the last change, for sparks to fade and tooltips to come.
const SETTLING: Duration = Duration::from_secs(2);
/// Between the frames of a window that is moving, but in the background.
const GLIMPSE: Duration = Duration::from_millis(1500);
/// Between the frames of a still one, as X11 may have lost its picture.
const REFRESH: Duration = Duration::from_secs(4);
const STILL_TICK: Duration = Duration::from_millis(250);
/// Short enough for a battle to keep its speed.
const BACKGROUND_TICK: Duration = Duration::from_millis(140);
/// A gamepad cannot wake the window, and has to be asked.
const GAMEPAD_TICK: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>()
        .add_systems(PreUpdate, set_pace)
        .add_systems(Update, watch_the_arena.in_set(FrameStep::Show))
        .add_systems(
            PostUpdate,
            watch_the_panels
                .after(EguiPostUpdateSet::EndPass)
                .before(EguiPostUpdateSet::ProcessOutput),
        )
        .add_systems(EguiPrimaryContextPass, refuse_wake_ups.run_if(run_once))
        .add_systems(Last, refuse_redraws);
}

#[derive(Resource, Default)]
pub struct Pace {
    /// When each of these last happened.
    touched: Duration,
    changed: Duration,
    drawn: Duration,
    pub frames_drawn: u64,
    pub is_lively: bool,
    panels: Vec<ClippedShape>,
}

fn set_pace(
    mut pace: ResMut<Pace>,
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    window: Single<&Window>,
    pads: Query<(), With<Gamepad>>,
    mut cameras: Query<&mut Camera>,
    mut winit: ResMut<WinitSettings>,
) {
    let now = time.elapsed();
    // Raw mouse motion is reported wherever on the desktop the mouse is.
    if events
        .read()
        .filter(|it| !matches!(it, WindowEvent::MouseMotion(_)))
        .count()
        > 0
    {
        (pace.touched, pace.changed) = (now, now);
    }
    let is_moving = now - pace.changed < SETTLING;
    pace.is_lively = is_moving && (window.focused || now - pace.touched < SETTLING);
    let is_drawn = pace.is_lively || now - pace.drawn >= if is_moving { GLIMPSE } else { REFRESH };
    cameras
        .iter_mut()
        .for_each(|mut camera| camera.is_active = is_drawn);
    if is_drawn {
        pace.drawn = now;
        pace.frames_drawn += 1;
    }
    let mode = match (pace.is_lively, is_moving) {
        (true, _) => UpdateMode::Continuous,
        (false, true) => UpdateMode::reactive_low_power(BACKGROUND_TICK),
        _ if window.focused && !pads.is_empty() => UpdateMode::reactive_low_power(GAMEPAD_TICK),
        _ => UpdateMode::reactive_low_power(STILL_TICK),
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}

fn watch_the_arena(mut pace: ResMut<Pace>, playback: Res<Playback>, time: Res<Time<Real>>) {
    if playback.step > 0.0 && !playback.is_idle() {
        pace.changed = time.elapsed();
    }
}

/// No panel has to say that it has changed: what it painted is compared with the last frame.
fn watch_the_panels(
    output: Single<&EguiFullOutput>,
    mut pace: ResMut<Pace>,
    time: Res<Time<Real>>,
) {
    if let Some(output) = output
        .0
        .as_ref()
        .filter(|output| output.shapes != pace.panels)
    {
        (pace.panels, pace.changed) = (output.shapes.clone(), time.elapsed());
    }
}

/// With nothing drawn there is no wait for the display, so egui's requests would spin the loop.
fn refuse_redraws(pace: Res<Pace>, mut requests: ResMut<Messages<RequestRedraw>>) {
    if !pace.is_lively {
        requests.clear();
    }
}

/// They also come straight to the event loop.
fn refuse_wake_ups(mut contexts: EguiContexts) -> Result {
    contexts.ctx_mut()?.set_request_repaint_callback(|_| {});
    Ok(())
}
