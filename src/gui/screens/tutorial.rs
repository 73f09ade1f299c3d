//! The list of lessons.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Key, vec2};

use super::Screen;
use crate::gui::art::Picture;
use crate::gui::preferences::Preferences;
use crate::gui::session::NextMatch;
use crate::gui::ui::{Button, Hud, Paint, Pen, column, grid, theme};
use crate::modes::tutorial::LESSONS;
use crate::text::tr;

const PROPS: [&str; LESSONS.len()] = ["boot", "fist", "bandage", "crate", "spell", "shift"];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_lessons
            .in_set(Paint::Screen)
            .run_if(in_state(Screen::Tutorial)),
    );
}

fn draw_lessons(
    mut hud: Hud,
    mut commands: Commands,
    preferences: Res<Preferences>,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let mut canvas = hud.canvas("tutorial")?;
    let (text, done) = (canvas.text, &preferences.get().lessons_done);
    let page = canvas.page(&tr!(text, "tutorial-title"), true);
    canvas.fitted_line(
        page.header,
        Align2::RIGHT_CENTER,
        &tr!(text, "tutorial-about"),
        Pen::plain(15.0, theme::DIM),
    );
    canvas.map.fact("done", done.len());
    let due = LESSONS.iter().position(|&id| !done.contains(id));

    for (number, rect) in grid(page.body, 3, 2, 16.0).enumerate() {
        let (id, is_due) = (LESSONS[number], due == Some(number));
        let room = canvas.card(rect).shrink(8.0);
        let mut lines = column(room);
        canvas.picture(
            lines.take(110.0, 8.0),
            Picture::prop(PROPS[number]),
            Color32::WHITE,
        );
        canvas.line(
            room,
            Align2::LEFT_TOP,
            &(number + 1).to_string(),
            Pen::bold(34.0, theme::FAINT),
        );
        if done.contains(id) {
            canvas.line(
                room,
                Align2::RIGHT_TOP,
                &tr!(text, "tutorial-passed"),
                Pen::bold(15.0, theme::GOOD),
            );
        }
        canvas.fitted_line(
            lines.take(30.0, 4.0),
            Align2::LEFT_CENTER,
            &tr!(text, &format!("lesson-{id}")),
            Pen::bold(22.0, theme::IVORY),
        );
        canvas.paragraph(
            lines.take(64.0, 0.0),
            &tr!(text, &format!("lesson-{id}-about")),
            Pen::plain(15.0, theme::DIM),
        );
        let label = tr!(
            text,
            if done.contains(id) {
                "tutorial-again"
            } else {
                "tutorial-begin"
            }
        );
        let button = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(room.width(), 46.0), room);
        if canvas.button(
            &format!("begin-{id}"),
            button,
            &label,
            if is_due { Button::Main } else { Button::Plain },
        ) || (is_due && canvas.take_key(Key::Enter))
        {
            commands.insert_resource(NextMatch::Lesson(number));
            next.set(Screen::Starting);
        }
    }
    if page.is_left {
        next.set(Screen::Title);
    }
    Ok(())
}
