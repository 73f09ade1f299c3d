//! A24, A27 and A28.

use super::*;

fn cursed_with(faces: &[u8]) -> Bout {
    let mut bout = duel(Ranged, blue().spell(CURSE), red());
    bout.cast(Low, B, faces);
    bout
}

/// B is the farthest enemy and D the nearest.
fn three_enemies() -> Bout {
    let caster = blue().spell(CURSE).spell(BLESS).at(0, 0);
    bout([caster, red().at(8, 0), red().at(5, 0), red().at(0, 3)])
}

#[test]
fn a24_a_dispel_needs_a_higher_total_and_no_spells() {
    for (faces, stands) in [([2, 2], 1), ([2, 3], 1), ([3, 3], 0)] {
        let mut bout = cursed_with(&[5]);
        bout.answer(Action::Dispel, &faces);
        assert_eq!((bout.effect_count(B), bout.mana()), (stands, 7));
    }
}

#[test]
fn a24_a_dispel_rolls_one_to_five_of_the_dice_left() {
    let mut bout = cursed_with(&[3]);
    assert_eq!(bout.refusal(Action::Dispel.with(6)), out_of_range(1, 5));
    bout.state.mana = ManaPool(2);
    assert_eq!(bout.refusal(Action::Dispel.with(3)), out_of_range(1, 2));
}

#[test]
fn a24_a_cast_that_empties_the_pool_cannot_be_dispelled() {
    let mut bout = duel(Ranged, blue().spell(CURSE), red());
    bout.state.mana = ManaPool(2);
    bout.cast(Low, B, &[2, 2]);
    assert_eq!((bout.effect_count(B), bout.asked()), (1, (A, Asked::Act)));
}

#[test]
fn a24_the_target_dispels_though_others_are_nearer() {
    let mut bout = three_enemies();
    bout.cast(Low, B, &[3]);
    assert_eq!(bout.asked(), (B, Asked::Dispel));
}

#[test]
fn a24_there_is_one_try_whether_it_fails_or_is_passed_up() {
    for (action, faces) in [(Action::Dispel, &[2][..]), (Action::Pass, &[])] {
        let mut bout = three_enemies();
        bout.cast(Low, B, &[3]);
        bout.answer(action, faces);
        assert_eq!((bout.effect_count(B), bout.asked()), (1, (A, Asked::Act)));
    }
}

#[test]
fn a24_if_the_target_cannot_the_enemy_nearest_the_caster_does() {
    let (mut locked, mut dying) = (three_enemies(), three_enemies());
    locked.edit(B).locks.insert(RollKind::Dispelling);
    dying.edit(B).life.now = 1;
    for mut bout in [locked, dying] {
        bout.cast(Low, B, &[3]);
        assert_eq!(bout.asked(), (D, Asked::Dispel));
    }
}

#[test]
fn a24_a_spell_on_no_enemy_falls_to_the_nearest_who_can() {
    let mut bout = three_enemies();
    bout.edit(D).locks.insert(RollKind::Dispelling);
    bout.roll(bout.nth_spell(1, Low), Aim::Nothing, &[3]);
    assert_eq!(bout.asked(), (C, Asked::Dispel));
}

#[test]
fn a24_of_two_equally_near_the_earlier_in_the_order_dispels() {
    for (initiative, first) in [([6, 6, 4, 4, 2, 2], B), ([6, 6, 2, 2, 4, 4], C)] {
        let fighters = [blue().spell(BLESS).at(0, 0), red().at(5, 0), red().at(3, 4)];
        let mut bout = BoutBuilder::new(fighters).before_the_first_roll();
        bout.open(&[5, 5], &initiative);
        bout.cast(Low, Aim::Nothing, &[3]);
        assert_eq!(bout.asked(), (first, Asked::Dispel));
    }
}

#[test]
fn a24_a_dispel_needs_neither_range_nor_sight() {
    let builder = BoutBuilder::duel(Extreme, blue().spell(BLESS), red());
    let mut bout = builder.arena(&[".....#....."]).start();
    bout.cast(Low, Aim::Nothing, &[3]);
    assert_eq!(bout.asked(), (B, Asked::Dispel));
}

#[test]
fn a27_two_sixes_dispel_anything_hurt_the_dispeller_and_empty_the_pool() {
    let mut bout = cursed_with(&[5, 5, 5, 5]);
    bout.answer(Action::Dispel, &[6, 6]);
    assert_eq!((bout.effect_count(B), bout.life(B), bout.mana()), (0, 2, 0));
}

#[test]
fn a27_one_six_is_an_ordinary_dispel() {
    let mut bout = cursed_with(&[5, 5, 5, 5]);
    bout.answer(Action::Dispel, &[6, 5]);
    assert_eq!((bout.effect_count(B), bout.life(B), bout.mana()), (1, 3, 4));
}

#[test]
fn a27_more_sixes_do_no_more_damage() {
    let mut bout = cursed_with(&[3]);
    bout.answer(Action::Dispel, &[6; 5]);
    assert_eq!(bout.life(B), 2);
}

#[test]
fn a28_backlash_has_no_attacker_and_cannot_be_soaked() {
    let mut bout = cursed_with(&[6, 6]);
    bout.pass();
    assert_eq!((bout.stamina(A), bout.asked()), (3, (A, Asked::Act)));
    assert!(bout.events.contains(&Event::LifeChanged {
        fighter: A,
        change: -1,
        cause: LifeCause::Backlash,
    }));
}

#[test]
fn a28_an_overload_has_no_attacker_and_cannot_be_soaked() {
    let mut bout = cursed_with(&[3]);
    bout.answer(Action::Dispel, &[6, 6]);
    assert_eq!((bout.stamina(B), bout.asked()), (3, (A, Asked::Act)));
    assert!(bout.events.contains(&Event::LifeChanged {
        fighter: B,
        change: -1,
        cause: LifeCause::Overload,
    }));
}

#[test]
fn a28_one_roll_can_be_both_snake_eyes_and_double_sixes() {
    let mut bout = cursed_with(&[6, 1, 6, 1]);
    assert_eq!((bout.locks(A), bout.mana()), (vec![RollKind::Casting], 10));
    bout.answer(Action::Dispel, &[1, 6, 1, 6]);
    assert_eq!(bout.locks(B), [RollKind::Dispelling]);
    assert_eq!((bout.life(B), bout.mana()), (2, 0));
}
