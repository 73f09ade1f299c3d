//! The words across the board that announce a round, a zone held, snake eyes, a surge, its backlash or a fall.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, StrokeKind, Vec2, vec2};

use super::dice::Scene;
use crate::gui::preferences::Motion;
use crate::gui::theme::{COLOURS, Font, LINES, SIZES, SPACE};
use crate::gui::view::{Beat, feet, felled};
use crate::gui::widgets::paint_label;
use crate::rules::{Cast, Event, FighterId};
use crate::text::{Words, tr};

pub fn paint(painter: &Painter, words: Words, scene: &Scene, beat: &Beat, dice: Option<Rect>) {
    let (text, game) = (words.text, scene.playback.view());
    let name = |fighter| words.fighter_in_brief(&game.fighter(fighter));
    let both = |id: &str, fighter| {
        [
            tr!(text, id),
            tr!(text, &format!("{id}-note"), fighter = name(fighter)),
        ]
    };
    let ([title, note], colour, struck) = match *beat.event() {
        _ if !beat.landed => return,
        Event::RoundStarted(round) => (
            [tr!(text, "round", round = round), String::new()],
            COLOURS.text,
            None,
        ),
        Event::ZoneHeld(team, zone) => {
            let title = tr!(
                text,
                "zone-held",
                zone = words.zone(zone),
                side = words.allies(team)
            );
            (
                [title, words.goal(&game, team)],
                crate::gui::theme::side(team),
                None,
            )
        }
        Event::Locked(fighter, kind) => {
            let note = tr!(
                text,
                "banner-snake-eyes-note",
                fighter = name(fighter),
                kind = text.variant("roll", kind)
            );
            ([tr!(text, "banner-snake-eyes"), note], COLOURS.harm, None)
        }
        Event::CastRolled {
            surge: true,
            cast: Cast { caster, .. },
            ..
        } => (both("banner-surge", caster), COLOURS.mana, Some(caster)),
        Event::DispelRolled {
            overload: true,
            fighter,
            ..
        } => (
            both("banner-overload", fighter),
            COLOURS.mana,
            Some(fighter),
        ),
        Event::Backlash { caster, .. } => {
            (both("banner-backlash", caster), COLOURS.life, Some(caster))
        }
        ref event => match felled(&game, event) {
            Some(fallen) => (
                [
                    tr!(text, "banner-fall", fighter = name(fallen)),
                    String::new(),
                ],
                COLOURS.harm,
                None,
            ),
            None => return,
        },
    };
    let (mut painter, progress) = (painter.clone(), beat.aftermath());
    painter.set_opacity((progress * 10.0).min((1.0 - progress) * 6.0).min(1.0));
    let area = scene.projection.area;
    let Some(struck) = struck else {
        let rect = paint_label(
            &painter,
            area.center_top() + Vec2::Y * SIZES.thumbnail,
            &title,
            Font::Title,
            colour,
        );
        if !note.is_empty() {
            paint_label(
                &painter,
                rect.center_bottom() + Vec2::Y * SPACE.large,
                &note,
                Font::Bold,
                COLOURS.text,
            );
        }
        return;
    };
    let chest = paint_lightning(&painter, scene, struck, colour, beat);
    // In the half of the board that the dice are not in.
    let y = area
        .lerp_inside(vec2(
            0.5,
            if dice.map_or(chest, |it| it.center()).y > area.center().y {
                0.16
            } else {
                0.84
            },
        ))
        .y;
    let strip = Rect::from_x_y_ranges(
        area.expand(SPACE.large).x_range(),
        y - SIZES.portrait * 0.6..=y + SIZES.portrait * 0.6,
    );
    painter.rect(
        strip,
        0,
        COLOURS.background.gamma_multiply(0.9),
        (LINES.heavy, colour),
        StrokeKind::Outside,
    );
    let inside = strip.shrink(SPACE.medium);
    painter.text(
        inside.center_top(),
        Align2::CENTER_TOP,
        title.to_uppercase(),
        Font::Display.id(),
        colour,
    );
    painter.text(
        inside.center_bottom(),
        Align2::CENTER_BOTTOM,
        note,
        Font::Heading.id(),
        COLOURS.text,
    );
}

/// From the mana pool to whoever drew on it. Returns where it strikes.
fn paint_lightning(
    painter: &Painter,
    scene: &Scene,
    struck: FighterId,
    colour: Color32,
    beat: &Beat,
) -> Pos2 {
    let (from, progress) = (scene.mana_pool.center_bottom(), beat.aftermath());
    let to = scene
        .projection
        .to_screen(feet(scene.playback, struck) + bevy::math::Vec2::Y * 0.6);
    let is_calm = scene.motion == Motion::Reduced;
    if !is_calm {
        painter.rect_filled(
            painter.clip_rect(),
            0,
            colour.gamma_multiply(0.4 * (1.0 - progress * 2.5).max(0.0)),
        );
        for ring in (0..3_u8).map(|nth| (progress * 1.8 - 0.2 * f32::from(nth)).clamp(0.0, 1.0)) {
            painter.circle_stroke(
                to,
                ring * SIZES.dialog,
                (
                    SPACE.large * (1.0 - ring),
                    colour.gamma_multiply(1.0 - ring),
                ),
            );
        }
    }
    let flicker = if is_calm {
        0.0
    } else {
        (beat.elapsed * 9.0).floor()
    };
    for bolt in 1..=3_u8 {
        let kink = |step: u8| {
            let (along, seed) = (
                f32::from(step) / 9.0,
                f32::from(step * bolt) + flicker * 7.0,
            );
            from.lerp(to, along)
                + (to - from).normalized().rot90()
                    * (seed * 12.9).sin()
                    * SIZES.portrait
                    * 2.0
                    * along
                    * (1.0 - along)
        };
        let points: Vec<Pos2> = (0..=9).map(kink).collect();
        painter.add(Shape::line(
            points.clone(),
            (SPACE.medium, colour.gamma_multiply(0.6)),
        ));
        painter.add(Shape::line(points, (LINES.bold, Color32::WHITE)));
    }
    to
}
