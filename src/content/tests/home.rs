//! What the game writes into the user's mod folder.

use super::*;
use crate::storage::Storage;
use crate::testing::with_each_failure;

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
        let disk = TempHome::new();
        let original = format!("// name: \"Not this\"\n{}", spell("Old"));
        let copy = disk
            .home()
            .copy_file(Kind::Spell, &original, name, |_| false)
            .unwrap();
        let library = disk.open();
        assert_no_errors(&library);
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
    let disk = TempHome::new();
    let mine = disk.write("mods/workshop/spells/echo-2.spell.ron", "mine");
    let manifest = disk.write("mods/workshop/mod.ron", "mine");
    let copy = || {
        disk.home()
            .copy_file(Kind::Spell, &spell("Old"), "Echo", |id| id == "echo")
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
    let disk = TempHome::new();
    disk.write("mods", "a file");
    assert!(
        disk.home()
            .copy_file(Kind::Spell, &spell("Old"), "New", |_| false)
            .is_err()
    );
    assert!(disk.home().install_example_mod().is_err());
}

#[test]
fn the_example_mod_installs_without_errors_and_never_over_an_edit() {
    let disk = TempHome::new();
    assert!(!disk.home().has_example_mod());
    disk.home().install_example_mod().unwrap();
    assert!(disk.home().has_example_mod());
    let library = disk.open();
    assert_no_errors(&library);
    let file = library.mods[0]
        .files
        .iter()
        .find(|it| it.key.kind == Kind::Spell)
        .unwrap();
    fs::write(&file.path, spell("Edited")).unwrap();
    disk.home().install_example_mod().unwrap();
    assert_eq!(spell_name(&disk.open(), &file.key.id), Some("Edited"));
}

#[test]
fn an_override_wins_over_any_mod_and_leaves_that_mod_as_it_is() {
    for (theirs, named) in [("mods/zebra", &[][..]), ("elsewhere", &["elsewhere"])] {
        let disk = TempHome::new();
        let path = disk.write(&format!("{theirs}/x.spell.ron"), spell("Theirs"));
        let original = disk.open_with(named).mods[0].files[0].clone();
        let copy = disk.home().override_file(&original).unwrap();
        fs::write(&copy.path, spell("Mine")).unwrap();

        let again = disk.home().override_file(&original).unwrap();
        assert_eq!(*again.text, spell("Mine"));
        let library = disk.open_with(named);
        assert_no_errors(&library);
        assert_eq!(spell_name(&library, "x"), Some("Mine"));
        assert_eq!(fs::read_to_string(path).unwrap(), spell("Theirs"));
    }
}

#[test]
fn a_fighter_file_is_backed_up_exactly_when_it_was_edited_by_hand() {
    let disk = TempHome::new();
    let [knight, mage] = ["knight", "mage"].map(|id| builtin().any_fighter(id).unwrap());
    let file = disk.home().add_fighter(&knight, |_| false).unwrap();
    let (file, backup) = disk.home().replace_fighter(&file, &knight, &mage).unwrap();
    assert_eq!(backup, None);

    for (number, note) in [(1, "first"), (2, "second")] {
        let edited = format!("// {note}\n{}", mage.to_text());
        fs::write(&file.path, &edited).unwrap();
        let opened = disk.open().roster().next().unwrap().source.clone();
        let (_, backup) = disk.home().replace_fighter(&opened, &mage, &mage).unwrap();
        let backup = backup.unwrap().0;
        assert_eq!(
            backup,
            file.path.with_added_extension(format!("{number}.bak"))
        );
        assert_eq!(fs::read_to_string(backup).unwrap(), edited);
    }
}

#[test]
fn an_unsaved_fighter_can_be_restored_to_the_roster_and_overrides_nobody() {
    let (disk, knight) = (TempHome::new(), builtin().any_fighter("knight").unwrap());
    let home = disk.home();
    home.discard_fighter(&knight, |id| id == "knight").unwrap();
    assert_eq!(disk.open().roster().count(), 0);
    home.restore(&home.deleted().unwrap()[0]).unwrap();
    assert_eq!(disk.open().content.any_fighter("knight-2"), Some(knight));
}

#[test]
fn any_storage_failure_leaves_the_fighter_and_the_hand_edit_intact() {
    let content = builtin();
    let [knight, mage] = ["knight", "mage"].map(|id| content.any_fighter(id).unwrap());
    let edited = format!("// mine\n{}", knight.to_text());
    with_each_failure(|faulty| {
        let home = faulty.home();
        let file = faulty.retry(
            || home.add_fighter(&knight, |_| false),
            || {
                for text in faulty.texts(".fighter.ron") {
                    assert_eq!(text, knight.to_text());
                }
            },
        );
        faulty.memory.write(&file.path, edited.as_bytes()).unwrap();
        faulty.retry(
            || home.replace_fighter(&file, &knight, &mage),
            || {
                assert!([&edited, &mage.to_text()].contains(&&faulty.text(&file.path)));
                assert!(faulty.texts("").contains(&edited));
            },
        );
        let is_kept = || assert!(faulty.texts(".fighter.ron").contains(&mage.to_text()));
        // A move that fails after it has happened has nothing left to retry.
        let is_there = |path| faulty.memory.exists(path);
        faulty.retry(
            || {
                is_there(&file.path)
                    .then(|| home.delete(&file.path))
                    .transpose()
            },
            is_kept,
        );
        let deleted = faulty.retry(|| home.deleted(), is_kept).remove(0);
        faulty.retry(
            || {
                is_there(&deleted.path)
                    .then(|| home.restore(&deleted))
                    .transpose()
            },
            is_kept,
        );
        assert_eq!(faulty.text(&file.path), mage.to_text());
    });
}
