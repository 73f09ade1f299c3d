//! A run, in the real window.

use crate::desktop::Desktop;

#[test]
fn a_run_outlives_a_crash_in_a_bout_and_goes_on_to_its_camp_and_its_end() {
    let mut desktop = Desktop::running(&[]);
    desktop.click("Play > Gauntlet > Gentle");
    desktop.type_into("Seed", "1");
    desktop.click("Begin a run > Choose for me > Undo > Choose for me > To the bout");
    desktop.hurry();
    let before = desktop.take_a_hint();
    desktop.click("Menu");
    let menu = desktop.wait_for("Resume");
    assert!(
        !["Rewind*", "Restart*", "Save*"]
            .iter()
            .any(|it| menu.has(it))
    );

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
    desktop.click("Continue > Back to the bout");
    let after = desktop.asked();
    assert_eq!(
        ["commands", "question"].map(|it| after.fact(it)),
        ["commands", "question"].map(|it| before.fact(it))
    );
    while !desktop.take_a_hint().is_over() {}

    desktop.click("Back to camp");
    let camp = desktop.wait_for_text("Before bout 2");
    desktop.click("To the bout > No, go back > Spend for me");
    desktop.wait("the purse to be spent", |view| {
        view.texts != camp.texts && view.has("Undo")
    });
    desktop.click("To the bout");
    desktop.asked();
    desktop.click("Menu > Concede as* > Yes > Back to camp");
    desktop.wait_for_text("Beaten in bout 2");
    desktop.click("Back");
    desktop.wait_for("Begin a run");
    desktop.click("Back > Play > Saves and replays > Replays");
    desktop.wait("both bouts", |view| view.all("Watch: *").count() == 2);
}
