//! A virtual display with the game on it, and xdotool for a hand.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde::Deserialize;
use tempfile::TempDir;

/// Only so that a hang ends. Nothing is expected to take nearly this long.
const PATIENCE: Duration = Duration::from_secs(120);
const NEEDS_TOOLS: &str = "the window tests need Xvfb and xdotool, which scripts/test installs";

/// What the game says is on screen, through `--ui-map`.
#[derive(Debug, Default, Deserialize)]
pub struct View {
    /// By the names that a screen reader is given, back to front. Cells are `cell 3,7`, and figures `enemy 4`.
    pub controls: Vec<(String, [i32; 2])>,
    pub texts: Vec<(String, [i32; 2])>,
    facts: BTreeMap<String, String>,
}

impl View {
    /// A name that ends in `*` stands for any that begins so.
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a (String, [i32; 2])> {
        let is_meant = move |it: &str| {
            name.strip_suffix('*')
                .map_or(it == name, |start| it.starts_with(start))
        };
        self.controls.iter().filter(move |(it, _)| is_meant(it))
    }

    pub fn place_of(&self, name: &str) -> Option<[i32; 2]> {
        self.all(name).last().map(|&(_, place)| place)
    }

    pub fn has(&self, name: &str) -> bool {
        self.place_of(name).is_some()
    }

    pub fn says(&self, words: &str) -> bool {
        self.texts.iter().any(|(it, _)| it.contains(words))
    }

    pub fn is_over(&self) -> bool {
        self.fact("overlay") == "Result"
    }

    /// It changes with every command, and with every step towards one.
    pub fn stage(&self) -> String {
        self.fact("stage")
    }
    pub fn has_fact(&self, name: &str) -> bool {
        self.facts.contains_key(name)
    }

    pub fn fact(&self, name: &str) -> String {
        self.facts.get(name).cloned().unwrap_or_default()
    }
}

/// A process that ends with the test, whether or not that passes.
pub struct Owned(pub Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub game: RefCell<Option<Owned>>,
    _server: Owned,
    display: String,
    folder: TempDir,
    pub window: String,
    sides_asked: RefCell<BTreeSet<String>>,
}

impl Desktop {
    pub fn empty() -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1440x810x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Owned)
            .expect(NEEDS_TOOLS);
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            game: RefCell::default(),
            _server: server,
            display: format!(":{}", number.trim()),
            folder: TempDir::new().unwrap(),
            window: String::new(),
            sides_asked: RefCell::default(),
        }
    }

    /// The game, set to run on this display, from an empty folder and with no sound device.
    pub fn program(&self) -> Command {
        self.command(env!("CARGO_BIN_EXE_aleator").as_ref())
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.folder)
            .env("DISPLAY", &self.display)
            .env("ALEATOR_HOME", self.folder.path())
            .env("LANGUAGE", "en")
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("ALSA_CONFIG_PATH", "/dev/null")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        command
    }

    pub fn running(args: &[&str]) -> Self {
        let mut desktop = Self::empty();
        desktop.start(args);
        desktop
    }

    /// A game that is running already is killed, as by a crash.
    pub fn start(&mut self, args: &[&str]) {
        let mut program = self.program();
        program.args(args);
        self.launch(program);
    }

    pub fn launch(&mut self, mut program: Command) {
        self.game.take();
        for file in ["map.json", "map.pads"] {
            _ = fs::remove_file(self.folder.path().join(file));
        }
        let errors = File::create(self.folder.path().join("errors")).unwrap();
        let game = program
            .args(["--ui-map", "map.json"])
            .stderr(errors)
            .spawn();
        self.game = Some(Owned(game.unwrap())).into();
        self.wait("the first screen", |view| !view.controls.is_empty());
        self.window = self.xdotool(&["search", "--sync", "--onlyvisible", "--name", "^Aleator$"]);
        // There is no window manager to do this.
        self.xdotool(&["windowfocus", "--sync", &self.window]);
    }

    pub fn wait(&self, for_what: &str, is_ready: impl Fn(&View) -> bool) -> View {
        let started = Instant::now();
        loop {
            let is_alive = self.is_running();
            let json = fs::read_to_string(self.folder.path().join("map.json"));
            let view: View = json
                .map(|json| serde_json::from_str(&json).unwrap())
                .unwrap_or_default();
            if view.has_fact("asked") {
                self.sides_asked.borrow_mut().insert(view.fact("asked"));
            }
            if is_ready(&view) {
                return view;
            }
            assert!(
                is_alive && started.elapsed() < PATIENCE,
                "waited for {for_what}\n{view:?}\n{}",
                self.errors()
            );
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn is_running(&self) -> bool {
        self.game
            .borrow_mut()
            .as_mut()
            .is_some_and(|game| game.0.try_wait().unwrap().is_none())
    }

    pub fn view(&self) -> View {
        self.wait("anything", |_| true)
    }

    pub fn asked(&self) -> View {
        self.wait("a prompt or the result", |view| {
            view.has_fact("asked") || view.is_over()
        })
    }

    pub fn wait_for_fact(&self, name: &str, value: &str) {
        self.wait(&format!("{name} to be {value}"), |view| {
            view.fact(name) == value
        });
    }

    pub fn wait_for(&self, control: &str) -> View {
        self.wait(control, |view| view.has(control))
    }

    pub fn wait_for_text(&self, words: &str) -> View {
        self.wait(words, |view| view.says(words))
    }

    /// Follows the control until it has stopped moving.
    pub fn point_at(&self, control: &str) {
        loop {
            let before = self.wait_for(control);
            let place = before.place_of(control);
            let [x, y] = place.unwrap();
            // The game ignores a quick second click if the pointer has not moved.
            let is_there = before.fact("pointer") == format!("{x},{y}");
            let (x, y) = ((x + i32::from(is_there)).to_string(), y.to_string());
            self.xdotool(&["mousemove", "--window", &self.window, &x, &y]);
            self.wait_for_fact("pointer", &format!("{x},{y}"));
            if self.view().place_of(control) == place {
                return;
            }
        }
    }

    /// Each of several controls, with ` > ` between, in turn.
    pub fn click(&self, controls: &str) {
        for control in controls.split(" > ") {
            // A click counts only on what the pointer was already over.
            self.point_at(control);
            let clicks = self.view().fact("clicks");
            self.xdotool(&["click", "1"]);
            if control != "Quit" {
                let arrived =
                    self.wait("the click to arrive", |view| view.fact("clicks") != clicks);
                self.after(&arrived);
            }
        }
    }

    /// What was asked for in one frame is on screen in the frame after next.
    pub fn after(&self, earlier: &View) -> View {
        let frames = |view: &View| view.fact("frames").parse::<u32>().unwrap();
        self.wait("its effect", |view| frames(view) > frames(earlier) + 1)
    }

    pub fn type_into(&self, field: &str, keys: &str) {
        self.click(field);
        self.wait_for_fact("focus", field);
        self.press(keys);
    }

    /// Does something, and waits for the battle to go on to its next step.
    pub fn step(&self, act: impl FnOnce()) -> View {
        let before = self.asked().stage();
        act();
        self.wait("the next step", |view| {
            view.is_over() || (view.has_fact("asked") && view.stage() != before)
        })
    }

    pub fn take_a_hint(&self) -> View {
        self.step(|| {
            self.press("h");
            self.wait_for("Do it*");
            self.press("h");
        })
    }

    /// Makes the animations instant, in this battle and all later ones.
    pub fn hurry(&self) {
        self.wait_for("Menu");
        self.press("equal equal");
        self.wait("the new speed", |_| self.settings().contains("Instant"));
    }

    pub fn settings(&self) -> String {
        fs::read_to_string(self.home().join("settings.ron")).unwrap_or_default()
    }

    pub fn home(&self) -> &Path {
        self.folder.path()
    }

    /// One key or shortcut, or several with spaces between.
    pub fn press(&self, keys: &str) {
        self.xdotool(
            &["key"]
                .into_iter()
                .chain(keys.split(' '))
                .collect::<Vec<_>>(),
        );
    }

    /// A button of a gamepad, by Bevy's name for it. A gamepad is plugged in when it is first used.
    pub fn tap(&self, gamepad: u8, button: &str) {
        let path = self.folder.path().join("map.pads");
        let taps = fs::read_to_string(&path).unwrap_or_default() + &format!("{gamepad} {button}\n");
        let draft = path.with_extension("draft");
        fs::write(&draft, &taps).unwrap();
        fs::rename(draft, path).unwrap();
        let count = taps.lines().count().to_string();
        self.wait("the tap to arrive", |view| {
            view.fact("taps") == count || !self.is_running()
        });
    }

    pub fn sides_asked(&self) -> Vec<String> {
        self.sides_asked.borrow().iter().cloned().collect()
    }

    pub fn expect_a_clean_exit(&self) {
        let (mut game, started) = (self.game.take().unwrap(), Instant::now());
        while game.0.try_wait().unwrap().is_none() {
            assert!(started.elapsed() < PATIENCE, "the game did not quit");
            std::thread::sleep(Duration::from_millis(20));
        }
        let errors = self.errors();
        assert!(
            game.0.wait().unwrap().success() && !errors.contains("ERROR"),
            "{errors}"
        );
    }

    pub fn errors(&self) -> String {
        fs::read_to_string(self.folder.path().join("errors")).unwrap_or_default()
    }

    pub fn xdotool(&self, args: &[&str]) -> String {
        let output = Command::new("xdotool")
            .args(args)
            .env("DISPLAY", &self.display)
            .output()
            .expect(NEEDS_TOOLS);
        assert!(output.status.success(), "xdotool {args:?}: {output:?}");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }
}
