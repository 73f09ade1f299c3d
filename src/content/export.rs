//! Passes mods on as zips, and takes them in.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::library::{Library, Mod};
use super::mods::ModFolder;
use super::zip::{self, MAX_ZIP_MEGABYTES};
use super::{Key, Kind, OwnMod, SourceFile};
use crate::storage::{Diagnostic, Storage, create_once};

impl Library {
    /// A zip of a sound mod, with whatever it needs from the Workshop and the roster.
    pub fn export(&self, exported: &Mod) -> Result<Vec<u8>, Diagnostic> {
        let (folder, top) = (&exported.folder, exported.folder.stem());
        if let Some(error) = exported.errors.first() {
            return Err(error.clone());
        }
        let own_files = folder.open(self.home.storage(), |storage, folder| {
            let read = |path: PathBuf| {
                let bytes = storage
                    .read(&path, MAX_ZIP_MEGABYTES << 20)
                    .map_err(|error| Diagnostic::unreadable(&path, &error, MAX_ZIP_MEGABYTES))?;
                let parts = path
                    .strip_prefix(&folder.path)
                    .unwrap_or(&path)
                    .iter()
                    .map(|it| it.to_string_lossy());
                Ok((
                    parts.fold(top.clone(), |all, part| format!("{all}/{part}")),
                    bytes,
                ))
            };
            folder
                .list(storage)
                .into_iter()
                .map(|path| read(path?))
                .collect::<Result<BTreeMap<_, _>, Diagnostic>>()
        })??;
        let is_own = |path: &Path| {
            matches!(
                self.home.own_mod_of(path),
                Some(OwnMod::Workshop | OwnMod::Roster)
            )
        };
        let needed = self.needed_by(&exported.files, is_own);
        let media = needed
            .iter()
            .flat_map(|it| {
                [
                    self.media.pictures.get(&it.key),
                    self.media.sounds.get(&it.key),
                ]
            })
            .flatten()
            .filter(|it| self.home.own_mod_of(&it.path).is_some());
        let media = Vec::from_iter(media.map(|it| {
            (
                format!(
                    "{top}/{}/{}",
                    it.key.kind.folder(),
                    it.path.file_name().unwrap_or_default().display()
                ),
                it.bytes.to_vec(),
            )
        }));
        let borrowed = needed.into_iter().map(|SourceFile { key, text, .. }| {
            (
                format!("{top}/{}/{}", key.kind.folder(), key.file_name()),
                text.as_bytes().to_vec(),
            )
        });
        zip::pack(own_files.into_iter().chain(borrowed).chain(media)).map_err(|error| {
            Diagnostic::of_file(&folder.path, format!("cannot make a zip: {error}"))
        })
    }

    /// The files that these refer to, however indirectly, as far as `is_wanted` accepts their paths.
    pub(super) fn needed_by(
        &self,
        files: &[SourceFile],
        is_wanted: impl Fn(&Path) -> bool,
    ) -> Vec<SourceFile> {
        let mut seen: BTreeSet<Key> = files.iter().map(|it| it.key.clone()).collect();
        let mut unread = Vec::from_iter(files.iter().filter_map(|it| self.content.loaded_from(it)));
        let mut needed = Vec::new();
        while let Some(loaded) = unread.pop() {
            for key in self
                .content
                .references(loaded)
                .into_iter()
                .filter(|key| seen.insert(key.clone()))
            {
                if let Some(found) = self
                    .content
                    .get(key.kind, &key.id)
                    .filter(|it| is_wanted(&it.source.path))
                {
                    needed.push(found.source.clone());
                    unread.push(found);
                }
            }
        }
        needed
    }

    /// Copies a zip into the mod folder, unless it holds no mod. An earlier version of it goes to the trash.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn install_zip(
        &mut self,
        storage: &dyn Storage,
        path: &Path,
    ) -> Result<PathBuf, Diagnostic> {
        let not_a_mod = || Diagnostic::of_file(path, "this is not a zip with a mod in it");
        let folder = ModFolder::named(storage, path)
            .pop()
            .filter(|_| zip::is_zip(path))
            .ok_or_else(not_a_mod)?;
        let contents = folder.read(storage);
        if contents.manifest.is_none()
            && contents.media.is_empty()
            && !contents.files.iter().any(Result::is_ok)
        {
            return Err(contents
                .files
                .into_iter()
                .find_map(Result::err)
                .unwrap_or_else(not_a_mod));
        }
        let bytes = storage.read(path, MAX_ZIP_MEGABYTES << 20);
        let bytes =
            bytes.map_err(|error| Diagnostic::unreadable(path, &error, MAX_ZIP_MEGABYTES))?;
        let name = Path::new(path.file_name().unwrap_or_default());
        let wanted = self.home.mods().join(name);
        // Two unrelated mods can have one file name, but they would share no id.
        let is_in_new = |old: &SourceFile| {
            old.key.kind != Kind::Names
                && contents.files.iter().flatten().any(|it| it.key == old.key)
        };
        let is_update = self
            .mods
            .iter()
            .any(|it| it.folder.path == wanted && it.files.iter().any(is_in_new));
        let installed = || self.home.storage().read(&wanted, MAX_ZIP_MEGABYTES << 20);
        if is_update && installed().is_ok_and(|there| there != bytes) {
            self.home.delete(&wanted)?;
        }
        self.install(name, &bytes)
    }

    pub(super) fn install(&mut self, name: &Path, zip: &[u8]) -> Result<PathBuf, Diagnostic> {
        let installed = create_once(self.home.storage(), &self.home.mods().join(name), zip)?;
        self.reload();
        Ok(installed)
    }
}
