//! Whatever spells and weapons pass the check can be played, followed and told.

use bevy_app::App;

use super::*;
use crate::ai::Style;
use crate::battle;
use crate::rules::*;
use crate::testing::{Author, matches::Plan};
use crate::text::{Language, Narrator, Text, Words};

const CASES: u64 = 240;

const ARENA: &str = r#"(name: "Yard", floor_colour: (0, 0, 0),
    rows: ["........", "..x.....", ".....O..", "........", "...X...."])"#;
const SCENARIO: &str = r#"(name: "Wild", arena: "yard", sides: [
    (fighters: [(fighter: "first", at: (0, 0)), (fighter: "second", at: (1, 3))]),
    (fighters: [(fighter: "second", at: (7, 4)), (fighter: "first", at: (3, 2))]),
])"#;

fn fighter(author: &mut Author, spells: &str) -> String {
    let [str, con, dex, wil] = [0; 4].map(|_| author.pick(&[1, 1, 1, 2, 2, 3, 3, 20, -20]));
    let life = author.pick(&[2, 3, 6, 20]);
    format!(
        r#"(name: "Wild", look: "mage", life: {life}, weapons: ["wild"], armour: "mail",
        stats: Given(str: {str}, con: {con}, dex: {dex}, int: 2, wil: {wil}), spells: [{spells}])"#
    )
}

fn generate(seed: u64) -> Option<Setup> {
    let author = &mut Author::new(seed);
    let files = [
        source("one.spell.ron", &author.spell()),
        source("two.spell.ron", &author.spell()),
        source("wild.weapon.ron", &author.weapon()),
        source("first.fighter.ron", &fighter(author, r#""one", "two""#)),
        source("second.fighter.ron", &fighter(author, r#""two""#)),
        source("familiar.fighter.ron", &fighter(author, "")),
        source("yard.arena.ron", ARENA),
        source("wild.scenario.ron", SCENARIO),
    ];
    let mut content = builtin();
    let errors = content.add_layer(files.map(Ok));
    let mut rules = content.rules("classic").unwrap().clone();
    if let crate::rules::Rules::Arena(rules) = &mut rules {
        rules.limits.rounds = 4;
    }
    let setup = content.setup("wild", &rules).ok();
    assert!(setup.is_some() || !errors.is_empty());
    setup
}

pub(super) fn assert_describes(text: &Text, setup: &Setup) {
    let (words, opening) = (Words { text, setup }, Snapshot::opening(setup));
    let game = opening.look(setup);
    for user in [None, Some(&game.fighter(FighterId(0)))] {
        for spell in (0..setup.spells.len() as u16).map(SpellId) {
            for tier in Tier::ALL {
                assert_ne!(words.describe_tier(spell, tier, user), "");
            }
        }
        for gear in (0..setup.gear.len() as u16).map(GearId) {
            let described = words.describe_gear(gear, user);
            assert!(setup[gear].attack.is_none() || !described.is_empty());
        }
    }
}

/// Plays a match on a snapshot and in the ECS, follows it and tells it. Returns its events.
fn play(text: &Text, plan: &Plan) -> Vec<Event> {
    let mut app = App::new();
    let world = app.add_plugins(battle::plugin).world_mut();
    let (mut followed, mut narrator) = (Snapshot::opening(&plan.setup), Narrator::default());
    let mut events = Vec::new();
    for step in plan.steps() {
        match step.command {
            Some(command) => battle::submit(world, command).unwrap(),
            None => battle::begin(world, plan.setup.clone(), Generator::new(plan.seed)),
        }
        assert_eq!(battle::take_events(world), step.events);
        assert_eq!(battle::snapshot(world).as_ref(), Some(&step.after));
        for event in &step.events {
            followed.follow(event);
            let line = narrator.tell(text, &followed.look(&plan.setup), event);
            assert!(line.is_none_or(|line| !line.text.is_empty()), "{event:?}");
        }
        followed.stack = step.after.stack.clone();
        assert_eq!(followed, step.after);

        let game = step.after.look(&plan.setup);
        for fighter in game.living() {
            assert!(step.after.board.floor().contains(fighter.cell()));
            assert_eq!(game.occupant(fighter.cell()), Some(fighter.id));
        }
        events.extend(step.events);
    }
    assert!(matches!(events.last(), Some(Event::Finished(_))));
    events
}

#[test]
fn generated_spells_and_weapons_that_pass_the_check_play_to_the_end() {
    use Style::{Easy, Random};
    let text = Text::new(Language::English);
    let (mut played, mut seen) = (0, [false; 6]);
    for seed in 0..CASES {
        // Shown only if the test fails.
        println!("seed {seed}");
        let Some(setup) = generate(seed) else {
            continue;
        };
        assert_describes(&text, &setup);
        let mut plan = Plan::new(Arc::new(setup), Random, seed);
        plan.styles[..2]
            .copy_from_slice(&[[Random; 2], [Easy, Random], [Easy; 2]][seed as usize % 3]);
        plan.concessions = seed % 10 == 0;
        for event in play(&text, &plan) {
            let rarity = match event {
                Event::Summoned(..) => 0,
                Event::CoverRaised(..) => 1,
                Event::Fizzled(_) => 2,
                Event::Backlash { .. } => 3,
                Event::Moved {
                    manner: Manner::Pulled,
                    ..
                } => 4,
                Event::Moved {
                    manner: Manner::Teleported,
                    ..
                } => 5,
                _ => continue,
            };
            seen[rarity] = true;
        }
        played += 1;
    }
    assert!(
        (CASES / 2..CASES).contains(&played),
        "{played} passed the check"
    );
    assert_eq!(seen, [true; 6]);
}
