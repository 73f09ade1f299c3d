//! Semantic errors in powers, and the positions that they point at.

use super::tactics::OUT_OF_RANGE;
use super::*;

#[test]
fn errors_in_a_power_are_pointed_at() {
    for (does, phrase) in [
        (
            "§(target: Enemy, effects: [Prone])",
            "a power with no attack",
        ),
        ("(target: Caster, effects: §[])", "this power does nothing"),
        ("(target: Caster, effects: [Hurt(§101)])", OUT_OF_RANGE),
        (
            "(target: Caster, effects: [Ongoing(damage: §41, lasts: Battle)])",
            OUT_OF_RANGE,
        ),
        (
            "(target: Caster, effects: [Ongoing(power: §-1, lasts: Battle)])",
            OUT_OF_RANGE,
        ),
        (
            "(target: Caster, requires: §Surged, effects: [Prone])",
            "only a spell",
        ),
        (
            "(target: Caster, effects: [If(condition: §Surged, then: [Prone])])",
            "only a spell",
        ),
        (
            "(target: §AllAllies, attack: (kind: Melee))",
            "`AllEnemies`",
        ),
        (
            "(target: Enemy, range: §Squares(2), attack: (kind: Melee))",
            "inside the attack",
        ),
        (
            "(target: Enemy, attack: (kind: Melee, damage: Weapon(§7)))",
            OUT_OF_RANGE,
        ),
        (
            "(target: Enemy, attack: (kind: Melee, on_damage: §[Prone]))",
            "use `on_hit`",
        ),
        (
            "(target: Area(Squares(2)), range: Squares(5), effects: [§RaiseCover(Light)])",
            "`target: Area(Squares(1))`",
        ),
    ] {
        assert_error_at("x.power.ron", &power_with("Standard", does), phrase);
    }
}

#[test]
fn a_power_that_triggers_is_not_aimed_and_makes_no_attack() {
    for action in ["TurnStart", "TurnEnd"] {
        for (does, phrase) in [
            (
                "(target: §Enemy, range: Squares(1), effects: [Prone])",
                "nobody aims",
            ),
            ("(target: AllEnemies, attack: §(kind: Melee))", "use `Hurt`"),
        ] {
            assert_error_at("x.power.ron", &power_with(action, does), phrase);
        }
    }
}

#[test]
fn a_power_that_summons_itself_is_refused_even_through_another_or_an_override() {
    let summons = |id| {
        let does = format!("(target: Cell, range: Squares(1), effects: [Summon({id})])");
        power_with("Free", &does)
    };
    let knows = |id| tactics_fighter_with(&format!("powers: [{id:?}]"));
    for first in ["egg", "hatch"] {
        let mut content = builtin();
        let files = [
            source("egg.power.ron", &summons("\"hen\"")),
            source("hen.fighter.ron", &knows(first)),
            source("hatch.power.ron", &summons("\"chick\"")),
            source("chick.fighter.ron", &knows("egg")),
        ];
        let error = content.add_layer(files.map(Ok)).remove(0);
        assert_eq!(
            (error.file.to_str(), error.line_and_column()),
            (Some("egg.power.ron"), (2, 58))
        );
        assert!(error.message.contains("summons itself"), "{error}");
        assert!(content.power("egg").is_none() && content.tactics_fighter("hen").is_none());
    }
    assert_error_at(
        "toppling-blow.power.ron",
        &summons("§\"guardian\""),
        "knows this power",
    );
}
