//! In place of the prompt: the controls of a replay.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, Rect, Sense, pos2, vec2};

use super::Layout;
use crate::gui::input::StopKind;
use crate::gui::screens::{Overlay, Screen};
use crate::gui::session::{NextMatch, Session, Viewer};
use crate::gui::ui::{Button, Canvas, Hud, Pen, column, row, theme};
use crate::record::{Record, fresh_seed};
use crate::rules::Event;
use crate::storage::Shortcut;
use crate::text::{Words, tr};

pub fn draw_replay_bar(
    mut hud: Hud,
    mut commands: Commands,
    mut viewer: ResMut<Viewer>,
    session: Res<Session>,
    overlay: Res<State<Overlay>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("replay")?;
    let (text, record, rect) = (
        canvas.text,
        &session.record,
        Layout::new(canvas.screen).prompt,
    );
    canvas.panel(rect, theme::PANEL, (2.0, theme::SKY));
    let mut room = column(rect.shrink2(vec2(12.0, 9.0)));
    let (count, steps) = (record.steps().len(), viewer.steps);
    canvas.map.fact("replay", steps.saturating_sub(1));
    let (heading, place) = room.take(24.0, 0.0).split_left_right_at_fraction(0.7);
    let name = record.name.as_deref().unwrap_or(&record.scenario);
    canvas.line(
        heading,
        Align2::LEFT_CENTER,
        &tr!(text, "replay-title", name = name),
        Pen::bold(17.0, theme::SKY),
    );
    let progress = tr!(
        text,
        "replay-place",
        done = steps.saturating_sub(1),
        all = record.decisions()
    );
    canvas.line(
        place,
        Align2::RIGHT_CENTER,
        &progress,
        Pen::plain(13.0, theme::DIM),
    );
    paint_next(&canvas, room.take(40.0, 2.0), &viewer, record);
    let mut wanted = scrub(&mut canvas, room.take(38.0, 8.0), record, steps);

    let (transport, others) = room.rest().split_left_right_at_fraction(0.64);
    let has_keys = *overlay.get() == Overlay::None;
    let play = if viewer.is_playing {
        "replay-pause"
    } else {
        "replay-play"
    };
    let buttons = [
        ("replay-start", Key::Home),
        ("replay-back", Key::ArrowLeft),
        (play, Key::Space),
        ("replay-on", Key::ArrowRight),
        ("replay-end", Key::End),
    ];
    canvas
        .stops
        .claimed
        .extend([Key::ArrowLeft, Key::ArrowRight]);
    let mut keys = if has_keys {
        presses(&canvas)
    } else {
        Vec::new()
    };
    for ((id, key), place) in buttons.into_iter().zip(row(transport, 5, 6.0)) {
        let kind = if key == Key::Space {
            Button::Main
        } else {
            Button::Plain
        };
        let is_clicked = canvas.button(
            id,
            place,
            &tr!(text, id, key = canvas.controls.label(Shortcut::Skip)),
            kind,
        );
        keys.extend(
            (is_clicked || (key == Key::Space && has_keys && canvas.take_shortcut(Shortcut::Skip)))
                .then_some(key),
        );
    }
    for key in keys {
        let from = wanted.unwrap_or(steps);
        match key {
            Key::Home => wanted = Some(1),
            Key::ArrowLeft => wanted = Some(from.saturating_sub(1).max(1)),
            Key::ArrowRight => wanted = Some(count.min(from + 1)),
            Key::End => wanted = Some(count),
            _ if steps == count && !viewer.is_playing => {
                (viewer.steps, viewer.is_playing) = (1, true)
            }
            _ => viewer.is_playing ^= true,
        }
    }
    if let Some(to) = wanted {
        (viewer.steps, viewer.is_playing) = (to.clamp(1, count), false);
    }
    let places: Vec<Rect> = row(others.with_min_x(others.left() + 24.0), 2, 6.0).collect();
    let can_play = viewer
        .state
        .as_ref()
        .is_some_and(|it| it.stack.decision().is_some());
    let kind = if can_play {
        Button::Plain
    } else {
        Button::Disabled
    };
    let score = record
        .options
        .score
        .zip(record.outcome())
        .map(|(score, outcome)| score.after(outcome));
    if !can_play && score.is_some_and(|it| it.winner().is_none()) {
        if canvas.button(
            "rematch",
            places[0],
            &tr!(text, "series-next"),
            Button::Main,
        ) {
            commands.insert_resource(NextMatch::again(&session, fresh_seed()));
            next_screen.set(Screen::Starting);
        }
    } else if canvas.button("take-over", places[0], &tr!(text, "replay-take-over"), kind)
        && let Some(next) = viewer.take_over(record)
    {
        commands.insert_resource(next);
        next_screen.set(Screen::Starting);
    }
    if canvas.button(
        "review",
        places[1],
        &tr!(text, "review-button"),
        Button::Plain,
    ) {
        next_overlay.set(Overlay::Review);
    }
    Ok(())
}

/// In the order pressed, and with repeats, so that an arrow can be held down.
fn presses(canvas: &Canvas) -> Vec<Key> {
    let moves = |event: &egui::Event| match *event {
        egui::Event::Key {
            key: key @ (Key::Home | Key::End | Key::ArrowLeft | Key::ArrowRight),
            pressed: true,
            ..
        } => Some(key),
        _ => None,
    };
    canvas
        .ui
        .input(|input| input.events.iter().filter_map(moves).collect())
}

/// The decision that comes next, or how the match ended.
fn paint_next(canvas: &Canvas, room: Rect, viewer: &Viewer, record: &Record) {
    let (text, mut room) = (canvas.text, column(room));
    let words = Words {
        text,
        setup: &record.setup,
    };
    let mut say = |line: &str, colour| {
        canvas.fitted_line(
            room.take(20.0, 0.0),
            Align2::LEFT_CENTER,
            line,
            Pen::plain(14.0, colour),
        )
    };
    let Some(game) = viewer.state.as_ref().map(|state| state.view(&record.setup)) else {
        say(&tr!(text, "replay-outdated"), theme::GOLD);
        return;
    };
    let next = record
        .steps()
        .get(viewer.steps)
        .and_then(|step| step.command);
    match (
        game.decision(),
        next.filter(|&command| game.check(command).is_ok()),
        game.table.stack.outcome(),
    ) {
        (Some(decision), Some(command), _) if !viewer.is_playing => {
            let fighter = words.fighter(&game.fighter(decision.fighter));
            say(
                &tr!(
                    text,
                    "replay-next",
                    fighter = fighter,
                    command = words.command(&game, command)
                ),
                theme::IVORY,
            );
            if let Some(better) = viewer.suggestion().filter(|&it| game.check(it).is_ok()) {
                say(
                    &tr!(
                        text,
                        "review-better",
                        command = words.command(&game, better)
                    ),
                    theme::SKY,
                );
            }
        }
        (.., Some(outcome)) if !viewer.is_playing => _ = say(&words.verdict(outcome), theme::GOLD),
        _ => {}
    }
}

/// A track with a mark for each round. Returns how many steps the pointer asks for.
fn scrub(canvas: &mut Canvas, room: Rect, record: &Record, steps: usize) -> Option<usize> {
    let last = record.decisions().max(1) as f32;
    let track = Rect::from_x_y_ranges(
        room.shrink(9.0).x_range(),
        room.top() + 7.0..=room.top() + 15.0,
    );
    let across = |decisions: usize| track.left() + track.width() * decisions as f32 / last;
    canvas.bar(track, steps.saturating_sub(1) as f32 / last, theme::SKY);
    let mut clear_from = f32::MIN;
    for (nth, step) in record.steps().iter().enumerate() {
        for event in &step.events {
            if let (Event::RoundStarted(round), true) = (event, across(nth) > clear_from) {
                canvas
                    .painter()
                    .vline(across(nth), track.expand(3.0).y_range(), (1.5, theme::DIM));
                let label = Rect::from_center_size(
                    pos2(across(nth), track.bottom() + 14.0),
                    vec2(40.0, 14.0),
                );
                canvas.line(
                    label,
                    Align2::CENTER_CENTER,
                    &tr!(canvas.text, "review-round", round = *round),
                    Pen::plain(11.0, theme::DIM),
                );
                clear_from = across(nth) + 28.0;
            }
        }
    }
    canvas.painter().circle(
        pos2(across(steps.saturating_sub(1)), track.center().y),
        8.0,
        theme::IVORY,
        (2.0, theme::NIGHT),
    );
    canvas.landmark("scrub", track, StopKind::Control);
    let response = canvas.ui.interact(
        room,
        canvas.ui.id().with("scrub"),
        Sense::CLICK | Sense::DRAG,
    );
    let pointer = response.interact_pointer_pos()?;
    Some(1 + (((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0) * last).round() as usize)
}
