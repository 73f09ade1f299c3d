//! T26: what a readied action costs, what it interrupts, and what it does to the order.

use super::*;

fn two_a_side() -> Bout {
    bout([
        blue().at(0, 0),
        blue().at(0, 5),
        red().at(9, 0),
        red().at(9, 5),
    ])
}
use crate::rules::Action::Ready;
use crate::rules::Trigger::{Attacks, IntoReach, Moves};

/// A, at (2, 0), has readied this against a foe who comes into reach. B, with 3 hit points, has
/// come along the second row as far as (3, 1), the square of their ally C, bound for (1, 1).
fn passing_an_ally(first: FighterBuilder, action: impl Fn(&Bout) -> Action) -> Bout {
    let rows = ["##.####", ".......", "#######"];
    let fighters = [first.at(2, 0), red().life(3).at(6, 1), red().at(3, 1)];
    let mut bout = bout_in(&rows, fighters);
    bout.ready(IntoReach, action(&bout));
    bout.go(Move, 1, 1);
    assert_eq!((bout.cell(B), bout.asked()), ((3, 1), (A, Asked::React)));
    bout
}

#[test]
fn t26_readying_costs_a_standard_action_whatever_is_readied_and_the_turn_goes_on() {
    let mut bout = duel(5, blue(), red());
    bout.take(Ready(Moves));
    assert_eq!(bout.asked(), (A, Asked::Prepare));
    bout.take(Shift);
    assert_eq!(
        (bout.asked(), bout.actions_left()),
        ((A, Asked::Act), [0, 1, 1])
    );
    bout.take(Action::ActionPoint);
    assert_eq!(
        bout.refusal(Ready(Attacks).alone()),
        Refusal::AlreadyReadied
    );
}

#[test]
fn t26_the_action_is_resolved_after_its_trigger_and_costs_the_other_nothing() {
    let mut bout = duel(1, blue().weapon(SWORD), red());
    bout.ready(Attacks, bout.sword());
    bout.roll(StrikeUnarmed, A, &[10, 4]);
    assert_eq!((bout.life(A), bout.asked()), (16, (A, Asked::React)));
    bout.strike(B, &[10, 5]);
    assert_eq!((bout.life(B), bout.asked()), (15, (B, Asked::Act)));
    assert_eq!(bout.actions_left(), [0, 1, 1]);
}

#[test]
fn t26_a_readier_downed_by_the_triggering_action_does_not_react() {
    let mut bout = bout([blue().life(1).at(0, 0), blue().at(9, 9), red().at(1, 0)]);
    bout.ready(Attacks, StrikeUnarmed);
    bout.end_turn();
    bout.roll(StrikeUnarmed, A, &[10, 4]);
    assert_eq!(
        (bout.asked(), bout.order()),
        ((C, Asked::Act), vec![A, B, C])
    );
}

#[test]
fn t26_the_readier_s_place_moves_to_just_before_whoever_triggered_it() {
    let mut bout = two_a_side();
    bout.ready(Moves, Shift);
    bout.end_turn();
    bout.go(Shift, 8, 0);
    bout.go(Shift, 1, 0);
    bout.skip_to(C);
    assert_eq!(
        bout.timeline(),
        "[A A] [B B] [C react:A C] [D D] | [B B] [A A] [C"
    );
}

#[test]
fn t26_a_readier_who_moves_earlier_has_one_turn_or_one_reaction_in_each_round() {
    let mut bout = bout([blue().at(0, 0), blue().at(0, 5), red().at(9, 0)]);
    bout.skip_to(C);
    bout.ready(Moves, Shift);
    bout.go(Shift, 1, 0);
    bout.go(Shift, 8, 0);
    bout.skip_to(C);
    bout.skip_to(C);
    let timeline = "[A A] [B B] [C C] | [A react:C A] [B B] | [C C] [A A] [B B] | [C";
    assert_eq!(bout.timeline(), timeline);
}

#[test]
fn t26_untriggered_it_is_lost_and_the_next_turn_is_as_usual() {
    let mut bout = duel(5, blue(), red());
    bout.ready(Moves, Shift);
    bout.end_turn();
    assert_eq!(
        (bout.asked(), bout.actions_left()),
        ((A, Asked::Act), [1, 1, 1])
    );
    bout.end_turn();
    bout.go(Shift, 6, 0);
    assert_eq!(bout.asked(), (B, Asked::Act));
}

#[test]
fn t26_two_readiers_react_in_order_and_both_move_before_the_trigger() {
    let mut bout = two_a_side();
    bout.ready(Moves, Shift);
    bout.ready(Moves, Shift);
    bout.end_turn();
    bout.go(Shift, 8, 5);
    bout.go(Shift, 1, 0);
    bout.go(Shift, 1, 5);
    assert_eq!(
        (bout.order(), bout.asked()),
        (vec![C, A, B, D], (D, Asked::Act))
    );
}

#[test]
fn t26_a_readied_attack_that_drops_its_trigger_stops_the_move_there() {
    let archer = blue().weapon(BOW).at(0, 0);
    let mut bout = bout([archer, red().life(3).at(9, 0), red().at(9, 9)]);
    bout.ready(Moves, bout.bow());
    bout.go(Move, 4, 0);
    bout.shoot(B, &[10, 3, 10]);
    assert_eq!((bout.cell(B), bout.health(B)), ((8, 0), Health::Dying));
    assert_eq!(bout.timeline(), "[A A] [B react:A B] [C");
}

#[test]
fn t26_one_who_is_dropped_in_an_ally_s_square_falls_beside_it() {
    let mut bout = passing_an_ally(blue().weapon(SWORD), Bout::sword);
    bout.strike(B, &[10, 3, 10]);
    assert_eq!((bout.health(B), bout.cell(C)), (Health::Dying, (3, 1)));
    assert!([(2, 1), (4, 1)].contains(&bout.cell(B)));
    assert_eq!(bout.asked(), (C, Asked::Act));
}

#[test]
fn t26_one_who_is_grabbed_in_an_ally_s_square_stays_in_the_grabber_s_hold() {
    for (x, nook) in [(2, "##.####"), (4, "####.##")] {
        let fighters = [blue().at(x, 0), red().at(9 - 2 * x, 1), red().at(3, 1)];
        let mut bout = bout_in(&[nook, "......."], fighters);
        bout.ready(IntoReach, Action::Grab);
        bout.go(Move, x, 1);
        bout.roll(Action::Grab, B, &[10]);
        assert_eq!((bout.cell(B), bout.grabbing(A)), ((x, 1), Some(B)));
    }
}

#[test]
fn t26_a_readied_bull_rush_does_not_follow_into_a_square_that_is_still_taken() {
    let fighters = [blue().at(3, 0), red().at(3, 3), red().at(3, 1)];
    let mut bout = bout_in(&["###.#", "##..#", "###.#", "###.#"], fighters);
    bout.ready(IntoReach, Action::Shove);
    bout.go(Move, 2, 1);
    bout.roll(Action::Shove, B, &[10]);
    assert_eq!([A, B, C].map(|id| bout.cell(id)), [(3, 0), (3, 2), (3, 1)]);
}

#[test]
fn t26_a_readied_swap_does_not_end_in_a_square_that_is_still_taken() {
    let swap = "(target: Enemy, range: Squares(1), effects: [Swap])";
    let mut bout = passing_an_ally(blue().power(Standard, swap), |bout| bout.power(0));
    bout.use_power(0, B);
    assert_eq!(bout.cell(A), (2, 0));
}

#[test]
fn t26_a_mover_who_survives_goes_on() {
    let mut bout = duel(9, blue().weapon(BOW), red());
    bout.ready(Moves, bout.bow());
    bout.go(Move, 4, 0);
    bout.shoot(B, &[10, 3]);
    assert_eq!(
        (bout.life(B), bout.cell(B), bout.asked()),
        (17, (4, 0), (B, Asked::Act))
    );
}

#[test]
fn t26_a_readied_attack_meets_a_charge_before_its_strike() {
    let mut bout = duel(4, blue().weapon(SWORD), red());
    bout.ready(IntoReach, bout.sword());
    bout.go(Action::Charge(A), 1, 0);
    bout.strike(B, &[10, 1, 9, 1]);
    assert_eq!(bout.verdicts(), [(B, Hit), (A, Hit)]);
}

#[test]
fn t26_a_readied_shift_leaves_a_charge_with_nobody_to_strike() {
    let mut bout = bout([blue().at(1, 0), red().at(5, 0)]);
    bout.ready(IntoReach, Shift);
    bout.go(Action::Charge(A), 2, 0);
    bout.go(Shift, 0, 0);
    assert_eq!((bout.verdicts(), bout.asked()), (vec![], (B, Asked::Act)));
}

#[test]
fn t26_a_door_that_is_shut_in_a_mover_s_face_stops_them() {
    let mut bout = bout_in(&["..+......"], [blue().at(1, 0), red().at(6, 0)]);
    bout.go(Action::Door, 2, 0);
    bout.ready(Moves, Action::Door);
    bout.go(Move, 2, 0);
    bout.go(Action::Door, 2, 0);
    assert_eq!((bout.cell(B), bout.asked()), ((3, 0), (B, Asked::Act)));
}
