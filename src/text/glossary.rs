//! The glossary of game terms, and lookup of the term at a position in a text.

use super::{Text, tr};
use crate::content;
use crate::rules::Ruleset;

pub struct Glossary(Vec<Term>);

#[derive(Debug, PartialEq)]
pub struct Term {
    pub heading: String,
    pub meaning: String,
    forms: Vec<Form>,
}

/// One spelling or inflection of a term.
#[derive(Debug, PartialEq)]
struct Form {
    letters: Vec<char>,
    is_case_sensitive: bool,
}

impl Glossary {
    pub fn new(text: &Text, ruleset: Ruleset) -> Self {
        let ids = content::messages("en")
            .flat_map(str::lines)
            .filter_map(|line| line.strip_prefix("term-")?.split_once(" ="));
        let term = |id: &str| {
            let lookup = |by: &str| text.find(&format!("term-{id}-{by}").to_lowercase(), None);
            let meaning = lookup(&format!("{ruleset:?}")).or_else(|| lookup("both"))?;
            let form = |form: &str| Form {
                letters: form.trim_start_matches('=').chars().collect(),
                is_case_sensitive: form.starts_with('='),
            };
            let forms: Vec<Form> = tr!(text, &format!("term-{id}"))
                .split('|')
                .map(str::trim)
                .map(form)
                .collect();
            Some(Term {
                heading: forms.first()?.letters.iter().collect(),
                meaning,
                forms,
            })
        };
        Self(
            ids.filter(|(id, _)| !id.contains('-'))
                .filter_map(|(id, _)| term(id))
                .collect(),
        )
    }

    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    /// The term with the longest form that covers the letter at `index`.
    pub fn at(&self, letters: &[char], index: usize) -> Option<&Term> {
        let forms = self
            .0
            .iter()
            .flat_map(|term| term.forms.iter().map(move |form| (term, form)));
        let covering = forms.filter(|(_, form)| {
            ((index + 1).saturating_sub(form.letters.len())..=index)
                .any(|start| form.occurs_at(letters, start))
        });
        covering
            .max_by_key(|(_, form)| form.letters.len())
            .map(|(term, _)| term)
    }
}

impl Form {
    /// Whether this form occurs at `start` as a whole word. A Korean particle may follow it.
    fn occurs_at(&self, letters: &[char], start: usize) -> bool {
        let end = start + self.letters.len();
        let is_same = |(a, b): (&char, &char)| {
            a == b
                || (a.is_whitespace() && b.is_whitespace())
                || (!self.is_case_sensitive && a.eq_ignore_ascii_case(b))
        };
        letters
            .get(start..end)
            .is_some_and(|word| word.iter().zip(&self.letters).all(is_same))
            && !letters[..start].last().is_some_and(|it| it.is_alphabetic())
            && !letters.get(end).is_some_and(char::is_ascii_alphabetic)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Band, Health, RollKind, Value};
    use crate::text::Language;

    fn heading(ruleset: Ruleset, line: &str, index: usize) -> Option<String> {
        let glossary = Glossary::new(&Text::new(Language::English), ruleset);
        glossary
            .at(&line.chars().collect::<Vec<_>>(), index)
            .map(|term| term.heading.clone())
    }

    #[test]
    fn the_longest_whole_word_is_found() {
        let found = |line, index| heading(Ruleset::Arena, line, index);
        assert_eq!(found("2 more Move need", 8).unwrap(), "Move need");
        assert_eq!(found("a move (SOAKED)", 9).unwrap(), "Soak");
        assert_eq!(
            [
                found("discover", 5),
                found("Guardian", 0),
                found("close the door", 0),
                found("", 3)
            ],
            [const { None }; 4]
        );
    }

    #[test]
    fn terms_depend_on_the_ruleset() {
        assert_eq!(
            [Ruleset::Arena, Ruleset::Tactics].map(|it| heading(it, "Will", 0)),
            [None, Some("Will".into())]
        );
    }

    #[test]
    fn every_value_band_state_and_kind_of_roll_is_a_term() {
        for language in Language::ALL {
            let text = Text::new(language);
            for ruleset in [Ruleset::Arena, Ruleset::Tactics] {
                let values = Value::ALL.into_iter().filter(|it| it.belongs_to(ruleset));
                let mut names: Vec<String> = values.map(|it| text.variant("value", it)).collect();
                let ids: &[&str] = match ruleset {
                    Ruleset::Arena => {
                        names.extend(Band::ALL.map(|it| text.variant("band", it)));
                        names.extend(RollKind::ALL.map(|it| text.variant("roll", it)));
                        names.extend(
                            [
                                Health::Healthy,
                                Health::Wounded,
                                Health::Dying,
                                Health::Dead,
                            ]
                            .map(|it| text.variant("health", it)),
                        );
                        &[
                            "review-mana",
                            "link-cast",
                            "command-dispel",
                            "command-counter",
                            "command-soak",
                            "banner-surge",
                            "banner-overload",
                            "banner-snake-eyes",
                        ]
                    }
                    Ruleset::Tactics => &[
                        "slot-power",
                        "settings-reactions",
                        "marker-standard",
                        "marker-minor",
                        "marker-actionpoint",
                        "chip-prone",
                        "chip-running",
                        "deed-shift",
                    ],
                };
                let shared = [
                    "value-initiative",
                    "move-arena",
                    "value-attack",
                    "chip-grabbed-tactics",
                    "chip-readied",
                    "chip-delaying",
                    "group-charge",
                ];
                names.extend(ids.iter().chain(&shared).map(|id| tr!(text, id)));
                names.push(["Turn", "차례"][usize::from(language == Language::Korean)].into());
                let glossary = Glossary::new(&text, ruleset);
                names.retain(|name| glossary.at(&name.chars().collect::<Vec<_>>(), 0).is_none());
                assert_eq!(names, [] as [String; 0], "{language:?} {ruleset:?}");
            }
        }
    }
}
