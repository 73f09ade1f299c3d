//! The built-in content with every mod layered on top, reloaded when files change.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy_ecs::resource::Resource;

use super::media::{Media, MediaFile};
use super::{Content, Key, Kind, Loaded, ModFolder, OwnMod, SourceFile, files};
use crate::content::{Layer, Manifest, retry_unresolved};
use crate::storage::{Backup, Diagnostic, Home, Metadata};

/// Some file systems store times to the nearest two seconds, so a second write within this time can go unnoticed.
const MTIME_RESOLUTION: Duration = Duration::from_secs(2);

#[derive(Resource)]
pub struct Library {
    pub content: Content,
    pub media: Media,
    /// In load order.
    pub mods: Vec<Mod>,
    /// Errors outside any mod: in the settings, or in a file from the command line.
    pub other_errors: Vec<Diagnostic>,
    pub home: Home,
    pub builtin: Content,
    named_folders: Vec<PathBuf>,
    named_files: Vec<(PathBuf, Key)>,
    /// Mods from the command line are switched off only until the game closes.
    named_switched_off: HashSet<PathBuf>,
    /// The last valid version of each file. It is kept while the file is missing, because some editors save by
    /// deleting and recreating.
    last_good: HashMap<PathBuf, SourceFile>,
    stamps: Vec<Stamp>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mod {
    pub folder: ModFolder,
    pub name: String,
    pub manifest: Manifest,
    /// In the user's mod folder, as opposed to named on the command line.
    pub is_installed: bool,
    pub is_on: bool,
    /// Every file that could be read, valid or not.
    pub files: Vec<SourceFile>,
    pub media: Vec<MediaFile>,
    pub overrides: Vec<Key>,
    pub errors: Vec<Diagnostic>,
}

/// A file's metadata, for detecting changes.
#[derive(PartialEq)]
struct Stamp {
    path: PathBuf,
    metadata: Option<Metadata>,
}

impl Library {
    /// Loads the built-in content, the user's mods by name, and then `folders` in order.
    pub fn open(home: Home, folders: Vec<PathBuf>) -> Self {
        let mut library = Self {
            content: Content::default(),
            media: Media::default(),
            mods: Vec::new(),
            other_errors: Vec::new(),
            home,
            builtin: Content::builtin().0,
            named_folders: folders,
            named_files: Vec::new(),
            named_switched_off: HashSet::new(),
            last_good: HashMap::new(),
            stamps: Vec::new(),
        };
        library.reload();
        library
    }

    /// Loads a file that was named on the command line, last of all, and returns its id.
    pub fn add_file(&mut self, kind: Kind, path: &Path) -> Result<String, Vec<Diagnostic>> {
        // The path serves as the id, so that the file overrides nothing by accident.
        let id = path.to_string_lossy().into_owned();
        self.named_files.push((path.to_owned(), kind.key(&id)));
        self.reload();
        let errors: Vec<_> = self
            .other_errors
            .iter()
            .filter(|error| error.file == path)
            .cloned()
            .collect();
        if errors.is_empty() {
            Ok(id)
        } else {
            Err(errors)
        }
    }

    /// The errors of the enabled mods, and then `other_errors`.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        let on = self.mods.iter().filter(|it| it.is_on);
        on.flat_map(|it| &it.errors).chain(&self.other_errors)
    }

    pub fn switch(&mut self, index: usize, on: bool) -> Result<Option<Backup>, Diagnostic> {
        let Some(Mod {
            folder,
            is_installed,
            ..
        }) = self.mods.get(index)
        else {
            return Ok(None);
        };
        let backup = if *is_installed {
            self.home.change_settings(|settings| {
                settings.mods_switched_off.remove(&folder.name());
                settings
                    .mods_switched_off
                    .extend((!on).then(|| folder.name()));
            })?
        } else {
            self.named_switched_off.remove(&folder.path);
            self.named_switched_off
                .extend((!on).then(|| folder.path.clone()));
            None
        };
        self.reload();
        Ok(backup)
    }

    /// Loads a file that the game has just written into a mod, switching that mod on if it was off.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn load_written(&mut self, path: &Path) -> Result<Option<Backup>, Diagnostic> {
        self.reload();
        let switched_off = self
            .mods
            .iter()
            .position(|it| !it.is_on && it.files.iter().any(|it| it.path == path));
        switched_off.map_or(Ok(None), |index| self.switch(index, true))
    }

    /// The valid fighters in the Roster mod.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn roster(&self) -> impl Iterator<Item = &Loaded> {
        self.content
            .of_kind(Kind::Fighter)
            .filter(|it| self.home.own_mod_of(&it.source.path) == Some(OwnMod::Roster))
    }

    /// Reloads if anything on disk may have changed, and returns whether something did.
    ///
    /// Polling, unlike file notifications, works however an editor saves, on any file system, and for folders that do
    /// not exist yet.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn refresh(&mut self) -> bool {
        let stamps = self.stamps();
        let is_recent = |stamp: &Stamp| {
            let age = stamp.metadata.and_then(|it| it.modified?.elapsed().ok());
            age.is_some_and(|age| age < MTIME_RESOLUTION)
        };
        if stamps == self.stamps && !stamps.iter().any(is_recent) {
            return false;
        }
        let outcome = |library: &Self| {
            let named = library
                .named_files
                .iter()
                .map(|(path, _)| library.last_good.get(path).cloned());
            (
                library.mods.clone(),
                library.other_errors.clone(),
                named.collect::<Vec<_>>(),
            )
        };
        let before = outcome(self);
        self.reload();
        before != outcome(self)
    }

    pub fn reload(&mut self) {
        // Taken first, so that a change during the reading is seen by the next refresh.
        self.stamps = self.stamps();
        self.content = self.builtin.clone();
        self.other_errors.clear();
        let settings = self.home.settings().unwrap_or_else(|error| {
            self.other_errors.push(error);
            Default::default()
        });
        let load = |(folder, is_installed): (ModFolder, bool)| {
            let is_off = match is_installed {
                true => settings.mods_switched_off.contains(&folder.name()),
                false => self.named_switched_off.contains(&folder.path),
            };
            (folder, is_installed, !is_off)
        };
        let folders: Vec<_> = self.folders().map(load).collect();
        let loaded = folders
            .into_iter()
            .map(|(folder, is_installed, is_on)| self.load_mod(folder, is_installed, is_on));
        let (mut mods, mut layers): (Vec<Mod>, Vec<Layer>) = loaded.unzip();
        let on = layers.iter_mut().zip(&mods).filter(|(_, it)| it.is_on);
        retry_unresolved(&mut Vec::from_iter(on.map(|(layer, _)| layer)), |files| {
            let errors;
            (self.content, errors) = self.with_layer(files);
            errors
        });
        let manifests = Vec::from_iter(
            mods.iter()
                .filter(|it| it.is_on)
                .map(|it| (it.folder.stem(), it.manifest.clone())),
        );
        for (it, mut layer) in mods.iter_mut().zip(layers) {
            if !it.is_on {
                retry_unresolved(&mut [&mut layer], |files| self.with_layer(files).1);
            }
            it.errors = [it.manifest.unmet_dependencies(&manifests), layer.errors].concat();
        }
        self.media = mods
            .iter()
            .filter(|it| it.is_on)
            .flat_map(|it| it.media.clone())
            .collect();
        self.mods = mods;
        for (path, key) in self.named_files.clone() {
            let file = files::read_file(self.home.storage(), &path, key);
            let errors;
            (self.content, errors) = self.with_layer(vec![file]);
            self.other_errors.extend(errors);
        }
    }

    /// In load order, each with whether it is installed.
    fn folders(&self) -> impl Iterator<Item = (ModFolder, bool)> {
        let storage = self.home.storage();
        let installed = ModFolder::inside(storage, &self.home.mods());
        let named = (self.named_folders.iter()).flat_map(|path| ModFolder::named(storage, path));
        let mut folders: Vec<_> = (installed.into_iter().map(|folder| (folder, true)))
            .chain(named.map(|folder| (folder, false)))
            .collect();
        // What the user made by hand overrides every other mod.
        folders.sort_by_key(|(folder, _)| {
            let own = self.home.own_mod_of(&folder.path);
            own.filter(|it| matches!(it, OwnMod::Overrides | OwnMod::Roster))
        });
        folders.into_iter()
    }

    fn stamps(&self) -> Vec<Stamp> {
        let in_mods = self.folders().flat_map(|(folder, _)| {
            let listed = folder
                .list(self.home.storage())
                .into_iter()
                .map(|path| path.unwrap_or_else(|error| error.file));
            listed.chain([folder.path])
        });
        let others = self
            .named_files
            .iter()
            .map(|(path, _)| path.clone())
            .chain([self.home.settings_path()]);
        let stamp = |path: PathBuf| Stamp {
            metadata: self.home.storage().metadata(&path).ok(),
            path,
        };
        in_mods.chain(others).map(stamp).collect()
    }

    /// A mod that is off is still read, so that its errors and overrides can be shown.
    fn load_mod(&mut self, folder: ModFolder, is_installed: bool, is_on: bool) -> (Mod, Layer) {
        let contents = folder.read(self.home.storage());
        let files: Vec<SourceFile> = contents.files.iter().flatten().cloned().collect();
        let is_loaded =
            |key: &&Key| key.kind != Kind::Names && self.content.get(key.kind, &key.id).is_some();
        let overrides = files
            .iter()
            .map(|file| &file.key)
            .filter(is_loaded)
            .cloned()
            .collect();
        let (content, errors) = self.with_layer(contents.files.clone());
        if is_on {
            self.content = content;
        }
        let manifest = contents.manifest.unwrap_or_default();
        let name = manifest.name.clone().unwrap_or_else(|| folder.stem());
        (
            Mod {
                name,
                manifest,
                folder,
                is_installed,
                is_on,
                files,
                media: contents.media,
                overrides,
                errors: Vec::new(),
            },
            Layer {
                files: contents.files,
                errors,
            },
        )
    }

    /// The content with these files on top, each broken one replaced by its last good version.
    fn with_layer(
        &mut self,
        mut files: Vec<Result<SourceFile, Diagnostic>>,
    ) -> (Content, Vec<Diagnostic>) {
        let mut errors = Vec::new();
        loop {
            let mut content = self.content.clone();
            let found = content.add_layer(files.clone());
            // Changed files with faults of their own go back first, and the rest get another try.
            let reverted = [false, true].into_iter().any(|knock_on| {
                let mut reverted = false;
                for file in &mut files {
                    let path = file
                        .as_ref()
                        .map_or_else(|error| &error.file, |file| &file.path)
                        .clone();
                    let own_errors = || found.iter().filter(|error| error.file == path);
                    if let Some(good) = self
                        .last_good
                        .get(&path)
                        .filter(|&good| file.as_ref() != Ok(good))
                        && own_errors().any(|error| error.is_knock_on == knock_on)
                    {
                        errors.extend(own_errors().cloned());
                        (*file, reverted) = (Ok(good.clone()), true);
                    }
                }
                reverted
            });
            if !reverted {
                let valid = files
                    .into_iter()
                    .flatten()
                    .filter(|file| content.loaded_from(file).is_some());
                self.last_good
                    .extend(valid.map(|file| (file.path.clone(), file)));
                errors.extend(found);
                return (content, errors);
            }
        }
    }
}
