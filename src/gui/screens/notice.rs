//! Tells of a reload or a save, or of the errors that stopped one, at the top of the screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Sense, vec2};

use super::Screen;
use crate::content::{Diagnostic, Library};
use crate::gui::contest::Autosave;
use crate::gui::preferences::Preferences;
use crate::gui::ui::{Button, Hud, Paint, Pen, column, theme};
use crate::text::tr;

const SHOWN_SECONDS: f32 = 2.0;
const FAILURE_SECONDS: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    // Those two screens show the errors in their own places.
    let is_wanted = not(in_state(Screen::Mods)).and_then(not(in_state(Screen::Workshop)));
    app.init_resource::<Notice>()
        .add_systems(Update, note_reload.run_if(resource_changed::<Library>))
        .add_systems(
            EguiPrimaryContextPass,
            (draw_notice.run_if(is_wanted), draw_saving).in_set(Paint::Notice),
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

fn draw_saving(
    mut hud: Hud,
    autosave: Res<Autosave>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut preferences: ResMut<Preferences>,
    mut unwritten: Local<Option<(Diagnostic, f32)>>,
) -> Result {
    let canvas = hud.canvas("saving")?;
    if preferences.failure.is_some() {
        *unwritten = preferences
            .failure
            .take()
            .map(|error| (error, time.elapsed_secs()));
    }
    unwritten.take_if(|(_, at)| time.elapsed_secs() - *at > FAILURE_SECONDS);
    let (text, top) = (canvas.text, canvas.screen.center_top() + vec2(0.0, 134.0));
    let copy = autosave
        .copy
        .as_ref()
        .map(|(result, at)| (result, time.elapsed_secs() - at));
    let failure = match (copy, autosave.failure()) {
        (Some((Err(error), ..FAILURE_SECONDS)), _) => Some(("save-copy-failed", error)),
        (_, failure) => failure.map(|error| ("save-failed", error)),
    };
    let failure = failure.filter(|_| matches!(screen.get(), Screen::Battle | Screen::Camp));
    if let Some((id, error)) = failure.or(unwritten
        .as_ref()
        .map(|(error, _)| ("save-settings-failed", error)))
    {
        let message = tr!(
            text,
            id,
            reason = &*error.message,
            file = error.file.display().to_string()
        );
        let galley = canvas.lay_out(&message, Pen::plain(13.0, theme::IVORY), 560.0, 4);
        let rect =
            Align2::CENTER_TOP.anchor_size(top - vec2(0.0, 20.0), galley.size() + vec2(20.0, 14.0));
        canvas.panel(rect, theme::NIGHT, (1.5, theme::HARM));
        canvas
            .painter()
            .galley(rect.min + vec2(10.0, 7.0), galley, theme::IVORY);
        canvas.map.fact("unsaved", message);
    } else if let Some((Ok(name), ..SHOWN_SECONDS)) = copy {
        canvas.pill(
            top,
            &tr!(text, "save-done", name = &**name),
            Pen::bold(14.0, theme::GOOD),
        );
    }
    Ok(())
}
