//! A small plan of a scenario.

use bevy_egui::egui::{Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::gui::theme::{self, COLOURS};
use crate::gui::view::{Outline, centre_of};
use crate::gui::widgets::paint_crest;
use crate::rules::{Setup, Terrain};

/// The arena from above, with its ground, its goals' zones, and a mark where each fighter starts.
pub fn show_miniature(ui: &mut Ui, setup: &Setup, height: f32) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (painter, outline) = (ui.painter(), Outline::of(&setup.arena));
    let scale = (room.size() / Vec2::from(outline.with_wall().to_array())).min_elem();
    let place = |cell| {
        room.center()
            + Vec2::from((centre_of(cell) - outline.centre).to_array()) * vec2(scale, -scale)
    };
    let floor = Rect::from_center_size(
        room.center(),
        Vec2::from(outline.half_size.to_array()) * 2.0 * scale,
    );
    let colour =
        theme::from_content(setup.arena.floor_colour).lerp_to_gamma(COLOURS.background, 0.25);
    painter.rect(
        floor,
        outline.corner * scale,
        colour,
        (scale * 0.6, COLOURS.line),
        StrokeKind::Outside,
    );
    for &(cell, terrain) in &setup.arena.terrain {
        let (rounding, colour) = match terrain {
            Terrain::Floor => continue,
            Terrain::Cover(_) => (scale / 4.0, COLOURS.cover),
            Terrain::Pillar => (scale, COLOURS.raised),
            Terrain::Wall => (0.0, COLOURS.raised),
            Terrain::Door => (0.0, COLOURS.accent),
        };
        painter.rect_filled(
            Rect::from_center_size(place(cell), Vec2::splat(scale)),
            rounding,
            colour,
        );
    }
    let grounds = setup.arena.ground.iter().map(|&(ground, cells)| {
        let opacity = if setup[ground].movement.is_floor() {
            0.7
        } else {
            1.0
        };
        (
            cells,
            theme::from_content(setup[ground].colour).gamma_multiply(opacity),
        )
    });
    for (cells, colour) in grounds.chain(
        setup
            .goal_zones()
            .map(|it| (setup[it].cells, COLOURS.accent)),
    ) {
        for cell in cells.iter() {
            painter.rect_filled(
                Rect::from_center_size(place(cell), Vec2::splat(scale)),
                0,
                colour,
            );
        }
    }
    for entrant in setup.entrants.iter().filter(|it| it.arrives == 1) {
        paint_crest(painter, place(entrant.cell), scale * 1.6, entrant.side);
    }
}
