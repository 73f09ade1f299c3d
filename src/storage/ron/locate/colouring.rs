//! What each piece of a text is, for an editor.

use std::ops::Range;

use super::{Shape, Token, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// White space and comments.
    Blank,
    Punctuation,
    Field,
    Variant,
    Number,
    Text,
}

/// Cuts the whole of a text, valid or not, into pieces for an editor to colour.
pub fn syntax(text: &str) -> Vec<(Range<usize>, Syntax)> {
    let (mut pieces, mut end) = (Vec::new(), 0);
    for Token { shape, span } in tokens(text) {
        let syntax = match text.as_bytes()[span.start] {
            _ if shape != Shape::Atom => Syntax::Punctuation,
            b'"' => Syntax::Text,
            b'0'..=b'9' | b'-' | b'+' => Syntax::Number,
            b'A'..=b'Z' => Syntax::Variant,
            _ => Syntax::Field,
        };
        pieces.push((
            std::mem::replace(&mut end, span.end)..span.start,
            Syntax::Blank,
        ));
        pieces.push((span, syntax));
    }
    pieces.push((end..text.len(), Syntax::Blank));
    pieces
}
