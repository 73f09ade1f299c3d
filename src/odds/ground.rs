//! What ground would do to a fighter.

use super::chain::from_blow;
use crate::rules::common::{ground, reading};
use crate::rules::{
    Blow, BlowSource, Effect, EffectApplication, FighterId, GameView, Moment, Patch, Reading,
};

/// Chances, past a soak with the assumed dice. The dice of a formula count as their mean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Harm {
    pub hurts: f64,
    /// By one effect alone.
    pub downs: f64,
}

impl Harm {
    /// Of either of two independent harms.
    pub fn or(self, other: Self) -> Self {
        let either = |a: f64, b: f64| a + b - a * b;
        Self {
            hurts: either(self.hurts, other.hurts),
            downs: either(self.downs, other.downs),
        }
    }

    pub fn times(self, chance: f64) -> Self {
        Self {
            hurts: self.hurts * chance,
            downs: self.downs * chance,
        }
    }
}

pub fn ground_harm(game: &GameView, patch: Patch, moment: Moment, victim: FighterId) -> Harm {
    of_list(game, ground::application(patch, moment, victim), victim)
}

fn of_list(game: &GameView, list: EffectApplication, victim: FighterId) -> Harm {
    let of_effect = |(next, effect): (u8, &Effect)| {
        let (here, amount) = (
            EffectApplication { next, ..list },
            reading::expected(game, effect, &list, victim),
        );
        match effect {
            Effect::OneOf(lists) => {
                let inner = (0..lists.len() as u8).filter_map(|nth| here.inner(nth, list.targets));
                let harms =
                    inner.map(|it| of_list(game, it, victim).times(1.0 / lists.len() as f64));
                harms.fold(Harm::default(), |sum, it| Harm {
                    hurts: sum.hurts + it.hurts,
                    downs: sum.downs + it.downs,
                })
            }
            Effect::Down | Effect::Hurt(_) | Effect::Hit { .. }
                if !list.targets.contains(victim) =>
            {
                Harm::default()
            }
            Effect::Down => Harm {
                hurts: 1.0,
                downs: 1.0,
            },
            Effect::Hurt(formula) => {
                let is_rolled = formula
                    .parts
                    .iter()
                    .any(|it| matches!(it.reading, Reading::Dice(_)));
                Harm {
                    hurts: (amount > 0).into(),
                    downs: (!is_rolled && amount >= game.fighter(victim).life_to_fall().into())
                        .into(),
                }
            }
            Effect::Hit { .. } => {
                let chain = from_blow(
                    game,
                    &Blow {
                        victim,
                        source: BlowSource::Ongoing {
                            power: amount as i8,
                            origin: list.source,
                        },
                    },
                );
                let downs = chain
                    .victim
                    .is_some_and(|(_, health)| !health.is_standing());
                Harm {
                    hurts: 1.0,
                    downs: downs.into(),
                }
                .times(chain.end())
            }
            _ => here
                .branches(game, effect)
                .into_iter()
                .flatten()
                .map(|it| of_list(game, it, victim))
                .fold(Harm::default(), Harm::or),
        }
    };
    (0..)
        .zip(list.effects(game.setup))
        .map(of_effect)
        .fold(Harm::default(), Harm::or)
}
