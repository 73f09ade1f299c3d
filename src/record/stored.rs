//! The versioned JSON file format that saves, replays and runs share.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::Bundle;
use crate::rules::RULES_VERSION;
use crate::storage::{Diagnostic, SaveFile, Storage, Timestamp, decode, if_present};

pub const MAX_MEGABYTES: u64 = 32;

/// The bytes of a save, a replay or a run, unchecked.
pub fn read_bytes(storage: &dyn Storage, path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let bytes = storage.read(path, MAX_MEGABYTES << 20);
    bytes.map_err(|error| Diagnostic::unreadable(path, &error, MAX_MEGABYTES))
}

pub fn is_json(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("json"))
}

pub trait Loadable: Sized {
    /// The error says why the text is refused.
    fn parse(text: &str) -> Result<Self, String>;

    fn read(storage: &dyn Storage, path: &Path) -> Result<Self, Diagnostic> {
        Self::open(storage, path).map(|(value, _)| value)
    }

    /// Like `read`, but also returns the [`SaveFile`] for later saves.
    fn open(storage: &dyn Storage, path: &Path) -> Result<(Self, SaveFile), Diagnostic> {
        let bytes = read_bytes(storage, path)?;
        let value = Self::parse(&decode(path, &bytes)?);
        let value = value.map_err(|why| Diagnostic::of_file(path, why))?;
        Ok((value, SaveFile::opened(path, &bytes)))
    }
}

pub trait Storable {
    fn write(&self, out: &mut dyn Write, saved: Timestamp) -> io::Result<()>;

    /// The text for the file at `path`, unless it is too large to be read back.
    fn to_file(&self, path: &Path, saved: Timestamp) -> Result<String, Diagnostic> {
        let mut bytes = Vec::new();
        self.write(&mut bytes, saved)
            .map_err(|error| Diagnostic::cannot("write", path, &error))?;
        if bytes.len() as u64 > MAX_MEGABYTES << 20 {
            let message = format!("not written, as it is larger than {MAX_MEGABYTES} MB");
            return Err(Diagnostic::of_file(path, message));
        }
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    #[cfg(test)]
    fn to_text(&self, saved: Timestamp) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes, saved).unwrap();
        String::from_utf8(bytes).unwrap()
    }
}

/// A file type: its newest format version, and its name in error messages.
pub struct Format {
    pub newest: u32,
    pub noun: &'static str,
}

#[derive(Deserialize)]
struct Versions {
    format: u64,
    #[serde(default)]
    rules_version: u64,
}

impl Format {
    /// Checks the versions first, so that a newer file is reported as newer and not as damaged.
    pub fn parse<T: DeserializeOwned>(&self, text: &str) -> Result<T, String> {
        let Versions {
            format,
            rules_version,
        } = self.parse_unchecked(text)?;
        let newer = |what, theirs, ours| {
            format!(
                "it needs a newer Aleator: its {what} is {theirs}, and this one reads up to {ours}"
            )
        };
        match (format, rules_version) {
            (0, _) => Err("it is damaged: there is no format 0".into()),
            _ if format > self.newest.into() => Err(newer("format", format, self.newest)),
            _ if rules_version > RULES_VERSION.into() => {
                Err(newer("rules version", rules_version, RULES_VERSION))
            }
            _ => self.parse_unchecked(text),
        }
    }

    /// Parses without checking the versions.
    pub fn parse_unchecked<T: DeserializeOwned>(&self, text: &str) -> Result<T, String> {
        serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true if text.is_empty() => "it is empty".into(),
            true => format!("it is cut off at line {}", error.line()),
            false => format!("it is damaged, or is no {}: {error}", self.noun),
        })
    }
}

/// The error message for a file whose content fails its checks.
pub fn damaged_content(errors: Vec<Diagnostic>) -> String {
    let first = errors.first().map(|it| {
        format!(
            "{}, line {}: {}",
            it.file.display(),
            it.line_and_column().0,
            it.message
        )
    });
    format!("its content is damaged: {}", first.unwrap_or_default())
}

/// Writes a JSON object with the fields of `header`, the `content`, and a last `key` whose value `write_value` writes.
pub fn write_object(
    out: &mut dyn Write,
    header: &impl Serialize,
    content: &Bundle,
    key: &str,
    write_value: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Start<'a, T> {
        #[serde(flatten)]
        header: &'a T,
        content: &'a Bundle,
    }
    let start = serde_json::to_string_pretty(&Start { header, content })?;
    write!(
        out,
        "{},\n  \"{key}\": ",
        start.strip_suffix("\n}").unwrap_or_default()
    )?;
    write_value(out)?;
    out.write_all(b"\n}\n")
}

/// The JSON files in a folder, which need not exist.
pub fn files_in(storage: &dyn Storage, folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let names = if_present(storage.list(folder, usize::MAX));
    let names = names.map_err(|error| Diagnostic::cannot("read", folder, &error))?;
    let paths = names.into_iter().flatten().map(|name| folder.join(name));
    Ok(paths.filter(|path| is_json(path)).collect())
}
