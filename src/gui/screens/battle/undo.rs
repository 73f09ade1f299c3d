//! The button that takes a choice back.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use crate::content::Shortcut;
use crate::gui::contest::{Contest, GoBack, WayBack};
use crate::gui::screens::Overlay;
use crate::gui::ui::{Button, Hud};
use crate::gui::view::Lens;
use crate::text::tr;

/// The first rewind is in the pause menu, where it says what it costs.
pub fn draw_undo(
    mut hud: Hud,
    contest: Res<Contest>,
    lens: Res<Lens>,
    overlay: Res<State<Overlay>>,
    mut go_back: MessageWriter<GoBack>,
) -> Result {
    let mut canvas = hud.canvas("undo")?;
    let Some(way) = contest
        .way_back()
        .filter(|&way| way == WayBack::Undo || contest.record.terms.practice)
    else {
        return Ok(());
    };
    let rect = Align2::LEFT_TOP.align_size_within_rect(vec2(96.0, 28.0), lens.area.shrink(2.0));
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
