//! Draws the prompt under the board, and takes its clicks and keys.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Id, Key, Rect, vec2};

use super::Prompt;
use super::menu::{Menu, Pick, Tile, TileKey};
use super::tile::{paint_small_tile, paint_tile};
use crate::gui::input::{PadTurn, StopKind};
use crate::gui::screens::{Layout, Overlay};
use crate::gui::session::{Session, Submit};
use crate::gui::ui::{Button, Canvas, Hud, Pen, column, row, theme};
use crate::gui::view::Playback;
use crate::storage::Shortcut;

use crate::text::{Words, tr};

const NARROWEST_TILE: f32 = 104.0;
const WIDEST_TILE: f32 = 420.0;
const GAP: f32 = 6.0;
const SMALL_ROWS: usize = 3;
const SMALL_COLUMNS: RangeInclusive<usize> = 4..=6;

pub fn draw_prompt(
    mut hud: Hud,
    mut prompt: ResMut<Prompt>,
    mut playback: ResMut<Playback>,
    session: Res<Session>,
    (overlay, mut next): (Res<State<Overlay>>, ResMut<NextState<Overlay>>),
    mut pad_turn: ResMut<PadTurn>,
    mut submit: MessageWriter<Submit>,
) -> Result {
    let mut canvas = hud.canvas("prompt")?;
    let rect = Layout::new(canvas.screen).prompt;
    // The real dice have the panel.
    if session.wanted.is_some() && playback.is_idle() {
        return Ok(());
    }
    let Some(open) = &mut prompt.open else {
        paint_interlude(
            &mut canvas,
            rect,
            &mut playback,
            &mut next,
            session.lesson.is_some(),
        );
        return Ok(());
    };
    open.work_out_menu(Words {
        text: canvas.text,
        setup: &playback.setup,
    });
    let Some(menu) = &open.menu else {
        return Ok(());
    };
    let colour = theme::side(playback.view().fighter(open.decision.fighter).side());
    canvas.panel(rect, theme::PANEL, (2.0, colour));
    canvas.map.fact("prompt", &menu.title);

    let mut room = column(rect.shrink2(vec2(12.0, 9.0)));
    let mut header = room.take(26.0, 5.0);
    let has_keys = *overlay.get() == Overlay::None;
    let mut goes_back = false;
    if !open.drafts.is_empty() {
        let back = header.with_min_x(header.right() - 86.0);
        goes_back = canvas.button(
            "back",
            back,
            &tr!(
                canvas.text,
                "prompt-back",
                key = canvas.controls.back_label()
            ),
            Button::Plain,
        ) || (has_keys && canvas.take_key(Key::Escape))
            || (has_keys && canvas.ui.input(|input| input.pointer.secondary_clicked()));
        header.max.x = back.left() - 10.0;
    }
    pad_turn.player = session.deciding_player().filter(|_| has_keys);
    if let Some(number) = pad_turn.owner_number() {
        let label = tr!(canvas.text, "prompt-gamepad", number = number);
        canvas.pill(
            rect.center_top() - vec2(0.0, 6.0),
            &label,
            Pen::bold(13.0, colour),
        );
    }
    canvas.stops.occasion = Some(Id::new((open.number, open.drafts.len())));
    canvas.stops.preferred = canvas.stops.home;
    let places = arrange(room.rest(), menu);
    header = canvas.pager(
        "tiles",
        header,
        &mut open.first_tile,
        places.len(),
        menu.tiles.len(),
    );
    paint_header(&canvas, header, menu, colour);

    let (clicked, hovered) = paint_tiles(&mut canvas, room.rest(), menu, open.first_tile, &places);
    let pick = clicked
        .filter(|_| open.calm_needed.is_none())
        .or_else(|| has_keys.then(|| pick_by_key(&canvas, menu))?);
    let (aim, subject) = hovered.map_or((None, None), |tile| (tile.aim, tile.subject));
    prompt.hovered = aim.or(prompt.hovered);
    prompt.pointed_at = subject;
    if let Some(pick) = pick {
        submit.write_batch(prompt.pick(pick));
    } else if goes_back {
        prompt.back();
    }
    Ok(())
}

fn paint_header(canvas: &Canvas, room: Rect, menu: &Menu, colour: Color32) {
    let title_room = if menu.tiles.is_empty() {
        room
    } else {
        room.with_max_x(room.left() + room.width() * 0.6)
    };
    let title = canvas.fitted_line(
        title_room,
        Align2::LEFT_CENTER,
        &menu.title,
        Pen::bold(17.0, colour),
    );
    if !menu.tiles.is_empty() {
        canvas.fitted_line(
            room.with_min_x(title.right() + 16.0),
            Align2::RIGHT_CENTER,
            &menu.hint,
            Pen::plain(13.0, theme::DIM),
        );
    }
}

fn pick_by_key(canvas: &Canvas, menu: &Menu) -> Option<Pick> {
    let pressed = menu.tiles.iter().find(|tile| match tile.key {
        Some(TileKey::Digit(key)) => canvas.take_key(key),
        Some(TileKey::Shortcut(shortcut)) => canvas.take_shortcut(shortcut),
        None => false,
    });
    match pressed {
        Some(tile) => tile.pick.clone().ok(),
        None => canvas.take_key(Key::Enter).then(|| menu.default_pick())?,
    }
}

/// The places of as many tiles as can be seen at once.
fn arrange(room: Rect, menu: &Menu) -> Vec<Rect> {
    let count = menu.tiles.len();
    if menu.is_compact {
        let columns = count
            .div_ceil(SMALL_ROWS)
            .clamp(*SMALL_COLUMNS.start(), *SMALL_COLUMNS.end());
        let (height, mut rows) = (
            (room.height() + 4.0) / SMALL_ROWS as f32 - 4.0,
            column(room),
        );
        let mut places: Vec<Rect> = (0..SMALL_ROWS)
            .flat_map(|_| row(rows.take(height, 4.0), columns, 4.0))
            .collect();
        // The last tile ends the turn. It keeps to the corner, however many come and go before it.
        if (1..places.len()).contains(&count)
            && menu.tiles[count - 1].key == Some(TileKey::Shortcut(Shortcut::EndTurn))
        {
            places.swap_remove(count - 1);
        }
        return places;
    }
    let count = count.min(((room.width() + GAP) / (NARROWEST_TILE + GAP)) as usize);
    row(
        room.with_max_x(room.right().min(room.left() + count as f32 * WIDEST_TILE)),
        count,
        GAP,
    )
    .collect()
}

/// Returns what was clicked, and the tile that is under the pointer.
fn paint_tiles<'m>(
    canvas: &mut Canvas,
    room: Rect,
    menu: &'m Menu,
    first: usize,
    places: &[Rect],
) -> (Option<Pick>, Option<&'m Tile>) {
    if menu.tiles.is_empty() {
        canvas.line(
            room,
            Align2::CENTER_CENTER,
            &menu.hint,
            Pen::plain(16.0, theme::DIM),
        );
    }

    let (mut clicked, mut hovered, mut has_start) = (None, None, false);
    for ((nth, tile), &rect) in menu.tiles.iter().enumerate().skip(first).zip(places) {
        let name = format!("{}-{nth}", tile.name);
        let response = match tile.pick {
            Ok(_) => canvas.clickable(&name, rect),
            Err(_) => {
                // So that its reason can be read.
                canvas
                    .stops
                    .add(canvas.id_of(&name), rect, StopKind::Control);
                canvas.hoverable(nth, rect)
            }
        };
        let is_default = menu
            .default_tile()
            .is_some_and(|default| std::ptr::eq(default, tile));
        if is_default || (tile.pick.is_ok() && !has_start) {
            has_start = true;
            canvas.prefer(&name);
        }
        let (fill, border) = match (tile.pick.is_ok(), response.hovered()) {
            (false, _) => (theme::NIGHT, theme::RAISED),
            (true, true) => (theme::HOVERED, theme::IVORY),
            (true, false) => (
                theme::RAISED,
                if is_default { theme::GOLD } else { theme::LINE },
            ),
        };
        canvas.panel(rect, fill, (1.0, border));
        let is_cut_short =
            menu.is_compact || paint_tile(canvas, rect.shrink2(vec2(8.0, 6.0)), tile);
        if menu.is_compact {
            paint_small_tile(canvas, rect.shrink2(vec2(4.0, 3.0)), tile);
        }
        if response.clicked() {
            clicked = tile.pick.clone().ok();
        }
        if response.hovered() {
            hovered = Some(tile).filter(|tile| tile.pick.is_ok());
        }
        let unseen = match &tile.pick {
            Err(why) => Some(why),
            Ok(_) => Some(&tile.detail).filter(|_| tile.tooltip.is_empty()),
        };
        let lines = unseen
            .filter(|_| is_cut_short)
            .into_iter()
            .chain([&tile.tooltip]);
        let tooltip: Vec<&str> = lines
            .map(String::as_str)
            .filter(|line| !line.is_empty())
            .collect();
        if !tooltip.is_empty() {
            response.on_hover_text(tooltip.join("\n"));
        }
    }
    (clicked, hovered)
}

/// While there is nothing to decide: whose turn it is and what has just happened, or the result.
fn paint_interlude(
    canvas: &mut Canvas,
    rect: Rect,
    playback: &mut Playback,
    next: &mut NextState<Overlay>,
    is_a_lesson: bool,
) {
    let (text, game) = (canvas.text, playback.view());
    let words = Words {
        text,
        setup: game.setup,
    };
    canvas.panel(rect, theme::PANEL, (1.0, theme::LINE));
    let mut room = column(rect.shrink2(vec2(12.0, 9.0)));
    let header = room.take(26.0, 5.0);
    if let Some(outcome) = playback.outcome.filter(|_| !is_a_lesson) {
        canvas.line(
            header.translate(vec2(0.0, 24.0)),
            Align2::CENTER_CENTER,
            &words.verdict(outcome),
            Pen::bold(26.0, theme::GOLD),
        );
        let button =
            Rect::from_center_size(room.rest().center() + vec2(0.0, 10.0), vec2(220.0, 44.0));
        if canvas.button("result", button, &tr!(text, "result-show"), Button::Main) {
            next.set(Overlay::Result);
        }
        return;
    }
    let (title, colour) = match playback.acting().map(|fighter| game.fighter(fighter)) {
        Some(fighter) => {
            let turn = tr!(text, "log-turn", fighter = words.fighter_in_brief(&fighter));
            (
                tr!(
                    text,
                    "prompt-title",
                    side = words.side(fighter.side()),
                    question = turn
                ),
                theme::side(fighter.side()),
            )
        }
        None => (text.variant("phase", playback.phase), theme::IVORY),
    };
    canvas.line(header, Align2::LEFT_CENTER, &title, Pen::bold(17.0, colour));
    if !(is_a_lesson && playback.is_idle()) {
        canvas.line(
            header,
            Align2::RIGHT_CENTER,
            &tr!(
                text,
                "prompt-skip",
                key = canvas.controls.label(Shortcut::Skip)
            ),
            Pen::plain(13.0, theme::DIM),
        );
    }
    let latest = &playback.log[playback.log.len().saturating_sub(4)..];
    for (age, line) in (0..latest.len()).rev().zip(latest) {
        let colour = theme::tone(line.tone).gamma_multiply(1.0 - 0.22 * age as f32);
        canvas.fitted_line(
            room.take(29.0, 0.0),
            Align2::CENTER_CENTER,
            &line.text,
            Pen::plain(17.0, colour),
        );
    }
    canvas.prefer("skip");
    if canvas.clickable("skip", rect).clicked() {
        playback.skip();
    }
}
