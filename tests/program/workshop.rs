//! Modding in the real window: from a copy of a spell to a battle with it, with no restart.

use std::fs;
use std::path::Path;

use crate::desktop::Desktop;

fn rename_spell(file: &Path, from: &str, to: &str) -> String {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(from), "{text}");
    text.replace(from, to)
}

#[test]
fn a_spell_is_copied_edited_measured_and_tried_without_a_restart() {
    let desktop = Desktop::running(&[]);
    desktop.click("Create > Workshop > Firebolt");
    desktop.type_into("A new name", "Z a p");
    desktop.click("Copy");
    desktop.wait_for_text("Zap 3+");
    let file = desktop.home().join("mods/workshop/spells/zap.spell.ron");

    // A stray letter at the end is an error at once, and taking it back mends that. The shortcut
    // and the letter come in one burst, as they would within a slow frame.
    desktop.type_into("The file's text", "ctrl+End q");
    desktop.wait_for_text("error: ");
    desktop.wait("the typing to be saved", |_| {
        fs::read_to_string(&file).unwrap().ends_with('q')
    });
    desktop.press("BackSpace");
    desktop.wait_for_text("No errors");
    desktop.wait("the mend to be saved", |_| {
        !fs::read_to_string(&file).unwrap().ends_with('q')
    });

    // It lies below the plots.
    desktop.point_at("Zap 3+");
    desktop.xdotool(&["click", "--repeat", "20", "--delay", "0", "5"]);
    desktop.click("Run the trial");
    desktop.wait_for_text("in 200 games");

    desktop.click("Try it in a battle");
    desktop.hurry();
    desktop.wait_for("Zap");

    // Another editor saves by renaming a new file over the old.
    let draft = file.with_extension("tmp");
    fs::write(&draft, rename_spell(&file, "Zap", "Zing")).unwrap();
    fs::rename(&draft, &file).unwrap();
    desktop.wait_for("Zing");

    fs::write(&file, rename_spell(&file, "tiers", "teirs")).unwrap();
    assert!(desktop.wait_for_text("unknown field `teirs`").has("Zing"));
}

#[test]
fn a_mod_is_installed_played_and_switched_off() {
    let desktop = Desktop::running(&[]);
    desktop.click("Create > Mods > Install the example mod");
    desktop.wait_for("Load: *");
    desktop.click("Back > Back > Play > Scenarios > Bog* > Start the battle");
    desktop.hurry();
    let witch_knows = |spell| {
        desktop.click("Old Moll: initiative*");
        desktop.wait_for_text(spell);
        desktop.click("Back");
    };
    witch_knows("Mire");

    // An ordinary battle keeps its content, however the files change.
    let spells = desktop.home().join("mods/example-mod/spells");
    let file = spells.join("mire.spell.ron");
    fs::write(&file, rename_spell(&file, "\"Mire\"", "\"Marsh\"")).unwrap();
    fs::write(spells.join("unfinished.spell.ron"), "").unwrap();
    desktop.wait_for_text("the file is empty");
    desktop.click("Done");
    witch_knows("Mire");
    desktop.click("Menu > Restart with the same dice > Yes");
    witch_knows("Marsh");

    desktop.click("Menu > Leave for the title screen > Create > Mods > Load: * > Back > Back > Play > Scenarios");
    assert!(!desktop.wait_for("Duel").has("Bog*"));
}
