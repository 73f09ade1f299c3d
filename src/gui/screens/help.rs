//! "How to play": the game on one page, from the title screen or a pause.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, vec2};

use super::{Overlay, Screen};
use crate::gui::ui::{Button, Hud, Paint, Pen, column, row, theme};
use crate::text::tr;

const TOPICS: [[(&str, &str); 2]; 3] = [
    [
        ("help-goal", "help-goal-text"),
        ("help-dice", "help-dice-text"),
    ],
    [
        ("help-bands", "help-bands-text"),
        ("help-defence", "help-defence-text"),
    ],
    [
        ("help-magic", "help-magic-text"),
        ("help-controls", "help-controls-text"),
    ],
];

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Help).or_else(in_state(Overlay::Help));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_help.in_set(Paint::Overlay).run_if(is_open),
    );
}

fn draw_help(
    mut hud: Hud,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("help")?;
    let text = canvas.text;
    let (room, dismissed) = canvas.dialog(vec2(900.0, 580.0), theme::LINE);
    let mut page = column(room);
    canvas.line(
        page.take(36.0, 16.0),
        Align2::LEFT_CENTER,
        &tr!(text, "help-title"),
        Pen::bold(26.0, theme::IVORY),
    );
    for pair in TOPICS {
        for ((heading, body), room) in pair.into_iter().zip(row(page.take(130.0, 12.0), 2, 36.0)) {
            let mut topic = column(room);
            canvas.line(
                topic.take(22.0, 4.0),
                Align2::LEFT_CENTER,
                &tr!(text, heading),
                Pen::bold(16.0, theme::GOLD),
            );
            canvas.paragraph(
                topic.rest(),
                &tr!(text, body),
                Pen::plain(15.0, theme::IVORY),
            );
        }
    }
    let back = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(160.0, 44.0), room);
    if canvas.button("back", back, &tr!(text, "back"), Button::Main) || dismissed {
        match screen.get() {
            Screen::Battle => next_overlay.set(Overlay::Pause),
            _ => next_screen.set(Screen::Title),
        }
    }
    Ok(())
}
