//! "How to play": the game on one page, from the title screen or a pause.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, vec2};

use super::{Overlay, Screen};
use crate::gui::ui::{Button, Hud, Paint, Pen, column, row, theme};
use crate::text::tr;

/// Each has a message of this name, and one for its text.
const TOPICS: [[&str; 3]; 3] = [
    ["help-goal", "help-dice", "help-bands"],
    ["help-attacks", "help-defence", "help-effects"],
    ["help-magic", "help-surge", "help-controls"],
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
    let (room, dismissed) = canvas.dialog(vec2(1240.0, 690.0), theme::LINE);
    let mut page = column(room);
    canvas.line(
        page.take(36.0, 16.0),
        Align2::LEFT_CENTER,
        &tr!(text, "help-title"),
        Pen::bold(26.0, theme::IVORY),
    );
    for topics in TOPICS {
        for (heading, room) in topics.into_iter().zip(row(page.take(166.0, 12.0), 3, 36.0)) {
            let mut topic = column(room);
            canvas.line(
                topic.take(22.0, 4.0),
                Align2::LEFT_CENTER,
                &tr!(text, heading),
                Pen::bold(16.0, theme::GOLD),
            );
            canvas.paragraph(
                topic.rest(),
                &tr!(text, &format!("{heading}-text")),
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
