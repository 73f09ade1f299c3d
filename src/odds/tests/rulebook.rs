//! The exact odds that the rulebook quotes.

use super::*;

const FULL_LIFE: Life = Life { now: 3, full: 3 };

fn classic() -> ArenaRules {
    BoutBuilder::duel(Close, blue(), red())
        .setup()
        .arena_rules()
        .clone()
}

/// The chance that a strike at Melee 3 gets past this Melee and a one-die counter.
fn through_a_counter(dice: u8, melee: i8) -> f64 {
    let defender = red().bonus(Value::Melee, melee - 3).action(1);
    let start = duel(Close, blue().weapon(SWORD), defender);
    let chance = |faces: Vec<u8>| {
        let mut bout = start.clone();
        bout.strike(B, &faces);
        match hits(&bout) {
            true => 1.0 - success(&bout, Action::Counter.with(1)),
            false => 0.0,
        }
    };
    every_roll(dice).map(chance).sum::<f64>() / 6f64.powi(dice.into())
}

/// In hundredths of a percent, for the highest tier with 2, 3, 4 and 5 dice.
fn high_tier(life: Life, chance: fn(Forecast) -> f64) -> [i32; 4] {
    let rules = classic();
    [2, 3, 4, 5].map(|dice| (chance(cast(&rules, dice, Tier::High, life)) * 1e4).round() as i32)
}

#[test]
fn one_die_against_a_one_die_counter_at_equal_melee_hits_7_in_12() {
    assert_near(through_a_counter(1, 3), 7.0 / 12.0);
}

#[test]
fn two_dice_at_melee_3_against_5_and_a_one_die_counter_hit_181_in_216() {
    assert_near(through_a_counter(2, 5), 181.0 / 216.0);
}

#[test]
fn one_crowded_die_at_melee_3_against_7_hits_1_in_4() {
    let bout = duel(Contact, blue().weapon(SWORD), red().bonus(Value::Melee, 4));
    assert_near(success(&bout, bout.sword().at(B, 1)), 0.25);
}

#[test]
fn two_dice_at_7_survive_a_two_die_dispel_145_in_324() {
    let rules = classic();
    let survives = |outcome: RollOutcome| {
        let (total, _) = rules.magic.cast_total(outcome.total, outcome.sixes);
        outcome.chance_if(total >= 7) * (1.0 - dispel(&rules, 2, total, FULL_LIFE).success)
    };
    assert_near(totals_and_sixes(2).map(survives).sum(), 145.0 / 324.0);
}

#[test]
fn the_highest_tier_succeeds_as_often_as_the_rulebook_says() {
    assert_eq!(
        high_tier(FULL_LIFE, |odds| odds.success),
        [278, 1204, 4483, 7785]
    );
}

#[test]
fn backlash_reaches_120_as_often_as_the_rulebook_says() {
    let beyond_damage = Life { now: 20, full: 20 };
    assert_eq!(
        high_tier(beyond_damage, |odds| odds.killed),
        [0, 0, 1273, 1962]
    );
}

#[test]
fn a_caster_with_3_life_dies_as_often_as_the_rulebook_says() {
    assert_eq!(
        high_tier(FULL_LIFE, |odds| odds.killed),
        [0, 463, 1319, 1962]
    );
}

#[test]
fn two_dice_at_seven_survive_a_two_die_dispel_145_times_in_324() {
    let rules = classic();
    let success = cast(&rules, 2, Tier::Mid, FULL_LIFE).success;
    assert_near(
        success - cast_and_dispelled(&rules, 2, Tier::Mid, 2),
        145.0 / 324.0,
    );
    assert_near(cast_and_dispelled(&rules, 2, Tier::Mid, 0), 0.0);
}
