//! Makes a file under a new name: a new one, a copy, or the open one renamed.

use super::file_list::written_name;
use super::{Origin, Workshop};
use crate::content::{Key, Library, SourceFile};
use crate::gui::file_events::FileEvent;
use crate::storage::Diagnostic;
use crate::text::{Text, tr};

impl Workshop {
    /// From the simplest built-in file of the open kind.
    pub(super) fn create(&mut self, library: &mut Library, text: &Text) {
        if let Some((file, _)) = self.simplest(self.kind()).cloned() {
            let written = self.write_copy(&file.key, &file.text, library, text);
            self.open_written(written, library);
        }
    }

    pub(super) fn copy(&mut self, library: &mut Library, text: &Text) {
        if let Some((key, original)) = self
            .page
            .as_ref()
            .map(|page| (page.file.key.clone(), page.text.clone()))
        {
            let written = self.write_copy(&key, &original, library, text);
            self.open_written(written, library);
        }
    }

    /// The id changes with the name, so a file that others name is left as it is. The old file goes to the trash.
    pub(super) fn rename(&mut self, library: &mut Library, text: &Text) {
        let Some((old, original)) = self
            .page
            .as_ref()
            .filter(|it| it.origin == Origin::Own)
            .map(|page| (page.file.clone(), page.text.clone()))
        else {
            return;
        };
        if let Some(user) = library
            .content
            .user_of(&old.key)
            .filter(|&it| *it != old.key)
        {
            self.problem = Some(Diagnostic::of_file(
                &old.path,
                tr!(text, "workshop-in-use", file = user.file_name()),
            ));
            return;
        }
        let written = self.write_copy(&old.key, &original, library, text);
        if let Ok(new) = &written {
            let media = library
                .mods
                .iter()
                .flat_map(|it| &it.media)
                .filter(|it| it.key == old.key && library.home.own_mod_of(&it.path).is_some());
            for file in media {
                let path = new
                    .path
                    .with_extension(file.path.extension().unwrap_or_default());
                let copied = library.home.storage().create(&path, &file.bytes);
                self.events.extend(
                    copied
                        .err()
                        .map(|error| FileEvent::Failed(Diagnostic::cannot("write", &path, &error))),
                );
            }
            self.delete(library);
        }
        self.open_written(written, library);
    }

    fn write_copy(
        &mut self,
        Key { kind, id }: &Key,
        original: &str,
        library: &Library,
        text: &Text,
    ) -> Result<SourceFile, Diagnostic> {
        let name = match self.new_name.trim() {
            "" => tr!(text, "workshop-copy-name", id = id.replace('-', " ")),
            typed => typed.to_owned(),
        };
        // Two of one name could not be told apart in the list.
        let is_free = |name: &String| {
            !library
                .content
                .of_kind(*kind)
                .any(|it| written_name(&it.source) == *name)
        };
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let name = std::iter::once(name.clone())
            .chain(numbered)
            .find(is_free)
            .unwrap_or_default();
        let copy = library.home.copy_file(*kind, original, &name, |id| {
            library.content.get(*kind, id).is_some()
        })?;
        self.new_name.clear();
        Ok(copy)
    }
}

#[test]
fn a_file_of_any_kind_is_made_and_renamed_unless_another_names_it() {
    use crate::content::Kind;
    let (text, library) = (
        &super::super::testing::english(),
        &mut super::super::testing::library(),
    );
    let mut workshop = Workshop::default();
    let built_in = Kind::ALL
        .into_iter()
        .flat_map(|kind| library.content.of_kind(kind));
    workshop.files = built_in
        .map(|it| (it.source.clone(), Origin::BuiltIn))
        .collect();
    for kind in Kind::ALL.into_iter().filter(|&it| it != Kind::Names) {
        workshop.choose_kind(kind, library);
        workshop.new_name = "One".into();
        workshop.create(library, text);
        workshop.new_name = "Two".into();
        workshop.rename(library, text);
        assert_eq!(
            ["one", "two"].map(|id| library.content.get(kind, id).is_some()),
            [false, true],
            "{kind}"
        );
    }
    let spell = library
        .content
        .get(Kind::Spell, "venom")
        .unwrap()
        .source
        .text
        .replace("\"venom\"", "\"two\"");
    library
        .home
        .copy_file(Kind::Spell, &spell, "User", |_| false)
        .unwrap();
    library.reload();
    workshop.open(
        library
            .content
            .get(Kind::Status, "two")
            .unwrap()
            .source
            .clone(),
        Origin::Own,
        library,
    );
    workshop.rename(library, text);
    assert!(
        workshop
            .problem
            .as_ref()
            .unwrap()
            .message
            .contains("user.spell.ron")
    );
    assert_eq!(library.errors().count(), 0);
}
