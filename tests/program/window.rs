//! The real binary in a real window, played with real mouse and key events.

use std::process::Command;

use crate::desktop::{Desktop, View};

/// Far more than any battle needs: a player who gets this far is stuck.
const MOST_CHOICES: usize = 2000;

/// Plays the human sides until the result, and returns the names of what was chosen.
pub fn play_to_the_result(desktop: &Desktop) -> Vec<String> {
    let mut used = Vec::new();
    for _ in 0..MOST_CHOICES {
        let view = desktop.asked();
        if view.is_over() {
            return used;
        }
        let at_once = ["Load*", "Counter, 1 die", "Soak, 1 die"];
        if let Some(choice) = at_once.into_iter().find(|it| view.has(it)) {
            desktop.step(|| desktop.click(choice));
            used.push(choice.to_owned());
        } else if view.fact("question") == "Act" {
            used.push(act(desktop, &view, &used));
        } else {
            desktop.step(|| desktop.press("Return"));
        }
    }
    panic!("the battle did not end");
}

/// Attacks an enemy from their card, with something new if it can. Failing that, it goes nearer.
fn act(desktop: &Desktop, view: &View, used: &[String]) -> String {
    let (enemy, place) = view.all("enemy *").next().unwrap();
    desktop.step(|| desktop.click(enemy));
    let card = desktop.wait_for("Close");
    let choices = card.controls.iter().map(|(name, _)| name).filter(|name| {
        !view.has(name)
            && ![
                "Close",
                "Sheet",
                "cell ",
                "enemy ",
                "Bull rush",
                "Grab",
                "Shove",
                "Unarmed",
            ]
            .iter()
            .any(|it| name.starts_with(it))
    });
    let row = |name: &str| name.split(", ").next().unwrap().to_owned();
    // From the last, which has the most dice.
    if let Some(choice) = choices.rev().min_by_key(|it| used.contains(&row(it))) {
        desktop.step(|| desktop.click(choice));
        return row(choice);
    }
    let view = desktop.step(|| desktop.press("Escape"));
    let distance = |[x, y]: [i32; 2]| (place[0] - x).pow(2) + (place[1] - y).pow(2);
    match view.all("cell *").min_by_key(|(_, at)| distance(*at)) {
        Some((cell, _)) => {
            go_to(desktop, cell);
            "cell".into()
        }
        None => {
            desktop.step(|| desktop.press("e"));
            "End turn".into()
        }
    }
}

pub fn go_to(desktop: &Desktop, cell: &str) {
    desktop.step(|| desktop.click(cell));
    desktop.step(|| desktop.click(cell));
}

fn assert_used(used: &[String], parts: &[&str]) {
    for part in parts {
        assert!(
            used.iter().any(|it| it.contains(part)),
            "no {part} in {used:?}"
        );
    }
}

fn set_up(choices: &str, seed: &str) -> Desktop {
    let desktop = Desktop::running(&[]);
    desktop.click("Play > Scenarios");
    desktop.type_into("Seed", seed);
    desktop.wait("the seed", |view| {
        view.texts.iter().any(|(it, _)| it == seed)
    });
    desktop.click(choices);
    desktop.hurry();
    desktop
}

#[test]
fn a_skirmish_is_played_from_the_title_screen_to_its_result() {
    // With this seed the mage acts first, and so cannot fall before casting.
    let desktop = set_up("Start the battle", "8");
    desktop.asked();
    desktop.click("Tam: initiative*");
    desktop.wait_for_fact("overlay", "Sheet(FighterId(4))");
    desktop.click("Back > Log");
    desktop.wait_for_text("Round 1");
    desktop.click("Close");
    assert_used(
        &play_to_the_result(&desktop),
        &["Sword", "Bow", "Firebolt", "Move + "],
    );

    desktop.click("Rematch");
    desktop.wait("the rematch", |view| {
        view.has_fact("asked") && !view.is_over()
    });
    desktop.click("Menu > Concede as Blue > Yes");
    desktop.wait_for_text("Red wins");
    desktop.click("Title screen > Play > Skirmish");
    assert_eq!(desktop.asked().all("enemy *").count(), 3);
    desktop.click("Menu > Leave for the title screen > Quit");
    desktop.expect_a_clean_exit();
}

#[test]
fn both_sides_of_a_hot_seat_duel_are_played_at_the_window() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,human", "--seed", "3"]);
    desktop.hurry();
    play_to_the_result(&desktop);
    assert_eq!(desktop.sides_asked(), ["Blue", "Red"]);
}

#[test]
fn tactics_is_chosen_on_the_set_up_screen_and_played_to_its_result() {
    let desktop = set_up(
        "Tactics > Who plays: Red > Random AI > Start the battle",
        "1",
    );
    while desktop.asked().fact("question") != "Act" {
        desktop.step(|| desktop.press("0"));
    }
    // Readying takes two commands, which go together once the action is chosen.
    let commands = |view: View| view.fact("commands").parse::<u32>().unwrap();
    let before = commands(desktop.asked());
    desktop.step(|| desktop.click("Ready"));
    assert_eq!(commands(desktop.step(|| desktop.press("1"))), before);
    desktop.step(|| desktop.press("1"));
    assert_eq!(commands(desktop.wait_for("End turn")), before + 2);
    assert_used(
        &play_to_the_result(&desktop),
        &["Load", "Arbalest", "Walk + "],
    );
}

#[test]
fn a_tournament_switch_is_thrown_on_the_set_up_screen() {
    let choices =
        "Tournament > Duel > Who plays: Red > Human > Rule switches > Ready > Start the battle";
    let desktop = set_up(choices, "1");
    assert!(!desktop.asked().has("Ready"));
    desktop.step(|| desktop.click("Delay"));
    let asked = desktop.step(|| desktop.click("End turn"));
    assert_eq!(asked.fact("question"), "StepIn");
    desktop.step(|| desktop.press("1"));
    desktop.step(|| desktop.click("Charge"));
    desktop.step(|| desktop.press("Return"));
    play_to_the_result(&desktop);
}

/// What the program says as it fails.
fn complaint(command: &mut Command) -> String {
    // With no path, no dialog can be shown and wait for a click.
    let output = command.env("PATH", "").output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{errors}");
    assert!(!errors.contains("panicked"), "{errors}");
    errors.into_owned()
}

#[test]
fn with_no_display_there_is_one_clear_message() {
    let desktop = Desktop::empty();
    let unset = complaint(desktop.program().env_remove("DISPLAY"));
    assert!(
        unset.starts_with("error: cannot open a window: no display"),
        "{unset}"
    );
    let unreadable = complaint(desktop.program().env("DISPLAY", "not a display"));
    assert_eq!(unreadable, unset);
}

#[test]
fn with_no_graphics_driver_there_is_one_clear_message() {
    let desktop = Desktop::empty();
    let no_drivers =
        ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|name| (name, "no-such-driver.json"));
    let errors = complaint(desktop.program().envs(no_drivers));
    assert!(
        errors.starts_with("error: cannot draw: no graphics driver"),
        "{errors}"
    );
}

#[test]
fn a_failure_to_start_is_shown_in_a_dialog_when_there_is_no_terminal() {
    use std::os::unix::fs::PermissionsExt;
    let desktop = Desktop::empty();
    let zenity = desktop.home().join("zenity");
    std::fs::write(&zenity, "#!/bin/sh\necho \"$@\" > shown").unwrap();
    std::fs::set_permissions(&zenity, PermissionsExt::from_mode(0o755)).unwrap();
    let mut program = desktop.program();
    program
        .env("PATH", desktop.home())
        .env_remove("DISPLAY")
        .output()
        .unwrap();
    let shown = std::fs::read_to_string(desktop.home().join("shown")).unwrap();
    assert!(shown.contains("no display was found"), "{shown}");
}

#[test]
fn a_battle_goes_on_behind_the_title_unless_motion_is_reduced() {
    let desktop = Desktop::running(&[]);
    let lines = |view: &View| view.fact("lines").parse::<usize>().unwrap_or(0);
    let first = lines(&desktop.wait("the exhibition", |view| lines(view) > 0));
    desktop.wait("it to go on", |view| lines(view) > first + 3);
    desktop.click("Settings > Reduced motion > Back");
    desktop.wait("the window to rest", |view| {
        lines(view) > 0 && view.fact("lively") == "false"
    });
    assert!(!desktop.home().join("saves").exists());
}

#[test]
fn a_team_is_placed_and_a_battle_for_a_goal_is_played_to_its_result() {
    let desktop = Desktop::running(&["play", "escort", "--seats", "human,easy", "--seed", "1"]);
    desktop.hurry();
    let start = desktop.asked();
    assert_eq!(start.fact("question"), "Place");
    assert!(start.says("Border"), "{start:?}");
    desktop.step(|| desktop.click("cell 0,6"));
    while !desktop.take_a_hint().is_over() {}
    desktop.wait_for_text("goal");
}
