//! Mods: their order, their overrides, their limits and their switches.

use super::*;
use crate::text::{Language, Text};

fn mod_names(library: &Library) -> Vec<&str> {
    library.mods.iter().map(|it| &*it.name).collect()
}

#[test]
fn installed_mods_load_by_name_and_named_ones_after_them_in_the_order_given() {
    let disk = TempHome::new();
    for folder in ["mods/B", "mods/a", "mods/c", "y", "x"] {
        disk.write(&format!("{folder}/spells/mend.spell.ron"), spell(folder));
    }
    assert_eq!(spell_name(&disk.open(), "mend"), Some("mods/c"));
    let library = disk.open_with(&["y", "x"]);
    assert_eq!(mod_names(&library), ["a", "B", "c", "y", "x"]);
    assert_eq!(spell_name(&library, "mend"), Some("x"));
    assert_eq!(library.mods[0].overrides, [Kind::Spell.key("mend")]);
}

#[test]
fn a_named_folder_is_one_mod_or_a_folder_of_mods() {
    let disk = TempHome::new();
    disk.write("all/one/spells/a.spell.ron", spell("A"));
    disk.write("all/two/b.spell.ron", spell("B"));
    disk.write("all/two/mod.ron", "(name: \"Second\", format: 1)");
    assert_eq!(mod_names(&disk.open_with(&["all/one"])), ["one"]);
    let library = disk.open_with(&["all"]);
    assert_no_errors(&library);
    assert_eq!(mod_names(&library), ["one", "Second"]);
    assert_eq!(
        ["a", "b"].map(|id| spell_name(&library, id)),
        [Some("A"), Some("B")]
    );
}

#[test]
fn every_bad_file_is_reported_in_one_run_and_the_rest_is_loaded() {
    let disk = TempHome::new();
    disk.write("mods/m/a.spell.ron", "(");
    disk.write("mods/m/b.weapon.ron", "(name: \"B\")");
    disk.write("mods/m/c.fighter.ron", fighter_with("spells: [\"a\"]"));
    disk.write("mods/m/good.spell.ron", spell("Good"));
    disk.write("mods/n/mend.spell.ron", spell(""));
    let library = disk.open();
    assert_eq!(
        error_files(&library),
        [
            "a.spell.ron",
            "b.weapon.ron",
            "c.fighter.ron",
            "mend.spell.ron"
        ]
    );
    assert_eq!(spell_name(&library, "good"), Some("Good"));
    assert_eq!(library.content.spell("mend"), builtin().spell("mend"));
    assert!(library.content.setup_under("skirmish", "classic").is_ok());
}

#[test]
fn one_id_twice_in_a_mod_is_an_error_that_names_both_files() {
    let disk = TempHome::new();
    disk.write("mods/m/first/x.spell.ron", spell("First"));
    let second = disk.write("mods/m/second/x.spell.ron", spell("Second"));
    let library = disk.open();
    let error = only_error(&library);
    assert_eq!(
        (&error.file, spell_name(&library, "x")),
        (&second, Some("First"))
    );
    assert!(
        error.message.contains("duplicate id") && error.help.as_ref().unwrap().contains("first")
    );
}

#[test]
fn the_override_that_would_break_built_in_content_is_the_one_blamed() {
    let disk = TempHome::new();
    disk.write("mods/m/mend.spell.ron", spell("Innocent"));
    disk.write(
        "mods/m/pit.arena.ron",
        "(name: \"Tiny\", floor_colour: (0, 0, 0), rows: [\"..\"])",
    );
    let library = disk.open();
    assert_eq!(error_files(&library), ["pit.arena.ron"]);
    assert_eq!(spell_name(&library, "mend"), Some("Innocent"));
    assert!(library.content.setup_under("duel", "classic").is_ok());
}

#[test]
fn nothing_is_loaded_from_a_mod_for_a_newer_game() {
    let disk = TempHome::new();
    disk.write("mods/m/a.spell.ron", spell("A"));
    disk.write("mods/m/mod.ron", "(novelty: true,\nformat: 2)");
    let library = disk.open();
    let error = only_error(&library);
    assert!(error.message.contains("newer"), "{error}");
    assert_eq!(
        (error.line_and_column(), spell_name(&library, "a")),
        ((2, 9), None)
    );
}

#[test]
fn a_misspelt_manifest_is_reported() {
    let disk = TempHome::new();
    disk.write("mods/m/mod.ron", "(nmae: \"M\")");
    assert_eq!(
        only_error(&disk.open()).help.as_deref(),
        Some("did you mean `name`?")
    );
}

#[test]
fn a_mod_of_more_than_500_files_is_refused_whole() {
    let disk = TempHome::new();
    for number in 0..=500 {
        disk.write(&format!("mods/m/{number}.spell.ron"), spell("X"));
    }
    let library = disk.open();
    assert_eq!(
        (error_files(&library), spell_name(&library, "0")),
        (vec!["m"], None)
    );
}

#[cfg(unix)]
#[test]
fn links_out_of_a_mod_are_refused_and_links_within_it_are_followed() {
    use std::os::unix::fs::symlink;
    let disk = TempHome::new();
    let outside = disk.write("private/secret.spell.ron", spell("Secret"));
    let inside = disk.write("mods/m/real.spell.ron", spell("Real"));
    symlink(outside, disk.path("mods/m/out.spell.ron")).unwrap();
    symlink(disk.path("private"), disk.path("mods/m/spells")).unwrap();
    symlink(inside, disk.path("mods/m/in.spell.ron")).unwrap();
    let library = disk.open();
    assert_eq!(error_files(&library), ["out.spell.ron", "spells"]);
    let names = ["out", "secret", "in"].map(|id| spell_name(&library, id));
    assert_eq!(names, [None, None, Some("Real")]);
}

#[test]
fn names_files_add_up_and_are_used_only_in_their_language() {
    let disk = TempHome::new();
    let [mend, hex] = ["mend", "hex"].map(|id| format!("{}-{id}", Kind::Spell));
    disk.write(
        "mods/a/ko.names.ron",
        format!("{{{mend:?}: \"옛\", {hex:?}: \"{{ $x }}\"}}"),
    );
    disk.write("mods/b/ko.names.ron", format!("{{{mend:?}: \"치유\"}}"));
    let library = disk.open();
    assert_no_errors(&library);
    for (language, expected) in [
        (Language::Korean, ["치유", "{ $x }"]),
        (Language::English, ["Own"; 2]),
    ] {
        let mut text = Text::new(language);
        text.load_names(&library.content);
        assert_eq!([&mend, &hex].map(|id| text.content(id, "Own")), expected);
    }
}

#[test]
fn an_installed_mod_stays_switched_off_and_a_named_one_does_not() {
    let disk = TempHome::new();
    disk.write("mods/m/a.spell.ron", spell("A"));
    disk.write("mods/m/bad.spell.ron", "");
    disk.write("named/b.spell.ron", spell("B"));
    let loaded = |library: &Library| ["a", "b"].map(|id| spell_name(library, id).is_some());
    let mut library = disk.open_with(&["named"]);
    library.switch(0, false).unwrap();
    library.switch(1, false).unwrap();
    assert_eq!(loaded(&library), [false, false]);
    assert_no_errors(&library);
    assert_eq!(library.mods[0].errors.len(), 1);

    let mut library = disk.open_with(&["named"]);
    assert_eq!(loaded(&library), [false, true]);
    library.switch(0, true).unwrap();
    assert_eq!(loaded(&disk.open()), [true, false]);
}

#[test]
fn settings_of_every_format_are_read() {
    let disk = TempHome::new();
    disk.write("mods/m/a.spell.ron", spell("A"));
    disk.write(
        "settings.ron",
        include_str!("../../../tests/fixtures/format-1/settings.ron"),
    );
    let library = disk.open();
    assert_eq!(
        (library.errors().count(), library.mods[0].is_on),
        (0, false)
    );
}

#[test]
fn settings_that_cannot_be_read_are_reported_and_never_overwritten() {
    for damaged in [
        "(mods_switched_off: [\"m\"",
        "(format: 2)",
        "(volumes: (crowd: 11))",
        "",
    ] {
        let disk = TempHome::new();
        disk.write("mods/m/a.spell.ron", spell("A"));
        let settings = disk.write("settings.ron", damaged);
        let mut library = disk.open();
        assert_eq!(
            (error_files(&library), spell_name(&library, "a")),
            (vec!["settings.ron"], Some("A"))
        );
        assert_eq!(library.switch(0, false).unwrap_err().file, settings);
        assert_eq!(fs::read_to_string(settings).unwrap(), damaged);
    }
}
