//! A card for each fighter, down both sides of the screen: life, pools, locks and effects.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::chips::{chips, paint_chips};
use super::{Landmarks, Layout, TRAY_HEIGHT, tactics_card};
use crate::ai::Seat;
use crate::gui::art::Picture;
use crate::gui::screens::Overlay;
use crate::gui::session::Session;
use crate::gui::ui::{Canvas, Hud, Pen, Piece, column, row, theme};
use crate::gui::view::{Highlights, Playback};
use crate::record::Score;
use crate::rules::arena::{attack, soak};
use crate::rules::{ActionSource, Pool, Ruleset, Sheet, Side, Value};
use crate::text::{Text, Words, tr};

const HEADING_HEIGHT: f32 = 22.0;
/// At this height, effects have a line of their own and do not hide the defences.
const TALLEST_CARD: f32 = 114.0;
/// Under this height, both pools share one line.
const ROOMY_CARD: f32 = 80.0;
const GAP: f32 = 4.0;

pub fn draw_cards(
    mut hud: Hud,
    playback: Res<Playback>,
    session: Res<Session>,
    mut highlights: ResMut<Highlights>,
    mut landmarks: ResMut<Landmarks>,
    mut next: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("cards")?;
    let (layout, game) = (Layout::new(canvas.screen), playback.view());
    let mut fighters: Vec<Sheet> = game
        .fighters()
        .filter(|it| it.is_alive() || !it.identity.summoned)
        .collect();
    fighters.sort_by_key(Sheet::side);
    let (left, right) = fighters.split_at(split_point(&fighters));
    let right_room = layout
        .right
        .with_max_y(layout.right.bottom() - TRAY_HEIGHT - 8.0);
    for (fighters, room) in [(left, layout.left), (right, right_room)] {
        let teams = || fighters.chunk_by(|a, b| a.side() == b.side());
        let spare = room.height() - HEADING_HEIGHT * teams().count() as f32;
        let height = (spare / fighters.len() as f32 - GAP)
            .min(TALLEST_CARD)
            .floor();
        let mut room = column(room);
        for team in teams() {
            let side = team[0].side();
            let mut heading = room.take(HEADING_HEIGHT, 0.0);
            if let Some(score) = session.record.options.score {
                let wins = canvas.pieces(
                    heading.shrink2(vec2(2.0, 5.0)),
                    Align2::RIGHT_CENTER,
                    Piece::ActionPoint,
                    score.of(side),
                    Score::TO_WIN,
                );
                canvas.hoverable(side, wins).on_hover_text(tr!(
                    canvas.text,
                    "series-wins",
                    wins = score.of(side)
                ));
                heading.max.x = wins.left() - 4.0;
            }
            canvas.crest(heading.left_center() + vec2(8.0, 0.0), 12.0, side);
            canvas.heading(
                heading.with_min_x(heading.left() + 20.0),
                &side_title(canvas.text, &session, side),
                theme::side(side),
            );
            for fighter in team {
                let rect = room.take(height, GAP);
                let response = canvas.clickable(&format!("card-{}", fighter.id.0), rect);
                if response.hovered() && fighter.is_alive() {
                    highlights.pointed_at = Some(fighter.id);
                }
                if response.clicked() {
                    next.set(Overlay::Sheet(fighter.id));
                }
                paint_frame(&canvas, rect, fighter, &playback, &highlights);
                paint_contents(&mut canvas, rect, fighter, &playback, &mut landmarks);
            }
        }
        landmarks.log_top = room.rest().top() + 4.0;
    }
    Ok(())
}

/// Between two sides and as near the middle as may be, unless that would overfill a column.
fn split_point(fighters: &[Sheet]) -> usize {
    const MAX_IN_A_COLUMN: usize = 8;
    let count = fighters.len();
    let borders = (1..count).filter(|&at| fighters[at - 1].side() != fighters[at].side());
    let fitting = borders.filter(|&at| at.max(count - at) <= MAX_IN_A_COLUMN);
    fitting
        .min_by_key(|&at| at.abs_diff(count - at))
        .unwrap_or(count.div_ceil(2))
}

/// The side, and who plays it.
pub fn side_title(text: &Text, session: &Session, side: Side) -> String {
    let (terms, name) = (&session.record.options, text.variant("side", side));
    let players = terms
        .players_of(&session.record.setup, side)
        .map(|it| it.name.clone().unwrap_or_else(|| text.seat(it.seat)));
    let seat = match terms.seat(side) {
        _ if !terms.players.is_empty() => text.list(players),
        Seat::Human if session.only_human().is_some() => tr!(text, "seat-you"),
        _ if session.lesson.is_some() => return name,
        seat => text.seat(seat),
    };
    tr!(text, "side-and-seat", side = name, seat = seat)
}

fn paint_frame(
    canvas: &Canvas,
    rect: Rect,
    fighter: &Sheet,
    playback: &Playback,
    highlights: &Highlights,
) {
    let border = if playback.acting() == Some(fighter.id) {
        (2.0, theme::GOLD)
    } else if highlights.deciding == Some(fighter.id) {
        (2.0, theme::side(fighter.side()))
    } else {
        (1.0, theme::LINE)
    };
    let fill = if highlights.pointed_at == Some(fighter.id) {
        theme::RAISED
    } else {
        theme::PANEL
    };
    canvas.panel(rect, fill, border);
}

fn paint_contents(
    canvas: &mut Canvas,
    rect: Rect,
    fighter: &Sheet,
    playback: &Playback,
    landmarks: &mut Landmarks,
) {
    let words = Words {
        text: canvas.text,
        setup: fighter.setup,
    };
    let is_roomy = rect.height() >= ROOMY_CARD;
    let inside = rect.shrink2(if is_roomy {
        vec2(9.0, 7.0)
    } else {
        vec2(6.0, 3.0)
    });
    let rows: f32 = match rect.height() {
        TALLEST_CARD.. => 5.0,
        ROOMY_CARD.. => 4.0,
        _ => 3.0,
    };
    let portrait_size = if is_roomy {
        (inside.height() * 3.0 / rows).floor()
    } else {
        inside.height().min(48.0)
    };
    let portrait = Rect::from_min_size(inside.min, vec2(portrait_size, portrait_size));
    let tint = if fighter.is_standing() {
        Color32::WHITE
    } else {
        Color32::from_gray(90)
    };
    canvas.picture(portrait, Picture::holding(fighter, None), tint);

    let mut lines = column(inside.with_min_x(portrait.right() + 8.0));
    let mut line = || lines.take(inside.height() / rows, 0.0);
    let piece_size = if is_roomy { 13.0 } else { 10.5 };
    let slim = |room: Rect| Rect::from_center_size(room.center(), vec2(room.width(), piece_size));

    let top = line();
    let hearts = slim(top.with_min_x(top.right() - 70.0));
    let hearts = canvas.life(hearts, Align2::RIGHT_CENTER, fighter);
    let ink = if fighter.is_alive() {
        theme::IVORY
    } else {
        theme::FAINT
    };
    let pen = Pen::bold(if is_roomy { 16.0 } else { 13.0 }, ink);
    canvas.line(
        top.with_max_x(hearts.left() - 4.0),
        Align2::LEFT_CENTER,
        &words.fighter(fighter),
        pen,
    );

    let is_tactics = fighter.setup.rules.ruleset() == Ruleset::Tactics;
    let rooms: Vec<Rect> = match (is_roomy, is_tactics) {
        (true, _) => vec![line(), line()],
        (false, true) => vec![line()],
        (false, false) => row(line(), 2, 6.0).collect(),
    };
    if is_tactics && fighter.is_alive() {
        tactics_card::paint_hands(canvas, &rooms, words, fighter);
    }
    let pools = [
        (Value::Action, Piece::Action, Pool::Action(fighter.id)),
        (Value::Stamina, Piece::Stamina, Pool::Stamina(fighter.id)),
    ];
    for ((value, piece, pool), mut room) in pools
        .into_iter()
        .zip(rooms)
        .filter(|_| fighter.is_alive() && !is_tactics)
    {
        if is_roomy {
            canvas.line(
                room,
                Align2::LEFT_CENTER,
                &words.value(value),
                Pen::plain(12.0, theme::DIM),
            );
            room.min.x += 54.0;
        }
        let drawn = canvas.pieces(
            slim(room),
            Align2::LEFT_CENTER,
            piece,
            playback.view().pool(pool),
            fighter.dice(value),
        );
        landmarks.pools.insert(pool, drawn.center());
    }

    let mut last_line = || {
        if is_roomy {
            line().with_min_x(inside.left() + 2.0)
        } else {
            line()
        }
    };
    let chips = chips(words, fighter, playback);
    let mut numbers = match is_tactics {
        true => vec![
            tactics_card::defences(words, fighter),
            tactics_card::stowed(words, fighter),
        ],
        false => vec![defences(words, fighter), offence(words, fighter)],
    };
    // Chips take the last line.
    numbers
        .truncate(1 + usize::from(rect.height() >= TALLEST_CARD) - usize::from(!chips.is_empty()));
    for numbers in numbers.iter().filter(|_| fighter.is_alive()) {
        canvas.fitted_line(
            last_line(),
            Align2::LEFT_CENTER,
            numbers,
            Pen::plain(11.5, theme::DIM),
        );
    }
    paint_chips(canvas, last_line(), fighter, &chips);
}

/// What the fighter's first weapon at hand can do.
fn offence(words: Words, fighter: &Sheet) -> String {
    let source = fighter
        .weapons_at_hand()
        .next()
        .map_or(ActionSource::Body, ActionSource::Weapon);
    let numbers = fighter.setup.attack(source).into_iter().flat_map(|attack| {
        let skill = attack.kind.skill();
        [
            words.value_of(skill, fighter.value(skill)),
            words.value_of(Value::Power, soak::attack_power(fighter, attack)),
        ]
    });
    tr!(
        words.text,
        "card-offence",
        source = words.source(source),
        numbers = words.text.list(numbers)
    )
}

/// The numbers that an attacker must beat.
fn defences(words: Words, fighter: &Sheet) -> String {
    tr!(
        words.text,
        "card-defences",
        melee = fighter.value(Value::Melee),
        guard = fighter.value(Value::Guard),
        cover = attack::cover::<i32>(fighter, None),
        protection = fighter.value(Value::Protection),
    )
}
