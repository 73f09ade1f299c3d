//! What saves, replays and runs share: a JSON file that says its versions, and is never lost.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::{Diagnostic, write_atomically};
use crate::rules::RULES_VERSION;

const MOST_MEGABYTES: u64 = 32;

pub trait Stored: Sized {
    /// The error says why the bytes are refused.
    fn parse(bytes: &[u8]) -> Result<Self, String>;

    fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::parse(&read_bytes(path)?).map_err(|why| Diagnostic::of_file(path, why))
    }

    /// The file is either as it was or wholly new. One that is no readable `Self` is never replaced.
    fn store(path: &Path, text: &str) -> Result<(), Diagnostic> {
        let refuse = |why: &str| Diagnostic::of_file(path, format!("not written, as {why}"));
        if path.exists() {
            Self::read(path).map_err(|error| {
                refuse(&format!(
                    "the file that is there must be kept: {}",
                    error.message
                ))
            })?;
        }
        if text.len() as u64 > MOST_MEGABYTES << 20 {
            return Err(refuse(&too_large()));
        }
        write_atomically(path, text)
    }
}

/// One sort of file.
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
    /// A newer file is refused as that, and not for whatever is new in it.
    pub fn parse<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, String> {
        let Versions {
            format,
            rules_version,
        } = self.parse_more(bytes)?;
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
            _ => self.parse_more(bytes),
        }
    }

    /// Of a file whose versions are known to be readable.
    pub fn parse_more<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, String> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        serde_json::from_slice(bytes).map_err(|error| match error.is_eof() {
            true if bytes.is_empty() => "it is empty".into(),
            true => format!("it is cut off at line {}", error.line()),
            false => format!("it is damaged, or is no {}: {error}", self.noun),
        })
    }
}

/// Why a file is refused whose content fails its checks.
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

/// A JSON object with the keys of `top`, and then more whose values are JSON already.
pub fn object(top: &impl Serialize, more: &[(&str, String)]) -> String {
    let more = more
        .iter()
        .map(|(key, json)| format!(",\n  \"{key}\": {}", json.trim_end().replace('\n', "\n  ")));
    format!(
        "{}{}\n}}\n",
        pretty(top).strip_suffix("\n}").unwrap_or_default(),
        more.collect::<String>()
    )
}

pub fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).unwrap_or_default()
}

pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    paths.filter(|path| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("json"))
    })
}

fn too_large() -> String {
    format!("it is larger than {MOST_MEGABYTES} MB")
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let unreadable = |error| Diagnostic::of_file(path, format!("cannot read: {error}"));
    // Checked before opening, because opening a named pipe can wait for ever.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Diagnostic::of_file(path, "this is not a file"));
    }
    if metadata.len() > MOST_MEGABYTES << 20 {
        return Err(Diagnostic::of_file(path, too_large()));
    }
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(MOST_MEGABYTES << 20).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    Ok(bytes)
}
