//! [`Storage`] in memory.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use web_time::SystemTime;

use super::{FileKind, Lock, Metadata, Storage};

/// It has no links and no read-only files, and all its locks are one lock.
#[derive(Debug, Default)]
pub struct Memory {
    tree: Mutex<Tree>,
    lock: Mutex<()>,
}

#[derive(Debug, Default)]
struct Tree {
    nodes: BTreeMap<PathBuf, Node>,
    /// Serves as the clock, so that each write has a time of its own.
    writes: u64,
}

#[derive(Debug)]
enum Node {
    Folder,
    File(Vec<u8>, SystemTime),
}

impl Memory {
    fn tree(&self) -> MutexGuard<'_, Tree> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The path and the bytes of every file.
    #[cfg(test)]
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let file = |(path, node): (&PathBuf, &Node)| match node {
            Node::File(bytes, _) => Some((path.clone(), bytes.clone())),
            Node::Folder => None,
        };
        self.tree().nodes.iter().filter_map(file).collect()
    }
}

impl Tree {
    fn get(&self, path: &Path) -> io::Result<&Node> {
        self.nodes.get(path).ok_or(ErrorKind::NotFound.into())
    }

    fn bytes(&self, path: &Path) -> io::Result<&[u8]> {
        match self.get(path)? {
            Node::File(bytes, _) => Ok(bytes),
            Node::Folder => Err(io::Error::other("this is not a file")),
        }
    }

    fn create_folder(&mut self, path: &Path) -> io::Result<()> {
        if path.ancestors().any(|it| self.bytes(it).is_ok()) {
            return Err(ErrorKind::NotADirectory.into());
        }
        let folders = path.ancestors().map(|it| (it.to_owned(), Node::Folder));
        self.nodes.extend(folders);
        Ok(())
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        super::if_present(self.bytes(path))?;
        self.create_folder(path.parent().unwrap_or(path))?;
        self.writes += 1;
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(self.writes);
        self.nodes
            .insert(path.to_owned(), Node::File(bytes.to_vec(), time));
        Ok(())
    }

    fn create(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match self.nodes.contains_key(path) {
            true => Err(ErrorKind::AlreadyExists.into()),
            false => self.write(path, bytes),
        }
    }
}

impl Storage for Memory {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let (kind, length, modified) = match self.tree().get(path)? {
            Node::Folder => (FileKind::Folder, 0, None),
            Node::File(bytes, time) => (FileKind::File, bytes.len() as u64, Some(*time)),
        };
        Ok(Metadata {
            kind,
            length,
            modified,
            is_link: false,
            is_read_only: false,
        })
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<OsString>> {
        let tree = self.tree();
        let Node::Folder = tree.get(folder)? else {
            return Err(ErrorKind::NotADirectory.into());
        };
        let children = tree.nodes.keys().filter(|it| it.parent() == Some(folder));
        let names = children.filter_map(|it| it.file_name().map(OsString::from));
        Ok(names.take(limit).collect())
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        self.tree().get(path).map(|_| path.to_owned())
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        match self.tree().bytes(path)? {
            bytes if bytes.len() as u64 <= limit => Ok(bytes.to_vec()),
            _ => Err(ErrorKind::FileTooLarge.into()),
        }
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.tree().create(path, bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.tree().write(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut tree = self.tree();
        let bytes = tree.bytes(from)?.to_vec();
        tree.create(to, &bytes)?;
        tree.nodes.remove(from);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut tree = self.tree();
        tree.bytes(path)?;
        tree.nodes.remove(path);
        Ok(())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.tree().create_folder(path)
    }

    fn lock(&self, _: &Path) -> io::Result<Lock<'_>> {
        Ok(Box::new(
            self.lock.lock().unwrap_or_else(PoisonError::into_inner),
        ))
    }
}
