//! T10: charging.

use super::*;

const CHARGE: Action = Action::Charge(B);

fn can_charge(bout: &Bout) -> bool {
    bout.view().legal_actions().any(|action| action == CHARGE)
}

#[test]
fn t10_a_charge_moves_and_makes_a_melee_basic_attack_at_1_more() {
    let mut bout = duel(4, blue().weapon(SWORD), red());
    bout.roll(CHARGE, cell(3, 0), &[9, 5]);
    assert_eq!(bout.move_destinations(), [(1, 0), (2, 0), (3, 0)]);
    assert_eq!((bout.comparison(), bout.life(B)), ((1, 10), 15));
    assert_eq!(bout.actions_left(), [0, 1, 1]);
}

#[test]
fn t10_a_charge_covers_from_2_squares_up_to_speed() {
    let at = |gap| can_charge(&duel(gap, blue().weapon(SWORD), red()));
    assert_eq!([1, 2, 3, 7, 8].map(at), [false, false, true, true, false]);
}

#[test]
fn t10_a_longer_weapon_strikes_from_farther_off() {
    let mut bout = duel(8, blue().weapon(PIKE), red());
    bout.roll(CHARGE, cell(6, 0), &[9, 10]);
    assert_eq!(bout.life(B), 10);
}

#[test]
fn t10_each_square_must_be_closer_to_the_target() {
    let bout = duel(4, blue(), red());
    assert!(bout.allows(to(CHARGE, 3, 1)) && bout.allows(to(Move, 4, 1)));
    assert_eq!(bout.refusal(to(CHARGE, 4, 1)), Refusal::NoChargePath);
}

#[test]
fn t10_there_is_no_charge_without_a_legal_path() {
    let bout = bout_in(&[".#...", "....."], [blue().at(0, 0), red().at(4, 0)]);
    assert!(bout.allows(to(Move, 3, 0)));
    assert_eq!(bout.refusal(to(CHARGE, 3, 0)), Refusal::NoChargePath);
    assert!(!can_charge(&bout));
}

#[test]
fn t10_an_enemy_bars_the_way_and_an_ally_does_not() {
    let corridor = |between: FighterBuilder| {
        let bout = bout_in(
            &["....."],
            [blue().at(0, 0), between.at(1, 0), red().at(4, 0)],
        );
        bout.allows(to(Action::Charge(C), 3, 0))
    };
    assert_eq!([red(), blue()].map(corridor), [false, true]);
}

#[test]
fn t10_only_free_actions_may_follow() {
    let charger = blue().power(Free, on_enemy("Hurt(1)"));
    let mut bout = duel(4, charger.power(Minor, on_enemy("Hurt(1)")), red());
    bout.roll(CHARGE, cell(3, 0), &[1]);
    for command in [
        to(Shift, 2, 0),
        bout.power(1).at(B, 0),
        Action::ActionPoint.alone(),
    ] {
        assert_eq!(bout.refusal(command), Refusal::AfterCharge);
    }
    bout.use_power(0, B);
    bout.skip_to(A);
    assert!(bout.allows(to(Shift, 2, 0)));
}

#[test]
fn t10_a_move_may_come_first() {
    let mut bout = duel(13, blue(), red());
    bout.go(Move, 6, 0);
    bout.roll(CHARGE, cell(12, 0), &[9, 4]);
    assert_eq!(bout.life(B), 16);
}

#[test]
fn t10_a_charger_with_two_weapons_in_hand_chooses_one() {
    let dagger = "(kind: Melee, bonus: 3, damage: Dice(1, 4))";
    let mut bout = duel(4, blue().weapon(SWORD).weapon(dagger), red());
    bout.take(Action::Draw(bout.carried(1)));
    bout.go(CHARGE, 3, 0);
    assert_eq!(bout.asked(), (A, Asked::Charge));
    bout.answer(Action::Strike(bout.carried(1)), &[1]);
    assert_eq!(bout.comparison(), (4, 10));
}

#[test]
fn t10_a_charger_who_is_stopped_short_makes_no_attack() {
    let tripper = red().weapon(&sword_with("Prone")).at(0, 1);
    let mut bout = bout([blue().weapon(PIKE).at(0, 0), red().at(4, 0), tripper]);
    bout.go(CHARGE, 3, 0);
    bout.answer(bout.sword(), &[10, 1]);
    assert_eq!((bout.cell(A), bout.verdicts()), ((0, 0), vec![(A, Hit)]));
    assert_eq!(bout.refusal(Action::Stand.alone()), Refusal::AfterCharge);
}
