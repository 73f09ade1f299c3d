//! RON text to values, with errors that point into the text.

mod explain;
pub mod locate;

use std::{ops::Range, path::Path, sync::Arc};

use explain::{Explanation, explain};
use ron::{Options, extensions::Extensions};
use serde::de::DeserializeOwned;

use super::Diagnostic;

/// Deep enough for any real file, and shallow enough for the stack.
const MAX_NESTING: usize = 24;

/// What a file writes before its opening bracket to say that it is for Tactics.
pub const TACTICS_MARK: &str = "Tactics";

/// Reads a file that has a `format` field. One from a newer game is refused for that reason,
/// and not for whatever new fields it has.
pub fn read_versioned<T: DeserializeOwned>(
    path: &Path,
    text: &Arc<str>,
    newest: u32,
) -> Result<T, Diagnostic> {
    match newer_format(path, text, newest) {
        Some(error) => Err(error),
        None => RonFile {
            path,
            text,
            mark: None,
            is_refused: &|_| false,
        }
        .read(),
    }
}

pub fn newer_format(path: &Path, text: &Arc<str>, newest: u32) -> Option<Diagnostic> {
    let span = locate::field_span(text, "format")?;
    let format = text[span.clone()]
        .parse::<u64>()
        .ok()
        .filter(|&format| format > newest.into())?;
    let message = format!(
        "this is in format {format}, which needs a newer Aleator: this one reads up to {newest}"
    );
    Some(Diagnostic::in_text(path, text.clone(), span, message))
}

pub struct RonFile<'a> {
    pub path: &'a Path,
    pub text: &'a Arc<str>,
    /// Where [`TACTICS_MARK`] stands.
    pub mark: Option<Range<usize>>,
    /// Whether a word is one that the file's ruleset refuses, and so is not to be suggested.
    pub is_refused: &'a dyn Fn(&str) -> bool,
}

impl RonFile<'_> {
    pub fn read<T: DeserializeOwned>(self) -> Result<T, Diagnostic> {
        let RonFile {
            path,
            text,
            mark,
            is_refused,
        } = self;
        let at = |span, message| Diagnostic::in_text(path, text.clone(), span, message);
        if locate::is_blank(text) {
            return Err(Diagnostic::of_file(path, "the file is empty"));
        }
        if let Some(span) = locate::nested_beyond(text, MAX_NESTING) {
            let message = format!("brackets are nested more than {MAX_NESTING} deep");
            return Err(at(span, message));
        }
        let options = Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        // ron wants a line comment to end in a newline, even at the end of the file.
        let mut padded = format!("{text}\n");
        // ron would take the mark for the name of a type. Spaces keep every position as it was.
        if let Some(mark) = mark {
            padded.replace_range(mark, &" ".repeat(TACTICS_MARK.len()));
        }
        let value = options.from_str(&padded).map_err(|error| {
            let Explanation {
                span,
                message,
                help,
                choices,
            } = explain(text, error, is_refused);
            at(span, message).with_help(help).with_choices(choices)
        })?;
        // ron refuses a field that is given twice, but of a map's keys it silently keeps the last.
        match locate::repeated_key(text) {
            Some(span) => Err(at(span, "this key is given twice".into())),
            None => Ok(value),
        }
    }
}
