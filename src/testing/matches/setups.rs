//! Generated matches: any fighters of a ruleset, anywhere on any board.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{CONTENT, limit_rounds};
use crate::content::Kind;
use crate::rules::*;
use crate::testing::bout_builder::scenario;

/// A board's width or height. Small boards force fights, and the largest has its own edge cases.
fn any_length() -> impl Strategy<Value = usize> + Clone {
    prop_oneof![3 => 4..=10usize, 1 => 4..=BOARD_SIZE, 1 => Just(BOARD_SIZE)]
}

pub fn classic() -> impl Strategy<Value = Arc<Setup>> {
    any_arena_setup("classic", MAX_FIGHTERS).prop_map(Arc::new)
}

/// Tournament, with some of its switches off.
pub fn tournament() -> impl Strategy<Value = Arc<Setup>> {
    let switches = prop::array::uniform10(prop::bool::weighted(0.75));
    let parts = (any_arena_setup("tournament", 10), switches, 1..=2u8);
    parts.prop_map(|(mut setup, switches, unrolled_dice)| {
        if let Rules::Arena(ArenaRules { tournament, .. }) = &mut setup.rules {
            for (switch, is_on) in Switch::ALL.into_iter().zip(switches) {
                tournament.switches.set(switch, is_on);
            }
            tournament.unrolled_dice = unrolled_dice;
        }
        Arc::new(limit_rounds(setup, 8))
    })
}

pub fn tactics() -> impl Strategy<Value = Arc<Setup>> {
    let length = prop_oneof![12 => 4..=6usize, 1 => Just(BOARD_SIZE)];
    (any_setup("tactics", length, 12), 1..=8u8).prop_map(|(mut setup, life_divisor)| {
        // Lowers hit points, or random seats would seldom down anyone before the round limit.
        for profile in &mut setup.profiles {
            profile.item.life = profile.item.life.div_ceil(life_divisor);
        }
        Arc::new(limit_rounds(setup, 7))
    })
}

fn any_arena_setup(rules: &'static str, max_fighters: usize) -> impl Strategy<Value = Setup> {
    let settings = (select(&[Band::Contact, Band::Close]), 0..=1u8);
    (any_setup(rules, any_length(), max_fighters), settings).prop_map(|(mut setup, settings)| {
        if let Rules::Arena(rules) = &mut setup.rules {
            (
                rules.melee.crowded_at,
                rules.shooting.first_strike_free_dice,
            ) = settings;
        }
        setup
    })
}

fn any_setup(
    rules: &'static str,
    length: impl Strategy<Value = usize> + Clone,
    max_fighters: usize,
) -> impl Strategy<Value = Setup> {
    let rules = CONTENT.rules(rules).unwrap();
    let terrain = || select("..........................xxXO#++ ".as_bytes());
    let rows = (length.clone(), length).prop_flat_map(move |(width, height)| {
        prop::collection::vec(prop::collection::vec(terrain(), width), height)
    });
    let ids: Vec<&str> = CONTENT.ids_in(Kind::Fighter, rules.ruleset()).collect();
    let fighters = prop::collection::vec((select(ids), any::<Index>()), 2..=max_fighters);
    let goals = prop::option::weighted(0.35, any::<u64>());
    (rows, fighters, 2..=4usize, goals).prop_map(move |(rows, fighters, sides, goals)| {
        let mut setup = assemble(rows, fighters, sides, rules);
        goals.inspect(|&seed| super::goals::add_all(&mut setup, seed));
        setup
    })
}

fn assemble(
    mut rows: Vec<Vec<u8>>,
    fighters: Vec<(&str, Index)>,
    sides: usize,
    rules: &Rules,
) -> Setup {
    let width = rows[0].len();
    let mut free: Vec<usize> = (0..width * rows.len()).collect();
    let mut entrants = Vec::new();
    for (number, (id, place)) in fighters.into_iter().enumerate() {
        let place = free.swap_remove(place.index(free.len()));
        let (x, y) = (place % width, place / width);
        rows[y][x] = b'.';
        let cell = Cell::new(x as i8, y as i8);
        entrants.push((Side::ALL[number % sides], id.to_owned(), cell));
    }
    entrants.sort_by_key(|&(side, ..)| side);
    let rows: Vec<_> = rows.into_iter().flat_map(String::from_utf8).collect();
    let [arena, mut scenario] = scenario("generated", &rows, &entrants);
    if rules.ruleset() == Ruleset::Tactics {
        scenario.text = format!("Tactics{}", scenario.text).into();
    }
    let mut content = CONTENT.clone().allowing_stalemates();
    assert_eq!(content.add_layer([Ok(arena), Ok(scenario)]), []);
    content.setup("generated", rules).unwrap()
}
