//! Paints one tile of the prompt, large or small.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::menu::{Pick, Tile, TileKey};
use crate::gui::input::PAD_SHORTCUTS;
use crate::gui::ui::{Canvas, Pen, Piece, column, theme};
use crate::text::tr;

const LINE_HEIGHT: f32 = 13.5;

/// Returns whether some of its text did not fit.
pub fn paint_tile(canvas: &mut Canvas, room: Rect, tile: &Tile) -> bool {
    let mut room = column(room);
    let mut top = room.take(20.0, 2.0);
    if let Some(key) = key_label(canvas, tile) {
        top.min.x = paint_key(canvas, top, Align2::LEFT_CENTER, &key).right() + 5.0;
    }
    let top = paint_cost(canvas, top, tile);
    let label = canvas.fitted_line(
        top,
        Align2::LEFT_CENTER,
        &tile.label,
        Pen::bold(14.5, ink(tile)),
    );
    if tile.pick.is_ok() && !tile.aside.is_empty() {
        canvas.fitted_line(
            top.with_min_x(label.right() + 6.0),
            Align2::RIGHT_CENTER,
            &tile.aside,
            Pen::plain(12.0, theme::GOLD),
        );
    }
    if let Some(chance) = tile.chance {
        paint_chance(canvas, room.take(22.0, 2.0), chance);
    }
    if let Some(trade) = trade(canvas, tile) {
        canvas.fitted_line(
            room.take(LINE_HEIGHT, 0.0),
            Align2::LEFT_CENTER,
            &trade,
            Pen::plain(11.5, theme::GOLD),
        );
    }
    for risk in &tile.risks {
        let pen = Pen::plain(11.5, theme::HARM);
        canvas.fitted_line(room.take(LINE_HEIGHT, 0.0), Align2::LEFT_CENTER, risk, pen);
    }
    if room.rest().height() < LINE_HEIGHT {
        return false;
    }
    let (detail, pen) = (
        tile.pick.as_ref().err().unwrap_or(&tile.detail),
        Pen::plain(12.0, theme::DIM),
    );
    let is_cut_short = canvas.paragraph(
        room.rest().with_max_y(room.rest().bottom() + 3.0),
        detail,
        pen,
    );
    room.take(
        canvas
            .lay_out(detail, pen, room.rest().width(), usize::MAX)
            .size()
            .y,
        1.0,
    );
    decorate(canvas, room.rest(), tile);
    is_cut_short
}

/// Fills what room the words leave with the tile's picture, or with the dice that it rolls.
fn decorate(canvas: &mut Canvas, room: Rect, tile: &Tile) {
    if let Some(picture) = tile.picture.clone().filter(|_| room.height() >= 24.0) {
        let size = room.height().min(58.0);
        canvas.picture(
            Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(size, size), room),
            picture,
            tint(tile),
        );
    }
    if let (Some(piece), Ok(Pick::Submit(command))) = (tile.piece, &tile.pick)
        && room.height() >= 12.0
    {
        let strip = room.with_min_y(room.bottom() - room.height().min(16.0));
        canvas.pieces(strip, Align2::RIGHT_CENTER, piece, command.dice, 0);
    }
}

fn paint_chance(canvas: &Canvas, room: Rect, chance: f64) {
    let colour = match chance {
        0.66.. => theme::GOOD,
        0.33.. => theme::GOLD,
        _ => theme::HARM,
    };
    let figure = canvas.line(
        room,
        Align2::LEFT_CENTER,
        &canvas.text.percent(chance),
        Pen::bold(18.0, colour),
    );
    let bar = room
        .with_min_x(figure.right().max(room.left() + 56.0) + 6.0)
        .shrink2(vec2(0.0, 8.0));
    canvas.bar(bar, chance as f32, colour);
}

/// A picture, the label and one line. The rest is in its tooltip.
pub fn paint_small_tile(canvas: &mut Canvas, room: Rect, tile: &Tile) {
    let (icon, rest) = room.split_left_right_at_x(room.left() + room.height());
    if let Some(picture) = tile.picture.clone() {
        canvas.picture(icon, picture, tint(tile));
    }
    let (top, bottom) = rest
        .with_min_x(rest.left() + 5.0)
        .split_top_bottom_at_fraction(0.56);
    let mut label = top;
    if let Some(key) = key_label(canvas, tile) {
        label.max.x = paint_key(canvas, top, Align2::RIGHT_CENTER, &key).left() - 3.0;
    }
    canvas.fitted_line(
        label,
        Align2::LEFT_CENTER,
        &tile.label,
        Pen::bold(13.0, ink(tile)),
    );
    let bottom = paint_cost(canvas, bottom, tile);
    match trade(canvas, tile) {
        Some(trade) => canvas.fitted_line(
            bottom,
            Align2::LEFT_CENTER,
            &trade,
            Pen::plain(10.5, theme::GOLD),
        ),
        None => canvas.line(
            bottom,
            Align2::LEFT_CENTER,
            tile.pick.as_ref().err().unwrap_or(&tile.detail),
            Pen::plain(10.5, theme::DIM),
        ),
    };
}

/// T5: says so if a greater action would be traded down for this one.
fn trade(canvas: &Canvas, tile: &Tile) -> Option<String> {
    let (_, paid) = tile
        .cost
        .filter(|(cost, paid)| cost != paid && tile.pick.is_ok())?;
    Some(tr!(
        canvas.text,
        "tile-trades",
        paid = canvas.text.variant("cost", paid)
    ))
}

/// The marker that would be spent, at the right of `room`. Returns the room that is left.
fn paint_cost(canvas: &Canvas, room: Rect, tile: &Tile) -> Rect {
    let Some(piece) = tile.cost.and_then(|(_, paid)| Piece::of_action(paid)) else {
        return room;
    };
    piece.paint(
        canvas.painter(),
        room.right_center() - vec2(7.5, -1.0),
        9.5,
        tile.pick.is_ok(),
    );
    room.with_max_x(room.right() - 15.0)
}

/// On a gamepad, only the few that have a button.
fn key_label(canvas: &Canvas, tile: &Tile) -> Option<String> {
    let on_pad = canvas.controls.is_on_pad;
    match tile.key? {
        TileKey::Digit(key) => (!on_pad).then(|| key.symbol_or_name().to_owned()),
        TileKey::Shortcut(shortcut) => (!on_pad
            || PAD_SHORTCUTS.iter().any(|(it, ..)| *it == shortcut))
        .then(|| canvas.controls.label(shortcut)),
    }
}

fn paint_key(canvas: &Canvas, room: Rect, align: Align2, label: &str) -> Rect {
    let pen = Pen::bold(11.0, theme::DIM);
    let width = (canvas.width_of(label, pen) + 6.0).clamp(16.0, 44.0);
    let cap = align.align_size_within_rect(vec2(width, 17.0), room);
    canvas.painter().rect_filled(cap, 4, theme::PANEL);
    canvas.fitted_line(cap, Align2::CENTER_CENTER, label, pen);
    cap
}

fn ink(tile: &Tile) -> Color32 {
    if tile.pick.is_ok() {
        tile.colour
    } else {
        theme::FAINT
    }
}

fn tint(tile: &Tile) -> Color32 {
    if tile.pick.is_ok() {
        Color32::WHITE
    } else {
        Color32::from_gray(90)
    }
}
