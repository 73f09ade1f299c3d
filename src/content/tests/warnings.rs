//! Text that is legal and can never act.

use super::*;

fn warnings(tier: &str) -> Vec<String> {
    let content = builtin()
        .with_files([source("x.spell.ron", &spell_with("X", tier))])
        .unwrap();
    content
        .warnings(content.get(Kind::Spell, "x").unwrap())
        .into_iter()
        .map(|it| it.message)
        .collect()
}

#[test]
fn text_that_can_never_act_is_warned_of() {
    let ongoing = "Ongoing(power: 5, lasts: SaveEnds)";
    for (tier, expected) in [
        (
            "target: Enemy, effects: [Ongoing(power: 5, lasts: ThisTurn)]",
            "ends before it can act",
        ),
        (
            &format!("target: Enemy, effects: [{ongoing}, {ongoing}]"),
            "replaces an earlier effect",
        ),
        (
            "target: Cell, effects: [Summon(\"wisp\"), Summon(\"wisp\")]",
            "has taken this cell",
        ),
        (
            "target: Ally, requires: IsEnemy, effects: [Heal(Life, 1)]",
            "never true",
        ),
    ] {
        let found = warnings(&format!("(range: Close, {tier})"));
        assert!(
            found.first().is_some_and(|it| it.contains(expected)),
            "{tier}: {found:?}"
        );
    }
}

#[test]
fn the_built_in_content_has_no_warnings() {
    let content = builtin();
    for loaded in Kind::ALL.into_iter().flat_map(|kind| content.of_kind(kind)) {
        assert_eq!(content.warnings(loaded), [], "{}", loaded.source.key);
    }
}
