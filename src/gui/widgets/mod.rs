//! The few widgets that the screens are made of, on top of egui's own.

mod controls;
mod dialogs;
mod die;
pub mod focus;
mod glossary;
mod item;
pub mod page;
mod pictures;
mod pips;
mod placement;
mod polyhedra;
mod report;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, LayerId, Ui, UiBuilder};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};
pub use controls::{ResponseExt, UiExt};
pub use dialogs::{Answer, ask_for_text, confirm, dialog, picker, wide_dialog};
pub use die::{Die, DieColours, THROW_SECONDS};
pub use glossary::GlossaryRuleset;
pub use item::Item;
pub use pictures::{image, paint_label};
pub use pips::{Pip, paint_crest, paint_life};
pub use placement::beside;
pub use report::show_report;

use super::preferences::Preferences;
use super::state::Paint;
use super::theme;
use crate::text::Text;

/// In a window that is larger than this, the panels are enlarged. In a smaller one they reflow.
const UNSCALED_WINDOW: Vec2 = Vec2::new(1366.0, 768.0);

const SMALLEST_ZOOM: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    // Picking a texture from an array for each pixel is slow in a software renderer.
    let egui = EguiPlugin {
        bindless_mode_array_size: None,
    };
    let set_up =
        |mut contexts: EguiContexts| -> Result { Ok(contexts.ctx_mut().map(|it| install(it))?) };
    app.add_plugins((egui, glossary::plugin))
        .add_systems(
            bevy_egui::EguiPrimaryContextPass,
            pictures::follow_media.run_if(resource_changed::<crate::content::Library>),
        )
        // Otherwise a new glyph can reach the renderer a frame after the text that uses it.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::PostProcessOutput.before(bevy::asset::AssetEventSystems),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (set_up.run_if(run_once), zoom).before(Paint::Screen),
        );
}

pub fn install(context: &egui::Context) {
    theme::install(context);
    focus::install(context);
}

fn zoom(
    mut contexts: EguiContexts,
    window: Single<&Window>,
    preferences: Res<Preferences>,
) -> Result {
    let wanted =
        (window.size() / UNSCALED_WINDOW).min_element() * preferences.get().interface_size.share();
    // A browser's window can be smaller than any screen needs.
    let least =
        (window.size() / Vec2::from(<[f32; 2]>::from(theme::SMALLEST_WINDOW))).min_element();
    // In steps, as each new size means new glyphs.
    let step_down = |zoom: f32, steps: f32| (zoom * steps).floor() / steps;
    let zoom = step_down(wanted, 8.0).max(step_down(least, 16.0).clamp(SMALLEST_ZOOM, 1.0));
    contexts.ctx_mut()?.set_zoom_factor(zoom);
    Ok(())
}

/// What a system needs in order to show a panel.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    text: Res<'w, Text>,
}

impl Gui<'_, '_> {
    pub fn text(&self) -> &Text {
        &self.text
    }

    /// The whole window. Each system gives its own name.
    pub fn root(&mut self, name: &str) -> Result<(Ui, &Text)> {
        let context = self.contexts.ctx_mut()?.clone();
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(context.content_rect());
        Ok((
            Ui::new(context, Id::new(("root", name)), builder),
            &self.text,
        ))
    }
}

/// A plot that stands still: it is there to be read, not explored.
pub fn chart<'a>(name: &str, height: f32) -> egui_plot::Plot<'a> {
    egui_plot::Plot::new(name)
        .height(height)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        // An axis would be a nameless stop for Tab, so marks are drawn with [`chart_mark`].
        .show_axes(false)
        .show_x(false)
        .show_y(false)
        .show_grid([false, true])
        .sense(egui::Sense::CLICK)
}

pub fn chart_mark(at: [f64; 2], anchor: egui::Align2, label: String) -> egui_plot::Text {
    let label = theme::Font::Small.text(label).color(theme::COLOURS.dim);
    egui_plot::Text::new("", at.into(), label).anchor(anchor)
}
