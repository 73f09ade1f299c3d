//! Which spell to cast, at what, and with how many dice.

use super::{Priced, best, effects, worth};
use crate::odds;
use crate::rules::*;

pub fn best_cast(game: &Look, caster: FighterId) -> Option<Priced> {
    best(game.offers().into_iter().filter_map(|action| {
        let Action::Cast(spell, tier) = action else {
            return None;
        };
        let range = game.dice_range(action).ok()?;
        let target = best(game.aims(action).iter().map(|aim| {
            let cast = Cast {
                caster,
                spell,
                tier,
                aim,
            };
            Priced {
                command: action.at(aim, 0),
                gain: effects::of_spell(game, &cast),
            }
        }))?;
        best(range.map(|dice| {
            let forecast = odds::cast(game.rules(), dice, tier, *game.fighter(caster).life);
            let stands = forecast.success * survival(game, dice);
            let cost = worth::of_magic_risk(&forecast) + f64::from(dice) * worth::MANA_DIE;
            Priced {
                command: action.at(target.command.aim, dice),
                gain: stands * target.gain - cost,
            }
        }))
    }))
}

/// A rough chance that a cast with this many dice is not dispelled with what it leaves.
fn survival(game: &Look, dice: u8) -> f64 {
    let left = (game.pool(Pool::Mana) - dice)
        .min(dice + 1)
        .min(game.rules().magic.most_dice);
    1.0 - 0.7 * odds::at_least(left, i32::from(dice) * 4 + 1)
}
