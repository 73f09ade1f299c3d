//! The round, the phase, and the shared mana or the actions that are left.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::prompt::Prompt;
use super::tactics_card::markers;
use super::{Landmarks, Layout, MARGIN};

use crate::gui::session::Session;
use crate::gui::ui::{Canvas, Hud, Pen, Piece, column, row, theme};
use crate::gui::view::{Phase, Playback};
use crate::rules::{Pool, Ruleset};
use crate::text::tr;

const PHASE_PEN: Pen = Pen::bold(12.0, theme::DIM);
const PHASE_PADDING: f32 = 17.0;

pub fn draw_top_bar(
    mut hud: Hud,
    playback: Res<Playback>,
    prompt: Res<Prompt>,
    session: Res<Session>,

    mut landmarks: ResMut<Landmarks>,
) -> Result {
    let canvas = hud.canvas("top bar")?;
    let (text, game, layout) = (canvas.text, playback.view(), Layout::new(canvas.screen));
    canvas
        .painter()
        .rect_filled(layout.top_bar, 0, theme::PANEL);
    let bar = layout.top_bar.shrink2(vec2(MARGIN, 7.0));

    let (round, rest) = bar.split_left_right_at_x(bar.left() + 116.0);
    let mut round = column(round);
    let number = tr!(text, "round", round = game.table.order.round.max(1));
    canvas.fitted_line(
        round.take(28.0, 0.0),
        Align2::LEFT_CENTER,
        &number,
        Pen::bold(21.0, theme::IVORY),
    );
    let limit = tr!(
        text,
        "round-limit",
        rounds = game.rules().round_limit(),
        name = match session.record.options.practice {
            true => tr!(text, "record-practice"),
            false => text.name(game.rules().name()),
        }
    );
    canvas.fitted_line(
        round.rest(),
        Align2::LEFT_CENTER,
        &limit,
        Pen::plain(12.0, theme::DIM),
    );

    let (rest, mana) = rest.split_left_right_at_x(layout.right.left());
    match game.ruleset() {
        Ruleset::Arena => paint_mana(&canvas, mana, &playback),
        Ruleset::Tactics => paint_actions(&canvas, mana, &playback),
    }
    landmarks.pools.insert(Pool::Mana, mana.center());

    let phase = prompt.decision().map_or(playback.phase, |decision| {
        Phase::of_question(decision.question)
    });
    let phases_left = paint_phases(
        &canvas,
        rest.with_max_x(rest.right() - MARGIN),
        game.ruleset(),
        phase,
    );
    landmarks.order = Some(rest.with_max_x(phases_left - MARGIN));
    Ok(())
}

/// Set against the right of `room`. Returns their left edge.
fn paint_phases(canvas: &Canvas, room: Rect, ruleset: Ruleset, current: Phase) -> f32 {
    let mut right = room.right();
    for &phase in Phase::all(ruleset).iter().rev() {
        let name = match (phase, ruleset) {
            (Phase::Initiative, Ruleset::Tactics) => tr!(canvas.text, "value-initiative-tactics"),
            _ => canvas.text.variant("phase", phase),
        };
        let width = canvas.width_of(&name, PHASE_PEN) + PHASE_PADDING;
        let rect = Rect::from_x_y_ranges(right - width..=right, room.shrink(11.0).y_range());
        let (fill, colour) = if phase == current {
            (theme::GOLD, theme::NIGHT)
        } else {
            (theme::NIGHT, theme::DIM)
        };
        canvas.painter().rect_filled(rect, 14, fill);
        canvas.line(
            rect,
            Align2::CENTER_CENTER,
            &name,
            Pen {
                colour,
                ..PHASE_PEN
            },
        );
        right = rect.left() - 3.0;
    }
    right
}

fn paint_actions(canvas: &Canvas, rect: Rect, playback: &Playback) {
    canvas.panel(rect, theme::NIGHT, (1.5, theme::LINE));
    canvas
        .hoverable("actions", rect)
        .on_hover_text(tr!(canvas.text, "marker-hint"));
    let game = playback.view();
    let markers = markers(&game.fighter(game.table.turn.fighter), playback);
    for ((piece, left), room) in markers
        .into_iter()
        .zip(row(rect.shrink(5.0), markers.len(), 0.0))
    {
        canvas.pieces(
            room.with_max_y(room.top() + 21.0).shrink(1.0),
            Align2::CENTER_CENTER,
            piece,
            left,
            1,
        );
        let ink = if left > 0 { theme::IVORY } else { theme::FAINT };
        canvas.fitted_line(
            room,
            Align2::CENTER_BOTTOM,
            &canvas.text.variant("marker", piece),
            Pen::plain(11.5, ink),
        );
    }
}

fn paint_mana(canvas: &Canvas, rect: Rect, playback: &Playback) {
    let dice = playback.view().pool(Pool::Mana);
    canvas.panel(rect, theme::MANA_PANEL, (1.5, theme::MANA));
    canvas
        .hoverable("mana", rect)
        .on_hover_text(tr!(canvas.text, "mana-hint"));
    let (words, pieces) = rect
        .shrink2(vec2(12.0, 6.0))
        .split_left_right_at_x(rect.left() + 94.0);
    canvas.line(
        words,
        Align2::LEFT_TOP,
        &tr!(canvas.text, "mana-title"),
        Pen::plain(11.5, theme::DIM),
    );
    canvas.fitted_line(
        words,
        Align2::LEFT_BOTTOM,
        &tr!(canvas.text, "dice", dice = dice),
        Pen::bold(18.0, theme::IVORY),
    );

    let (source, pieces) = pieces.split_top_bottom_at_y(pieces.top() + 15.0);
    canvas.fitted_line(
        source,
        Align2::LEFT_TOP,
        playback.mana_change(),
        Pen::bold(11.5, theme::IVORY),
    );

    // The more there are, the more rows they take, and the smaller they get.
    let (rows, in_row) = match dice {
        0..=11 => (1, 11),
        12..=36 => (2, 18),
        _ => (3, 33),
    };
    let pitch = pieces.width() / f32::from(in_row);
    for nth in 0..dice {
        let down = (f32::from(nth / in_row) + 0.5) / rows as f32;
        let centre = pieces.left_top()
            + vec2(
                (f32::from(nth % in_row) + 0.5) * pitch,
                down * pieces.height(),
            );
        Piece::Mana.paint(canvas.painter(), centre, pitch * 0.88, true);
    }
}
