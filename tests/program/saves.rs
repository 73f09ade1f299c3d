//! Hints, undo, saves, replays, review and real dice, in the real window.

use crate::desktop::Desktop;
use crate::window::{choose, play_to_the_result};

pub fn take_a_hint(desktop: &Desktop) {
    let before = desktop
        .wait("a prompt", |view| view.has_fact("draft"))
        .fact("commands");
    desktop.press("h");
    desktop.wait("the hint", |view| view.has_fact("hint"));
    desktop.press("h");
    desktop.wait("the next prompt", |view| {
        (view.has_fact("draft") || view.has_fact("result")) && view.fact("commands") != before
    });
}

#[test]
fn a_battle_is_undone_left_continued_reviewed_replayed_and_taken_over() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,human", "--seed", "3"]);
    desktop.click("speed-instant");
    choose(&desktop, &["cell", "dice"]);
    desktop.wait_for_fact("commands", "1");
    desktop.click("undo");
    desktop.wait_for_fact("commands", "0");
    choose(&desktop, &["cell", "dice"]);
    take_a_hint(&desktop);
    let left = desktop.wait("a prompt", |view| view.has_fact("draft"));
    assert!(!left.targets.contains_key("undo"), "dice have been rolled");

    desktop.press("Escape");
    desktop.click("leave");
    desktop.click("continue");
    let back = desktop.wait("a prompt", |view| view.has_fact("draft"));
    assert_eq!(
        ["commands", "prompt"].map(|it| back.fact(it)),
        ["commands", "prompt"].map(|it| left.fact(it))
    );
    desktop.press("Escape");
    desktop.click("save");
    desktop.wait_for_fact("typing", "name");
    desktop.press("m i n e Return");
    desktop.wait_for_fact("overlay", "None");
    play_to_the_result(&desktop);

    desktop.click("review");
    desktop.wait("the review", |view| view.has_fact("review"));
    desktop.click("slip-0");
    desktop.wait("the position", |view| view.has_fact("replay"));
    desktop.press("Home Right Right Left");
    desktop.wait_for_fact("replay", "1");
    desktop.click("take-over");
    desktop.wait("the practice", |view| {
        view.has_fact("draft") && view.fact("commands") == "1"
    });
    desktop.press("Escape");
    desktop.click("leave");
    desktop.click("archive");
    desktop.wait_for_fact("files", "1");
    desktop.click("tab-replays");
    desktop.click("delete-0");
    desktop.click("confirm");
    desktop.wait_for_fact("files", "0");
    let save = std::fs::read_dir(desktop.home().join("saves"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    assert!(
        std::fs::read_to_string(save.path())
            .unwrap()
            .contains(r#""name": "mine""#)
    );
}

#[test]
fn real_dice_are_typed_or_clicked_in() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,human", "--real-dice"]);
    desktop.click("speed-instant");
    let mut last = String::new();
    let mut expect = |dice: &str| {
        last = desktop
            .wait(dice, |view| {
                view.fact("roll").starts_with(dice) && view.fact("roll") != last
            })
            .fact("roll");
    };
    // Mana, the die that its 6 adds, and each fighter's initiative.
    for (dice, keys) in [
        ("2d6", "6 2 Return"),
        ("1d6", "9 3 Return"),
        ("2d6", "1 1 BackSpace 2 Return"),
    ] {
        expect(dice);
        desktop.press(keys);
    }
    expect("2d6");
    for target in ["face-6", "face-5", "done"] {
        desktop.click(target);
    }
    desktop.wait_for_fact("prompt", "Red: what does Vesna do?");
}
