//! A11 and A12: bands and sight.

use super::*;

fn archer_sees(rows: &[&str], x: i8, y: i8) -> bool {
    let fighters = [blue().weapon(BOW).at(0, 0), red().at(x, y)];
    let bout = BoutBuilder::new(fighters).arena(rows).start();
    bout.allows(bout.bow().at(B, 1))
}

/// Whether a segment from the origin has a point strictly inside a cell, by separating axes.
fn crosses(end: (i32, i32), (x, y): (i32, i32)) -> bool {
    let within = |at: i32, end: i32| (end.min(0)..=end.max(0)).contains(&at);
    let off_the_line = 2 * (x * end.1 - y * end.0).abs();
    within(x, end.0) && within(y, end.1) && off_the_line < end.0.abs() + end.1.abs()
}

#[test]
fn a11_each_kind_of_attack_reaches_its_own_bands() {
    let reached = |band| {
        let bout = duel(band, blue().weapon(SWORD).weapon(BOW), red());
        [Action::StrikeUnarmed, bout.sword(), bout.bow()].map(|how| bout.allows(how.at(B, 1)))
    };
    assert_eq!(reached(Contact), [true, true, false]);
    assert_eq!(reached(Close), [false, true, true]);
    assert_eq!(reached(Ranged), [false, false, true]);
    assert_eq!(reached(Extreme), [false, false, false]);
}

#[test]
fn a12_bands_are_circles_round_the_centre_of_a_cell() {
    let band = |(x, y)| bout([blue().at(0, 0), red().at(x, y)]).view().band(A, B);
    assert_eq!([(1, 0), (1, 1)].map(band), [Contact; 2]);
    assert_eq!([(2, 0), (0, 3), (3, 1), (2, 2)].map(band), [Close; 4]);
    assert_eq!([(3, 2), (4, 0), (8, 2), (6, 6)].map(band), [Ranged; 4]);
    assert_eq!([(8, 3), (9, 0), (7, 5)].map(band), [Extreme; 3]);
}

#[test]
fn a12_walls_pillars_and_doors_block_sight_and_cover_does_not() {
    let sees_past = |row| archer_sees(&[row], 4, 0);
    assert_eq!(
        ["..#..", "..O..", "..+..", ".. .."].map(sees_past),
        [false; 4]
    );
    assert_eq!([".....", "..x..", "..X.."].map(sees_past), [true; 3]);
}

#[test]
fn a12_fighters_do_not_block_sight() {
    let bout = bout([blue().weapon(BOW).at(0, 0), red().at(2, 0), red().at(5, 0)]);
    assert!(bout.allows(bout.bow().at(C, 1)));
}

#[test]
fn a12_a_line_through_a_corner_is_not_blocked() {
    assert!(archer_sees(&[".#.", "#.#", ".#."], 2, 2));
    assert!(archer_sees(&["..##", "##.."], 3, 1));
}

#[test]
fn a12_a_line_that_clips_a_cell_is_blocked() {
    assert!(!archer_sees(&[".#.", "..."], 2, 1));
    assert!(!archer_sees(&["...", ".#."], 2, 1));
}

#[test]
fn a12_sight_is_mutual_and_blocked_by_exactly_the_cells_that_it_enters() {
    let cells = || (0..9).flat_map(|x| (0..9).map(move |y| cell(x, y)));
    for pillar in cells() {
        let board = Board::new((cells().filter(|&at| at != pillar)).map(|at| (at, Terrain::Floor)));
        for from in board.floor().iter() {
            for to in board.floor().iter() {
                let is_clear = !crosses(from.towards(to), from.towards(pillar));
                assert_eq!(
                    board.has_sight(from, to),
                    is_clear,
                    "{from:?} {to:?} {pillar:?}"
                );
            }
        }
    }
}

#[test]
fn a12_every_attack_and_targeted_spell_needs_sight() {
    let fighter = blue().weapon(SWORD).weapon(BOW).spell(BOLT).spell(CURSE);
    let bout = BoutBuilder::duel(Close, fighter, red())
        .arena(&[".O."])
        .start();
    for action in [
        bout.sword(),
        bout.bow(),
        bout.spell(Low),
        bout.nth_spell(1, Low),
    ] {
        assert_eq!(bout.refusal(action.at(B, 1)), Refusal::NoSight);
    }
}

#[test]
fn a12_the_dying_keep_their_cell_and_can_be_attacked_and_the_dead_leave_it() {
    let dying = red().life(1).stamina(0).at(2, 0);
    let mut bout = bout([blue().weapon(SWORD).at(0, 0), dying, red().at(19, 19)]);
    assert_eq!(bout.refusal(move_to(2, 0, 1)), Refusal::CellTaken);
    bout.strike(B, &[2]);
    assert_eq!(bout.health(B), Health::Dead);
    assert_eq!(bout.refusal(bout.sword().at(B, 1)), Refusal::BadAim);
    bout.play(move_to(2, 0, 1), &[]);
    assert_eq!(bout.cell(A), (2, 0));
}
