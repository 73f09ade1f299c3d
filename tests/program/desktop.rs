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
    pub targets: BTreeMap<String, [i32; 2]>,
    facts: BTreeMap<String, String>,
}

impl View {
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
        self.wait("the first screen", |view| !view.targets.is_empty());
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
            if let Some((side, _)) = view.fact("prompt").split_once(':') {
                self.sides_asked.borrow_mut().insert(side.to_owned());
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
            view.has_fact("draft") || view.has_fact("result")
        })
    }

    pub fn wait_for_fact(&self, name: &str, value: &str) {
        self.wait(&format!("{name} to be {value}"), |view| {
            view.fact(name) == value
        });
    }

    pub fn point_at(&self, target: &str) {
        let [x, y] = self
            .wait(target, |view| view.targets.contains_key(target))
            .targets[target];
        let (x, y) = (x.to_string(), y.to_string());
        self.xdotool(&["mousemove", "--window", &self.window, &x, &y]);
        self.wait_for_fact("pointer", &format!("{x},{y}"));
    }

    /// Each of several targets, with spaces between, in turn.
    pub fn click_all(&self, targets: &str) {
        targets.split(' ').for_each(|target| self.click(target));
    }

    pub fn type_into(&self, field: &str, keys: &str) {
        self.click(field);
        self.wait_for_fact("typing", field);
        self.press(keys);
    }

    pub fn click(&self, target: &str) {
        // A click counts only on what the pointer was already over.
        self.point_at(target);
        let clicks = self.view().fact("clicks");
        self.xdotool(&["click", "1"]);
        if target != "quit" {
            self.wait("the click to arrive", |view| view.fact("clicks") != clicks);
        }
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
