//! `aleator engine`.

#[path = "../../examples/bot.rs"]
#[allow(dead_code, reason = "its `main` is for people")]
mod bot;

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::folder::Folder;

/// The reply to each line.
pub fn talk(folder: &Folder, lines: &[&[u8]]) -> Vec<Value> {
    fs::write(folder.path("lines"), lines.join(&b'\n')).unwrap();
    let input = File::open(folder.path("lines")).unwrap();
    let output = folder
        .program()
        .arg("engine")
        .stdin(input)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let replies = String::from_utf8(output.stdout).unwrap();
    replies
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub fn ask<const N: usize>(folder: &Folder, requests: [Value; N]) -> [Value; N] {
    let lines = requests.map(|request| request.to_string());
    talk(folder, &lines.each_ref().map(String::as_bytes))
        .try_into()
        .unwrap()
}

#[test]
fn the_example_bot_plays_a_whole_match_in_every_ruleset() {
    let folder = Folder::new();
    for rules in ["classic", "tournament", "tactics"] {
        assert_eq!(
            bot::play(folder.program(), rules).unwrap()["ending"],
            "LastStanding"
        );
    }
}

/// Each request in the manual is sent, and each reply there must be a part of the real one.
#[test]
fn the_manual_shows_what_the_engine_says() {
    fn is_part(part: &Value, whole: &Value) -> bool {
        match part {
            Value::Object(fields) => fields
                .iter()
                .all(|(key, it)| whole.get(key).is_some_and(|all| is_part(it, all))),
            Value::Array(items) => items.iter().all(|it| {
                whole
                    .as_array()
                    .is_some_and(|all| all.iter().any(|one| is_part(it, one)))
            }),
            _ => part == whole,
        }
    }
    let marked = |mark| {
        include_str!("../../docs/engine.md")
            .lines()
            .filter_map(move |line| line.strip_prefix(mark))
    };
    let replies = talk(
        &Folder::new(),
        &marked("> ").map(str::as_bytes).collect::<Vec<_>>(),
    );
    assert!(replies.len() >= 6 && replies.len() == marked("< ").count());
    for (shown, real) in marked("< ").zip(replies) {
        assert!(
            is_part(&serde_json::from_str(shown).unwrap(), &real),
            "{shown} is not in {real}"
        );
    }
}

#[test]
fn a_bad_line_gets_an_error_line_and_the_match_goes_on() {
    let long = vec![b'x'; 3 << 20];
    let bad: [&[u8]; 12] = [
        b"hello",
        b"\xff\xfe",
        b"[]",
        &long,
        br#"{"op": "dance"}"#,
        br#"{"op": "state", "extra": 1}"#,
        br#"{"op": "start", "scenario": "nowhere"}"#,
        br#"{"op": "start", "scenario": {"name": "X", "arena": "pit", "sides": []}}"#,
        br#"{"op": "command", "command": {"action": {"Strike": 999}, "aim": {"Fighter": 200}, "dice": 1}}"#,
        br#"{"op": "command", "command": {"action": "Move", "aim": {"Cell": [-128, 127]}, "dice": 1}}"#,
        br#"{"op": "ai", "seat": "human"}"#,
        br#"{"op": "load", "file": "lines"}"#,
    ];
    let (start, state) = (
        br#"{"op": "start", "scenario": "duel", "seed": 4}"#,
        br#"{"op": "state"}"#,
    );
    let replies = talk(
        &Folder::new(),
        &[&[&state[..], start], &bad[..], &[state]].concat(),
    );
    assert_eq!(
        (replies.len(), &replies[0]["kind"]),
        (bad.len() + 3, &json!("no_match"))
    );
    for reply in &replies[2..bad.len() + 2] {
        assert!(
            reply["ok"] == false && reply["error"].is_string(),
            "{reply}"
        );
    }
    assert_eq!(replies[1]["state"], replies[bad.len() + 2]["state"]);
}

#[test]
fn a_saved_match_goes_on_as_it_would_have() {
    let (folder, step) = (
        Folder::new(),
        json!({"op": "ai", "seat": "random", "play": true}),
    );
    let save = json!({"op": "save", "file": "game.json"});
    let start = json!({"op": "start", "rules": "tactics", "seed": 4});
    let [.., a, b, c] = ask(
        &folder,
        [
            start,
            step.clone(),
            step.clone(),
            save,
            step.clone(),
            step.clone(),
            step.clone(),
        ],
    );
    let [loaded, rest @ ..] = ask(
        &folder,
        [
            json!({"op": "load", "file": "game.json"}),
            step.clone(),
            step.clone(),
            step,
        ],
    );
    assert_eq!((&loaded["decisions"], rest), (&json!(2), [a, b, c]));
}

#[test]
fn saving_replaces_a_file_only_when_told_to() {
    let save = |overwrite| json!({"op": "save", "file": "game.json", "overwrite": overwrite});
    let replies = ask(
        &Folder::new(),
        [json!({"op": "start"}), save(false), save(false), save(true)],
    );
    assert_eq!(
        replies.map(|reply| reply["ok"] == true),
        [true, true, false, true]
    );
}

#[test]
fn scripted_faces_may_tie_for_as_long_as_they_like() {
    let faces = [vec![1; 100_000], vec![2, 1]].concat();
    let twin = |x| json!({"fighters": [{"fighter": "knight", "at": [x, 7]}]});
    let scenario = json!({"name": "Twins", "arena": "pit", "sides": [twin(3), twin(11)]});
    let [reply] = ask(
        &Folder::new(),
        [json!({"op": "start", "scenario": scenario, "faces": faces})],
    );
    assert_eq!(reply["decision"]["side"], "Blue");
}

#[test]
fn undo_stops_at_a_roll_unless_it_is_for_practice() {
    let (step, undo, state) = (
        json!({"op": "ai", "seat": "rusher", "play": true}),
        json!({"op": "undo"}),
        json!({"op": "state"}),
    );
    let start = json!({"op": "start", "scenario": "duel", "seed": 4});
    let rewind = json!({"op": "undo", "practice": true});
    let requests = [
        start,
        step.clone(),
        undo.clone(),
        state.clone(),
        step.clone(),
        step.clone(),
        undo,
        rewind,
        step,
        state,
    ];
    let [start, _, undone, fair, _, strike, refused, _, again, marked] =
        ask(&Folder::new(), requests);
    assert_eq!(
        (&undone["ok"], &fair["state"]),
        (&json!(true), &start["state"])
    );
    assert_eq!(
        (&refused["kind"], strike, &marked["state"]["practice"]),
        (&json!("refused"), again, &json!(true))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_reply_that_cannot_be_written_is_a_failure() {
    let folder = Folder::new().with("lines", "{\"op\": \"start\"}\n");
    let mut program = folder.program();
    program
        .arg("engine")
        .stdin(File::open(folder.path("lines")).unwrap());
    let full = File::options().write(true).open("/dev/full").unwrap();
    let output = program.stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write a reply"));
}

#[test]
fn the_state_shows_goals_and_ground_and_a_goal_can_end_the_match() {
    let scenario = json!({"name": "Wait", "arena": "bridge", "sides": [
        {"goal": {"Survive": {"rounds": 1}}, "fighters": [{"fighter": "knight", "at": [0, 5]}]},
        {"fighters": [{"fighter": "knight", "at": [20, 5]}]},
    ]});
    let end_turn = || json!({"op": "command", "command": {"action": "EndTurn"}});
    let start = json!({"op": "start", "scenario": scenario, "seed": 1});
    let [start, _, end] = ask(&Folder::new(), [start, end_turn(), end_turn()]);

    let state = &start["state"];
    assert_eq!(state["goals"][0]["side"], "Blue", "{start}");
    assert_eq!(state["goals"][0]["parts"][0]["needed"], 1);
    assert_eq!(state["ground"][0]["footing"], "Drops");
    assert!(
        state["ground"][0]["cells"]
            .as_array()
            .unwrap()
            .contains(&json!([7, 0]))
    );
    assert_eq!(end["outcome"], json!({"winner": "Blue", "ending": "Goal"}));
}

#[test]
fn a_byte_order_mark_is_read_and_the_state_has_levels_sizes_and_stats() {
    let start = "\u{feff}{\"op\": \"start\", \"scenario\": \"duel\"}\r";
    let fighter = &talk(&Folder::new(), &[start.as_bytes()])[0]["state"]["fighters"][0];
    assert_eq!(
        [&fighter["level"], &fighter["size"]],
        [&json!(1), &json!("Medium")]
    );
    assert_eq!(
        fighter["stats"],
        json!({"Str": 2, "Con": 1, "Dex": 2, "Int": 0, "Wil": 2})
    );
}

#[test]
fn a_command_takes_a_tier_as_the_state_writes_it() {
    let scenario = json!({"name": "Mages", "arena": "pit", "sides": [
        {"fighters": [{"fighter": "mage", "at": [7, 7]}]},
        {"fighters": [{"fighter": "mage", "at": [11, 7]}]},
    ]});
    let (folder, start) = (
        Folder::new(),
        json!({"op": "start", "scenario": scenario, "seed": 1}),
    );
    let [started, legal] = ask(&folder, [start.clone(), json!({"op": "legal"})]);
    let mut commands = legal["commands"].as_array().unwrap().iter();
    let mut cast = commands
        .find(|it| it["action"]["Cast"][1] == "Low")
        .unwrap()
        .clone();
    let play = |command: &Value| {
        ask(
            &folder,
            [start.clone(), json!({"op": "command", "command": command})],
        )
    };
    let [_, upper] = play(&cast);
    assert!(started["state"]["spells"][0]["tiers"]["low"].is_object());
    cast["action"]["Cast"][1] = "low".into();
    assert_eq!((&upper["ok"], &upper), (&json!(true), &play(&cast)[1]));
}
