//! The user's own folder: where things are in it, and how to replace a file that they may have edited.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Diagnostic, Lock, Storage, if_present};

/// A larger file is not copied, and so is not replaced either.
const MAX_BACKUP_MEGABYTES: u64 = 32;

#[derive(Clone, Debug)]
pub struct Home {
    storage: Arc<dyn Storage>,
    pub(super) root: PathBuf,
}

/// Where the user's own version of a file went when the game replaced it.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup(pub PathBuf);

impl Home {
    pub fn new(storage: Arc<dyn Storage>, root: impl Into<PathBuf>) -> Self {
        let root = root.into();
        Self { storage, root }
    }

    pub fn mods(&self) -> PathBuf {
        self.root.join("mods")
    }

    #[cfg(feature = "gui")]
    pub fn exports(&self) -> PathBuf {
        self.root.join("exports")
    }

    pub fn saves(&self) -> PathBuf {
        self.root.join("saves")
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn runs(&self) -> PathBuf {
        self.root.join("runs")
    }

    pub fn replays(&self) -> PathBuf {
        self.root.join("replays")
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub fn settings_path(&self) -> PathBuf {
        self.root.join("settings.ron")
    }

    /// The list of the replays that this installation wrote.
    pub fn replay_log(&self) -> PathBuf {
        self.root.join("replays-written.json")
    }

    /// Held from reading a file to replacing it, so that no other running copy writes in between.
    /// It is not re-entrant. An error names `file`, which is the one that could not be written.
    pub fn lock(&self, file: &Path) -> Result<Lock<'_>, Diagnostic> {
        let lock = self.storage.lock(&self.root.join(".lock"));
        lock.map_err(|error| Diagnostic::cannot("write", file, &error))
    }

    /// Writes a file that people also edit by hand. Unless `is_expected` accepts the bytes that are
    /// there, they are first copied to `NAME.1.bak`, or to the next number that is free.
    pub fn replace(
        &self,
        _: &Lock,
        path: &Path,
        text: &str,
        is_expected: impl FnOnce(&[u8]) -> bool,
    ) -> Result<Option<Backup>, Diagnostic> {
        let unwritable = |error| Diagnostic::cannot("write", path, &error);
        let old = if_present(self.storage.read(path, MAX_BACKUP_MEGABYTES << 20));
        let edited = old.map_err(unwritable)?.filter(|bytes| !is_expected(bytes));
        let backup = edited.map(|bytes| self.back_up(path, &bytes)).transpose();
        let backup = backup.map_err(unwritable)?;
        self.storage
            .write(path, text.as_bytes())
            .map_err(unwritable)?;
        Ok(backup)
    }

    fn back_up(&self, path: &Path, bytes: &[u8]) -> std::io::Result<Backup> {
        let mut number = 0;
        loop {
            number += 1;
            let copy = path.with_added_extension(format!("{number}.bak"));
            match if_present(self.storage.read(&copy, MAX_BACKUP_MEGABYTES << 20))? {
                None => return self.storage.create(&copy, bytes).map(|()| Backup(copy)),
                // Left by an earlier try, whose write then failed.
                Some(earlier) if earlier == bytes => return Ok(Backup(copy)),
                Some(_) => {}
            }
        }
    }
}
