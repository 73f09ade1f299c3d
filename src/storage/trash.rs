//! Deleted files, kept so that they can be restored. The trash mirrors the folders of the home, and
//! puts the time of deletion before each name: `trash/saves/1800000000000~duel.json`.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::{Diagnostic, FileKind, Home, Timestamp, first_free, if_present, numbered};

const SEPARATOR: char = '~';

#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    /// Where it is now.
    pub path: PathBuf,
    /// Where it was.
    pub original: PathBuf,
    pub at: Timestamp,
}

impl Home {
    pub fn trash(&self) -> PathBuf {
        self.root.join("trash")
    }

    /// Moves a file of the home to the trash.
    pub fn delete(&self, original: &Path) -> Result<Deleted, Diagnostic> {
        let _lock = self.lock(original)?;
        self.put_in_trash(original, |path| self.storage().rename(original, path))
            .map_err(|error| Diagnostic::cannot("delete", original, &error))
    }

    /// Puts work that was never saved at `original` in the trash, from where it can be restored there.
    pub fn discard(&self, original: &Path, text: &str) -> Result<Deleted, Diagnostic> {
        self.put_in_trash(original, |path| {
            self.storage().create(path, text.as_bytes())
        })
        .map_err(|error| Diagnostic::cannot("write", original, &error))
    }

    fn put_in_trash(
        &self,
        original: &Path,
        put: impl Fn(&Path) -> io::Result<()>,
    ) -> io::Result<Deleted> {
        let outside = |_| io::Error::other("it is not in the game's folder");
        let mirrored = self
            .trash()
            .join(original.strip_prefix(&self.root).map_err(outside)?);
        let name = original.file_name().unwrap_or_default().to_string_lossy();
        let candidates = (Timestamp::now().0..).map(|at| Deleted {
            path: mirrored.with_file_name(format!("{at}{SEPARATOR}{name}")),
            original: original.to_owned(),
            at: Timestamp(at),
        });
        first_free(candidates, |deleted| put(&deleted.path))
    }

    /// Moves a file back, under a numbered name if its own has been taken since. Returns its path.
    pub fn restore(&self, deleted: &Deleted) -> Result<PathBuf, Diagnostic> {
        let _lock = self.lock(&deleted.original)?;
        first_free(numbered(&deleted.original), |path| {
            self.storage().rename(&deleted.path, path)
        })
        .map_err(|error| Diagnostic::cannot("restore", &deleted.original, &error))
    }

    /// Removes a file from the trash for good.
    pub fn erase(&self, deleted: &Deleted) -> Result<(), Diagnostic> {
        let removed = self.storage().remove(&deleted.path);
        removed.map_err(|error| Diagnostic::cannot("delete", &deleted.path, &error))
    }

    /// What is in the trash, the latest first.
    pub fn deleted(&self) -> Result<Vec<Deleted>, Diagnostic> {
        let mut found = Vec::new();
        self.find_deleted(Path::new(""), &mut found)
            .map_err(|error| Diagnostic::cannot("read", &self.trash(), &error))?;
        found.sort_by_cached_key(|it| Reverse((it.at, it.path.clone())));
        Ok(found)
    }

    fn find_deleted(&self, subfolder: &Path, found: &mut Vec<Deleted>) -> io::Result<()> {
        let folder = self.trash().join(subfolder);
        for name in if_present(self.storage().list(&folder, usize::MAX))?.unwrap_or_default() {
            let path = folder.join(&name);
            let parts = name.to_str().and_then(|name| name.split_once(SEPARATOR));
            if let Some((Ok(at), name)) = parts.map(|(at, name)| (at.parse(), name)) {
                let (original, at) = (self.root.join(subfolder).join(name), Timestamp(at));
                found.push(Deleted { path, original, at });
            } else if if_present(self.storage().metadata(&path))?
                .is_some_and(|it| it.kind == FileKind::Folder && !it.is_link)
            {
                self.find_deleted(&subfolder.join(name), found)?;
            }
        }
        Ok(())
    }
}
