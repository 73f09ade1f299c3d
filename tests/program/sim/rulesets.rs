//! `aleator sim --rules`.

use super::*;

const TACTICS: &str = include_str!("../../../assets/rules/tactics.rules.ron");
const LEGENDS: &str = include_str!("../../../assets/scenarios/tactics-legends.scenario.ron");

const TOURNAMENT_SEATS: [&str; 4] = ["easy", "random", "rusher", "easy"];
const TACTICS_SEATS: [&str; 4] = ["easy", "rusher", "random", "easy"];

/// With their seats and their last round.
const RULES: [(&str, [&str; 4], f64); 2] = [
    ("tournament", TOURNAMENT_SEATS, 15.0),
    ("tactics", TACTICS_SEATS, 30.0),
];

#[test]
fn the_four_scenarios_run_under_tournament_and_tactics() {
    for (rules, seats, last_round) in RULES {
        for (scenario, sides) in [("duel", 2), ("skirmish", 2), ("brawl", 4), ("war", 2)] {
            let arguments = format!("{scenario} --seats {} --games 2", seats[..sides].join(","));
            let report = Folder::new().report(&format!("{arguments} --rules {rules}"));
            let wins = report["wins"].as_array().unwrap();
            let decided = wins.iter().map(count).sum::<u64>() + count(&report["draws"]);
            assert_eq!((wins.len(), decided), (sides, 2));
            assert!((1.0..=last_round).contains(&report["mean_rounds"].as_f64().unwrap()));
            let classic = Folder::new().report(&arguments);
            assert_ne!(report["checksum"], classic["checksum"], "{arguments}");
        }
    }
}

#[test]
fn under_any_rules_the_result_depends_on_the_seed_and_not_on_the_threads() {
    for (rules, [blue, red, ..], _) in RULES {
        let run = |options: &str| {
            let arguments = format!("skirmish --rules {rules} --seats {blue},{red} --games 8");
            let mut report = Folder::new().report(&format!("{arguments} --swap {options}"));
            report["seconds"].take();
            report
        };
        let one_thread = run("--seed 5 --threads 1");
        assert_eq!(one_thread, run("--seed 5 --threads 2"));
        assert_eq!(one_thread, run("--seed 5 --threads 7"));
        assert_ne!(one_thread["checksum"], run("--seed 6")["checksum"]);
    }
}

#[test]
fn under_tactics_a_scenario_and_the_rules_go_by_either_name_or_by_a_file() {
    let folder = Folder::new()
        .with("mine.ron", LEGENDS)
        .with("d20.ron", TACTICS);
    let checksums = [
        "legends --rules tactics",
        "tactics-legends --rules tactics",
        "mine.ron --rules tactics",
        "legends --rules d20.ron",
    ]
    .map(|it| folder.report(&format!("{it} --seats random,random --games 2"))["checksum"].take());
    assert!(
        checksums
            .iter()
            .all(|it| it.is_string() && *it == checksums[0]),
        "{checksums:?}"
    );
}

#[test]
fn a_scenario_of_the_other_ruleset_is_bad_usage_and_the_rules_to_use_are_named() {
    let folder = Folder::new().with("mine.ron", LEGENDS);
    for (arguments, phrases) in [
        ("tactics-legends", ["is for Tactics", "`--rules tactics`"]),
        ("tactics-duel", ["is for Tactics", "`--rules tactics`"]),
        (
            "legends --rules tournament",
            ["is for Tactics", "`--rules tactics`"],
        ),
        (
            "mine.ron",
            ["\"mine.ron\" is for Tactics", "`--rules tactics`"],
        ),
        (
            "sandbox --rules tactics",
            ["is for Arena", "`--rules classic`"],
        ),
    ] {
        folder.assert_fails(
            &format!("{arguments} --seats random,random --games 1"),
            2,
            &phrases,
        );
    }
}

#[test]
fn a_mod_that_would_make_classic_a_game_of_tactics_is_bad_content() {
    let folder = Folder::new().with("m/classic.rules.ron", TACTICS);
    let phrases = ["classic.rules.ron:2:1", "which is for Arena"];
    folder.assert_fails("duel --mods m --seats random,random --games 1", 1, &phrases);
}
