//! A12: pushes.

use super::*;

const RAM: &str = "(kind: Melee, on_hit: [Push(cells: 3)])";
const CHARGE: &str = "(kind: Melee, on_hit: [Push(cells: 3, follow: true)])";

/// Where the two stand after a hit from (0, 0) on (2, 0).
fn after_a_hit(weapon: &str, row: &str) -> [(i8, i8); 2] {
    let builder = BoutBuilder::duel(Close, blue().weapon(weapon), red().stamina(0));
    let mut bout = builder.arena(&[row]).start();
    bout.strike(B, &[3]);
    [bout.cell(A), bout.cell(B)]
}

#[test]
fn a12_a_push_drives_the_target_straight_back() {
    assert_eq!(after_a_hit(RAM, "........"), [(0, 0), (5, 0)]);
}

#[test]
fn a12_a_push_stops_at_an_obstacle() {
    for row in ["....#...", "....O...", "....+...", "....x...", "...."] {
        assert_eq!(after_a_hit(RAM, row), [(0, 0), (3, 0)], "{row}");
    }
}

#[test]
fn a12_a_push_stops_at_anyone_but_the_dead() {
    for (life, end) in [(3, (3, 0)), (1, (3, 0)), (0, (5, 0))] {
        let (target, behind) = (red().stamina(0).at(2, 0), red().life(life).at(4, 0));
        let mut bout = bout([blue().weapon(RAM).at(0, 0), target, behind]);
        bout.strike(B, &[3]);
        assert_eq!(bout.cell(B), end);
    }
}

#[test]
fn a12_a_push_cuts_no_corner() {
    let fighters = [blue().weapon(RAM).at(0, 0), red().stamina(0).at(2, 2)];
    let rows = [".....", ".....", ".....", "....#", "....."];
    let mut bout = BoutBuilder::new(fighters).arena(&rows).start();
    bout.strike(B, &[3]);
    assert_eq!(bout.cell(B), (3, 3));
}

#[test]
fn a12_a_push_takes_the_nearest_of_the_eight_directions() {
    let direction = |(x, y): (i8, i8)| {
        let caster = blue().spell(on_enemy("Push(cells: 1)")).at(9, 9);
        let mut bout = bout([caster, red().at(9 + x, 9 + y)]);
        bout.release(0, B);
        (bout.cell(B).0 - 9 - x, bout.cell(B).1 - 9 - y)
    };
    assert_eq!([(3, 1), (5, -2), (8, 0)].map(direction), [(1, 0); 3]);
    assert_eq!([(2, 1), (3, 3), (7, 3), (3, 7)].map(direction), [(1, 1); 4]);
    assert_eq!([(-1, -3), (-2, 1)].map(direction), [(0, -1), (-1, 1)]);
}

#[test]
fn a12_the_pusher_follows_only_into_a_cell_that_was_left() {
    assert_eq!(after_a_hit(CHARGE, "........"), [(2, 0), (5, 0)]);
    assert_eq!(after_a_hit(CHARGE, "...#"), [(0, 0), (2, 0)]);
}

#[test]
fn a12_a_miss_pushes_nobody() {
    let mut bout = duel(Close, blue().weapon(RAM), red().bonus(Value::Guard, 4));
    bout.strike(B, &[3]);
    assert_eq!(bout.cell(B), (2, 0));
}

#[test]
fn a12_a_pusher_follows_only_where_they_could_walk() {
    for (row, end) in [("......", (2, 0)), (".x....", (0, 0))] {
        let pusher = blue().spell(on_enemy("Push(cells: 2, follow: true)"));
        let mut bout = BoutBuilder::new([pusher.at(0, 0), red().at(2, 0)])
            .arena(&[row])
            .start();
        bout.release(0, B);
        assert_eq!([A, B].map(|id| bout.cell(id)), [end, (4, 0)]);
    }
}
