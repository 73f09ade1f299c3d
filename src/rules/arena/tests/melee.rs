//! A15 to A17.

use super::*;

fn swordsman() -> FighterBuilder {
    blue().weapon(SWORD)
}

fn verdict(defender: FighterBuilder, faces: &[u8]) -> Verdict {
    let mut bout = duel(Close, swordsman(), defender);
    bout.strike(B, faces);
    bout.verdicts()[0].1
}

/// How a strike at Melee 3 ends against a counter.
fn countered(defender: FighterBuilder, strike: &[u8], counter: &[u8]) -> Verdict {
    let mut bout = duel(Close, swordsman(), defender.action(3));
    bout.strike(B, strike);
    bout.answer(Action::Counter, counter);
    bout.verdicts()[0].1
}

#[test]
fn a15_a_strike_hits_if_dice_and_melee_reach_the_defenders_melee() {
    let melee_10 = || red().stat(Stat::Str, 8);
    assert_eq!(verdict(melee_10(), &[3, 4]), Hit);
    assert_eq!(verdict(melee_10(), &[3, 3]), Miss);
}

#[test]
fn a15_guard_adds_to_the_number_needed() {
    assert_eq!(verdict(red().bonus(Value::Guard, 4), &[4]), Hit);
    assert_eq!(verdict(red().bonus(Value::Guard, 4), &[3]), Miss);
}

#[test]
fn a15_guard_does_not_help_its_owner_to_hit() {
    let guarded = |builder: FighterBuilder| builder.bonus(Value::Guard, 4);
    let mut bout = duel(Close, guarded(swordsman()), guarded(red()));
    bout.strike(B, &[3]);
    assert_eq!(bout.verdicts(), [(B, Miss)]);
}

#[test]
fn a15_a_strike_spends_from_one_action_die_to_all() {
    let mut bout = duel(Close, swordsman(), red().bonus(Value::Guard, 9));
    bout.strike(B, &[2]);
    assert_eq!(bout.action(A), 2);
    for dice in [0, 3] {
        assert_eq!(bout.refusal(bout.sword().at(B, dice)), out_of_range(1, 2));
    }
}

#[test]
fn a15_everyone_can_strike_unarmed_at_contact() {
    for attacker in [blue(), blue().weapon(BOW), swordsman()] {
        let mut bout = duel(Contact, attacker, red().stamina(0));
        bout.roll(Action::StrikeUnarmed, B, &[2]);
        assert_eq!(bout.life(B), 2);
    }
}

#[test]
fn a15_any_weapon_carried_can_be_used_at_no_cost() {
    let fighter = swordsman().weapon("(kind: Melee, deadly: true)");
    let mut bout = duel(Close, fighter, red().full_life(9).stamina(0));
    for weapon in bout.edit(A).kit.weapons() {
        bout.roll(Action::Strike(weapon), B, &[2]);
    }
    assert_eq!((bout.life(B), bout.action(A)), (6, 1));
}

#[test]
fn a16_a_lower_counter_does_nothing() {
    assert_eq!(countered(red().bonus(Value::Guard, 5), &[5], &[4]), Hit);
}

#[test]
fn a16_an_equal_counter_voids_the_dice() {
    assert_eq!(countered(red().bonus(Value::Guard, 1), &[5], &[5]), Miss);
}

#[test]
fn a16_the_excess_comes_off_the_attackers_melee() {
    let melee_1 = || red().bonus(Value::Melee, -2);
    assert_eq!(countered(melee_1(), &[2, 3], &[3, 4]), Hit);
    assert_eq!(countered(melee_1(), &[2, 3], &[4, 4]), Miss);
}

#[test]
fn a16_the_excess_counts_for_that_strike_only() {
    let mut bout = duel(Close, swordsman(), red().action(1));
    bout.strike(B, &[1]);
    bout.answer(Action::Counter, &[6]);
    bout.strike(B, &[1]);
    assert_eq!(bout.verdicts(), [(B, Hit)]);
}

#[test]
fn a16_a_counter_spends_dice_left_from_the_defenders_turn() {
    let mut bout = duel(Close, blue(), red().weapon(SWORD));
    bout.end_turn();
    bout.strike(A, &[2]);
    assert_eq!(bout.refusal(Action::Counter.with(4)), out_of_range(1, 3));
    bout.answer(Action::Counter, &[2, 2]);
    assert_eq!(bout.action(A), 1);
}

#[test]
fn a16_the_defender_is_asked_after_the_roll_and_only_if_it_would_hit() {
    let mut bout = duel(Close, swordsman(), red().bonus(Value::Guard, 3).action(3));
    bout.strike(B, &[2]);
    assert_eq!(bout.asked(), (A, Asked::Act));
    bout.strike(B, &[3]);
    assert_eq!(
        (bout.verdicts(), bout.asked()),
        (vec![(B, Threat)], (B, Asked::Counter))
    );
}

#[test]
fn a16_the_defender_chooses_once() {
    let mut bout = duel(Close, swordsman(), red().action(3));
    bout.strike(B, &[5]);
    bout.answer(Action::Counter, &[2]);
    assert_eq!(bout.asked(), (B, Asked::Soak));
}

#[test]
fn a16_a_defender_who_passes_is_hit_and_keeps_their_dice() {
    let mut bout = duel(Close, swordsman(), red().action(3));
    bout.strike(B, &[5]);
    bout.pass();
    assert_eq!((bout.verdicts(), bout.action(B)), (vec![(B, Hit)], 3));
}

#[test]
fn a16_there_is_no_counter_without_dice() {
    assert_eq!(verdict(red().action(0), &[3]), Hit);
}

#[test]
fn a16_a_counter_is_not_crowded_and_meets_only_the_kept_dice() {
    let mut bout = duel(Contact, swordsman(), red().weapon(SWORD).action(1));
    bout.play(bout.sword().at(B, 1), &[2, 6]);
    bout.answer(Action::Counter, &[3]);
    assert_eq!(bout.verdicts(), [(B, Miss)]);
}

#[test]
fn a17_a_weapon_at_contact_rolls_a_free_extra_die_and_drops_the_highest() {
    for (faces, verdict) in [([6, 3, 3], Miss), ([4, 3, 4], Hit), ([6, 6, 1], Hit)] {
        let mut bout = duel(Contact, swordsman(), red().bonus(Value::Guard, 7));
        bout.play(bout.sword().at(B, 2), &faces);
        assert_eq!((bout.verdicts(), bout.action(A)), (vec![(B, verdict)], 1));
    }
}

#[test]
fn a17_only_kept_dice_make_snake_eyes() {
    let mut bout = duel(Contact, swordsman(), red().bonus(Value::Guard, 7));
    bout.play(bout.sword().at(B, 1), &[1, 1]);
    assert_eq!(bout.locks(A), []);
    bout.play(bout.sword().at(B, 2), &[1, 1, 1]);
    assert_eq!(bout.locks(A), [RollKind::Melee]);
}

#[test]
fn a17_a_melee_spell_is_crowded_and_the_body_is_not() {
    let mut bout = duel(Contact, blue().spell(SHOCK), red().bonus(Value::Guard, 4));
    bout.release(0, B);
    bout.play(Action::SpellAttack.with(1), &[3, 6]);
    assert_eq!(bout.verdicts(), [(B, Miss)]);
    bout.roll(Action::StrikeUnarmed, B, &[4]);
    assert_eq!(bout.verdicts(), [(B, Hit)]);
}

#[test]
fn a17_only_the_band_to_the_target_crowds() {
    let mut bout = bout([swordsman().at(0, 0), red().at(2, 0), red().at(0, 1)]);
    bout.strike(B, &[2]);
    assert_eq!(bout.verdicts(), [(B, Hit)]);
}

#[test]
fn a17_the_switch_moves_crowding_to_close() {
    let switched = |band| {
        let builder =
            BoutBuilder::duel(band, swordsman().weapon(BOW), red().bonus(Value::Guard, 4));
        builder
            .rules(|rules| rules.melee.crowded_at = Close)
            .start()
    };
    let mut close = switched(Close);
    close.play(close.sword().at(B, 1), &[6, 3]);
    assert_eq!(close.verdicts(), [(B, Miss)]);
    close.shoot(B, &[6]);
    assert_eq!(close.verdicts(), [(B, Hit)]);
    let mut contact = switched(Contact);
    contact.strike(B, &[6]);
    assert_eq!(contact.verdicts(), [(B, Hit)]);
}
