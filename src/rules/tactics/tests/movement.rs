//! T14 to T18: the move actions.

use super::*;

/// How far along a diagonal A can go.
fn farthest(bout: &Bout, action: Action) -> Option<i8> {
    (1..15).rfind(|&n| bout.allows(to(action, n, n)))
}

fn prone(first: FighterBuilder) -> Bout {
    let mut bout = duel(19, first, red());
    bout.edit(A).stance.prone = true;
    bout
}

#[test]
fn t14_a_walk_is_a_move_action_of_up_to_speed() {
    let mut bout = duel(19, blue().bonus(Value::Speed, -1), red());
    assert_eq!(farthest(&bout, Move), Some(5));
    bout.go(Move, 2, 2);
    assert_eq!(
        (bout.move_destinations(), bout.actions_left()),
        (vec![(1, 1), (2, 2)], [1, 0, 1])
    );
}

#[test]
fn t14_a_walk_goes_round_a_wall_and_cuts_no_corner() {
    let rows = [".#......", ".#......", "........"];
    let bout = bout_in(&rows, [blue().at(0, 0), red().at(7, 2)]);
    assert!(bout.allows(to(Move, 2, 0)));
    assert_eq!(bout.refusal(to(Move, 5, 0)), Refusal::OutOfStride(6));
}

#[test]
fn t14_a_walk_passes_through_an_ally_but_not_an_enemy_and_ends_on_neither() {
    for (between, passes) in [(blue(), true), (red(), false)] {
        let bout = bout_in(
            &["......"],
            [blue().at(0, 0), between.at(2, 0), red().at(5, 0)],
        );
        assert_eq!(bout.allows(to(Move, 3, 0)), passes);
        assert_eq!(bout.refusal(to(Move, 2, 0)), Refusal::CellTaken);
    }
}

#[test]
fn t15_a_shift_is_one_square_and_provokes_nothing() {
    assert_eq!(farthest(&duel(19, blue(), red()), Shift), Some(1));
    let mut bout = duel(1, blue(), red().weapon(SWORD));
    bout.go(Shift, 0, 1);
    assert_eq!((bout.cell(A), bout.asked()), ((0, 1), (A, Asked::Act)));
    assert_eq!(bout.actions_left(), [1, 0, 1]);
}

#[test]
fn t16_a_run_is_a_move_action_of_up_to_speed_and_2() {
    let mut bout = duel(19, blue(), red());
    assert_eq!(farthest(&bout, Run), Some(8));
    bout.go(Run, 8, 8);
    assert_eq!(bout.actions_left(), [1, 0, 1]);
}

#[test]
fn t16_a_runner_attacks_at_5_less_and_grants_advantage_until_their_next_turn_starts() {
    let mut bout = duel(9, blue().weapon(BOW), red().weapon(BOW));
    bout.go(Run, 1, 0);
    assert_eq!(bout.try_attack(bout.bow(), B), (-5, 10));
    bout.end_turn();
    assert_eq!(bout.try_attack(bout.bow(), A), (2, 10));
    bout.end_turn();
    assert_eq!(bout.try_attack(bout.bow(), B), (0, 10));
    bout.end_turn();
    assert_eq!(bout.try_attack(bout.bow(), A), (0, 10));
}

#[test]
fn t16_the_penalty_is_taken_once_and_falls_on_opportunity_attacks_too() {
    let mut bout = duel(9, blue(), red());
    bout.go(Run, 4, 0);
    bout.go(Run, 8, 0);
    bout.end_turn();
    bout.go(Run, 12, 0);
    bout.answer(StrikeUnarmed, &[1]);
    assert_eq!(bout.comparison(), (-5 + 2, 10));
}

#[test]
fn t17_a_crawl_is_half_speed_rounded_down_and_leaves_the_fighter_prone() {
    assert_eq!(
        farthest(&prone(blue().bonus(Value::Speed, -1)), Crawl),
        Some(2)
    );
    let mut bout = prone(blue());
    assert_eq!(farthest(&bout, Crawl), Some(3));
    bout.go(Crawl, 3, 3);
    assert_eq!((bout.is_prone(A), bout.actions_left()), (true, [1, 0, 1]));
}

#[test]
fn t17_only_the_prone_crawl() {
    assert_eq!(
        duel(19, blue(), red()).refusal(to(Crawl, 1, 1)),
        Refusal::NotOnOffer
    );
}

#[test]
fn t18_standing_is_a_move_action_for_the_prone_alone() {
    let mut bout = prone(blue());
    bout.take(Action::Stand);
    assert_eq!((bout.is_prone(A), bout.actions_left()), (false, [1, 0, 1]));
    assert_eq!(bout.refusal(Action::Stand.alone()), Refusal::NotOnOffer);
    assert_eq!(farthest(&bout, Move), Some(6));
}
