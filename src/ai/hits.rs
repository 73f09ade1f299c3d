//! The expected hits from a pool of action dice, when the attacker splits the pool optimally and the defender
//! counters optimally.

use std::sync::OnceLock;

use crate::odds;
use crate::rules::arena::counter;
use crate::rules::{ArenaRules, Effect, Moment, RollKind, Sheet, Value};

// Inputs are clamped to these limits.
const MAX_DICE: u8 = 8;
const MAX_KEPT: u8 = 3;
const MIN_NEED: i32 = -4;
const MAX_NEED: i32 = 35;
const MAX_BONUS: i32 = 6;
const MAX_FATIGUE: u8 = 4;

const NEEDS: usize = (MAX_NEED - MIN_NEED + 1) as usize;
const BONUSES: usize = (2 * MAX_BONUS + 1) as usize;

#[derive(Clone, Copy, Debug, Default)]
pub struct CounterProfile {
    bonus: i32,
    /// Whether a successful counter locks the striker's melee.
    locks_melee: bool,
}

impl CounterProfile {
    pub fn of(defender: &Sheet) -> Self {
        let mut effects = (defender.gear_in_use())
            .filter_map(|gear| defender.setup[gear].when.get(&Moment::Counters))
            .flatten();
        Self {
            bonus: defender.value(Value::Counter).clamp(-MAX_BONUS, MAX_BONUS),
            locks_melee: effects.any(|it| {
                matches!(
                    it,
                    Effect::Lock {
                        kind: RollKind::Melee,
                        ..
                    }
                )
            }),
        }
    }
}

/// Expected hits, indexed by the defender's kept dice, the attacker's pool, and what the first roll needs.
pub struct HitTable([[[f32; NEEDS]; MAX_DICE as usize + 1]; MAX_KEPT as usize + 1]);

impl HitTable {
    /// Each table is computed once and cached.
    pub fn of(rules: &ArenaRules, is_crowded: bool, counters: CounterProfile) -> &'static Self {
        const COUNT: usize = 2 * 2 * BONUSES * (MAX_FATIGUE as usize + 1);
        static TABLES: [OnceLock<Box<HitTable>>; COUNT] = [const { OnceLock::new() }; _];
        let fatigue = fatigue(rules).min(MAX_FATIGUE);
        let row = usize::from(fatigue) * BONUSES + (counters.bonus + MAX_BONUS) as usize;
        TABLES[4 * row + 2 * usize::from(is_crowded) + usize::from(counters.locks_melee)]
            .get_or_init(|| Self::compute(fatigue.into(), is_crowded, counters).into())
    }

    pub fn hits(&self, pool: i32, need: i32, kept: u8) -> f32 {
        let pool = pool.clamp(0, MAX_DICE.into()) as usize;
        let need = (need.clamp(MIN_NEED, MAX_NEED) - MIN_NEED) as usize;
        self.0[usize::from(kept.min(MAX_KEPT))][pool][need]
    }

    fn compute(fatigue: i32, is_crowded: bool, counters: CounterProfile) -> Self {
        let mut table = Self([[[0.0; _]; _]; _]);
        for pool in 1..=MAX_DICE {
            for (kept, need) in
                (0..=MAX_KEPT).flat_map(|kept| (MIN_NEED..=MAX_NEED).map(move |need| (kept, need)))
            {
                let opening_with = |dice: u8| {
                    let later = |kept| table.hits((pool - dice).into(), need + fatigue, kept);
                    let answered = |total: i32, with: u8| {
                        let to_counter = counter::total_needed(total, need) - counters.bonus;
                        let (countered, later) =
                            (odds::succeeds(with, to_counter) as f32, later(kept - with));
                        countered * if counters.locks_melee { 0.0 } else { later }
                            + (1.0 - countered) * (1.0 + later)
                    };
                    let showing = |total: i32| {
                        let at_least = |total| odds::kept_at_least(dice, is_crowded, total) as f32;
                        let hits = match total < need {
                            true => later(kept),
                            false => (0..=kept)
                                .map(|with| answered(total, with))
                                .fold(f32::MAX, f32::min),
                        };
                        (at_least(total) - at_least(total + 1)) * hits
                    };
                    (dice.into()..=6 * i32::from(dice))
                        .map(showing)
                        .sum::<f32>()
                };
                let best = (1..=pool).map(opening_with).fold(0.0, f32::max);
                table.0[usize::from(kept)][usize::from(pool)][(need - MIN_NEED) as usize] = best;
            }
        }
        table
    }
}

/// A37: how much more each attack of a turn needs than the one before.
pub fn fatigue(rules: &ArenaRules) -> u8 {
    u8::from(rules.tournament.switches.fatigue) * rules.tournament.fatigue_penalty
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hits(pool: i32, need: i32, kept: u8, bonus: i32, locks_melee: bool) -> f32 {
        HitTable::compute(0, false, CounterProfile { bonus, locks_melee }).hits(pool, need, kept)
    }

    #[test]
    fn one_die_against_one_at_equal_melee_hits_seven_times_in_twelve() {
        assert!((hits(1, 0, 1, 0, false) - 7.0 / 12.0).abs() < 1e-6);
    }

    #[test]
    fn a_kept_die_stops_more_with_a_bonus_and_more_again_if_it_locks_melee() {
        let falling = [(0, 0, false), (1, 0, false), (1, 2, false), (1, 2, true)]
            .map(|(kept, bonus, locks_melee)| hits(4, 3, kept, bonus, locks_melee));
        assert!((falling[0] - 4.0 * 4.0 / 6.0).abs() < 1e-5);
        assert!(falling.is_sorted_by(|a, b| a > b), "{falling:?}");
    }
}
