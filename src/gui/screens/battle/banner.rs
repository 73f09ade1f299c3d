//! The strip across the board that announces a round, snake eyes, a surge or a fall.

use bevy_egui::egui::{Align2, Rect, vec2};

use crate::gui::preferences::Motion;
use crate::gui::ui::{Canvas, Die, DieColours, Pen, theme};
use crate::gui::view::{Beat, Playback, felled};
use crate::rules::{Event, Face};
use crate::text::{Words, tr};

pub fn paint_banner(canvas: &Canvas, area: Rect, playback: &Playback, beat: &Beat) {
    let (text, game) = (canvas.text, playback.view());
    let words = Words {
        text,
        setup: game.setup,
    };
    let sixes = Some((Face::SIX, DieColours::SIX));
    let (title, note, colour, dice) = match *beat.event() {
        _ if !beat.landed => return,
        Event::RoundStarted(round) => (
            tr!(text, "round", round = round),
            String::new(),
            theme::IVORY,
            None,
        ),
        Event::Locked(fighter, kind) => {
            let (fighter, kind) = (
                words.fighter_in_brief(&game.fighter(fighter)),
                text.variant("roll", kind),
            );
            let note = tr!(
                text,
                "banner-snake-eyes-note",
                fighter = fighter,
                kind = kind
            );
            (
                tr!(text, "banner-snake-eyes"),
                note,
                theme::HARM,
                Some((Face::ONE, DieColours::SNAKE_EYE)),
            )
        }
        Event::CastRolled { surge: true, .. } => (
            tr!(text, "banner-surge"),
            tr!(text, "banner-surge-note"),
            theme::MANA,
            sixes,
        ),
        Event::DispelRolled { overload: true, .. } => (
            tr!(text, "banner-overload"),
            tr!(text, "banner-overload-note"),
            theme::MANA,
            sixes,
        ),
        ref event => match felled(&game, event) {
            Some(fallen) => (
                tr!(
                    text,
                    "banner-fall",
                    fighter = words.fighter_in_brief(&game.fighter(fallen))
                ),
                String::new(),
                theme::HARM,
                None,
            ),
            None => return,
        },
    };
    let progress = beat.aftermath();
    let opacity = (progress * 10.0).min((1.0 - progress) * 6.0).min(1.0);
    let strip = Rect::from_center_size(
        area.center_top() + vec2(0.0, 120.0),
        vec2(520.0, if dice.is_some() { 104.0 } else { 72.0 }),
    );
    canvas.panel(
        strip,
        theme::NIGHT.gamma_multiply(0.92 * opacity),
        (2.0, colour.gamma_multiply(opacity)),
    );
    let headline = strip.center_top() + vec2(0.0, 36.0);
    let room = Rect::from_center_size(headline, vec2(490.0, 50.0));
    canvas.fitted_line(
        room,
        Align2::CENTER_CENTER,
        &title,
        Pen::bold(38.0, colour.gamma_multiply(opacity)),
    );
    let pen = Pen::plain(15.0, theme::IVORY.gamma_multiply(opacity));
    canvas.fitted_line(strip.shrink(14.0), Align2::CENTER_BOTTOM, &note, pen);
    if let Some((face, colours)) = dice {
        if canvas.motion == Motion::Full {
            let flash = colour.gamma_multiply(0.22 * (1.0 - progress * 3.0).max(0.0));
            canvas.painter().rect_filled(area.expand(4.0), 0, flash);
        }
        for (quirk, side) in [-1.0, 1.0].into_iter().enumerate() {
            let die = Die::at_rest(
                face,
                headline + vec2(side * 190.0, 0.0),
                42.0,
                colours,
                quirk,
            );
            Die { opacity, ..die }.paint(canvas.painter());
        }
    }
}
