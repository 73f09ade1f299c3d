//! Amounts, conditions and costs in words.

use fluent_bundle::FluentValue;

use super::describe_effects::Subject;
use super::{Words, signed, tr};
use crate::rules::{ActionSource, Amount, Condition, Cost, Measure, Reading, Vital, Whose};

impl Words<'_> {
    /// A number, so that plurals agree, or a formula in brackets.
    pub(super) fn amount(&self, amount: &Amount, target: Subject) -> FluentValue<'static> {
        let is_one_word = amount.fixed == 0
            && matches!(&amount.parts[..], [it] if matches!(it.reading, Reading::Dice(_)) && (it.times, it.over) == (1, 1));
        let formula = || amount.written(['−', '×'], |it| self.reading(it, target));
        match amount.as_fixed() {
            Some(number) => number.into(),
            None if is_one_word => formula().into(),
            None => format!("({})", formula()).into(),
        }
    }

    pub(super) fn signed_amount(&self, amount: &Amount, target: Subject) -> String {
        amount.as_fixed().map_or_else(
            || {
                format!(
                    "+({})",
                    amount.written(['−', '×'], |it| self.reading(it, target))
                )
            },
            signed,
        )
    }

    fn reading(&self, reading: &Reading, target: Subject) -> String {
        let text = self.text;
        let Reading::Of(whose, measure) = reading else {
            return if matches!(reading, Reading::Dice(_)) {
                reading.to_string()
            } else {
                text.variant("reading", reading)
            };
        };
        let what = match measure {
            Measure::Value(value) => self.value(*value),
            Measure::Life => self.vital(Vital::Life),
            Measure::LifeLost => tr!(text, "reading-lost", vital = self.vital(Vital::Life)),
            Measure::Stacks(id) => tr!(text, "reading-stacks-of", status = self.status_named(id)),
            plain => text.variant("reading", plain),
        };
        let owner = if *whose == Whose::Caster {
            Subject::You
        } else {
            target
        };
        tr!(
            text,
            &format!("reading-of-{owner:?}").to_lowercase(),
            what = what
        )
    }

    pub(super) fn status_named(&self, id: &str) -> String {
        self.setup
            .status_named(id)
            .map_or_else(|| id.to_owned(), |it| self.source(ActionSource::Status(it)))
    }

    pub(super) fn cost(&self, cost: Cost) -> String {
        match cost {
            Cost::Life(amount) => tr!(
                self.text,
                "describe-life",
                amount = amount,
                vital = self.vital(Vital::Life)
            ),
            Cost::Stamina(dice) => tr!(
                self.text,
                "pool-dice",
                dice = dice,
                pool = tr!(self.text, "pool-stamina")
            ),
            Cost::Action(dice) => tr!(
                self.text,
                "pool-dice",
                dice = dice,
                pool = tr!(self.text, "pool-action")
            ),
        }
    }

    /// `they are wounded`.
    pub(super) fn condition_of(&self, condition: &Condition, target: Subject) -> String {
        self.condition(condition, target, true)
    }

    fn condition(&self, condition: &Condition, target: Subject, is_so: bool) -> String {
        let (text, holds) = (self.text, if is_so { "yes" } else { "no" });
        let about_fighter = |words: String| {
            tr!(
                text,
                &format!("condition-of-{target:?}").to_lowercase(),
                condition = words
            )
        };
        match condition {
            Condition::Not(opposite) => self.condition(opposite, target, !is_so),
            Condition::All(parts) | Condition::Any(parts) => {
                let part = |it: &Condition| match it {
                    Condition::All(_) | Condition::Any(_) => tr!(
                        text,
                        "describe-bracketed",
                        effects = self.condition(it, target, is_so)
                    ),
                    _ => self.condition(it, target, is_so),
                };
                let separator = if matches!(condition, Condition::All(_)) == is_so {
                    "condition-and"
                } else {
                    "condition-or"
                };
                text.joined(parts.iter().map(part), separator, separator)
            }
            Condition::AtLeast(a, b) => {
                let [a, b] =
                    [a, b].map(|it| it.written(['−', '×'], |it| self.reading(it, target)));
                tr!(
                    text,
                    "condition-atleast",
                    holds = holds,
                    amount = a,
                    least = b
                )
            }
            Condition::ManaLeft(dice) => {
                tr!(text, "condition-manaleft", holds = holds, dice = *dice)
            }
            Condition::Surged => tr!(text, "condition-surged", holds = holds),
            Condition::Within(reach) => about_fighter(tr!(
                text,
                "condition-within",
                holds = holds,
                band = self.reach(*reach)
            )),
            Condition::Has(id) => about_fighter(tr!(
                text,
                "condition-has",
                holds = holds,
                status = self.status_named(id)
            )),
            plain => about_fighter(tr!(
                text,
                &format!("condition-{plain:?}").to_lowercase(),
                holds = holds
            )),
        }
    }
}
