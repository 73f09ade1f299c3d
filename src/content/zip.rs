//! A mod as a zip file: reading one, and making one.

use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::files::{MAX_ENTRIES, is_ignored};
use crate::storage::{Diagnostic, Memory, Storage};

/// The limit on a zip, and on all that comes out of it.
pub const MAX_ZIP_MEGABYTES: u64 = 32;

pub fn is_zip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

/// The zip's files, as if `path` were a folder. Nothing is written to the disk, and a link is read as plain text.
pub(super) fn unpack(storage: &dyn Storage, path: &Path) -> Result<Memory, Diagnostic> {
    let refuse = |message: String| Diagnostic::of_file(path, message);
    let unreadable =
        |error: &dyn std::error::Error| refuse(format!("cannot read the zip: {error}"));
    let too_large = || refuse(format!("it unpacks to more than {MAX_ZIP_MEGABYTES} MB"));
    let mut room = MAX_ZIP_MEGABYTES << 20;
    let bytes = storage
        .read(path, room)
        .map_err(|error| Diagnostic::unreadable(path, &error, MAX_ZIP_MEGABYTES))?;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| unreadable(&error))?;
    if archive.len() > MAX_ENTRIES {
        return Err(refuse(format!("a mod holds at most {MAX_ENTRIES} files")));
    }
    let memory = Memory::default();
    memory
        .create_folder(path)
        .map_err(|error| unreadable(&error))?;
    for nth in 0..archive.len() {
        let entry = archive.by_index(nth).map_err(|error| unreadable(&error))?;
        // Some Windows tools write backslashes.
        let name = entry.name().replace('\\', "/");
        let parts: Vec<&str> = name
            .split('/')
            .filter(|it| !["", "."].contains(it))
            .collect();
        if name.starts_with('/') || parts.iter().any(|it| *it == ".." || it.contains(':')) {
            return Err(refuse(format!("the entry {name:?} leads outside the mod")));
        }
        if name.ends_with('/') || parts.is_empty() || parts.iter().any(|it| is_ignored(it)) {
            continue;
        }
        // The size that an entry claims may be false, so the bytes are counted as they come.
        let mut bytes = Vec::new();
        entry
            .take(room + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| unreadable(&error))?;
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        let inside = path.join(PathBuf::from_iter(parts));
        memory
            .create(&inside, &bytes)
            .map_err(|error| Diagnostic::cannot("unpack", &inside, &error))?;
    }
    Ok(memory)
}

/// A zip of these files, by their names inside it.
pub(super) fn pack(
    files: impl IntoIterator<Item = (String, Vec<u8>)>,
) -> zip::result::ZipResult<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default())?;
        writer.write_all(&bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}
