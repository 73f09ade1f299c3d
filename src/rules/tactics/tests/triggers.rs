//! T26: what sets off a readied action.

use super::*;
use crate::rules::Trigger::*;

const REACTS: (FighterId, Asked) = (A, Asked::React);
const GOES_ON: (FighterId, Asked) = (B, Asked::Act);

#[test]
fn t26_each_action_fires_its_own_trigger_and_no_other() {
    let enemy = red().weapon(BOW).power(Minor, on_self(&mark("Battle")));
    let start = bout_in(&["......+", "......."], [blue().at(0, 0), enemy.at(5, 0)]);
    for trigger in [IntoReach, IntoSight, Moves, Attacks, Casts, OpensDoor] {
        let mut bout = start.clone();
        bout.ready(trigger, Shift);
        for (cause, command, faces) in [
            (Moves, to(Shift, 4, 0), &[][..]),
            (Attacks, bout.bow().at(A, 0), &[1]),
            (Casts, bout.power(0).alone(), &[]),
            (OpensDoor, to(Action::Door, 6, 0), &[]),
        ] {
            let mut bout = bout.clone();
            bout.play(command, faces);
            assert_eq!(
                bout.asked() == REACTS,
                cause == trigger,
                "{cause:?}, {trigger:?}"
            );
        }
    }
}

#[test]
fn t26_shutting_a_door_is_not_opening_one() {
    let mut bout = bout_in(&["......+"], [blue().at(0, 0), red().at(5, 0)]);
    bout.ready(OpensDoor, Shift);
    bout.go(Action::Door, 6, 0);
    bout.pass();
    bout.go(Action::Door, 6, 0);
    assert_eq!(bout.asked(), GOES_ON);
}

#[test]
fn t26_reach_is_that_of_the_readied_attack() {
    for (weapon, x) in [(SWORD, 1), (PIKE, 2)] {
        let mut bout = duel(6, blue().weapon(weapon), red());
        bout.ready(IntoReach, bout.sword());
        bout.go(Move, 1, 0);
        assert_eq!((bout.cell(B), bout.asked()), ((x, 0), REACTS));
    }
}

#[test]
fn t26_an_enemy_comes_into_the_reach_of_a_readied_charge_where_it_can_be_made() {
    let mut bout = duel(10, blue(), red());
    bout.ready(IntoReach, Action::Charge(B));
    bout.go(Move, 7, 0);
    assert_eq!((bout.cell(B), bout.asked()), ((7, 0), REACTS));
    bout.roll(Action::Charge(B), cell(6, 0), &[9, 4]);
    assert_eq!((bout.life(B), bout.asked()), (16, GOES_ON));
    assert!(bout.allows(StrikeUnarmed.at(A, 0)));
}

#[test]
fn t26_one_who_is_already_in_reach_does_not_come_into_it() {
    let mut bout = duel(1, blue(), red());
    bout.ready(IntoReach, StrikeUnarmed);
    bout.go(Shift, 1, 1);
    assert_eq!(bout.asked(), GOES_ON);
}

#[test]
fn t26_an_enemy_comes_into_sight_round_a_corner_or_by_opening_a_door() {
    let archer = blue().weapon(BOW).at(0, 0);
    let mut corner = bout_in(&[".....", "####."], [archer.clone(), red().at(4, 1)]);
    corner.ready(IntoSight, corner.bow());
    corner.go(Move, 2, 0);
    assert_eq!((corner.cell(B), corner.asked()), ((4, 0), REACTS));

    let mut door = bout_in(&["...+."], [archer, red().at(4, 0)]);
    door.ready(IntoSight, door.bow());
    door.go(Action::Door, 3, 0);
    assert_eq!(door.asked(), REACTS);
}

#[test]
fn t26_movement_triggers_square_by_square_and_each_trigger_may_be_let_pass() {
    let mut bout = duel(9, blue().weapon(BOW), red());
    bout.ready(Moves, bout.bow());
    bout.go(Move, 6, 0);
    for x in [8, 7, 6] {
        assert_eq!((bout.cell(B), bout.asked()), ((x, 0), REACTS));
        bout.pass();
    }
    assert_eq!(bout.asked(), GOES_ON);
}

#[test]
fn t26_the_shift_after_an_escape_is_one_trigger() {
    let mut bout = duel(1, blue(), red());
    bout.roll(Action::Grab, B, &[10]);
    bout.take(Action::ActionPoint);
    bout.ready(Moves, Shift);
    bout.roll(Action::Escape(Stat::Str), A, &[10]);
    bout.go(Shift, 2, 0);
    assert_eq!(bout.asked(), REACTS);
    bout.pass();
    assert_eq!(bout.asked(), GOES_ON);
}

#[test]
fn t26_a_named_enemy_is_the_only_trigger_and_an_ally_never_is() {
    let start = bout([
        blue().at(0, 0),
        blue().at(3, 0),
        red().at(6, 0),
        red().at(9, 0),
    ]);
    for (watched, triggers) in [
        (Aim::Nothing, [false, true, true]),
        (D.into(), [false, false, true]),
    ] {
        let mut bout = start.clone();
        bout.roll(Action::Ready(Moves), watched, &[]);
        bout.take(Shift);
        for (x, triggers) in [3, 6, 9].into_iter().zip(triggers) {
            bout.end_turn();
            let mut bout = bout.clone();
            bout.go(Shift, x, 1);
            assert_eq!(bout.asked() == REACTS, triggers);
        }
    }
}

#[test]
fn t26_an_action_that_cannot_be_taken_stays_readied() {
    let mut bout = duel(3, blue(), red());
    bout.ready(Moves, StrikeUnarmed);
    bout.go(Move, 1, 0);
    assert_eq!((bout.cell(B), bout.asked()), ((1, 0), REACTS));
}

#[test]
fn t26_a_reaction_sets_off_no_other() {
    let mut bout = bout([blue().at(0, 0), red().at(5, 0), red().at(9, 0)]);
    bout.ready(Moves, Shift);
    bout.ready(Moves, Shift);
    bout.go(Shift, 8, 0);
    bout.go(Shift, 1, 0);
    assert_eq!(bout.asked(), (C, Asked::Act));
}
