//! The user's own folder: their settings, their mods, and how files are written there.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::{
    AnyFighter, Diagnostic, Key, Kind, Settings, SourceFile, builtin, files, locate, mods, parse,
};

const WORKSHOP_MOD: &str = "Workshop";
const ROSTER_MOD: &str = "Roster";
const EXAMPLE_MOD: &str = "example-mod";

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// `ALEATOR_HOME`, or else the platform's folder for a program's data.
    pub fn find() -> Self {
        let named = std::env::var_os("ALEATOR_HOME").filter(|path| !path.is_empty());
        let platform = || {
            Some(
                directories::ProjectDirs::from("", "", "Aleator")?
                    .data_dir()
                    .to_owned(),
            )
        };
        Self::at(
            named
                .map(PathBuf::from)
                .or_else(platform)
                .unwrap_or_else(|| ".aleator".into()),
        )
    }

    pub fn mods(&self) -> PathBuf {
        self.0.join("mods")
    }

    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub fn runs(&self) -> PathBuf {
        self.0.join("runs")
    }

    pub fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }

    pub(super) fn settings_path(&self) -> PathBuf {
        self.0.join("settings.ron")
    }

    pub fn settings(&self) -> Result<Settings, Diagnostic> {
        let path = self.settings_path();
        if !path.exists() {
            return Ok(Settings::default());
        }
        let read = files::read_text(&path)
            .and_then(|text| parse::read_versioned(&path, &text, Settings::FORMAT));
        let help =
            "mend or delete this file; until then every mod is on, and none can be switched off";
        read.map_err(|error| error.with_help(help.to_owned()))
    }

    /// A file that cannot be read is left as it is, for its owner to mend.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), Diagnostic> {
        let mut settings = self.settings()?;
        change(&mut settings);
        let text = ron::ser::to_string_pretty(&settings, ron::ser::PrettyConfig::new());
        let path = self.settings_path();
        write_atomically(
            &path,
            &text.map_err(|error| unwritable(&path, &io::Error::other(error)))?,
        )
    }

    /// Copies a spell into the Workshop's own mod under a new name, and returns the new file.
    /// `is_taken` says which ids would override something.
    pub fn copy_spell(
        &self,
        original: &str,
        name: &str,
        is_taken: impl Fn(&str) -> bool,
    ) -> Result<SourceFile, Diagnostic> {
        // Composed, as ids and text are when the file is read back.
        let name: String = name.nfc().collect();
        let (key, path) = self.place_for(WORKSHOP_MOD, Kind::Spell, &name, is_taken)?;

        let mut text = original.to_owned();
        if let (Some(span), Ok(quoted)) =
            (locate::field_span(original, "name"), ron::to_string(&name))
        {
            text.replace_range(span, &quoted);
        }
        write_atomically(&path, &text)?;
        Ok(SourceFile {
            key,
            path,
            text: text.into(),
        })
    }

    pub fn roster(&self) -> PathBuf {
        self.own_mod(ROSTER_MOD)
    }

    /// Writes a fighter over the `old` file, or else into a new one in the roster's mod.
    pub fn enrol(
        &self,
        fighter: &AnyFighter,
        old: Option<&SourceFile>,
        is_taken: impl Fn(&str) -> bool,
    ) -> Result<SourceFile, Diagnostic> {
        let (key, path) = match old {
            Some(old) => (old.key.clone(), old.path.clone()),
            None => self.place_for(
                ROSTER_MOD,
                Kind::Fighter,
                &fighter.name().nfc().collect::<String>(),
                is_taken,
            )?,
        };
        if let Some((old, on_disk)) = old.zip(files::read_text(&path).ok())
            && on_disk != old.text
        {
            write_atomically(&path.with_added_extension("bak"), &on_disk)?;
        }
        let file = SourceFile {
            path,
            ..fighter.to_file(&key.id)
        };
        write_atomically(&file.path, &file.text).map(|()| file)
    }

    fn own_mod(&self, name: &str) -> PathBuf {
        self.mods().join(name.to_lowercase())
    }

    /// An id and a path that nothing has, in one of the mods that the game keeps. It makes the mod if need be.
    fn place_for(
        &self,
        mod_name: &str,
        kind: Kind,
        name: &str,
        is_taken: impl Fn(&str) -> bool,
    ) -> Result<(Key, PathBuf), Diagnostic> {
        let folder = self.own_mod(mod_name);
        let manifest = format!(
            "(\n    name: \"{mod_name}\",\n    format: {},\n)\n",
            mods::FORMAT
        );
        write_if_absent(&folder.join(mods::MANIFEST), &manifest)?;

        let lower = name.to_lowercase();
        let words: Vec<&str> = lower
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let stem = if words.is_empty() {
            kind.word().to_owned()
        } else {
            words.join("-")
        };
        let path_of = |id: &str| folder.join(kind.folder()).join(format!("{id}.{kind}.ron"));
        let mut ids =
            std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
        let id = ids
            .find(|id| !is_taken(id) && !is_a_device_on_windows(id) && !path_of(id).exists())
            .unwrap_or(stem);
        Ok((kind.key(&id), path_of(&id)))
    }

    pub fn has_example_mod(&self) -> bool {
        self.mods().join(EXAMPLE_MOD).exists()
    }

    pub fn install_example_mod(&self) -> Result<(), Diagnostic> {
        let folder = self.mods().join(EXAMPLE_MOD);
        builtin::example_mod()
            .try_for_each(|(path, text)| write_if_absent(&folder.join(path), text))
    }
}

fn is_a_device_on_windows(name: &str) -> bool {
    let is_port = |kind| {
        name.strip_prefix(kind)
            .is_some_and(|number| number.parse::<u8>().is_ok())
    };
    ["con", "prn", "aux", "nul"].contains(&name) || is_port("com") || is_port("lpt")
}

fn write_if_absent(path: &Path, text: &str) -> Result<(), Diagnostic> {
    if path.exists() {
        Ok(())
    } else {
        write_atomically(path, text)
    }
}

/// The file is either as it was or wholly new, whenever the writing is cut short.
pub fn write_atomically(path: &Path, text: &str) -> Result<(), Diagnostic> {
    let write = || {
        // Through a link, so that the link stays one.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Made like any new file, and not private as a temporary file would be.
        let mut draft =
            tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
        if let Ok(old) = fs::metadata(&path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        io::Result::Ok(())
    };
    write().map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::of_file(path, format!("cannot write: {error}"))
}
