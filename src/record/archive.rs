//! The user's saves and replays. A match is a save while it lasts, and a replay once it is over.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use super::{Record, Stored, Summary, Timestamp, stored};
use crate::content::{Diagnostic, Home};

/// Of those that have no name. Nothing else is ever dropped.
const REPLAYS_KEPT: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shelf {
    #[default]
    Saves,
    Replays,
}

#[derive(Clone, Debug)]
pub struct Archive(Home);

#[derive(Clone, Debug)]
pub struct Filed {
    pub path: PathBuf,
    pub summary: Result<Summary, Diagnostic>,
}

impl Archive {
    pub fn in_home(home: Home) -> Self {
        Self(home)
    }

    pub fn folder(&self, shelf: Shelf) -> PathBuf {
        match shelf {
            Shelf::Saves => self.0.saves(),
            Shelf::Replays => self.0.replays(),
        }
    }

    /// The latest first, and those that cannot be read last.
    pub fn list(&self, shelf: Shelf) -> Vec<Filed> {
        let files = stored::files_in(&self.folder(shelf));
        let mut filed: Vec<Filed> = files
            .map(|path| Filed {
                summary: Summary::read(&path),
                path,
            })
            .collect();
        filed.sort_by_cached_key(|it| {
            Reverse((it.summary.as_ref().ok().map(|it| it.saved), it.path.clone()))
        });
        filed
    }

    pub fn new_save(&self) -> PathBuf {
        fresh_path(&self.folder(Shelf::Saves))
    }

    /// Brings a match's save up to date, or if it is over makes a replay of it.
    pub fn keep(&self, record: &Record, save: &Path) -> Result<(), Diagnostic> {
        if record.outcome().is_none() {
            return record.write(save, Timestamp::now());
        }
        let stem = save.file_stem().unwrap_or_default().to_string_lossy();
        record.write(
            &unused_path(&self.folder(Shelf::Replays), &stem),
            Timestamp::now(),
        )?;
        if Record::read(save).is_ok() {
            Self::delete(save)?;
        }
        self.drop_old_replays()
    }

    fn drop_old_replays(&self) -> Result<(), Diagnostic> {
        let is_unnamed = |filed: &Filed| filed.summary.as_ref().is_ok_and(|it| it.name.is_none());
        let old = self
            .list(Shelf::Replays)
            .into_iter()
            .filter(is_unnamed)
            .skip(REPLAYS_KEPT);
        old.filter(|it| Record::read(&it.path).is_ok())
            .try_for_each(|it| Self::delete(&it.path))
    }

    /// A blank name takes the name away. The file keeps its place in the list.
    pub fn rename(path: &Path, name: &str) -> Result<(), Diagnostic> {
        let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        Record {
            name,
            ..Record::read(path)?
        }
        .write(path, Summary::read(path)?.saved)
    }

    pub fn delete(path: &Path) -> Result<(), Diagnostic> {
        fs::remove_file(path)
            .map_err(|error| Diagnostic::of_file(path, format!("cannot delete: {error}")))
    }
}

/// Where a new file can go. No two calls give the same, even in two copies of the game.
pub fn fresh_path(folder: &Path) -> PathBuf {
    static MADE: AtomicU32 = AtomicU32::new(0);
    let (now, process) = (Timestamp::now().0, std::process::id());
    unused_path(
        folder,
        &format!("{now}-{process}-{}", MADE.fetch_add(1, Ordering::Relaxed)),
    )
}

/// `stem.json`, or if that is taken `stem-2.json`, and so on.
pub fn unused_path(folder: &Path, stem: &str) -> PathBuf {
    let names = [format!("{stem}.json")]
        .into_iter()
        .chain((2..).map(|nth| format!("{stem}-{nth}.json")));
    names
        .map(|name| folder.join(name))
        .find(|path| !path.exists())
        .unwrap_or_default()
}
