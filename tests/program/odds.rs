//! `aleator odds`.

use std::process::{Command, Output};

use serde_json::Value;

fn odds(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_aleator"));
    command
        .arg("odds")
        .args(arguments.split_whitespace())
        .env_remove("DISPLAY");
    command.output().unwrap()
}

/// Checks every key of the answer.
#[track_caller]
fn assert_odds(arguments: &str, expected: &[(&str, f64)]) {
    let answer: Value =
        serde_json::from_slice(&odds(&format!("{arguments} --json")).stdout).unwrap();
    assert_eq!(
        answer.as_object().unwrap().len(),
        expected.len(),
        "{answer}"
    );
    for &(key, chance) in expected {
        assert!(
            (answer[key].as_f64().unwrap() - chance).abs() < 1e-12,
            "{key} in {answer}"
        );
    }
}

#[test]
fn plain_rolls() {
    assert_odds(
        "move --dice 2 --need 3",
        &[("success", 35.0 / 36.0), ("snake_eyes", 1.0 / 36.0)],
    );
    assert_odds(
        "shot --dice 1 --shooting -2 --cover 3",
        &[("hit", 2.0 / 6.0), ("snake_eyes", 0.0)],
    );
    assert_odds(
        "soak --dice 1 --protection 3 --power 6",
        &[("success", 4.0 / 6.0)],
    );
    assert_odds(
        "soak --dice 30 --protection -5 --power 176",
        &[("success", 0.0)],
    );
}

#[test]
fn strikes_match_the_rulebook() {
    assert_odds(
        "strike --dice 1 --melee 3 --target 3 --counter 1",
        &[("hit", 7.0 / 12.0), ("snake_eyes", 0.0)],
    );
    assert_odds(
        "strike --dice 2 --melee 3 --target 5 --counter 1",
        &[("hit", 181.0 / 216.0), ("snake_eyes", 1.0 / 36.0)],
    );
    assert_odds(
        "strike --dice 1 --melee 3 --target 7 --crowded",
        &[("hit", 0.25), ("snake_eyes", 0.0)],
    );
}

#[test]
fn only_a_cast_that_stands_has_backlash() {
    // A surge with two dice is undone only by double sixes, and its backlash is 1 damage.
    let backlash = 1.0 / 36.0 * 35.0 / 36.0;
    let expected = [
        ("success", 145.0 / 324.0),
        ("surge", 1.0 / 36.0),
        ("snake_eyes", 1.0 / 36.0),
        ("spell_lost", 0.0),
        ("downed", backlash),
        ("killed", 0.0),
    ];
    assert_odds("cast --dice 2 --tier 7 --dispel 2 --life 2", &expected);
}

#[test]
fn the_table_gives_percentages() {
    let table = String::from_utf8(odds("cast --dice 4 --tier 15").stdout).unwrap();
    let figures: Vec<&str> = table
        .lines()
        .filter_map(|line| line.split_whitespace().last())
        .collect();
    assert_eq!(
        figures,
        ["44.8%", "13.2%", "13.2%", "13.2%", "13.2%", "13.2%"]
    );
    assert!(
        odds("cast --dice 30 --tier 15 --dispel 30")
            .status
            .success()
    );
}

#[test]
fn bad_usage_is_refused_with_the_reason() {
    for (arguments, reason) in [
        ("move --dice 31 --need 3", "from 1 to 30 dice"),
        ("move --dice 0 --need 3", "from 1 to 30 dice"),
        (
            "strike --dice 1 --melee 1 --target 1 --counter 999",
            "from 0 to 30 dice",
        ),
        (
            "soak --dice 1 --protection -2147483648 --power 1",
            "from -1000000 to 1000000",
        ),
        ("cast --dice 2 --tier 8", "3, 7 or 15"),
    ] {
        let output = odds(arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(reason),
            "{arguments}"
        );
    }
}
