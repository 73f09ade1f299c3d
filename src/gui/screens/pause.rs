//! The pause menu.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, vec2};

use super::{Overlay, Screen};
use crate::gui::session::{NextSeed, Session, Submit};
use crate::gui::ui::{Button, Hud, Paint, Pen, column, theme};
use crate::gui::view::Playback;
use crate::rules::{Action, Side};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_pause
            .in_set(Paint::Overlay)
            .run_if(in_state(Overlay::Pause)),
    );
}

fn draw_pause(
    mut hud: Hud,
    session: Res<Session>,
    mut playback: ResMut<Playback>,
    mut commands: Commands,
    mut submit: MessageWriter<Submit>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("pause")?;
    let text = canvas.text;
    let may_concede: Vec<Side> = session
        .humans()
        .filter(|&side| session.look().may_concede(side))
        .collect();
    let height = 350.0 + 54.0 * may_concede.len() as f32;
    let (room, dismissed) = canvas.dialog(vec2(380.0, height), theme::LINE);
    let mut menu = column(room);
    canvas.line(
        menu.take(36.0, 0.0),
        Align2::CENTER_CENTER,
        &tr!(text, "pause-title"),
        Pen::bold(28.0, theme::IVORY),
    );
    let seed = tr!(text, "pause-seed", seed = session.seed.to_string());
    canvas.line(
        menu.take(26.0, 18.0),
        Align2::CENTER_CENTER,
        &seed,
        Pen::plain(13.0, theme::DIM),
    );

    let mut item =
        |name: &str, label: String, kind| canvas.button(name, menu.take(44.0, 10.0), &label, kind);
    if item("resume", tr!(text, "pause-resume"), Button::Main) || dismissed {
        next_overlay.set(Overlay::None);
    }
    if item("help", tr!(text, "help-title"), Button::Plain) {
        next_overlay.set(Overlay::Help);
    }
    if item("restart", tr!(text, "pause-restart"), Button::Plain) {
        commands.insert_resource(NextSeed(session.seed));
        next_screen.set(Screen::Starting);
    }
    for side in may_concede {
        let label = tr!(text, "pause-concede", side = text.variant("side", side));
        if item(
            &format!("concede-{side:?}").to_lowercase(),
            label,
            Button::Plain,
        ) {
            submit.write(Submit(Action::Concede(side).alone()));
            playback.skip();
            next_overlay.set(Overlay::None);
        }
    }
    if item("leave", tr!(text, "pause-leave"), Button::Plain) {
        next_screen.set(Screen::Title);
    }
    Ok(())
}
