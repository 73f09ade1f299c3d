//! What a lesson has to say, under the board.

use bevy::prelude::*;
use bevy_egui::egui::{Key, vec2};

use super::Layout;
use crate::gui::preferences::Preferences;
use crate::gui::screens::{Overlay, Screen};
use crate::gui::session::{NextMatch, Session};
use crate::gui::ui::{Button, Hud, Pen, column, theme};
use crate::gui::view::Playback;
use crate::modes::tutorial::{Awaiting, LESSONS};
use crate::text::tr;

const BUTTON_WIDTH: f32 = 150.0;

pub fn draw_coach(
    mut hud: Hud,
    mut commands: Commands,
    (mut session, playback): (ResMut<Session>, Res<Playback>),
    mut preferences: ResMut<Preferences>,
    overlay: Res<State<Overlay>>,
    mut next: ResMut<NextState<Screen>>,
    mut shown: Local<String>,
) -> Result {
    let Some((lesson, awaiting)) = session.lesson.as_ref().zip(session.awaiting()) else {
        return Ok(());
    };
    let mut canvas = hud.canvas("coach")?;
    let (text, rect) = (canvas.text, Layout::new(canvas.screen).board_and_coach().1);
    canvas.panel(rect, theme::RAISED, (2.0, theme::GOLD));
    let (words, buttons) = rect
        .shrink2(vec2(14.0, 9.0))
        .split_left_right_at_x(rect.right() - BUTTON_WIDTH - 14.0);
    let mut words = column(words.with_max_x(words.right() - 14.0));
    let title = tr!(text, &format!("lesson-{}", lesson.id()));
    canvas.heading(
        words.take(16.0, 3.0),
        &tr!(
            text,
            "tutorial-heading",
            number = lesson.number + 1,
            count = LESSONS.len(),
            title = title
        ),
        theme::GOLD,
    );

    // The lesson is ahead of the screen, and must not tell of dice that have yet to land.
    if playback.is_idle() || lesson.progress() == 0.0 {
        *shown = lesson.message().unwrap_or_default();
    }
    canvas.paragraph(
        words.rest().with_max_y(rect.bottom() - 4.0),
        &tr!(text, &shown),
        Pen::plain(15.0, theme::IVORY),
    );
    let mut buttons = column(buttons);
    canvas.bar(
        buttons.take(16.0, 5.0).shrink2(vec2(0.0, 5.0)),
        if awaiting == Awaiting::End {
            1.0
        } else {
            lesson.progress()
        },
        theme::GOLD,
    );
    if !playback.is_idle() {
        return Ok(());
    }
    canvas.map.fact("lesson", &*shown);

    let has_keys = *overlay.get() == Overlay::None;
    let mut button = |name, id, kind| {
        canvas.button(name, buttons.take(40.0, 5.0), &tr!(text, id), kind)
            || (has_keys && kind == Button::Main && canvas.take_key(Key::Enter))
    };
    match awaiting {
        Awaiting::Reading if button("read-on", "tutorial-next", Button::Main) => {
            session.next_message()
        }
        Awaiting::End => {
            if !preferences.get().lessons_done.contains(lesson.id()) {
                preferences
                    .change(|settings| _ = settings.lessons_done.insert(lesson.id().to_owned()));
            }
            let is_last = lesson.number + 1 == LESSONS.len();
            if !is_last && button("next-lesson", "tutorial-onward", Button::Main) {
                commands.insert_resource(NextMatch::Lesson(lesson.number + 1));
                next.set(Screen::Starting);
            }
            if button(
                "tutorial",
                "tutorial-list",
                if is_last { Button::Main } else { Button::Plain },
            ) {
                next.set(Screen::Tutorial);
            }
        }
        _ => {}
    }
    Ok(())
}
