//! `aleator sim`.

mod rulesets;

use std::process::Output;

use serde_json::{Value, json};

use crate::folder::Folder;

const CLASSIC: &str = include_str!("../../assets/rules/classic.rules.ron");

/// Blue cannot lose this to anyone, and as a rusher wins it at once.
const MISMATCH: &str = r#"(name: "Mismatch", arena: "pit", sides: [
    (fighters: [(fighter: "giant", at: (7, 7))]),
    (fighters: [(fighter: "mouse", at: (8, 7))]),
])"#;
const GIANT: &str = r#"(name: "Giant", look: "brute",
    stats: Given(str: 20, con: 20, dex: 20, int: 0, wil: 0))"#;
const MOUSE: &str = r#"(name: "Mouse", look: "hound", life: 1,
    stats: Given(str: 0, con: -1, dex: 0, int: 0, wil: 0))"#;

impl Folder {
    fn with_a_mismatch() -> Self {
        Self::new()
            .with("big/fighters/giant.fighter.ron", GIANT)
            .with("small/fighters/mouse.fighter.ron", MOUSE)
            .with("small/scenarios/mismatch.scenario.ron", MISMATCH)
    }

    fn sim(&self, arguments: &str) -> Output {
        self.run(&format!("sim {arguments}"))
    }

    /// The one JSON object of a run that succeeds and says nothing else.
    #[track_caller]
    fn report(&self, arguments: &str) -> Value {
        let output = self.sim(&format!("{arguments} --json"));
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert_eq!(output.status.code(), Some(0));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    #[track_caller]
    fn assert_fails(&self, arguments: &str, status: i32, phrases: &[&str]) {
        let output = self.sim(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{arguments}: {message}");
        assert!(output.stdout.is_empty(), "{arguments}");
        for phrase in phrases {
            assert!(
                message.contains(phrase),
                "{arguments}: no {phrase:?} in {message}"
            );
        }
    }
}

fn count(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

#[test]
fn the_report_has_the_documented_keys_and_its_numbers_add_up() {
    let report = Folder::new().report("duel --seats easy,random --games 10");
    let wins = report["wins"].as_array().unwrap();
    assert_eq!((count(&report["games"]), wins.len()), (10, 2));
    assert_eq!(
        wins.iter().map(count).sum::<u64>() + count(&report["draws"]),
        10
    );
    assert!(count(&report["judged"]) <= 10 && count(&report["decisions"]) >= 10);
    assert!((1.0..=15.0).contains(&report["mean_rounds"].as_f64().unwrap()));
    assert!(report["seconds"].is_number() && report["checksum"].is_string());
}

#[test]
fn the_report_counts_how_the_matches_ended() {
    let report = Folder::new().report("regicide --seats easy,rusher --games 10");
    let endings = report["endings"].as_object().unwrap();
    assert_eq!(endings.values().map(count).sum::<u64>(), 10);
    assert!(count(&endings["Goal"]) > 0);
}

#[test]
fn every_built_in_scenario_runs_from_an_empty_folder() {
    for (scenario, sides) in [("duel", 2), ("skirmish", 2), ("brawl", 4), ("war", 2)] {
        let seats = ["easy", "rusher", "random", "easy"][..sides].join(",");
        let report = Folder::new().report(&format!("{scenario} --seats {seats} --games 2"));
        assert_eq!(report["wins"].as_array().unwrap().len(), sides);
    }
}

#[test]
fn without_json_it_prints_a_table() {
    let output = Folder::new().sim("duel --seats easy,rusher --games 4");
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    assert!(
        ["easy wins", "rusher wins", "4 games"]
            .iter()
            .all(|it| table.contains(it)),
        "{table}"
    );
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_the_threads() {
    let run = |options: &str| {
        let arguments = format!("skirmish --seats easy,random --games 12 --swap {options}");
        let mut report = Folder::new().report(&arguments);
        report["seconds"].take();
        report
    };
    let one_thread = run("--seed 5 --threads 1");
    assert_eq!(one_thread, run("--seed 5 --threads 2"));
    assert_ne!(
        one_thread["checksum"],
        run("--seed 6 --threads 1")["checksum"]
    );
}

#[test]
fn swap_rotates_the_seats_within_the_games_and_counts_wins_by_seat() {
    let folder = Folder::with_a_mismatch();
    let arguments = "mismatch --mods big --mods small --seats rusher,rusher --games 5";
    assert_eq!(folder.report(arguments)["wins"], json!([5, 0]));
    assert_eq!(
        folder.report(&format!("{arguments} --swap"))["wins"],
        json!([3, 2])
    );
}

#[test]
fn swap_plays_each_seed_from_every_side() {
    let run = |options: &str| Folder::new().report(&format!("skirmish --seed 3 {options}"));
    let swapped = run("--seats easy,rusher --games 8 --swap");
    let [first, second] =
        ["easy,rusher", "rusher,easy"].map(|it| run(&format!("--seats {it} --games 4")));
    let sum = |a: &Value, b: &Value| count(a) + count(b);
    assert_eq!(
        count(&swapped["decisions"]),
        sum(&first["decisions"], &second["decisions"])
    );
    assert_eq!(
        count(&swapped["wins"][0]),
        sum(&first["wins"][0], &second["wins"][1])
    );
}

#[test]
fn a_scenario_can_be_a_file() {
    let three_sides = r#"(name: "Three", arena: "pit", sides: [
        (fighters: [(fighter: "knight", at: (5, 7))]),
        (fighters: [(fighter: "knight", at: (7, 7))]),
        (fighters: [(fighter: "knight", at: (9, 7))]),
    ])"#;
    let folder = Folder::new().with("three.ron", three_sides);
    let report = folder.report("three.ron --seats easy,easy,easy --games 2");
    assert_eq!(report["wins"].as_array().unwrap().len(), 3);
}

#[test]
fn rules_can_be_a_file() {
    let harmless = (CLASSIC.replace("rounds: 15", "rounds: 2"))
        .replace(" hit: 1", " hit: 0")
        .replace("deadly_hit: 2", "deadly_hit: 0");
    let folder = Folder::new().with("short.ron", &harmless);
    let report = folder.report("duel --rules short.ron --seats rusher,rusher --games 6");
    assert_eq!(
        (&report["mean_rounds"], &report["judged"]),
        (&json!(2.0), &json!(6))
    );
}

#[test]
fn a_mod_replaces_built_in_content_of_the_same_name() {
    let folder = Folder::with_a_mismatch().with("small/scenarios/duel.scenario.ron", MISMATCH);
    let report = folder.report("duel --mods big --mods small --seats rusher,easy --games 6");
    assert_eq!(
        (&report["wins"], &report["mean_rounds"]),
        (&json!([6, 0]), &json!(1.0))
    );
}

#[test]
fn bad_content_exits_with_1_and_says_where() {
    let folder = Folder::with_a_mismatch()
        .with("typo/weapons/club.weapon.ron", "(\n    nmae: \"Club\",\n)")
        .with("endless.ron", &CLASSIC.replace("rounds: 15", "rounds: 0"))
        .with("broken.ron", "(name: ");
    for (arguments, phrases) in [
        (
            "duel --mods typo",
            ["club.weapon.ron:2:5", "did you mean `name`?"],
        ),
        (
            "duel --mods small",
            ["mismatch.scenario.ron", "no fighter `giant`"],
        ),
        ("duel --mods absent", ["absent", "cannot read the folder"]),
        (
            "duel --rules endless.ron",
            ["endless.ron", "0 is out of range"],
        ),
        ("broken.ron", ["broken.ron:1:", "error"]),
    ] {
        folder.assert_fails(
            &format!("{arguments} --seats easy,easy --games 1"),
            1,
            &phrases,
        );
    }
}

#[test]
fn bad_usage_exits_with_2_and_says_what_is_wrong() {
    for (arguments, phrase) in [
        ("dule --seats easy,easy --games 1", "did you mean `duel`?"),
        (
            "duel --rules clasic --seats easy,easy --games 1",
            "did you mean `classic`?",
        ),
        ("brawl --seats easy,easy --games 1", "4 seats, not 2"),
        ("duel --seats human,easy --games 1", "no human seats"),
        ("duel --seats easy,wizard --games 1", "wizard"),
        ("duel --seats easy,easy --games 0", "--games"),
        ("duel --seats easy,easy --games 1 --threads 0", "--threads"),
        ("duel --games 1", "--seats"),
    ] {
        Folder::new().assert_fails(arguments, 2, &[phrase]);
    }
}

#[test]
fn with_dice_to_spare_the_search_does_not_swap_weapons_back_and_forth() {
    let fighter = r#"(name: "Rich", look: "ranger", life: 20, weapons: ["sword", "bow"], trait: "rich",
        stats: Given(str: 3, con: 9, dex: 3, int: 0, wil: 0))"#;
    let scenario = r#"(name: "Rich", arena: "pit", sides: [
        (fighters: [(fighter: "rich", at: (6, 7))]),
        (fighters: [(fighter: "rich", at: (9, 7))]),
    ])"#;
    let folder = Folder::new()
        .with("rich/rich.fighter.ron", fighter)
        .with(
            "rich/rich.trait.ron",
            r#"(name: "Rich", modifiers: {Action: 20, Stamina: 20})"#,
        )
        .with("rich/rich.scenario.ron", scenario);
    let output = folder
        .run("sim rich --mods rich --rules tournament --seats normal,rusher --games 2 --json");
    let totals: Value = serde_json::from_slice(&output.stdout).unwrap();
    let count = |action: &str| totals["actions"][action].as_u64().unwrap_or(0);
    // That each swap is put to use is tested in the library, which can see their order.
    assert!(
        count("strike") > 100 && 10 * count("draw") < count("strike"),
        "{totals}"
    );
}
