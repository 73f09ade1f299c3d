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
    desktop.click("workshop");
    desktop.click("spell-firebolt");
    desktop.click("new-name");
    desktop.wait_for_fact("typing", "new-name");
    "Zap"
        .chars()
        .for_each(|letter| desktop.press(&letter.to_string()));
    desktop.wait_for_fact("new-name", "Zap");
    desktop.click("copy");
    desktop.wait_for_fact("preview", "Zap");
    let file = desktop.home().join("mods/workshop/spells/zap.spell.ron");

    // A stray letter at the end is an error at once, and taking it back mends that. The shortcut
    // and the letter come in one burst, as they would within a slow frame.
    desktop.click("editor");
    desktop.wait_for_fact("editing", "true");
    desktop.press("ctrl+End q");
    desktop.wait_for_fact("errors", "1");
    desktop.wait("the typing to be saved", |_| {
        fs::read_to_string(&file).unwrap().ends_with('q')
    });
    desktop.press("BackSpace");
    desktop.wait_for_fact("errors", "0");
    desktop.wait("the mend to be saved", |_| {
        !fs::read_to_string(&file).unwrap().ends_with('q')
    });

    desktop.click("trial");
    desktop.wait_for_fact("trial", "200");

    desktop.click("sandbox");
    desktop.click("speed-instant");
    desktop.wait_for_fact("spells", "Zap");
    desktop.wait_for_fact("prompt", "Blue: what does Oru do?");

    // Another editor saves by renaming a new file over the old.
    let draft = file.with_extension("tmp");
    fs::write(&draft, rename_spell(&file, "Zap", "Zing")).unwrap();
    fs::rename(&draft, &file).unwrap();
    desktop.wait_for_fact("spells", "Zing");

    fs::write(&file, rename_spell(&file, "tiers", "teirs")).unwrap();
    let view = desktop.wait("the error", |view| view.has_fact("notice"));
    assert_eq!(
        [view.fact("notice"), view.fact("spells")],
        ["unknown field `teirs`", "Zing"]
    );
}

#[test]
fn a_mod_is_installed_played_and_switched_off() {
    let desktop = Desktop::running(&[]);
    desktop.click("mods");
    desktop.click("install");
    desktop.wait("the mod", |view| view.targets.contains_key("mod-0"));
    desktop.click("back");
    desktop.click("setup");
    desktop.click("scenario-bog-ambush");
    desktop.click("start");
    desktop.wait_for_fact("spells", "Mire, Wither");

    // An ordinary battle keeps its content, however the files change.
    let spells = desktop.home().join("mods/example-mod/spells");
    let file = spells.join("mire.spell.ron");
    fs::write(&file, rename_spell(&file, "\"Mire\"", "\"Marsh\"")).unwrap();
    fs::write(spells.join("unfinished.spell.ron"), "").unwrap();
    let view = desktop.wait("the reload", |view| view.has_fact("notice"));
    assert_eq!(
        [view.fact("notice"), view.fact("spells")],
        ["the file is empty", "Mire, Wither"]
    );
    desktop.click("dismiss");
    desktop.press("Escape");
    desktop.click("restart");
    desktop.click("confirm");
    desktop.wait_for_fact("spells", "Marsh, Wither");

    desktop.press("Escape");
    desktop.click("leave");
    desktop.click("mods");
    desktop.click("mod-0-false");
    desktop.click("back");
    desktop.click("setup");
    let view = desktop.wait("the scenarios", |view| {
        view.targets.contains_key("scenario-duel")
    });
    assert!(!view.targets.contains_key("scenario-bog-ambush"));
}
