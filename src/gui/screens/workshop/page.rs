//! The spell that is open in the Workshop: its text, its errors, and the saving of it.

use std::path::PathBuf;

use super::Origin;
use crate::content::{self, Content, Diagnostic, Kind, Library, SourceFile};
use crate::rules::Setup;
use crate::trial::best_caster;

/// From a key to the writing of the file, so that it is not written at every key.
const SAVE_AFTER_SECONDS: f32 = 0.4;

pub struct Page {
    /// As it is on disk.
    pub file: SourceFile,
    pub origin: Origin,
    pub text: String,
    pub errors: Vec<Diagnostic>,
    pub write_error: Option<Diagnostic>,
    /// Where another editor's version went, if both changed the file at once.
    pub rescued: Option<PathBuf>,
    /// The file has been deleted or renamed, or its mod switched off.
    pub is_gone: bool,
    /// With the latest version of the spell that had no errors.
    pub sound: Option<Sound>,
    seconds_to_save: Option<f32>,
}

pub struct Sound {
    pub content: Content,
    /// The default skirmish, in which Blue's best caster knows only this spell.
    pub setup: Setup,
}

impl Sound {
    fn new(content: Content, spell: &str) -> Option<Self> {
        content.spell(spell)?;
        let setup = content
            .setup_under(Content::DEFAULT_SCENARIO, Content::DEFAULT_RULES)
            .ok()?;
        let setup = content.with_spells(&setup, best_caster(&setup), &[spell.to_owned()]);
        Some(Self { content, setup })
    }
}

impl Page {
    pub fn new(file: SourceFile, origin: Origin, library: &Library) -> Self {
        let mut page = Self {
            text: file.text.to_string(),
            sound: Sound::new(library.content.clone(), &file.key.id),
            file,
            origin,
            errors: Vec::new(),
            write_error: None,
            rescued: None,
            is_gone: false,
            seconds_to_save: None,
        };
        page.check(library);
        page
    }

    pub fn is_unsaved(&self) -> bool {
        *self.file.text != self.text
    }

    /// Whether a later mod has a spell with this id, which battles would use instead.
    pub fn is_overridden(&self, library: &Library) -> bool {
        let in_use = library.content.get(Kind::Spell, &self.file.key.id);
        library.content.loaded_from(&self.file).is_some()
            && in_use.is_some_and(|it| it.source.path != self.file.path)
    }

    pub fn can_be_played(&self, library: &Library) -> bool {
        let is_loaded = self.is_unsaved() || library.content.loaded_from(&self.file).is_some();
        self.errors.is_empty() && is_loaded && !self.is_overridden(library)
    }

    pub fn edited(&mut self, library: &Library) {
        self.seconds_to_save.get_or_insert(SAVE_AFTER_SECONDS);
        self.check(library);
    }

    /// Takes up a change that was made in another editor, unless that would lose one made here.
    pub fn follow(&mut self, on_disk: Option<&SourceFile>, library: &Library) {
        self.is_gone = on_disk.is_none();
        if let Some(file) = on_disk.filter(|_| !self.is_unsaved()) {
            // The library may not have read the latest save yet.
            let is_current =
                content::read_loose_file(&file.path).is_ok_and(|now| now.text == file.text);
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
        if self.origin == Origin::Mod && self.is_unsaved() {
            let written = self
                .rescue_other_version()
                .and_then(|()| content::write_atomically(&self.file.path, &self.text));
            self.write_error = written.err();
            if self.write_error.is_none() {
                self.file.text = self.text.as_str().into();
            }
        }
    }

    /// Keeps a copy of the file if it is no longer what was last read or written here.
    fn rescue_other_version(&mut self) -> Result<(), Diagnostic> {
        let on_disk = content::read_loose_file(&self.file.path).ok();
        let Some(theirs) = on_disk.filter(|now| now.text != self.file.text) else {
            return Ok(());
        };
        let mut copies =
            (1..).map(|number| theirs.path.with_added_extension(format!("{number}.bak")));
        self.rescued = copies.find(|copy| !copy.exists());
        self.rescued
            .iter()
            .try_for_each(|copy| content::write_atomically(copy, &theirs.text))
    }

    fn check(&mut self, library: &Library) {
        let mut content = library.content.clone();
        let text = self.text.as_str().into();
        self.errors = content.add_layer([Ok(SourceFile {
            text,
            ..self.file.clone()
        })]);
        if self.errors.is_empty() {
            self.sound = Sound::new(content, &self.file.key.id);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::content::Home;

    /// A copy of a built-in spell, open in a home of its own.
    fn copied() -> (tempfile::TempDir, Library, Page) {
        let folder = tempfile::tempdir().unwrap();
        let mut library = Library::open(Home::at(folder.path()), Vec::new());
        let original = library
            .content
            .get(Kind::Spell, "mend")
            .unwrap()
            .source
            .text
            .clone();
        let file = library
            .home
            .copy_spell(&original, "Salve", |_| false)
            .unwrap();
        library.reload();
        let page = Page::new(file, Origin::Mod, &library);
        (folder, library, page)
    }

    fn name(page: &Page) -> &str {
        &page
            .sound
            .as_ref()
            .unwrap()
            .content
            .spell("salve")
            .unwrap()
            .name
    }

    fn follow_disk(page: &mut Page, library: &mut Library) {
        library.reload();
        page.follow(library.mods[0].files.first(), library);
    }

    #[test]
    fn a_broken_edit_shows_at_once_is_saved_after_a_pause_and_keeps_the_preview() {
        let (_folder, library, mut page) = copied();
        page.text = page.text.replace("tiers", "teirs");
        page.edited(&library);
        assert_eq!(page.errors[0].message, "unknown field `teirs`");
        assert!(!page.can_be_played(&library));
        assert_eq!(name(&page), "Salve");

        page.save_when_due(SAVE_AFTER_SECONDS / 2.0);
        assert!(page.is_unsaved());
        page.save_when_due(SAVE_AFTER_SECONDS);
        assert_eq!(fs::read_to_string(&page.file.path).unwrap(), page.text);
    }

    #[test]
    fn a_change_from_another_editor_is_taken_up_unless_there_is_typing_to_lose() {
        let (_folder, mut library, mut page) = copied();
        fs::write(&page.file.path, page.text.replace("Salve", "Balm")).unwrap();
        follow_disk(&mut page, &mut library);
        assert_eq!(name(&page), "Balm");

        fs::write(&page.file.path, page.text.replace("Balm", "Theirs")).unwrap();
        page.text = page.text.replace("Balm", "Mine");
        follow_disk(&mut page, &mut library);
        assert_eq!(name(&page), "Mine");

        page.save();
        let read = |path| fs::read_to_string(path).unwrap();
        assert!(read(&page.file.path).contains("Mine"));
        assert!(read(page.rescued.as_ref().unwrap()).contains("Theirs"));
    }

    #[test]
    fn typing_without_a_pause_is_still_saved() {
        let (_folder, library, mut page) = copied();
        for _ in 0..4 {
            page.text.push(' ');
            page.edited(&library);
            page.save_when_due(SAVE_AFTER_SECONDS * 0.3);
        }
        assert_eq!(fs::read_to_string(&page.file.path).unwrap(), page.text);
        assert_eq!(page.rescued, None);
    }

    #[test]
    fn text_that_cannot_be_written_is_kept_and_the_reason_given() {
        let (_folder, library, mut page) = copied();
        fs::remove_file(&page.file.path).unwrap();
        fs::create_dir(&page.file.path).unwrap();
        page.text = page.text.replace("Salve", "Balm");
        page.edited(&library);
        page.save();
        assert!(page.is_unsaved() && page.text.contains("Balm"));
        assert!(
            page.write_error
                .unwrap()
                .message
                .starts_with("cannot write")
        );
    }
}
