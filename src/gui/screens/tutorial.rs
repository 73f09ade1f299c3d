//! The list of lessons.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use crate::gui::art::Picture;
use crate::gui::preferences::Preferences;
use crate::gui::session::NextMatch;
use crate::gui::state::{Paint, Screen};
use crate::gui::theme::SIZES;
use crate::gui::widgets::{Gui, Item, UiExt, focus, page};
use crate::modes::tutorial::LESSONS;
use crate::text::{Text, tr};

const PROPS: [&str; LESSONS.len()] = [
    "boot", "fist", "bandage", "crate", "spell", "laurel", "shift",
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_lessons
            .in_set(Paint::Screen)
            .run_if(in_state(Screen::Tutorial)),
    );
}

#[derive(Debug, PartialEq)]
enum Request {
    Begin(usize),
    Back,
}

fn show(ui: &mut Ui, text: &Text, done: &BTreeSet<String>) -> Option<Request> {
    page::header(ui, &tr!(text, "tutorial-title"), |_| {});
    let mut request = page::footer(ui, text, |_| {}).then_some(Request::Back);
    let due = LESSONS.iter().position(|&id| !done.contains(id));
    let lesson = |ui: &mut Ui, (number, id): (usize, &str)| {
        let item = Item {
            picture: Some(Picture::prop(PROPS[number])),
            aside: if done.contains(id) {
                tr!(text, "tutorial-passed")
            } else {
                (number + 1).to_string()
            },
            is_chosen: due == Some(number),
            ..Item::new(
                (),
                tr!(text, &format!("lesson-{id}")),
                tr!(text, &format!("lesson-{id}-about")),
            )
        };
        let response = item.show(ui);
        if response.clicked() || (item.is_chosen && focus::as_default(ui, &response)) {
            request = Some(Request::Begin(number));
        }
    };
    page::body(ui, |ui| {
        ui.weak(tr!(text, "tutorial-about"));
        ui.scroll("lessons", |ui| {
            ui.reflow(SIZES.dialog, LESSONS.into_iter().enumerate(), lesson)
        });
    });
    request
}

fn draw_lessons(
    mut gui: Gui,
    mut commands: Commands,
    preferences: Res<Preferences>,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let (mut ui, text) = gui.root("tutorial")?;
    match show(&mut ui, text, &preferences.get().lessons_done) {
        Some(Request::Begin(number)) => {
            commands.insert_resource(NextMatch::Lesson(number));
            next.set(Screen::Starting);
        }
        Some(Request::Back) => next.set(Screen::Title),
        None => {}
    }
    Ok(())
}

#[test]
fn enter_begins_the_first_lesson_that_is_not_done() {
    let (text, done) = (
        super::testing::english(),
        BTreeSet::from([LESSONS[0].to_owned()]),
    );
    assert_eq!(
        super::testing::panel(|ui| show(ui, &text, &done)).press(bevy_egui::egui::Key::Enter),
        Some(Request::Begin(1))
    );
    super::testing::in_each_layout(|ui, text| _ = show(ui, text, &done));
}
