//! `aleator check`, `aleator export` and `aleator trial`.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

const EXAMPLE_MOD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/example-mod");
const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");
const SPELL: &str = r#"(
    name: "Nudge", colour: (1, 2, 3),
    tiers: (
        low: (target: Caster, effects: [Heal(Life, 1)]),
        mid: (target: Caster, effects: [Heal(Life, 2)]),
        high: (target: Caster, effects: [Heal(Life, 3)]),
    ),
)"#;

/// Runs in a folder that holds only these files, with no display and a home of its own.
fn run(files: &[(&str, &str)], arguments: &[&str]) -> Output {
    let folder = TempDir::new().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    Command::new(env!("CARGO_BIN_EXE_aleator"))
        .args(arguments)
        .current_dir(folder.path())
        .env("ALEATOR_HOME", folder.path().join("home"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap()
}

/// The one JSON object that is all of standard output.
#[track_caller]
fn report(files: &[(&str, &str)], arguments: &[&str], status: i32) -> Value {
    let output = run(files, &[arguments, &["--json"]].concat());
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn with_no_path_the_built_in_content_is_checked_and_not_the_users_mods() {
    let report = report(&[("home/mods/m/bad.spell.ron", "(")], &["check"], 0);
    assert_eq!(
        (&report["ok"], &report["errors"]),
        (&json!(true), &json!([]))
    );
    let items = report["items"].as_array().unwrap();
    assert!(items.iter().filter(|item| item["kind"] == "spell").count() >= 20);
}

#[test]
fn the_example_mod_passes_and_can_be_played() {
    assert_eq!(report(&[], &["check", EXAMPLE_MOD], 0)["ok"], true);
    let sim = [
        "sim",
        "bog-ambush",
        "--mods",
        EXAMPLE_MOD,
        "--seats",
        "easy,random",
        "--games",
        "4",
    ];
    assert_eq!(report(&[], &sim, 0)["games"], 4);
}

#[test]
fn items_are_normalised_and_hold_no_paths() {
    let untidy = format!("\u{feff}// Mine\n{SPELL}").replace('\n', "\r\n");
    let clean = report(
        &[("nudge.spell.ron", SPELL)],
        &["check", "nudge.spell.ron"],
        0,
    );
    assert_eq!(clean["items"].as_array().unwrap().len(), 1);
    assert_eq!(clean["items"][0]["definition"]["name"], "Nudge");
    for (file, argument) in [
        ("내 모드/spells/nudge.spell.RON", "내 모드"),
        ("nudge.ron", "nudge.ron"),
    ] {
        assert_eq!(report(&[(file, &untidy)], &["check", argument], 0), clean);
    }
}

#[test]
fn every_error_has_its_file_line_column_and_message() {
    let files = [
        ("a.spell.ron", &*SPELL.replace("colour", "color")),
        ("b.spell.ron", &*SPELL.replace("Life, 2", "Life, 99")),
        ("c.spell.ron", SPELL),
    ];
    let arguments = [
        "check",
        "a.spell.ron",
        "b.spell.ron",
        "c.spell.ron",
        "absent.spell.ron",
    ];
    let report = report(&files, &arguments, 1);
    assert_eq!(
        (&report["ok"], &report["items"][0]["id"]),
        (&json!(false), &json!("c"))
    );
    let errors = report["errors"].as_array().unwrap();
    assert_eq!(errors.len(), 3);
    for (file, line, column, phrase) in [
        ("a.spell.ron", 2, 20, "did you mean `colour`?"),
        ("b.spell.ron", 5, 52, "out of range"),
        ("absent.spell.ron", 1, 1, "cannot read"),
    ] {
        let error = errors.iter().find(|error| error["file"] == file).unwrap();
        assert_eq!([&error["line"], &error["column"]], [line, column]);
        assert!(
            error["message"].as_str().unwrap().contains(phrase),
            "{error}"
        );
    }
}

#[test]
fn without_json_errors_go_to_standard_error() {
    let output = run(
        &[("a.spell.ron", "(\n  nmae: 1)")],
        &["check", "a.spell.ron"],
    );
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("--> a.spell.ron:2:3"));
}

#[test]
fn a_loose_file_of_either_ruleset_is_known_by_its_fields() {
    for (path, kind, ruleset) in [
        ("powers/gash.power", "power", "Tactics"),
        ("fighters/guardian.fighter", "fighter", "Tactics"),
        ("weapons/pike.weapon", "weapon", "Tactics"),
        ("rules/tactics.rules", "rules", "Tactics"),
        ("potions/healing.potion", "potion", "Tactics"),
        ("potions/tonic.potion", "potion", "Arena"),
        ("rules/tournament.rules", "rules", "Arena"),
    ] {
        let text = fs::read_to_string(format!("{ASSETS}/{path}.ron")).unwrap();
        let item = &report(&[("idea.ron", &text)], &["check", "idea.ron"], 0)["items"][0];
        assert_eq!([&item["kind"], &item["ruleset"]], [kind, ruleset]);
    }
}

#[test]
fn a_tactics_fighter_without_its_opening_word_is_told_so() {
    let text = fs::read_to_string(format!("{ASSETS}/fighters/guardian.fighter.ron")).unwrap();
    let files = [("x.fighter.ron", &*text.replace("Tactics(", "("))];
    let report = report(&files, &["check", "x.fighter.ron"], 1);
    let message = report["errors"][0]["message"].as_str().unwrap();
    assert!(message.ends_with("open it with `Tactics(`"), "{message}");
}

#[test]
fn a_trial_can_be_held_under_tournament() {
    let arguments = ["trial", "mend", "--rules", "tournament", "--games", "2"];
    assert_eq!(report(&[], &arguments, 0)["games"], 2);
}

#[test]
fn a_folder_with_nothing_to_check_fails() {
    assert_eq!(
        report(&[("m/notes.txt", "")], &["check", "m"], 1)["ok"],
        false
    );
}

#[test]
fn a_trial_of_a_spell_file_reports_a_change_inside_its_interval() {
    let report = report(
        &[("idea.ron", SPELL)],
        &["trial", "idea.ron", "--games", "6"],
        0,
    );
    let [with, without, change] =
        ["with", "without", "change"].map(|key| report[key].as_f64().unwrap());
    let [low, high] = [0, 1].map(|end| report["interval"][end].as_f64().unwrap());
    assert!((with - without - change).abs() < 1e-9 && (low..=high).contains(&change));
    assert_eq!(
        (&report["games"], report["casts"].as_array().unwrap().len()),
        (&json!(6), 3)
    );
}

#[test]
fn a_bad_installed_mod_is_reported_and_stops_nothing() {
    let output = run(
        &[("home/mods/m/bad.spell.ron", "(")],
        &["trial", "mend", "--games", "1"],
    );
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("bad.spell.ron"));
}

#[test]
fn bad_content_exits_with_1_and_bad_usage_with_2() {
    for (arguments, status, phrase) in [
        (&["trial", "bad.ron"][..], 1, "bad.ron:1:"),
        (&["trial", "mned"], 2, "did you mean `mend`?"),
        (&["trial", "mend", "--games", "0"], 2, "--games"),
        (
            &["trial", "mend", "--rules", "tactics"],
            2,
            "Tactics has none",
        ),
        (
            &["trial", "mend", "--scenario", "legends"],
            2,
            "is for Tactics",
        ),
        (&["check", "--jsno"], 2, "--json"),
    ] {
        let output = run(&[("bad.ron", "(name: 1)")], arguments);
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(status), 0)
        );
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(phrase),
            "{output:?}"
        );
    }
}

#[test]
fn completions_name_every_command() {
    let script = crate::folder::Folder::new().run("completions bash");
    let script = String::from_utf8(script.stdout).unwrap();
    for word in ["engine", "review", "--real-dice"] {
        assert!(script.contains(word), "{word}");
    }
}

#[test]
fn an_exported_zip_checks_as_its_folder_did_warnings_and_all() {
    let idle = SPELL.replace("Heal(Life, 1)", "Regenerate(amount: 1, lasts: ThisTurn)");
    let elsewhere = TempDir::new().unwrap();
    let zip = elsewhere.path().join("m.zip").display().to_string();
    let export = || {
        run(&[("m/nudge.spell.ron", &idle)], &["export", "m", &zip])
            .status
            .code()
    };
    assert_eq!([export(), export()], [Some(0), Some(1)]);
    let report = report(&[], &["check", &zip], 0);
    assert_eq!(
        (&report["items"][0]["id"], &report["warnings"][0]["line"]),
        (&json!("nudge"), &json!(4))
    );
}

#[test]
fn a_trial_takes_gear_and_says_when_it_measured_nothing() {
    let files = [("plain.trait.ron", "(name: \"Plain\")")];
    let arguments = ["trial", "plain.trait.ron", "--games", "2", "--threads", "1"];
    assert_eq!(report(&files, &arguments, 0)["measured"], false);
    assert!(String::from_utf8_lossy(&run(&files, &arguments).stdout).contains("not measured"));
}
