//! The settings, in the real window.

use crate::desktop::Desktop;
use crate::saves::take_a_hint;

#[test]
fn settings_take_effect_at_once_and_outlast_the_window() {
    let mut desktop = Desktop::running(&[]);
    desktop.wait_for_fact("language", "en");
    desktop.click("settings");
    let back = desktop
        .wait("the settings", |view| view.targets.contains_key("back"))
        .targets["back"];
    desktop.click_all("language-korean crowd-less size-small");
    desktop.wait_for_fact("language", "ko");
    desktop.wait("the panel to shrink", |view| {
        view.targets.get("back").is_some_and(|now| now[0] < back[0])
    });
    let file = std::fs::read_to_string(desktop.home().join("settings.ron")).unwrap();
    assert!(file.contains("crowd: 6"), "{file}");

    desktop.start(&[]);
    desktop.wait_for_fact("language", "ko");
    desktop.start(&["--lang", "en"]);
    desktop.wait_for_fact("language", "en");
}

#[test]
fn a_side_whose_reactions_are_automatic_is_never_asked_for_one() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,human", "--seed", "2"]);
    desktop.click_all("speed-instant pause settings red-counter red-soak back resume");
    let mut asked = Vec::new();
    loop {
        let view = desktop.asked();
        if view.has_fact("result") {
            break;
        }
        asked.push(view.fact("prompt"));
        take_a_hint(&desktop);
    }
    let was_asked = |side, to| {
        asked
            .iter()
            .any(|it| it.starts_with(side) && it.contains(to))
    };
    assert!(
        was_asked("Blue", "soak") && was_asked("Red", "what does"),
        "{asked:?}"
    );
    assert!(
        !was_asked("Red", "counter") && !was_asked("Red", "soak"),
        "{asked:?}"
    );
}
