//! What lies behind every screen that has no arena: the range bands, faintly.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::vec2;

use super::Screen;
use crate::gui::ui::{Hud, Paint, theme};
use crate::rules::Band;

pub(super) fn plugin(app: &mut App) {
    let is_a_menu = |screen: Res<State<Screen>>| {
        !matches!(
            screen.get(),
            Screen::Title | Screen::Starting | Screen::Battle
        )
    };
    app.add_systems(
        EguiPrimaryContextPass,
        draw_rings.in_set(Paint::Behind).run_if(is_a_menu),
    );
}

fn draw_rings(mut hud: Hud) -> Result {
    let canvas = hud.canvas("rings")?;
    let centre = canvas.screen.right_bottom() - vec2(260.0, 140.0);
    for (band, radius) in [
        (Band::Ranged, 980.0),
        (Band::Close, 600.0),
        (Band::Contact, 280.0),
    ] {
        let colour = theme::band(band);
        canvas.painter().circle_stroke(
            centre,
            radius,
            (3.0, theme::NIGHT.lerp_to_gamma(colour, 0.14)),
        );
    }
    Ok(())
}
