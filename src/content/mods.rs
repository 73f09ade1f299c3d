//! Finds mods, in folders and in zips, and reads their files.

use std::path::{Path, PathBuf};

use super::files::{self, MAX_FOLDER_DEPTH, SourceFile};
use super::kind::{Kind, is_misnamed, strip_ron};
use super::manifest::{FORMAT, MANIFEST, Manifest, read_manifest};
use super::media::{self, MAX_MEGABYTES_IN_A_MOD, MediaFile};
use super::zip::{self, is_zip};
use crate::storage::ron::newer_format;
use crate::storage::{Diagnostic, Storage, read_text};

/// A folder, or a zip.
#[derive(Clone, Debug, PartialEq)]
pub struct ModFolder {
    pub path: PathBuf,
    /// False for the pseudo-mod of loose files directly inside a folder of mods.
    has_subfolders: bool,
}

#[derive(Default)]
pub struct ModContents {
    pub manifest: Option<Manifest>,
    /// With the errors of the pictures and sounds.
    pub files: Vec<Result<SourceFile, Diagnostic>>,
    pub media: Vec<MediaFile>,
}

impl ModFolder {
    pub(super) fn at(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            has_subfolders: true,
        }
    }

    /// The mods at a path that the user gave, which is either one mod or a folder of mods.
    pub fn named(storage: &dyn Storage, path: &Path) -> Vec<Self> {
        let is_part_of_a_mod = |name: &str| {
            strip_ron(name).is_some()
                || is_misnamed(name)
                || Kind::ALL
                    .iter()
                    .any(|kind| kind.folder().eq_ignore_ascii_case(name))
        };
        let names = entries(storage, path);
        match !names
            .iter()
            .any(|name| storage.is_folder(&path.join(name)) || is_zip(name.as_ref()))
            || names
                .iter()
                .any(|name| is_part_of_a_mod(&name.to_string_lossy()))
        {
            true => vec![Self::at(path)],
            false => Self::inside(storage, path),
        }
    }

    /// The mods in a folder of mods, sorted by name. Loose files count as one more mod, which comes last.
    pub fn inside(storage: &dyn Storage, parent: &Path) -> Vec<Self> {
        let paths = entries(storage, parent)
            .into_iter()
            .map(|name| parent.join(name));
        let mods = paths
            .filter(|path| storage.is_folder(path) || is_zip(path))
            .map(|path| Self::at(&path));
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

    /// What other mods may call it: its name without `.zip`.
    pub fn stem(&self) -> String {
        match is_zip(&self.path) {
            true => self
                .path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            false => self.name(),
        }
    }

    pub fn is_zipped(&self, storage: &dyn Storage) -> bool {
        is_zip(&self.path) && !storage.is_folder(&self.path)
    }

    /// Calls `read` with the storage that holds the mod's files, and its folder there. Of a zip, that is past any
    /// folders that only wrap it.
    pub(super) fn open<T>(
        &self,
        storage: &dyn Storage,
        read: impl FnOnce(&dyn Storage, &Self) -> T,
    ) -> Result<T, Diagnostic> {
        if !self.is_zipped(storage) {
            return Ok(read(storage, self));
        }
        let unpacked = zip::unpack(storage, &self.path)?;
        let listed = Vec::from_iter(self.list(&unpacked).into_iter().flatten());
        let manifest = listed
            .iter()
            .filter(|it| Self::is_manifest(it))
            .min_by_key(|it| it.components().count());
        let top = manifest
            .and_then(|it| it.parent())
            .filter(|top| listed.iter().all(|it| it.starts_with(top)));
        Ok(read(&unpacked, &Self::at(top.unwrap_or(&self.path))))
    }

    /// The files to watch for changes.
    pub fn list(&self, storage: &dyn Storage) -> Vec<Result<PathBuf, Diagnostic>> {
        if self.is_zipped(storage) {
            return Vec::new();
        }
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
        let contents = self.open(storage, |storage, folder| folder.read_folder(storage));
        contents.unwrap_or_else(|error| ModContents {
            files: vec![Err(error)],
            ..ModContents::default()
        })
    }

    fn read_folder(&self, storage: &dyn Storage) -> ModContents {
        let mut contents = ModContents::default();
        for path in self.list(storage) {
            match path {
                Ok(path) if Self::is_manifest(&path) && path.parent() == Some(&self.path) => {
                    let text = read_text(storage, &path).unwrap_or_default();
                    if let Some(too_new) = newer_format(&path, &text, FORMAT) {
                        return ModContents {
                            files: vec![Err(too_new)],
                            ..ModContents::default()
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
                Ok(path) if let Some(named) = media::named(&path) => {
                    let so_far: usize = contents.media.iter().map(|it| it.bytes.len()).sum();
                    let file = match so_far < MAX_MEGABYTES_IN_A_MOD << 20 {
                        true => media::read(storage, &path, named),
                        false => Err(Diagnostic::of_file(
                            &path,
                            format!(
                                "a mod holds at most {MAX_MEGABYTES_IN_A_MOD} MB of pictures and sounds"
                            ),
                        )),
                    };
                    match file {
                        Ok(file) => contents.media.push(file),
                        Err(error) => contents.files.push(Err(error)),
                    }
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
