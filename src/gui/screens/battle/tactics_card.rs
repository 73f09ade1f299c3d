//! What a card says of a Tactics fighter: what each hand holds, and the numbers to beat.

use bevy_egui::egui::{Align2, Rect};

use crate::gui::ui::{Canvas, Pen, Piece, theme};
use crate::gui::view::Playback;
use crate::rules::{Budget, GearId, HANDS, Sheet, Value};
use crate::text::{Words, tr};

/// How many of each kind of action the fighter whose turn it is has left.
pub fn markers(fighter: &Sheet, playback: &Playback) -> [(Piece, u8); 4] {
    let turn = playback.view().table.turn;
    let is_acting = playback.acting().is_some() && !turn.has_charged;
    let left = if is_acting {
        turn.actions
    } else {
        Budget::default()
    };
    let points = if is_acting {
        fighter.reserve.action_points
    } else {
        0
    };
    [
        (Piece::Standard, left.standard),
        (Piece::Move, left.r#move),
        (Piece::Minor, left.minor),
        (Piece::ActionPoint, points),
    ]
}

/// What is in one hand, and what is in the other.
pub fn hands(words: Words, fighter: &Sheet) -> Vec<String> {
    let text = words.text;
    let mut held: Vec<GearId> = fighter.hands.iter().collect();
    held.sort_by_key(|&gear| fighter.setup[gear].attack.is_none());
    let in_hands = held.into_iter().flat_map(|gear| {
        let name = match (
            fighter.setup[gear].needs_loading,
            fighter.kit.is_unloaded(gear),
        ) {
            (false, _) => words.gear(gear),
            (true, false) => tr!(text, "hand-loaded", gear = words.gear(gear)),
            (true, true) => tr!(text, "hand-unloaded", gear = words.gear(gear)),
        };
        let other = (fighter.setup[gear].hands == HANDS).then(|| tr!(text, "hand-both"));
        [name].into_iter().chain(other)
    });
    let grabbing = fighter.grabbing().map(|_| tr!(text, "chip-grabbing"));
    let empty = std::iter::repeat_with(|| tr!(text, "hand-empty"));
    in_hands
        .chain(grabbing)
        .chain(empty)
        .take(HANDS.into())
        .collect()
}

/// A hand to each line, or both on one.
pub fn paint_hands(canvas: &Canvas, lines: &[Rect], words: Words, fighter: &Sheet) {
    let (hands, pen) = (hands(words, fighter), Pen::plain(12.0, theme::IVORY));
    let Some(&last) = lines.last() else { return };
    let points = last
        .with_min_x(last.right() - 16.0)
        .shrink2([0.0, last.height() / 2.0 - 6.0].into());
    canvas.pieces(
        points,
        Align2::RIGHT_CENTER,
        Piece::ActionPoint,
        fighter.reserve.action_points,
        0,
    );
    if let [line] = *lines {
        canvas.fitted_line(
            line.with_max_x(points.left()),
            Align2::LEFT_CENTER,
            &words.text.list(hands),
            pen,
        );
        return;
    }
    for ((line, held), id) in lines.iter().zip(&hands).zip(["hand-right", "hand-left"]) {
        canvas.line(
            *line,
            Align2::LEFT_CENTER,
            &tr!(words.text, id),
            Pen::plain(12.0, theme::DIM),
        );
        canvas.fitted_line(
            line.with_min_x(line.left() + 36.0),
            Align2::LEFT_CENTER,
            held,
            pen,
        );
    }
}

pub fn defences(words: Words, fighter: &Sheet) -> String {
    let of = |value| fighter.value(value);
    tr!(
        words.text,
        "card-tactics",
        ac = of(Value::Ac),
        fortitude = of(Value::Fortitude),
        reflex = of(Value::Reflex),
        will = of(Value::Will),
        speed = of(Value::Speed)
    )
}

/// What is carried but not held.
pub fn stowed(words: Words, fighter: &Sheet) -> String {
    let kit = fighter.kit;
    let carried = kit.weapons().chain(kit.shield).chain(kit.potions());
    let names: Vec<String> = carried
        .filter(|&gear| !fighter.hands.holds(gear))
        .map(|gear| words.gear(gear))
        .collect();
    match names.is_empty() {
        true => String::new(),
        false => tr!(words.text, "card-stowed", gear = words.text.list(names)),
    }
}
