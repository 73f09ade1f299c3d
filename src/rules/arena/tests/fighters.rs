//! A1 to A5.

use std::collections::BTreeSet;

use super::*;
use crate::content::Content;

fn classic() -> FighterRules {
    BoutBuilder::duel(Close, blue(), red())
        .setup()
        .arena_rules()
        .fighters
}

/// A fighter for whom every pair of stats has a different sum.
fn lopsided() -> FighterBuilder {
    let scores = Stat::ALL.into_iter().zip([1, 2, 4, 8, 16]);
    scores.fold(blue(), |builder, (stat, score)| builder.stat(stat, score))
}

const DERIVED: [Value; 5] = {
    use Value::*;
    [Action, Stamina, Melee, Shooting, Initiative]
};

#[test]
fn a1_a_fighter_has_five_stats_and_a_level() {
    let bout = duel(Close, lopsided().level(2), red());
    let stats = [Value::Str, Value::Con, Value::Dex, Value::Int, Value::Wil];
    assert_eq!(stats.map(|stat| bout.value(A, stat)), [1, 2, 4, 8, 16]);
    assert_eq!(bout.view().fighter(A).stats.level, 2);
}

#[test]
fn a2_a_rolled_stat_is_the_higher_of_two_dice_halved_and_rounded_down() {
    let mut dice = ScriptedDice::new(&[1, 1, 3, 1, 2, 5, 6, 4, 4, 4]);
    assert_eq!(classic().roll_scores(&mut dice), [0, 1, 2, 3, 2]);
}

#[test]
fn a2_scores_come_1_8_16_and_11_times_in_36() {
    let (rules, mut times) = (classic(), [0; 4]);
    for faces in every_roll(2) {
        let scores = rules.roll_scores(&mut ScriptedDice::new(&faces.repeat(5)));
        times[scores[0] as usize] += 1;
    }
    assert_eq!(times, [1, 8, 16, 11]);
}

#[test]
fn a3_six_arrays_spend_every_point() {
    let buy = classic().point_buy;
    let mut arrays = BTreeSet::new();
    // Dice less 2 run from -1 to 4: one beyond the bounds at each end.
    for faces in every_roll(5) {
        let mut scores: [i8; 5] = std::array::from_fn(|stat| faces[stat] as i8 - 2);
        if buy.allows(scores) && scores.iter().sum::<i8>() >= 7 {
            scores.sort_by(|a, b| b.cmp(a));
            arrays.insert(scores.map(|score| score.to_string()).concat());
        }
    }
    let expected = ["33100", "32200", "32110", "31111", "22210", "22111"];
    assert_eq!(arrays, expected.map(String::from).into());
}

#[test]
fn a3_points_may_be_left_unspent() {
    assert!(classic().point_buy.allows([1; 5]));
}

#[test]
fn a3_levels_run_from_1_to_5() {
    let loads = |level: u8| {
        let text =
            format!(r#"(name: "X", look: "knight", stats: Rolled(seed: 1), level: {level})"#);
        let file = source("x.fighter.ron", &text);
        Content::builtin().0.add_layer([Ok(file)]).is_empty()
    };
    assert_eq!([0, 1, 5, 6].map(loads), [false, true, true, false]);
}

#[test]
fn a4_each_value_is_two_stats_and_the_level() {
    let bout = duel(Close, lopsided().level(3), red());
    let expected = [1 + 2 + 3, 2 + 16 + 3, 1 + 4 + 3, 8 + 16 + 3, 4 + 8 + 3];
    assert_eq!(DERIVED.map(|value| bout.value(A, value)), expected);
}

#[test]
fn a4_a_change_to_a_stat_reaches_the_values_made_of_it() {
    let bout = duel(Close, blue().bonus(Value::Dex, 2), red());
    assert_eq!(DERIVED.map(|value| bout.value(A, value)), [3, 3, 5, 3, 5]);
}

#[test]
fn a5_the_stamina_pool_starts_at_stamina() {
    let bout = duel(Close, blue().stat(Stat::Wil, 3), red().stat(Stat::Con, -5));
    assert_eq!([bout.stamina(A), bout.stamina(B)], [5, 0]);
}

#[test]
fn a5_stamina_does_not_refill_by_itself() {
    let mut bout = duel(Close, blue().weapon(SWORD), red());
    bout.strike(B, &[3]);
    bout.answer(Action::Soak, &[3, 3]);
    bout.skip_to(B);
    bout.skip_to(B);
    assert_eq!(bout.stamina(B), 1);
}
