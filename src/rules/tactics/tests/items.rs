//! T12, T13 and T19 to T23: potions, shields, weapons and doors.

use super::*;
use crate::rules::Action::{Door, Draw, Drink, Give, Load, Stow};

const HEALING: &str = "Heal(Life, 5)";

/// A holds a potion. B is down beside them, C is an ally two squares off and D is an enemy beside.
fn potion_in_hand() -> Bout {
    let (holder, downed) = (blue().life(10).potion(HEALING), blue().life(0));
    let mut bout = bout([
        holder.at(0, 0),
        downed.at(1, 1),
        blue().at(2, 0),
        red().at(0, 1),
    ]);
    bout.take(Draw(bout.potion()));
    bout
}

fn behind_a_door(enemy_x: i8) -> Bout {
    bout_in(
        &["..+......"],
        [blue().weapon(BOW).at(1, 0), red().at(enemy_x, 0)],
    )
}

#[test]
fn t12_giving_a_potion_is_a_standard_action_that_raises_a_downed_ally() {
    let mut bout = potion_in_hand();
    let potion = bout.potion();
    bout.roll(Give(potion), B, &[]);
    assert_eq!([A, B].map(|id| bout.life(id)), [10, 5]);
    assert_eq!(bout.actions_left(), [0, 1, 0]);
    assert_eq!(bout.refusal(Drink(potion).alone()), Refusal::NotOnOffer);
}

#[test]
fn t12_the_potion_must_be_held_and_go_to_an_adjacent_ally() {
    let mut bout = potion_in_hand();
    let give = Give(bout.potion());
    assert_eq!(
        [A, C, D].map(|id| bout.refusal(give.at(id, 0))),
        [Refusal::BadAim, Refusal::OutOfRange(1), Refusal::NotAnAlly]
    );
    bout.take(Stow(bout.potion()));
    assert_eq!(bout.refusal(give.at(B, 0)), Refusal::NotInHand);
}

#[test]
fn t13_a_shield_takes_a_standard_action_to_stow_or_equip_and_guards_only_in_hand() {
    let mut bout = duel(5, blue().shield("{Ac: 2}"), red());
    let shield = bout.edit(A).kit.shield.unwrap();
    assert_eq!(bout.value(A, Value::Ac), 12);
    for (action, ac) in [(Stow(shield), 10), (Draw(shield), 12)] {
        bout.take(action);
        assert_eq!(
            (bout.value(A, Value::Ac), bout.actions_left()),
            (ac, [0, 1, 1])
        );
        bout.skip_to(A);
    }
}

#[test]
fn t13_a_shield_needs_a_free_hand() {
    let mut bout = duel(5, blue().weapon(PIKE).shield("{Ac: 2}"), red());
    let shield = bout.edit(A).kit.shield.unwrap();
    assert_eq!(bout.value(A, Value::Ac), 10);
    assert_eq!(bout.refusal(Draw(shield).alone()), Refusal::NoFreeHand);
}

#[test]
fn t19_a_weapon_is_drawn_or_sheathed_with_a_minor_action_and_attacks_only_in_hand() {
    let mut bout = duel(1, blue().weapon(SWORD).weapon(PIKE), red());
    let (sword, pike) = (bout.carried(0), bout.carried(1));
    assert_eq!(
        bout.refusal(Action::Strike(pike).at(B, 0)),
        Refusal::NotInHand
    );
    assert_eq!(bout.refusal(Draw(pike).alone()), Refusal::NoFreeHand);
    bout.take(Stow(sword));
    assert_eq!(bout.actions_left(), [1, 1, 0]);
    assert_eq!(
        bout.refusal(Action::Strike(sword).at(B, 0)),
        Refusal::NotInHand
    );
    bout.skip_to(A);
    bout.take(Draw(pike));
    assert_eq!(bout.actions_left(), [1, 1, 0]);
    assert!(bout.allows(Action::Strike(pike).at(B, 0)));
}

#[test]
fn t20_an_item_is_taken_out_or_stowed_with_a_minor_action_and_fills_a_hand() {
    let mut bout = duel(1, blue().weapon(SWORD).potion(HEALING), red());
    for (action, hand_is_free) in [(Draw(bout.potion()), false), (Stow(bout.potion()), true)] {
        bout.take(action);
        assert_eq!(bout.actions_left(), [1, 1, 0]);
        assert_eq!(bout.allows(Action::Grab.at(B, 0)), hand_is_free);
        bout.skip_to(A);
    }
}

#[test]
fn t21_a_held_potion_is_drunk_with_a_minor_action_and_the_next_must_be_taken_out() {
    let mut bout = duel(5, blue().life(10).potion(HEALING).potion(HEALING), red());
    let potion = bout.potion();
    bout.take(Draw(potion));
    bout.skip_to(A);
    bout.take(Drink(potion));
    assert_eq!((bout.life(A), bout.actions_left()), (15, [1, 1, 0]));
    assert_eq!(bout.refusal(Drink(potion).alone()), Refusal::NotInHand);
    assert_eq!(bout.edit(A).kit.count_of(potion), 1);
}

#[test]
fn t22_each_shot_unloads_a_crossbow_and_a_minor_action_loads_it() {
    let mut bout = duel(5, blue().weapon(CROSSBOW), red());
    let load = Load(bout.carried(0));
    assert_eq!(bout.refusal(load.alone()), Refusal::NotOnOffer);
    bout.shoot(B, &[1]);
    bout.skip_to(A);
    assert_eq!(bout.refusal(bout.bow().at(B, 0)), Refusal::Unloaded);
    bout.take(load);
    assert_eq!(bout.actions_left(), [1, 1, 0]);
    assert!(bout.allows(bout.bow().at(B, 0)));
}

#[test]
fn t22_a_power_that_shoots_the_crossbow_unloads_it_too() {
    let shot = "(target: Enemy, attack: (kind: Ranged, range: Squares(9), damage: Weapon(1)))";
    let mut bout = duel(5, blue().weapon(CROSSBOW).power(Standard, shot), red());
    bout.roll(bout.power(0), B, &[1]);
    bout.skip_to(A);
    assert_eq!(bout.refusal(bout.power(0).at(B, 0)), Refusal::Unloaded);
}

#[test]
fn t23_a_door_is_opened_or_shut_with_a_minor_action_and_blocks_movement_and_sight() {
    let mut bout = behind_a_door(6);
    for is_open in [true, false] {
        bout.go(Door, 2, 0);
        assert_eq!(bout.actions_left(), [1, 1, 0]);
        let tries = [to(Move, 2, 0), to(Move, 3, 0), bout.bow().at(B, 0)];
        assert_eq!(tries.map(|command| bout.allows(command)), [is_open; 3]);
        bout.skip_to(A);
    }
}

#[test]
fn t23_the_door_must_be_adjacent_and_have_nobody_in_it() {
    let mut bout = behind_a_door(4);
    bout.go(Door, 2, 0);
    bout.end_turn();
    assert_eq!(bout.refusal(to(Door, 2, 0)), Refusal::NoDoor);
    bout.go(Move, 2, 0);
    bout.end_turn();
    assert_eq!(bout.refusal(to(Door, 2, 0)), Refusal::NoDoor);
}
