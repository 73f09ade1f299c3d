//! A12 to A14: paths and moves.

use super::*;
use crate::rules::arena::movement;

/// A mover at (0, 0), with an enemy too far off to matter.
fn alone_in(rows: &[&str], others: impl IntoIterator<Item = FighterBuilder>) -> Bout {
    let mut rows = rows.to_vec();
    rows.resize(31, "");
    rows.push(".");
    let fighters = [blue().at(0, 0)].into_iter().chain(others);
    BoutBuilder::new(fighters.chain([red().at(0, 31)]))
        .arena(&rows)
        .start()
}

fn runner() -> Bout {
    bout([blue().bonus(Value::Action, 5).at(0, 0), red().at(19, 19)])
}

#[test]
fn a12_every_obstacle_blocks_movement() {
    for row in [".#.", ".O.", ".+.", ".x.", ".X.", ". ."] {
        let bout = alone_in(&[row], []);
        assert_eq!(bout.refusal(move_to(1, 0, 1)), Refusal::NotFloor, "{row}");
        assert_eq!(bout.refusal(move_to(2, 0, 1)), Refusal::NoPath, "{row}");
    }
}

#[test]
fn a12_a_path_does_not_squeeze_between_two_corners() {
    let bout = alone_in(&[".#", "#."], []);
    assert_eq!(bout.refusal(move_to(1, 1, 1)), Refusal::NoPath);
}

#[test]
fn a12_a_path_goes_round_the_corner_of_a_wall() {
    for (rows, corner) in [([".#", ".."], cell(0, 1)), (["..", "O."], cell(1, 0))] {
        let mut bout = alone_in(&rows, []);
        bout.play(move_to(1, 1, 1), &[]);
        assert!(bout.events.contains(&Event::Moved {
            fighter: A,
            path: vec![cell(0, 0), corner, cell(1, 1)],
            manner: Manner::Walked,
        }));
    }
}

#[test]
fn a12_a_path_may_cut_the_corner_of_cover() {
    assert!(alone_in(&[".x", "X."], []).allows(move_to(1, 1, 1)));
}

#[test]
fn a12_only_standing_enemies_block_a_path() {
    let gets_past =
        |other: FighterBuilder| alone_in(&["..."], [other.at(1, 0)]).allows(move_to(2, 0, 1));
    assert_eq!([red(), red().life(2)].map(gets_past), [false; 2]);
    assert_eq!(
        [blue(), red().life(1), red().life(0)].map(gets_past),
        [true; 3]
    );
}

#[test]
fn a13_each_move_of_a_turn_needs_one_more() {
    let mut bout = runner();
    bout.play(move_to(1, 0, 1), &[]);
    bout.play(move_to(2, 0, 1), &[2]);
    bout.play(move_to(3, 0, 2), &[1, 2]);
    assert_eq!(bout.cell(A), (3, 0));
    bout.play(move_to(4, 0, 1), &[3]);
    assert_eq!(bout.cell(A), (3, 0));
}

#[test]
fn a13_a_failed_try_counts_and_its_dice_are_spent() {
    let mut bout = runner();
    bout.play(move_to(1, 0, 1), &[]);
    bout.play(move_to(2, 0, 1), &[1]);
    bout.play(move_to(2, 0, 1), &[2]);
    assert_eq!((bout.cell(A), bout.action(A)), ((1, 0), 5));
}

#[test]
fn a13_the_count_starts_again_every_turn() {
    let mut bout = runner();
    bout.play(move_to(1, 0, 1), &[]);
    bout.skip_to(A);
    bout.play(move_to(2, 0, 1), &[]);
    assert_eq!(bout.cell(A), (2, 0));
}

#[test]
fn a13_a_one_die_move_that_cannot_fail_spends_its_die_unrolled() {
    let mut bout = duel(Extreme, blue().bonus(Value::MoveNeed, -1), red());
    bout.play(move_to(0, 1, 1), &[]);
    bout.play(move_to(0, 2, 1), &[]);
    assert_eq!((bout.cell(A), bout.action(A)), ((0, 2), 1));
}

#[test]
fn a13_two_dice_are_rolled_even_if_they_cannot_fail() {
    let mut bout = runner();
    bout.play(move_to(1, 0, 2), &[1, 2]);
    assert_eq!((bout.cell(A), bout.action(A)), ((1, 0), 6));
}

#[test]
fn a13_a_penalty_makes_the_first_move_a_roll() {
    for (face, end) in [(1, (0, 0)), (2, (0, 1))] {
        let mut bout = duel(Extreme, blue().bonus(Value::MoveNeed, 1), red());
        bout.play(move_to(0, 1, 1), &[face]);
        assert_eq!(bout.cell(A), end);
    }
}

#[test]
fn a13_a_move_takes_from_one_die_to_all() {
    for dice in [0, 9] {
        assert_eq!(runner().refusal(move_to(1, 0, dice)), out_of_range(1, 8));
    }
}

#[test]
fn a14_a_move_is_eight_steps_and_a_diagonal_is_one() {
    let bout = runner();
    assert!(bout.allows(move_to(8, 0, 1)) && bout.allows(move_to(8, 8, 1)));
    assert_eq!(bout.refusal(move_to(9, 0, 1)), Refusal::NoPath);
}

#[test]
fn a14_steps_are_counted_along_the_path() {
    let bout = alone_in(&["....", "###.", "...."], []);
    assert!(bout.allows(move_to(0, 2, 1)));
    let bout = alone_in(&[".....", "####.", "....."], []);
    assert!(bout.allows(move_to(2, 2, 1)));
    assert_eq!(bout.refusal(move_to(1, 2, 1)), Refusal::NoPath);
}

#[test]
fn a14_a_move_closes_or_opens_one_band_at_most() {
    let far = duel(Ranged, blue(), red());
    assert!(far.allows(move_to(3, 0, 1)));
    assert_eq!(far.refusal(move_to(4, 0, 1)), Refusal::TooManyBands(B));
    let near = duel(Contact, blue(), red());
    assert!(near.allows(move_to(0, 3, 1)));
    assert_eq!(near.refusal(move_to(0, 4, 1)), Refusal::TooManyBands(B));
}

#[test]
fn a14_a_move_may_stay_within_its_band() {
    let mut bout = duel(Ranged, blue(), red());
    bout.play(move_to(0, 4, 1), &[]);
    assert_eq!((bout.cell(A), bout.view().band(A, B)), ((0, 4), Ranged));
}

#[test]
fn a14_every_standing_enemy_limits_a_move_and_nobody_else_does() {
    let beside = |other: FighterBuilder| bout([blue().at(0, 0), other.at(0, 5), red().at(5, 0)]);
    assert_eq!(
        beside(red()).refusal(move_to(0, 4, 1)),
        Refusal::TooManyBands(B)
    );
    assert_eq!(
        beside(red()).refusal(move_to(4, 0, 1)),
        Refusal::TooManyBands(C)
    );
    assert!(beside(red().life(1)).allows(move_to(0, 4, 1)));
    assert!(beside(blue()).allows(move_to(0, 4, 1)));
}

#[test]
fn a14_a_move_ends_on_a_free_cell() {
    let bout = alone_in(&["..."], [blue().at(1, 0)]);
    assert_eq!(bout.refusal(move_to(1, 0, 1)), Refusal::CellTaken);
    assert_eq!(bout.refusal(move_to(0, 0, 1)), Refusal::CellTaken);
}

#[test]
fn a14_in_the_empty_standard_pit_one_move_can_always_close_a_band() {
    let symbol = |x: i32, y: i32| if x * x + y * y < 64 { '.' } else { ' ' };
    let row = |y| (-7..=7).map(|x| symbol(x, y)).collect::<String>();
    let rows: Vec<_> = (-7..=7).map(row).collect();
    let mut bout = BoutBuilder::new([blue().at(7, 7), red().at(7, 8)])
        .arena(&rows)
        .start();
    let (floor, bands) = (*bout.state.board.floor(), bout.setup.arena_rules().bands);
    for (from, enemy) in floor.iter().flat_map(|a| floor.iter().map(move |b| (a, b))) {
        let now = bands.between(from, enemy);
        bout.state.place(A, from);
        bout.state.place(B, enemy);
        let closes = |to| bands.between(to, enemy) < now;
        let can_close = || movement::destinations(&bout.view(), A).iter().any(closes);
        assert!(now == Contact || can_close(), "{from:?} to {enemy:?}");
    }
}
