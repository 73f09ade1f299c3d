//! Changes one field of RON text, and leaves the rest, with its comments, as it was.

use super::{Shape, Step, Token, inner_value, items, tokens, without_attributes};

/// Writes, replaces or with `None` removes a field of the struct or the map at `path`. The key of a map is given in
/// its quotes. `None` if there is nothing at `path`.
pub fn with_field(text: &str, path: &[Step], key: &str, value: Option<&str>) -> Option<String> {
    let all: Vec<Token> = tokens(text).collect();
    let holder = path
        .iter()
        .try_fold(without_attributes(text, &all), |outer, step| {
            inner_value(text, outer, step)
        })?;
    let old =
        items(holder).find(|item| item.first().is_some_and(|it| &text[it.span.clone()] == key));
    let (span, new) = match (old, value) {
        (Some([_, _, first, ..]), Some(value)) => {
            (first.span.start..old?.last()?.span.end, value.to_owned())
        }
        (Some(old), _) => {
            let end = old.last()?.span.end;
            let comma = holder
                .iter()
                .find(|it| it.span.start >= end)
                .filter(|it| &text[it.span.clone()] == ",");
            let end = comma.map_or(end, |it| it.span.end);
            (
                old.first()?.span.start..text.len() - text[end..].trim_start().len(),
                String::new(),
            )
        }
        (None, Some(value)) => {
            // Before the last field, which is the long one in most files.
            let opening = holder.iter().find(|it| it.shape == Shape::Open)?.span.end;
            let at = items(holder)
                .filter_map(<[Token]>::first)
                .last()
                .map_or(opening, |it| it.span.start);
            let indent = text[..at]
                .rsplit_once('\n')
                .map(|(_, line)| line)
                .filter(|line| line.trim().is_empty());
            (
                at..at,
                format!(
                    "{key}: {value},{}",
                    indent.map_or(" ".into(), |it| format!("\n{it}"))
                ),
            )
        }
        (None, None) => return Some(text.to_owned()),
    };
    Some(format!("{}{new}{}", &text[..span.start], &text[span.end..]))
}

#[test]
fn a_field_is_added_replaced_and_removed_with_the_rest_untouched() {
    let text = "Tactics( // Mine.\n  a: {},\n  b: [(c: 1, d: 2)],\n)";
    let inner = ["b".into(), 0.into()];
    for (path, key, value, [old, new]) in [
        (&[][..], "z", Some("3"), ["  b", "  z: 3,\n  b"]),
        (&["a".into()], "\"x\"", Some("[]"), ["{}", "{\"x\": [], }"]),
        (&inner, "d", Some("(4, 5)"), ["2", "(4, 5)"]),
        (&inner, "c", None, ["c: 1, ", ""]),
        (&inner, "e", None, ["", ""]),
    ] {
        assert_eq!(
            with_field(text, path, key, value),
            Some(text.replacen(old, new, 1))
        );
    }
}
