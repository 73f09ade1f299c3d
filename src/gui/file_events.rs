//! What has happened to the user's files, for the screens to tell them.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::platform;
use crate::modes::import::ImportKind;
use crate::record::stored::read_bytes;
use crate::storage::{Backup, Deleted, Diagnostic, Home};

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
    Exported(PathBuf),
    Imported(ImportKind, PathBuf),
    LinkCopied,
    Failed(Diagnostic),
}

impl FileEvent {
    pub fn of_deleting(result: Result<Deleted, Diagnostic>) -> Self {
        result.map_or_else(Self::Failed, Self::Deleted)
    }

    /// Gives the player a copy of a save, a replay or a run.
    pub fn of_exporting(home: &Home, path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().as_ref();
        read_bytes(home.storage(), path)
            .and_then(|bytes| platform::export(home, name, &bytes))
            .map_or_else(Self::Failed, Self::Exported)
    }

    /// Copies the link that has this fragment.
    pub fn of_sharing(fragment: Result<String, Diagnostic>) -> Self {
        fragment.map_or_else(Self::Failed, |fragment| {
            platform::show_link(Some(&fragment));
            Self::LinkCopied
        })
    }

    pub fn of_restoring(result: Result<PathBuf, Diagnostic>) -> Self {
        result.map_or_else(Self::Failed, Self::Restored)
    }
}

/// A run condition for reading a list of files again.
pub fn on_files_moved(mut events: MessageReader<FileEvent>) -> bool {
    let moves = |it: &&FileEvent| {
        matches!(
            it,
            FileEvent::Deleted(_) | FileEvent::Restored(_) | FileEvent::Imported(..)
        )
    };
    events.read().filter(moves).count() > 0
}
