//! Which ruleset a file is for, and the errors for what belongs to the other.

use super::*;
use crate::rules::*;

const NOT_ARENA: &str = "is for Tactics, and this file is for Arena";
const NOT_TACTICS: &str = "is for Arena, and this file is for Tactics";

pub(super) fn duel_of(mark: &str, entrant: &str) -> String {
    let rival = if mark.is_empty() { "knight" } else { "reaver" };
    format!(
        "{mark}(name: \"X\", arena: \"pit\", sides: [(fighters: [({entrant}, at: (7, 7))]),
        (fighters: [(fighter: {rival:?}, at: (8, 7))])])"
    )
}

#[test]
fn the_mark_is_found_after_a_byte_order_mark_comments_and_attributes() {
    let guardian = text_of(Kind::Fighter, "guardian");
    for opening in [
        "\u{feff}Tactics(",
        "\u{feff}// 수호자 (mine)\r\n\r\nTactics\r\n(",
        "/* ( /* nested */ */ Tactics /* d20 */ (",
        "#![enable(implicit_some)]\n// Mine\n#![enable(unwrap_newtypes)] Tactics(",
    ] {
        let disk = TempHome::new();
        disk.write(
            "mods/m/x.fighter.ron",
            guardian.replace("Tactics(", opening),
        );
        let library = disk.open();
        assert_no_errors(&library);
        let read = ["x", "guardian"].map(|id| library.content.tactics_fighter(id).unwrap());
        assert_eq!(read[0], read[1]);
    }
    let marked = "// Mine\n#![enable(implicit_some)] Tactics(name: \"X\", hands: §3)";
    assert_error_at("x.shield.ron", marked, "out of range");
}

#[test]
fn the_word_in_a_comment_or_a_name_marks_nothing() {
    let mut content = builtin();
    let file = source("x.shield.ron", "// Tactics(\n(name: \"Tactics(\")");
    assert_eq!(content.add_layer([Ok(file)]), []);
    assert_eq!(
        content.get(Kind::Shield, "x").unwrap().ruleset,
        Some(Ruleset::Arena)
    );
}

#[test]
fn a_file_that_lacks_the_mark_or_should_not_have_it_is_told_so() {
    let (add, remove) = ("open it with `Tactics(`", "take away the `Tactics`");
    let fighter = tactics_fighter_with("").replace("Tactics(", "(");
    assert_error_at(
        "x.fighter.ron",
        &fighter.replace("abilities: ", "abilities: §"),
        add,
    );
    let fighter = format!("Tactics{}", fighter_with(""));
    assert_error_at(
        "x.fighter.ron",
        &fighter.replace("stats: ", "stats: §"),
        remove,
    );
    let rules = text_of(Kind::Rules, "tactics").replace("Tactics(", "(");
    assert_error_at("x.rules.ron", &rules.replace("turn: ", "turn: §"), add);
    let rules = text_of(Kind::Rules, "classic").replacen("\n(", "\nTactics(", 1);
    assert_error_at(
        "x.rules.ron",
        &rules.replace(" round: ", " round: §"),
        remove,
    );
}

#[test]
fn another_word_in_the_marks_place_is_pointed_at() {
    for word in ["tactics", "Tactic", "Arena"] {
        let shield = format!("// Mine\n§{word}(name: \"X\")");
        assert_error_at("x.shield.ron", &shield, "or for Tactics `Tactics(`");
    }
    assert_error_at(
        "x.spell.ron",
        &format!("§Tactics{}", spell("X")),
        "powers, not spells",
    );
}

#[test]
fn an_id_of_the_other_ruleset_is_pointed_at() {
    for (field, of_arena, of_tactics) in [
        ("weapons: [§?]", "sword", "longsword"),
        ("armour: §?", "mail", "plate"),
        ("shield: §?", "kite", "heater"),
        ("potions: [§?]", "tonic", "healing"),
    ] {
        let [of_arena, of_tactics] =
            [of_arena, of_tactics].map(|id| field.replace('?', &format!("{id:?}")));
        assert_error_at("x.fighter.ron", &fighter_with(&of_tactics), NOT_ARENA);
        assert_error_at(
            "x.fighter.ron",
            &tactics_fighter_with(&of_arena),
            NOT_TACTICS,
        );
    }
    let summons = |range, id| format!("(target: Cell, range: {range}, effects: [Summon(§{id:?})])");
    assert_error_at(
        "x.spell.ron",
        &spell_with("X", &summons("Close", "reaver")),
        NOT_ARENA,
    );
    assert_error_at(
        "x.power.ron",
        &power_with("Move", &summons("Squares(1)", "wisp")),
        NOT_TACTICS,
    );
    assert_error_at(
        "x.scenario.ron",
        &duel_of("", "fighter: §\"reaver\""),
        NOT_ARENA,
    );
    assert_error_at(
        "x.scenario.ron",
        &duel_of("Tactics", "fighter: §\"mage\""),
        NOT_TACTICS,
    );
}

#[test]
fn only_ids_of_the_files_own_ruleset_are_suggested() {
    let mut content = builtin();
    let file = source("x.fighter.ron", &fighter_with("armour: \"plat\""));
    let help = content.add_layer([Ok(file)]).remove(0).help.unwrap();
    assert!(
        help.contains("`mail`") && !help.contains("`plate`"),
        "{help}"
    );
    let fighter = tactics_fighter_with("armour: §\"plat\"");
    assert_error_at("x.fighter.ron", &fighter, "did you mean `plate`?");
}

#[test]
fn a_field_of_the_other_ruleset_is_pointed_at() {
    let weapon = |field| format!("(name: \"X\", attack: (kind: Melee, {field}))");
    for field in [
        "against: §Will",
        "bonus: §1",
        "damage: §Dice(1, 6)",
        "range: §Squares(2)",
    ] {
        assert_error_at("x.weapon.ron", &weapon(field), NOT_ARENA);
    }
    for field in [
        "lethality: §1",
        "deadly: §true",
        "ignores_armour: §true",
        "free_dice: §1",
    ] {
        assert_error_at(
            "x.weapon.ron",
            &format!("Tactics{}", weapon(field)),
            NOT_TACTICS,
        );
    }
    let bow = "(name: \"X\", attack: (kind: Ranged), needs_loading: §true)";
    assert_error_at("x.weapon.ron", bow, NOT_ARENA);
    assert_error_at(
        "x.fighter.ron",
        &fighter_with("powers: §[\"gash\"]"),
        NOT_ARENA,
    );
    assert_error_at(
        "x.fighter.ron",
        &tactics_fighter_with("spells: §[]"),
        NOT_TACTICS,
    );
    let scenario = duel_of("Tactics", "fighter: \"evoker\", spells: §[\"mend\"]");
    assert_error_at("x.scenario.ron", &scenario, NOT_TACTICS);
}

#[test]
fn an_effect_or_a_value_of_the_other_ruleset_is_pointed_at() {
    let potion = |effect| format!("(name: \"X\", effects: [Heal(Life, 1), OnCaster([{effect}])])");
    for effect in [
        "§Prone",
        "Modify(value: §Speed, by: 1, lasts: Battle)",
        "If(condition: Not(§Within(Squares(1))), then: [Heal(Life, 1)])",
    ] {
        assert_error_at("x.potion.ron", &potion(effect), NOT_ARENA);
    }
    for effect in [
        "§Grant(Action, 1)",
        "§Drain(Mana, 1)",
        "§Heal(Stamina, 1)",
        "§Regenerate(amount: 1, lasts: Battle)",
        "§Lock(kind: Dispelling, lasts: Battle)",
        "Modify(value: §Guard, by: 1, lasts: Battle)",
    ] {
        assert_error_at(
            "x.potion.ron",
            &format!("Tactics{}", potion(effect)),
            NOT_TACTICS,
        );
    }
    assert_error_at(
        "x.armour.ron",
        "(name: \"X\", modifiers: {Dex: 1, Ac: §1})",
        NOT_ARENA,
    );
    let armour = "Tactics(name: \"X\", modifiers: {Initiative: 1, Cover: §1})";
    assert_error_at("x.armour.ron", armour, NOT_TACTICS);
}

#[test]
fn a_range_of_the_other_ruleset_is_pointed_at() {
    for tier in [
        "(target: Enemy, range: §Squares(3), effects: [Swap])",
        "(target: §Area(Squares(1)), range: Close, effects: [Heal(Life, 1)])",
    ] {
        assert_error_at("x.spell.ron", &spell_with("X", tier), NOT_ARENA);
    }
    for does in [
        "(target: Enemy, range: §Close, effects: [Swap])",
        "(target: §Area(Contact), range: Squares(3), effects: [Prone])",
        "(target: Enemy, attack: (kind: Ranged, range: §Ranged))",
        "(target: Enemy, range: Squares(3), requires: §Within(Close), effects: [Swap])",
    ] {
        assert_error_at(
            "x.power.ron",
            &power_with("Standard", does),
            "as in `Squares(5)`",
        );
    }
}
