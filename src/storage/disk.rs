//! [`Storage`] on the real file system.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::{FileKind, Home, Lock, Metadata, Storage, if_present};

const TEMPORARY_PREFIX: &str = ".aleator-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// An empty temporary file that is younger than this may be about to be locked by its writer.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Home {
    pub fn on_disk(root: impl Into<PathBuf>) -> Self {
        Self::new(Arc::new(Disk), root)
    }

    /// `ALEATOR_HOME`, or else the platform's folder for a program's data.
    pub fn find() -> Self {
        let named = std::env::var_os("ALEATOR_HOME").filter(|path| !path.is_empty());
        let platform = || {
            let folders = directories::ProjectDirs::from("", "", "Aleator")?;
            Some(folders.data_dir().to_owned())
        };
        let root = named.map(PathBuf::from).or_else(platform);
        Self::on_disk(root.unwrap_or_else(|| ".aleator".into()))
    }
}

impl Storage for Disk {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let own = fs::symlink_metadata(path)?;
        let is_link = own.is_symlink();
        let target = is_link.then(|| fs::metadata(path).ok()).flatten();
        let target = target.unwrap_or(own);
        Ok(Metadata {
            kind: match (target.is_file(), target.is_dir()) {
                (true, _) => FileKind::File,
                (_, true) => FileKind::Folder,
                _ => FileKind::Other,
            },
            length: target.len(),
            modified: target.modified().ok(),
            is_link,
            is_read_only: target.permissions().readonly(),
        })
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<OsString>> {
        let entries = fs::read_dir(folder)?.take(limit);
        entries.map(|entry| Ok(entry?.file_name())).collect()
    }

    fn canonicalize(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        // Checked before opening, because opening a named pipe can block for ever.
        let metadata = regular_file(path)?;
        let mut bytes = Vec::new();
        if metadata.len() <= limit {
            let mut file = File::open(path)?.take(limit.saturating_add(1));
            file.read_to_end(&mut bytes)?;
        }
        match metadata.len().max(bytes.len() as u64) <= limit {
            true => Ok(bytes),
            false => Err(ErrorKind::FileTooLarge.into()),
        }
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // Only to save writing the bytes: the rename is what refuses to overwrite.
        refuse_if_taken(path)?;
        self.temporary_file(path, bytes, None)?
            .persist_noclobber(path)?;
        sync_folder(parent(path))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // A link is written through, so that it stays a link.
        let path = if_present(path.canonicalize())?.unwrap_or_else(|| path.to_owned());
        let permissions = if_present(regular_file(&path))?.map(|it| it.permissions());
        if let Some(permissions) = &permissions {
            // A rename ignores the permissions of the file that it replaces.
            if permissions.readonly() {
                let message = "the file is read-only";
                return Err(io::Error::new(ErrorKind::PermissionDenied, message));
            }
            File::options().append(true).open(&path)?;
        }
        let mut file = self.temporary_file(&path, bytes, permissions)?;
        // On Windows `persist` cannot replace a file that is being read, and the standard library can.
        fs::rename(file.path(), &path)?;
        file.disable_cleanup(true);
        sync_folder(parent(&path))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        refuse_if_taken(to)?;
        self.create_folder(parent(to))?;
        match fs::rename(from, to) {
            Err(error) if error.kind() == ErrorKind::CrossesDevices => {
                self.create(to, &self.read(from, u64::MAX)?)?;
                self.remove(from)
            }
            result => result.and_then(|()| sync_folder(parent(to))),
        }
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        let is_new = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.is_dir();
        let new: Vec<&Path> = path.ancestors().take_while(is_new).collect();
        // `AlreadyExists` would be taken to be about the file that is to go in the folder.
        fs::create_dir_all(path).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
            _ => error,
        })?;
        new.into_iter().map(parent).try_for_each(sync_folder)
    }

    fn lock(&self, path: &Path) -> io::Result<Lock<'_>> {
        self.create_folder(parent(path))?;
        let file = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(path)?;
        lock_if_possible(&file);
        Ok(Box::new(file))
    }
}

impl Disk {
    /// A synced file with these bytes, beside `path`. It is locked, which tells [`sweep`] that it is in use.
    fn temporary_file(
        self,
        path: &Path,
        bytes: &[u8],
        permissions: Option<fs::Permissions>,
    ) -> io::Result<NamedTempFile> {
        let folder = parent(path);
        self.create_folder(folder)?;
        sweep_once(folder);
        // `File::create_new` gives it the usual permissions. By default it would be private.
        let mut file = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .suffix(TEMPORARY_SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        lock_if_possible(file.as_file());
        if let Some(permissions) = permissions {
            file.as_file().set_permissions(permissions)?;
        }
        file.write_all(bytes)?;
        sync(file.as_file())?;
        if cfg!(windows) {
            // There a lock bars readers too, and would follow the file to its new name.
            _ = file.as_file().unlock();
        }
        Ok(file)
    }
}

fn regular_file(path: &Path) -> io::Result<fs::Metadata> {
    let metadata = fs::metadata(path)?;
    match metadata.is_file() {
        true => Ok(metadata),
        false => Err(io::Error::other("this is not a file")),
    }
}

fn refuse_if_taken(path: &Path) -> io::Result<()> {
    match if_present(fs::symlink_metadata(path))? {
        Some(_) => Err(ErrorKind::AlreadyExists.into()),
        None => Ok(()),
    }
}

fn parent(path: &Path) -> &Path {
    let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// Makes a rename in the folder survive a power cut. Windows cannot open a folder as a file.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if !cfg!(unix) {
        return Ok(());
    }
    sync(&File::open(folder)?)
}

/// Some network file systems cannot sync, and saving must still work there.
fn sync(file: &File) -> io::Result<()> {
    /// `ENOTSUP`, for which the standard library has no kind.
    const UNSUPPORTED_ON_MACOS: i32 = 45;
    file.sync_all().or_else(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        _ if cfg!(target_os = "macos") && error.raw_os_error() == Some(UNSUPPORTED_ON_MACOS) => {
            Ok(())
        }
        _ => Err(error),
    })
}

/// Some network file systems have no locks, and saving must still work there.
fn lock_if_possible(file: &File) {
    _ = file.lock();
}

fn sweep_once(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let mut swept = SWEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if swept.insert(folder.to_owned()) {
        sweep(folder);
    }
}

/// Removes the temporary files of processes that were killed while writing. Errors are ignored,
/// as a file that stays does no harm.
fn sweep(folder: &Path) {
    let is_abandoned = |path: &Path| -> io::Result<bool> {
        let metadata = regular_file(path)?;
        let is_old = metadata
            .modified()?
            .elapsed()
            .is_ok_and(|age| age > TIME_TO_LOCK);
        Ok((metadata.len() > 0 || is_old) && File::open(path)?.try_lock().is_ok())
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(TEMPORARY_PREFIX)
            && name.ends_with(TEMPORARY_SUFFIX)
            && is_abandoned(&entry.path()).unwrap_or(false)
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
