//! Finds the best few ways on from one position, looking one action ahead.

use super::candidates;
use super::luck::Fortune;
use super::sampler::{Branch, Sampled, Sampler};
use crate::rules::*;

/// The spread that a roll is supposed to have before its samples show otherwise.
const ASSUMED_SPREAD: f32 = 0.06;
const MOST_DESTINATIONS: u32 = 96;
const MOST_SAMPLES: u32 = 384;
/// A runner that has lasted this many samples has its variants entered too.
const PROMISING_SAMPLES: u32 = 24;

pub struct Race<'a> {
    /// The side that chooses.
    pub side: Side,
    state: &'a Snapshot,
    fortune: Fortune,
    began: u32,
    runners: Vec<Runner>,
    favourite: Option<Command>,
}

struct Runner {
    branch: Branch,
    worth: f32,
    /// How far out `worth` may be.
    doubt: f32,
    is_varied: bool,
}

impl<'a> Race<'a> {
    pub fn new(state: &'a Snapshot, sampler: &mut Sampler, fortune: Fortune, budget: u32) -> Self {
        let game = state.view(sampler.setup);
        let chooser = game.decision().map_or(state.turn.fighter, |it| it.fighter);
        let side = game.fighter(chooser).side();
        let mut race = Self {
            side,
            state,
            fortune,
            began: sampler.iterations,
            runners: Vec::new(),
            favourite: None,
        };
        let breadth = (budget.isqrt() * 4 / 3).min(MOST_DESTINATIONS) as usize;
        for command in candidates::first(&game, breadth) {
            race.enter(sampler, Some(command));
        }
        if race.runners.is_empty() {
            race.enter(
                sampler,
                game.decision().and_then(|_| crate::ai::least_effort(&game)),
            );
        }
        race
    }

    /// Enters a command that is to be among the leaders however it fares.
    pub fn favour(&mut self, sampler: &mut Sampler, command: Option<Command>) {
        let Some(command) = command else { return };
        self.favourite = Some(command);
        self.enter(sampler, self.favourite);
        while let Some(nth) = self.runners.iter().position(|it| {
            it.branch.way == self.favourite
                && it.doubt > 0.0
                && it.branch.samples < 2 * PROMISING_SAMPLES
        }) {
            self.extend(sampler, nth);
        }
    }

    fn enter(&mut self, sampler: &mut Sampler, wished: Option<Command>) {
        let way = wished.and_then(|it| sampler.permitted(self.state, it));
        if way.is_none() && wished.is_some() {
            return;
        }
        if self.runners.iter().all(|it| it.branch.way != way) {
            self.runners.push(Runner {
                branch: Branch::new(way),
                worth: 0.0,
                doubt: 0.0,
                is_varied: false,
            });
            self.extend(sampler, self.runners.len() - 1);
        }
    }

    fn extend(&mut self, sampler: &mut Sampler, nth: usize) {
        let Runner {
            branch,
            worth,
            doubt,
            ..
        } = &mut self.runners[nth];
        sampler.extend(self.state, branch, self.fortune);
        *worth = branch.outlook().worth(self.side);
        let squared = |it: &Sampled| {
            (it.outlook.worth(self.side) - *worth)
                * (it.outlook.worth(self.side) - *worth)
                * branch.share(it)
        };
        let samples = branch.samples as f32;
        let variance = branch.results.iter().map(squared).sum::<f32>()
            + ASSUMED_SPREAD * ASSUMED_SPREAD / samples;
        // Evenly spread samples close in as n to the -3/4, where plain ones would as n to the -1/2.
        let is_settled = branch.is_certain || branch.samples >= MOST_SAMPLES;
        *doubt = if is_settled {
            0.0
        } else {
            2.0 * (variance / samples / samples.sqrt()).sqrt()
        };
    }

    fn vary(&mut self, sampler: &mut Sampler, nth: usize) {
        self.runners[nth].is_varied = true;
        let (game, way) = (self.state.view(sampler.setup), self.runners[nth].branch.way);
        for command in way
            .into_iter()
            .flat_map(|it| candidates::variants(&game, it))
        {
            self.enter(sampler, Some(command));
        }
    }

    /// Samples the leader or its likeliest rival, until the one is clear of the other. Returns the
    /// iterations that the whole race has taken.
    pub fn run(&mut self, sampler: &mut Sampler, budget: u32) -> u32 {
        let mut is_first = true;
        while is_first || sampler.iterations - self.began < budget {
            let leader = self.highest(|_, it| Some(it.worth)).unwrap_or(0);
            let Runner {
                worth,
                doubt,
                is_varied,
                ..
            } = self.runners[leader];
            is_first = false;
            if !is_varied {
                self.vary(sampler, leader);
                continue;
            }
            let rival = self.highest(|nth, it| {
                (nth != leader && (doubt > 0.0 || it.doubt > 0.0)).then_some(it.worth + it.doubt)
            });
            let Some(rival) =
                rival.filter(|&it| self.runners[it].worth + self.runners[it].doubt > worth - doubt)
            else {
                // Whoever asked may need the leader's worth as well as its name.
                if doubt > 0.0 && self.runners[leader].branch.samples < 2 * PROMISING_SAMPLES {
                    self.extend(sampler, leader);
                    continue;
                }
                break;
            };
            let nth = if self.runners[rival].doubt > doubt {
                rival
            } else {
                leader
            };
            match &self.runners[nth] {
                it if it.branch.samples >= PROMISING_SAMPLES && !it.is_varied => {
                    self.vary(sampler, nth)
                }
                _ => self.extend(sampler, nth),
            }
        }
        sampler.iterations - self.began
    }

    fn highest(&self, score: impl Fn(usize, &Runner) -> Option<f32>) -> Option<usize> {
        let scored = self
            .runners
            .iter()
            .enumerate()
            .filter_map(|(nth, it)| Some((score(nth, it)?, nth)));
        scored
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .map(|(_, nth)| nth)
    }

    /// The best, and up to `most` in all that are within `margin` of it. Moves to neighbouring cells
    /// are much alike, so no action takes more than half of the places.
    pub fn leaders(mut self, most: usize, margin: f32) -> Vec<Branch> {
        let rank = |it: &Runner| it.worth - 0.3 * it.doubt;
        self.runners.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        let least = self.runners[0].worth - margin;
        let mut leaders: Vec<Branch> = Vec::new();
        for Runner { branch, worth, .. } in self.runners {
            let action = |it: &Branch| it.way.map(|command| command.action);
            let alike = leaders
                .iter()
                .filter(|it| action(it) == action(&branch))
                .count();
            let is_favourite = self.favourite.is_some() && branch.way == self.favourite;
            if leaders.is_empty()
                || is_favourite
                || (worth >= least && leaders.len() < most && alike < most.div_ceil(2))
            {
                leaders.push(branch);
            }
        }
        leaders
    }
}
