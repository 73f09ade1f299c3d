//! ron's errors, put the way a modder would want them.

use std::ops::Range;

use ron::Error;
use ron::error::{Position, SpannedError};

use super::{TACTICS_MARK, locate};
use crate::rules::Effect;
use crate::storage::suggest;

/// How each word that takes something in brackets is written, apart from the effects. Some take
/// names and some do not, which is the commonest thing to get wrong.
const USAGE: &[&str] = &[
    "All([Wounded, IsEnemy])",
    "Any([Wounded, IsEnemy])",
    "Area(Contact)",
    "Around(Close)",
    "AtLeast(\"target.life_lost\", 2)",
    "Chain(jumps: 2, reach: Close)",
    "Has(\"venom\")",
    "Wall(5)",
    "Dice(1, 8)",
    "ManaLeft(3)",
    "Not(Wounded)",
    "PerBattle(1)",
    "PerTurn(1)",
    "Rolled(seed: 1)",
    "Squares(5)",
    "UntilNextTurnEnds(Target)",
    "UntilNextTurnStarts(Caster)",
    "Weapon(1)",
    "Within(Close)",
];

pub struct Explanation {
    pub span: Range<usize>,
    pub message: String,
    pub help: Option<String>,
    pub choices: Vec<String>,
}

impl Explanation {
    fn with_choices(self, choices: impl Iterator<Item = String>) -> Self {
        Self {
            choices: choices.collect(),
            ..self
        }
    }
}

pub fn explain(text: &str, error: SpannedError, is_refused: &dyn Fn(&str) -> bool) -> Explanation {
    let raw = offset(text, error.span.start)..offset(text, error.span.end);
    let span = trim(text, &raw);
    let at = |span, message: &str, help| Explanation {
        span,
        message: message.to_owned(),
        help,
        choices: Vec::new(),
    };
    let here = |message: &str, help| at(span.clone(), message, help);
    let advise = |message, help: &str| here(message, Some(help.to_owned()));
    let opening = locate::curly_quote(text).filter(|quote| quote.start <= raw.end + 1);
    if let Some(quote) = opening.or_else(|| locate::curly_closing_quote(text, raw.end)) {
        let help = "type a straight quote (\") instead; word processors curl them";
        return at(quote, "this is a curly quote", Some(help.to_owned()));
    }
    let next = text[raw.start..].trim_ascii_start();
    if next.starts_with(char::is_whitespace) {
        let start = text.len() - next.len();
        let help = "type an ordinary space instead; text from web pages often has these";
        return at(
            start..start + 1,
            "this is a no-break or a wide space",
            Some(help.to_owned()),
        );
    }
    if let Some((start, name)) =
        locate::invisible_outside_text(text).filter(|(start, _)| *start <= raw.end + 1)
    {
        return at(
            start..start + 1,
            &format!("this is {name}"),
            Some("delete it; text from web pages often has these".to_owned()),
        );
    }
    let is_round_the_error = |[opening, closing]: &[Range<usize>; 2]| {
        opening.start <= raw.end && raw.start <= closing.end
    };
    if let Some([opening, closing]) = locate::mismatched_brackets(text)
        .filter(is_round_the_error)
        .filter(|it| &text[it[0].clone()] != "(")
    {
        let (missing, line) = (
            if &text[opening.clone()] == "[" {
                ']'
            } else {
                '}'
            },
            text[..closing.start].lines().count(),
        );
        return at(
            opening.clone(),
            &format!("this `{}` is never closed", &text[opening]),
            Some(format!(
                "a `{missing}` is missing, at the latest in line {line}"
            )),
        );
    }
    let allowed =
        |words: &'static [&'static str]| words.iter().copied().filter(|it| !is_refused(it));
    let usage_at =
        |bracket: Option<&Range<usize>>| usage(&text[locate::token_before(text, bracket?.start)?]);
    let enclosing_usage = || usage_at(locate::opening_of(text, span.start).as_ref());
    let rest = text.get(span.start..).unwrap_or("");
    let is_named = || {
        rest.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_')
            .starts_with(':')
    };
    let field = locate::token_before(text, span.start)
        .and_then(|colon| locate::token_before(text, colon.start));
    match error.code {
        Error::ExpectedIdentifier if field.is_some_and(|it| &text[it] == "stats") => advise(
            "stats must say how they were made",
            "write `Bought(str: 2, con: 1, dex: 2, int: 1, wil: 1)`, the same with `Given`, or `Rolled(seed: 1)`",
        ),
        _ if let Some(number) = decimal_at(text, &raw) => {
            let whole = text[number.clone()].split('.').next().unwrap_or_default();
            at(
                number.clone(),
                "this must be a whole number",
                Some(format!("write it with no point, like `{whole}`")),
            )
        }
        Error::NoSuchEnumVariant { found, .. } if is_named() && enclosing_usage().is_some() => {
            here(&format!("`{found}:` is not wanted here"), enclosing_usage())
        }
        Error::NoSuchEnumVariant {
            expected, found, ..
        } => here(
            &format!("unknown variant `{found}`"),
            suggest(&found, allowed(expected)),
        )
        .with_choices(allowed(expected).map(str::to_owned)),
        Error::NoSuchStructField {
            expected, found, ..
        } => here(
            &format!("unknown field `{found}`"),
            suggest(&found, allowed(expected)),
        )
        .with_choices(allowed(expected).map(str::to_owned)),
        Error::MissingStructField { field, .. } => {
            let opening = locate::opening_of(text, raw.end);
            let help = usage_at(opening.as_ref());
            at(
                opening.unwrap_or(raw),
                &format!("missing field `{field}`"),
                help,
            )
        }
        Error::ExpectedDifferentStructName { found, .. } => {
            let message = format!("`{found}` is not wanted before this bracket");
            match locate::struct_name(text).filter(|name| text[name.clone()] == found) {
                Some(name) => {
                    let help = format!("a file opens with `(`, or for Tactics `{TACTICS_MARK}(`");
                    at(name, &message, Some(help))
                }
                None => here(&message, None),
            }
        }
        Error::DuplicateStructField { field, .. } => {
            here(&format!("the field `{field}` is given twice"), None)
        }
        Error::ExpectedIdentifier if rest.starts_with('"') => advise(
            "expected a word, not text",
            "take the quotes away: they are only for names and ids",
        ),
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => here(
            "expected the name of a field or a variant",
            enclosing_usage(),
        ),
        Error::ExpectedString => {
            advise("expected text", "put it in straight quotes, \"like this\"")
        }
        Error::IntegerOutOfBounds => {
            // ron leaves the sign out of its span.
            let number = locate::token_before(text, span.start + 1).unwrap_or(span);
            let help = "counts cannot be negative, the parts of a colour run from 0 to 255, \
                hit points stop at 250, and most other numbers stop at 20 or 40";
            at(number, "this number is out of range", Some(help.to_owned()))
        }
        Error::ExpectedComma => match locate::token_before(text, span.start) {
            Some(before) => at(before, "expected a comma after this", None),
            None => here("expected a comma", None),
        },
        Error::ExpectedStructLike => {
            let word = locate::token_before(text, raw.end)
                .filter(|word| usage(&text[word.clone()]).is_some());
            let help = word.clone().and_then(|word| usage(&text[word]));
            at(word.unwrap_or(span), "expected opening `(`", help)
        }
        Error::TrailingCharacters => advise(
            "there is more after the end",
            "the first bracket has already been closed: is there one `)` too many above?",
        ),
        Error::ExceededRecursionLimit => here("this is nested too deep", None),
        Error::Eof => here(
            "the file ends too soon: a closing bracket may be missing",
            None,
        ),
        other => here(&lower_first(&other.to_string()), enclosing_usage()),
    }
}

fn decimal_at(text: &str, error: &Range<usize>) -> Option<Range<usize>> {
    let token = locate::token_before(text, error.end.max(error.start + 1))?;
    let number = &text[token.clone()];
    // ron stops at the point. An error after a whole decimal is about something else.
    (number.contains('.') && number.parse::<f64>().is_ok() && error.start < token.end)
        .then_some(token)
}

fn usage(word: &str) -> Option<String> {
    let example = (USAGE.iter().chain(Effect::EXAMPLES)).find(|example| {
        example
            .split_once('(')
            .is_some_and(|(name, _)| name == word)
    })?;
    Some(format!("it is written like `{example}`"))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Build, Content};
    use crate::rules::{Condition, Damage, Duration, Reach, Target, UseLimit};
    use crate::testing::source;

    #[test]
    fn every_example_of_usage_parses() {
        for example in USAGE {
            let parses = [
                ron::from_str::<Target>(example).is_ok(),
                ron::from_str::<Condition>(example).is_ok(),
                ron::from_str::<Duration>(example).is_ok(),
                ron::from_str::<UseLimit>(example).is_ok(),
                ron::from_str::<Damage>(example).is_ok(),
                ron::from_str::<Reach>(example).is_ok(),
                ron::from_str::<Build>(example).is_ok(),
            ];
            assert!(parses.contains(&true), "{example}");
        }
    }

    #[test]
    fn a_beginners_slips_are_marked_and_say_what_to_write() {
        let slips = [
            ("on_hit: [Push(3)]", "3", "`Push(cells: 2)`"),
            (
                "on_hit: [Drain(pool: Stamina, 1)]",
                "pool",
                "`Drain(Stamina, 2)`",
            ),
            (
                "on_hit: [Ongoing(power: 1, lasts: UntilNextTurnEnds)]",
                "UntilNextTurnEnds",
                "`UntilNextTurnEnds(Target)`",
            ),
            (
                "on_hit: [Ongoing(power: 1)]",
                "(",
                "`Ongoing(power: 5, lasts: SaveEnds)`",
            ),
            ("on_hit: [Summon(wisp)]", "w", "in straight quotes"),
            ("might: \"Int\"", "\"", "take the quotes away"),
            ("on_hit: [Drain(Stamina, -2)]", "-", "must be from 1 to 20"),
            ("free_dice: -2", "-", "cannot be negative"),
            ("lethality: 7\n  deadly: true", "7", "a comma after this"),
        ];
        for (field, marked, advice) in slips {
            let text = format!("(name: \"X\", attack: (kind: Melee, {field}))");
            let errors = Content::default().add_layer([Ok(source("x.weapon.ron", &text))]);
            let report = errors[0].to_string();
            assert!(
                text[errors[0].span_in(&text).unwrap()].starts_with(marked),
                "{report}"
            );
            assert!(report.contains(advice), "{report}");
        }
    }
}
