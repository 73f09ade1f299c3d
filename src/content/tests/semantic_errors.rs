//! Semantic errors, and the positions that they point at.

use super::*;

#[track_caller]
fn assert_tier_error_at(tier: &str, phrase: &str) {
    assert_error_at("x.spell.ron", &spell_with("X", tier), phrase);
}

#[test]
fn an_error_reads_like_the_compilers() {
    let text = fighter_with("spells: [\"mned\"]");
    let errors = builtin().add_layer([Ok(source("x.fighter.ron", &text))]);
    let expected = r#"error: no spell `mned` is loaded
 --> x.fighter.ron:2:10
  |
2 | spells: ["mned"]
  |          ^^^^^^
  |
  = help: did you mean `mend`?"#;
    assert_eq!(errors[0].to_string(), expected);
}

#[test]
fn a_missing_tier_is_named() {
    let text =
        format!("(name: \"X\", colour: (0, 0, 0),\n tiers: §(low: {BLESS},\n high: {BLESS}))");
    assert_error_at("x.spell.ron", &text, "missing field `mid`");
}

#[test]
fn a_misspelling_inside_an_effect_gets_a_suggestion() {
    for (target, effect, meant) in [
        ("Enemy", "§Pul(cells: 1)", "Pull"),
        ("Enemy", "Pull(§cels: 1)", "cells"),
        ("Enemy", "Lock(kind: Move, lasts: §saveends)", "SaveEnds"),
        (
            "Enemy",
            "If(condition: Not(§Wonded), then: [Swap])",
            "Wounded",
        ),
        ("Cell", "Summon(§\"wsip\")", "wisp"),
    ] {
        let tier = format!("(target: {target}, range: Close, effects: [{effect}])");
        assert_tier_error_at(&tier, &format!("did you mean `{meant}`?"));
    }
}

#[test]
fn a_number_out_of_range_is_found_however_deep_it_lies() {
    for tier in [
        "(target: Caster, effects: [Heal(Life, 1), Heal(Life, §0)])",
        "(target: Caster, effects: [Grant(Mana, §21)])",
        "(target: Caster, effects: [Grant(Mana, §256)])",
        "(target: Caster, limit: PerTurn(§0), effects: [Heal(Life, 1)])",
        "(target: Caster, limit: Some(PerBattle(§99)), effects: [Heal(Life, 1)])",
        "(target: Enemy, attack: (kind: Melee, /* 한 ( */ free_dice: §11))",
        "(target: Enemy, attack: (kind: Melee, on_damage: [If(condition: Wounded, then: [Swap],
            otherwise: [OnCaster([Modify(value: Str, by: §-21, lasts: Battle)])])]))",
    ] {
        assert_tier_error_at(tier, "out of range");
    }
}

#[test]
fn an_effect_or_attack_that_does_not_suit_its_target_or_range_is_refused() {
    for (tier, phrase) in [
        ("(target: Caster, effects: [§Teleport])", "Cell"),
        ("(target: Caster, effects: [§Pull(cells: 1)])", "themselves"),
        (
            "(target: AllEnemies, range: Close, effects: [§Swap])",
            "one fighter",
        ),
        (
            "(target: Cell, range: Close, effects: [§Heal(Life, 1)])",
            "OnCaster",
        ),
        ("(target: §Ally, attack: (kind: Melee))", "Enemy"),
        (
            "(target: Enemy, range: §Close, attack: (kind: Melee))",
            "reach",
        ),
        ("§(target: Enemy, effects: [Swap])", "`range`"),
        ("(target: Caster, effects: §[])", "does nothing"),
        (
            "(target: Ally, range: Close, requires: §Not(Surged), effects: [Swap])",
            "`If`",
        ),
    ] {
        assert_tier_error_at(tier, phrase);
    }
}

#[test]
fn a_tier_holds_16_effects_nested_3_deep_and_no_more() {
    let many = |count| {
        format!(
            "(target: Caster, effects: [{}])",
            "Heal(Life, 1),".repeat(count)
        )
    };
    let deep =
        |inner| format!("(target: Caster, effects: [OnCaster([OnCaster([OnCaster([{inner}])])])])");
    for tier in [many(16), deep("Heal(Life, 1)")] {
        let file = source("x.spell.ron", &spell_with("X", &tier));
        assert_eq!(builtin().add_layer([Ok(file)]), []);
    }
    assert_tier_error_at(&format!("§{}", many(17)), "the limit is 16");
    assert_tier_error_at(&deep("§OnCaster([Heal(Life, 1)])"), "at most 3 deep");
    let brackets = format!("{}§{}", "(".repeat(24), "(".repeat(100_000));
    assert_error_at("x.spell.ron", &brackets, "nested");
}

#[test]
fn dangling_and_duplicate_ids_are_pointed_at() {
    for (fields, phrase) in [
        ("armour: §\"mial\"", "did you mean `mail`?"),
        ("weapons: [\"bow\", §\"bow\"]", "duplicate id"),
        ("spells: [\"mend\", §\"mend\"]", "duplicate id"),
    ] {
        assert_error_at("x.fighter.ron", &fighter_with(fields), phrase);
    }
    let names = format!("{{\n\"{}-mned\": §\"치유\"}}", Kind::Spell);
    assert_error_at("ko.names.ron", &names, "did you mean `mend`?");
}

#[test]
fn a_key_that_a_map_gives_twice_is_refused() {
    let armour = "(name: \"X\", modifiers: {Guard: 1, Cover: 1, §Guard: 5})";
    assert_error_at("x.armour.ron", armour, "twice");
    let names = format!(
        "{{\"{0}-mend\": \"가\",\n§\"{0}-mend\": \"나\"}}",
        Kind::Spell
    );
    assert_error_at("ko.names.ron", &names, "twice");
}

#[test]
fn errors_in_arenas_scenarios_and_rules_are_pointed_at() {
    let arena = "(name: \"X\", floor_colour: (0, 0, 0), rows: [\n\"...\",\n§\".?.\"])";
    assert_error_at("x.arena.ron", arena, "unknown terrain");
    for (second, phrase) in [
        ("fighter: §\"knigth\", at: (8, 7)", "did you mean `knight`?"),
        ("fighter: \"knight\", at: §(7, 7)", "another fighter"),
        ("fighter: \"knight\", at: §(-1, 127)", "not floor"),
    ] {
        let scenario = format!(
            "(name: \"X\", arena: \"pit\", sides: [(fighters: [(fighter: \"mage\", at: (7, 7))]),
            (fighters: [({second})])])"
        );
        assert_error_at("x.scenario.ron", &scenario, phrase);
    }
    let classic = text_of(Kind::Rules, "classic");
    assert_error_at(
        "x.rules.ron",
        &classic.replace("most_dice: ", "most_dice: §1"),
        "out of range",
    );
}

#[test]
fn a_summon_that_summons_itself_is_refused_even_through_another() {
    let summons = |id| {
        spell_with(
            "X",
            &format!("(target: Cell, range: Close, effects: [Summon({id:?})])"),
        )
    };
    for knows in ["egg", "hatch"] {
        let mut content = builtin();
        let errors = content.add_layer(
            [
                source("egg.spell.ron", &summons("hen")),
                source(
                    "hen.fighter.ron",
                    &fighter_with(&format!("spells: [{knows:?}]")),
                ),
                source("hatch.spell.ron", &summons("chick")),
                source("chick.fighter.ron", &fighter_with("spells: [\"egg\"]")),
            ]
            .map(Ok),
        );
        assert_eq!(errors[0].file, PathBuf::from("egg.spell.ron"));
        assert_eq!(errors[0].line_and_column(), (4, 47));
        assert!(errors[0].message.contains("summons itself"));
        assert!(content.spell("egg").is_none() && content.fighter("hen").is_none());
    }
}

#[test]
fn a_files_text_never_reaches_the_terminal_as_an_escape() {
    for escape in ["\x1b[2J", "\u{9b}2J", "\x07", "\\u{1b}[2J", "\\u{9b}2J"] {
        let mut content = builtin();
        let errors = content.add_layer(
            [
                source("name.spell.ron", &spell(escape)),
                source(
                    "id.fighter.ron",
                    &fighter_with(&format!("armour: \"{escape}\"")),
                ),
                source(&format!("{escape}.spell.ron"), &format!("({escape})")),
                source(&format!("{escape}.shield.ron"), "(name: \"X\")"),
            ]
            .map(Ok),
        );
        assert_eq!(errors.len(), 3);
        let help = content.suggest(Kind::Shield, "nothing like it");
        for shown in errors.iter().map(ToString::to_string).chain(help) {
            assert!(
                !shown.replace('\n', "").contains(char::is_control),
                "{shown:?}"
            );
        }
    }
}

#[test]
fn an_error_in_a_very_long_line_is_shown_briefly() {
    for letter in ["a", "가", "\u{316}"] {
        let file = source("x.spell.ron", &spell(&letter.repeat(50_000)));
        let shown = builtin().add_layer([Ok(file)])[0].to_string();
        assert!(
            shown.len() < 4000 && shown.contains("x.spell.ron:2:7"),
            "{}",
            shown.len()
        );
    }
}

#[test]
fn moments_origins_wounds_and_gauntlets_are_checked() {
    for (name, marked, phrase) in [
        (
            "x.trait.ron",
            r#"(name: "X", when: {TurnEnds: [§Push(cells: 1)]})"#,
            "themselves",
        ),
        (
            "x.trait.ron",
            r#"(name: "X", when: {Hits: §[]})"#,
            "holds no effects",
        ),
        (
            "x.trait.ron",
            r#"(name: "X", when: {Hits: [Swap], §Hits: [Swap]})"#,
            "given twice",
        ),
        (
            "x.origin.ron",
            r#"§Tactics(name: "X")"#,
            "Tactics has no origins",
        ),
        (
            "x.shield.ron",
            r#"Tactics(name: "X", when: {Soaks: §[Prone]})"#,
            "`Soaks` is for Arena",
        ),
        (
            "x.fighter.ron",
            &fighter_with(r#"trait: §"bersrker""#),
            "did you mean `berserker`",
        ),
        (
            "x.scenario.ron",
            &text_of(Kind::Scenario, "duel").replacen("at:", "lost: (life: §3), at:", 1),
            "from 0 to 2",
        ),
        (
            "x.gauntlet.ron",
            &text_of(Kind::Gauntlet, "gauntlet").replacen(
                "wares: {",
                r#"wares: {"weapon-swrod": §1,"#,
                1,
            ),
            "did you mean `sword`",
        ),
    ] {
        assert_error_at(name, marked, phrase);
    }
}
