//! What the window costs under Xvfb's software renderer: `cargo window-bench`. It reads `/proc`, and so needs Linux.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/desktop.rs"]
mod desktop;

use std::time::{Duration, Instant};
use std::{env, fs, thread};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use desktop::Desktop;

const SPELL: Duration = Duration::from_secs(12);
const SKIRMISH: [&str; 6] = ["play", "skirmish", "--seats", "easy,easy", "--seed", "1"];
const MATCHES: usize = 50;
/// Linux counts a process's time in these, whatever its own clock does.
const TICKS_A_SECOND: f64 = 100.0;

fn main() {
    if env::args().any(|argument| argument == "--ui-map") {
        return bare_window();
    }
    let mut desktop = Desktop::empty();
    // In turns, as the machine's own speed drifts.
    let mut rounds = [0; 5].map(|_| {
        desktop.launch(desktop.command(&env::current_exe().unwrap()));
        let bare = (watch(&desktop).frame_rate, megabytes(&desktop, "VmHWM"));
        desktop.start(&SKIRMISH);
        let moving = watch(&desktop);
        (moving.frame_rate / bare.0, bare, moving)
    });
    rounds.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (share, bare, moving) = &rounds[2];
    println!(
        "A bare window: {:.1} frames a second, {:.0} MB",
        bare.0, bare.1
    );
    println!(
        "In motion: {:.1} frames a second, which is {share:.2} of the bare window's, the median of five from {:.2} to {:.2}; {:.2} cores; at most {:.0} MB",
        moving.frame_rate,
        rounds[0].0,
        rounds[4].0,
        moving.cores,
        megabytes(&desktop, "VmHWM")
    );

    let root = desktop.xdotool(&["search", "--maxdepth", "0", "--name", ""]);
    desktop.xdotool(&["windowfocus", &root]);
    println!(
        "Unfocused: {:.3} of that CPU",
        watch(&desktop).cores / moving.cores
    );

    desktop.start(&["play", "skirmish", "--seats", "human,human", "--seed", "1"]);
    desktop.asked();
    println!(
        "Still: {:.3} of that CPU",
        watch(&desktop).cores / moving.cores
    );

    let mut starts = [0; 5].map(|_| {
        desktop.game.take();
        let started = Instant::now();
        desktop.start(&[]);
        // A frame is drawn while the next one is worked out, so one more shows that it has been.
        let first = frames(&desktop);
        desktop.wait("a frame", |view| {
            view.fact("frames").parse::<f64>().unwrap() > first + 1.0
        });
        started.elapsed()
    });
    starts.sort();
    println!("The title is up in {:.2?}, the median of five", starts[2]);

    desktop.start(&["play", "duel", "--seats", "easy,easy", "--seed", "1"]);
    desktop.hurry();
    for number in 1..=MATCHES {
        desktop.wait_for_fact("overlay", "Result");
        if number == 1 || number % 10 == 0 {
            let view = desktop.wait("the last sound and spark", |view| {
                view.fact("lively") == "false"
            });
            println!(
                "After match {number}: {:.0} MB, {} entities",
                megabytes(&desktop, "VmRSS"),
                view.fact("entities")
            );
        }
        desktop.click("Rematch");
        desktop.wait_for_fact("overlay", "None");
    }
}

struct Load {
    frame_rate: f64,
    cores: f64,
}

/// After a pause, in which the shaders are compiled and the last input is forgotten.
fn watch(desktop: &Desktop) -> Load {
    thread::sleep(SPELL / 3);
    let (frames_before, ticks_before) = (frames(desktop), ticks(desktop));
    thread::sleep(SPELL);
    Load {
        frame_rate: (frames(desktop) - frames_before) / SPELL.as_secs_f64(),
        cores: (ticks(desktop) - ticks_before) / TICKS_A_SECOND / SPELL.as_secs_f64(),
    }
}

fn frames(desktop: &Desktop) -> f64 {
    desktop.view().fact("frames").parse().unwrap()
}

fn about_the_process(desktop: &Desktop, file: &str) -> String {
    let id = desktop.game.borrow().as_ref().unwrap().0.id();
    fs::read_to_string(format!("/proc/{id}/{file}")).unwrap()
}

/// In the program and in the kernel, which are the 14th and the 15th fields.
fn ticks(desktop: &Desktop) -> f64 {
    about_the_process(desktop, "stat")
        .split(' ')
        .skip(13)
        .take(2)
        .map(|field| field.parse::<f64>().unwrap())
        .sum()
}

fn megabytes(desktop: &Desktop, field: &str) -> f64 {
    let status = about_the_process(desktop, "status");
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace()
        .nth(1)
        .unwrap()
        .parse::<f64>()
        .unwrap()
        * 1024.0
        / 1e6
}

/// As large as the game's and, like it, without multisampling. It counts its frames as the game does.
fn bare_window() {
    let window = Window {
        title: "Aleator".into(),
        resolution: (1440, 810).into(),
        ..default()
    };
    let draw = |mut contexts: EguiContexts, frames: Res<FrameCount>| -> Result {
        egui::Window::new("Bare").show(contexts.ctx_mut()?, |ui| ui.label("Nothing else"));
        fs::write(
            "map.part",
            format!(
                r#"{{"controls": [["bare", [0, 0]]], "texts": [], "facts": {{"frames": "{}"}}}}"#,
                frames.0
            ),
        )?;
        Ok(fs::rename("map.part", "map.json")?)
    };
    App::new()
        .add_plugins((
            DefaultPlugins.set(WindowPlugin {
                primary_window: Some(window),
                ..default()
            }),
            EguiPlugin::default(),
        ))
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn((Camera2d, Msaa::Off))
        })
        .add_systems(EguiPrimaryContextPass, draw)
        .run();
}
