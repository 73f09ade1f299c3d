//! The game's look, and the pieces that every panel is made of. Panels are painted with egui.

mod canvas;
mod die;
mod forms;
mod glosses;
mod hangul;
mod map;
mod picker;
mod pieces;
mod polyhedra;
mod questions;
mod report;
mod shortcuts;
pub mod theme;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui};
pub use canvas::{Canvas, Hud, Pen};
pub use die::{Die, DieColours};
pub use forms::{SeedField, grid};
pub use glosses::Dialect;
pub use map::UiMap;
pub use picker::{Answer, Item};
pub use pieces::Piece;
pub use report::show_report;
pub use widgets::{Button, column, row};

/// The panels are laid out for at least this many points, and scaled to the window.
const LEAST_POINTS: Vec2 = Vec2::new(1360.0, 810.0);

/// The order in which panels are drawn, back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Screen,
    Overlay,
    Notice,
    Tooltip,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        EguiPlugin::default(),
        glosses::plugin,
        hangul::plugin,
        shortcuts::plugin,
    ))
    .init_resource::<canvas::Portraits>()
    // Otherwise a new glyph can reach the renderer a frame after the text that uses it.
    .configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    )
    .configure_sets(
        EguiPrimaryContextPass,
        // New fonts take effect only in the pass after they are set.
        (Paint::Screen, Paint::Overlay, Paint::Notice, Paint::Tooltip)
            .chain()
            .distributive_run_if(not(run_once)),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (
            (install_theme.run_if(run_once), fit_window).before(Paint::Screen),
            map::publish.after(Paint::Tooltip),
        ),
    );
}

/// Logical pixels to a point. It moves in steps, as each new value means new glyphs.
pub fn scale(window: &Window) -> f32 {
    let fitting = (window.size() / LEAST_POINTS).min_element();
    ((fitting * 32.0).floor() / 32.0).clamp(0.25, 4.0)
}

/// The window, in points.
pub fn screen_rect(window: &Window) -> egui::Rect {
    let size = (window.size() / scale(window)).max(LEAST_POINTS);
    egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y))
}

fn install_theme(mut contexts: EguiContexts) -> Result {
    theme::install(contexts.ctx_mut()?);
    Ok(())
}

fn fit_window(mut contexts: EguiContexts, window: Single<&Window>) -> Result {
    contexts.ctx_mut()?.set_zoom_factor(scale(&window));
    Ok(())
}
