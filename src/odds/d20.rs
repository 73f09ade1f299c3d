//! The chances of Tactics.

use std::ops::RangeInclusive;

use crate::rules::tactics::{d20, modifiers};
use crate::rules::*;

/// The chance that a d20 shows `need` or more.
pub fn d20_at_least(need: i32) -> f64 {
    let sides = i32::from(D20);
    f64::from((sides + 1 - need).clamp(0, sides)) / f64::from(sides)
}

pub fn d20_hit_chance(game: &Game<impl State>, attack: &Attack, defender: FighterId) -> f64 {
    d20_at_least(d20::face_needed(game, attack, defender))
}

/// The least and the most that a hit takes, or `None` if it does no damage.
pub fn damage_range(attacker: &Sheet, means: Means) -> Option<RangeInclusive<i32>> {
    let (Handful { count, sides }, bonus) = modifiers::damage::<i32>(attacker, means)?;
    let with_each = |face: u8| (i32::from(count) * i32::from(face) + bonus).max(0);
    Some(with_each(1)..=with_each(sides))
}
