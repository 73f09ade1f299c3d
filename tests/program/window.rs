//! The real binary in a real window, played with real mouse and key events.

use std::process::Command;

use crate::desktop::{Desktop, View};

/// Far more than any battle needs: a player who gets this far is stuck.
const MOST_CHOICES: usize = 2000;

/// Plays the human sides until the result, and returns the sorts of tile that were used.
/// Half of the choices of dice are made with the keyboard.
pub fn play_to_the_result(desktop: &Desktop) -> Vec<&'static str> {
    let mut used = Vec::new();
    for choice in 0..MOST_CHOICES {
        let view = desktop.asked();
        if view.has_fact("result") {
            return used;
        }
        let actions = ["load", "shoot", "strike", "spell", "power", "cell"];
        let untried = actions.into_iter().filter(|sort| !used.contains(sort));
        let (wish, target) = (["dice", "confirm", "target", "tier", "upkeep"].into_iter())
            .chain(untried)
            .chain(actions)
            .chain(["door", "end", "pass"])
            .find_map(|wish| Some((wish, best_of(&view, wish)?)))
            .unwrap_or_else(|| panic!("nothing can be chosen in {view:?}"));
        match wish {
            "end" => desktop.press("e"),
            "dice" if choice % 2 == 0 => desktop.press("1"),
            _ => desktop.click(&target),
        }
        used.push(wish);

        desktop.wait(&format!("{target} to be taken"), |now| {
            stage(now) != stage(&view)
        });
    }
    panic!("the battle did not end");
}

/// The first target of a sort; of cells, the one nearest to a fighter on the other side.
pub fn best_of(view: &View, sort: &str) -> Option<String> {
    let of_sort = |sort: &str| {
        let prefix = format!("{sort}-");
        view.targets
            .iter()
            .filter(move |(name, _)| name.starts_with(&prefix))
    };
    let is_blue = |name: &str| {
        name["fighter-".len()..].parse::<usize>().unwrap() < of_sort("card").count() / 2
    };
    let enemies = || {
        of_sort("fighter")
            .filter(|(name, _)| is_blue(name) != view.fact("prompt").starts_with("Blue"))
    };
    let nearness = |&[x, y]: &[i32; 2]| {
        enemies()
            .map(|(_, at)| (at[0] - x).pow(2) + (at[1] - y).pow(2))
            .min()
    };
    let best = of_sort(sort).min_by_key(|(_, at)| nearness(at).filter(|_| sort == "cell"));
    best.map(|(name, _)| name.clone())
}

#[test]
fn a_skirmish_is_played_from_the_title_screen_to_its_result() {
    let desktop = Desktop::running(&[]);
    desktop.click("skirmish");
    let battle = desktop.wait("the battle", |view| view.targets.contains_key("card-0"));
    assert_eq!(
        battle
            .targets
            .keys()
            .filter(|name| name.starts_with("card-"))
            .count(),
        6
    );

    // Start again with a known seed, so that the rest is the same battle every time. With this
    // one the mage acts first, and so cannot fall before casting.
    desktop.press("Escape");
    desktop.click("leave");
    desktop.click("setup");
    desktop.click("seed");
    desktop.wait_for_fact("typing", "seed");
    desktop.press("8");
    desktop.wait_for_fact("seed", "8");
    desktop.click("start");
    desktop.click("speed-instant");
    desktop.click("card-4");
    desktop.wait_for_fact("overlay", "Sheet(FighterId(4))");
    desktop.click("close");
    desktop.wait_for_fact("overlay", "None");

    let used = play_to_the_result(&desktop);
    for sort in ["cell", "strike", "shoot", "spell", "dice"] {
        assert!(used.contains(&sort), "no {sort} in {used:?}");
    }
    desktop.click("rematch");
    desktop.wait("the rematch", |view| {
        view.fact("overlay") == "None" && view.has_fact("draft")
    });
    desktop.press("Escape");
    desktop.click("concede-blue");
    desktop.click("confirm");
    desktop.wait_for_fact("result", "Red wins");
    desktop.click("title");
    desktop.click("quit");
    desktop.expect_a_clean_exit();
}

#[test]
fn both_sides_of_a_hot_seat_duel_are_played_at_the_window() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,human", "--seed", "3"]);
    desktop.click("speed-instant");
    play_to_the_result(&desktop);
    assert_eq!(desktop.sides_asked(), ["Blue", "Red"]);
}

/// Clicks the first tile of each sort in turn.
pub fn choose(desktop: &Desktop, sorts: &[&str]) {
    for sort in sorts {
        let view = desktop.wait("a prompt", |view| view.has_fact("draft"));
        desktop.click(&best_of(&view, sort).unwrap_or_else(|| panic!("no {sort} in {view:?}")));
        desktop.wait(&format!("{sort} to be taken"), |now| {
            stage(now) != stage(&view)
        });
    }
}

fn stage(view: &View) -> (String, String) {
    (view.fact("commands"), view.fact("draft"))
}

fn set_up(rules: &str, scenario: &str) -> Desktop {
    let desktop = Desktop::running(&[]);
    for target in [
        "setup",
        &format!("rules-{rules}"),
        &format!("scenario-{scenario}"),
        "seed",
    ] {
        desktop.click(target);
    }
    desktop.wait_for_fact("typing", "seed");
    desktop.press("1");
    desktop.wait_for_fact("seed", "1");
    desktop
}

#[test]
fn tactics_is_chosen_on_the_set_up_screen_and_played_to_its_result() {
    let desktop = set_up("tactics", "tactics-skirmish");
    desktop.click("start");
    desktop.click("speed-instant");
    while best_of(
        &desktop.wait("a prompt", |view| view.has_fact("draft")),
        "end",
    )
    .is_none()
    {
        choose(&desktop, &["pass"]);
    }
    // Readying takes two commands, which go together once the action is chosen.
    let before = desktop.wait("a prompt", |view| view.has_fact("draft"));
    choose(&desktop, &["group-ready", "trigger", "target"]);
    let picking = desktop.wait("the actions", |view| view.has_fact("draft"));
    assert_eq!(picking.fact("commands"), before.fact("commands"));
    choose(&desktop, &["shift"]);
    let after = desktop.wait("a prompt", |view| view.has_fact("draft"));
    let count = |view: &View| view.fact("commands").parse::<u32>().unwrap();
    assert_eq!(count(&after), count(&before) + 2);

    let used = play_to_the_result(&desktop);
    for sort in ["cell", "confirm", "shoot", "load", "power", "target"] {
        assert!(used.contains(&sort), "no {sort} in {used:?}");
    }
}

#[test]
fn a_tournament_switch_is_thrown_on_the_set_up_screen() {
    let desktop = set_up("tournament", "duel");
    for target in ["seat-red-human", "switch-ready", "start", "speed-instant"] {
        desktop.click(target);
    }
    let first = desktop.wait("a prompt", |view| view.has_fact("draft"));
    assert_eq!(best_of(&first, "group-ready"), None);
    choose(&desktop, &["delay", "end"]);
    let asked = desktop.wait("a prompt", |view| view.has_fact("draft"));
    assert!(asked.fact("prompt").ends_with("step in?"), "{asked:?}");
    choose(
        &desktop,
        &["deed", "group-charge", "charge", "cell", "dice"],
    );
    play_to_the_result(&desktop);
}

/// What the program says as it fails.
fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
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
fn a_battle_goes_on_behind_the_title_unless_motion_is_reduced() {
    let desktop = Desktop::running(&[]);
    let lines = |view: &View| view.fact("exhibition").parse::<usize>().unwrap_or(0);
    let first = lines(&desktop.wait("the exhibition", |view| lines(view) > 0));
    desktop.wait("it to go on", |view| lines(view) > first + 3);
    desktop.click_all("settings calm-true back");
    desktop.wait("the window to rest", |view| {
        lines(view) > 0 && view.fact("lively") == "false"
    });
    assert!(!desktop.home().join("saves").exists());
}
