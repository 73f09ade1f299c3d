//! Files: the [`Storage`] trait, the user's home folder, and their settings.

mod diagnostic;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod home;
mod keys;
mod memory;
#[cfg(any(target_family = "wasm", test))]
mod mirrored;
pub mod ron;
mod save_file;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod settings;
#[cfg(test)]
mod tests;
mod text;
mod timestamp;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod trash;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod versus;

use std::ffi::OsString;
use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};

pub use diagnostic::{Diagnostic, suggest};
#[cfg(not(target_family = "wasm"))]
pub use disk::Disk;
pub use home::{Backup, Home};
pub use keys::Keys;
#[cfg(feature = "gui")]
pub use keys::{KeyName, Shortcut};
pub use memory::Memory;
#[cfg(target_family = "wasm")]
pub use mirrored::{Mirror, Mirrored};
pub use save_file::{Fingerprint, SaveFile, Saved};
#[cfg(feature = "gui")]
pub use settings::{Channel, Gamepads, InterfaceSize, Settings, Speed, Volume};
pub use settings::{HumanPlayer, Language};
pub use text::{decode, decode_ron, read_text};
pub use timestamp::Timestamp;
#[cfg(feature = "gui")]
pub use trash::Deleted;
#[cfg(feature = "gui")]
pub use versus::{Teams, Versus, Wins};
use web_time::SystemTime;

/// The operations of a file system. One that changes a file leaves it as it was or wholly new,
/// wherever it fails, and makes any folder that the file needs.
pub trait Storage: Debug + Send + Sync {
    /// Follows links.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// The first `limit` names in a folder, in no particular order.
    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<OsString>>;

    /// The absolute path, with every link resolved.
    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf>;

    /// Fails with `FileTooLarge` if the file has more than `limit` bytes.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// Fails with `AlreadyExists` if the path is taken.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Creates or replaces a file. Fails if it is read-only.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Fails with `AlreadyExists` if `to` is taken.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    fn create_folder(&self, path: &Path) -> io::Result<()>;

    /// Waits until no other thread or process holds the lock with this path, and takes it.
    fn lock(&self, path: &Path) -> io::Result<Lock<'_>>;

    /// Whether a write returns at once, so that nothing is gained by putting it off.
    fn is_instant(&self) -> bool {
        false
    }

    fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.metadata(path)
            .is_ok_and(|it| it.kind == FileKind::Folder)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metadata {
    pub kind: FileKind,
    pub length: u64,
    pub modified: Option<SystemTime>,
    pub is_link: bool,
    pub is_read_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe, a socket, a device, or a link that leads nowhere.
    Other,
}

/// Dropping it releases the lock.
pub type Lock<'a> = Box<dyn Debug + 'a>;

/// Turns "not found" into `None`. Other errors stay, since they do not show that a file is absent.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// Writes a new file at `wanted`, or under the first free name like it. Returns its path.
pub fn create_numbered(
    storage: &dyn Storage,
    wanted: &Path,
    bytes: impl AsRef<[u8]>,
) -> Result<PathBuf, Diagnostic> {
    first_free(numbered(wanted), |path| {
        storage.create(path, bytes.as_ref())
    })
    .map_err(|error| Diagnostic::cannot("write", wanted, &error))
}

/// Like [`create_numbered`], but a file that already has these bytes under one of the names will do.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn create_once(
    storage: &dyn Storage,
    wanted: &Path,
    bytes: &[u8],
) -> Result<PathBuf, Diagnostic> {
    first_free(numbered(wanted), |path| {
        match storage.read(path, bytes.len() as u64) {
            Ok(there) if there == bytes => Ok(()),
            _ => storage.create(path, bytes),
        }
    })
    .map_err(|error| Diagnostic::cannot("write", wanted, &error))
}

/// Calls `put` with each candidate until one is not taken, and returns that one.
fn first_free<T>(
    candidates: impl Iterator<Item = T>,
    put: impl Fn(&T) -> io::Result<()>,
) -> io::Result<T> {
    for candidate in candidates {
        match put(&candidate) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            result => return result.map(|()| candidate),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// `wanted`, then `name-2.ext`, `name-3.ext` and so on.
fn numbered(wanted: &Path) -> impl Iterator<Item = PathBuf> {
    let name = wanted.file_name().unwrap_or_default().to_string_lossy();
    let others = (2_u64..).map(move |nth| {
        let (stem, extensions) = name.split_at(name.find('.').unwrap_or(name.len()));
        wanted.with_file_name(format!("{stem}-{nth}{extensions}"))
    });
    std::iter::once(wanted.to_owned()).chain(others)
}
