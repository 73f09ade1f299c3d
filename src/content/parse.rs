//! RON text to a definition, with errors put the way a modder would want them.

use std::{ops::Range, path::Path, sync::Arc};

use ron::error::{Position, SpannedError};
use ron::{Error, Options, extensions::Extensions};
use serde::de::DeserializeOwned;

use super::{Definition, Diagnostic, Kind, SourceFile, diagnostic::suggest, locate};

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
    options
        .from_str(&padded)
        .map_err(|error| explain(text, error, at))
}

fn explain(
    text: &str,
    error: SpannedError,
    at: impl Fn(Range<usize>, String) -> Diagnostic,
) -> Diagnostic {
    let span = offset(text, error.span.start)..offset(text, error.span.end);
    if let Some(quote) = locate::curly_quote(text).filter(|quote| quote.start <= span.end + 1) {
        let help = "type a straight quote (\") instead; word processors curl them".to_owned();
        return at(quote, "this is a curly quote".into()).with_help(help);
    }
    let unknown = |what: &str, found: &str, expected: &[&str]| {
        at(trim(text, &span), format!("unknown {what} `{found}`"))
            .with_help(suggest(found, expected.iter().copied()))
    };
    let message = match error.code {
        Error::NoSuchStructField {
            expected, found, ..
        } => return unknown("field", &found, expected),
        Error::NoSuchEnumVariant {
            expected, found, ..
        } => return unknown("variant", &found, expected),
        Error::MissingStructField { field, .. } => {
            let opening = locate::opening_of(text, span.end).unwrap_or(span);
            return at(opening, format!("missing field `{field}`"));
        }
        Error::DuplicateStructField { field, .. } => format!("the field `{field}` is given twice"),
        Error::ExceededRecursionLimit => "this is nested too deep".to_owned(),
        Error::IntegerOutOfBounds => "this number is out of range".to_owned(),
        Error::Eof => "the file ends too soon: a closing bracket may be missing".to_owned(),
        other => lower_first(&other.to_string()),
    };
    at(trim(text, &span), message)
}

/// ron counts lines and characters from 1.
fn offset(text: &str, position: Position) -> usize {
    let lines_before = text
        .split_inclusive('\n')
        .take(position.line.saturating_sub(1));
    let line_start: usize = lines_before.map(str::len).sum();
    let columns_before = text[line_start..]
        .chars()
        .take(position.col.saturating_sub(1));
    line_start + columns_before.map(char::len_utf8).sum::<usize>()
}

/// ron's spans may take in the white space round a token, or lie in the space before it.
fn trim(text: &str, span: &Range<usize>) -> Range<usize> {
    let start = text.len() - text[span.start..].trim_start().len();
    let length = text
        .get(start..span.end)
        .map_or(0, |inside| inside.trim_end().len());
    start..start + length.max(1)
}

fn lower_first(sentence: &str) -> String {
    let mut letters = sentence.chars();
    let first = letters.next().into_iter().flat_map(char::to_lowercase);
    first.chain(letters).collect()
}
