//! The stack of frames has a fixed size, and must hold the deepest chain that files can make.

use super::*;
use crate::rules::*;
use crate::testing::{A, Asked, B, Bout, C};

/// Effects nested to the limit, with each level leaving the rest of its list on the stack.
const RIDERS: &str =
    "[OnCaster([OnCaster([OnCaster([Hurt(1), Hurt(1)]), Hurt(1)]), Hurt(1)]), Hurt(1)]";

#[test]
fn nested_riders_on_an_opportunity_against_a_readied_charge_against_a_charge_fit_the_stack() {
    let weapon = format!(
        "Tactics(name: \"X\", attack: (kind: Melee, damage: Dice(1, 4),
        on_hit: {RIDERS}, on_damage: {RIDERS}))"
    );
    let scenario = r#"Tactics(name: "X", arena: "x", sides: [
        (fighters: [(fighter: "x", at: (1, 0))]),
        (fighters: [(fighter: "x", at: (7, 0)), (fighter: "x", at: (0, 0))])])"#;
    let files = [
        source("x.weapon.ron", &weapon),
        source("x.fighter.ron", &tactics_fighter_with("weapons: [\"x\"]")),
        source(
            "x.arena.ron",
            r#"(name: "X", floor_colour: (0, 0, 0), rows: ["........"])"#,
        ),
        source("x.scenario.ron", scenario),
    ];
    let mut content = builtin();
    assert_eq!(content.add_layer(files.map(Ok)), []);
    let mut bout = Bout::new(content.setup_under("x", "tactics").unwrap());
    bout.open(&[], &[3, 2, 1]);

    bout.play(Action::Ready(Trigger::Moves).alone(), &[]);
    bout.play(Action::Charge(B).alone(), &[]);
    bout.play(Action::EndTurn.alone(), &[]);
    bout.play(Action::Charge(A).at(Cell::new(2, 0), 0), &[]);
    assert_eq!(bout.asked(), (A, Asked::React));
    bout.play(Action::Charge(B).at(Cell::new(5, 0), 0), &[]);
    assert_eq!(bout.asked(), (C, Asked::Opportunity));

    // The hit, its damage, and the miss with which the readied charge ends.
    bout.play(bout.sword().alone(), &[15, 2, 1]);
    assert_eq!([A, B, C].map(|it| bout.life(it)), [25, 30, 22]);
    assert_eq!((bout.cell(A), bout.asked()), ((5, 0), (B, Asked::Act)));
}
