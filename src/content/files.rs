//! Finds and reads content files on disk.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Diagnostic, Key, Kind, decode::decode, diagnostic::suggest, kind::strip_ron, locate};

const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_FILES: usize = 500;
/// Of any kind. It stops a folder that is no mod at all from being searched for minutes.
const MAX_ENTRIES: usize = 10_000;
pub(super) const MAX_FOLDER_DEPTH: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    pub key: Key,
    pub path: PathBuf,
    pub text: Arc<str>,
}

pub(super) fn read_text(path: &Path) -> Result<Arc<str>, Diagnostic> {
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
    Ok(decode(path, &bytes)?.into())
}

/// Reads a file of a known kind, whatever it is called.
pub(super) fn read_file(path: &Path, key: Key) -> Result<SourceFile, Diagnostic> {
    let text = read_text(path)?;
    Ok(SourceFile {
        key,
        path: path.to_owned(),
        text,
    })
}

/// Reads a file of a mod, whose name must say what it holds.
pub(super) fn read_named_file(path: &Path) -> Result<SourceFile, Diagnostic> {
    read_file(path, key_of(path)?)
}

/// Reads a file that is in no mod. If its name does not say what it holds, its fields may.
pub fn read_loose_file(path: &Path) -> Result<SourceFile, Diagnostic> {
    const TELLTALES: [(&str, Kind); 11] = [
        ("bouts", Kind::Gauntlet),
        ("tiers", Kind::Spell),
        ("does", Kind::Power),
        ("stats", Kind::Fighter),
        ("abilities", Kind::Fighter),
        ("rows", Kind::Arena),
        ("sides", Kind::Scenario),
        ("bands", Kind::Rules),
        ("saves", Kind::Rules),
        ("attack", Kind::Weapon),
        ("effects", Kind::Potion),
    ];
    let text = read_text(path)?;
    let key = key_of(path).or_else(|misnamed| {
        let telltale = TELLTALES
            .iter()
            .find(|(field, _)| locate::field_span(&text, field).is_some());
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        telltale.map(|(_, kind)| kind.key(&stem)).ok_or(misnamed)
    })?;
    Ok(SourceFile {
        key,
        path: path.to_owned(),
        text,
    })
}

fn key_of(path: &Path) -> Result<Key, Diagnostic> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Key::from_file_name(&name).ok_or_else(|| {
        let word = strip_ron(&name).and_then(|stem| stem.rsplit('.').next());
        let message = "the file's name must say what it holds, as in `firebolt.spell.ron`";
        Diagnostic::of_file(path, message)
            .with_help(word.and_then(|word| suggest(word, Kind::ALL.map(Kind::word))))
    })
}

/// Hidden files, and what editors leave beside the file being edited.
pub(super) fn is_ignored(name: &str) -> bool {
    name.starts_with(['.', '~', '#']) || name.ends_with('~')
}

/// Every `.ron` file in a folder, down to `depth` folders deep, in order of name.
pub(super) fn list(root: &Path, depth: usize) -> Vec<Result<PathBuf, Diagnostic>> {
    let mut search = Search {
        root,
        found: Vec::new(),
        entries: 0,
    };
    search.walk(root, depth);
    if search.found.len() > MAX_FILES || search.entries > MAX_ENTRIES {
        let message =
            format!("a mod holds at most {MAX_FILES} .ron files, and {MAX_ENTRIES} files in all");
        return vec![Err(Diagnostic::of_file(root, message))];
    }
    search.found
}

struct Search<'a> {
    root: &'a Path,
    found: Vec<Result<PathBuf, Diagnostic>>,
    entries: usize,
}

impl Search<'_> {
    fn walk(&mut self, folder: &Path, depth_left: usize) {
        let room = (MAX_ENTRIES + 1).saturating_sub(self.entries);
        let listing = fs::read_dir(folder)
            .and_then(|entries| entries.take(room).collect::<io::Result<Vec<_>>>());
        let mut entries = match listing {
            Ok(entries) => entries,
            Err(error) => return self.refuse(folder, format!("cannot read the folder: {error}")),
        };
        self.entries += entries.len();
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let (path, name) = (
                entry.path(),
                entry.file_name().to_string_lossy().to_lowercase(),
            );
            let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
            let is_wanted = if path.is_dir() {
                depth_left > 0
            } else {
                name.ends_with(".ron") || name.ends_with(".ron.txt")
            };
            if is_ignored(&name) || !is_wanted {
                continue;
            }
            if is_link && (path.is_dir() || !self.holds(&path)) {
                self.refuse(
                    &path,
                    "a mod's links may lead only to files inside its own folder",
                );
            } else if path.is_dir() {
                self.walk(&path, depth_left - 1);
            } else if name.ends_with(".txt") {
                self.refuse(
                    &path,
                    "the editor has added `.txt` to this file's name: remove it",
                );
            } else {
                self.found.push(Ok(path));
            }
        }
    }

    fn holds(&self, link: &Path) -> bool {
        let real = link.canonicalize().ok().zip(self.root.canonicalize().ok());
        real.is_some_and(|(target, root)| target.starts_with(root))
    }

    fn refuse(&mut self, path: &Path, message: impl Into<String>) {
        self.found.push(Err(Diagnostic::of_file(path, message)));
    }
}
