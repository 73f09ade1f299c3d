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
