//! The worked examples.

use super::*;

/// The attacker's dice and Melee as last compared, and the verdict, against Melee 3.
fn countered(melee: i8, strike: u8, counter: u8) -> (i32, Verdict) {
    let attacker = blue().weapon(SWORD).bonus(Value::Melee, melee - 3);
    let mut bout = duel(Close, attacker, red().action(1));
    bout.strike(B, &[strike]);
    bout.answer(Action::Counter, &[counter]);
    let result = bout.events.iter().find_map(|event| match event {
        Event::AttackCompared {
            strike,
            skill,
            verdict,
            ..
        } => Some((strike.dice_total + skill.total(), *verdict)),
        _ => None,
    });
    result.unwrap()
}

fn cast_from_a_pool_of_5(faces: &[u8]) -> Bout {
    let mut bout = duel(Ranged, blue().spell(CURSE), red());
    bout.state.mana = ManaPool(5);
    bout.cast(Mid, B, faces);
    bout
}

fn backlash(bout: &Bout) -> Option<(i32, u8)> {
    bout.events.iter().find_map(|event| match *event {
        Event::Backlash { total, dice, .. } => Some((total, dice)),
        _ => None,
    })
}

#[test]
fn example_a6_three_sixes_bring_23_dice() {
    let mut bout = BoutBuilder::duel(Close, blue(), red()).before_the_first_roll();
    bout.open(&[6, 6, 6, 2, 3], &[4, 4, 2, 2]);
    assert_eq!(bout.mana(), 23);
}

#[test]
fn example_a13_snake_eyes_on_the_third_move_fails_and_locks() {
    let mut bout = duel(Extreme, blue().bonus(Value::Action, 2), red());
    bout.play(move_to(0, 1, 1), &[]);
    bout.play(move_to(0, 2, 1), &[2]);
    bout.play(move_to(0, 3, 2), &[1, 1]);
    assert_eq!(
        (bout.cell(A), bout.locks(A)),
        ((0, 2), vec![RollKind::Move])
    );
}

#[test]
fn example_a16_melee_4_still_hits_through_an_excess_of_1() {
    assert_eq!(countered(4, 2, 3), (3, Hit));
}

#[test]
fn example_a16_melee_4_misses_through_an_excess_of_2() {
    assert_eq!(countered(4, 2, 4), (2, Miss));
}

#[test]
fn example_a16_equal_melee_still_hits_with_its_dice_void() {
    assert_eq!(countered(3, 5, 5), (3, Hit));
}

#[test]
fn example_a17_a_crowded_sword_keeps_two_ones() {
    let mut bout = duel(Contact, blue().weapon(SWORD), red());
    bout.play(bout.sword().at(B, 2), &[1, 1, 6]);
    let totals_2 = |it: &Event| matches!(it, Event::AttackRolled { roll, .. } if roll.total() == 2);
    assert!(bout.events.iter().any(totals_2));
    assert_eq!(bout.locks(A), [RollKind::Melee]);
}

#[test]
fn example_a24_an_equal_dispel_leaves_the_spell_standing() {
    let mut bout = cast_from_a_pool_of_5(&[4, 3]);
    bout.answer(Action::Dispel, &[5, 2]);
    assert_eq!(bout.effect_count(B), 1);
}

#[test]
fn example_a25_a26_two_sixes_refill_the_pool_and_do_1_damage() {
    let mut bout = cast_from_a_pool_of_5(&[6, 6]);
    bout.pass();
    assert_eq!((backlash(&bout), bout.mana()), (Some((24, 2)), 5));
    assert_eq!((bout.life(A), bout.has_lost_a_spell(A)), (2, false));
}

#[test]
fn example_a26_a_backlash_of_78_does_2_damage_and_burns_the_spell() {
    let mut bout = cast_from_a_pool_of_5(&[6, 6, 1]);
    bout.pass();
    assert_eq!(backlash(&bout), Some((26, 3)));
    assert_eq!((bout.life(A), bout.has_lost_a_spell(A)), (1, true));
}

#[test]
fn example_a26_a_backlash_of_120_kills() {
    let mut bout = cast_from_a_pool_of_5(&[6, 6, 2, 1]);
    bout.pass();
    assert_eq!(
        (backlash(&bout), bout.health(A)),
        (Some((30, 4)), Health::Dead)
    );
}

#[test]
fn example_a27_an_overload_dispels_a_surge() {
    let mut bout = cast_from_a_pool_of_5(&[6, 6, 5]);
    bout.answer(Action::Dispel, &[6, 6]);
    assert_eq!((bout.effect_count(B), backlash(&bout)), (0, None));
    assert_eq!((bout.life(A), bout.life(B), bout.mana()), (3, 2, 0));
}

#[test]
fn example_a31_a_3_and_protection_3_soak_power_6() {
    let attacker = blue().weapon("(kind: Melee, lethality: 4)");
    let mut bout = duel(Close, attacker, red().bonus(Value::Protection, 2));
    bout.strike(B, &[3]);
    bout.answer(Action::Soak, &[3]);
    assert_eq!((bout.life(B), bout.stamina(B)), (3, 2));
}
