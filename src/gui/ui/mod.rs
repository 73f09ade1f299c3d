//! The game's look, and the pieces that every panel is made of. Panels are painted with egui.

mod canvas;
mod die;
mod forms;
mod glossary_tooltips;
mod hangul;
mod map;
mod picker;
mod pieces;
mod polyhedra;
mod questions;
mod report;
mod shortcuts;
pub mod theme;
mod viewport;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};
pub use canvas::{Canvas, Hud, Pen};
pub use die::{Die, DieColours};
pub use forms::{SeedField, grid};
pub use glossary_tooltips::GlossaryRuleset;
pub use hangul::WantedLanguage;
pub use map::UiMap;
pub use picker::{Answer, Item};
pub use pieces::Piece;
pub use report::show_report;
pub use viewport::Viewport;
pub use widgets::{Button, column, row};

/// The order in which panels are drawn, back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Behind,
    Screen,
    Overlay,
    Notice,
    Tooltip,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        // Picking a texture from an array for each pixel is slow in a software renderer.
        EguiPlugin {
            bindless_mode_array_size: None,
        },
        glossary_tooltips::plugin,
        hangul::plugin,
        shortcuts::plugin,
        viewport::plugin,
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
        (
            Paint::Behind,
            Paint::Screen,
            Paint::Overlay,
            Paint::Notice,
            Paint::Tooltip,
        )
            .chain()
            .distributive_run_if(not(run_once)),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (
            install_theme.run_if(run_once).before(Paint::Behind),
            map::publish.after(Paint::Tooltip),
        ),
    );
}

fn install_theme(mut contexts: EguiContexts) -> Result {
    theme::install(contexts.ctx_mut()?);
    Ok(())
}
