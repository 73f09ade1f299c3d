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
                    .any(|fact| view.has_fact(fact) && view.fact(fact) != before.fact(fact))
            })
    }

    fn choose(&self, control: &str) {
        // A dialog takes the focus after it opens.
        let mut view = self.0.after(&self.0.wait_for(control));
        for _ in 0..100 {
            if view.fact("focus") == control {
                return self.make(PRESS);
            }
            view = self.change(NEXT, &["focus"]);
        }
        panic!("{control} cannot be reached");
    }

    fn play_a_duel_from_the_title_and_quit(&self) {
        let desktop = self.0;
        for control in [
            "Settings",
            "Instant",
            "Back",
            "Play",
            "Two players",
            "Duel",
            "One battle",
            "Start",
        ] {
            self.choose(control);
        }
        desktop.asked();
        self.make(CROSS);
        desktop.wait_for_fact("focus", "Board");
        self.make(RIGHT);
        desktop.step(|| self.make(PRESS));
        let mut view = desktop.step(|| self.make(PRESS));
        assert_eq!(view.fact("commands"), "1");
        while !view.is_over() {
            // Reactions are answered where the focus starts, and actions are chosen by the hint.
            view = desktop.step(|| {
                if view.fact("question") != "Act" {
                    return self.make(PRESS);
                }
                self.make(HINT);
                desktop.wait_for("Do it*");
                self.make(HINT);
            });
        }
        self.choose("Was it the dice or me?");
        desktop.wait_for_fact("overlay", "Review");
        self.change(BACK, &["overlay"]);
        self.choose("Title screen");
        assert_eq!(desktop.view().fact("clicks"), "0");
        self.choose("Quit");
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
    desktop.hurry();
    desktop.click("Menu > Settings > Keys and gamepads > One each > Back > Resume");
    (1..=2).for_each(|number| desktop.tap(number, "LeftThumb"));
    for _ in 0..4 {
        let view = desktop.asked();
        let (own, other) = if view.fact("asked") == "Blue" {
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
    desktop.click("Settings > Keys and gamepads > End turn: E");
    desktop.wait_for("Cancel");
    desktop.press("k");
    desktop.wait_for("End turn: K");
    desktop.start(&["play", "duel", "--seats", "human,human", "--seed", "3"]);
    let before = desktop.asked().fact("commands");
    desktop.press("e h");
    assert_eq!(desktop.wait_for("Do it*").fact("commands"), before);
    Player(&desktop, Hand::Keyboard).change(["k", ""], &["commands"]);
}
