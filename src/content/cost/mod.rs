//! What a fighter is worth in points. Sides with equal totals are meant to be evenly matched.
//!
//! Each way in which a fighter can attack is one term of their cost: the exponential of a weighted
//! sum of their numbers. `cargo balance fit` fits the weights; see `docs/balance.md`.

mod terms;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use terms::{Figure, Term, terms};

use crate::rules::{Ruleset, Sheet};

const MAX_POINTS: f64 = 99_999.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub u32);

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        Self(costs.map(|cost| cost.0).sum())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Weights(pub BTreeMap<Figure, f64>);

impl Weights {
    pub fn fitted(ruleset: Ruleset) -> &'static Self {
        static FITTED: LazyLock<[Weights; 2]> = LazyLock::new(|| {
            [
                include_str!("arena.weights"),
                include_str!("tactics.weights"),
            ]
            .map(|text| Weights(ron::from_str(text).expect("it is compiled in")))
        });
        &FITTED[ruleset as usize]
    }

    pub fn worth(&self, term: &Term) -> f64 {
        let weighed =
            |(figure, amount): &(Figure, f64)| self.0.get(figure).unwrap_or(&0.0) * amount;
        // The standard library's last digits differ between platforms, and prices decide a seeded run.
        libm::exp(term.iter().map(weighed).sum())
    }

    pub fn cost(&self, fighter: &Sheet) -> Points {
        let worth: f64 = terms(fighter).iter().map(|term| self.worth(term)).sum();
        Points(worth.round().clamp(1.0, MAX_POINTS) as u32)
    }
}

/// The cost of a fighter at the start of a match. Wounds and spent stamina count. The fighter should have no
/// lingering effects.
pub fn cost(fighter: &Sheet) -> Points {
    Weights::fitted(fighter.setup.rules.ruleset()).cost(fighter)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{AnyFighter, Content, Kind};

    #[test]
    fn a_level_costs_more_and_bare_hands_less() {
        let content = Content::builtin().0;
        for ruleset in [Ruleset::Arena, Ruleset::Tactics] {
            let rules = content.rules(Content::default_rules(ruleset)).unwrap();
            let price =
                |fighter: &AnyFighter| cost(&content.preview("x", fighter, rules).unwrap().sheet());
            for id in content.listed(Kind::Fighter, ruleset) {
                let plain = content.any_fighter(id).unwrap();
                let [mut veteran, mut stripped] = [plain.clone(), plain.clone()];
                match (&mut veteran, &mut stripped) {
                    (AnyFighter::Arena(veteran), AnyFighter::Arena(stripped)) => {
                        veteran.level += 1;
                        (stripped.weapons, stripped.armour) = (vec![], None);
                    }
                    (AnyFighter::Tactics(veteran), AnyFighter::Tactics(stripped)) => {
                        veteran.level += 2;
                        (stripped.weapons, stripped.armour) = (vec![], None);
                    }
                    _ => unreachable!(),
                }
                assert!(
                    price(&stripped) < price(&plain) && price(&plain) < price(&veteran),
                    "{id}"
                );
            }
        }
    }
}
