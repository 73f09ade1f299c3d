//! Random clicks, keys and resizes. The game must not panic, and a match must not stick.

use std::collections::BTreeSet;
use std::time::Duration;

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::desktop::{Desktop, View};

/// The keys that lead to each speed from any other.
const SPEEDS: [&str; 4] = [
    "minus minus minus",
    "minus minus minus equal",
    "equal equal equal minus",
    "equal equal equal",
];
/// There are five, so that in twenty rounds each meets each speed.
const OPENINGS: [&str; 5] = [
    "play skirmish --seats human,easy",
    "play skirmish --rules tactics --seats human,human",
    "play brawl --rules tournament --seats human,human,random,easy",
    "play duel --seats human,human --real-dice",
    "play war --lang ko",
];
const KEYS: &str = "0 1 2 3 4 5 6 1 2 Return Return Return Escape Tab shift+Tab Left Right Up Down ctrl+Left shift+Up Prior Next \
    Home End space BackSpace Delete a b c d e f g h h i j l m o q r s t u v w x y z parenleft quotedbl ctrl+a ctrl+s ctrl+z F11";

struct Monkey {
    desktop: Desktop,
    luck: TestRng,
    size: [i32; 2],
    screens_seen: BTreeSet<String>,
}

impl Monkey {
    fn any<T>(&mut self, items: impl Iterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.collect();
        (!items.is_empty()).then(|| items.swap_remove(self.luck.random_range(0..items.len())))
    }

    fn pointing(&mut self, at: Option<[i32; 2]>) -> String {
        let [x, y] =
            at.unwrap_or_else(|| self.size.map(|length| self.luck.random_range(0..length)));
        format!("mousemove {} {}", x.max(0), y.max(0))
    }

    /// Commands for xdotool.
    fn whim(&mut self, view: &View) -> String {
        // Cells count as one control, or the hundreds of them would have nearly every click.
        let cell = self.any(view.all("cell *"));
        let others = view
            .controls
            .iter()
            .filter(|(name, _)| name != "Quit" && !name.starts_with("cell "));
        let target = self.any(others.chain(cell).chain(cell)).map(|&(_, at)| at);
        match self.luck.random_range(0..100) {
            0..45 => self.pointing(target) + " click --delay 0 1",
            45..55 => self.pointing(None) + " click --delay 0 1",
            55..61 => format!(
                "{} click --delay 0 {}",
                self.pointing(None),
                self.luck.random_range(2..=5)
            ),
            61..63 => format!(
                "{} mousedown 1 {} mouseup 1",
                self.pointing(target),
                self.pointing(None)
            ),
            63..65 => {
                self.size = [300..=1440, 200..=810].map(|range| self.luck.random_range(range));
                format!(
                    "windowsize {} {} {}",
                    self.desktop.window, self.size[0], self.size[1]
                )
            }
            _ => format!(
                "key --delay 0 {}",
                self.any(KEYS.split_whitespace()).unwrap()
            ),
        }
    }

    /// Returns how many acts were made, which are fewer if one of them hits Quit.
    fn round(&mut self, number: usize, acts: usize) -> usize {
        let mut program = self.desktop.program();
        // With no path, "Open the folder" can start no other program.
        program
            .args(OPENINGS[number % OPENINGS.len()].split(' '))
            .args(["--seed", &number.to_string()])
            .env("PATH", "");
        self.desktop.launch(program);
        self.size = [1440, 810];
        self.desktop.press(SPEEDS[number % SPEEDS.len()]);
        for made in 1..=acts {
            let view = self.desktop.view();
            self.screens_seen.insert(view.fact("screen"));
            let whim = self.whim(&view);
            self.desktop.xdotool(&whim.split(' ').collect::<Vec<_>>());
            self.desktop.wait("a frame", |now| {
                now.fact("frames") != view.fact("frames") || !self.desktop.is_running()
            });
            if !self.desktop.is_running() {
                self.desktop.expect_a_clean_exit();
                return made;
            }
        }
        self.expect_the_match_to_go_on();
        assert!(
            !self.desktop.errors().contains("ERROR"),
            "{}",
            self.desktop.errors()
        );
        acts
    }

    /// It must come to a question, a result or another command.
    fn expect_the_match_to_go_on(&self) {
        let (desktop, mut closed) = (&self.desktop, 0);
        let commands = desktop.view().fact("commands");
        loop {
            std::thread::sleep(Duration::from_millis(500));
            let is_covered = |view: &View| !["None", "Result"].contains(&&*view.fact("overlay"));
            let view = desktop.wait("the match to go on", |view| {
                let is_asking = ["asked", "replay"].iter().any(|it| view.has_fact(it))
                    || ["Erase*", "Show the result", "Go on", "All lessons"]
                        .iter()
                        .any(|it| view.has(it));
                is_asking
                    || view.is_over()
                    || view.fact("screen") != "Battle"
                    || is_covered(view)
                    || view.fact("commands") != commands
                    || view.has("Yes")
            });
            if view.fact("screen") != "Battle" || !is_covered(&view) {
                return;
            }
            closed += 1;
            assert!(
                closed < 40,
                "Esc does not lead back to the match from {view:?}"
            );
            desktop.press("Escape");
        }
    }
}

fn let_loose(acts: usize, in_a_round: usize) -> BTreeSet<String> {
    let luck = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    let mut monkey = Monkey {
        desktop: Desktop::empty(),
        luck,
        size: [0; 2],
        screens_seen: BTreeSet::new(),
    };
    let (mut made, mut rounds) = (0, 0);
    while made < acts {
        made += monkey.round(rounds, in_a_round.min(acts - made));
        rounds += 1;
    }
    println!(
        "{made} acts in {rounds} rounds, on {:?}",
        monkey.screens_seen
    );
    monkey.screens_seen
}

#[test]
fn a_short_while_at_each_speed_breaks_nothing() {
    assert!(let_loose(240, 60).contains("Battle"));
}

#[test]
#[ignore = "takes many minutes: scripts/test --test program ten_thousand -- --ignored"]
fn ten_thousand_acts_break_nothing() {
    assert!(
        let_loose(10_000, 500).len() > 8,
        "it hardly left the battle"
    );
}
