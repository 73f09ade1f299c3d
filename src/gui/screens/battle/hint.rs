//! The Hint key: what the AI would do in a human's place, and how it rates their chances.

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use bevy_egui::egui::{Align2, vec2};

use super::prompt::Prompt;
use crate::ai::Advice;
use crate::gui::screens::{Overlay, Screen};
use crate::gui::session::{Session, Submit};
use crate::gui::ui::{Button, Hud, Pen, column, theme};
use crate::gui::view::BoardProjection;
use crate::rules::Command;
use crate::storage::Shortcut;
use crate::text::{Words, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), |mut commands: Commands| {
        commands.insert_resource(Hint::default())
    });
}

#[derive(Resource, Default)]
pub struct Hint {
    /// How many changes the match had seen when it was asked for.
    number: u32,
    thought: Option<Task<Option<Advice>>>,
    advice: Option<Advice>,
}

impl Hint {
    pub fn command(&self) -> Option<Command> {
        self.advice.map(|advice| advice.command)
    }
}

pub fn draw_hint(
    mut hud: Hud,
    mut hint: ResMut<Hint>,
    session: Res<Session>,
    prompt: Res<Prompt>,
    projection: Res<BoardProjection>,
    overlay: Res<State<Overlay>>,
    mut submit: MessageWriter<Submit>,
) -> Result {
    let mut canvas = hud.canvas("hint")?;
    if hint.number != session.changes || prompt.decision().is_none() || session.lesson.is_some() {
        *hint = Hint {
            number: session.changes,
            ..default()
        };
        return Ok(());
    }
    if let Some(advice) = hint.thought.as_mut().and_then(check_ready) {
        (hint.advice, hint.thought) = (advice, None);
    }
    let (text, corners) = (canvas.text, projection.area.shrink(2.0));
    let (id, kind) = match (&hint.thought, hint.advice) {
        (Some(_), _) => ("hint-thinking", Button::Disabled),
        (_, Some(_)) => ("hint-take", Button::Main),
        _ => ("hint-button", Button::Plain),
    };
    let button = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(96.0, 28.0), corners);
    let is_pressed = canvas.button(
        "hint",
        button,
        &tr!(text, id, key = canvas.controls.label(Shortcut::Hint)),
        kind,
    ) || (*overlay.get() == Overlay::None && canvas.take_shortcut(Shortcut::Hint));
    let Some(Advice { command, chance }) = hint.advice else {
        if is_pressed && hint.thought.is_none() {
            let (agent, setup, state) = session.for_thinking();
            hint.thought = Some(
                AsyncComputeTaskPool::get().spawn(async move { agent.advise(&state.view(&setup)) }),
            );
        }
        return Ok(());
    };
    let advice = Words {
        text,
        setup: &session.record.setup,
    }
    .command(&session.view(), command);
    let card = Align2::RIGHT_BOTTOM
        .align_size_within_rect(vec2(250.0, 90.0), corners.with_max_y(button.top() - 6.0));
    canvas.panel(card, theme::NIGHT.gamma_multiply(0.94), (1.5, theme::SKY));
    let mut room = column(card.shrink2(vec2(10.0, 8.0)));
    canvas.paragraph(room.take(36.0, 4.0), &advice, Pen::bold(14.0, theme::SKY));
    let percent = (chance * 100.0).round().clamp(1.0, 99.0);
    canvas.paragraph(
        room.rest(),
        &tr!(text, "hint-chance", percent = percent),
        Pen::plain(11.5, theme::DIM),
    );
    canvas.map.fact("hint", advice);
    submit.write_batch(is_pressed.then(|| Submit::one(command)));
    Ok(())
}
