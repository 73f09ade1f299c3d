//! T9, T11 and T29: bull rushes, grabs and escapes.

use super::*;
use crate::rules::Action::{Escape, Grab, Release, Shove, Sustain};

fn hardy() -> FighterBuilder {
    red().bonus(Value::Fortitude, 2).bonus(Value::Reflex, 4)
}

/// A has grabbed B.
fn grabbed(first: FighterBuilder, second: FighterBuilder) -> Bout {
    let mut bout = duel(1, first, second);
    bout.roll(Grab, B, &[19]);
    bout
}

#[test]
fn t9_a_bull_rush_is_str_against_fortitude_and_takes_the_square_that_it_empties() {
    let sword = "(kind: Melee, bonus: 3, damage: Dice(1, 8))";
    let start = duel(1, blue().stat(Stat::Str, 3).weapon(sword), hardy());
    for (face, cells) in [(8, [(0, 0), (1, 0)]), (9, [(1, 0), (2, 0)])] {
        let mut bout = start.clone();
        bout.roll(Shove, B, &[face]);
        assert_eq!([A, B].map(|id| bout.cell(id)), cells);
        assert_eq!((bout.life(B), bout.actions_left()), (20, [0, 1, 1]));
    }
}

#[test]
fn t9_the_target_must_be_adjacent_whatever_the_weapon() {
    let bout = duel(2, blue().weapon(PIKE), red());
    assert_eq!(bout.refusal(Shove.at(B, 0)), Refusal::OutOfRange(1));
}

#[test]
fn t9_a_bull_rush_against_a_wall_moves_nobody() {
    let mut bout = bout_in(&["..#", "..."], [blue().at(0, 0), red().at(1, 0)]);
    bout.roll(Shove, B, &[20]);
    assert_eq!(
        (bout.verdicts(), bout.move_destinations()),
        (vec![(B, Hit)], vec![])
    );
    assert_eq!((bout.life(B), bout.actions_left()), (20, [0, 1, 1]));
}

#[test]
fn t9_a_bull_rush_against_another_fighter_moves_nobody() {
    let mut bout = bout([blue().at(0, 0), red().at(1, 1), red().at(2, 2)]);
    bout.roll(Shove, B, &[20]);
    assert_eq!(
        (bout.verdicts(), bout.move_destinations()),
        (vec![(B, Hit)], vec![])
    );
}

#[test]
fn t9_neither_the_push_nor_the_shift_provokes() {
    let mut bout = bout([
        blue().at(0, 0),
        blue().at(1, 1),
        red().at(1, 0),
        red().at(0, 1),
    ]);
    bout.roll(Shove, C, &[10]);
    assert_eq!(
        (bout.move_destinations(), bout.asked()),
        (vec![(2, 0), (1, 0)], (A, Asked::Act))
    );
}

#[test]
fn t11_a_grab_is_str_against_reflex_and_does_no_damage() {
    let start = duel(1, blue().stat(Stat::Str, 3), hardy());
    for (face, held) in [(10, None), (11, Some(B))] {
        let mut bout = start.clone();
        bout.roll(Grab, B, &[face]);
        assert_eq!((bout.grabbing(A), bout.life(B)), (held, 20));
        assert_eq!(bout.actions_left(), [0, 1, 1]);
    }
}

#[test]
fn t11_a_grab_needs_a_free_hand_and_keeps_it_busy() {
    for full in [blue().weapon(PIKE), blue().weapon(SWORD).shield("{Ac: 1}")] {
        assert_eq!(
            duel(1, full, red()).refusal(Grab.at(B, 0)),
            Refusal::NoFreeHand
        );
    }
    let bout = grabbed(blue().weapon(SWORD).weapon(BOW), red());
    assert_eq!(
        bout.refusal(Action::Draw(bout.carried(1)).alone()),
        Refusal::NoFreeHand
    );
}

#[test]
fn t11_the_target_must_be_less_than_two_sizes_larger() {
    let can_grab = |size| duel(1, blue().size(Size::Small), red().size(size)).allows(Grab.at(B, 0));
    assert_eq!(
        [Size::Tiny, Size::Medium, Size::Large].map(can_grab),
        [true, true, false]
    );
}

#[test]
fn t11_a_grab_lasts_until_the_end_of_the_grabber_s_next_turn() {
    let mut bout = grabbed(blue(), red());
    (0..3).for_each(|_| bout.end_turn());
    assert_eq!(bout.timeline(), "[A A] [B B] | [A end:A A] [B");
    assert!(bout.allows(to(Shift, 2, 0)));
}

#[test]
fn t11_a_minor_action_sustains_it_for_one_more_turn() {
    let mut bout = grabbed(blue(), red());
    assert_eq!(bout.refusal(Sustain.alone()), Refusal::AlreadySustained);
    bout.skip_to(A);
    bout.take(Sustain);
    assert_eq!(bout.actions_left(), [1, 1, 0]);
    (0..3).for_each(|_| bout.end_turn());
    assert_eq!(
        bout.timeline(),
        "[A A] [B B] | [A A] [B B] | [A end:A A] [B"
    );
}

#[test]
fn t11_release_is_free() {
    let mut bout = grabbed(blue(), red());
    bout.take(Release);
    assert_eq!((bout.grabbing(A), bout.actions_left()), (None, [0, 1, 1]));
}

#[test]
fn t29_a_grabbed_fighter_cannot_move_but_can_attack() {
    let mut bout = grabbed(blue(), red());
    bout.end_turn();
    for action in [Move, Shift, Run, Action::Charge(A)] {
        assert_eq!(bout.refusal(to(action, 2, 0)), Refusal::Grabbed);
    }
    assert!(bout.allows(StrikeUnarmed.at(A, 0)));
}

#[test]
fn t29_an_escape_is_str_against_fortitude_or_dex_against_reflex() {
    let grabber = blue().bonus(Value::Fortitude, 2).bonus(Value::Reflex, 4);
    let held = red().stat(Stat::Str, 1).stat(Stat::Dex, 3);
    let mut bout = grabbed(grabber, held.bonus(Value::Attack, 5));
    bout.end_turn();
    bout.edit(B).stance.prone = true;
    assert_eq!(bout.try_attack(Escape(Stat::Str), A), (1, 12));
    assert_eq!(bout.try_attack(Escape(Stat::Dex), A), (3, 14));
}

#[test]
fn t29_an_escape_is_a_move_action_that_gives_a_free_shift() {
    let mut bout = grabbed(blue(), red());
    bout.end_turn();
    bout.roll(Escape(Stat::Dex), A, &[10]);
    assert_eq!(
        (bout.grabbing(A), bout.asked()),
        (None, (B, Asked::FreeStep))
    );
    assert!(bout.allows(Action::Pass.alone()) && !bout.allows(to(Shift, 3, 0)));
    bout.go(Shift, 2, 0);
    assert_eq!((bout.cell(B), bout.asked()), ((2, 0), (B, Asked::Act)));
    assert_eq!(bout.actions_left(), [1, 0, 1]);
}

#[test]
fn t29_a_failed_escape_spends_the_action() {
    let mut bout = grabbed(blue(), red());
    bout.end_turn();
    bout.roll(Escape(Stat::Str), A, &[9]);
    assert_eq!(
        (bout.grabbing(A), bout.actions_left()),
        (Some(B), [1, 0, 1])
    );
}

#[test]
fn t29_one_held_by_two_must_escape_both_to_shift() {
    let mut bout = bout([blue().at(0, 0), blue().at(2, 0), red().at(1, 0)]);
    for _ in [A, B] {
        bout.roll(Grab, C, &[10]);
        bout.end_turn();
    }
    bout.roll(Escape(Stat::Str), A, &[10]);
    assert_eq!((bout.grabbing(B), bout.asked()), (Some(C), (C, Asked::Act)));
    bout.roll(Escape(Stat::Str), B, &[10]);
    assert_eq!(bout.asked(), (C, Asked::FreeStep));
}

#[test]
fn t29_a_grab_ends_when_the_two_are_no_longer_adjacent() {
    for (y, held) in [(1, Some(B)), (2, None)] {
        let mut bout = bout([blue().at(0, 1), red().at(1, 0)]);
        bout.roll(Grab, B, &[10]);
        bout.go(Shift, 1, y);
        assert_eq!(bout.grabbing(A), held);
    }
    let mut bout = grabbed(blue(), red().power(Minor, on_enemy("Push(cells: 1)")));
    bout.go(Shift, 1, 1);
    bout.end_turn();
    bout.use_power(0, A);
    assert_eq!((bout.cell(A), bout.grabbing(A)), ((1, 2), None));
}

#[test]
fn t29_a_grab_ends_when_the_grabber_goes_down() {
    let mut bout = bout([blue().life(1).at(0, 0), blue().at(9, 9), red().at(1, 0)]);
    bout.roll(Grab, C, &[10]);
    bout.skip_to(C);
    bout.roll(StrikeUnarmed, A, &[10, 1]);
    assert_eq!(bout.grabbing(A), None);
    bout.go(Move, 4, 0);
    assert_eq!(bout.cell(C), (4, 0));
}

#[test]
fn t9_the_rusher_does_not_follow_round_the_corner_of_a_pillar() {
    for (top, end) in [("...", (1, 1)), (".O.", (0, 0))] {
        let mut bout = bout_in(&[top, "...", "..."], [blue().at(0, 0), red().at(1, 1)]);
        bout.roll(Shove, B, &[20]);
        assert_eq!([A, B].map(|id| bout.cell(id)), [end, (2, 2)]);
    }
}
