//! An action that resumes after a reaction checks the board again.

use super::*;
use crate::rules::Action::{Charge, Ready};
use crate::rules::Trigger::Moves;

/// A has readied a walk. B has charged at them from (0, 0), and has taken the first step.
fn charged_at(x: i8) -> Bout {
    let mut bout = bout([blue().at(x, 0), red().weapon(SWORD).at(0, 0)]);
    bout.take(Ready(Moves));
    bout.take(Move);
    bout.end_turn();
    bout.go(Charge(A), x - 1, 0);
    assert_eq!((bout.cell(B), bout.asked()), ((1, 0), (A, Asked::React)));
    bout
}

#[test]
fn t10_a_charge_stops_once_its_next_square_is_no_closer() {
    let mut bout = charged_at(6);
    bout.go(Move, 0, 3);
    assert_eq!((bout.cell(B), bout.asked()), ((1, 0), (B, Asked::Act)));
    assert_eq!(bout.verdicts(), []);
}

#[test]
fn t10_a_charge_goes_on_while_each_square_is_closer_and_cannot_strike_a_target_who_has_left() {
    let mut bout = charged_at(6);
    bout.go(Move, 9, 0);
    assert_eq!((bout.cell(B), bout.verdicts()), ((5, 0), vec![]));
}

#[test]
fn t10_a_charge_strikes_a_target_who_comes_to_meet_it_after_2_squares() {
    let mut bout = charged_at(6);
    bout.roll(Move, cell(4, 0), &[9, 5]);
    assert_eq!((bout.cell(B), bout.life(A)), ((3, 0), 15));
}

#[test]
fn t14_a_walker_who_is_slowed_on_the_way_goes_only_as_far_as_the_new_speed() {
    let slower = red().weapon(&sword_with("Modify(value: Speed, by: -4, lasts: Battle)"));
    let mut bout = bout([blue().at(1, 0), slower.at(0, 0)]);
    bout.go(Move, 7, 0);
    bout.answer(bout.sword(), &[10, 1]);
    assert_eq!(bout.cell(A), (3, 0));
}

#[test]
fn t27_a_shot_or_a_power_is_lost_if_the_opportunity_attack_forbids_it() {
    let bolt = |requires| {
        format!(
            "(target: Enemy, {requires} attack: (kind: Ranged, range: Squares(5), damage: Dice(1, 6)))"
        )
    };
    let cases = [
        (None, "Lock(kind: Shooting, lasts: Battle)"),
        (Some(bolt("")), "Lock(kind: Casting, lasts: Battle)"),
        (
            Some(bolt("requires: Within(Squares(1)),")),
            "Push(cells: 2)",
        ),
    ];
    for (power, rider) in cases {
        let shooter =
            (power.iter()).fold(blue().weapon(BOW), |it, power| it.power(Standard, power));
        let mut bout = bout([shooter.at(1, 0), red().weapon(&sword_with(rider)).at(0, 0)]);
        let action = if power.is_some() {
            bout.power(0)
        } else {
            bout.bow()
        };
        bout.roll(action, B, &[]);
        bout.answer(bout.sword(), &[10, 1]);
        assert!(bout.events.contains(&Event::ShotLost(A)), "{rider}");
    }
}
