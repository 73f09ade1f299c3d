//! The settings, in the real window.

use crate::desktop::{Desktop, View};

#[test]
fn settings_take_effect_at_once_and_outlast_the_window() {
    let mut desktop = Desktop::running(&[]);
    desktop.click("Settings");
    // Panels have a size to choose only in a window that is larger than the usual one.
    let usual = desktop.wait_for("Back").place_of("Back");
    desktop.xdotool(&["windowsize", &desktop.window, "1920", "1080"]);
    let back = |view: &View| view.place_of("Back").map_or(0, |[x, _]| x);
    let large = back(&desktop.wait("the panel to grow", |view| {
        view.has("Back") && view.place_of("Back") != usual
    }));
    desktop.click("Small");
    desktop.wait("the panel to shrink", |view| {
        (1..large).contains(&back(view))
    });
    desktop.point_at("The crowd");
    desktop.xdotool(&["mousedown", "1"]);
    desktop.wait("the slider", |_| desktop.settings().contains("crowd: 5"));
    desktop.xdotool(&["mouseup", "1"]);
    desktop.click("Fast > Korean");
    desktop.wait_for("뒤로");
    assert!(desktop.settings().contains("speed: Fast"));
    desktop.start(&[]);
    desktop.wait_for("설정");
    desktop.start(&["--lang", "en"]);
    desktop.wait_for("Settings");
}

/// Plays by the hints, and returns who was asked what: `Red Counter`.
fn questions(desktop: &Desktop) -> Vec<String> {
    let (mut view, mut asked) = (desktop.asked(), Vec::new());
    while !view.is_over() {
        let question = view.fact("question");
        asked.push(format!(
            "{} {}",
            view.fact("asked"),
            question.split('(').next().unwrap()
        ));
        view = desktop.take_a_hint();
    }
    asked
}

#[test]
fn a_side_whose_reactions_are_automatic_is_never_asked_for_one() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,human", "--seed", "2"]);
    desktop.hurry();
    desktop.click("Menu > Settings > Counter: Red > Soak: Red > Back > Resume");
    let asked = questions(&desktop);
    let was_asked =
        ["Blue Soak", "Red Act", "Red Counter", "Red Soak"].map(|it| asked.contains(&it.into()));
    assert_eq!(was_asked, [true, true, false, false], "{asked:?}");
}

#[test]
fn a_standing_answer_is_given_without_asking() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,rusher", "--seed", "2"]);
    desktop.hurry();
    // Blue keeps every die, and so could counter each strike that they are asked to soak.
    let (mut view, mut counters, mut soaks) = (desktop.asked(), 0, 0);
    while !view.is_over() {
        view = desktop.step(|| match view.fact("question").split('(').next().unwrap() {
            "Counter" => {
                counters += 1;
                desktop.click("Always answer so > Let it hit");
            }
            "Soak" => {
                soaks += u32::from(counters > 0);
                desktop.press("1");
            }
            _ => desktop.press("e"),
        });
    }
    assert!(
        counters == 1 && soaks > 2,
        "{counters} counters and {soaks} soaks"
    );
}
