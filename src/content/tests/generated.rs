//! Generated files that pass the checks can be played, followed from their events and logged.

use std::ops::Range;

use bevy_app::App;

use super::*;
use crate::battle;
use crate::rules::*;
use crate::testing::ContentGenerator;
use crate::testing::matches::{Plan, TEST_STYLES, limit_rounds};
use crate::text::{Language, LogFormatter, Text, Words};

const ARENA: &str = r#"(name: "Yard", floor_colour: (0, 0, 0),
    rows: ["........", "..x.....", ".....O..", "....+...", "...X...."])"#;
const SCENARIO: &str = r#"(name: "Wild", arena: "yard", sides: [
    (fighters: [(fighter: "first", at: (2, 2)), (fighter: "second", at: (1, 3))]),
    (fighters: [(fighter: "second", at: (7, 4)), (fighter: "first", at: (3, 2))]),
])"#;

/// Classic rules are used unchanged. Any other `rules` are the template for generated ones.
fn generate(seed: u64, rules: &str) -> Option<Setup> {
    let mut content = builtin();
    let model = content.rules(rules).unwrap();
    let generator = &mut ContentGenerator::new(seed, model.ruleset());
    let (kind, [one, two]) = match model.ruleset() {
        Ruleset::Arena => (Kind::Spell, [0, 1].map(|_| generator.spell())),
        Ruleset::Tactics => (Kind::Power, [0, 1].map(|_| generator.power())),
    };
    let rules = match rules {
        "classic" => text_of(Kind::Rules, rules),
        _ => generator.rules(model),
    };
    let files = [
        source("wild.rules.ron", &rules),
        source(&format!("one.{kind}.ron"), &one),
        source(&format!("two.{kind}.ron"), &two),
        source("wild.weapon.ron", &generator.weapon()),
        source("spare.weapon.ron", &generator.weapon()),
        source("wild.shield.ron", &generator.shield()),
        source("wild.potion.ron", &generator.potion()),
        source("wild.status.ron", &generator.status()),
        source("spare.status.ron", &generator.status()),
        source("wild.ground.ron", &generator.ground()),
        source("first.fighter.ron", &generator.fighter(&["one", "two"])),
        source("second.fighter.ron", &generator.fighter(&["two"])),
        source("familiar.fighter.ron", &generator.fighter(&[])),
        source("yard.arena.ron", ARENA),
        source("wild.scenario.ron", &generator.with_ruleset_tag(SCENARIO)),
    ];
    let errors = content.add_layer(files.map(Ok));
    let setup = content.setup_under("wild", "wild").ok();
    assert!(setup.is_some() || !errors.is_empty());
    setup.map(|setup| limit_rounds(setup, 4))
}

/// A plan whose mix of AI styles cycles with the seed.
pub(super) fn plan_for(setup: Setup, seed: u64) -> Plan {
    let mut styles = TEST_STYLES.to_vec();
    styles.dedup();
    let style = |nth: usize| styles[(seed as usize >> nth) % styles.len()];
    let mut plan = Plan::new(Arc::new(setup), style(0), seed);
    plan.styles[1] = style(1);
    plan
}

pub(super) fn assert_describes(text: &Text, setup: &Setup) {
    let (words, opening) = (Words { text, setup }, Snapshot::opening(setup));
    let game = opening.view(setup);
    for user in [None, Some(&game.fighter(FighterId(0)))] {
        for spell in (0..setup.spells.len() as u16).map(SpellId) {
            for tier in Tier::ALL {
                assert_ne!(words.describe_tier(spell, tier, user), "");
            }
        }
        for power in (0..setup.powers.len() as u16).map(PowerId) {
            assert_ne!(words.describe_power(power, user), "");
        }
        for gear in (0..setup.gear.len() as u16).map(GearId) {
            let described = words.describe_gear(gear, user);
            let does_nothing = setup[gear].attack.is_none() && setup[gear].effects.is_empty();
            assert!(does_nothing || !described.is_empty());
        }
    }
}

/// Plays a match on a snapshot and in the ECS, then follows and logs its events. Returns the events.
pub(super) fn play(text: &Text, plan: &Plan) -> Vec<Event> {
    let mut app = App::new();
    let world = app.add_plugins(battle::plugin).world_mut();
    let (mut followed, mut formatter) = (Snapshot::opening(&plan.setup), LogFormatter::default());
    let mut events = Vec::new();
    for step in plan.steps() {
        match step.command {
            Some(command) => battle::submit(world, command).unwrap(),
            None => battle::begin(world, plan.setup.clone(), Generator::new(plan.seed)),
        }
        assert_eq!(battle::take_events(world), step.events);
        assert_eq!(battle::snapshot(world).as_ref(), Some(&step.after));
        for event in &step.events {
            followed.apply_event(&plan.setup, event);
            let line = formatter.format(text, &followed.view(&plan.setup), event);
            assert!(line.is_none_or(|line| !line.text.is_empty()), "{event:?}");
        }
        followed.stack = step.after.stack.clone();
        assert_eq!(followed, step.after);
        step.assert_one_to_a_cell(&plan.setup);
        events.extend(step.events);
    }
    assert!(matches!(events.last(), Some(Event::Finished(_))));
    events
}

/// Some seeds must be refused, and the rest must together produce each of the `rare_events`.
#[track_caller]
fn assert_all_play(rules: &str, seeds: Range<u64>, rare_events: &[&str]) {
    let (text, cases) = (Text::new(Language::English), seeds.end - seeds.start);
    let (mut played, mut unseen) = (0, rare_events.to_vec());
    for seed in seeds {
        // Shown only if the test fails.
        println!("seed {seed}");
        let Some(setup) = generate(seed, rules) else {
            continue;
        };
        assert_describes(&text, &setup);
        let mut plan = plan_for(setup, seed);
        plan.concessions = seed % 5 == 0;
        for event in play(&text, &plan) {
            unseen.retain(|rare_event| !format!("{event:?}").contains(rare_event));
        }
        played += 1;
    }
    assert!(
        (cases / 2..cases).contains(&played),
        "{played} passed the check"
    );
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn whatever_passes_the_check_plays_to_the_end_in_classic() {
    let rare_events = [
        "Summoned",
        "CoverRaised",
        "Fizzled",
        "Backlash",
        "GroundLaid",
        "GroundEnded",
        "Cancelled",
        "Redirected",
        "Turned",
        "Transformed",
        "EffectRolled",
        "origin: Gear(",
        "Pulled",
        "Teleported",
    ];
    assert_all_play("classic", 0..240, &rare_events);
}

#[test]
fn whatever_passes_the_check_plays_to_the_end_in_tournament() {
    let rare_events = [
        "PotionTaken",
        "ReadyTaken",
        "Charged",
        "SteppedIn",
        "Grabbing",
        "Drawn",
    ];
    assert_all_play("tournament", 240..400, &rare_events);
}

#[test]
fn whatever_passes_the_check_plays_to_the_end_in_tactics() {
    let rare_events = "Summoned CoverRaised Fizzled Pulled Teleported PotionTaken ReadyTaken \
        OpportunityTaken Fired Died GroundLaid Cancelled Redirected Turned Transformed";
    assert_all_play("tactics", 0..400, &Vec::from_iter(rare_events.split(' ')));
}
