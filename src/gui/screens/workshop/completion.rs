//! Completes the word at the cursor. The error there knows what may be written: a field, a variant or an id.

use std::ops::Range;

use crate::storage::Diagnostic;

const MAX_SHOWN: usize = 8;

/// The bytes to replace, and what could replace them. `cursor` is in bytes.
pub(super) fn at<'a>(
    text: &str,
    errors: &'a [Diagnostic],
    cursor: usize,
) -> Option<(Range<usize>, Vec<&'a str>)> {
    errors.iter().find_map(|error| {
        let span = error
            .span_in(text)
            .filter(|it| (it.start..=it.end).contains(&cursor))?;
        let typed = text[span.clone()].trim_end_matches('"').to_lowercase();
        let choices = Vec::from_iter(
            error
                .choices
                .iter()
                .map(|it| &**it)
                .filter(|it| it.to_lowercase().starts_with(&typed))
                .take(MAX_SHOWN),
        );
        (!choices.is_empty()).then_some((span, choices))
    })
}

#[test]
fn fields_variants_and_ids_are_completed_where_they_are_typed() {
    for (tier, expected) in [
        ("(target: Enemy, ra|)", "range"),
        ("(target: Enemy, range: Close, effects: [ap|])", "Apply"),
        (
            "(target: Enemy, range: Close, effects: [Apply(status: \"ve|\", lasts: Battle)])",
            "\"venom\"",
        ),
    ] {
        let fine = "(target: Caster, effects: [Heal(Life, 1)])";
        let marked = format!(
            "(name: \"X\", colour: (0, 0, 0), tiers: (low: {tier}, mid: {fine}, high: {fine}))"
        );
        let text = marked.replace('|', "");
        let errors = crate::content::Content::builtin()
            .0
            .add_layer([Ok(crate::testing::source("x.spell.ron", &text))]);
        assert_eq!(
            at(&text, &errors, marked.find('|').unwrap()).map(|it| it.1),
            Some(vec![expected]),
            "{errors:?}"
        );
    }
}
