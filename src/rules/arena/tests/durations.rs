//! A34 and A35: how long effects last, and how they stack.

use super::*;

fn weaken(lasts: &str) -> String {
    format!("Modify(value: Guard, by: -1, lasts: {lasts})")
}

/// A has cast these effects on B, and C is third in the order.
fn after_casting(effects: &str) -> Bout {
    let caster = blue().spell(on_enemy(effects)).at(0, 0);
    let mut bout = bout([caster, red().at(5, 0), red().at(19, 19)]);
    bout.release(0, B);
    bout
}

/// How many turns, this one included, can be played with the effect on `bearer`.
fn turns_in_force(mut bout: Bout, bearer: FighterId) -> Option<usize> {
    (1..=9).find(|_| {
        assert_eq!(bout.value(bearer, Value::Guard), -1);
        bout.end_turn();
        bout.effect_count(bearer) == 0
    })
}

#[test]
fn a34_an_effect_ends_as_the_turn_that_it_names_starts() {
    assert_eq!(
        turns_in_force(after_casting(&weaken("UntilNextTurnStarts(Target)")), B),
        Some(1)
    );
    assert_eq!(
        turns_in_force(after_casting(&weaken("UntilNextTurnStarts(Caster)")), B),
        Some(3)
    );
}

#[test]
fn a35_an_effect_ends_as_the_turn_that_it_names_ends() {
    assert_eq!(
        turns_in_force(after_casting(&weaken("ThisTurn")), B),
        Some(1)
    );
    assert_eq!(
        turns_in_force(after_casting(&weaken("UntilNextTurnEnds(Target)")), B),
        Some(2)
    );
    assert_eq!(
        turns_in_force(after_casting(&weaken("UntilNextTurnEnds(Caster)")), B),
        Some(4)
    );
}

#[test]
fn a35_an_effect_for_the_battle_never_ends() {
    assert_eq!(turns_in_force(after_casting(&weaken("Battle")), B), None);
}

#[test]
fn a35_the_next_turn_is_never_the_present_one() {
    for (lasts, turns) in [
        ("UntilNextTurnStarts(Target)", 2),
        ("UntilNextTurnEnds(Target)", 3),
    ] {
        let mut bout = duel(Ranged, blue().spell(on_self(&weaken(lasts))), red());
        bout.release(0, Aim::Nothing);
        assert_eq!(turns_in_force(bout, A), Some(turns));
    }
}

#[test]
fn a35_this_turn_is_the_one_being_played_whoever_lays_the_effect() {
    let weapon = format!("(kind: Melee, on_hit: [{}])", weaken("ThisTurn"));
    let mut bout = duel(Close, blue().weapon(BOW).stamina(0), red().weapon(&weapon));
    bout.play(bout.bow().at(B, 3), &[3, /* the shot */ 1, 2, 2]);
    assert_eq!(turns_in_force(bout, A), Some(1));
}

#[test]
fn a34_an_effect_follows_its_fighter_to_a_new_place_in_the_order() {
    let mut bout = after_casting(&weaken("UntilNextTurnStarts(Caster)"));
    bout.skip_to(C);
    bout.play(Action::EndTurn.alone(), &[1, 2, 2, 2, 4, 4, 6, 6]);
    assert_eq!(bout.order(), [C, B, A]);
    assert_eq!(turns_in_force(bout, B), Some(2));
}

#[test]
fn a34_an_effect_timed_by_a_dead_fighter_s_turn_ends_at_their_place_in_the_order() {
    for lasts in ["UntilNextTurnStarts(Caster)", "UntilNextTurnEnds(Caster)"] {
        let caster = red().spell(on_enemy(&weaken(lasts))).at(5, 0);
        let mut fresh = bout([blue().at(0, 0), caster, red().at(19, 19)]);
        fresh.end_turn();
        fresh.release(0, A);
        fresh.end_turn();

        // A fighter who dies before the order is rolled goes last. One who dies after it keeps their place.
        let mut early = fresh.clone();
        early.edit(B).life.now = 0;
        assert_eq!(turns_in_force(early, A), Some(3));
        let mut late = fresh;
        late.end_turn();
        late.edit(B).life.now = 0;
        assert_eq!(turns_in_force(late, A), Some(1));
    }
}

#[test]
fn a35_a_save_is_one_free_die_at_the_end_of_the_bearers_turn_and_needs_4() {
    let mut bout = after_casting(&weaken("SaveEnds"));
    bout.end_turn();
    bout.play(Action::EndTurn.alone(), &[3]);
    assert_eq!(bout.effect_count(B), 1);
    bout.skip_to(B);
    bout.play(Action::EndTurn.alone(), &[4]);
    assert_eq!(
        (bout.effect_count(B), bout.action(B), bout.stamina(B)),
        (0, 3, 3)
    );
}

#[test]
fn a35_each_effect_has_a_save_of_its_own() {
    let mut bout =
        after_casting(&(weaken("SaveEnds") + ", Modify(value: Melee, by: -1, lasts: SaveEnds)"));
    bout.end_turn();
    bout.play(Action::EndTurn.alone(), &[1, 6]);
    assert_eq!(
        [Value::Guard, Value::Melee].map(|value| bout.value(B, value)),
        [-1, 3]
    );
}

#[test]
fn a35_the_dying_save_and_the_dead_do_not() {
    for (life, faces, left) in [(1, &[4][..], 0), (0, &[], 1)] {
        let mut bout = after_casting(&weaken("SaveEnds"));
        bout.edit(B).life.now = life;
        bout.play(Action::EndTurn.alone(), faces);
        assert_eq!(
            (bout.effect_count(B), bout.asked()),
            (left, (C, Asked::Act))
        );
    }
}

#[test]
fn a34_the_same_effect_from_the_same_spell_replaces_the_old_whatever_the_tier_or_caster() {
    let weak = on_enemy(&weaken("ThisTurn"));
    let strong = on_enemy("Modify(value: Guard, by: -3, lasts: Battle)");
    let caster = |y| blue().tiered_spell([&weak, &strong, &strong]).at(0, y);
    let mut bout = bout([caster(0), caster(1), red().at(5, 0)]);
    bout.cast(Mid, C, &[4, 4]);
    bout.pass();
    bout.end_turn();
    bout.release(0, C);
    assert_eq!(turns_in_force(bout, C), Some(1));
}

#[test]
fn a34_the_same_effect_from_the_same_weapon_replaces_the_old() {
    let weapon = format!("(kind: Melee, on_hit: [{}])", weaken("Battle"));
    let mut bout = duel(Close, blue().weapon(&weapon), red().full_life(9).stamina(0));
    bout.strike(B, &[3]);
    bout.strike(B, &[3]);
    assert_eq!(bout.value(B, Value::Guard), -1);
}

#[test]
fn a34_effects_from_different_spells_add_up() {
    let caster = blue().spell(CURSE).spell(on_enemy(&weaken("SaveEnds")));
    let mut bout = duel(Ranged, caster, red());
    bout.release(0, B);
    bout.release(1, B);
    assert_eq!(bout.value(B, Value::Guard), -2);
}

#[test]
fn a34_a_ninth_effect_fizzles_but_one_of_the_eight_can_be_renewed() {
    let modify = |value| format!("Modify(value: {value:?}, by: 1, lasts: Battle),");
    let eight: String = Value::ALL[..8].iter().map(modify).collect();
    let mut bout = duel(Ranged, blue().spell(on_enemy(&eight)).spell(CURSE), red());
    let fizzled = |bout: &Bout| bout.events.iter().any(|it| matches!(it, Event::Fizzled(_)));
    bout.release(0, B);
    bout.release(1, B);
    assert!(fizzled(&bout));
    assert_eq!((bout.effect_count(B), bout.value(B, Value::Guard)), (8, 0));
    bout.release(0, B);
    assert!(!fizzled(&bout));
}
