//! What is always written on the board: the names of the bands, each fighter's life, and grabs.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, vec2};

use super::prompt::Prompt;
use crate::gui::art::Picture;
use crate::gui::ui::{Canvas, Hud, Pen, theme};
use crate::gui::view::{Bands, BoardProjection, Highlights, Playback, feet};
use crate::rules::{Aims, Band, FighterSet, Ruleset};
use crate::text::Words;

pub fn draw_labels(
    mut hud: Hud,
    projection: Res<BoardProjection>,
    bands: Option<Res<Bands>>,
    playback: Res<Playback>,
) -> Result {
    let mut canvas = hud.canvas("labels")?;
    canvas.ui.set_clip_rect(projection.area.expand(4.0));
    let is_arena = playback.setup.rules.ruleset() == Ruleset::Arena;
    if let Some(bands) = bands.filter(|_| is_arena) {
        label_bands(&canvas, &projection, bands.centre, &playback);
    }

    let size = (projection.points_per_cell() * 0.235).clamp(6.0, 15.0);
    for fighter in playback.view().living() {
        let under_feet = projection
            .to_screen(feet(&playback, fighter.id) - Vec2::Y * if is_arena { 0.5 } else { 0.36 });
        let room = Rect::from_center_size(
            under_feet,
            vec2(size * if is_arena { 5.0 } else { 3.4 }, size),
        );
        let width = (f32::from(fighter.life.full) * size * 1.25).min(room.width());
        let backing = Rect::from_center_size(under_feet, vec2(width + 3.0, size + 4.0));
        canvas.panel(
            backing,
            theme::NIGHT.gamma_multiply(0.85),
            (1.0, theme::side(fighter.side())),
        );
        canvas.life(room, Align2::CENTER_CENTER, &fighter);
        canvas.crest(
            backing.left_center() - vec2(size * 0.4, 0.0),
            size * 1.2,
            fighter.side(),
        );
        let badge = |at| Rect::from_center_size(projection.to_screen(at), vec2(2.2, 2.2) * size);
        let here = feet(&playback, fighter.id);
        if let Some(target) = fighter.grabbing() {
            canvas.picture(
                badge(here.midpoint(feet(&playback, target)) + Vec2::Y * 0.45),
                Picture::prop("grab"),
                Color32::WHITE,
            );
        }
        if let Some(prop) = super::order_track::waiting_sign(&playback.view(), fighter.id) {
            canvas.picture(
                badge(here + Vec2::new(-0.5, 1.0)),
                Picture::prop(prop),
                Color32::WHITE,
            );
        }
        for (nth, (_, effect)) in (0_u8..).zip(fighter.effects.iter()) {
            let centre = backing.right_center() + vec2(0.7, -1.3 * f32::from(nth)) * size;
            let picture =
                Picture::source(&playback.setup, effect.origin).unwrap_or(Picture::prop("star"));
            canvas.picture(
                Rect::from_center_size(centre, vec2(1.6, 1.6) * size),
                picture,
                Color32::WHITE,
            );
        }
    }
    Ok(())
}

/// Names for those who are in question: everyone's would crowd the board. On a grid, where
/// fighters stand shoulder to shoulder, even those would.
pub fn draw_names(
    mut hud: Hud,
    projection: Res<BoardProjection>,
    playback: Res<Playback>,
    prompt: Res<Prompt>,
    highlights: Res<Highlights>,
) -> Result {
    let mut canvas = hud.canvas("names")?;
    canvas.ui.set_clip_rect(projection.area.expand(4.0));
    let is_arena = playback.setup.rules.ruleset() == Ruleset::Arena;
    let game = playback.view();
    let words = Words {
        text: canvas.text,
        setup: game.setup,
    };
    let targets = match prompt.aiming() {
        Some((_, Aims::Fighters(targets))) if is_arena => targets,
        _ => FighterSet::default(),
    };
    let named = [
        highlights.pointed_at,
        highlights.deciding.filter(|_| is_arena),
        playback.acting().filter(|_| is_arena),
    ];
    for fighter in game
        .living()
        .filter(|it| targets.contains(it.id) || named.contains(&Some(it.id)))
    {
        let overhead =
            projection.to_screen(feet(&playback, fighter.id) + Vec2::Y * 1.5) - vec2(0.0, 6.0);
        canvas.outlined(
            overhead,
            &words.fighter_in_brief(&fighter),
            Pen::bold(12.5, theme::IVORY),
            1.0,
        );
    }
    Ok(())
}

/// Each name goes on the outer edge of its zone, on the floor and clear of the fighters.
fn label_bands(canvas: &Canvas, projection: &BoardProjection, centre: Vec2, playback: &Playback) {
    let (game, rules) = (playback.view(), playback.setup.arena_rules().bands);
    let mut taken: Vec<Pos2> = game
        .living()
        .map(|it| projection.to_screen(feet(playback, it.id) + Vec2::Y * 0.4))
        .collect();
    let figure = vec2(54.0, 10.0) + vec2(0.5, 0.95) * projection.points_per_cell();
    for band in Band::ALL {
        let radius = rules.radius(band).min(rules.ranged + 1.4);
        // From straight down, fanning out to either side.
        let turns =
            (0..48_i8).map(|step| f32::from((step + 1) / 2 * if step % 2 == 0 { 1 } else { -1 }));
        let points =
            turns.map(|turn| centre + Vec2::NEG_Y.rotate(Vec2::from_angle(turn * 0.131)) * radius);
        let places = points
            .filter(|&point| projection.outline().distance(point) < -0.5)
            .map(|point| projection.to_screen(point));
        let places =
            places.filter(|&place| projection.area.shrink2(vec2(36.0, 10.0)).contains(place));
        let overlap = |place: &Pos2| {
            let shared = |other: &Pos2| (figure - (*other - *place).abs()).max(vec2(0.0, 0.0));
            taken
                .iter()
                .map(shared)
                .map(|size| size.x * size.y)
                .sum::<f32>() as u32
        };
        // In a crush it is better left out.
        if let Some(place) = places
            .min_by_key(overlap)
            .filter(|place| (overlap(place) as f32) < figure.x * figure.y / 6.0)
        {
            let name = canvas.text.variant("band", band).to_uppercase();
            canvas.pill(place, &name, Pen::bold(10.5, theme::band(band)));
            taken.push(place);
        }
    }
}
