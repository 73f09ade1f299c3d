//! A storage in which one chosen operation fails.

use std::cell::Cell;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::storage::{Diagnostic, Home, Lock, Memory, Metadata, Storage};

const MESSAGE: &str = "the disk is on fire";

#[derive(Clone, Copy, Debug)]
enum When {
    Before,
    /// The operation takes effect and then reports an error, as when a folder cannot be synced.
    After,
}

#[derive(Debug)]
struct Failing {
    memory: Arc<Memory>,
    /// Counted from 0.
    fails_at: usize,
    when: When,
    operations: AtomicUsize,
}

pub struct Faulty {
    /// The same files, with no failures.
    pub memory: Arc<Memory>,
    storage: Arc<Failing>,
    errors: Cell<usize>,
}

/// Runs `test` with its first storage operation failing, then with its second, and so on to its last. Each failure
/// must come out of one [`Faulty::retry`] as an error.
pub fn with_each_failure(test: impl Fn(&Faulty)) {
    for when in [When::Before, When::After] {
        for fails_at in 0.. {
            let memory = Arc::<Memory>::default();
            let faulty = Faulty {
                storage: Arc::new(Failing {
                    memory: memory.clone(),
                    fails_at,
                    when,
                    operations: 0.into(),
                }),
                memory,
                errors: 0.into(),
            };
            test(&faulty);
            let has_failed = faulty.storage.operations.load(Ordering::SeqCst) > fails_at;
            assert_eq!(
                faulty.errors.get(),
                usize::from(has_failed),
                "{when:?} operation {fails_at}"
            );
            if !has_failed {
                assert!(fails_at > 1, "the story hardly uses the storage");
                break;
            }
        }
    }
}

impl Faulty {
    pub fn home(&self) -> Home {
        Home::new(self.storage.clone(), "/home")
    }

    /// Runs `step`, and runs it once more if it fails. `check` inspects the files after each try.
    pub fn retry<T>(&self, mut step: impl FnMut() -> Result<T, Diagnostic>, check: impl Fn()) -> T {
        let result = step().or_else(|error| {
            assert!(error.message.contains(MESSAGE), "{error}");
            self.errors.set(self.errors.get() + 1);
            check();
            step()
        });
        check();
        result.unwrap()
    }

    pub fn text(&self, path: &Path) -> String {
        String::from_utf8(self.memory.read(path, u64::MAX).unwrap()).unwrap()
    }

    /// The text of every file whose path contains `part`.
    pub fn texts(&self, part: &str) -> Vec<String> {
        let paths = self.memory.files().into_keys();
        let paths = paths.filter(|path| path.to_string_lossy().contains(part));
        paths.map(|path| self.text(&path)).collect()
    }
}

impl Failing {
    fn run<T>(&self, operation: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        if self.operations.fetch_add(1, Ordering::SeqCst) != self.fails_at {
            return operation();
        }
        if let When::After = self.when {
            _ = operation();
        }
        Err(io::Error::other(MESSAGE))
    }
}

impl Storage for Failing {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.run(|| self.memory.metadata(path))
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<OsString>> {
        self.run(|| self.memory.list(folder, limit))
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.run(|| self.memory.canonicalize(path))
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.run(|| self.memory.read(path, limit))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.run(|| self.memory.create(path, bytes))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.run(|| self.memory.write(path, bytes))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.run(|| self.memory.rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.run(|| self.memory.remove(path))
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.run(|| self.memory.create_folder(path))
    }

    fn lock(&self, path: &Path) -> io::Result<Lock<'_>> {
        self.run(|| self.memory.lock(path))
    }
}
