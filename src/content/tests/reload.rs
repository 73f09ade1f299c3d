//! Files that change while the game runs.

use super::*;
use crate::rules::*;

const FILE: &str = "mods/m/x.spell.ron";

fn running() -> (TempHome, Library) {
    let disk = TempHome::new();
    disk.write(FILE, spell("One"));
    let library = disk.open();
    (disk, library)
}

#[test]
fn an_edit_is_seen_however_it_is_saved_and_a_broken_one_keeps_the_last_good_version() {
    let ways: [fn(&TempHome, &mut Library, &str); 3] = [
        |disk, _, text| drop(disk.write(FILE, text)),
        |disk, _, text| fs::rename(disk.write("mods/m/draft.tmp", text), disk.path(FILE)).unwrap(),
        |disk, library, text| {
            fs::remove_file(disk.path(FILE)).unwrap();
            assert!(library.refresh());
            disk.write(FILE, text);
        },
    ];
    for save in ways {
        let (disk, mut library) = running();
        for (text, name, errors) in [
            (spell("Two"), "Two", 0),
            ("(name: ".into(), "Two", 1),
            (spell(" "), "Two", 1),
            (String::new(), "Two", 1),
            (spell("Six"), "Six", 0),
        ] {
            save(&disk, &mut library, &text);
            assert!(library.refresh());
            assert_eq!(
                (spell_name(&library, "x"), library.errors().count()),
                (Some(name), errors)
            );
            assert!(!library.refresh());
        }
    }
}

#[test]
fn a_mod_folder_that_appears_is_loaded_and_one_that_goes_is_dropped() {
    let disk = TempHome::new();
    let mut library = disk.open();
    disk.write(FILE, spell("New"));
    assert!(library.refresh() && spell_name(&library, "x").is_some());
    fs::remove_dir_all(disk.path("mods/m")).unwrap();
    assert!(library.refresh() && spell_name(&library, "x").is_none());
}

#[test]
fn a_broken_spell_does_not_block_a_valid_edit_to_the_fighter_who_knows_it() {
    for broken in ["(".to_owned(), spell(" ")] {
        let (disk, mut library) = running();
        let edit = |life| {
            disk.write(
                "mods/m/f.fighter.ron",
                fighter_with(&format!("life: {life}, spells: [\"x\"]")),
            )
        };
        edit(4);
        library.refresh();
        disk.write(FILE, broken);
        for life in [4, 5] {
            edit(life);
            assert!(library.refresh());
            assert_eq!(error_files(&library), ["x.spell.ron"]);
            assert_eq!(library.content.fighter("f").unwrap().life, Some(life));
        }
    }
}

#[test]
fn a_file_from_the_command_line_is_reloaded_too() {
    let disk = TempHome::new();
    let mut library = disk.open();
    let id = library
        .add_file(Kind::Spell, &disk.write("idea.ron", spell("One")))
        .unwrap();
    disk.write("idea.ron", spell("Two"));
    assert!(library.refresh());
    assert_eq!(spell_name(&library, &id), Some("Two"));
}

#[test]
fn a_refreshed_match_takes_new_spells_and_gear_and_keeps_every_id() {
    let (disk, mut library) = running();
    disk.write("mods/m/y.spell.ron", spell("Gone"));
    library.refresh();
    let duel = library.content.setup_under("duel", "classic").unwrap();
    let before = library
        .content
        .with_spells(&duel, FighterId(0), &["x".into(), "y".into()]);
    let weapon = &library.content.fighter("knight").unwrap().weapons[0];
    disk.write(
        &format!("mods/m/{weapon}.weapon.ron"),
        "(name: \"New\", attack: (kind: Melee))",
    );
    disk.write(
        FILE,
        spell_with(
            "Two",
            "(target: Cell, range: Close, effects: [Summon(\"wisp\")])",
        ),
    );
    fs::remove_file(disk.path("mods/m/y.spell.ron")).unwrap();
    library.refresh();

    let after = library.content.refreshed(&before);
    let name = |setup: &Setup, id| setup[before.spell_named(id).unwrap()].name.clone();
    assert_eq!(
        [name(&before, "x"), name(&after, "x"), name(&after, "y")],
        ["One", "Two", "Gone"]
    );
    assert_eq!(after[GearId(0)].name, "New");
    assert!(before.profile_named("wisp").is_none() && after.profile_named("wisp").is_some());
    assert_eq!(Snapshot::opening(&after), Snapshot::opening(&before));
}
