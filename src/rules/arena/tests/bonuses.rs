//! A48: bonuses to counters and dispels.

use super::*;

#[test]
fn a48_counter_adds_to_the_total_both_to_void_the_dice_and_for_the_excess() {
    for (bonus, face, verdict) in [(0, 3, Hit), (2, 2, Hit), (2, 3, Miss), (-2, 6, Hit)] {
        let defender = red().bonus(Value::Counter, bonus).action(1);
        let mut bout = duel(Close, blue().weapon(SWORD), defender);
        bout.strike(B, &[4]);
        bout.answer(Action::Counter, &[face]);
        assert_eq!(bout.verdicts(), [(B, verdict)], "{bonus} {face}");
    }
}

#[test]
fn a48_counter_does_nothing_without_a_die() {
    let mut bout = duel(Close, blue().weapon(SWORD), red().bonus(Value::Counter, 9));
    bout.strike(B, &[1]);
    assert_eq!(bout.verdicts(), [(B, Hit)]);
}

#[test]
fn a48_dispel_adds_to_the_total_which_must_still_be_higher() {
    for (face, effects) in [(3, 1), (4, 0)] {
        let mut bout = duel(Close, blue().spell(CURSE), red().bonus(Value::Dispel, 2));
        bout.cast(Low, B, &[5]);
        bout.answer(Action::Dispel, &[face]);
        assert_eq!(bout.effect_count(B), effects, "{face}");
    }
}
