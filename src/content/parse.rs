//! RON text to a definition.

use std::{path::Path, sync::Arc};

use ron::{Options, extensions::Extensions};
use serde::de::DeserializeOwned;

use super::explain::{Explanation, explain};
use super::{Definition, Diagnostic, Kind, SourceFile, locate};

/// Deep enough for any real file, and shallow enough for the stack.
const MAX_NESTING: usize = 24;

pub fn parse(source: &SourceFile) -> Result<Definition, Diagnostic> {
    let SourceFile { key, path, text } = source;
    match key.kind {
        Kind::Rules => read(path, text).map(Definition::Rules),
        Kind::Weapon | Kind::Armour | Kind::Shield => read(path, text).map(Definition::Gear),
        Kind::Spell => read(path, text).map(Definition::Spell),
        Kind::Fighter => read(path, text).map(Definition::Fighter),
        Kind::Arena => read(path, text).map(Definition::Arena),
        Kind::Scenario => read(path, text).map(Definition::Scenario),
        Kind::Names => read(path, text).map(Definition::Names),
    }
}

/// Reads a file that has a `format` field. One from a newer game is refused for that reason,
/// and not for whatever new fields it has.
pub fn read_versioned<T: DeserializeOwned>(
    path: &Path,
    text: &Arc<str>,
    newest: u32,
) -> Result<T, Diagnostic> {
    match newer_format(path, text, newest) {
        Some(error) => Err(error),
        None => read(path, text),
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

fn read<T: DeserializeOwned>(path: &Path, text: &Arc<str>) -> Result<T, Diagnostic> {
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
    let padded = format!("{text}\n");
    let value = options.from_str(&padded).map_err(|error| {
        let Explanation {
            span,
            message,
            help,
        } = explain(text, error);
        at(span, message).with_help(help)
    })?;
    // ron refuses a field that is given twice, but of a map's keys it silently keeps the last.
    match locate::repeated_key(text) {
        Some(span) => Err(at(span, "this key is given twice".into())),
        None => Ok(value),
    }
}
