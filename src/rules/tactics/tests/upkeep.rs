//! T4 and T24: the start and the end of a turn.

use super::*;

/// B has these effects, each from a power of its own, and their turn has started.
fn afflicted(life: u8, effects: &[String]) -> Bout {
    let add_power =
        |builder: FighterBuilder, effect: &String| builder.power(Free, on_enemy(effect));
    let caster = effects.iter().fold(blue(), add_power);
    let mut bout = bout([caster.at(0, 0), red().life(life).at(5, 0), red().at(9, 9)]);
    (0..effects.len()).for_each(|nth| bout.use_power(nth, B));
    bout.end_turn();
    bout
}

fn tick(nth: u8) -> Action {
    Action::Upkeep(UpkeepStep::Tick(EffectSlot(nth)))
}

#[test]
fn t4_ongoing_damage_is_taken_as_each_of_the_bearer_s_turns_starts() {
    let mut bout = afflicted(20, &[ongoing(5, "Battle")]);
    assert_eq!((bout.life(B), bout.asked()), (15, (B, Asked::Act)));
    bout.skip_to(B);
    assert_eq!(bout.life(B), 10);
}

#[test]
fn t4_regeneration_heals_up_to_full() {
    assert_eq!(
        [10, 19].map(|life| afflicted(life, &[regenerate(3)]).life(B)),
        [13, 20]
    );
}

#[test]
fn t4_regeneration_before_ongoing_damage_keeps_a_fighter_up_where_the_other_order_does_not() {
    let start = afflicted(4, &[ongoing(5, "Battle"), regenerate(3)]);
    let (mut healed_first, mut hurt_first) = (start.clone(), start);
    healed_first.take(tick(1));
    assert_eq!(
        (healed_first.life(B), healed_first.asked()),
        (2, (B, Asked::Act))
    );
    hurt_first.answer(tick(0), &[10]);
    assert_eq!(
        (hurt_first.life(B), hurt_first.asked()),
        (0, (C, Asked::Act))
    );
}

#[test]
fn t4_damage_first_makes_room_for_regeneration() {
    let start = afflicted(20, &[ongoing(5, "Battle"), regenerate(3)]);
    for (first, life) in [(0, 18), (1, 15)] {
        let mut bout = start.clone();
        bout.take(tick(first));
        assert_eq!(bout.life(B), life);
    }
}

#[test]
fn t4_damage_that_lasts_until_now_may_be_ended_before_it_is_taken() {
    let start = afflicted(20, &[ongoing(5, "UntilNextTurnStarts(Target)")]);
    let end = Action::Upkeep(UpkeepStep::End(EffectSlot(0)));
    for (first, life) in [(end, 20), (tick(0), 15)] {
        let mut bout = start.clone();
        bout.take(first);
        assert_eq!((bout.life(B), bout.effect_count(B)), (life, 0));
    }
}

#[test]
fn t4_no_action_is_allowed_until_the_start_of_the_turn_is_over() {
    let bout = afflicted(4, &[ongoing(5, "Battle"), regenerate(3)]);
    for command in [
        to(Move, 6, 0),
        Action::ActionPoint.alone(),
        Delay.alone(),
        EndTurn.alone(),
    ] {
        assert_eq!(bout.refusal(command), Refusal::NotOnOffer);
    }
}

#[test]
fn t4_the_order_is_not_asked_where_it_cannot_matter() {
    let ending = mark("UntilNextTurnStarts(Target)");
    let bout = afflicted(10, &[ongoing(5, "Battle"), regenerate(3), ending]);
    assert_eq!((bout.life(B), bout.effect_count(B)), (8, 2));
    assert_eq!(bout.asked(), (B, Asked::Act));
}

#[test]
fn t4_the_order_is_not_asked_again_once_it_has_stopped_mattering() {
    let mut bout = afflicted(
        20,
        &[ongoing(10, "Battle"), ongoing(9, "Battle"), regenerate(2)],
    );
    bout.take(tick(0));
    assert_eq!((bout.life(B), bout.asked()), (3, (B, Asked::Act)));
}

#[test]
fn t4_the_downed_do_not_regenerate() {
    let caster = blue().power(Free, on_enemy(&regenerate(3))).at(0, 0);
    let mut bout = bout([caster, red().life(0).at(5, 0), red().at(9, 9)]);
    bout.use_power(0, B);
    bout.answer(EndTurn, &[10]);
    assert_eq!((bout.life(B), bout.asked()), (0, (C, Asked::Act)));
}

#[test]
fn t4_ongoing_damage_can_decide_the_match() {
    let caster = blue().power(Free, on_enemy(&ongoing(5, "SaveEnds")));
    let mut bout = duel(5, caster, red().life(5));
    bout.use_power(0, B);
    bout.end_turn();
    assert_eq!(bout.outcome(), (Some(Side::Blue), Ending::LastStanding));
}

#[test]
fn t24_each_save_ends_effect_has_one_save_of_10_or_more() {
    let mut bout = afflicted(20, &[ongoing(1, "SaveEnds"), mark("SaveEnds")]);
    bout.answer(EndTurn, &[10, 9]);
    assert_eq!((bout.effect_count(B), bout.value(B, Value::Will)), (1, 9));
    bout.skip_to(B);
    bout.answer(EndTurn, &[20]);
    assert_eq!((bout.effect_count(B), bout.life(B)), (0, 19));
}

#[test]
fn t24_an_effect_that_lasts_until_now_ends_with_no_save() {
    let mut bout = afflicted(20, &[mark("UntilNextTurnEnds(Target)")]);
    assert_eq!(bout.effect_count(B), 1);
    bout.end_turn();
    assert_eq!(bout.timeline(), "[A A] [B end:B B] [C");
}

#[test]
fn t24_a_fighter_downed_as_the_turn_starts_saves_against_effects_and_death() {
    let caster = blue()
        .power(Free, on_enemy(&ongoing(5, "SaveEnds")))
        .at(0, 0);
    let mut bout = bout([caster, red().life(5).at(5, 0), red().at(9, 9)]);
    bout.use_power(0, B);
    bout.answer(EndTurn, &[10, 9]);
    assert_eq!(
        (bout.effect_count(B), bout.edit(B).stance.failed_saves),
        (0, 1)
    );
}
