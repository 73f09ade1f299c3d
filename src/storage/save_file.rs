//! The file of a battle or a run, which play rewrites after every decision.

use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::{TryRng, rngs::SysRng};
use serde::{Deserialize, Serialize};

use super::{Diagnostic, Home, Storage, Timestamp, create_numbered, if_present};

/// Tells whether a file still has the bytes that it had. The hash may change between versions of
/// Rust, so a mismatch must always be the safe case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    length: u64,
    hash: u64,
}

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self {
            length: bytes.len() as u64,
            hash: hasher.finish(),
        }
    }

    /// Whether the file has these bytes and is not read-only, and so may be replaced or removed.
    pub fn matches(self, storage: &dyn Storage, path: &Path) -> io::Result<bool> {
        match if_present(storage.metadata(path))? {
            Some(file) if file.length == self.length && !file.is_read_only => {
                Ok(Self::of(&storage.read(path, self.length)?) == self)
            }
            _ => Ok(false),
        }
    }
}

/// It replaces only bytes that it read or wrote itself. If anything else has changed the file, such
/// as another running copy of the game, it moves on to a new file. Clones share their state.
#[derive(Clone, Debug)]
pub struct SaveFile {
    first_path: PathBuf,
    state: Arc<Mutex<State>>,
}

#[derive(Debug)]
struct State {
    path: PathBuf,
    written: Option<Fingerprint>,
    /// A write can fail after its rename, so the file may hold this instead.
    attempted: Option<Fingerprint>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Saved {
    InPlace,
    /// The file had been changed from outside, and was left as it is.
    AsNewFile,
    /// The game is saved, but older files could not be removed.
    CleanupFailed(Diagnostic),
}

impl SaveFile {
    /// One that has yet to be written, in this folder.
    pub fn new(folder: &Path) -> Self {
        Self::at(unique_path(folder), None)
    }

    /// One from which `bytes` were read.
    pub fn opened(path: &Path, bytes: &[u8]) -> Self {
        Self::at(path.to_owned(), Some(Fingerprint::of(bytes)))
    }

    fn at(path: PathBuf, written: Option<Fingerprint>) -> Self {
        Self {
            first_path: path.clone(),
            state: Arc::new(Mutex::new(State {
                path,
                written,
                attempted: None,
            })),
        }
    }

    /// Identifies it, even after it has moved to a new file.
    pub fn first_path(&self) -> &Path {
        &self.first_path
    }

    pub fn write(&self, home: &Home, text: &str) -> Result<Saved, Diagnostic> {
        let (mut state, storage) = (self.state(), home.storage());
        let _lock = home.lock(&state.path)?;
        let path = state.path.clone();
        let unwritable = |error| Diagnostic::cannot("write", &path, &error);
        let new = Some(Fingerprint::of(text.as_bytes()));
        let own = state.own_version(storage).map_err(unwritable)?;
        let is_taken = || if_present(storage.metadata(&path)).map(|it| it.is_some());
        let saved = if own.is_none() && is_taken().map_err(unwritable)? {
            let folder = path.parent().unwrap_or(&path);
            state.path = create_numbered(storage, &unique_path(folder), text)?;
            Saved::AsNewFile
        } else {
            (state.written, state.attempted) = (own, new);
            storage.write(&path, text.as_bytes()).map_err(unwritable)?;
            Saved::InPlace
        };
        (state.written, state.attempted) = (new, None);
        Ok(saved)
    }

    /// Does nothing if the file has been changed from outside.
    pub fn remove(&self, home: &Home) -> Result<(), Diagnostic> {
        let (state, storage) = (self.state(), home.storage());
        let _lock = home.lock(&state.path)?;
        let remove = || match state.own_version(storage)? {
            Some(_) => storage.remove(&state.path),
            None => Ok(()),
        };
        remove().map_err(|error| Diagnostic::cannot("delete", &state.path, &error))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Which of its own versions the file holds, if any.
    fn own_version(&self, storage: &dyn Storage) -> io::Result<Option<Fingerprint>> {
        for version in self.written.into_iter().chain(self.attempted) {
            if version.matches(storage, &self.path)? {
                return Ok(Some(version));
            }
        }
        Ok(None)
    }
}

/// No two calls give the same path, even in two copies of the game.
fn unique_path(folder: &Path) -> PathBuf {
    static MADE: AtomicU32 = AtomicU32::new(0);
    let (now, random) = (
        Timestamp::now().0,
        SysRng.try_next_u32().unwrap_or_default(),
    );
    let nth = MADE.fetch_add(1, Ordering::Relaxed);
    folder.join(format!("{now}-{nth}-{random:08x}.json"))
}
