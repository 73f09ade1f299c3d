//! The round, the order, the phase and the shared mana.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::prompt::Prompt;
use super::{Landmarks, Layout, MARGIN};
use crate::gui::art::Picture;
use crate::gui::screens::Overlay;
use crate::gui::ui::{Canvas, Hud, Pen, Piece, column, row, theme};
use crate::gui::view::{Highlights, Phase, Playback};
use crate::rules::Pool;
use crate::text::{Words, tr};

const PHASE_PEN: Pen = Pen::bold(12.0, theme::DIM);
const PHASE_PADDING: f32 = 17.0;

pub fn draw_top_bar(
    mut hud: Hud,
    playback: Res<Playback>,
    prompt: Res<Prompt>,
    mut highlights: ResMut<Highlights>,
    mut landmarks: ResMut<Landmarks>,
    mut next: ResMut<NextState<Overlay>>,
) -> Result {
    let mut canvas = hud.canvas("top bar")?;
    let (text, game, layout) = (canvas.text, playback.look(), Layout::new(canvas.screen));
    canvas
        .painter()
        .rect_filled(layout.top_bar, 0, theme::PANEL);
    let bar = layout.top_bar.shrink2(vec2(MARGIN, 7.0));

    let (round, rest) = bar.split_left_right_at_x(bar.left() + 104.0);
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
        rounds = game.rules().limits.rounds,
        name = &*game.rules().name
    );
    canvas.fitted_line(
        round.rest(),
        Align2::LEFT_CENTER,
        &limit,
        Pen::plain(12.0, theme::DIM),
    );

    let (rest, mana) = rest.split_left_right_at_x(layout.right.left());
    paint_mana(&canvas, mana, game.pool(Pool::Mana));
    landmarks.pools.insert(Pool::Mana, mana.center());

    let phase = prompt.decision().map_or(playback.phase, |decision| {
        Phase::of_question(decision.question)
    });
    let phases_left = paint_phases(&canvas, rest.with_max_x(rest.right() - MARGIN), phase);
    let order = rest.with_max_x(phases_left - MARGIN);

    let places: Vec<_> = game
        .table
        .order
        .places
        .iter()
        .filter(|place| game.fighter(place.fighter).is_alive())
        .collect();
    let acting = places
        .iter()
        .position(|place| Some(place.fighter) == playback.acting());
    let order = order.with_max_x(order.right().min(order.left() + 56.0 * places.len() as f32));
    for (nth, (place, rect)) in places.iter().zip(row(order, places.len(), 3.0)).enumerate() {
        let fighter = game.fighter(place.fighter);
        let response = canvas.clickable(&format!("order-{}", fighter.id.0), rect);
        let border = if acting == Some(nth) {
            (2.0, theme::GOLD)
        } else {
            (1.0, theme::LINE)
        };
        canvas.panel(
            rect,
            if response.hovered() {
                theme::HOVERED
            } else {
                theme::RAISED
            },
            border,
        );
        let is_spent = acting.is_some_and(|acting| nth < acting) || !fighter.is_standing();
        let tint = if is_spent {
            Color32::from_gray(100)
        } else {
            Color32::WHITE
        };
        let picture = Picture::fighter(game.setup, fighter.identity.profile, fighter.side());
        canvas.picture(
            rect.shrink2(vec2(0.0, 3.0)).with_max_y(rect.bottom() - 7.0),
            picture,
            tint,
        );

        let mut hint = Words {
            text,
            setup: game.setup,
        }
        .fighter(&fighter);
        if let Some(total) = place.initiative.filter(|_| playback.phase != Phase::Mana) {
            let colour = if is_spent { theme::FAINT } else { theme::IVORY };
            canvas.outlined(
                rect.right_bottom() - vec2(11.0, 10.0),
                &total.to_string(),
                Pen::bold(11.5, colour),
                1.0,
            );
            hint = tr!(text, "order-hint", fighter = hint, total = total);
        }
        if response.hovered() {
            highlights.pointed_at = Some(fighter.id);
        }
        if response.on_hover_text(hint).clicked() {
            next.set(Overlay::Sheet(fighter.id));
        }
    }
    Ok(())
}

/// Set against the right of `room`. Returns their left edge.
fn paint_phases(canvas: &Canvas, room: Rect, current: Phase) -> f32 {
    let mut right = room.right();
    for phase in Phase::ALL.into_iter().rev() {
        let name = canvas.text.variant("phase", phase);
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

fn paint_mana(canvas: &Canvas, rect: Rect, dice: u8) {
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
    canvas.line(
        words,
        Align2::LEFT_BOTTOM,
        &tr!(canvas.text, "dice", dice = dice),
        Pen::bold(18.0, theme::IVORY),
    );

    // The more there are, the more rows they take, and the smaller they get.
    let (rows, in_row) = match dice {
        0..=8 => (1, 8),
        9..=20 => (2, 10),
        21..=48 => (3, 16),
        _ => (4, 25),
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
