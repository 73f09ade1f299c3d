//! The tutorial, the glossary and the rulebook, in the real window.

use crate::desktop::{Desktop, View};

fn stage(view: &View) -> [String; 3] {
    ["lesson", "commands", "draft"].map(|name| view.fact(name))
}

#[test]
fn the_first_launch_offers_the_tutorial_and_every_lesson_is_played_to_its_end() {
    let mut desktop = Desktop::running(&[]);
    desktop.click_all("accept speed-instant");
    let buttons = ["read-on", "next-lesson", "tutorial"];
    loop {
        let button = |view: &View| {
            buttons
                .into_iter()
                .find(|&it| view.targets.contains_key(it))
        };
        let view = desktop.wait("the lesson", |view| {
            view.has_fact("lesson") && (view.has_fact("draft") || button(view).is_some())
        });
        match button(&view) {
            Some("tutorial") => break,
            Some(button) => desktop.click(button),
            None if view.targets.contains_key(&view.fact("wanted"))
                && !view.fact("draft").starts_with("Aimed") =>
            {
                desktop.click(&view.fact("wanted"))
            }
            // The one tile that a lesson leaves open is its default.
            None => desktop.press("Return"),
        }
        desktop.wait("the lesson to go on", |now| stage(now) != stage(&view));
    }
    desktop.click("tutorial");
    desktop.wait_for_fact("done", "6");
    assert!(!desktop.home().join("saves").exists() && !desktop.home().join("replays").exists());

    desktop.start(&[]);
    assert!(
        !desktop
            .wait("the title", |view| view.targets.contains_key("quit"))
            .targets
            .contains_key("accept")
    );
    desktop.click("tutorial");
    desktop.wait_for_fact("done", "6");
}

#[test]
fn a_term_explains_itself_and_the_rulebook_is_searched() {
    let desktop = Desktop::running(&[]);
    desktop.click("custom");
    desktop.point_at("switch-fatigue");
    desktop.wait_for_fact("term", "Fatigue");

    desktop.click_all("back rulebook");
    let count = |view: &View| view.fact("blocks").parse::<u32>().unwrap_or(0);
    let whole = count(&desktop.wait("the rulebook", |view| count(view) > 0));
    desktop.type_into("search", "b a c k l a s h");
    let found = count(&desktop.wait("the search", |view| view.fact("search") == "backlash"));
    assert!((2..whole / 4).contains(&found), "{found} of {whole}");
}
