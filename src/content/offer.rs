//! A small mod that is made to pass one item on, and is shown to whoever receives it before it is installed.

use std::path::{Path, PathBuf};

use super::manifest::{FORMAT, MANIFEST};
use super::{Content, Key, Library, ModFolder, SourceFile, zip};
use crate::storage::{Diagnostic, Memory, Storage};

/// It has passed every check, and is not installed.
pub struct OfferedMod {
    /// The file that no other in it refers to. Its id takes the place of nothing that the player has.
    pub subject: Key,
    pub keys: Vec<Key>,
    /// The ids of what the subject needs, where the player has another file with that id.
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
        pack(&files)
    }

    /// Loads a zip as it would be loaded from the mod folder. The error is its first.
    pub fn check_offer(&self, zip: &[u8]) -> Result<OfferedMod, Diagnostic> {
        let (storage, path) = (Memory::default(), Path::new("link.zip"));
        let refuse = |why| Diagnostic::of_file(path, why);
        storage
            .create(path, zip)
            .map_err(|error| Diagnostic::cannot("read", path, &error))?;
        let contents = ModFolder::at(path).read(&storage);
        if !contents.media.is_empty() {
            return Err(refuse("a link carries no pictures or sounds"));
        }
        let mut files = contents.files.into_iter().collect::<Result<Vec<_>, _>>()?;
        let check = |files: &[SourceFile]| {
            self.content
                .with_files(files.to_vec())
                .map_err(|mut errors| errors.remove(0))
        };

        let as_sent = check(&files)?;
        let loaded = files.iter().filter_map(|it| as_sent.loaded_from(it));
        let needed = Vec::from_iter(loaded.flat_map(|it| as_sent.references(it)));
        files.sort_by_key(|it| {
            (
                needed.contains(&it.key),
                !Content::ITEM_KINDS.contains(&it.key.kind),
            )
        });

        let subject = files
            .first_mut()
            .ok_or_else(|| refuse("it holds no file"))?;
        let sent_id = subject.key.id.clone();
        for number in 2.. {
            if !self.clashes_with(subject) {
                break;
            }
            subject.key.id = format!("{sent_id}-{number}");
        }
        Ok(OfferedMod {
            subject: files[0].key.clone(),
            keys: files.iter().map(|it| it.key.clone()).collect(),
            clashes: files
                .iter()
                .filter(|it| self.clashes_with(it))
                .map(|it| it.key.clone())
                .collect(),
            content: check(&files)?,
            zip: pack(&files)?,
        })
    }

    fn clashes_with(&self, file: &SourceFile) -> bool {
        let own = self.content.get(file.key.kind, &file.key.id);
        own.is_some_and(|it| it.source.text != file.text)
    }

    pub fn install_offer(&mut self, offer: &OfferedMod) -> Result<PathBuf, Diagnostic> {
        self.install(
            format!("{}.zip", offer.subject.dashed()).as_ref(),
            &offer.zip,
        )
    }
}

fn pack(files: &[SourceFile]) -> Result<Vec<u8>, Diagnostic> {
    let entries = files
        .iter()
        .map(|it| (it.key.file_name(), it.text.as_bytes().to_vec()));
    let manifest = (
        MANIFEST.to_owned(),
        format!("(format: {FORMAT})\n").into_bytes(),
    );
    zip::pack(entries.chain([manifest]))
        .map_err(|error| Diagnostic::of_file(&files[0].path, format!("cannot make a zip: {error}")))
}
