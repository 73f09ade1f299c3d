//! A50: ground that content defines.

use super::*;

/// With the ground on (3, 0), between A and B. A's second spell pulls.
fn laid(ground: &str, lasts: &str) -> Bout {
    let lay =
        format!("(target: Cell, range: Ranged, effects: [Lay(ground: \"x\", lasts: {lasts})])");
    let builder = BoutBuilder::duel(
        Ranged,
        blue().spell(lay).spell(on_enemy("Pull(cells: 4)")),
        red(),
    );
    let mut bout = builder
        .arena(&["......"])
        .with_file("x.ground", ground)
        .start();
    bout.release(0, cell(3, 0));
    bout
}

#[test]
fn a50_ground_acts_on_whoever_is_moved_over_it_and_may_stop_them() {
    for (movement, end, life) in [("Free", (1, 0), 2), ("Slows", (3, 0), 2)] {
        let mut bout = laid(
            &format!("movement: {movement}, when: {{Enters: [Hurt(1)]}}"),
            "Battle",
        );
        bout.release(1, B);
        assert_eq!((bout.cell(B), bout.life(B)), (end, life), "{movement}");
    }
}

#[test]
fn a50_ground_acts_on_whoever_starts_a_turn_there() {
    let mut bout = laid("movement: Slows, when: {TurnStarts: [Hurt(1)]}", "Battle");
    bout.release(1, B);
    assert_eq!(bout.life(B), 3);
    bout.end_turn();
    assert_eq!(bout.life(B), 2);
}

#[test]
fn a50_ground_blocks_for_as_long_as_it_lasts() {
    let mut bout = laid("movement: Blocks", "ThisTurn");
    assert!(!bout.allows(bout.nth_spell(1, Low).at(B, 1)));
    bout.end_turn();
    bout.skip_to(A);
    assert!(bout.allows(bout.nth_spell(1, Low).at(B, 1)));
}

const DROP: &str = "movement: Drops, when: {Enters: [Down]}";

#[test]
fn a59_a_drop_is_seen_across_gives_no_cover_and_cannot_be_walked_on() {
    let bout = BoutBuilder::duel(Ranged, blue(), red())
        .arena(&["...._."])
        .with_ground('_', DROP)
        .start();
    let board = bout.state.board;
    assert_eq!(
        (
            board.has_sight(cell(0, 0), cell(5, 0)),
            board.cover_against(cell(0, 0), cell(5, 0))
        ),
        (true, None)
    );
    assert_eq!(bout.refusal(move_to(4, 0, 1)), Refusal::NotFloor);
}

#[test]
fn a59_a_push_downs_at_the_edge_only_if_it_would_have_gone_over() {
    for (cells, health) in [(2, Health::Healthy), (3, Health::Dying)] {
        let builder = BoutBuilder::duel(
            Close,
            blue().spell(on_enemy(&format!("Push(cells: {cells})"))),
            red(),
        );
        let mut bout = builder.arena(&["....._."]).with_ground('_', DROP).start();
        bout.release(0, B);
        assert_eq!((bout.cell(B), bout.health(B)), ((4, 0), health));
    }
}

#[test]
fn a59_ground_that_recurs_is_marked_for_a_round_and_strikes_as_that_ends() {
    let builder = BoutBuilder::duel(Close, blue(), red().full_life(9)).arena(&["..!"]);
    let mut bout = builder
        .with_ground('!', "every: 2, when: {Expires: [Hurt(1)]}")
        .start();
    let mut rounds = Vec::new();
    for _ in 0..4 {
        rounds.push((
            bout.state.board.grounds().at(cell(2, 0)).is_some(),
            bout.life(B),
        ));
        bout.skip_to(A);
    }
    assert_eq!(rounds, [(true, 9), (false, 8), (true, 8), (false, 7)]);
}
