//! Nothing that a user made is lost, in the real window.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::desktop::Desktop;

const SPELL: &str = include_str!("../../assets/spells/mend.spell.ron");

fn with_file(path: &str, text: &str) -> (Desktop, PathBuf) {
    let mut desktop = Desktop::empty();
    let path = desktop.home().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    desktop.start(&[]);
    (desktop, path)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|it| it.unwrap().path());
    paths
        .filter(|it| it.extension().is_some_and(|it| it != "tmp"))
        .collect()
}

#[test]
fn another_mods_spell_is_edited_as_a_copy_which_can_be_deleted_and_brought_back() {
    let (desktop, theirs) = with_file("mods/zebra/salve.spell.ron", SPELL);
    let mine = desktop
        .home()
        .join("mods/workshop-overrides/spells/salve.spell.ron");
    desktop.click("Create > Workshop");
    desktop.type_into("The file's text", "q");
    desktop.click("Edit a copy");
    desktop.wait_for("Delete");
    desktop.type_into("The file's text", "ctrl+End z");
    desktop.wait_for_text("error: ");
    let is_back = |_: &_| fs::read_to_string(&mine).is_ok_and(|it| it == format!("{SPELL}z"));
    desktop.click("Delete");
    desktop.wait("the deletion", |_| !mine.exists());
    desktop.click("Undo");
    desktop.wait("the undo", is_back);
    assert_eq!(fs::read_to_string(theirs).unwrap(), SPELL);
}

#[test]
fn a_save_that_something_else_changes_is_kept_and_a_deleted_one_is_restored() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,human", "--seed", "3"]);
    let saves = desktop.home().join("saves");
    desktop.hurry();
    desktop.take_a_hint();
    // Leaving waits for the writer, so nothing is being written while the file is changed.
    desktop.click("Menu > Leave for the title screen > Continue");
    desktop.asked();
    let theirs = files_in(&saves).remove(0);
    let changed = fs::read_to_string(&theirs).unwrap() + "\n";
    fs::write(&theirs, &changed).unwrap();
    desktop.take_a_hint();
    desktop.wait_for_text("a new one");
    assert_eq!(files_in(&saves).len(), 2);

    desktop.click("Menu > Leave for the title screen > Play > Saves and replays");
    desktop.wait("both saves", |view| view.all("Delete: *").count() == 2);
    // The last in the list is the older.
    desktop.click("Delete: Duel > Yes");
    desktop.wait("the deletion", |view| {
        view.all("Delete: *").count() == 1 && !theirs.exists()
    });
    desktop.click("Deleted > Restore: Duel");
    desktop.wait_for_text("Nothing has been deleted");
    assert_eq!(fs::read_to_string(theirs).unwrap(), changed);
}

#[test]
fn ctrl_c_prints_nothing_and_keeps_an_unsaved_fighter() {
    let desktop = Desktop::running(&[]);
    desktop.click("Create > Fighter builder");
    desktop.type_into("Name", "End z");
    desktop.wait_for_text("There are changes that have not been saved.");
    let mut game = desktop.game.take().unwrap();
    let id = game.0.id().to_string();
    let signalled = Command::new("sh")
        .args(["-c", "kill -INT $0", &id])
        .status();
    assert!(signalled.unwrap().success());
    assert_eq!(game.0.wait().unwrap().code(), Some(130));
    assert!(!desktop.errors().contains("error:"), "{}", desktop.errors());
    let kept = files_in(&desktop.home().join("trash/mods/roster/fighters"));
    assert!(fs::read_to_string(&kept[0]).unwrap().contains("z\""));
}
