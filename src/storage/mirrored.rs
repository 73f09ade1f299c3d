//! [`Storage`] in memory that passes each change on to a store that cannot be waited for, such as IndexedDB.

use std::ffi::OsString;
use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};

use super::{Lock, Memory, Metadata, Storage};

/// It holds only files, so an empty folder does not last.
pub trait Mirror: Debug + Send + Sync {
    fn put(&self, path: &Path, bytes: &[u8]);

    fn delete(&self, path: &Path);
}

#[derive(Debug)]
pub struct Mirrored<M> {
    memory: Memory,
    mirror: M,
}

impl<M: Mirror> Mirrored<M> {
    /// `files` are those that the mirror already holds.
    pub fn new(mirror: M, files: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) -> io::Result<Self> {
        let memory = Memory::default();
        for (path, bytes) in files {
            memory.create(&path, &bytes)?;
        }
        Ok(Self { memory, mirror })
    }
}

impl<M: Mirror> Storage for Mirrored<M> {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.memory.metadata(path)
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<OsString>> {
        self.memory.list(folder, limit)
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.memory.canonicalize(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.memory.read(path, limit)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.memory.create(path, bytes)?;
        self.mirror.put(path, bytes);
        Ok(())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.memory.write(path, bytes)?;
        self.mirror.put(path, bytes);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.create(to, &self.read(from, u64::MAX)?)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.memory.remove(path)?;
        self.mirror.delete(path);
        Ok(())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.memory.create_folder(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Lock<'_>> {
        self.memory.lock(path)
    }

    fn is_instant(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::ai::Style;
    use crate::record::{Archive, RecordKind, SaveWriter};
    use crate::storage::Home;
    use crate::testing::records::played;

    impl Mirror for Arc<Memory> {
        fn put(&self, path: &Path, bytes: &[u8]) {
            self.write(path, bytes).unwrap();
        }

        fn delete(&self, path: &Path) {
            self.remove(path).unwrap();
        }
    }

    fn reopened(store: &Arc<Memory>) -> Archive {
        let storage = Mirrored::new(store.clone(), store.files()).unwrap();
        Archive::in_home(Home::new(Arc::new(storage), ""))
    }

    #[test]
    fn every_change_is_there_after_a_reload_with_no_wait() {
        let store = Arc::new(Memory::default());
        let counts = || {
            let archive = reopened(&store);
            let [saves, replays] = [RecordKind::Saves, RecordKind::Replays]
                .map(|kind| archive.list(kind).unwrap().len());
            [saves, replays, archive.home().deleted().unwrap().len()]
        };
        let archive = reopened(&store);
        let (writer, file) = (SaveWriter::new(archive.clone()), archive.new_save());
        let finished = played("duel", "classic", &[Style::Easy], 0);
        let mut begun = finished.clone();
        begun.go_back_to(3);
        writer.save_match(begun, file.clone());
        assert_eq!(counts(), [1, 0, 0]);
        writer.save_match(finished, file);
        assert_eq!(counts(), [0, 1, 0]);
        let replay = &archive.list(RecordKind::Replays).unwrap()[0];
        archive.home().delete(&replay.path).unwrap();
        assert_eq!(counts(), [0, 0, 1]);
    }

    #[test]
    fn a_refused_change_does_not_reach_the_mirror() {
        let (store, [a, b]) = (Arc::new(Memory::default()), ["a", "b"].map(Path::new));
        let storage = Mirrored::new(store.clone(), []).unwrap();
        storage.create(a, b"1").unwrap();
        storage.create(b, b"2").unwrap();
        let before = store.files();
        assert!(storage.create(a, b"3").is_err() && storage.rename(a, b).is_err());
        assert_eq!(store.files(), before);
    }
}
