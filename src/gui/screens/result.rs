//! The result of a battle, and what to do next.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Key, Rect, vec2};

use super::battle::side_title;
use super::{Overlay, Screen};
use crate::gui::FrameStep;
use crate::gui::art::Picture;
use crate::gui::session::{NextMatch, Origin, Session, Viewer};
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, Piece, column, row, theme};
use crate::gui::view::Playback;
use crate::record::{Score, fresh_seed};
use crate::rules::{Sheet, Side};
use crate::text::{Words, tr};

const SIDE_HEIGHT: f32 = 118.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        announce_result
            .in_set(FrameStep::Report)
            .run_if(not(resource_exists::<Viewer>)),
    )
    .add_systems(
        EguiPrimaryContextPass,
        draw_result
            .in_set(Paint::Overlay)
            .run_if(in_state(Overlay::Result)),
    );
}

/// Only once, so that the player can put the result aside and look at the board.
fn announce_result(
    playback: Res<Playback>,
    session: Res<Session>,
    mut next: ResMut<NextState<Overlay>>,
    mut was_over: Local<bool>,
) {
    let is_over = playback.outcome.is_some() && playback.is_idle() && session.lesson.is_none();
    if !std::mem::replace(&mut *was_over, is_over) && is_over {
        next.set(Overlay::Result);
    }
}

fn draw_result(
    mut hud: Hud,
    mut commands: Commands,
    session: Res<Session>,
    playback: Res<Playback>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("result")?;
    let Some(outcome) = playback.outcome else {
        return Ok(());
    };
    let (text, setup) = (canvas.text, &*playback.setup);
    let words = Words { text, setup };
    let colour = outcome.winner.map_or(theme::IVORY, theme::side);
    let height = 294.0 + SIDE_HEIGHT * setup.sides().count() as f32;
    let room = canvas.notice(vec2(760.0, height), colour);
    canvas.map.fact("result", words.verdict(outcome));

    let mut page = column(room);
    let mut ending = words.ending(outcome, playback.view().table.order.round);
    let (headline, colour) = match session.only_human().zip(outcome.winner) {
        Some((human, winner)) => {
            ending = tr!(
                text,
                "result-ending",
                verdict = words.verdict(outcome),
                ending = ending
            );
            match human == winner {
                true => (tr!(text, "result-victory"), theme::GOLD),
                false => (tr!(text, "result-defeat"), theme::HARM),
            }
        }
        None => (words.verdict(outcome), colour),
    };
    let score = session
        .record
        .options
        .score
        .map(|score| score.after(outcome));
    if let Some(score) = score {
        let tally = setup
            .sides()
            .map(|side| score.of(side).to_string())
            .collect::<Vec<_>>()
            .join(" – ");
        ending = match score.winner() {
            Some(side) => tr!(
                text,
                "series-won",
                side = side_title(text, &session, side),
                score = &*tally
            ),
            None => tr!(text, "series-open", ending = ending, score = &*tally),
        };
        canvas.map.fact("score", tally);
    }
    if session.record.options.practice {
        ending = tr!(text, "result-practice", ending = ending);
    }
    canvas.line(
        page.take(68.0, 0.0),
        Align2::CENTER_CENTER,
        &headline,
        Pen::bold(54.0, colour),
    );
    canvas.fitted_line(
        page.take(28.0, 20.0),
        Align2::CENTER_CENTER,
        &ending,
        Pen::plain(15.0, theme::DIM),
    );
    for side in setup.sides() {
        paint_side(
            &mut canvas,
            page.take(SIDE_HEIGHT - 8.0, 8.0),
            &playback,
            &session,
            side,
        );
    }

    let kind = if session.is_sandbox() {
        Button::Disabled
    } else {
        Button::Plain
    };
    page.take(10.0, 0.0);
    let (review, watch) = page.take(48.0, 0.0).split_left_right_at_fraction(0.5);
    if canvas.button(
        "review",
        review.with_max_x(review.right() - 5.0),
        &tr!(text, "review-title"),
        kind,
    ) {
        next_overlay.set(Overlay::Review);
    }
    if canvas.button(
        "watch",
        watch.with_min_x(watch.left() + 5.0),
        &tr!(text, "result-watch"),
        kind,
    ) {
        commands.insert_resource(Viewer::from_the_start());
        next_overlay.set(Overlay::None);
    }
    let mut places = row(
        room.with_min_y(room.bottom() - 48.0),
        if session.origin == Origin::Bout { 2 } else { 4 },
        10.0,
    );
    let mut item = |name, id, kind| {
        places
            .next()
            .is_some_and(|rect| canvas.button(name, rect, &tr!(text, id), kind))
    };
    let is_a_bout = session.origin == Origin::Bout;
    let again = match score.map(Score::winner) {
        None => "result-rematch",
        Some(None) => "series-next",
        Some(Some(_)) => "series-again",
    };
    let rematch = !is_a_bout && item("rematch", again, Button::Main);
    let (screen, name, id) =
        session
            .origin
            .home()
            .unwrap_or(match session.record.options.players.is_empty() {
                true => (Screen::Setup, "setup", "result-setup"),
                false => (Screen::Custom, "setup", "result-setup"),
            });
    let goes_home = item(
        name,
        id,
        if is_a_bout {
            Button::Main
        } else {
            Button::Plain
        },
    );
    if !is_a_bout && item("title", "result-title", Button::Plain) {
        next_screen.set(Screen::Title);
    }
    if item("board", "result-board", Button::Plain) || canvas.take_key(Key::Escape) {
        next_overlay.set(Overlay::None);
    }
    let is_entered = canvas.take_key(Key::Enter);
    if goes_home || (is_entered && is_a_bout) {
        next_screen.set(screen);
    } else if rematch || is_entered {
        commands.insert_resource(NextMatch::again(&session, fresh_seed()));
        next_screen.set(Screen::Starting);
    }
    Ok(())
}

fn paint_side(canvas: &mut Canvas, room: Rect, playback: &Playback, session: &Session, side: Side) {
    let (game, text) = (playback.view(), canvas.text);
    let words = Words {
        text,
        setup: game.setup,
    };
    canvas.panel(room, theme::NIGHT, (1.0, theme::LINE));
    let (label, room) = room.shrink(8.0).split_left_right_at_x(room.left() + 130.0);
    let mut label = column(label.shrink2(vec2(8.0, 4.0)));
    let top = label.take(22.0, 2.0);
    canvas.line(
        top,
        Align2::LEFT_CENTER,
        &words.side(side),
        Pen::bold(17.0, theme::side(side)),
    );
    let terms = &session.record.options;
    if let Some(score) = terms
        .score
        .zip(playback.outcome)
        .map(|(score, outcome)| score.after(outcome))
    {
        canvas.pieces(
            top.shrink2(vec2(0.0, 4.0)),
            Align2::RIGHT_CENTER,
            Piece::ActionPoint,
            score.of(side),
            Score::TO_WIN,
        );
    }
    let players = text.list(
        terms
            .players_of(game.setup, side)
            .filter_map(|it| it.name.clone()),
    );
    canvas.paragraph(label.rest(), &players, Pen::plain(13.0, theme::DIM));

    let team: Vec<Sheet> = game
        .fighters()
        .filter(|it| it.side() == side && !it.identity.summoned)
        .collect();
    let width = room.width().min(130.0 * team.len() as f32);
    let places = row(
        Rect::from_center_size(room.center(), vec2(width, room.height())),
        team.len(),
        2.0,
    );
    for (fighter, place) in team.iter().zip(places) {
        let mut place = column(place);
        let tint = if fighter.is_standing() {
            Color32::WHITE
        } else {
            Color32::from_gray(95)
        };
        canvas.picture(
            place.take(60.0, 0.0),
            Picture::fighter(game.setup, fighter.identity.profile, side),
            tint,
        );
        canvas.line(
            place.take(18.0, 3.0),
            Align2::CENTER_CENTER,
            &words.fighter(fighter),
            Pen::bold(13.0, theme::IVORY),
        );
        let state = place.take(12.0, 0.0);
        if playback.conceded.contains(&side) {
            canvas.line(
                state,
                Align2::CENTER_CENTER,
                &tr!(text, "chip-withdrew"),
                Pen::plain(11.0, theme::DIM),
            );
        } else {
            canvas.life(state, Align2::CENTER_CENTER, fighter);
        }
    }
}
