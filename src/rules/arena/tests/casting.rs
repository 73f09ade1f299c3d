//! A22, A23, A25 and A26.

use super::*;

fn blesser() -> Bout {
    duel(Ranged, blue().spell(BLESS), red())
}

/// An undispelled surge by a caster with 9 life and an ally to carry on.
fn surge(faces: &[u8]) -> Bout {
    let caster = blue().full_life(9).spell(BLESS).spell(CURSE);
    let mut bout = bout([caster.at(0, 0), blue().at(0, 1), red().at(5, 0)]);
    bout.cast(Low, Aim::Nothing, faces);
    bout.pass();
    bout
}

#[test]
fn a22_the_tiers_need_3_7_and_15() {
    let succeeds = |tier, faces: &[u8]| {
        let mut bout = blesser();
        bout.cast(tier, Aim::Nothing, faces);
        bout.asked() == (B, Asked::Dispel)
    };
    assert!(succeeds(Low, &[3]) && !succeeds(Low, &[2]));
    assert!(succeeds(Mid, &[3, 4]) && !succeeds(Mid, &[6]));
    assert!(succeeds(High, &[5, 5, 5]) && !succeeds(High, &[5, 5, 4]));
}

#[test]
fn a22_the_tier_picked_takes_effect_however_high_the_roll() {
    let [low, mid, high] =
        [1, 2, 3].map(|by| on_self(&format!("Modify(value: Guard, by: {by}, lasts: Battle)")));
    for (tier, guard) in [(Low, 1), (Mid, 2), (High, 3)] {
        let mut bout = duel(Ranged, blue().tiered_spell([&low, &mid, &high]), red());
        bout.cast(tier, Aim::Nothing, &[5, 5, 5]);
        bout.pass();
        assert_eq!(bout.value(A, Value::Guard), guard);
    }
}

#[test]
fn a22_a_cast_rolls_one_to_five_of_the_dice_in_the_pool() {
    let mut bout = blesser();
    let spell = bout.spell(Low);
    assert_eq!(bout.refusal(spell.with(0)), out_of_range(1, 5));
    assert_eq!(bout.refusal(spell.with(6)), out_of_range(1, 5));
    bout.state.mana = ManaPool(2);
    assert_eq!(bout.refusal(spell.with(3)), out_of_range(1, 2));
    bout.state.mana = ManaPool(0);
    assert_eq!(bout.refusal(spell.with(1)), Refusal::NoMana);
}

#[test]
fn a22_mana_is_spent_either_way_and_no_action_die_is() {
    let mut bout = blesser();
    bout.cast(Mid, Aim::Nothing, &[2, 2]);
    assert_eq!((bout.mana(), bout.effect_count(A)), (8, 0));
    bout.cast(Mid, Aim::Nothing, &[4, 4]);
    bout.pass();
    assert_eq!(
        (bout.mana(), bout.effect_count(A), bout.action(A)),
        (6, 1, 3)
    );
}

#[test]
fn a22_a_turn_holds_three_casts_failed_ones_included() {
    let mut bout = blesser();
    for _ in 0..3 {
        bout.cast(Low, Aim::Nothing, &[2]);
    }
    assert_eq!(bout.refusal(bout.spell(Low).with(1)), Refusal::NoCastsLeft);
    bout.skip_to(A);
    assert!(bout.allows(bout.spell(Low).with(1)));
}

#[test]
fn a22_a_fighter_knows_one_spell_more_than_their_unwounded_int() {
    let bout = duel(Ranged, blue().spell(CURSE).spell(BLESS).life(2), red());
    let stats = &bout.state.fighters[0].stats;
    assert_eq!(bout.setup.arena_rules().fighters.spell_limit(stats), 2);
    assert!(bout.allows(bout.spell(Low).at(B, 1)) && bout.allows(bout.nth_spell(1, Low).with(1)));
}

#[test]
#[should_panic(expected = "knows at most 2, and this one has 3")]
fn a22_a_fighter_with_too_many_spells_is_rejected() {
    duel(Ranged, blue().spell(CURSE).spell(BLESS).spell(BOLT), red());
}

#[test]
fn a22_a_spell_that_is_no_attack_reaches_up_to_its_own_range() {
    let reaches = |band| {
        let bout = duel(band, blue().spell(CURSE.replace("Ranged", "Close")), red());
        bout.allows(bout.spell(Low).at(B, 1))
    };
    assert_eq!(Band::ALL.map(reaches), [true, true, false, false]);
}

#[test]
fn a22_a_spell_is_aimed_at_the_side_that_it_names() {
    let caster = blue().spell(CURSE).spell(on_ally("Heal(Life, 1)"));
    let bout = bout([caster.at(0, 0), blue().at(0, 1), red().at(5, 0)]);
    let (curse, heal) = (bout.spell(Low), bout.nth_spell(1, Low));
    assert_eq!(bout.refusal(curse.at(B, 1)), Refusal::NotAnEnemy);
    assert_eq!(bout.refusal(heal.at(C, 1)), Refusal::NotAnAlly);
    assert!(bout.allows(heal.at(A, 1)) && bout.allows(heal.at(B, 1)));
}

#[test]
fn a22_a_spell_for_a_whole_side_touches_those_in_range_and_in_sight() {
    for (target, touched) in [
        ("AllAllies", [1, 1, 0, 0, 0]),
        ("AllEnemies", [0, 0, 1, 0, 0]),
    ] {
        let caster = blue().spell(CURSE.replace("Enemy", target)).at(0, 0);
        let fighters = [
            caster,
            blue().at(1, 0),
            red().at(8, 0),
            red().at(9, 0),
            red().at(0, 2),
        ];
        let mut bout = BoutBuilder::new(fighters)
            .arena(&["..........", "O", "."])
            .start();
        bout.release(0, Aim::Nothing);
        assert_eq!(
            [0, 1, 2, 3, 4].map(|id| bout.effect_count(FighterId(id))),
            touched
        );
    }
}

#[test]
fn a23_a_ranged_spell_is_then_shot_with_action_dice() {
    for (faces, verdict) in [([1, 2], Miss), ([2, 2], Hit)] {
        let mut bout = duel(Ranged, blue().spell(BOLT), red().action(3));
        bout.release(0, B);
        bout.answer(Action::SpellAttack, &faces);
        assert_eq!((bout.verdicts(), bout.action(A)), (vec![(B, verdict)], 1));
    }
}

#[test]
fn a23_a_ranged_spell_at_close_meets_a_first_strike() {
    let mut bout = duel(
        Close,
        blue().bonus(Value::Guard, 3).spell(BOLT),
        red().weapon(SWORD),
    );
    bout.release(0, B);
    bout.play(Action::SpellAttack.with(1), &[2, 4]);
    assert_eq!(bout.verdicts(), [(A, Miss), (B, Hit)]);
}

#[test]
fn a23_a_melee_spell_reaches_close_and_can_be_countered() {
    let far = duel(Ranged, blue().spell(SHOCK), red());
    assert_eq!(
        far.refusal(far.spell(Low).at(B, 1)),
        Refusal::TooFar(Ranged)
    );
    let mut bout = duel(Close, blue().spell(SHOCK), red().action(1));
    bout.release(0, B);
    bout.answer(Action::SpellAttack, &[2]);
    bout.answer(Action::Counter, &[3]);
    assert_eq!(bout.verdicts(), [(B, Miss)]);
}

#[test]
fn a23_an_attack_spell_needs_an_action_die_before_it_is_cast() {
    let mut bout = duel(Close, blue().spell(BOLT).spell(CURSE), red());
    bout.edit(A).action = ActionPool(0);
    assert_eq!(
        bout.refusal(bout.spell(Low).at(B, 1)),
        Refusal::NoActionDice
    );
    assert!(bout.allows(bout.nth_spell(1, Low).at(B, 1)));
}

#[test]
fn a23_an_attack_spell_needs_its_kind_unlocked() {
    for (locked, kind) in [RollKind::Shooting, RollKind::Melee]
        .into_iter()
        .enumerate()
    {
        let mut bout = duel(Close, blue().spell(BOLT).spell(SHOCK), red());
        bout.edit(A).locks.insert(kind);
        let cast = |nth| bout.nth_spell(nth, Low).at(B, 1);
        assert_eq!(bout.refusal(cast(locked)), Refusal::Locked(kind));
        assert!(bout.allows(cast(1 - locked)));
    }
}

#[test]
fn a23_action_dice_are_chosen_once_the_spell_has_survived() {
    let mut bout = duel(Ranged, blue().spell(BOLT), red());
    bout.cast(Low, B, &[3]);
    bout.answer(Action::Dispel, &[4]);
    assert_eq!((bout.action(A), bout.asked()), (3, (A, Asked::Act)));
    bout.release(0, B);
    assert_eq!(bout.asked(), (A, Asked::SpellAttack));
    assert_eq!(
        bout.refusal(Action::SpellAttack.with(0)),
        out_of_range(1, 3)
    );
}

#[test]
fn a23_a_last_action_die_is_rolled_without_asking() {
    let mut bout = duel(Ranged, blue().bonus(Value::Action, -2).spell(BOLT), red());
    bout.cast(Low, B, &[3]);
    bout.play(Action::Pass.alone(), &[4]);
    assert_eq!((bout.verdicts(), bout.action(A)), (vec![(B, Hit)], 0));
}

#[test]
fn a25_two_sixes_double_the_total_that_meets_the_tier() {
    let mut bout = blesser();
    bout.cast(High, Aim::Nothing, &[6, 6]);
    bout.pass();
    assert_eq!(bout.effect_count(A), 1);
}

#[test]
fn a25_one_six_is_no_surge() {
    let mut bout = blesser();
    bout.cast(High, Aim::Nothing, &[6, 5]);
    assert_eq!((bout.mana(), bout.asked()), (8, (A, Asked::Act)));
}

#[test]
fn a25_a_dispel_must_beat_the_doubled_total() {
    for (last, stands) in [(4, 1), (5, 0)] {
        let mut bout = blesser();
        bout.cast(Low, Aim::Nothing, &[6, 6]);
        bout.answer(Action::Dispel, &[5, 5, 5, 5, last]);
        assert_eq!(bout.effect_count(A), stands);
    }
}

#[test]
fn a25_the_dice_rolled_go_back_before_the_dispel_is_chosen() {
    let mut bout = blesser();
    bout.state.mana = ManaPool(3);
    bout.cast(Low, Aim::Nothing, &[6, 2, 6]);
    assert_eq!(bout.view().dice_range(Action::Dispel), Ok(1..=3));
}

#[test]
fn a26_backlash_does_one_damage_for_each_full_30() {
    let damage = |faces| 9 - surge(faces).life(A);
    assert_eq!(damage(&[6, 6]), 1); // 48
    assert_eq!(damage(&[6, 6, 2]), 2); // 84
    assert_eq!(damage(&[6, 6, 3]), 3); // 90
    assert_eq!(damage(&[6, 6, 6]), 3); // 108
    assert_eq!(damage(&[6, 6, 1, 1]), 3); // 112
}

#[test]
fn a26_the_thresholds_are_60_and_120() {
    let magic = blesser().setup.arena_rules().magic;
    let [at_59, at_60, at_119] = [59, 60, 119].map(|total| magic.backlash(total, 1));
    assert_eq!((at_59.damage, at_59.loses_spell), (1, false));
    assert_eq!((at_60.damage, at_60.loses_spell), (2, true));
    assert_eq!(at_119.damage, 3);
}

#[test]
fn a26_all_three_tiers_of_that_spell_are_lost_for_the_battle() {
    assert!(!surge(&[6, 6]).has_lost_a_spell(A));
    let mut bout = surge(&[6, 6, 1]);
    bout.skip_to(A);
    for tier in Tier::ALL {
        assert_eq!(bout.refusal(bout.spell(tier).with(1)), Refusal::SpellLost);
    }
    assert!(bout.allows(bout.nth_spell(1, Low).at(C, 1)));
}

#[test]
fn a26_at_120_the_caster_dies_whatever_their_life() {
    let bout = surge(&[6, 6, 2, 1]);
    assert_eq!(
        (bout.health(A), bout.asked()),
        (Health::Dead, (B, Asked::Act))
    );
}

#[test]
fn a26_the_spell_resolves_first_hit_or_miss() {
    for (face, verdict) in [(4, Hit), (3, Miss)] {
        let mut bout = duel(Ranged, blue().spell(BOLT), red().stamina(0));
        bout.cast(Low, B, &[6, 6]);
        bout.pass();
        assert_eq!(bout.life(A), 3);
        bout.answer(Action::SpellAttack, &[face]);
        assert_eq!((bout.verdicts(), bout.life(A)), (vec![(B, verdict)], 2));
    }
}

#[test]
fn a26_a_caster_cannot_heal_their_backlash_in_advance() {
    let mut bout = duel(Ranged, blue().spell(on_self("Heal(Life, 1)")), red());
    bout.cast(Low, Aim::Nothing, &[6, 6]);
    bout.pass();
    assert_eq!(bout.life(A), 2);
}

#[test]
fn a26_a_dispelled_surge_has_no_backlash() {
    let mut bout = blesser();
    bout.cast(Low, Aim::Nothing, &[6, 6]);
    bout.answer(Action::Dispel, &[5; 5]);
    assert_eq!(bout.life(A), 3);
}
