//! The tutorial, the glossary and the rulebook, in the real window.

use crate::desktop::{Desktop, View};

fn lessons_done(view: &View) -> usize {
    view.texts.iter().filter(|(it, _)| it == "Done").count()
}

#[test]
fn the_first_launch_offers_the_tutorial_and_every_lesson_is_played_to_its_end() {
    let mut desktop = Desktop::running(&[]);
    desktop.click("Play > First lesson");
    desktop.hurry();
    let button = |view: &View| {
        ["Go on", "Next lesson", "All lessons"]
            .into_iter()
            .find(|it| view.has(it))
    };
    loop {
        let view = desktop.wait("the lesson", |view| {
            view.has_fact("asked") || button(view).is_some()
        });
        match button(&view) {
            Some("All lessons") => break,
            Some(button) => desktop.click(button),
            // The one choice that a lesson leaves open is the default.
            None => desktop.press("Return"),
        }
        desktop.wait("the lesson to go on", |now| {
            now.stage() != view.stage() || button(now) != button(&view)
        });
    }
    desktop.click("All lessons");
    desktop.wait("seven lessons to be done", |view| lessons_done(view) == 7);
    assert!(!desktop.home().join("saves").exists() && !desktop.home().join("replays").exists());

    desktop.start(&[]);
    desktop.click("Play");
    assert!(!desktop.wait_for("Skirmish").has("First lesson"));
    desktop.click("Back > Learn > Tutorial");
    desktop.wait("them to be remembered", |view| lessons_done(view) == 7);
}

#[test]
fn a_term_explains_itself_and_the_rulebook_is_searched() {
    let desktop = Desktop::running(&[]);
    desktop.click("Settings");
    let texts = desktop.wait_for_text("Soak").texts;
    let [x, y] = texts
        .iter()
        .find(|(it, _)| it == "Soak")
        .unwrap()
        .1
        .map(|it| it.to_string());
    desktop.xdotool(&["mousemove", "--window", &desktop.window, &x, &y]);
    desktop.wait_for_text("Stamina dice, rolled against a hit");
    desktop.click("Back > Learn > Rulebook");
    let whole = desktop.wait_for("Search").texts.len();
    desktop.type_into("Search", "b a c k l a s h");
    desktop.wait("the search", |view| {
        view.says("A26") && view.texts.len() < whole / 4
    });
}
