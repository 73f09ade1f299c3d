//! A small plan of a scenario.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Color32, Rect, vec2};

use crate::gui::ui::{Canvas, theme};
use crate::gui::view::{Outline, centre_of};
use crate::rules::{Setup, Terrain};

/// The arena from above, with a dot where each fighter starts.
pub fn paint_miniature(canvas: &Canvas, room: Rect, setup: &Setup) {
    let outline = Outline::of(&setup.arena);
    let scale = (Vec2::new(room.width(), room.height()) / outline.with_wall()).min_element();
    let place = |cell| {
        let offset = (centre_of(cell) - outline.centre) * scale;
        room.center() + vec2(offset.x, -offset.y)
    };
    let floor = Rect::from_center_size(
        room.center(),
        vec2(outline.half_size.x, outline.half_size.y) * 2.0 * scale,
    );
    let colour = theme::from_content(setup.arena.floor_colour).lerp_to_gamma(theme::NIGHT, 0.25);
    canvas.painter().rect(
        floor,
        outline.corner * scale,
        colour,
        (scale * 0.6, theme::LINE),
        egui::StrokeKind::Outside,
    );
    for &(cell, terrain) in &setup.arena.terrain {
        let (rounding, colour) = match terrain {
            Terrain::Floor => continue,
            Terrain::Cover(_) => (1.5, Color32::from_rgb(96, 62, 34)),
            Terrain::Pillar => (scale, theme::RAISED),
            Terrain::Wall => (0.0, theme::RAISED),
            Terrain::Door => (0.0, theme::GOLD.lerp_to_gamma(theme::NIGHT, 0.3)),
        };
        canvas.painter().rect_filled(
            Rect::from_center_size(place(cell), vec2(scale, scale)),
            rounding,
            colour,
        );
    }
    for entrant in &setup.entrants {
        canvas.crest(place(entrant.cell), scale * 1.4, entrant.side);
    }
}
