//! Checks conditions and formulas.

use super::Checker;
use super::effects::{Context, MAX_AMOUNT};
use crate::content::Kind;
use crate::rules::{Amount, Condition, Measure, Reading, Ruleset, Target};

const MAX_PARTS: usize = 8;

impl Checker<'_> {
    pub(super) fn formula(&mut self, amount: &Amount, context: Context) {
        for reading in amount.parts.iter().map(|it| &it.reading) {
            match reading {
                Reading::Of(_, Measure::Value(value)) => self.value(*value),
                Reading::Of(_, Measure::Stacks(status)) => self.reference(Kind::Status, status),
                Reading::Of(_, Measure::ActionDice | Measure::StaminaDice) | Reading::Mana
                    if self.ruleset == Ruleset::Tactics =>
                {
                    self.wrong_ruleset(&format!("`{reading}`"), Ruleset::Arena)
                }
                Reading::Stacks if !context.is_in(&[Kind::Status, Kind::Ground]) => self.error(
                    "only a status or ground has `stacks` of its own",
                    Some("for those on a fighter, write `target.stacks(id)`".into()),
                ),
                Reading::Margin if !context.has_margin => self.error(
                    "`margin` is known only in a spell's `effects` and in `on_hit`",
                    None,
                ),
                _ => {}
            }
        }
    }

    pub(super) fn condition(&mut self, condition: &Condition, context: Context) {
        match condition {
            &Condition::Within(reach) => self.reach(reach),
            Condition::OutOfDice if self.ruleset == Ruleset::Tactics => {
                self.wrong_ruleset("`OutOfDice`", Ruleset::Arena)
            }
            Condition::ManaLeft(_) if self.ruleset == Ruleset::Tactics => {
                self.wrong_ruleset("`ManaLeft`", Ruleset::Arena)
            }
            &Condition::ManaLeft(dice) => self.range(0, dice, 1..=MAX_AMOUNT),
            Condition::Surged if !context.is_in(&[Kind::Spell]) => {
                self.error("only a spell can surge", None)
            }
            Condition::Has(status) => self.within(0, |this| this.reference(Kind::Status, status)),
            Condition::AtLeast(a, b) => {
                for (nth, amount) in [a, b].into_iter().enumerate() {
                    self.within(nth, |this| this.formula(amount, context));
                    let rolls = amount
                        .parts
                        .iter()
                        .any(|it| matches!(it.reading, Reading::Dice(_)));
                    self.require(
                        nth,
                        !rolls,
                        "a condition rolls no dice: for a random choice, write `OneOf`",
                    );
                }
            }
            Condition::Not(opposite) => self.within(0, |this| this.condition(opposite, context)),
            Condition::All(parts) | Condition::Any(parts) => {
                self.require(
                    0,
                    (1..=MAX_PARTS).contains(&parts.len()),
                    format!("this holds from 1 to {MAX_PARTS} conditions"),
                );
                self.each(0, parts, |this, part| this.condition(part, context));
            }
            Condition::Wounded
            | Condition::Surged
            | Condition::OutOfDice
            | Condition::IsAlly
            | Condition::IsEnemy => {}
        }
    }

    pub(super) fn warn_if_never_met(&mut self, condition: &Condition, target: Target) {
        if known_for(condition, target) == Some(false) {
            self.warn(
                "this is never true of such a target",
                "change the `target`, or the condition",
            );
        }
    }
}

/// What a condition must come to, if the kind of target settles that.
fn known_for(condition: &Condition, target: Target) -> Option<bool> {
    // A moment or a rider stands in for an `Enemy`, and may fall on anyone.
    let is_ally = match target {
        Target::Caster | Target::Ally | Target::AllAllies | Target::Fallen => Some(true),
        Target::Chain { .. } => Some(false),
        _ => None,
    };
    let any_is = |parts: &[Condition], wanted| {
        parts
            .iter()
            .any(|it| known_for(it, target) == Some(wanted))
            .then_some(wanted)
    };
    match condition {
        Condition::IsAlly => is_ally,
        Condition::IsEnemy => is_ally.map(|it| !it),
        Condition::Not(opposite) => known_for(opposite, target).map(|it| !it),
        Condition::All(parts) => any_is(parts, false),
        Condition::Any(parts) => any_is(parts, true),
        _ => None,
    }
}
