use super::*;
use crate::testing::{BLESS, source};

/// From each pair's scores with and without the spell, in half points.
fn findings(pairs: &[(i64, i64)]) -> Findings {
    let of_pair = |&(score_with, score_without): &(i64, i64)| Findings {
        pairs: 1,
        score_with,
        score_without,
        squared_differences: (score_with - score_without).pow(2),
        casts: [3, score_with as u64, 0],
    };
    pairs
        .iter()
        .map(of_pair)
        .fold(Findings::default(), Findings::merge)
}

/// A trial of a spell that has this text for all three tiers, in a mirror duel.
fn trial(tier: &str) -> Trial {
    let spell = format!(
        "(name: \"X\", colour: (0, 0, 0), tiers: (low: {tier}, mid: {tier}, high: {tier}))"
    );
    let mirror = r#"(name: "Mirror", arena: "pit", sides: [
        (fighters: [(fighter: "knight", at: (4, 7))]),
        (fighters: [(fighter: "knight", at: (10, 7))]),
    ])"#;
    let mut content = Content::builtin().0;
    let files = [
        source("x.spell.ron", &spell),
        source("mirror.scenario.ron", mirror),
    ];
    assert_eq!(content.add_layer(files.map(Ok)), []);
    Trial::new(
        &content,
        &content.setup_under("mirror", "classic").unwrap(),
        &Kind::Spell.key("x"),
    )
    .unwrap()
}

#[test]
fn the_statistics_are_those_of_paired_differences() {
    // The differences 1, 1, 0, -1, 0.5, 0, 0, 0.5 have mean 1/4 and sample variance 3/7.
    let found = findings(&[
        (2, 0),
        (2, 0),
        (2, 2),
        (0, 2),
        (1, 0),
        (0, 0),
        (1, 1),
        (2, 1),
    ]);
    let rates = (
        found.win_rate_with(),
        found.win_rate_without(),
        found.change(),
    );
    assert_eq!(rates, (0.625, 0.375, 0.25));
    let [low, high] = found.interval();
    assert!(
        (low + 0.203_652).abs() < 1e-6 && (high - 0.703_652).abs() < 1e-6,
        "{low} {high}"
    );
    assert_eq!(
        Tier::ALL.map(|tier| found.casts_per_game(tier)),
        [3.0, 1.25, 0.0]
    );
}

#[test]
fn fewer_than_two_pairs_rule_nothing_out() {
    assert_eq!(findings(&[]).interval(), [-1.0, 1.0]);
    assert_eq!(findings(&[(2, 0)]).interval(), [-1.0, 1.0]);
}

#[test]
fn a_spell_that_does_nothing_changes_nothing() {
    let found = trial(&BLESS.replace("by: 1", "by: 0")).run(40, |_| true);
    assert_eq!(
        (found.pairs, found.interval(), found.casts),
        (40, [0.0; 2], [0; 3])
    );
    assert!(0.0 < found.win_rate_with() && found.win_rate_with() < 1.0);
}

#[test]
fn an_overwhelming_spell_is_detected_with_the_same_result_every_time() {
    let trial =
        trial("(target: Enemy, range: Extreme, effects: [Ongoing(power: 40, lasts: Battle)])");
    let reported = Mutex::new(Vec::new());
    let found = trial.run(60, |so_far| {
        reported.lock().unwrap().push(so_far.pairs);
        true
    });
    assert!(
        found.interval()[0] > 0.0 && found.casts.iter().sum::<u64>() >= 30,
        "{found:?}"
    );
    assert_eq!(reported.into_inner().unwrap(), Vec::from_iter(1..=60));
    assert_eq!(trial.run(60, |_| true), found);
}

#[test]
fn a_cancelled_trial_stops() {
    let found = trial(BLESS).run(1_000_000, |_| false);
    // Each thread finishes the pair that it has begun.
    assert!((1..=rayon::current_num_threads() as u64).contains(&found.pairs));
}

#[test]
fn a_spell_that_the_caster_knows_already_is_taken_away_for_the_comparison() {
    let content = Content::builtin().0;
    let setup = content.setup_under("skirmish", "classic").unwrap();
    let book = |setup: &Setup| {
        Snapshot::opening(setup).fighters[content.bearer(setup, &Kind::Spell.key("")).index()]
            .spellbook
    };
    let (first, count) = (
        book(&setup).0[0].unwrap().spell,
        book(&setup).iter().count(),
    );
    let trial = Trial::new(
        &content,
        &setup,
        &Kind::Spell.key(&setup.spells[usize::from(first.0)].id),
    )
    .unwrap();
    assert_eq!(
        [&trial.with, &trial.without].map(|it| book(it).iter().count()),
        [count, count - 1]
    );
    assert!(
        book(&trial.without)
            .iter()
            .all(|known| known.spell != first)
    );
    assert!(Trial::new(&content, &setup, &Kind::Spell.key("absent")).is_err());
}

#[test]
fn gear_and_powers_are_measured_and_what_is_never_used_is_not() {
    let mut content = Content::builtin().0;
    let files = [
        source(
            "x.armour.ron",
            "(name: \"X\", modifiers: {Protection: 20, Guard: 20, Melee: 20, Power: 20})",
        ),
        source(
            "x.power.ron",
            "(name: \"X\", colour: (0, 0, 0), action: Minor, does: (target: AllEnemies, range: Squares(30), effects: [Hurt(100)]))",
        ),
    ];
    assert_eq!(content.add_layer(files.map(Ok)), []);
    for key in [Kind::Armour.key("x"), Kind::Power.key("x")] {
        let setup = content
            .setup_under("duel", content.rules_to_use(&key))
            .unwrap();
        let found = Trial::new(&content, &setup, &key)
            .unwrap()
            .run(20, |_| true);
        assert!(
            found.was_measured(key.kind) && found.change() > 0.1,
            "{key}: {found:?}"
        );
    }
    let useless = trial("(target: Caster, effects: [Hurt(1)])").run(5, |_| true);
    assert!(!useless.was_measured(Kind::Spell));
}
