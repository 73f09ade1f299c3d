//! The file that is open in the Workshop: its text, its errors, and the saving of it.

use bevy::log::error;

use super::Origin;
use crate::content::{Content, Key, Library, SourceFile};
use crate::gui::file_events::FileEvent;
use crate::rules::Setup;
use crate::storage::{Backup, Diagnostic, Home, decode_ron, read_text};

/// From a key to the writing of the file, so that it is not written at every key.
const SAVE_AFTER_SECONDS: f32 = 0.4;
/// Far more than most files need. Laying out more at each key would stall the window.
pub const MAX_CHARACTERS: usize = 32_000;

pub struct Page {
    /// As it is on disk.
    pub file: SourceFile,
    pub origin: Origin,
    pub text: String,
    pub errors: Vec<Diagnostic>,
    /// Of text that can never act.
    pub warnings: Vec<Diagnostic>,
    pub write_error: Option<Diagnostic>,
    /// Where another editor's version went, if both changed the file at once.
    pub backup: Option<Backup>,
    /// The latest edit would have passed [`MAX_CHARACTERS`], and so was not made.
    pub edit_was_refused: bool,
    /// The file has been deleted or renamed, or its mod switched off.
    pub is_gone: bool,
    /// With the latest version of the file that had no errors.
    pub valid: Option<Valid>,
    seconds_to_save: Option<f32>,
    home: Home,
}

pub struct Valid {
    pub content: Content,
    /// The battle in which it is tried, if it has one.
    pub setup: Option<Setup>,
}

impl Valid {
    pub fn new(content: Content, key: &Key) -> Option<Self> {
        content.get(key.kind, &key.id)?;
        let setup = content.sandbox_ids(key).and_then(|(scenario, rules)| {
            content.sandbox(key, scenario, content.rules(rules)?).ok()
        });
        Some(Self { content, setup })
    }
}

impl Page {
    pub fn new(file: SourceFile, origin: Origin, library: &Library) -> Self {
        let mut page = Self {
            text: file.text.to_string(),
            valid: Valid::new(library.content.clone(), &file.key),
            file,
            origin,
            errors: Vec::new(),
            warnings: Vec::new(),
            write_error: None,
            backup: None,
            edit_was_refused: false,
            home: library.home.clone(),
            is_gone: false,
            seconds_to_save: None,
        };
        page.check(library);
        page
    }

    pub fn is_unsaved(&self) -> bool {
        *self.file.text != self.text
    }

    /// Whether a later mod has a file of this kind and id, which battles would use instead.
    pub fn is_overridden(&self, library: &Library) -> bool {
        let in_use = library.content.get(self.file.key.kind, &self.file.key.id);
        library.content.loaded_from(&self.file).is_some()
            && in_use.is_some_and(|it| it.source.path != self.file.path)
    }

    pub fn can_be_played(&self, library: &Library) -> bool {
        let is_loaded = self.is_unsaved() || library.content.loaded_from(&self.file).is_some();
        self.errors.is_empty()
            && self.valid.as_ref().is_some_and(|it| it.setup.is_some())
            && is_loaded
            && !self.is_overridden(library)
    }

    pub fn is_too_long(&self) -> bool {
        is_too_long(&self.text)
    }

    pub fn edit(&mut self, text: String, library: &Library) {
        self.edit_was_refused = is_too_long(&text);
        if !self.edit_was_refused {
            self.text = text;
            // A page that is reloaded gets no chance to save.
            let delay = if self.home.storage().is_instant() {
                0.0
            } else {
                SAVE_AFTER_SECONDS
            };
            self.seconds_to_save.get_or_insert(delay);
            self.check(library);
        }
    }

    /// Takes up a change that was made in another editor, unless that would lose one made here.
    pub fn follow(&mut self, on_disk: Option<&SourceFile>, library: &Library) {
        self.is_gone = on_disk.is_none();
        if let Some(file) = on_disk.filter(|_| !self.is_unsaved()) {
            // The library may not have read the latest save yet.
            let is_current =
                read_text(self.home.storage(), &file.path).is_ok_and(|now| now == file.text);
            if is_current {
                (self.file, self.text) = (file.clone(), file.text.to_string());
            }
        }
        self.check(library);
    }

    pub fn save_when_due(&mut self, elapsed: f32) {
        self.seconds_to_save = self.seconds_to_save.map(|left| left - elapsed);
        if self.seconds_to_save.is_some_and(|left| left <= 0.0) {
            self.save();
        }
    }

    /// Broken text is saved too: the game goes on with the last good version.
    pub fn save(&mut self) {
        self.seconds_to_save = None;
        if self.origin == Origin::Own && self.is_unsaved() {
            self.write_error = self.write().err();
        }
    }

    /// For a page that is leaving the screen, and so cannot show how its save went.
    pub fn save_and_report(&mut self) -> Option<FileEvent> {
        let earlier = self.backup.clone();
        self.save();
        let backup = self
            .backup
            .clone()
            .filter(|it| Some(it) != earlier.as_ref());
        let error = self.write_error.clone().filter(|_| self.is_unsaved());
        error
            .map(FileEvent::Failed)
            .or(backup.map(FileEvent::BackedUp))
    }

    /// The file is backed up if it is no longer what was last read or written here.
    fn write(&mut self) -> Result<(), Diagnostic> {
        let (home, SourceFile { path, text, .. }) = (&self.home, &self.file);
        let is_expected = |bytes: &[u8]| {
            bytes == text.as_bytes() || decode_ron(path, bytes).is_ok_and(|now| now == *text)
        };
        let backup = home.replace(&home.lock(path)?, path, &self.text, is_expected)?;
        self.backup = backup.or(self.backup.take());
        self.file.text = self.text.as_str().into();
        Ok(())
    }

    fn check(&mut self, library: &Library) {
        let mut content = library.content.clone();
        let text = self.text.as_str().into();
        self.errors = content.add_layer([Ok(SourceFile {
            text,
            ..self.file.clone()
        })]);
        let loaded = content
            .get(self.file.key.kind, &self.file.key.id)
            .filter(|_| self.errors.is_empty());
        self.warnings = loaded.map(|it| content.warnings(it)).unwrap_or_default();
        if self.errors.is_empty() {
            self.valid = Valid::new(content, &self.file.key);
        }
    }
}

/// The game may be closing, so text that cannot be written to its file goes to the trash.
impl Drop for Page {
    fn drop(&mut self) {
        self.save();
        if self.is_unsaved()
            && let Err(error) = self.home.discard(&self.file.path, &self.text)
        {
            error!("{error}\nThe text that was not saved:\n{}", self.text);
        }
    }
}

fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_CHARACTERS).is_some()
}

#[cfg(test)]
mod tests;
