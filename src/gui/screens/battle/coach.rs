//! What a lesson has to say, over the action bar.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Panel, ProgressBar, Ui};

use super::Room;
use crate::gui::preferences::Preferences;
use crate::gui::session::{NextMatch, Session};
use crate::gui::state::Screen;
use crate::gui::theme::{self, COLOURS, SIZES, SPACE};
use crate::gui::view::Playback;
use crate::gui::widgets::{Gui, UiExt};
use crate::modes::tutorial::{Awaiting, LESSONS, Lesson};
use crate::text::{Text, tr};

struct Model<'a> {
    text: &'a Text,
    lesson: &'a Lesson,
    message: &'a str,
    /// `None` while dice are in the air.
    awaiting: Option<Awaiting>,
}

enum Request {
    ReadOn,
    NextLesson,
    List,
}

pub fn draw_coach(
    mut gui: Gui,
    mut commands: Commands,
    (mut session, playback, mut room): (ResMut<Session>, Res<Playback>, ResMut<Room>),
    (mut preferences, mut next): (ResMut<Preferences>, ResMut<NextState<Screen>>),
    mut message: Local<String>,
) -> Result {
    let Some(lesson) = &session.lesson else {
        return Ok(());
    };
    // The lesson is ahead of the screen, and must not tell of dice that have yet to land.
    if playback.is_idle() || lesson.progress() == 0.0 {
        *message = lesson.message().unwrap_or_default();
    }
    let awaiting = session.awaiting().filter(|_| playback.is_idle());
    if awaiting == Some(Awaiting::End) && !preferences.get().lessons_done.contains(lesson.id()) {
        preferences.change(|settings| _ = settings.lessons_done.insert(lesson.id().to_owned()));
    }
    let (ui, text) = gui.root("coach")?;
    let model = Model {
        text,
        lesson,
        message: &message,
        awaiting,
    };
    let panel = Panel::bottom("coach")
        .frame(theme::floating(COLOURS.accent))
        .min_size(SIZES.portrait);
    match room.carve(ui, |ui| panel.show(ui, |ui| show(ui, &model)).inner) {
        Some(Request::ReadOn) => session.next_message(),
        Some(Request::NextLesson) => {
            commands.insert_resource(NextMatch::Lesson(lesson.number + 1));
            next.set(Screen::Starting);
        }
        Some(Request::List) => next.set(Screen::Tutorial),
        None => {}
    }
    Ok(())
}

fn show(
    ui: &mut Ui,
    &Model {
        text,
        lesson,
        message,
        awaiting,
    }: &Model,
) -> Option<Request> {
    let words = |ui: &mut Ui| {
        ui.vertical(|ui| {
            let title = tr!(text, &format!("lesson-{}", lesson.id()));
            ui.section(tr!(
                text,
                "tutorial-heading",
                number = lesson.number + 1,
                count = LESSONS.len(),
                title = title
            ));
            ui.label(tr!(text, message));
            ui.announce("lesson", &tr!(text, message));
        });
    };
    let buttons = |ui: &mut Ui| {
        let progress = if awaiting == Some(Awaiting::End) {
            1.0
        } else {
            lesson.progress()
        };
        ui.add(
            ProgressBar::new(progress)
                .fill(COLOURS.accent)
                .desired_height(SPACE.small),
        );
        let is_last = lesson.number + 1 == LESSONS.len();
        match awaiting? {
            Awaiting::Reading => ui
                .primary(tr!(text, "tutorial-next"), true)
                .then_some(Request::ReadOn),
            Awaiting::End if is_last => ui
                .primary(tr!(text, "tutorial-list"), true)
                .then_some(Request::List),
            Awaiting::End => {
                let onward = ui
                    .primary(tr!(text, "tutorial-onward"), true)
                    .then_some(Request::NextLesson);
                onward.or(ui
                    .button(tr!(text, "tutorial-list"))
                    .clicked()
                    .then_some(Request::List))
            }
            Awaiting::Player(_) | Awaiting::Automatic(_) => None,
        }
    };
    let column = |ui: &mut Ui| {
        let layout = Layout::top_down_justified(Align::Center);
        ui.allocate_ui_with_layout([SIZES.field, 0.0].into(), layout, buttons)
            .inner
    };
    ui.ends(words, column).1
}

#[test]
fn a_lesson_takes_a_few_lines_of_the_smallest_window() {
    let (lesson, _) = &Lesson::open(0).unwrap();
    let message = &lesson.message().unwrap();
    crate::gui::screens::testing::in_each_layout(|ui, text| {
        show(
            ui,
            &Model {
                text,
                lesson,
                message,
                awaiting: Some(Awaiting::Reading),
            },
        );
        assert!(ui.min_rect().height() < SIZES.portrait);
    });
}
