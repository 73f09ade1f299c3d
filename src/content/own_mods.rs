//! The mods that the game writes into the user's mod folder.

use std::io;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::{AnyFighter, Key, Kind, SourceFile, builtin, manifest};
use crate::storage::ron::locate;
use crate::storage::{Backup, Diagnostic, Home, read_text};

const EXAMPLE_MOD: &str = "example-mod";

/// A mod that holds the user's own work. The game edits files in no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OwnMod {
    /// New files.
    Workshop,
    /// Edited copies of other files.
    Overrides,
    /// The builder's fighters.
    Roster,
}

impl OwnMod {
    const ALL: [Self; 3] = [Self::Workshop, Self::Overrides, Self::Roster];

    fn name(self) -> &'static str {
        match self {
            Self::Workshop => "Workshop",
            Self::Overrides => "Workshop overrides",
            Self::Roster => "Roster",
        }
    }
}

impl Home {
    fn own_mod(&self, which: OwnMod) -> PathBuf {
        self.mods()
            .join(which.name().to_lowercase().replace(' ', "-"))
    }

    pub fn own_mod_of(&self, path: &Path) -> Option<OwnMod> {
        let holds = |&it: &OwnMod| path.starts_with(self.own_mod(it));
        OwnMod::ALL.into_iter().find(holds)
    }

    fn path_in(&self, which: OwnMod, key: &Key) -> PathBuf {
        let folder = self.own_mod(which).join(key.kind.folder());
        folder.join(key.file_name())
    }

    /// Copies a file into the Workshop's mod under a new name, and returns the new file.
    /// `is_taken` says which ids would override something.
    pub fn copy_file(
        &self,
        kind: Kind,
        original: &str,
        name: &str,
        is_taken: impl Fn(&str) -> bool,
    ) -> Result<SourceFile, Diagnostic> {
        // Normalise to NFC, as happens when the file is read back.
        let name: String = name.nfc().collect();
        let mut text = original.to_owned();
        if let (Some(span), Ok(quoted)) =
            (locate::field_span(original, "name"), ron::to_string(&name))
        {
            text.replace_range(span, &quoted);
        }
        self.add_to(OwnMod::Workshop, kind, &name, &text, is_taken)
    }

    /// Copies another mod's file into the overrides mod under the same id. An existing copy is kept.
    pub fn override_file(&self, original: &SourceFile) -> Result<SourceFile, Diagnostic> {
        self.create_manifest(OwnMod::Overrides)?;
        let path = self.path_in(OwnMod::Overrides, &original.key);
        self.create_if_absent(&path, &original.text)?;
        Ok(SourceFile {
            key: original.key.clone(),
            text: read_text(self.storage(), &path)?,
            path,
        })
    }

    /// Writes a fighter into a new file of the roster.
    pub fn add_fighter(
        &self,
        fighter: &AnyFighter,
        is_taken: impl Fn(&str) -> bool,
    ) -> Result<SourceFile, Diagnostic> {
        let (name, text) = (fighter.name(), fighter.to_text());
        self.add_to(OwnMod::Roster, Kind::Fighter, name, &text, is_taken)
    }

    /// Rewrites the file that `old` was loaded from. If its text is not what the game would write for `old`, it was
    /// edited by hand and is backed up first.
    pub fn replace_fighter(
        &self,
        file: &SourceFile,
        old: &AnyFighter,
        new: &AnyFighter,
    ) -> Result<(SourceFile, Option<Backup>), Diagnostic> {
        let (path, text) = (&file.path, new.to_text());
        let is_expected = |bytes: &[u8]| bytes == old.to_text().as_bytes();
        let backup = self.replace(&self.lock(path)?, path, &text, is_expected)?;
        let text = text.into();
        Ok((
            SourceFile {
                text,
                ..file.clone()
            },
            backup,
        ))
    }

    /// Puts an unsaved fighter in the trash, from which they can be restored to the roster.
    pub fn discard_fighter(
        &self,
        fighter: &AnyFighter,
        is_taken: impl Fn(&str) -> bool,
    ) -> Result<(), Diagnostic> {
        let key = keys_for(Kind::Fighter, fighter.name()).find(|key| !is_taken(&key.id));
        let path = self.path_in(OwnMod::Roster, &key.expect("the numbers do not run out"));
        self.discard(&path, &fighter.to_text()).map(drop)
    }

    /// Writes a new file, with an unused id made from `name`.
    fn add_to(
        &self,
        which: OwnMod,
        kind: Kind,
        name: &str,
        text: &str,
        is_taken: impl Fn(&str) -> bool,
    ) -> Result<SourceFile, Diagnostic> {
        self.create_manifest(which)?;
        for key in keys_for(kind, name).filter(|key| !is_taken(&key.id)) {
            let path = self.path_in(which, &key);
            if self.create_if_absent(&path, text)? {
                let text = text.into();
                return Ok(SourceFile { key, path, text });
            }
        }
        unreachable!("the numbers do not run out")
    }

    fn create_manifest(&self, which: OwnMod) -> Result<(), Diagnostic> {
        let (name, format) = (which.name(), manifest::FORMAT);
        let manifest = format!("(\n    name: \"{name}\",\n    format: {format},\n)\n");
        let path = self.own_mod(which).join(manifest::MANIFEST);
        self.create_if_absent(&path, &manifest).map(drop)
    }

    pub fn has_example_mod(&self) -> bool {
        self.storage().exists(&self.mods().join(EXAMPLE_MOD))
    }

    pub fn install_example_mod(&self) -> Result<(), Diagnostic> {
        let folder = self.mods().join(EXAMPLE_MOD);
        builtin::example_mod()
            .try_for_each(|(path, text)| self.create_if_absent(&folder.join(path), text).map(drop))
    }

    /// Returns whether the file was absent.
    fn create_if_absent(&self, path: &Path, text: &str) -> Result<bool, Diagnostic> {
        match self.storage().create(path, text.as_bytes()) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            Err(error) => Err(Diagnostic::cannot("write", path, &error)),
        }
    }
}

/// `big-bang`, `big-bang-2` and so on, for the name "Big Bang".
fn keys_for(kind: Kind, name: &str) -> impl Iterator<Item = Key> + use<> {
    let lower = name.nfc().collect::<String>().to_lowercase();
    let words: Vec<&str> = lower
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem = if words.is_empty() {
        kind.word().to_owned()
    } else {
        words.join("-")
    };
    let ids = (1_u64..).map(move |number| match number {
        1 => stem.clone(),
        _ => format!("{stem}-{number}"),
    });
    ids.filter(|id| !is_a_device_on_windows(id))
        .map(move |id| kind.key(&id))
}

fn is_a_device_on_windows(name: &str) -> bool {
    let is_port = |kind| {
        name.strip_prefix(kind)
            .is_some_and(|number| number.parse::<u8>().is_ok() || ["¹", "²", "³"].contains(&number))
    };
    ["con", "prn", "aux", "nul"].contains(&name) || is_port("com") || is_port("lpt")
}

#[test]
fn a_name_never_becomes_a_file_that_windows_reserves() {
    for name in ["CON", "Nul.", "com1", "LPT²"] {
        let key = keys_for(Kind::Spell, name).next().unwrap();
        assert!(key.id.ends_with("-2"), "{key}");
    }
}
