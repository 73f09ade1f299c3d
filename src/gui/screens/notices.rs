//! Notices over any screen: what has happened to the user's files, errors in mods, and a missing font.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Area, Color32, Id, Order, Ui};

use super::records::failure;
use crate::content::Library;
use crate::gui::file_events::FileEvent;
use crate::gui::language::NoHangul;
use crate::gui::platform::{self, IS_BROWSER, StorageProblem};
use crate::gui::session::Autosave;
use crate::gui::state::{Paint, Screen};
use crate::gui::theme::{self, COLOURS, Font, SIZES};
use crate::gui::widgets::{Gui, UiExt, dialog, show_report};
use crate::storage::{Backup, Diagnostic};
use crate::text::{Text, tr};

const BRIEF_SECONDS: f32 = 2.0;
/// For a notice that has to be read, or answered.
const LONG_SECONDS: f32 = 12.0;

const MAX_EVENTS_SHOWN: usize = 4;

pub(super) fn plugin(app: &mut App) {
    let draw = (
        draw_notices,
        advise_font.run_if(resource_exists_and_equals(NoHangul::Advising)),
    );
    app.init_resource::<Notices>()
        .add_systems(
            Update,
            (
                follow_events,
                follow_library.run_if(resource_changed::<Library>),
            ),
        )
        .add_systems(EguiPrimaryContextPass, draw.in_set(Paint::Notice));
}

#[derive(Resource, Default)]
struct Notices {
    /// Each with the time at which it goes.
    events: Vec<(FileEvent, f32)>,
    errors: Vec<Diagnostic>,
    /// Until there is a new one.
    are_errors_dismissed: bool,
    reloaded_until: f32,
    dismissed_problem: Option<StorageProblem>,
}

fn follow_events(
    mut notices: ResMut<Notices>,
    mut events: MessageReader<FileEvent>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed_secs();
    notices.events.retain(|(_, until)| now <= *until);
    events
        .read()
        .for_each(|event| notices.add(event.clone(), now));
}

impl Notices {
    /// It takes the place of those before, but of several files that come together, the refused ones stay in view.
    fn add(&mut self, event: FileEvent, now: f32) {
        let is_of_a_file = matches!(event, FileEvent::Imported(..) | FileEvent::Failed(_));
        self.events.retain(|(old, _)| match (old, &event) {
            (FileEvent::Failed(old), FileEvent::Failed(new)) => old != new,
            (old, _) => is_of_a_file && matches!(old, FileEvent::Failed(_)),
        });
        self.events.truncate(MAX_EVENTS_SHOWN - 1);
        let is_brief = matches!(event, FileEvent::CopySaved(_) | FileEvent::Restored(_));
        self.events.push((
            event,
            now + if is_brief {
                BRIEF_SECONDS
            } else {
                LONG_SECONDS
            },
        ));
    }
}

fn follow_library(
    mut notices: ResMut<Notices>,
    library: Res<Library>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    // The newest error is what the player is looking for.
    let (old, new): (Vec<_>, Vec<_>) = library
        .errors()
        .cloned()
        .partition(|error| notices.errors.contains(error));
    notices.are_errors_dismissed &= new.is_empty();
    notices.errors = [new, old].concat();
    // The builder tells of its own saves.
    if !library.is_added() && *screen.get() != Screen::Builder {
        notices.reloaded_until = time.elapsed_secs() + BRIEF_SECONDS;
    }
}

/// Returns whether its button was pressed.
fn notice(
    ui: &mut Ui,
    message: &str,
    colour: Color32,
    button: Option<String>,
    error: Option<&Diagnostic>,
) -> bool {
    ui.announce(message, message);
    let contents = |ui: &mut Ui| {
        let (_, is_pressed) = ui.ends(
            |ui| ui.text(Font::Bold, colour, message),
            |ui| button.is_some_and(|it| ui.button(it).clicked()),
        );
        if let Some(error) = error {
            egui::ScrollArea::vertical()
                .max_height(SIZES.field)
                .show(ui, |ui| show_report(ui, error));
        }
        is_pressed
    };
    theme::floating(colour).show(ui, contents).inner
}

fn draw_notices(
    mut gui: Gui,
    (mut notices, mut events): (ResMut<Notices>, MessageWriter<FileEvent>),
    (autosave, screen, time): (Res<Autosave>, Res<State<Screen>>, Res<Time<Real>>),
) -> Result {
    let (ui, text) = gui.root("notices")?;
    let unsaved = autosave
        .failure()
        .filter(|_| matches!(screen.get(), Screen::Battle | Screen::Camp));
    // Those two screens show the errors in their own places.
    let tells_of_mods = !matches!(screen.get(), Screen::Mods | Screen::Workshop);
    let error = notices
        .errors
        .first()
        .filter(|_| tells_of_mods && !notices.are_errors_dismissed)
        .cloned();
    let is_reloaded =
        tells_of_mods && error.is_none() && time.elapsed_secs() < notices.reloaded_until;
    let problem = platform::storage_problem();
    notices.dismissed_problem.take_if(|it| Some(*it) != problem);
    let problem = problem.filter(|_| notices.dismissed_problem.is_none());
    if problem.is_none()
        && unsaved.is_none()
        && error.is_none()
        && !is_reloaded
        && notices.events.is_empty()
    {
        return Ok(());
    }
    // Clear of the battle's top bar, and of every other screen's footer.
    let (anchor, offset) = if *screen.get() == Screen::Battle {
        (Align2::CENTER_TOP, 1.0)
    } else {
        (Align2::CENTER_BOTTOM, -1.0)
    };
    let area = Area::new(Id::new("notices"))
        .order(Order::Foreground)
        .anchor(
            anchor,
            egui::Vec2::Y * offset * (SIZES.thumbnail + SIZES.control),
        );
    area.show(ui.ctx(), |ui| {
        ui.set_width(SIZES.dialog + SIZES.portrait);
        if let Some(problem) = problem
            && notice(
                ui,
                &text.variant("storage", problem),
                COLOURS.harm,
                Some(tr!(text, "close")),
                None,
            )
        {
            notices.dismissed_problem = Some(problem);
        }
        if let Some(error) = unsaved {
            notice(
                ui,
                &failure(text, "save-failed", error),
                COLOURS.harm,
                None,
                None,
            );
        }
        if let Some(error) = &error {
            let title = tr!(text, "notice-errors", count = notices.errors.len());
            notices.are_errors_dismissed = notice(
                ui,
                &title,
                COLOURS.harm,
                Some(tr!(text, "close")),
                Some(error),
            );
        }
        if is_reloaded {
            notice(ui, &tr!(text, "notice-reloaded"), COLOURS.good, None, None);
        }
        for (event, _) in &notices.events {
            let ((message, colour), undo) = (
                describe(text, event),
                matches!(event, FileEvent::Deleted(_)).then(|| tr!(text, "trash-undo")),
            );
            if let (true, FileEvent::Deleted(deleted)) =
                (notice(ui, &message, colour, undo, None), event)
            {
                events.write(FileEvent::of_restoring(
                    autosave.archive.home().restore(deleted),
                ));
            }
        }
    });
    Ok(())
}

fn describe(text: &Text, event: &FileEvent) -> (String, Color32) {
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    match event {
        FileEvent::CopySaved(name) => (tr!(text, "save-done", name = &**name), COLOURS.good),
        FileEvent::CopyFailed(error) => (failure(text, "save-copy-failed", error), COLOURS.harm),
        FileEvent::SettingsFailed(error) => {
            (failure(text, "save-settings-failed", error), COLOURS.harm)
        }
        FileEvent::SavedAsNewFile => (tr!(text, "save-new-file"), COLOURS.accent),
        FileEvent::BackedUp(Backup(path)) => (
            tr!(text, "save-backed-up", file = name(path)),
            COLOURS.accent,
        ),
        FileEvent::Deleted(_) => (tr!(text, "trash-deleted"), COLOURS.accent),
        FileEvent::Restored(path) => (tr!(text, "trash-restored", file = name(path)), COLOURS.good),
        FileEvent::LinkCopied => (tr!(text, "link-copied"), COLOURS.good),
        FileEvent::Exported(path) => (
            tr!(text, "archive-exported", file = path.display().to_string()),
            COLOURS.good,
        ),
        FileEvent::Imported(kind, path) => {
            let id = format!("imported-{kind:?}").to_lowercase();
            (tr!(text, &id, file = name(path)), COLOURS.good)
        }
        FileEvent::Failed(error) => (failure(text, "archive-failed", error), COLOURS.harm),
    }
}

fn advise_font(mut gui: Gui, mut no_font: ResMut<NoHangul>) -> Result {
    let ((ui, text), mut is_closed) = (gui.root("font advice")?, false);
    let advice = tr!(
        text,
        if IS_BROWSER {
            "settings-no-font-in-browser"
        } else {
            "settings-no-font"
        }
    );
    let contents = |ui: &mut Ui| {
        ui.label(&advice);
        is_closed = ui.primary(tr!(text, "close"), true);
    };
    if dialog(&ui, &advice, SIZES.dialog, COLOURS.accent, contents) || is_closed {
        *no_font = NoHangul::Dismissed;
    }
    Ok(())
}
