//! A29 to A33.

use super::*;

const AXE: &str = "(kind: Melee, lethality: 3, deadly: true)";

/// A has just hit B. C stands far off, so that the match outlives B.
fn hit(attacker: FighterBuilder, victim: FighterBuilder) -> Bout {
    let mut bout = bout([attacker.at(0, 0), victim.at(2, 0), red().at(19, 19)]);
    bout.strike(B, &[6]);
    bout
}

fn hit_with_sword(victim: FighterBuilder) -> Bout {
    hit(blue().weapon(SWORD), victim)
}

/// The Protection and the Power that the waiting soak sets against each other.
fn protection_and_power(mut bout: Bout) -> (i32, i32) {
    bout.answer(Action::Soak, &[2]);
    let sums = bout.events.iter().find_map(|event| match event {
        Event::SoakRolled {
            protection, power, ..
        } => Some((protection.total(), power.total())),
        _ => None,
    });
    sums.unwrap()
}

fn healed(effects: &str, patient: FighterBuilder) -> Bout {
    let healer = blue().spell(on_ally(effects)).at(0, 0);
    let mut bout = bout([healer, patient.at(0, 1), red().at(9, 9)]);
    bout.release(0, B);
    bout
}

#[test]
fn a29_a_hit_takes_one_of_three_life() {
    let mut bout = hit_with_sword(red());
    assert_eq!(bout.life(B), 3);
    bout.pass();
    assert_eq!(bout.life(B), 2);
}

#[test]
fn a29_a_deadly_hit_takes_two_and_one_soak_stops_both() {
    for (face, life) in [(3, 1), (4, 3)] {
        let mut bout = hit(blue().weapon(AXE), red());
        bout.answer(Action::Soak, &[face]);
        assert_eq!((bout.life(B), bout.asked()), (life, (A, Asked::Act)));
    }
}

#[test]
fn a29_life_never_goes_below_zero() {
    assert_eq!(hit(blue().weapon(AXE), red().life(1).stamina(0)).life(B), 0);
}

#[test]
fn a29_riders_follow_any_hit_or_only_one_that_hurts() {
    let weapon = "(kind: Melee, lethality: 3,
        on_hit: [Modify(value: Guard, by: -1, lasts: Battle)],
        on_damage: [Modify(value: Cover, by: -1, lasts: Battle)])";
    for (face, effects) in [(4, 1), (3, 2)] {
        let mut bout = hit(blue().weapon(weapon), red());
        assert_eq!(bout.effect_count(B), 0);
        bout.answer(Action::Soak, &[face]);
        assert_eq!(
            (bout.effect_count(B), bout.value(B, Value::Guard)),
            (effects, -1)
        );
    }
}

#[test]
fn a30_life_decides_health() {
    use Health::*;
    let after_a_hit = |life| hit_with_sword(red().full_life(5).life(life).stamina(0)).health(B);
    assert_eq!(
        [5, 4, 3, 2, 1].map(after_a_hit),
        [Healthy, Healthy, Wounded, Dying, Dead]
    );
}

#[test]
fn a30_a_wound_lowers_each_stat_by_one_even_below_zero() {
    use Value::*;
    let bout = hit_with_sword(red().stat(Stat::Int, 0).stamina(0));
    let value = |value| bout.value(B, value);
    assert_eq!([Str, Con, Dex, Int, Wil].map(value), [0, 0, 0, -1, 0]);
    assert_eq!(
        [Action, Stamina, Melee, Shooting, Initiative].map(value),
        [1, 1, 1, 0, 0]
    );
    assert_eq!([Protection, Cover, Guard].map(value), [1, 1, 0]);
}

#[test]
fn a30_dice_already_in_pools_stay_and_the_next_refill_is_smaller() {
    let mut bout = hit_with_sword(red().action(3));
    bout.pass();
    bout.pass();
    assert_eq!((bout.life(B), bout.action(B), bout.stamina(B)), (2, 3, 3));
    bout.end_turn();
    assert_eq!((bout.action(B), bout.stamina(B)), (1, 3));
}

#[test]
fn a30_the_dying_cannot_act() {
    let mut bout = hit_with_sword(red().life(2).stamina(0));
    bout.end_turn();
    assert_eq!(bout.asked(), (C, Asked::Act));
}

#[test]
fn a30_the_dying_keep_the_penalty_and_may_soak_but_not_counter() {
    let mut bout = hit_with_sword(red().life(1).action(3));
    assert_eq!(
        (bout.value(B, Value::Melee), bout.asked()),
        (1, (B, Asked::Soak))
    );
    bout.answer(Action::Soak, &[4]);
    assert_eq!(bout.health(B), Health::Dying);
}

#[test]
fn a30_the_dying_stand_again_if_healed() {
    let mut bout = healed("Heal(Life, 1)", blue().life(1));
    bout.end_turn();
    assert_eq!(
        (bout.health(B), bout.asked()),
        (Health::Wounded, (B, Asked::Act))
    );
}

#[test]
fn a30_the_dead_are_beyond_healing() {
    let healer = blue().spell(on_ally("Heal(Life, 1)")).at(0, 0);
    let bout = bout([healer, blue().life(0).at(0, 1), red().at(9, 9)]);
    assert_eq!(bout.refusal(bout.spell(Low).at(B, 1)), Refusal::BadAim);
}

#[test]
fn a30_full_life_is_healthy_however_little_it_is() {
    for life in [1, 2] {
        let bout = duel(Close, blue().full_life(life), red());
        assert_eq!((bout.health(A), bout.action(A)), (Health::Healthy, 3));
    }
}

#[test]
fn a31_a_soak_works_if_dice_and_protection_reach_power() {
    for (faces, life) in [([2, 2], 3), ([1, 2], 2)] {
        let mut bout = hit_with_sword(red());
        bout.answer(Action::Soak, &faces);
        assert_eq!(bout.life(B), life);
    }
}

#[test]
fn a31_there_is_one_try_and_its_dice_are_spent_either_way() {
    for face in [1, 6] {
        let mut bout = hit_with_sword(red());
        bout.answer(Action::Soak, &[face]);
        assert_eq!((bout.stamina(B), bout.asked()), (2, (A, Asked::Act)));
    }
}

#[test]
fn a31_a_soak_takes_any_number_of_dice_but_at_least_one() {
    let armoured = || red().bonus(Value::Protection, 9);
    let bout = hit_with_sword(armoured().stamina(8));
    assert_eq!(bout.refusal(Action::Soak.with(0)), out_of_range(1, 8));
    assert_eq!(hit_with_sword(armoured().stamina(0)).life(B), 2);
}

#[test]
fn a32_protection_is_gear_magic_and_level() {
    let rust = on_enemy("Modify(value: Protection, by: -1, lasts: Battle)");
    let victim = red().level(2).bonus(Value::Protection, 4);
    let mut bout = duel(Close, blue().weapon(SWORD).spell(rust), victim);
    bout.release(0, B);
    bout.strike(B, &[6]);
    assert_eq!(protection_and_power(bout).0, 4 - 1 + 2);
}

#[test]
fn a32_power_is_strength_lethality_gear_and_level() {
    let attacker = blue().stat(Stat::Str, 4).level(2).bonus(Value::Power, 1);
    assert_eq!(
        protection_and_power(hit(attacker.weapon(SWORD), red())).1,
        4 + 3 + 1 + 2
    );
}

#[test]
fn a32_a_weapon_or_spell_may_name_another_stat() {
    let attacker = blue().stat(Stat::Dex, 5).stat(Stat::Int, 7);
    let mut shot = duel(Ranged, attacker.weapon(BOW).spell(BOLT), red());
    let mut spell = shot.clone();
    shot.shoot(B, &[6]);
    assert_eq!(protection_and_power(shot).1, 5 + 3 + 1);
    spell.release(0, B);
    spell.answer(Action::SpellAttack, &[6]);
    assert_eq!(protection_and_power(spell).1, 7 + 3 + 1);
}

#[test]
fn a32_the_body_has_no_lethality_and_a_wound_costs_one_power() {
    let mut bout = duel(Contact, blue().stat(Stat::Str, 3).life(2), red());
    bout.roll(Action::StrikeUnarmed, B, &[6]);
    assert_eq!(protection_and_power(bout).1, 3 - 1 + 1);
}

#[test]
fn a33_healing_restores_what_it_names_and_nothing_else() {
    let patient = || blue().full_life(5).life(3).stamina(0);
    let (rested, treated) = (
        healed("Heal(Stamina, 2)", patient()),
        healed("Heal(Life, 1)", patient()),
    );
    assert_eq!((rested.stamina(B), rested.life(B)), (2, 3));
    assert_eq!((treated.stamina(B), treated.life(B)), (0, 4));
}

#[test]
fn a33_life_heals_up_to_full() {
    assert_eq!(healed("Heal(Life, 9)", blue().life(2)).life(B), 3);
}

#[test]
fn a33_stamina_heals_up_to_the_present_stamina_and_never_down() {
    let stamina = |patient| healed("Heal(Stamina, 9)", patient).stamina(B);
    assert_eq!(stamina(blue().stamina(1)), 3);
    assert_eq!(stamina(blue().life(2).stamina(0)), 1);
    assert_eq!(stamina(blue().life(2).stamina(3)), 3);
}

#[test]
fn a33_a_wound_healed_first_makes_room_for_stamina() {
    let bout = healed("Heal(Life, 1), Heal(Stamina, 9)", blue().life(2).stamina(0));
    assert_eq!(bout.stamina(B), 3);
}
