//! How the panels' points map to the window.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::Paint;
use crate::gui::preferences::Preferences;
use crate::storage::InterfaceSize;

/// The panels are laid out for at least this many points, and scaled to the window.
const MIN_POINTS: Vec2 = Vec2::new(1360.0, 810.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Viewport::new(MIN_POINTS, InterfaceSize::default()))
        .add_systems(PreUpdate, measure)
        .add_systems(EguiPrimaryContextPass, zoom.before(Paint::Behind));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Viewport {
    /// Logical pixels to a point. It moves in steps, as each new value means new glyphs.
    pub scale: f32,
    /// The window, in points.
    pub screen: egui::Rect,
}

impl Viewport {
    fn new(window: Vec2, size: InterfaceSize) -> Self {
        let wanted = (window / MIN_POINTS).min_element() * size.share();
        let scale = ((wanted * 32.0).floor() / 32.0).clamp(0.25, 4.0);
        let points = (window / scale).max(MIN_POINTS);
        Self {
            scale,
            screen: egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(points.x, points.y)),
        }
    }
}

fn measure(mut viewport: ResMut<Viewport>, window: Single<&Window>, preferences: Res<Preferences>) {
    viewport.set_if_neq(Viewport::new(
        window.size(),
        preferences.get().interface_size,
    ));
}

fn zoom(mut contexts: EguiContexts, viewport: Res<Viewport>) -> Result {
    contexts.ctx_mut()?.set_zoom_factor(viewport.scale);
    Ok(())
}
