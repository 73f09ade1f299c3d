mod cross_ruleset;
mod encodings;
mod examples;
mod generated;
mod goals;
mod guide;
mod home;
mod library;
mod mutated;
mod powers;
mod reload;
mod rulesets;
mod semantic_errors;
mod sharing;
mod shipped;
mod stack_depth;
mod tactics;
mod warnings;

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use tempfile::TempDir;

use super::*;
use crate::storage::{Diagnostic, Home};
use crate::testing::{BLESS, source};

fn builtin() -> Content {
    static BUILTIN: LazyLock<Content> = LazyLock::new(|| Content::builtin().0);
    BUILTIN.clone()
}

/// A spell whose lowest tier is alone on line 4.
fn spell_with(name: &str, low: &str) -> String {
    format!(
        "(\nname: \"{name}\", colour: (1, 2, 3),\ntiers: (low:\n{low},\nmid: {BLESS}, high: {BLESS}))"
    )
}

fn spell(name: &str) -> String {
    spell_with(name, BLESS)
}

/// A fighter with these fields alone on line 2.
fn fighter_with(fields: &str) -> String {
    let stats = "Given(str: 1, con: 1, dex: 1, int: 1, wil: 1)";
    format!("(name: \"X\", look: \"mage\", stats: {stats},\n{fields}\n)")
}

/// A Tactics fighter with these fields alone on line 3.
fn tactics_fighter_with(fields: &str) -> String {
    format!(
        "Tactics(name: \"X\", look: \"mage\", abilities: (str: 1, con: 1, dex: 1, int: 1, wil: 1),
        defences: (ac: 10, fortitude: 10, reflex: 10, will: 10), hit_points: 30, speed: 6,
        {fields}\n)"
    )
}

fn power_with(action: &str, does: &str) -> String {
    format!("(name: \"X\", colour: (1, 2, 3), action: {action},\ndoes: {does})")
}

fn text_of(kind: Kind, id: &str) -> String {
    builtin().get(kind, id).unwrap().source.text.to_string()
}

/// Asserts that the file is refused, with a first error that points at the `§` and contains `phrase`.
#[track_caller]
fn assert_error_at(name: &str, marked: &str, phrase: &str) {
    let (before, after) = marked.split_once('§').unwrap();
    let (file, mut content) = (source(name, &format!("{before}{after}")), builtin());
    let errors = content.add_layer([Ok(file.clone())]);
    let error = errors
        .first()
        .unwrap_or_else(|| panic!("accepted: {marked}"));
    let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
    let place = (before.matches('\n').count() + 1, column);
    assert_eq!(
        (&error.file, error.line_and_column()),
        (&file.path, place),
        "{error}"
    );
    assert!(error.to_string().contains(phrase), "{error}");
    assert!(content.loaded_from(&file).is_none());
}

/// A temporary folder that is also the user's home, so `mods/` holds the installed mods.
struct TempHome(TempDir);

impl TempHome {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn home(&self) -> Home {
        Home::on_disk(self.0.path())
    }

    fn open(&self) -> Library {
        self.open_with(&[])
    }

    fn open_with(&self, folders: &[&str]) -> Library {
        Library::open(
            self.home(),
            folders.iter().map(|it| self.path(it)).collect(),
        )
    }
}

fn spell_name<'a>(library: &'a Library, id: &str) -> Option<&'a str> {
    library.content.spell(id).map(|spell| &*spell.name)
}

/// The name of the file of each error, sorted.
fn error_files(library: &Library) -> Vec<&str> {
    let files = library
        .errors()
        .map(|error| error.file.file_name().unwrap());
    let mut names: Vec<_> = files.map(|name| name.to_str().unwrap()).collect();
    names.sort();
    names
}

#[track_caller]
fn only_error(library: &Library) -> &Diagnostic {
    let errors: Vec<_> = library.errors().collect();
    assert_eq!(errors.len(), 1, "{errors:?}");
    errors[0]
}

#[track_caller]
fn assert_no_errors(library: &Library) {
    assert_eq!(
        library
            .errors()
            .map(ToString::to_string)
            .collect::<String>(),
        ""
    );
}
