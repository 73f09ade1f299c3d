//! What has happened to the user's files, for the screens to tell them.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::storage::{Backup, Deleted, Diagnostic};

#[derive(Message, Clone, Debug)]
pub enum FileEvent {
    /// A copy of the battle, with this name.
    CopySaved(String),
    CopyFailed(Diagnostic),
    SettingsFailed(Diagnostic),
    /// The battle or the run has moved to a new file, as something else changed its old one.
    SavedAsNewFile,
    BackedUp(Backup),
    Deleted(Deleted),
    Restored(PathBuf),
    ModExported(PathBuf),
    ModInstalled(PathBuf),
    Failed(Diagnostic),
}

impl FileEvent {
    pub fn of_deleting(result: Result<Deleted, Diagnostic>) -> Self {
        result.map_or_else(Self::Failed, Self::Deleted)
    }

    pub fn of_restoring(result: Result<PathBuf, Diagnostic>) -> Self {
        result.map_or_else(Self::Failed, Self::Restored)
    }
}

/// A run condition for reading a list of files again.
pub fn on_delete_or_restore(mut events: MessageReader<FileEvent>) -> bool {
    let moves = |it: &&FileEvent| matches!(it, FileEvent::Deleted(_) | FileEvent::Restored(_));
    events.read().filter(moves).count() > 0
}
