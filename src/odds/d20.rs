//! The chances of Tactics.

use crate::rules::tactics::{d20, modifiers};
use crate::rules::{Attack, D20, DiceSpec, FighterId, Game, State};

/// The chance that a d20 shows `need` or more.
pub fn d20_at_least(need: i32) -> f64 {
    let sides = i32::from(D20);
    f64::from((sides + 1 - need).clamp(0, sides)) / f64::from(sides)
}

pub fn d20_hit_chance(game: &Game<impl State>, attack: &Attack, defender: FighterId) -> f64 {
    d20_at_least(d20::face_needed(game, attack, defender))
}

/// The chance that an attack hits and takes all the hit points that are left.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn d20_downing_chance(game: &Game<impl State>, attack: &Attack, defender: FighterId) -> f64 {
    let Some((dice, bonus)) =
        modifiers::damage::<i32>(&game.fighter(attack.attacker), attack.source)
    else {
        return 0.0;
    };
    let need = i32::from(game.fighter(defender).life.now.max(1)) - bonus;
    let critical = d20_at_least(game.tactics_rules().attacks.critical_on.into());
    let can_reach = i32::from(dice.count) * i32::from(dice.sides) >= need;
    let plain = d20_hit_chance(game, attack, defender) - critical;
    plain * handful_at_least(dice, need) + if can_reach { critical } else { 0.0 }
}

fn handful_at_least(DiceSpec { count, sides }: DiceSpec, need: i32) -> f64 {
    let chances = super::dice::totals_of(count, sides.into(), 1.0 / f64::from(sides));
    chances
        .iter()
        .skip(need.max(0) as usize)
        .sum::<f64>()
        .min(1.0)
}
