//! A54: whom each shape touches.

use super::*;

fn touched(target: &str, aim: impl Into<Aim>) -> Vec<(i8, i8)> {
    let caster = blue()
        .spell(format!(
            "(target: {target}, range: Ranged, effects: [Hurt(1)])"
        ))
        .at(5, 5);
    let foes = [(7, 5), (9, 5), (8, 7), (5, 7), (9, 4), (15, 5)].map(|(x, y)| red().at(x, y));
    let mut bout = bout([caster].into_iter().chain(foes));
    bout.release(0, aim);
    (0..7)
        .map(FighterId)
        .filter(|&it| bout.life(it) < 3)
        .map(|it| bout.cell(it))
        .collect()
}

#[test]
fn a54_a_line_a_cone_and_a_wall_take_their_direction_from_the_aim() {
    assert_eq!(touched("Line", cell(9, 5)), [(7, 5), (9, 5)]);
    assert_eq!(touched("Cone", cell(9, 5)), [(7, 5), (9, 5), (8, 7)]);
    assert_eq!(touched("Wall(3)", cell(9, 5)), [(9, 5), (9, 4)]);
}

#[test]
fn a54_a_chain_jumps_to_the_nearest_until_its_jumps_or_its_reach_run_out() {
    assert_eq!(
        touched("Chain(jumps: 2, reach: Close)", B),
        [(7, 5), (9, 5), (9, 4)]
    );
    assert_eq!(
        touched("Chain(jumps: 5, reach: Close)", B),
        [(7, 5), (9, 5), (8, 7), (5, 7), (9, 4)]
    );
}
