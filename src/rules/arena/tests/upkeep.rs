//! A34: upkeep.

use super::*;

const POISON: &str = "Ongoing(power: 5, lasts: Battle)";
const VENOM: &str = "Ongoing(power: 7, lasts: Battle)";
const VIGOUR: &str = "Regenerate(amount: 1, lasts: Battle)";
const REGROWTH: &str = "Regenerate(restores: Life, amount: 1, lasts: Battle)";

fn until_the_turn(value: &str, by: i8) -> String {
    format!("Modify(value: {value}, by: {by}, lasts: UntilNextTurnStarts(Target))")
}

/// B's turn is starting, under one spell for each of these effects, in slots from 0 up.
fn turn_under(effects: &[&str], bearer: FighterBuilder) -> Bout {
    let learn = |caster: FighterBuilder, effect| caster.spell(on_enemy(effect));
    let caster = effects
        .iter()
        .copied()
        .fold(blue().stat(Stat::Int, 2), learn);
    let mut bout = bout([caster.at(0, 0), bearer.at(5, 0), red().at(19, 19)]);
    (0..effects.len()).for_each(|nth| bout.release(nth, B));
    bout.end_turn();
    bout
}

fn asks_the_order(effects: &[&str], bearer: FighterBuilder) -> bool {
    turn_under(effects, bearer).asked() == (B, Asked::Upkeep)
}

fn tick(slot: u8) -> Action {
    Action::Upkeep(UpkeepStep::Tick(EffectSlot(slot)))
}

fn end(slot: u8) -> Action {
    Action::Upkeep(UpkeepStep::End(EffectSlot(slot)))
}

#[test]
fn a34_ongoing_damage_is_a_hit_of_its_stated_power_soaked_as_usual() {
    for (face, life) in [(4, 3), (3, 2)] {
        let mut bout = turn_under(&[POISON], red().action(3));
        bout.answer(Action::Soak, &[face]);
        assert_eq!((bout.life(B), bout.asked()), (life, (B, Asked::Act)));
    }
}

#[test]
fn a34_ongoing_damage_strikes_once_in_each_of_the_bearers_turns() {
    let mut bout = turn_under(&[POISON], red().full_life(9).stamina(0));
    bout.skip_to(A);
    assert_eq!(bout.life(B), 8);
    bout.skip_to(B);
    assert_eq!(bout.life(B), 7);
}

#[test]
fn a34_no_action_is_allowed_until_the_upkeep_is_done() {
    for effects in [&[POISON][..], &[POISON, VIGOUR]] {
        let bout = turn_under(effects, red().action(3));
        assert_eq!(bout.refusal(move_to(5, 1, 1)), Refusal::NotOnOffer);
        assert_eq!(bout.refusal(Action::EndTurn.alone()), Refusal::NotOnOffer);
    }
}

#[test]
fn a34_regeneration_restores_stamina_unless_it_says_life() {
    let after = |effect| {
        let bout = turn_under(&[effect], red().life(2).stamina(0));
        (bout.stamina(B), bout.life(B))
    };
    assert_eq!([VIGOUR, REGROWTH].map(after), [(1, 2), (0, 3)]);
}

#[test]
fn a34_the_refill_follows_the_upkeep() {
    assert_eq!(turn_under(&[POISON], red().stamina(0)).action(B), 1);
    assert_eq!(turn_under(&[REGROWTH], red().life(2)).action(B), 3);
    assert_eq!(
        turn_under(&[&until_the_turn("Action", -2)], red()).action(B),
        3
    );
}

#[test]
fn a34_the_player_orders_damage_and_regeneration() {
    let mut healed_first = turn_under(&[POISON, VIGOUR], red().stamina(0));
    let mut hurt_first = healed_first.clone();
    healed_first.answer(tick(1), &[]);
    healed_first.answer(Action::Soak, &[4]);
    assert_eq!((healed_first.life(B), healed_first.stamina(B)), (3, 0));
    hurt_first.answer(tick(0), &[]);
    assert_eq!((hurt_first.life(B), hurt_first.stamina(B)), (2, 1));
}

#[test]
fn a34_the_player_may_soak_before_their_protection_ends() {
    for (first, life) in [(tick(0), 3), (end(1), 2)] {
        let mut bout = turn_under(&[POISON, &until_the_turn("Protection", 2)], red());
        bout.answer(first, &[]);
        bout.answer(Action::Soak, &[2]);
        assert_eq!((bout.life(B), bout.effect_count(B)), (life, 1));
    }
}

#[test]
fn a34_the_player_may_end_an_effect_before_it_ticks() {
    let brief = "Ongoing(power: 5, lasts: UntilNextTurnStarts(Target))";
    for (first, life) in [(end(0), 3), (tick(0), 2)] {
        let mut bout = turn_under(&[brief], red().stamina(0));
        bout.answer(first, &[]);
        assert_eq!((bout.life(B), bout.effect_count(B)), (life, 0));
    }
}

#[test]
fn a34_a_step_is_taken_once() {
    let mut bout = turn_under(&[POISON, VENOM, VIGOUR], red());
    bout.answer(tick(2), &[]);
    assert_eq!(bout.refusal(tick(2).alone()), Refusal::NotOnOffer);
    assert_eq!(bout.refusal(end(0).alone()), Refusal::NotOnOffer);
}

#[test]
fn a34_the_order_is_asked_where_it_can_matter() {
    assert!(asks_the_order(&[POISON, VENOM], red()));
    assert!(asks_the_order(&[POISON, REGROWTH], red()));
    assert!(asks_the_order(
        &[VIGOUR, REGROWTH],
        red().life(2).stamina(1)
    ));
    assert!(asks_the_order(&[VIGOUR, &until_the_turn("Con", 2)], red()));
    assert!(asks_the_order(
        &[VIGOUR, &until_the_turn("Stamina", -2)],
        red().stamina(1)
    ));
}

#[test]
fn a34_the_order_is_not_asked_where_it_cannot_matter() {
    let (guard, armour) = (until_the_turn("Guard", 1), until_the_turn("Protection", 1));
    let tough = || red().full_life(9);
    assert!(!asks_the_order(&[&guard, &armour], red()));
    assert!(!asks_the_order(&[POISON, &guard], red()));
    assert!(!asks_the_order(&[VIGOUR, &armour], red().stamina(0)));
    assert!(!asks_the_order(&[VIGOUR, REGROWTH], red().stamina(0)));
    assert!(!asks_the_order(&[POISON, &armour], red().stamina(0)));
    assert!(!asks_the_order(&[POISON, VENOM], tough().stamina(0)));
    assert!(!asks_the_order(
        &[POISON, "Ongoing(power: 5, lasts: SaveEnds)"],
        tough()
    ));
}

#[test]
fn a34_the_order_is_not_asked_for_regeneration_with_nothing_to_restore() {
    let brief = |effect: &str| effect.replace("Battle", "UntilNextTurnStarts(Target)");
    assert!(!asks_the_order(&[&brief(VIGOUR)], red()));
    assert!(!asks_the_order(&[&brief(REGROWTH)], red().stamina(0)));
    assert!(asks_the_order(&[&brief(VIGOUR)], red().stamina(2)));
    assert!(asks_the_order(&[&brief(REGROWTH)], red().life(2)));
}

#[test]
fn a34_the_dying_take_ongoing_damage() {
    let bout = turn_under(&[POISON], red().life(1).stamina(0));
    assert_eq!(
        (bout.health(B), bout.asked()),
        (Health::Dead, (C, Asked::Act))
    );
}

#[test]
fn a34_the_dying_who_regenerate_life_act_in_that_turn() {
    let bout = turn_under(&[REGROWTH], red().life(1));
    assert_eq!((bout.action(B), bout.asked()), (1, (B, Asked::Act)));
}

#[test]
fn a34_the_dead_do_not_regenerate() {
    let mut bout = turn_under(&[POISON, REGROWTH], red().life(1).stamina(0));
    bout.answer(tick(0), &[]);
    assert_eq!((bout.life(B), bout.asked()), (0, (C, Asked::Act)));
}

#[test]
fn a34_a_fighter_downed_by_upkeep_loses_the_turn() {
    let bout = turn_under(&[POISON], red().life(2).stamina(0));
    assert_eq!(
        (bout.health(B), bout.asked()),
        (Health::Dying, (C, Asked::Act))
    );
}
