//! Tells of a reload, or of the errors that stopped one, at the top of the screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Sense, vec2};

use super::Screen;
use crate::content::Library;
use crate::gui::ui::{Button, Hud, Paint, Pen, column, theme};
use crate::storage::Diagnostic;
use crate::text::tr;

const SHOWN_SECONDS: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    // Those two screens show the errors in their own places.
    let is_wanted = not(in_state(Screen::Mods)).and_then(not(in_state(Screen::Workshop)));
    app.init_resource::<Notice>()
        .add_systems(Update, note_reload.run_if(resource_changed::<Library>))
        .add_systems(
            EguiPrimaryContextPass,
            draw_notice.run_if(is_wanted).in_set(Paint::Notice),
        );
}

#[derive(Resource, Default)]
struct Notice {
    errors: Vec<Diagnostic>,
    /// Until the errors change.
    is_dismissed: bool,
    reloaded_at: Option<f32>,
}

fn note_reload(
    mut notice: ResMut<Notice>,
    library: Res<Library>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let errors: Vec<Diagnostic> = library.errors().cloned().collect();
    if errors != notice.errors {
        // The newest trouble is what the player is looking for.
        let (old, new): (Vec<_>, Vec<_>) = errors
            .into_iter()
            .partition(|error| notice.errors.contains(error));
        notice.is_dismissed &= new.is_empty();
        notice.errors = [new, old].concat();
    }
    // The builder tells of its own saves.
    notice.reloaded_at =
        (!library.is_added() && *screen.get() != Screen::Builder).then(|| time.elapsed_secs());
}

fn draw_notice(mut hud: Hud, mut notice: ResMut<Notice>, time: Res<Time<Real>>) -> Result {
    let mut canvas = hud.canvas("notice")?;
    let (text, top) = (canvas.text, canvas.screen.center_top() + vec2(0.0, 72.0));
    let Some(first) = notice.errors.first().filter(|_| !notice.is_dismissed) else {
        if notice
            .reloaded_at
            .is_some_and(|at| time.elapsed_secs() - at < SHOWN_SECONDS)
        {
            canvas.pill(
                top + vec2(0.0, 12.0),
                &tr!(text, "notice-reloaded"),
                Pen::bold(14.0, theme::GOOD),
            );
        }
        return Ok(());
    };
    canvas.map.fact("notice", &first.message);
    let report = canvas.report(first, 716.0, 10);
    let rect = Rect::from_min_size(top - vec2(370.0, 0.0), vec2(740.0, report.size().y + 58.0));
    canvas
        .ui
        .interact(rect, canvas.ui.id().with("cover"), Sense::CLICK);
    canvas.panel(rect, theme::NIGHT, (1.5, theme::HARM));
    let mut room = column(rect.shrink(12.0));
    let header = room.take(26.0, 8.0);
    let close = header.with_min_x(header.right() - 80.0);
    let title = tr!(text, "notice-errors", count = notice.errors.len());
    canvas.fitted_line(
        header.with_max_x(close.left() - 8.0),
        Align2::LEFT_CENTER,
        &title,
        Pen::bold(14.0, theme::HARM),
    );
    canvas
        .painter()
        .galley(room.rest().min, report, theme::IVORY);
    notice.is_dismissed = canvas.button("dismiss", close, &tr!(text, "close"), Button::Plain);
    Ok(())
}
