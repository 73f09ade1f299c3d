//! Finds mod folders, and reads their files and their `mod.ron` manifest.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{self, MAX_FOLDER_DEPTH};
use super::{Kind, SourceFile, check, kind::strip_ron};
use crate::storage::ron::{newer_format, read_versioned};
use crate::storage::{Diagnostic, Storage, read_text};

/// The newest format of content that this game reads.
pub const FORMAT: u32 = 1;
pub const MANIFEST: &str = "mod.ron";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Manifest {
    pub name: Option<String>,
    pub description: String,
    pub format: Option<u32>,
}

pub fn read_manifest(storage: &dyn Storage, path: &Path) -> Result<Manifest, Diagnostic> {
    let text = read_text(storage, path)?;
    let manifest = read_versioned(path, &text, FORMAT)?;
    match check::check_manifest(&manifest, path, &text)
        .into_iter()
        .next()
    {
        Some(error) => Err(error),
        None => Ok(manifest),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ModFolder {
    pub path: PathBuf,
    /// False for the pseudo-mod of loose files directly inside a folder of mods.
    has_subfolders: bool,
}

#[derive(Default)]
pub struct ModContents {
    pub manifest: Option<Manifest>,
    pub files: Vec<Result<SourceFile, Diagnostic>>,
}

impl ModFolder {
    /// The mods at a path that the user gave, which is either one mod or a folder of mods.
    pub fn named(storage: &dyn Storage, path: &Path) -> Vec<Self> {
        let is_part_of_a_mod = |name: &str| {
            strip_ron(name).is_some()
                || Kind::ALL
                    .iter()
                    .any(|kind| kind.folder().eq_ignore_ascii_case(name))
        };
        let names = entries(storage, path);
        match !names.iter().any(|name| storage.is_folder(&path.join(name)))
            || names
                .iter()
                .any(|name| is_part_of_a_mod(&name.to_string_lossy()))
        {
            true => vec![Self {
                path: path.to_owned(),
                has_subfolders: true,
            }],
            false => Self::inside(storage, path),
        }
    }

    /// The mods in a folder of mods, sorted by name. Loose files count as one more mod, which comes last.
    pub fn inside(storage: &dyn Storage, parent: &Path) -> Vec<Self> {
        let paths = entries(storage, parent)
            .into_iter()
            .map(|name| parent.join(name));
        let mods = paths
            .filter(|path| storage.is_folder(path))
            .map(|path| Self {
                path,
                has_subfolders: true,
            });
        let loose = Self {
            path: parent.to_owned(),
            has_subfolders: false,
        };
        mods.chain((storage.is_folder(parent) && !loose.list(storage).is_empty()).then_some(loose))
            .collect()
    }

    pub fn name(&self) -> String {
        let name = self.path.file_name().unwrap_or(self.path.as_os_str());
        name.to_string_lossy().replace(char::is_control, " ")
    }

    pub fn list(&self, storage: &dyn Storage) -> Vec<Result<PathBuf, Diagnostic>> {
        files::list(
            storage,
            &self.path,
            if self.has_subfolders {
                MAX_FOLDER_DEPTH
            } else {
                0
            },
        )
    }

    /// If the mod needs a newer game, the result holds only that error.
    pub fn read(&self, storage: &dyn Storage) -> ModContents {
        let mut contents = ModContents::default();
        for path in self.list(storage) {
            match path {
                Ok(path) if Self::is_manifest(&path) && path.parent() == Some(&self.path) => {
                    let text = read_text(storage, &path).unwrap_or_default();
                    if let Some(too_new) = newer_format(&path, &text, FORMAT) {
                        return ModContents {
                            manifest: None,
                            files: vec![Err(too_new)],
                        };
                    }
                    match read_manifest(storage, &path) {
                        Ok(manifest) => contents.manifest = Some(manifest),
                        Err(error) => contents.files.push(Err(error)),
                    }
                }
                Ok(path) if Self::is_manifest(&path) => {
                    let message =
                        "a mod.ron belongs at the top of its mod: is this one mod inside another?";
                    contents
                        .files
                        .push(Err(Diagnostic::of_file(&path, message)));
                }
                path => contents
                    .files
                    .push(path.and_then(|path| files::read_named_file(storage, &path))),
            }
        }
        contents
    }

    pub fn is_manifest(path: &Path) -> bool {
        path.file_name()
            .is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
    }
}

/// In load order: by name, whatever the case.
fn entries(storage: &dyn Storage, folder: &Path) -> Vec<std::ffi::OsString> {
    let names = storage.list(folder, usize::MAX).unwrap_or_default();
    let mut names: Vec<_> = names
        .into_iter()
        .filter(|name| !files::is_ignored(&name.to_string_lossy()))
        .collect();
    names.sort_by_key(|name| (name.to_string_lossy().to_lowercase(), name.clone()));
    names
}
