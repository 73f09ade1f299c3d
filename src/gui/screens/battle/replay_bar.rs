//! In place of the action bar: the controls of a replay.

use bevy::prelude::*;
use bevy_egui::egui::{FocusDirection, Key, Slider, Ui};

use super::{Room, bottom_panel};
use crate::gui::input::UiCommand;
use crate::gui::screens::records::players;
use crate::gui::session::{NextMatch, Session, Viewer};
use crate::gui::state::{Overlay, Screen};
use crate::gui::theme::{COLOURS, Font};
use crate::gui::widgets::{Gui, ResponseExt, UiExt, focus};
use crate::record::{Record, fresh_seed};
use crate::storage::Shortcut;
use crate::text::{Text, Words, tr};

struct Model<'a> {
    text: &'a Text,
    record: &'a Record,
    viewer: &'a Viewer,
}

enum Request {
    GoTo(usize),
    PlayOrPause,
    TakeOver,
    NextBattle,
    Review,
}

pub fn draw_replay_bar(
    mut gui: Gui,
    mut commands: Commands,
    (mut viewer, session, mut room): (ResMut<Viewer>, Res<Session>, ResMut<Room>),
    (mut screen, mut overlay): (ResMut<NextState<Screen>>, ResMut<NextState<Overlay>>),
) -> Result {
    let ((ui, text), record) = (gui.root("replay")?, &session.record);
    let model = Model {
        text,
        record,
        viewer: &viewer,
    };
    let mut start = |next| {
        commands.insert_resource(next);
        screen.set(Screen::Starting);
    };
    match room.carve(ui, |ui| {
        bottom_panel(COLOURS.info)
            .show(ui, |ui| show(ui, &model))
            .inner
    }) {
        Some(Request::GoTo(steps)) => {
            (viewer.steps, viewer.is_playing) = (steps.clamp(1, record.steps().len()), false)
        }
        Some(Request::PlayOrPause)
            if viewer.steps == record.steps().len() && !viewer.is_playing =>
        {
            (viewer.steps, viewer.is_playing) = (1, true)
        }
        Some(Request::PlayOrPause) => viewer.is_playing ^= true,
        Some(Request::TakeOver) => viewer.take_over(record).into_iter().for_each(start),
        Some(Request::NextBattle) => start(NextMatch::again(&session, fresh_seed())),
        Some(Request::Review) => overlay.set(Overlay::Review),
        None => {}
    }
    Ok(())
}

fn show(
    ui: &mut Ui,
    &Model {
        text,
        record,
        viewer,
    }: &Model,
) -> Option<Request> {
    let (steps, mut request) = (viewer.steps, None);
    let title = tr!(
        text,
        "replay-title",
        name = record
            .name
            .clone()
            .unwrap_or_else(|| text.title(&record.scenario))
    );
    ui.line(|ui| {
        ui.text(Font::Bold, COLOURS.info, title);
        ui.note(players(
            text,
            &record.options.seats,
            &record.options.players,
        ));
        ui.note(tr!(
            text,
            "replay-place",
            done = steps.saturating_sub(1),
            all = record.decisions()
        ));
        say_next(ui, text, record, viewer);
    });
    let transport = |ui: &mut Ui| {
        let moves = [
            ("replay-start", Key::Home, 1),
            ("replay-back", Key::ArrowLeft, steps.saturating_sub(1)),
            ("replay-on", Key::ArrowRight, steps + 1),
            ("replay-end", Key::End, usize::MAX),
        ];
        let label = tr!(
            text,
            if viewer.is_playing {
                "replay-pause"
            } else {
                "replay-play"
            },
            key = Shortcut::Skip.key_label(ui)
        );
        if Shortcut::Skip.take_press(ui) | ui.primary(label, true) {
            request = Some(Request::PlayOrPause);
        }
        for (id, key, to) in moves {
            let is_keyed = focus::take_key(ui, key);
            if ui.button(tr!(text, id)).clicked() || is_keyed {
                request = Some(Request::GoTo(to));
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        let mut wanted = steps;
        ui.spacing_mut().slider_width = ui.available_width();
        if ui
            .add(Slider::new(&mut wanted, 1..=record.steps().len()).show_value(false))
            .named(tr!(text, "replay-position"))
            .changed()
        {
            request = Some(Request::GoTo(wanted));
        }
    };
    let others = |ui: &mut Ui| {
        let review = ui
            .button(tr!(text, "review-button"))
            .clicked()
            .then_some(Request::Review);
        let can_play = viewer
            .state
            .as_ref()
            .is_some_and(|it| it.stack.decision().is_some());
        let score = record
            .options
            .score
            .zip(record.outcome())
            .map(|(score, outcome)| score.after(outcome));
        review.or(
            match !can_play && score.is_some_and(|it| it.winner().is_none()) {
                true => ui
                    .button(tr!(text, "series-next"))
                    .clicked()
                    .then_some(Request::NextBattle),
                false => ui
                    .button_if(can_play, tr!(text, "replay-take-over"))
                    .clicked()
                    .then_some(Request::TakeOver),
            },
        )
    };
    ui.ends(transport, others).1.or(request)
}

/// The decision that comes next, or how the match ended.
fn say_next(ui: &mut Ui, text: &Text, record: &Record, viewer: &Viewer) {
    let words = Words {
        text,
        setup: &record.setup,
    };
    let Some(game) = viewer.state.as_ref().map(|state| state.view(&record.setup)) else {
        ui.text(Font::Body, COLOURS.accent, tr!(text, "replay-outdated"));
        return;
    };
    let next = record
        .steps()
        .get(viewer.steps)
        .and_then(|step| step.command)
        .filter(|&it| game.check(it).is_ok());
    match (game.decision().zip(next), game.table.stack.outcome()) {
        _ if viewer.is_playing => {}
        (Some((decision, command)), _) => {
            let fighter = words.fighter(&game.fighter(decision.fighter));
            ui.label(tr!(
                text,
                "replay-next",
                fighter = fighter,
                command = words.command(&game, command)
            ));
            if let Some(better) = viewer.suggestion().filter(|&it| game.check(it).is_ok()) {
                ui.text(
                    Font::Body,
                    COLOURS.info,
                    tr!(
                        text,
                        "review-better",
                        command = words.command(&game, better)
                    ),
                );
            }
        }
        (None, Some(outcome)) => {
            _ = ui.text(
                Font::Bold,
                COLOURS.accent,
                words.team_verdict(&record.options, outcome),
            )
        }
        (None, None) => {}
    }
}
