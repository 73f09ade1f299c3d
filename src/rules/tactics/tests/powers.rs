//! T31: powers, and those that the start or the end of a turn sets off.

use super::*;

fn aura(effects: &str) -> String {
    format!("(target: AllEnemies, range: Squares(1), effects: [{effects}])")
}

#[test]
fn t31_a_power_costs_the_action_that_it_names() {
    for (action, left) in [
        (Standard, [0, 1, 1]),
        (Activation::Move, [1, 0, 1]),
        (Minor, [1, 1, 0]),
        (Free, [1, 1, 1]),
    ] {
        let mut bout = duel(5, blue().power(action, on_enemy("Hurt(1)")), red());
        bout.use_power(0, B);
        assert_eq!((bout.life(B), bout.actions_left()), (19, left));
    }
}

#[test]
fn t31_a_power_is_at_will_or_once_a_battle() {
    let once = "(target: Enemy, range: Squares(9), limit: PerBattle(1), effects: [Hurt(1)])";
    let mut bout = duel(
        5,
        blue().power(Minor, on_enemy("Hurt(1)")).power(Minor, once),
        red(),
    );
    [0, 0, 1].into_iter().for_each(|nth| bout.use_power(nth, B));
    bout.skip_to(A);
    assert!(bout.allows(bout.power(0).at(B, 0)));
    let spent = Refusal::LimitReached(UseLimit::PerBattle(1));
    assert_eq!(bout.refusal(bout.power(1).at(B, 0)), spent);
}

#[test]
fn t31_a_free_power_is_used_once_a_turn() {
    let mut bout = duel(5, blue().power(Free, on_enemy("Hurt(1)")), red());
    bout.use_power(0, B);
    let spent = Refusal::LimitReached(UseLimit::PerTurn(1));
    assert_eq!(bout.refusal(bout.power(0).at(B, 0)), spent);
    bout.skip_to(A);
    assert!(bout.allows(bout.power(0).at(B, 0)));
}

#[test]
fn t31_an_attack_power_names_its_ability_and_defence_and_its_riders_need_a_hit() {
    let rebuke = "(target: Enemy, attack: (kind: Ranged, range: Squares(5), might: Wil,
        against: Will, damage: Dice(1, 6), on_hit: [Prone]))";
    let caster = blue().stat(Stat::Wil, 3).power(Standard, rebuke);
    let start = duel(5, caster, red().bonus(Value::Will, 4));
    for (faces, after) in [(&[10][..], (20, false)), (&[11, 2], (15, true))] {
        let mut bout = start.clone();
        bout.roll(bout.power(0), B, faces);
        assert_eq!((bout.life(B), bout.is_prone(B)), after);
    }
}

#[test]
fn t31_a_weapon_power_takes_the_dice_and_bonus_of_the_weapon_in_hand() {
    let blow = "(target: Enemy, attack: (kind: Melee, damage: Weapon(2)))";
    let sword = "(kind: Melee, bonus: 3, damage: Dice(1, 8))";
    let mut bout = duel(1, blue().weapon(sword).power(Standard, blow), red());
    bout.roll(bout.power(0), B, &[7, 8, 7]);
    assert_eq!(bout.life(B), 5);
    bout.skip_to(A);
    bout.take(Action::Stow(bout.carried(0)));
    assert_eq!(
        bout.refusal(bout.power(0).at(B, 0)),
        Refusal::NoWeapon(AttackKind::Melee)
    );
}

#[test]
fn t31_an_area_attack_rolls_against_each_fighter_in_it() {
    let burst = "(target: Area(Squares(1)),
        attack: (kind: Ranged, range: Squares(9), damage: Dice(1, 6)))";
    let caster = blue().power(Standard, burst).at(0, 0);
    let mut bout = bout([caster, blue().at(4, 4), red().at(6, 6), red().at(7, 5)]);
    bout.roll(bout.power(0), cell(5, 5), &[10, 3, 9]);
    assert_eq!(bout.verdicts(), [(B, Hit), (C, Miss)]);
}

#[test]
fn t31_a_trigger_fires_by_itself_at_its_moment_and_is_no_action() {
    for (moment, at_start) in [(TurnStart, 18), (TurnEnd, 20)] {
        let mut bout = duel(1, blue().power(moment, aura("Hurt(2)")), red());
        assert_eq!((bout.life(B), bout.actions_left()), (at_start, [1, 1, 1]));
        assert_eq!(bout.refusal(bout.power(0).alone()), Refusal::NotOnOffer);
        bout.end_turn();
        assert_eq!(bout.life(B), 18);
    }
}

#[test]
fn t31_a_fighter_downed_by_ongoing_damage_triggers_no_power() {
    let caster = blue().power(Free, on_enemy(&ongoing(5, "Battle"))).at(0, 0);
    let burning = red().life(5).power(TurnStart, aura("Hurt(1)"));
    let burning = burning.power(TurnEnd, aura("Hurt(2)")).at(1, 0);
    let mut bout = bout([caster, burning, red().at(9, 9)]);
    bout.use_power(0, B);
    bout.answer(EndTurn, &[10]);
    assert_eq!((bout.life(A), bout.asked()), (20, (C, Asked::Act)));
}

#[test]
fn t31_a_trigger_at_the_end_of_a_turn_comes_before_the_saves() {
    let mut bout = duel(5, blue().power(TurnEnd, on_self(&mark("SaveEnds"))), red());
    bout.answer(EndTurn, &[10]);
    assert_eq!(bout.timeline(), "[A save:A end:A A] [B");
}

#[test]
fn t31_a_trigger_at_the_end_of_a_turn_can_decide_the_match() {
    let mut bout = duel(1, blue().power(TurnEnd, aura("Hurt(20)")), red());
    bout.end_turn();
    assert_eq!(bout.outcome(), (Some(Side::Blue), Ending::LastStanding));
}
