//! A55 to A59, where Tactics differs.

use super::*;

#[test]
fn a58_an_arrival_takes_the_last_turn_of_their_round() {
    let mut bout = BoutBuilder::new([blue().at(0, 0), blue().at(1, 0), red().at(5, 0)])
        .with_entrant((1, 0), "arrives: 2")
        .start();
    let turns = [(); 5].map(|()| {
        let fighter = bout.asked().0;
        bout.play(EndTurn.alone(), &[]);
        fighter
    });
    assert_eq!(turns, [A, C, A, C, B]);
}

#[test]
fn a59_a_bull_rush_over_a_drop_takes_every_hit_point() {
    let builder =
        BoutBuilder::new([blue().at(0, 0), red().at(1, 0), red().at(0, 1)]).arena(&[".._", "..."]);
    let mut bout = builder
        .with_ground('_', "movement: Drops, when: {Enters: [Down]}")
        .start();
    bout.roll(Action::Shove, B, &[15]);
    assert_eq!(
        (bout.cell(A), bout.cell(B), bout.life(B)),
        ((0, 0), (1, 0), 0)
    );
}
