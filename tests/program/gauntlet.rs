//! A run, in the real window.

use crate::desktop::Desktop;
use crate::saves::take_a_hint;

#[test]
fn a_run_outlives_a_crash_in_a_bout_and_goes_on_to_its_camp_and_its_end() {
    let mut desktop = Desktop::running(&[]);
    desktop.click_all("gauntlet difficulty-gentle");
    desktop.type_into("seed", "1");
    desktop.wait_for_fact("seed", "1");
    desktop.click_all("start hopeful-0 steward fight speed-instant");
    take_a_hint(&desktop);
    let before = desktop.wait("a prompt", |view| view.has_fact("draft"));
    desktop.click("pause");
    assert!(["rewind", "restart", "save"].iter().all(|it| {
        !desktop
            .wait("the menu", |view| view.targets.contains_key("resume"))
            .targets
            .contains_key(*it)
    }));
    let saved = format!("\"decisions\": {}", before.fact("commands"));
    let run = std::fs::read_dir(desktop.home().join("runs"))
        .unwrap()
        .map(|it| it.unwrap().path())
        .find(|it| it.extension().is_some_and(|it| it == "json"))
        .unwrap();
    desktop.wait("the autosave", |_| {
        std::fs::read_to_string(&run).unwrap().contains(&saved)
    });

    desktop.start(&[]);
    desktop.click_all("continue fight speed-instant");
    let after = desktop.wait("a prompt", |view| view.has_fact("draft"));
    assert_eq!(
        ["commands", "prompt"].map(|it| after.fact(it)),
        ["commands", "prompt"].map(|it| before.fact(it))
    );
    while !desktop.asked().has_fact("result") {
        take_a_hint(&desktop);
    }
    desktop.click("camp");
    let camp = desktop.wait("the camp", |view| view.fact("run").starts_with("Camp 1"));
    desktop.click_all("fight cancel steward");
    desktop.wait("the purse to be spent", |view| {
        view.fact("run") != camp.fact("run")
    });

    desktop.click("fight");
    desktop.wait("a prompt", |view| view.has_fact("draft"));
    desktop.click_all("pause concede-blue confirm camp");
    desktop.wait("the end", |view| view.fact("run").starts_with("Lost 1"));
    desktop.click("back");
    // Or the next click could go to the Back of the camp again.
    desktop.wait("the lobby", |view| view.targets.contains_key("start"));
    desktop.click_all("back archive tab-replays");
    desktop.wait_for_fact("files", "2");
}
