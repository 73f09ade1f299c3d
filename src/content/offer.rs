//! A small mod that is made to pass one item on, and is shown to whoever receives it before it is installed.

use std::path::{Path, PathBuf};

use super::manifest::{FORMAT, MANIFEST};
use super::{Content, Key, Library, ModFolder, SourceFile, zip};
use crate::storage::{Diagnostic, Memory, Storage};

/// It has passed every check, and is not installed.
pub struct OfferedMod {
    /// The file that no other in it refers to.
    pub subject: Key,
    pub keys: Vec<Key>,
    /// The ids under which the player already has another file.
    pub clashes: Vec<Key>,
    /// The player's content, with the mod on top.
    pub content: Content,
    zip: Vec<u8>,
}

impl Library {
    /// A zip of one file, with those that it needs from any mod. It has no pictures or sounds.
    pub fn export_item(&self, key: &Key) -> Result<Vec<u8>, Diagnostic> {
        let missing = || Diagnostic::of_file(key.id.as_ref(), "it is not loaded");
        let item = self.content.get(key.kind, &key.id).ok_or_else(missing)?;
        let is_modded = |path: &Path| {
            self.mods
                .iter()
                .flat_map(|it| &it.files)
                .any(|it| it.path == path)
        };
        let mut files = vec![item.source.clone()];
        files.extend(self.needed_by(&files, is_modded));
        let files = files.into_iter().map(|SourceFile { key, text, .. }| {
            (
                format!("{}.{}.ron", key.id, key.kind),
                text.as_bytes().to_vec(),
            )
        });
        let manifest = (
            MANIFEST.to_owned(),
            format!("(format: {FORMAT})\n").into_bytes(),
        );
        zip::pack(files.chain([manifest])).map_err(|error| {
            Diagnostic::of_file(&item.source.path, format!("cannot make a zip: {error}"))
        })
    }

    /// Loads a zip as it would be loaded from the mod folder. The error is its first.
    pub fn check_offer(&self, zip: Vec<u8>) -> Result<OfferedMod, Diagnostic> {
        let (storage, path) = (Memory::default(), Path::new("link.zip"));
        let refuse = |why| Diagnostic::of_file(path, why);
        storage
            .create(path, &zip)
            .map_err(|error| Diagnostic::cannot("read", path, &error))?;
        let contents = ModFolder::at(path).read(&storage);
        if !contents.media.is_empty() {
            return Err(refuse("a link carries no pictures or sounds"));
        }
        let mut content = self.content.clone();
        if let Some(error) = content.add_layer(contents.files.clone()).into_iter().next() {
            return Err(error);
        }
        let files = Vec::from_iter(contents.files.into_iter().flatten());
        let loaded = files.iter().filter_map(|it| content.loaded_from(it));
        let needed = Vec::from_iter(loaded.flat_map(|it| content.references(it)));
        let mut keys = Vec::from_iter(files.iter().map(|it| it.key.clone()));
        keys.sort_by_key(|key| {
            (
                needed.contains(key),
                !Content::ITEM_KINDS.contains(&key.kind),
            )
        });
        let clashes = files.iter().filter(|file| {
            let own = self.content.get(file.key.kind, &file.key.id);
            own.is_some_and(|it| it.source.text != file.text)
        });
        Ok(OfferedMod {
            subject: keys
                .first()
                .cloned()
                .ok_or_else(|| refuse("it holds no file"))?,
            clashes: clashes.map(|it| it.key.clone()).collect(),
            keys,
            content,
            zip,
        })
    }

    pub fn install_offer(&mut self, offer: &OfferedMod) -> Result<PathBuf, Diagnostic> {
        self.install(
            format!("{}.zip", offer.subject.dashed()).as_ref(),
            &offer.zip,
        )
    }
}
