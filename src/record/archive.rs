//! The user's saves and replays. A match is stored as a save while in progress, and as a replay once over.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::{Loadable, Record, Storable, Summary, replay_log, stored};
use crate::storage::{Diagnostic, Home, SaveFile, Saved, Timestamp, create_numbered};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    Saves,
    Replays,
}

#[derive(Clone, Debug)]
pub struct Archive(Home);

#[derive(Clone, Debug)]
pub struct ListedFile {
    pub path: PathBuf,
    pub summary: Result<Summary, Diagnostic>,
}

impl ListedFile {
    /// Newest first, with unreadable files last.
    pub fn sort(files: &mut [Self]) {
        files.sort_by_cached_key(|it| {
            Reverse((it.summary.as_ref().ok().map(|it| it.saved), it.path.clone()))
        });
    }
}

impl Archive {
    pub fn in_home(home: Home) -> Self {
        Self(home)
    }

    pub fn home(&self) -> &Home {
        &self.0
    }

    /// Reads each file only when the iterator comes to it.
    pub fn read(&self, kind: RecordKind) -> Result<impl Iterator<Item = ListedFile>, Diagnostic> {
        let storage = self.0.storage();
        let listed = |path: PathBuf| ListedFile {
            summary: Summary::read(storage, &path),
            path,
        };
        let folder = match kind {
            RecordKind::Saves => self.0.saves(),
            RecordKind::Replays => self.0.replays(),
        };
        Ok(stored::files_in(storage, &folder)?.into_iter().map(listed))
    }

    #[cfg(test)]
    pub fn list(&self, kind: RecordKind) -> Result<Vec<ListedFile>, Diagnostic> {
        let mut files = Vec::from_iter(self.read(kind)?);
        ListedFile::sort(&mut files);
        Ok(files)
    }

    pub fn new_save(&self) -> SaveFile {
        SaveFile::new(&self.0.saves())
    }

    /// Updates a match's save, or replaces it with a replay if the match is over.
    pub fn save(&self, record: &Record, save: &SaveFile) -> Result<Saved, Diagnostic> {
        let text = record.to_file(save.first_path(), Timestamp::now())?;
        if record.outcome().is_none() {
            return save.write(&self.0, &text);
        }
        let name = save.first_path().file_name().unwrap_or_default();
        let replay = create_numbered(self.0.storage(), &self.0.replays().join(name), &text)?;
        let cleaned = save.remove(&self.0).and_then(|()| match record.name {
            None => replay_log::add_and_prune(&self.0, &replay, &text),
            Some(_) => Ok(()),
        });
        Ok(cleaned.map_or_else(Saved::CleanupFailed, |()| Saved::InPlace))
    }

    /// A blank name clears the name. The timestamp is kept, so the file keeps its place in the list.
    pub fn rename(&self, path: &Path, name: &str) -> Result<(), Diagnostic> {
        let (storage, _lock) = (self.0.storage(), self.0.lock(path)?);
        let record = Record {
            name: Some(name.trim().to_owned()).filter(|name| !name.is_empty()),
            ..Record::read(storage, path)?
        };
        let text = record.to_file(path, Summary::read(storage, path)?.saved)?;
        let written = storage.write(path, text.as_bytes());
        written.map_err(|error| Diagnostic::cannot("write", path, &error))
    }
}
