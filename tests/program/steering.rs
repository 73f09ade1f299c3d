//! Playing with the keyboard alone, and with gamepads.

use crate::desktop::{Desktop, View};

#[derive(Clone, Copy)]
enum Hand {
    Keyboard,
    Gamepad(u8),
}

/// A key, and the button that means the same.
type Gesture = [&'static str; 2];
const NEXT: Gesture = ["Tab", "RightTrigger"];
const PRESS: Gesture = ["Return", "South"];
const BACK: Gesture = ["Escape", "East"];
const CROSS: Gesture = ["m", "West"];
const RIGHT: Gesture = ["Right", "DPadRight"];
const HINT: Gesture = ["h", "North"];

struct Player<'a>(&'a Desktop, Hand);

fn is_on(view: &View, target: &str) -> bool {
    view.targets
        .get(target)
        .is_some_and(|[x, y]| view.fact("steered") == format!("{x},{y}"))
}

impl Player<'_> {
    fn make(&self, [key, button]: Gesture) {
        match self.1 {
            Hand::Keyboard => self.0.press(key),
            Hand::Gamepad(number) => self.0.tap(number, button),
        }
    }

    /// And waits for one of these facts to change.
    fn change(&self, gesture: Gesture, facts: &[&str]) -> View {
        let before = self.0.view();
        self.make(gesture);
        self.0
            .wait(&format!("{gesture:?} to change {facts:?}"), |view| {
                facts
                    .iter()
                    .any(|fact| view.fact(fact) != before.fact(fact))
            })
    }

    fn choose(&self, target: &str) {
        let mut view = self
            .0
            .wait(target, |view| view.targets.contains_key(target));
        for _ in 0..100 {
            if is_on(&view, target) {
                return self.make(PRESS);
            }
            view = self.change(NEXT, &["steered"]);
        }
        panic!("{target} cannot be reached");
    }

    fn play_a_duel_from_the_title_and_quit(&self) {
        let desktop = self.0;
        self.choose("hot-seat");
        desktop.asked();
        self.choose("speed-instant");
        desktop.asked();

        let view = self.change(CROSS, &["steered"]);
        assert!(
            is_on(&view, "fighter-0") || is_on(&view, "fighter-1"),
            "{view:?}"
        );
        self.change(RIGHT, &["steered"]);
        self.change(PRESS, &["draft", "commands"]);
        loop {
            let view = desktop.asked();
            if view.has_fact("result") {
                break;
            }
            // Dice are chosen where the pointer starts, and actions by the hint.
            if view.targets.keys().any(|name| name.starts_with("dice-")) && view.has_fact("steered")
            {
                self.change(PRESS, &["commands"]);
            } else {
                self.change(HINT, &["hint"]);
                self.change(HINT, &["commands"]);
            }
        }
        self.choose("review");
        desktop.wait_for_fact("overlay", "Review");
        self.change(BACK, &["overlay"]);
        self.choose("title");
        assert_eq!(desktop.view().fact("clicks"), "0");
        self.choose("quit");
        desktop.expect_a_clean_exit();
    }
}

#[test]
fn a_duel_is_played_with_the_keyboard_alone() {
    Player(&Desktop::running(&[]), Hand::Keyboard).play_a_duel_from_the_title_and_quit();
}

#[test]
fn a_duel_is_played_with_one_gamepad_passed_round() {
    Player(&Desktop::running(&[]), Hand::Gamepad(1)).play_a_duel_from_the_title_and_quit();
}

#[test]
fn with_a_gamepad_each_only_that_of_whoever_is_asked_answers() {
    let desktop = Desktop::running(&["play", "duel", "--seats", "human,human", "--seed", "3"]);
    desktop.click_all("speed-instant pause settings page-controls gamepads-oneeach back resume");
    (1..=2).for_each(|number| desktop.tap(number, "LeftThumb"));
    for _ in 0..4 {
        let view = desktop.asked();
        let (own, other) = if view.fact("prompt").starts_with("Blue") {
            (1, 2)
        } else {
            (2, 1)
        };
        desktop.tap(other, "East");
        desktop.tap(other, "RightTrigger2");
        let after = desktop.view();
        assert_eq!(
            (after.fact("commands"), after.fact("overlay")),
            (view.fact("commands"), "None".into())
        );
        Player(&desktop, Hand::Gamepad(own)).change(["", "RightTrigger2"], &["commands"]);
    }
    assert_eq!(desktop.sides_asked(), ["Blue", "Red"]);
}

#[test]
fn a_rebound_key_outlasts_the_window_and_the_old_one_does_nothing() {
    let mut desktop = Desktop::running(&[]);
    desktop.click_all("settings page-controls key-endturn");
    desktop.wait("the question", |view| view.targets.contains_key("cancel"));
    desktop.press("k");
    desktop.wait("the key to be taken", |view| {
        !view.targets.contains_key("cancel")
    });

    desktop.start(&["play", "duel", "--seats", "human,human", "--seed", "3"]);
    let before = desktop.asked().fact("commands");
    desktop.press("e h");
    assert_eq!(
        desktop
            .wait("the hint", |view| view.has_fact("hint"))
            .fact("commands"),
        before
    );
    Player(&desktop, Hand::Keyboard).change(["k", ""], &["commands"]);
}
