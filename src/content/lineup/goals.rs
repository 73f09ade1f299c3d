//! Adds a stock goal, alliances and starting zones to a scenario on any arena.

use super::LineupOptions;
use crate::content::ScenarioDef;
use crate::rules::{Board, Cell, CellSet, Goal, Ruleset, Side, StockGoal};

const HILL: &str = "Hill";
const HILL_ROUNDS: u8 = 3;
/// A fighter may start this many steps from any of their side's usual cells.
const START_STEPS: u8 = 2;

impl ScenarioDef {
    pub fn apply(&mut self, options: LineupOptions, board: Board, ruleset: Ruleset) {
        for (side, ally) in self.sides.iter_mut().zip(options.allies) {
            side.ally = ally;
        }
        let board = if ruleset == Ruleset::Tactics {
            board.opened()
        } else {
            board
        };
        let plain = *board.floor() - *board.doors() - board.grounds().all();
        let hill = if options.goal == StockGoal::Hill {
            self.hill(&board, plain)
        } else {
            CellSet::default()
        };
        if !hill.is_empty() {
            self.zones.insert(HILL.into(), hill.iter().collect());
        }
        self.set_goals(options.goal, ruleset);
        for (side, it) in Side::ALL
            .into_iter()
            .zip(&mut self.sides)
            .filter(|_| options.has_starts)
        {
            let near = it
                .fighters
                .iter()
                .map(|it| board.within(it.at, START_STEPS, CellSet::default()));
            let cells = near.fold(CellSet::default(), |all, more| all | more) & (plain - hill);
            if !cells.is_empty() {
                it.start = Some(format!("{side:?} start"));
                self.zones
                    .insert(format!("{side:?} start"), cells.iter().collect());
            }
        }
    }

    fn set_goals(&mut self, goal: StockGoal, ruleset: Ruleset) {
        let teams: Vec<Side> = Side::ALL
            .into_iter()
            .take(self.sides.len())
            .map(|it| self.team_of(it))
            .collect();
        let (tag, is_duel) = (
            |team: Side| format!("{team:?} leader"),
            teams
                .iter()
                .all(|&it| it == teams[0] || Some(&it) == teams.iter().max()),
        );
        for ((side, it), &team) in Side::ALL.into_iter().zip(&mut self.sides).zip(&teams) {
            let is_led =
                goal == StockGoal::Regicide || (goal == StockGoal::Hunt && team != Side::Blue);
            if let Some(leader) = it.fighters.first_mut().filter(|_| is_led && side == team) {
                leader.tag = Some(tag(team));
            }
            let rival = teams
                .iter()
                .copied()
                .find(|&it| it != team)
                .filter(|_| is_duel);
            it.goal = match (goal, rival) {
                (StockGoal::Hill, _) => Some(Goal::Hold {
                    zone: HILL.into(),
                    rounds: HILL_ROUNDS,
                }),
                (StockGoal::LastStand, _) if team == Side::Blue => Some(Goal::Survive {
                    rounds: last_stand_rounds(ruleset),
                }),
                (StockGoal::Regicide, Some(rival)) => Some(Goal::Fell(tag(rival))),
                (StockGoal::Hunt, Some(rival)) => (!is_led).then(|| Goal::Fell(tag(rival))),
                // Among three teams or more, one that loses its leader leaves the others to fight on.
                _ => is_led.then(|| Goal::Guard(tag(team))),
            };
        }
    }

    /// The cell that is most evenly near to all sides, with those round it.
    fn hill(&self, board: &Board, plain: CellSet) -> CellSet {
        let from_each_side: Vec<Vec<CellSet>> = (self.sides.iter())
            .map(|side| {
                board
                    .bfs_layers(
                        side.fighters.iter().map(|it| it.at).collect(),
                        CellSet::default(),
                    )
                    .collect()
            })
            .collect();
        let around = |cell: Cell| board.within(cell, 1, CellSet::default()) & plain;
        let unfairness = |&cell: &Cell| {
            let steps = from_each_side.iter().map(|layers| {
                layers
                    .iter()
                    .position(|it| it.contains(cell))
                    .unwrap_or(u8::MAX.into())
            });
            let straight: i32 = self
                .entrants()
                .map(|(_, it)| it.at.distance_squared(cell))
                .sum();
            (steps.max(), std::cmp::Reverse(around(cell).len()), straight)
        };
        plain
            .iter()
            .min_by_key(unfairness)
            .map(around)
            .unwrap_or_default()
    }
}

fn last_stand_rounds(ruleset: Ruleset) -> u8 {
    match ruleset {
        Ruleset::Arena => 4,
        Ruleset::Tactics => 6,
    }
}
