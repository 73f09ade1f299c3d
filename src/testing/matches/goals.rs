//! Adds random ground, goals, alliances, starts and arrivals to a match.

use super::CONTENT;
use crate::rules::*;

const ZONES: usize = 3;

pub fn add_all(setup: &mut Setup, seed: u64) {
    let rng = &mut Generator::new(seed);
    add_ground(setup, rng);
    let floor = *setup.board().floor();
    for nth in 0..ZONES {
        let cells = floor
            .iter()
            .filter(|_| rng.below(4) == 0)
            .chain(floor.nth(0))
            .collect();
        setup.zones.push(Zone {
            name: format!("Zone {nth}"),
            cells,
        });
    }
    let sides: Vec<Side> = setup.sides().collect();
    for &side in &sides[2..] {
        if rng.below(2) == 0 {
            setup.side_setups[side.index()].team = sides[rng.below(2)];
        }
    }
    // Each side keeps its first fighter from the start.
    for nth in 1..setup.entrants.len() {
        if setup.entrants[nth - 1].side == setup.entrants[nth].side {
            let entrant = &mut setup.entrants[nth];
            (entrant.arrives, entrant.is_noncombatant) =
                ([1, 1, 2, 4][rng.below(4)], rng.below(5) == 0);
        }
    }
    for side in sides {
        let goal = (rng.below(5) > 0).then(|| goal(setup, setup[side].team, 2, rng));
        let start = (rng.below(2) == 0).then(|| zone(rng));
        setup.side_setups[side.index()] = SideSetup {
            goal,
            start,
            ..setup[side].clone()
        };
    }
}

fn add_ground(setup: &mut Setup, rng: &mut Generator) {
    let prefix = if setup.rules.ruleset() == Ruleset::Tactics {
        "tactics-"
    } else {
        ""
    };
    let mut bare = *setup.board().floor() - setup.entrants.iter().map(|it| it.cell).collect();
    for id in
        ["drop", "mire", "spikes", "fire", "rockfall", "rockfall"].map(|id| format!("{prefix}{id}"))
    {
        let ground = setup.ground_named(&id).unwrap_or_else(|| {
            setup.grounds.push(Entry {
                item: CONTENT.ground(&id).unwrap().clone(),
                id,
            });
            GroundId(setup.grounds.len() as u16 - 1)
        });
        let cells: CellSet = bare.iter().filter(|_| rng.below(9) == 0).collect();
        setup.arena.ground.push((ground, cells));
        bare = bare - cells;
    }
}

fn zone(rng: &mut Generator) -> ZoneId {
    ZoneId(rng.below(ZONES) as u8)
}

fn goal(setup: &Setup, team: Side, depth: u8, rng: &mut Generator) -> Goal {
    let one_of = |is_ally: bool, rng: &mut Generator| {
        let entrants = (0..).map(FighterId).zip(&setup.entrants);
        let ids = entrants
            .filter(|(_, it)| (setup[it.side].team == team) == is_ally)
            .map(|(id, _)| id);
        FighterSet::from_iter(rng.choose_multiple(ids, 1))
    };
    let rounds = 2 + rng.below(6) as u8;
    match rng.below(if depth > 0 { 8 } else { 6 }) {
        0 => Goal::Fell(one_of(false, rng)),
        1 => Goal::Guard(one_of(true, rng)),
        2 => Goal::Hold {
            zone: zone(rng),
            rounds,
        },
        3 => Goal::Reach {
            zone: zone(rng),
            count: 2,
            who: None,
        },
        4 => Goal::Reach {
            zone: zone(rng),
            count: 1,
            who: Some(one_of(true, rng)),
        },
        5 => Goal::Survive { rounds },
        6 => Goal::All(vec![
            goal(setup, team, depth - 1, rng),
            goal(setup, team, depth - 1, rng),
        ]),
        _ => Goal::Any(vec![
            goal(setup, team, depth - 1, rng),
            goal(setup, team, depth - 1, rng),
        ]),
    }
}
