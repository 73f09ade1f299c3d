//! A10: snake eyes and locks.

use super::*;

fn all_rounder() -> FighterBuilder {
    let fighter = blue().bonus(Value::Action, 5);
    fighter.weapon(SWORD).weapon(BOW).spell(BLESS)
}

fn untouchable() -> FighterBuilder {
    red().bonus(Value::Guard, 20).bonus(Value::Cover, 20)
}

#[test]
fn a10_snake_eyes_locks_moving_but_the_move_counts() {
    let mut bout = duel(Close, all_rounder(), untouchable());
    bout.play(move_to(0, 1, 2), &[1, 1]);
    assert_eq!(
        (bout.cell(A), bout.locks(A)),
        ((0, 1), vec![RollKind::Move])
    );
    assert_eq!(
        bout.refusal(move_to(0, 0, 1)),
        Refusal::Locked(RollKind::Move)
    );
    assert!(bout.allows(bout.sword().at(B, 1)));
}

#[test]
fn a10_snake_eyes_locks_every_strike_but_the_strike_counts() {
    let mut bout = duel(Close, all_rounder(), red().stamina(0));
    bout.strike(B, &[1, 1]);
    assert_eq!((bout.life(B), bout.locks(A)), (2, vec![RollKind::Melee]));
    for strike in [bout.sword(), Action::StrikeUnarmed] {
        assert_eq!(
            bout.refusal(strike.at(B, 1)),
            Refusal::Locked(RollKind::Melee)
        );
    }
    assert!(bout.allows(bout.bow().at(B, 1)));
}

#[test]
fn a10_snake_eyes_locks_shooting_but_the_shot_counts() {
    let mut bout = duel(Ranged, all_rounder(), red().stamina(0));
    bout.shoot(B, &[1, 5, 1]);
    assert_eq!((bout.life(B), bout.locks(A)), (2, vec![RollKind::Shooting]));
    let refusal = bout.refusal(bout.bow().at(B, 1));
    assert_eq!(refusal, Refusal::Locked(RollKind::Shooting));
}

#[test]
fn a10_snake_eyes_locks_casting_but_the_cast_counts() {
    let mut bout = duel(Ranged, all_rounder(), red());
    bout.cast(Low, Aim::Nothing, &[1, 1, 1]);
    bout.pass();
    assert_eq!(
        (bout.effect_count(A), bout.locks(A)),
        (1, vec![RollKind::Casting])
    );
    let refusal = bout.refusal(bout.spell(Low).with(1));
    assert_eq!(refusal, Refusal::Locked(RollKind::Casting));
}

#[test]
fn a10_snake_eyes_locks_dispelling_but_the_dispel_counts() {
    let mut bout = duel(Ranged, all_rounder(), red());
    bout.cast(Low, Aim::Nothing, &[3]);
    bout.answer(Action::Dispel, &[1, 1, 2]);
    assert_eq!(
        (bout.effect_count(A), bout.locks(B)),
        (0, vec![RollKind::Dispelling])
    );
    bout.cast(Low, Aim::Nothing, &[3]);
    assert_eq!((bout.effect_count(A), bout.asked()), (1, (A, Asked::Act)));
}

#[test]
fn a10_ones_in_separate_rolls_lock_nothing() {
    let mut bout = duel(Close, all_rounder(), untouchable());
    bout.strike(B, &[1, 2]);
    bout.strike(B, &[1]);
    assert_eq!(bout.locks(A), []);
}

#[test]
fn a10_snake_eyes_in_a_strike_bars_counters() {
    let mut bout = duel(Close, all_rounder(), untouchable().weapon(SWORD));
    bout.strike(B, &[1, 1]);
    bout.end_turn();
    bout.strike(A, &[3]);
    assert_eq!(bout.asked(), (A, Asked::Soak));
}

#[test]
fn a10_snake_eyes_in_a_counter_locks_that_fighter_alone() {
    let mut bout = duel(Close, all_rounder(), red().action(3));
    bout.strike(B, &[1]);
    bout.answer(Action::Counter, &[1, 1]);
    assert_eq!(bout.verdicts(), [(B, Miss)]);
    assert_eq!(
        (bout.locks(A), bout.locks(B)),
        (vec![], vec![RollKind::Melee])
    );
    bout.strike(B, &[1]);
    assert_eq!(bout.asked(), (B, Asked::Soak));
}

#[test]
fn a10_a_lock_ends_at_the_start_of_its_owners_next_turn() {
    let mut bout = duel(Close, all_rounder(), red().action(3));
    bout.play(move_to(0, 1, 2), &[1, 1]);
    bout.strike(B, &[1]);
    bout.answer(Action::Counter, &[1, 1]);
    bout.end_turn();
    assert_eq!(
        (bout.locks(A), bout.locks(B)),
        (vec![RollKind::Move], vec![])
    );
    bout.end_turn();
    assert_eq!(bout.locks(A), []);
}

#[test]
fn a10_mana_and_initiative_rolls_lock_nothing() {
    let mut bout = BoutBuilder::duel(Close, blue(), red()).before_the_first_roll();
    bout.open(&[1, 1], &[2, 2, 1, 1]);
    assert_eq!((bout.locks(A), bout.locks(B)), (vec![], vec![]));
}

#[test]
fn a10_a_soak_locks_nothing() {
    let mut bout = duel(Close, all_rounder(), red());
    bout.strike(B, &[3]);
    bout.answer(Action::Soak, &[1, 1]);
    assert_eq!(bout.locks(B), []);
}

#[test]
fn a10_a_spells_attack_roll_locks_its_own_kind_and_not_casting() {
    let mut bout = duel(Ranged, blue().spell(BOLT), red());
    bout.release(0, B);
    bout.answer(Action::SpellAttack, &[1, 1]);
    assert_eq!(bout.locks(A), [RollKind::Shooting]);
}
