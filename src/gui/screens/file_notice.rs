//! Tells what has happened to the user's files.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Rect, Sense, vec2};

use super::Screen;
use crate::gui::file_events::FileEvent;
use crate::gui::session::Autosave;
use crate::gui::ui::{Button, Canvas, Hud, Paint, Pen, theme};
use crate::storage::{Backup, Diagnostic};
use crate::text::{Text, tr};

const BRIEF_SECONDS: f32 = 2.0;
/// For a notice that has to be read, or answered.
const LONG_SECONDS: f32 = 12.0;
const UNDO_WIDTH: f32 = 110.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Latest>()
        .add_systems(Update, follow_events)
        .add_systems(EguiPrimaryContextPass, draw.in_set(Paint::Notice));
}

/// The event that is shown, and the time at which it goes.
#[derive(Resource, Default)]
struct Latest(Option<(FileEvent, f32)>);

fn follow_events(
    mut latest: ResMut<Latest>,
    mut events: MessageReader<FileEvent>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed_secs();
    latest.0.take_if(|(_, until)| *until < now);
    if let Some(event) = events.read().last() {
        let seconds = match event {
            FileEvent::CopySaved(_) | FileEvent::Restored(_) => BRIEF_SECONDS,
            _ => LONG_SECONDS,
        };
        latest.0 = Some((event.clone(), now + seconds));
    }
}

fn draw(
    mut hud: Hud,
    latest: Res<Latest>,
    autosave: Res<Autosave>,
    screen: Res<State<Screen>>,
    mut events: MessageWriter<FileEvent>,
) -> Result {
    let mut canvas = hud.canvas("file notice")?;
    let is_playing = matches!(screen.get(), Screen::Battle | Screen::Camp);
    // Under the battle's top bar, or above the footer of any other screen.
    let mut top = if is_playing {
        114.0
    } else {
        canvas.screen.height() - 140.0
    };
    if let Some(error) = autosave.failure().filter(|_| is_playing) {
        let message = failure(canvas.text, "save-failed", error);
        top = paint_box(&canvas, top, &message, theme::HARM, 0.0).bottom() + 6.0;
        canvas.map.fact("unsaved", message);
    }
    let Some((event, _)) = &latest.0 else {
        return Ok(());
    };
    let (message, colour) = describe(canvas.text, event);
    if let FileEvent::Deleted(deleted) = event {
        let rect = paint_box(&canvas, top, &message, colour, UNDO_WIDTH);
        // So that a click that misses the button does not reach what lies under the notice.
        canvas
            .ui
            .interact(rect, canvas.ui.id().with("cover"), Sense::CLICK);
        let button = rect.with_min_x(rect.right() - UNDO_WIDTH).shrink(5.0);
        if canvas.button(
            "undelete",
            button,
            &tr!(canvas.text, "trash-undo"),
            Button::Main,
        ) {
            events.write(FileEvent::of_restoring(
                autosave.archive.home().restore(deleted),
            ));
        }
    } else {
        paint_box(&canvas, top, &message, colour, 0.0);
    }
    canvas.map.fact("file-notice", message);
    Ok(())
}

/// `spare` is the width to leave free on the right.
fn paint_box(canvas: &Canvas, top: f32, message: &str, colour: Color32, spare: f32) -> Rect {
    let galley = canvas.lay_out(message, Pen::plain(14.0, theme::IVORY), 560.0, 4);
    let size = galley.size() + vec2(24.0 + spare, 24.0);
    let rect = Align2::CENTER_TOP.anchor_size(canvas.screen.center_top() + vec2(0.0, top), size);
    canvas.panel(rect, theme::NIGHT, (1.5, colour));
    canvas
        .painter()
        .galley(rect.min + vec2(12.0, 12.0), galley, theme::IVORY);
    rect
}

fn describe(text: &Text, event: &FileEvent) -> (String, Color32) {
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    match event {
        FileEvent::CopySaved(name) => (tr!(text, "save-done", name = &**name), theme::GOOD),
        FileEvent::CopyFailed(error) => (failure(text, "save-copy-failed", error), theme::HARM),
        FileEvent::SettingsFailed(error) => {
            (failure(text, "save-settings-failed", error), theme::HARM)
        }
        FileEvent::SavedAsNewFile => (tr!(text, "save-new-file"), theme::GOLD),
        FileEvent::BackedUp(Backup(path)) => {
            (tr!(text, "save-backed-up", file = name(path)), theme::GOLD)
        }
        FileEvent::Deleted(_) => (tr!(text, "trash-deleted"), theme::GOLD),
        FileEvent::Restored(path) => (tr!(text, "trash-restored", file = name(path)), theme::GOOD),
        FileEvent::Failed(error) => (failure(text, "archive-failed", error), theme::HARM),
    }
}

fn failure(text: &Text, id: &str, error: &Diagnostic) -> String {
    let file = error.file.display().to_string();
    tr!(text, id, reason = &*error.message, file = file)
}
