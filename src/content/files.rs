//! Finds and reads content files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Key, Kind, kind::strip_ron};
use crate::content::kind::is_misnamed;
use crate::storage::ron::locate;
use crate::storage::{Diagnostic, FileKind, Storage, if_present, read_text, suggest};

const MAX_FILES: usize = 500;
/// The limit on directory entries of any type, so that a large folder that is not a mod is not searched for minutes.
pub(super) const MAX_ENTRIES: usize = 10_000;
pub(super) const MAX_FOLDER_DEPTH: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    pub key: Key,
    pub path: PathBuf,
    pub text: Arc<str>,
}

/// Reads a file as `key`, whatever its name is.
pub(super) fn read_file(
    storage: &dyn Storage,
    path: &Path,
    key: Key,
) -> Result<SourceFile, Diagnostic> {
    let text = read_text(storage, path)?;
    Ok(SourceFile {
        key,
        path: path.to_owned(),
        text,
    })
}

/// Reads a mod's file, whose name must give its id and kind.
pub(super) fn read_named_file(
    storage: &dyn Storage,
    path: &Path,
) -> Result<SourceFile, Diagnostic> {
    read_file(storage, path, key_of(path)?)
}

/// Reads a file outside any mod. If its name does not give its kind, the kind is inferred from its fields.
pub fn read_loose_file(storage: &dyn Storage, path: &Path) -> Result<SourceFile, Diagnostic> {
    const KIND_BY_FIELD: [(&str, Kind); 11] = [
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
    if is_misnamed(&path.file_name().unwrap_or_default().to_string_lossy()) {
        return Err(rename_it(path));
    }
    let text = read_text(storage, path)?;
    let key = key_of(path).or_else(|misnamed| {
        let inferred = KIND_BY_FIELD
            .iter()
            .find(|(field, _)| locate::field_span(&text, field).is_some());
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        inferred.map(|(_, kind)| kind.key(&stem)).ok_or(misnamed)
    })?;
    Ok(SourceFile {
        key,
        path: path.to_owned(),
        text,
    })
}

fn rename_it(path: &Path) -> Diagnostic {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = name
        .rsplit_once('.')
        .filter(|(_, last)| last.eq_ignore_ascii_case("txt"))
        .map_or(&*name, |(stem, _)| stem);
    let wanted = format!("{}.ron", strip_ron(stem).unwrap_or(stem));
    Diagnostic::of_file(
        path,
        format!("this file's name must end in `.ron`: rename it to `{wanted}`"),
    )
    .with_help("an editor may have added `.txt`, and the file manager may be hiding it".to_owned())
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

/// Hidden files, editors' backup and swap files, and what macOS adds to a zip.
pub(super) fn is_ignored(name: &str) -> bool {
    name.starts_with(['.', '~', '#'])
        || name.ends_with('~')
        || name.eq_ignore_ascii_case("__MACOSX")
}

/// Every `.ron` file, picture and sound in a folder, down to `depth` folders deep, in order of name.
pub(super) fn list(
    storage: &dyn Storage,
    root: &Path,
    depth: usize,
) -> Vec<Result<PathBuf, Diagnostic>> {
    let mut search = Search {
        storage,
        root,
        found: Vec::new(),
        entries: 0,
    };
    search.walk(root, depth);
    if search.found.len() > MAX_FILES || search.entries > MAX_ENTRIES {
        let message = format!(
            "a mod holds at most {MAX_FILES} .ron files, pictures and sounds, and {MAX_ENTRIES} files in all"
        );
        return vec![Err(Diagnostic::of_file(root, message))];
    }
    search.found
}

struct Search<'a> {
    storage: &'a dyn Storage,
    root: &'a Path,
    found: Vec<Result<PathBuf, Diagnostic>>,
    entries: usize,
}

impl Search<'_> {
    fn walk(&mut self, folder: &Path, depth_left: usize) {
        let room = (MAX_ENTRIES + 1).saturating_sub(self.entries);
        let mut names = match self.storage.list(folder, room) {
            Ok(names) => names,
            Err(error) => return self.refuse(folder, format!("cannot read the folder: {error}")),
        };
        self.entries += names.len();
        names.sort();
        for name in names {
            let (path, name) = (folder.join(&name), name.to_string_lossy().to_lowercase());
            if is_ignored(&name) {
                continue;
            }
            let (is_folder, is_link) = match if_present(self.storage.metadata(&path)) {
                Ok(Some(file)) => (file.kind == FileKind::Folder, file.is_link),
                // The file was removed after the folder was listed.
                Ok(None) => continue,
                Err(error) => {
                    self.found
                        .push(Err(Diagnostic::cannot("read", &path, &error)));
                    continue;
                }
            };
            let is_wanted = if is_folder {
                depth_left > 0
            } else {
                name.ends_with(".ron") || is_misnamed(&name) || super::media::named(&path).is_some()
            };
            if !is_wanted {
                continue;
            }
            if is_link && (is_folder || !self.is_inside_root(&path)) {
                self.refuse(
                    &path,
                    "a mod's links may lead only to files inside its own folder",
                );
            } else if is_folder {
                self.walk(&path, depth_left - 1);
            } else if is_misnamed(&name) {
                self.found.push(Err(rename_it(&path)));
            } else {
                self.found.push(Ok(path));
            }
        }
    }

    fn is_inside_root(&self, link: &Path) -> bool {
        let real = |path| self.storage.canonicalize(path).ok();
        real(link)
            .zip(real(self.root))
            .is_some_and(|(target, root)| target.starts_with(root))
    }

    fn refuse(&mut self, path: &Path, message: impl Into<String>) {
        self.found.push(Err(Diagnostic::of_file(path, message)));
    }
}
