//! Semantic errors in potions and in the fighters, rules and weapons of Tactics, and the positions they point at.

use super::*;

pub(super) const OUT_OF_RANGE: &str = "out of range";

/// A valid `text`, with the number in one of its fields replaced and marked.
fn with_number(text: &str, field: &str, number: i32) -> String {
    let key = format!("{field}: ");
    let is_whole = |&(at, _): &(usize, &str)| text[..at].ends_with([' ', '(']);
    let start = text.match_indices(&key).find(is_whole).unwrap().0 + key.len();
    let rest = text[start..].trim_start_matches(|letter: char| letter.is_ascii_digit());
    format!("{}§{number}{rest}", &text[..start])
}

/// Each field takes both ends of its range, and is refused one beyond either.
#[track_caller]
fn assert_ranges(name: &str, text: &str, ranges: &[(&str, i32, i32)]) {
    for &(field, min, max) in ranges {
        for (end, beyond) in [(min, min - 1), (max, max + 1)] {
            let valid = with_number(text, field, end).replace('§', "");
            assert_eq!(builtin().add_layer([Ok(source(name, &valid))]), []);
            // A negative value in an unsigned field is a parse error from ron, not a range error.
            if beyond >= 0 || min < 0 {
                assert_error_at(name, &with_number(text, field, beyond), OUT_OF_RANGE);
            }
        }
    }
}

#[test]
fn the_numbers_of_a_fighter_are_held_to_their_ranges() {
    let ranges = [
        ("level", 1, 30),
        ("str", -20, 20),
        ("wil", -20, 20),
        ("ac", 0, 60),
        ("will", 0, 60),
        ("hit_points", 1, 250),
        ("speed", 0, 15),
        ("initiative", -40, 40),
    ];
    let fighter = tactics_fighter_with("level: 1, initiative: 0");
    assert_ranges("x.fighter.ron", &fighter, &ranges);
    assert_error_at(
        "x.fighter.ron",
        &with_number(&fighter, "hit_points", 300),
        "stop at 250",
    );
}

#[test]
fn the_numbers_of_the_rules_are_held_to_their_ranges() {
    let ranges = [
        ("standard", 0, 5),
        ("move", 0, 5),
        ("minor", 0, 5),
        ("action_points", 0, 5),
        ("critical_on", 2, 21),
        ("fumble_on", 0, 19),
        ("levels_per_bonus", 1, 30),
        ("shift", 1, 21),
        ("run_bonus", 0, 21),
        ("crawl_divisor", 1, 21),
        ("shortest_charge", 1, 21),
        ("bull_rush_push", 1, 21),
        ("need", 1, 21),
        ("failures_to_die", 1, 5),
        ("highest_level", 1, 30),
        ("rounds", 1, 100),
        ("fighters", 2, 16),
    ];
    assert_ranges("x.rules.ron", &text_of(Kind::Rules, "tactics"), &ranges);
    let ranges = [("least_refill", 0, 10), ("unrolled_dice", 1, 10)];
    assert_ranges("x.rules.ron", &text_of(Kind::Rules, "tournament"), &ranges);
}

#[test]
fn the_unarmed_strike_is_a_plain_one() {
    let rules = text_of(Kind::Rules, "tactics");
    for (unarmed, phrase) in [
        ("(kind: §Ranged, damage: Dice(1, 4))", "must be `Melee`"),
        (
            "(kind: Melee, damage: Dice(1, 4), range: §Squares(2))",
            "one square",
        ),
        ("§(kind: Melee)", "dice of its own"),
    ] {
        let rules = rules.replace("(kind: Melee, damage: Dice(1, 4))", unarmed);
        assert_error_at("x.rules.ron", &rules, phrase);
    }
}

#[test]
fn rules_that_a_fighter_or_a_scenario_does_not_fit_are_refused_for_that_match() {
    let rules = text_of(Kind::Rules, "tactics");
    for (field, scenario, phrase) in [
        ("highest_level", "legends", "from 1 to 4"),
        ("fighters", "skirmish", "at most 4 fighters"),
    ] {
        let (mut content, rules) = (builtin(), with_number(&rules, field, 4).replace('§', ""));
        assert_eq!(content.add_layer([Ok(source("x.rules.ron", &rules))]), []);
        assert!(content.setup_under("duel", "x").is_ok());
        let errors = content.setup_under(scenario, "x").unwrap_err();
        assert!(errors[0].message.contains(phrase), "{errors:?}");
    }
}

#[test]
fn what_a_fighter_carries_and_knows_is_checked() {
    for (fields, phrase) in [
        (r#"powers: [§"gahs"]"#, "did you mean `gash`?"),
        (r#"powers: ["gash", §"gash"]"#, "listed twice"),
        (
            r#"powers: §["gash", "rally", "feint", "banner", "rebuke", "whirlwind", "steady-aim"]"#,
            "from 0 to 6",
        ),
        (
            r#"potions: ["healing", "healing", §"heeling"]"#,
            "did you mean `healing`?",
        ),
        (
            r#"potions: §["healing", "healing", "healing", "healing"]"#,
            "from 0 to 3",
        ),
        ("size: §Hugee", "did you mean `Huge`?"),
    ] {
        assert_error_at("x.fighter.ron", &tactics_fighter_with(fields), phrase);
    }
}

#[test]
fn errors_in_a_weapon_are_pointed_at() {
    for (fields, phrase) in [
        ("§(kind: Melee)", "as in `damage: Dice(1, 8)`"),
        ("(kind: Melee, damage: §Weapon(1))", "dice of its own"),
        ("(kind: Melee, damage: Dice(§0, 6))", OUT_OF_RANGE),
        ("(kind: Melee, damage: Dice(§21, 6))", OUT_OF_RANGE),
        ("(kind: Melee, damage: Dice(1, §0))", "a die has 4, 6"),
        (
            "(kind: Melee, damage: Dice(§count: 1, sides: 6))",
            "`Dice(1, 8)`",
        ),
        (
            "(kind: Melee, damage: Dice(1, 6), bonus: §21)",
            OUT_OF_RANGE,
        ),
        (
            "(kind: Melee, damage: Dice(1, 6), might: §Dex)",
            "STR in melee",
        ),
        (
            "(kind: Melee, damage: Dice(1, 6), against: §Will)",
            "against AC",
        ),
        (
            "(kind: §Ranged, damage: Dice(1, 6))",
            "must state its `range`",
        ),
        (
            "(kind: Ranged, damage: Dice(1, 6), range: Squares(§99))",
            OUT_OF_RANGE,
        ),
        ("(kind: Melee, damage: Dice(1, 6)), hands: §0", OUT_OF_RANGE),
        (
            "(kind: Melee, damage: Dice(1, 6)), needs_loading: §true",
            "only a ranged",
        ),
        (
            "(kind: Melee, damage: Dice(1, 6)), effects: §[Prone]",
            "only a potion",
        ),
    ] {
        assert_error_at(
            "x.weapon.ron",
            &format!("Tactics(name: \"X\", attack: {fields})"),
            phrase,
        );
    }
}

#[test]
fn errors_in_a_potion_are_pointed_at_in_both_rulesets() {
    let many = format!("§(name: \"X\", effects: [{}])", "Heal(Life, 1),".repeat(17));
    assert_error_at("x.potion.ron", &many, "the limit is 16");
    for (fields, phrase) in [
        ("effects: §[]", "does nothing"),
        ("effects: [Heal(Life, §101)]", OUT_OF_RANGE),
        ("effects: [§Teleport]", "`target: Cell`"),
        (
            "effects: [If(condition: §Surged, then: [Swap])]",
            "only a spell",
        ),
        (
            "effects: [Heal(Life, 1)], modifiers: §{Str: 1}",
            "no modifiers",
        ),
        (
            "effects: [Heal(Life, 1)], attack: §(kind: Melee)",
            "only a weapon",
        ),
        (
            "effects: [Heal(Life, 1)], look: §\"potoin\"",
            "did you mean `potion`?",
        ),
    ] {
        for mark in ["", "Tactics"] {
            assert_error_at(
                "x.potion.ron",
                &format!("{mark}(name: \"X\", {fields})"),
                phrase,
            );
        }
    }
}
