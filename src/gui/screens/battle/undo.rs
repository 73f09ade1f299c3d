//! The button that takes a choice back.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use crate::gui::screens::Overlay;
use crate::gui::session::{GoBack, Session, WayBack};
use crate::gui::ui::{Button, Hud};
use crate::gui::view::BoardProjection;
use crate::storage::Shortcut;
use crate::text::tr;

/// The first rewind is in the pause menu, where it says what it costs.
pub fn draw_undo(
    mut hud: Hud,
    session: Res<Session>,
    projection: Res<BoardProjection>,
    overlay: Res<State<Overlay>>,
    mut go_back: MessageWriter<GoBack>,
) -> Result {
    let mut canvas = hud.canvas("undo")?;
    let Some(way) = session
        .way_back()
        .filter(|&way| way == WayBack::Undo || session.record.options.practice)
    else {
        return Ok(());
    };
    let rect =
        Align2::LEFT_TOP.align_size_within_rect(vec2(96.0, 28.0), projection.area.shrink(2.0));
    let label = tr!(
        canvas.text,
        if way == WayBack::Undo {
            "undo-button"
        } else {
            "undo-rewind"
        },
        key = canvas.controls.label(Shortcut::Undo)
    );
    let is_clicked = canvas.button(
        "undo",
        rect.translate(vec2(0.0, 32.0)),
        &label,
        Button::Plain,
    );
    if is_clicked || (*overlay.get() == Overlay::None && canvas.take_shortcut(Shortcut::Undo)) {
        go_back.write(GoBack(way));
    }
    Ok(())
}
