//! RON text to a definition, with errors put the way a modder would want them.

use std::ops::Range;

use ron::error::{Position, SpannedError};
use ron::{Error, Options, extensions::Extensions};
use serde::de::DeserializeOwned;

use super::{Definition, Diagnostic, Kind, SourceFile, diagnostic::suggest, locate};

/// Deep enough for any real file, and shallow enough for the stack.
const MAX_NESTING: usize = 24;

pub fn parse(source: &SourceFile) -> Result<Definition, Diagnostic> {
    match source.key.kind {
        Kind::Rules => read(source).map(Definition::Rules),
        Kind::Weapon | Kind::Armour | Kind::Shield => read(source).map(Definition::Gear),
        Kind::Spell => read(source).map(Definition::Spell),
        Kind::Fighter => read(source).map(Definition::Fighter),
        Kind::Arena => read(source).map(Definition::Arena),
        Kind::Scenario => read(source).map(Definition::Scenario),
    }
}

fn read<T: DeserializeOwned>(source: &SourceFile) -> Result<T, Diagnostic> {
    if locate::is_blank(&source.text) {
        return Err(Diagnostic::of_file(&source.path, "the file is empty"));
    }
    if let Some(span) = locate::nested_beyond(&source.text, MAX_NESTING) {
        let message = format!("brackets are nested more than {MAX_NESTING} deep");
        return Err(Diagnostic::at(source, span, message));
    }
    let options = Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    // ron wants a line comment to end in a newline, even at the end of the file.
    let text = format!("{}\n", source.text);
    options
        .from_str(&text)
        .map_err(|error| explain(source, error))
}

fn explain(source: &SourceFile, error: SpannedError) -> Diagnostic {
    let text = &*source.text;
    let span = offset(text, error.span.start)..offset(text, error.span.end);
    if let Some(quote) = locate::curly_quote(text).filter(|quote| quote.start <= span.end + 1) {
        let help = "type a straight quote (\") instead; word processors curl them".to_owned();
        return Diagnostic::at(source, quote, "this is a curly quote").with_help(help);
    }
    let unknown = |what: &str, found: &str, expected: &[&str]| {
        Diagnostic::at(
            source,
            trim(text, &span),
            format!("unknown {what} `{found}`"),
        )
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
            return Diagnostic::at(source, opening, format!("missing field `{field}`"));
        }
        Error::DuplicateStructField { field, .. } => format!("the field `{field}` is given twice"),
        Error::IntegerOutOfBounds => "this number is out of range".to_owned(),
        Error::Eof => "the file ends too soon: a closing bracket may be missing".to_owned(),
        other => lower_first(&other.to_string()),
    };
    Diagnostic::at(source, trim(text, &span), message)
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
