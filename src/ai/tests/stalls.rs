//! The search forces a result, and keeps to its time.

use super::*;
use crate::ai::Restriction;
use crate::ai::search::{Iterations, Search, work::Work};
use crate::analysis::sim::play_against_restricted;
use crate::rules::{Cell, Ending, Generator, NoLog, Side, Snapshot, Terrain};

/// Whether a level wins before the judges, against a side that only defends.
fn forces_a_win(setup: &Setup, style: Style, side: Side, seed: u64) -> bool {
    let other = if side == Side::Blue {
        Side::Red
    } else {
        Side::Blue
    };
    let outcome = play_against_restricted(setup, seed, style, other, Restriction::OnlyDefend);
    (outcome.winner, outcome.ending) == (Some(side), Ending::LastStanding)
}

/// Walls from top to bottom, each with one gap, between the fighters of `duel`.
fn maze(rules: &str, seed: u64) -> Setup {
    let (mut setup, mut generator) = ((*setup("duel", rules)).clone(), Generator::new(seed));
    let gaps: Vec<i8> = (0..4).map(|_| generator.below(11) as i8).collect();
    let terrain = |(x, y): (i8, i8)| {
        let is_wall = x % 4 == 3 && gaps[x as usize / 4] != y;
        (
            Cell::new(x, y),
            if is_wall {
                Terrain::Wall
            } else {
                Terrain::Floor
            },
        )
    };
    setup.arena.terrain = (0..15)
        .flat_map(|x| (0..11).map(move |y| (x, y)))
        .map(terrain)
        .collect();
    (setup.entrants[0].cell, setup.entrants[1].cell) = (Cell::new(1, 1), Cell::new(13, 1));
    setup
}

#[test]
fn every_level_wears_down_an_enemy_who_only_defends_even_across_a_maze() {
    let mut stalled = Vec::new();
    for (rules, style) in ["classic", "tournament", "tactics"]
        .into_iter()
        .flat_map(|rules| LEVELS.map(|it| (rules, it)))
    {
        for (seed, side) in (0..).zip([Side::Blue, Side::Red]) {
            let mut setups = [
                ("duel", (*setup("duel", rules)).clone()),
                ("maze", maze(rules, seed)),
            ];
            // In Arena most strikes are countered, so the dice alone can use up the usual rounds.
            for (_, setup) in &mut setups {
                if let Rules::Arena(rules) = &mut setup.rules {
                    rules.limits.rounds *= 2;
                }
            }
            stalled.extend(
                setups
                    .iter()
                    .filter(|(_, it)| !forces_a_win(it, style, side, seed))
                    .map(|&(name, _)| (style, side, rules, name)),
            );
        }
    }
    assert_eq!(stalled, []);
}

#[test]
fn every_level_opens_a_door_to_get_at_an_enemy() {
    let scene = super::scene::Scene::new(&["a..#....", "...+....", "...#...d"], &["guardian"; 2]);
    for style in LEVELS {
        assert!(
            forces_a_win(&scene.setup, style, Side::Blue, 0),
            "{style:?}"
        );
    }
}

#[test]
fn two_who_are_parted_by_walls_fight() {
    let totals = series(&maze("tournament", 7), &[Style::Normal; 2], 4);
    assert_eq!(totals.ended_by(Ending::LastStanding), 4);
}

#[test]
fn a_search_stops_near_its_limit_of_work_whatever_its_iterations() {
    let setup = setup("skirmish", "classic");
    let mut state = Snapshot::opening(&setup);
    state
        .play(&setup, &mut Generator::new(0), &mut NoLog)
        .run_phases();
    let mut agent = Agent::new(0);
    while state.order.round < 2 {
        let command = agent.choose(Style::Rusher, &state.view(&setup)).unwrap();
        state
            .play(&setup, &mut Generator::new(0), &mut NoLog)
            .submit(command)
            .unwrap();
    }
    let done = |work: Work| {
        let mut generator = Generator::new(0);
        let mut search = Search::trained(&setup, &mut generator);
        search.sampler.work = work;
        let found = search.best(&state, Iterations(400_000)).transition.unwrap();
        assert_eq!(state.view(&setup).check(found), Ok(()));
        search.sampler.work.done
    };
    let limit = Work::for_budget(0).left();
    let [limited, unlimited] = [Work::for_budget(0), Work::UNLIMITED].map(done);
    assert!(
        limited < limit * 11 / 10 && unlimited > limit * 2,
        "{limited} and {unlimited}"
    );
}
