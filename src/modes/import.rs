//! Takes in a file that the player has dropped or picked: a mod's zip, a save, a replay or a run.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::gauntlet::Run;
use crate::content::{Library, is_zip};
use crate::record::stored::{is_json, read_bytes};
use crate::record::{Loadable, Record};
use crate::storage::{Diagnostic, Storage, create_once, decode};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImportKind {
    Mod,
    Save,
    Replay,
    Run,
}

/// Only a run has a camp.
#[derive(Deserialize)]
struct Keys {
    camp: Option<IgnoredAny>,
}

/// Checks a file, and copies its bytes into the home. It keeps no second copy, and overwrites nothing.
pub fn import(
    library: &mut Library,
    source: &dyn Storage,
    path: &Path,
) -> Result<(ImportKind, PathBuf), Diagnostic> {
    if is_zip(path) {
        return Ok((ImportKind::Mod, library.install_zip(source, path)?));
    }
    let refuse = |why| Diagnostic::of_file(path, why);
    if !is_json(path) {
        return Err(refuse(
            "this is not a mod's .zip, or the .json of a save, a replay or a run".to_owned(),
        ));
    }
    let bytes = read_bytes(source, path)?;
    let (text, home) = (decode(path, &bytes)?, &library.home);
    let (kind, folder) = if serde_json::from_str(&text).is_ok_and(|it: Keys| it.camp.is_some()) {
        Run::parse(&text).map_err(refuse)?;
        (ImportKind::Run, home.runs())
    } else if Record::parse(&text).map_err(refuse)?.outcome().is_some() {
        (ImportKind::Replay, home.replays())
    } else {
        (ImportKind::Save, home.saves())
    };
    let wanted = folder.join(path.file_name().unwrap_or_default());
    Ok((kind, create_once(home.storage(), &wanted, &bytes)?))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::storage::{Home, Memory};

    const SAVE: &[u8] = include_bytes!("../../tests/fixtures/format-1/tournament-save.json");
    const REPLAY: &[u8] = include_bytes!("../../tests/fixtures/format-1/classic-replay.json");
    const RUN: &[u8] = include_bytes!("../../tests/fixtures/format-1/run.json");

    /// Drops each file in turn. Returns the errors, and what the home then holds.
    fn dropped(files: &[(&str, &[u8])]) -> (Vec<String>, Vec<(String, Vec<u8>)>) {
        let (home, source) = (Arc::new(Memory::default()), Memory::default());
        let mut library = Library::open(Home::new(home.clone(), ""), Vec::new());
        let errors = files.iter().filter_map(|(name, bytes)| {
            source.write(name.as_ref(), bytes).unwrap();
            Some(import(&mut library, &source, name.as_ref()).err()?.message)
        });
        let errors = errors.collect();
        let held = home.files().into_iter();
        (
            errors,
            held.map(|(path, bytes)| (path.display().to_string(), bytes))
                .collect(),
        )
    }

    #[test]
    fn each_kind_goes_unchanged_to_its_folder_once_and_replaces_nothing() {
        let marked = [b"\xEF\xBB\xBF", SAVE].concat();
        let files = [SAVE, REPLAY, RUN, SAVE, &marked, &marked].map(|bytes| ("a.json", bytes));
        let expected = [
            ("replays/a.json", REPLAY),
            ("runs/a.json", RUN),
            ("saves/a-2.json", &marked),
            ("saves/a.json", SAVE),
        ];
        let expected = expected.map(|(path, bytes)| (path.to_owned(), bytes.to_vec()));
        assert!(dropped(&files) == (Vec::new(), expected.into()));
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause_and_nothing_is_kept() {
        for (name, bytes, cause) in [
            ("a.json", &SAVE[..900], "cut off"),
            ("a.json", b"", "empty"),
            ("a.json", br#"{"format": 1, "camp": 3}"#, "is no run"),
            ("a.json", br#"{"format": 99}"#, "newer"),
            ("a.png", SAVE, ".json"),
            ("a.zip", SAVE, "cannot read the zip"),
        ] {
            let (errors, held) = dropped(&[(name, bytes)]);
            assert!(errors[0].contains(cause) && held.is_empty(), "{errors:?}");
        }
    }
}
