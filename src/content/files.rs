//! Finds and reads content files on disk.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Diagnostic, Key, Kind, decode::decode, diagnostic::suggest, kind::strip_ron};

const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_FOLDER_DEPTH: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    pub key: Key,
    pub path: PathBuf,
    pub text: Arc<str>,
}

/// Reads a file of a known kind, whatever it is called.
pub fn read_file(path: &Path, key: Key) -> Result<SourceFile, Diagnostic> {
    let unreadable = |error: io::Error| Diagnostic::of_file(path, format!("cannot read: {error}"));
    // Checked before opening, because opening a named pipe can wait for ever.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(Diagnostic::of_file(path, "this is not a file"));
    }
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Diagnostic::of_file(path, "the file is larger than 1 MB"));
    }
    Ok(SourceFile {
        key,
        path: path.to_owned(),
        text: decode(path, &bytes)?.into(),
    })
}

/// Reads every `.ron` file in a folder and the folders in it, in order of name.
pub fn read_folder(folder: &Path) -> Vec<Result<SourceFile, Diagnostic>> {
    let mut found = Vec::new();
    walk(folder, MAX_FOLDER_DEPTH, &mut found);
    found
}

fn walk(folder: &Path, depth_left: usize, found: &mut Vec<Result<SourceFile, Diagnostic>>) {
    let listing = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = match listing {
        Ok(entries) => entries,
        Err(error) => {
            let message = format!("cannot read the folder: {error}");
            return found.push(Err(Diagnostic::of_file(folder, message)));
        }
    };
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (path, name) = (entry.path(), entry.file_name());
        let name = name.to_string_lossy();
        if name.starts_with('.') {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) && depth_left > 0 {
            walk(&path, depth_left - 1, found);
        } else if let Some(stem) = strip_ron(&name) {
            let key = Key::from_file_name(&name).ok_or_else(|| misnamed(&path, stem));
            found.push(key.and_then(|key| read_file(&path, key)));
        }
    }
}

fn misnamed(path: &Path, stem: &str) -> Diagnostic {
    let word = stem.rsplit('.').next().unwrap_or(stem);
    let message = "the file's name must say what it holds, as in `firebolt.spell.ron`";
    Diagnostic::of_file(path, message).with_help(suggest(word, Kind::ALL.map(Kind::word)))
}
