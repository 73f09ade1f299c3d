use std::collections::HashSet;

use super::*;
use crate::rules::*;

/// The line, column, message and help of the one error in a file.
#[track_caller]
fn error_in(file_name: &str, text: &str) -> String {
    let mut content = builtin();
    let file = source(file_name, text);
    let errors = content.add_layer([Ok(file.clone())]);
    let [error] = &errors[..] else {
        panic!("expected one error: {errors:?}");
    };
    assert_eq!(error.file, file.path);
    assert!(content.get(file.key.kind, &file.key.id).is_none());
    let (line, column) = error.line_and_column();
    let help = error.help.as_ref().map(|help| format!(" ({help})"));
    format!(
        "{line}:{column} {}{}",
        error.message,
        help.unwrap_or_default()
    )
}

/// The error in a fighter that is valid except for `line`, which is line 4.
fn fighter_error(line: &str) -> String {
    let text = format!("(\n  name: \"X\", look: \"knight\",\n  stats: Rolled(seed: 1),\n{line}\n)");
    error_in("x.fighter.ron", &text)
}

#[test]
fn the_built_in_content_has_no_errors() {
    let errors = Content::builtin().1;
    assert_eq!(
        errors.iter().map(ToString::to_string).collect::<String>(),
        ""
    );
}

#[test]
fn there_are_ten_arena_fighters_six_spells_and_six_arenas_with_cover() {
    let content = builtin();
    assert!(content.listed(Kind::Fighter, Ruleset::Arena).count() >= 10);
    assert!(content.ids(Kind::Spell).count() >= 6);
    let has_cover = |id: &&str| {
        let mut terrain = content.arena(id).unwrap().terrain();
        terrain.any(|(_, terrain)| matches!(terrain, Terrain::Cover(_)))
    };
    assert!(content.ids(Kind::Arena).filter(has_cover).count() >= 6);
}

#[test]
fn the_four_scenarios_have_the_sides_that_their_names_promise() {
    let content = builtin();
    let sizes = |id| {
        let sides = &content.scenario(id).unwrap().sides;
        sides
            .iter()
            .map(|side| side.fighters.len())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        ["duel", "skirmish", "war"].map(sizes),
        [[1, 1], [3, 3], [8, 8]]
    );
    assert_eq!(sizes("brawl").len(), 4);
}

#[test]
fn both_sides_of_the_skirmish_have_melee_shooting_and_magic() {
    let content = builtin();
    let setup = content
        .setup("skirmish", content.rules("classic").unwrap())
        .unwrap();
    let opening = Snapshot::opening(&setup);
    let game = opening.view(&setup);
    for side in setup.sides() {
        let team = || game.fighters().filter(|fighter| fighter.side() == side);
        for kind in [AttackKind::Melee, AttackKind::Ranged] {
            assert!(team().any(|fighter| fighter.weapons_of(kind).next().is_some()));
        }
        assert!(team().any(|fighter| fighter.spellbook.iter().next().is_some()));
    }
}

#[test]
fn the_pit_is_the_standard_circle() {
    let content = builtin();
    let terrain = content.arena("pit").unwrap().terrain();
    let cells: HashSet<_> = terrain
        .map(|(cell, _)| Cell::new(7, 7).towards(cell))
        .collect();
    let square = (-8..=8).flat_map(|x| (-8..=8).map(move |y| (x, y)));
    assert_eq!(cells, square.filter(|(x, y)| x * x + y * y < 64).collect());
}

#[test]
fn a_misspelt_field_is_pointed_at_with_a_suggestion() {
    let expected = "4:3 unknown field `levle` (did you mean `level`?)";
    assert_eq!(fighter_error("  levle: 2,"), expected);
}

#[test]
fn a_number_out_of_range_is_pointed_at() {
    let expected = "4:10 9 is out of range: it must be from 1 to 5";
    assert_eq!(fighter_error("  level: 9,"), expected);
}

#[test]
fn an_unknown_id_is_pointed_at_in_its_list() {
    let expected = "4:20 no weapon `swrod` is loaded (did you mean `sword`?)";
    assert_eq!(fighter_error(r#"  weapons: ["bow", "swrod"],"#), expected);
}

#[test]
fn columns_count_characters_and_not_bytes() {
    let text = r#"(name: "장검", attack: (kind: Mele))"#;
    let expected = "1:29 unknown variant `Mele` (did you mean `Melee`?)";
    assert_eq!(error_in("x.weapon.ron", text), expected);
}

#[test]
fn a_missing_field_is_reported_where_its_brackets_open() {
    let text = "(\n  name: \"X\",\n  attack: (\n    lethality: 1,\n  ),\n)";
    assert_eq!(error_in("x.weapon.ron", text), "3:11 missing field `kind`");
}

#[test]
fn an_empty_file_is_called_empty() {
    assert_eq!(
        error_in("x.spell.ron", "// to do\n"),
        "1:1 the file is empty"
    );
}

#[test]
fn no_built_in_gear_gives_action_or_mana_dice_unconditionally() {
    let content = builtin();
    let kinds = [
        Kind::Weapon,
        Kind::Armour,
        Kind::Shield,
        Kind::Origin,
        Kind::Trait,
    ];
    let mut checked = 0;
    for (kind, id) in kinds.into_iter().flat_map(|kind| {
        content
            .ids_in(kind, Ruleset::Arena)
            .map(move |id| (kind, id))
    }) {
        let gear = content.gear(kind, id).unwrap();
        let unearned = [Moment::FirstTurn, Moment::TurnStarts, Moment::TurnEnds];
        let effects = unearned
            .iter()
            .filter_map(|it| gear.when.get(it))
            .flat_map(|it| all_effects(it));
        for effect in effects {
            let is_gift = matches!(effect, Effect::Grant(PoolKind::Action | PoolKind::Mana, _))
                || matches!(effect, Effect::Modify { value: Value::Action, by, .. } if by.as_fixed().is_none_or(|it| it > 0));
            assert!(!is_gift, "{id}: {effect:?}");
            checked += 1;
        }
        assert!(gear.modifiers.get(Value::Action) <= 0, "{id}");
    }
    assert!(checked > 0);
}
