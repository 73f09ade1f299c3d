//! The platform on Linux, Windows and macOS.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, IoTaskPool, Task, futures::check_ready};
use bevy::window::WindowResizeConstraints;

pub use super::system_fonts::find_fonts;
use super::{FileReceived, StorageProblem};
use crate::analysis::jobs::Job;
use crate::gui::theme::SMALLEST_WINDOW;
use crate::storage::{Diagnostic, Disk, Home, Storage, create_numbered, read_text};

pub(super) fn add_systems(app: &mut App) {
    app.add_systems(PreUpdate, receive_files);
}

pub fn window() -> Window {
    Window {
        name: Some("aleator".into()),
        resolution: (1440, 810).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW.x,
            min_height: SMALLEST_WINDOW.y,
            ..default()
        },
        ..default()
    }
}

pub fn is_mac() -> bool {
    cfg!(target_os = "macos")
}

/// A job on another thread. Dropping it stops the job at its next report.
pub struct Background<J: Job> {
    reports: Mutex<Receiver<J::Report>>,
    _task: Task<()>,
}

impl<J: Job> Background<J> {
    pub fn start(job: J) -> Self {
        let (sender, reports) = mpsc::channel();
        let run = async move { job.run(|report| sender.send(report).is_ok()) };
        Self {
            reports: Mutex::new(reports),
            _task: AsyncComputeTaskPool::get().spawn(run),
        }
    }

    /// The latest report since the last call.
    pub fn poll(&mut self) -> Option<J::Report> {
        self.reports.get_mut().ok()?.try_iter().last()
    }
}

/// Collects slow items in a task. A task has a thread to itself here, so it need not pause.
pub async fn collect_in_slices<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect()
}

#[derive(Component)]
struct Picker(Task<Option<Vec<rfd::FileHandle>>>);

/// Each file that is picked comes as a [`FileReceived`].
pub fn pick_files(commands: &mut Commands) {
    let dialog = rfd::AsyncFileDialog::new().add_filter("Aleator", &["zip", "json"]);
    commands.spawn(Picker(IoTaskPool::get().spawn(dialog.pick_files())));
}

fn receive_files(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    mut pickers: Query<(Entity, &mut Picker)>,
    mut received: MessageWriter<FileReceived>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    let mut paths = Vec::from_iter(dropped);
    for (entity, mut picker) in &mut pickers {
        if let Some(picked) = check_ready(&mut picker.0) {
            paths.extend(picked.iter().flatten().map(|it| it.path().to_owned()));
            commands.entity(entity).despawn();
        }
    }
    received.write_batch(paths.into_iter().map(|path| FileReceived {
        storage: Arc::new(Disk),
        path,
    }));
}

/// Gives the player a file to pass on, and returns where it went.
pub fn export(home: &Home, name: &Path, bytes: &[u8]) -> Result<PathBuf, Diagnostic> {
    create_numbered(home.storage(), &home.exports().join(name), bytes)
}

/// In the system's file manager.
pub fn open_folder(folder: &Path) -> io::Result<()> {
    Disk.create_folder(folder)?;
    // Absolute, so that no folder's name can pass for a flag or an address.
    std::path::absolute(folder).and_then(open::that_detached)
}

/// Here typing comes as Bevy's own key events.
pub fn take_typing() -> Vec<bevy_egui::egui::Event> {
    Vec::new()
}

/// A window has no address, so no screen offers a link.
pub fn show_link(_fragment: Option<&str>) {}

/// Here a write itself says whether it failed.
pub fn storage_problem() -> Option<StorageProblem> {
    None
}

/// Here unsaved work is put in the trash as the game closes.
pub fn warn_on_leaving(_has_unsaved_work: bool) {}

pub fn write_ui_map(file: &Path, json: &str) -> io::Result<()> {
    Disk.write(file, json.as_bytes())
}

pub fn read_pad_script(file: &Path) -> Option<Arc<str>> {
    read_text(&Disk, file).ok()
}
