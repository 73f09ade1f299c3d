//! Hints, undo, saves, replays, review and real dice, in the real window.

use crate::desktop::Desktop;
use crate::window::{go_to, play_to_the_result};

#[test]
fn a_battle_is_undone_left_continued_reviewed_replayed_and_taken_over() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,human", "--seed", "3"]);
    desktop.hurry();
    desktop.asked();
    go_to(&desktop, "cell 7,7");
    desktop.wait_for_fact("commands", "1");
    desktop.press("ctrl+z");
    desktop.wait_for_fact("commands", "0");
    go_to(&desktop, "cell 7,7");
    assert!(desktop.asked().has("Undo"));
    let left = (0..6)
        .map(|_| desktop.take_a_hint())
        .find(|it| !it.has("Undo"));
    let left = left.expect("a roll cannot be undone");

    desktop.click("Menu > Leave for the title screen > Continue");
    let back = desktop.asked();
    assert_eq!(
        ["commands", "question"].map(|it| back.fact(it)),
        ["commands", "question"].map(|it| left.fact(it))
    );
    desktop.click("Menu > Save a copy");
    desktop.wait_for_fact("focus", "Name");
    desktop.press("m i n e Return");
    desktop.wait_for_fact("overlay", "None");
    play_to_the_result(&desktop);

    desktop.click("Was it the dice or me? > 1. Round*");
    desktop.wait("the position", |view| view.has_fact("replay"));
    for (key, shown) in [("Home", "0"), ("Right", "1"), ("Right", "2"), ("Left", "1")] {
        desktop.press(key);
        desktop.wait_for_fact("replay", shown);
    }
    desktop.click("Take over");
    desktop.wait("the practice", |view| {
        view.has_fact("asked") && view.fact("commands") == "1"
    });

    desktop.click("Menu > Leave for the title screen > Play > Saves and replays");
    desktop.wait_for("Continue: mine");
    desktop.click("Replays > Delete: Duel > Yes");
    desktop.wait_for_text("Finish a battle, and it will be here.");
}

#[test]
fn real_dice_are_typed_or_clicked_in() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,human", "--real-dice"]);
    desktop.hurry();
    // Mana, the die that its 6 adds, and each fighter's initiative.
    for (dice, keys) in [
        ("Roll 2d6", "6 2 Return"),
        ("Roll 1d6", "9 3 Return"),
        ("Roll 2d6", "1 1 BackSpace 2 Return"),
    ] {
        desktop.wait_for_text(dice);
        desktop.press(keys);
    }
    desktop.wait_for_text("for Vesna");
    desktop.click("6 > 5 > Done (Enter)");
    desktop.wait_for_fact("asked", "Red");
}
