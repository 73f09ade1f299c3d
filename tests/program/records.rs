//! `sim --record`, `replay` and `review`, and saving under bad conditions.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::engine::ask;
use crate::folder::Folder;

fn json_of(folder: &Folder, arguments: &str, status: i32) -> Value {
    let output = folder.run(&format!("{arguments} --json"));
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn sim_writes_one_replay_a_game_and_each_verifies() {
    for rules in ["classic", "tournament", "tactics"] {
        let (folder, sim) = (
            Folder::new(),
            format!("sim skirmish --rules {rules} --seats easy,rusher --games 4 --swap"),
        );
        let totals = json_of(&folder, &format!("{sim} --record games"), 0);
        assert_eq!(totals["checksum"], json_of(&folder, &sim, 0)["checksum"]);
        assert_eq!(fs::read_dir(folder.path("games")).unwrap().count(), 4);
        let (mut decisions, mut wins) = (0, 0);
        for (game, easy) in (1..).zip(["Blue", "Red", "Blue", "Red"]) {
            let replay = json_of(
                &folder,
                &format!("replay games/game-{game}.json --verify"),
                0,
            );
            assert_eq!(replay["ok"], true);
            decisions += replay["decisions"].as_u64().unwrap();
            wins += u64::from(replay["winner"] == easy);
        }
        assert_eq!(
            (json!(decisions), json!(wins)),
            (totals["decisions"].clone(), totals["wins"][0].clone())
        );
    }
}

#[test]
fn recording_again_replaces_nothing() {
    let folder = Folder::new().with("games/game-1.json", "mine");
    json_of(
        &folder,
        "sim duel --seats easy,easy --games 1 --record games",
        0,
    );
    assert_eq!(
        fs::read_to_string(folder.path("games/game-1.json")).unwrap(),
        "mine"
    );
    assert!(folder.path("games/game-1-2.json").exists());
}

#[test]
fn a_replay_outlives_the_mod_that_it_was_played_with() {
    let sword = r#"(name: "Moonblade", attack: (kind: Melee, lethality: 9, deadly: true))"#;
    let folder = Folder::new().with("home/mods/moon/sword.weapon.ron", sword);
    json_of(
        &folder,
        "sim duel --seats easy,easy --games 1 --record games",
        0,
    );
    let log = folder.run("replay games/game-1.json").stdout;
    fs::remove_dir_all(folder.path("home/mods")).unwrap();
    assert!(String::from_utf8_lossy(&log).contains("Round 1"));
    assert!(
        fs::read_to_string(folder.path("games/game-1.json"))
            .unwrap()
            .contains("Moonblade")
    );
    assert_eq!(folder.run("replay games/game-1.json").stdout, log);
    assert_eq!(
        json_of(&folder, "replay games/game-1.json --verify", 0)["ok"],
        true
    );
}

#[test]
fn a_bad_file_fails_with_the_reason() {
    let folder = Folder::new().with("cut.json", r#"{"format": 1, "#);
    for command in ["replay", "review"] {
        for (file, reason) in [
            ("cut.json", "cut off"),
            ("absent.json", "cannot read"),
            (".", "not a file"),
        ] {
            let report = json_of(&folder, &format!("{command} {file}"), 1);
            assert!(
                report["ok"] == false && report["error"].as_str().unwrap().contains(reason),
                "{report}"
            );
        }
    }
}

#[test]
fn review_splits_the_swing_and_says_that_chances_are_estimates() {
    let folder = Folder::new();
    json_of(
        &folder,
        "sim duel --seats random,normal --games 1 --record games",
        0,
    );
    let review = json_of(&folder, "review games/game-1.json", 0);
    assert!(
        review["sides"][0]["own_choices"].as_f64().unwrap() < -0.05,
        "{review}"
    );
    assert_eq!(review["costliest"][0]["side"], "Blue");
    assert!(review["turning_points"][0]["shift"].as_f64().unwrap().abs() >= 0.05);
    let text = String::from_utf8(folder.run("review games/game-1.json").stdout).unwrap();
    for words in [
        "Luck",
        "Better:",
        "The turning points",
        "fair is 3.5",
        "estimates",
    ] {
        assert!(text.contains(words), "no {words} in {text}");
    }
}

#[test]
fn killing_the_process_never_leaves_an_unreadable_file() {
    let folder = Folder::new();
    let saves = r#"{"op": "ai", "seat": "random", "play": true}
        {"op": "save", "file": "saves/game.json", "overwrite": true}
    "#;
    let mut lengths = std::collections::HashSet::new();
    for kill in 0..200 {
        let mut engine = folder
            .program()
            .arg("engine")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let start = json!({"op": "start", "scenario": "duel", "seed": kill});
        let mut input = engine.stdin.take().unwrap();
        write!(input, "{start}\n{}", saves.repeat(60)).unwrap();
        // Once it has saved, it does little but save.
        let mut replies = BufReader::new(engine.stdout.take().unwrap()).lines();
        assert!(replies.nth(2).unwrap().unwrap().contains(r#""ok":true"#));
        std::thread::sleep(Duration::from_micros(kill * 7919 % 20_000));
        engine.kill().unwrap();
        engine.wait().unwrap();
        lengths
            .insert(json_of(&folder, "replay saves/game.json --verify", 0)["decisions"].as_u64());
    }
    assert!(lengths.len() > 1, "every kill came at the same moment");
}

/// A limit on the size of files fails a write halfway, just as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_gives_a_message_and_keeps_the_old_file() {
    let (folder, save) = (
        Folder::new(),
        json!({"op": "save", "file": "saves/game.json", "overwrite": true}),
    );
    ask(&folder, [json!({"op": "start", "seed": 1}), save.clone()]);
    let old = fs::read(folder.path("saves/game.json")).unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 2; printf '%s\n' '{"op": "start"}' "$1" | "$0" engine"#;
    let mut shell = std::process::Command::new("sh");
    shell
        .args([
            "-c",
            script,
            env!("CARGO_BIN_EXE_aleator"),
            &save.to_string(),
        ])
        .current_dir(folder.path(""));
    let replies =
        String::from_utf8(shell.env("ALEATOR_HOME", "home").output().unwrap().stdout).unwrap();
    assert!(
        replies.lines().last().unwrap().contains("cannot write"),
        "{replies}"
    );
    assert_eq!(fs::read(folder.path("saves/game.json")).unwrap(), old);
    assert_eq!(fs::read_dir(folder.path("saves")).unwrap().count(), 1);
}
