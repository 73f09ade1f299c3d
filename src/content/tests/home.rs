//! What the game writes into the user's mod folder.

use super::*;

#[test]
fn a_copied_spell_loads_under_its_new_name_however_odd() {
    for (name, id) in [
        ("Big Bang", "big-bang"),
        ("../../up", "up"),
        ("a \"b\" \\ c.spell", "a-b-c-spell"),
        ("?!", "spell"),
        ("불 꽃", "불-꽃"),
        ("\u{1107}\u{116e}\u{11af}", "불"),
    ] {
        let disk = Disk::new();
        let original = format!("// name: \"Not this\"\n{}", spell("Old"));
        let copy = disk.home().copy_spell(&original, name, |_| false).unwrap();
        let library = disk.open();
        assert_sound(&library);
        assert_eq!(
            copy.path,
            disk.path(&format!("mods/workshop/spells/{id}.spell.ron"))
        );
        assert_eq!(library.content.get(Kind::Spell, id).unwrap().source, copy);
        assert_eq!(
            spell_name(&library, id),
            Some(if id == "불" { id } else { name })
        );
        assert!(copy.text.starts_with("// name: \"Not this\""));
    }
}

#[test]
fn a_copy_overwrites_no_file_and_overrides_no_spell() {
    let disk = Disk::new();
    let mine = disk.write("mods/workshop/spells/echo-2.spell.ron", "mine");
    let manifest = disk.write("mods/workshop/mod.ron", "mine");
    let copy = || {
        disk.home()
            .copy_spell(&spell("Old"), "Echo", |id| id == "echo")
    };
    assert_eq!(
        [copy(), copy()].map(|it| it.unwrap().key.id),
        ["echo-3", "echo-4"]
    );
    assert_eq!(
        [mine, manifest].map(|it| fs::read_to_string(it).unwrap()),
        ["mine"; 2]
    );
}

#[test]
fn a_home_that_cannot_be_written_is_an_error() {
    let disk = Disk::new();
    disk.write("mods", "a file");
    assert!(
        disk.home()
            .copy_spell(&spell("Old"), "New", |_| false)
            .is_err()
    );
    assert!(disk.home().install_example_mod().is_err());
}

#[test]
fn the_example_mod_installs_soundly_and_never_over_an_edit() {
    let disk = Disk::new();
    assert!(!disk.home().has_example_mod());
    disk.home().install_example_mod().unwrap();
    assert!(disk.home().has_example_mod());
    let library = disk.open();
    assert_sound(&library);
    let file = library.mods[0]
        .files
        .iter()
        .find(|it| it.key.kind == Kind::Spell)
        .unwrap();
    fs::write(&file.path, spell("Edited")).unwrap();
    disk.home().install_example_mod().unwrap();
    assert_eq!(spell_name(&disk.open(), &file.key.id), Some("Edited"));
}
