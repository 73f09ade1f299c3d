//! Finds places in RON text. ron keeps no positions for values that parsed, so errors of meaning
//! name a path of fields, and this turns the path into a span.

#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod colouring;
#[cfg(feature = "gui")]
pub mod editing;

use std::collections::HashSet;
use std::ops::Range;

#[cfg(feature = "gui")]
pub use colouring::{Syntax, syntax};

/// One step into a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// A field of a struct, or a key of a map.
    Field(String),
    /// An element of a list or a tuple.
    Index(usize),
}

impl From<&str> for Step {
    fn from(name: &str) -> Self {
        Step::Field(name.to_owned())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Step::Index(index)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Open,
    Close,
    Comma,
    Colon,
    /// A name, a number or a string.
    Atom,
}

#[derive(Clone, Debug)]
struct Token {
    shape: Shape,
    span: Range<usize>,
}

/// The span of the value at `path`, or of the innermost value round it that is written out.
pub fn span_of(text: &str, path: &[Step]) -> Range<usize> {
    let all: Vec<Token> = tokens(text).collect();
    let mut value = without_attributes(text, &all);
    for step in path {
        match inner_value(text, value, step) {
            Some(inner) => value = inner,
            None => break,
        }
    }
    let (Some(first), Some(last)) = (value.first(), value.last()) else {
        return 0..0;
    };
    let whole = first.span.start..last.span.end;
    // For a value of many lines, marking where it starts says more than marking all of it.
    match text[whole.clone()].contains('\n') {
        true => first.span.clone(),
        false => whole,
    }
}

fn inner_value<'a>(text: &str, value: &'a [Token], step: &Step) -> Option<&'a [Token]> {
    let mut items = items(unwrap_some(text, value));
    match step {
        Step::Index(index) => items.nth(*index),
        Step::Field(name) => items.find_map(|item| match item {
            [key, colon, rest @ ..] if colon.shape == Shape::Colon => {
                (text[key.span.clone()].trim_matches('"') == name).then_some(rest)
            }
            _ => None,
        }),
    }
}

/// The name written before the outermost bracket, if there is one.
pub fn struct_name(text: &str) -> Option<Range<usize>> {
    let all: Vec<Token> = tokens(text).collect();
    let first = without_attributes(text, &all).first()?;
    (first.shape == Shape::Atom).then(|| first.span.clone())
}

/// The text of a field of the outermost value.
pub fn field_span(text: &str, field: &str) -> Option<Range<usize>> {
    let all: Vec<Token> = tokens(text).collect();
    let value = inner_value(text, without_attributes(text, &all), &field.into())?;
    Some(value.first()?.span.start..value.last()?.span.end)
}

/// The bracket that opens the value which is being closed at `offset`.
pub fn opening_of(text: &str, offset: usize) -> Option<Range<usize>> {
    let mut open = Vec::new();
    for token in tokens(text).take_while(|token| token.span.start < offset) {
        match token.shape {
            Shape::Open => open.push(token.span),
            Shape::Close => drop(open.pop()),
            _ => {}
        }
    }
    open.pop()
}

/// The first bracket that is closed by one of the other shape, and that one.
pub fn mismatched_brackets(text: &str) -> Option<[Range<usize>; 2]> {
    let mut open = Vec::new();
    tokens(text).find_map(|token| match token.shape {
        Shape::Open => {
            open.push(token.span);
            None
        }
        Shape::Close => {
            let opening = open.pop()?;
            let pair = [&text[opening.clone()], &text[token.span.clone()]];
            (!matches!(pair, ["(", ")"] | ["[", "]"] | ["{", "}"])).then_some([opening, token.span])
        }
        _ => None,
    })
}

/// The first name or number that has an invisible character in it or before it.
pub fn invisible_outside_text(text: &str) -> Option<(usize, String)> {
    let mut words = tokens(text).filter(|token| !text[token.span.clone()].contains('"'));
    words.find_map(|token| {
        let (at, name) =
            crate::storage::diagnostic::invisible_character(&text[token.span.clone()])?;
        Some((token.span.start + at, name))
    })
}

/// The last token that starts before `offset`.
pub fn token_before(text: &str, offset: usize) -> Option<Range<usize>> {
    let before = tokens(text).take_while(|token| token.span.start < offset);
    before.last().map(|token| token.span)
}

/// The first bracket that is nested deeper than `limit`.
pub fn nested_beyond(text: &str, limit: usize) -> Option<Range<usize>> {
    let mut depth = 0_usize;
    let too_deep = tokens(text).find(|token| {
        match token.shape {
            Shape::Open => depth += 1,
            Shape::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > limit
    });
    too_deep.map(|token| token.span)
}

/// The first key that a map gives for a second time.
pub fn repeated_key(text: &str) -> Option<Range<usize>> {
    // For each bracket that is open, its keys so far if it is a map's.
    let (mut open, mut previous) = (Vec::<Option<HashSet<&str>>>::new(), 0..0);
    for token in tokens(text) {
        match (token.shape, open.last_mut()) {
            (Shape::Open, _) => open.push((&text[token.span.clone()] == "{").then(HashSet::new)),
            (Shape::Close, _) => drop(open.pop()),
            (Shape::Colon, Some(Some(keys))) => {
                let is_new = keys.insert(&text[previous.clone()]);
                if !is_new {
                    return Some(previous);
                }
            }
            _ => {}
        }
        previous = token.span;
    }
    None
}

/// The first curly quote that stands where a straight one should open a string.
pub fn curly_quote(text: &str) -> Option<Range<usize>> {
    let is_curly = |token: &Token| text[token.span.clone()].starts_with(['“', '”', '„', '‘', '’']);
    let start = tokens(text).find(is_curly)?.span.start;
    Some(start..start + 1)
}

/// A curly quote that was meant to close a string which opens before `offset`.
pub fn curly_closing_quote(text: &str, offset: usize) -> Option<Range<usize>> {
    let mut earlier = tokens(text).take_while(|token| token.span.start <= offset);
    earlier.find_map(|token| {
        let (before, after) = text[token.span.clone()]
            .strip_prefix('"')?
            .split_once('”')?;
        let start = token.span.start + 1 + before.len();
        let ends_a_value = after.starts_with([',', ')', ']', '}', ':', '\n']);
        (ends_a_value && !before.contains('“')).then_some(start..start + 1)
    })
}

/// Nothing but white space and comments.
pub fn is_blank(text: &str) -> bool {
    tokens(text).next().is_none()
}

fn without_attributes<'a>(text: &str, mut tokens: &'a [Token]) -> &'a [Token] {
    while tokens
        .first()
        .is_some_and(|token| text[token.span.clone()].starts_with('#'))
    {
        let end = tokens
            .iter()
            .position(|token| &text[token.span.clone()] == "]");
        tokens = end.map_or(&[], |end| &tokens[end + 1..]);
    }
    tokens
}

fn unwrap_some<'a>(text: &str, value: &'a [Token]) -> &'a [Token] {
    match value {
        [name, _, inner @ .., _]
            if &text[name.span.clone()] == "Some" && items(value).count() == 1 =>
        {
            inner
        }
        _ => value,
    }
}

/// What stands between the commas inside a value's outer brackets.
fn items(value: &[Token]) -> impl Iterator<Item = &[Token]> {
    let opening = value.iter().position(|token| token.shape == Shape::Open);
    let inside = opening.and_then(|opening| value.get(opening + 1..value.len() - 1));
    let mut depth = 0;
    let splits_here = move |token: &Token| {
        depth += i32::from(token.shape == Shape::Open) - i32::from(token.shape == Shape::Close);
        depth == 0 && token.shape == Shape::Comma
    };
    (inside.unwrap_or_default().split(splits_here)).filter(|item| !item.is_empty())
}

fn tokens(text: &str) -> impl Iterator<Item = Token> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = skip_blanks(rest);
        let (shape, length) = match rest.chars().next()? {
            '(' | '[' | '{' => (Shape::Open, 1),
            ')' | ']' | '}' => (Shape::Close, 1),
            ',' => (Shape::Comma, 1),
            ':' => (Shape::Colon, 1),
            _ => (Shape::Atom, atom_length(rest)),
        };
        let start = text.len() - rest.len();
        rest = &rest[length..];
        let span = start..start + length;
        Some(Token { shape, span })
    })
}

fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        if text.starts_with("//") {
            text = text.split_once('\n').map_or("", |(_, rest)| rest);
        } else if text.starts_with("/*") {
            text = &text[block_comment_length(text.as_bytes())..];
        } else {
            return text;
        }
    }
}

/// Block comments nest.
fn block_comment_length(bytes: &[u8]) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < bytes.len() {
        let change = match bytes[at..] {
            [b'/', b'*', ..] => 1,
            [b'*', b'/', ..] => -1,
            _ => 0,
        };
        depth += change;
        at += if change == 0 { 1 } else { 2 };
    }
    at
}

fn atom_length(text: &str) -> usize {
    if let Some(raw) = text.strip_prefix('r')
        && let Some(body) = raw.trim_start_matches('#').strip_prefix('"')
    {
        let closer = format!("\"{}", "#".repeat(raw.len() - body.len() - 1));
        let after = body.split_once(&closer).map_or("", |(_, after)| after);
        return text.len() - after.len();
    }
    let mut letters = text.char_indices().skip(1);
    let end = if text.starts_with('"') {
        let mut escaped = false;
        let closing = letters.find(|&(_, letter)| {
            let closes = letter == '"' && !escaped;
            escaped = letter == '\\' && !escaped;
            closes
        });
        closing.map(|(index, _)| index + 1)
    } else {
        let ends_it = |letter: char| letter.is_whitespace() || "()[]{},:\"/".contains(letter);
        letters
            .find(|&(_, letter)| ends_it(letter))
            .map(|(index, _)| index)
    };
    end.unwrap_or(text.len())
}
