//! Finds the best few commands in a position, looking one action ahead. Samples go to those that could be best.

use super::sample_dice::SampleSeed;
use super::sampler::{Branch, Sampler, Successor};
use super::{SearchResult, candidates, futility};
use crate::rules::{Action, Command, Side, Snapshot};

/// The standard deviation that a roll's value is assumed to have until its samples show otherwise.
const ASSUMED_DEVIATION: f32 = 0.06;
const MAX_DESTINATIONS: u32 = 96;
const MAX_SAMPLES: u32 = 384;
/// A candidate that reaches this many samples has its variants added too.
const PROMISING_SAMPLES: u32 = 24;

pub struct Race<'a> {
    /// The side that chooses.
    pub side: Side,
    state: &'a Snapshot,
    seed: SampleSeed,
    start_iterations: u32,
    entries: Vec<Candidate>,
}

struct Candidate {
    branch: Branch,
    value: f32,
    /// The margin of error of `value`.
    uncertainty: f32,
    has_variants: bool,
}

impl<'a> Race<'a> {
    /// The first candidates are those whose action `is_wanted`, and that are not futile.
    pub fn new(
        state: &'a Snapshot,
        sampler: &mut Sampler,
        seed: SampleSeed,
        budget: u32,
        is_wanted: impl Fn(Action) -> bool,
    ) -> Self {
        Self::among(state, sampler, seed, budget, is_wanted, |_| true)
    }

    /// Only with the commands that are `is_entered`.
    pub fn among(
        state: &'a Snapshot,
        sampler: &mut Sampler,
        seed: SampleSeed,
        budget: u32,
        is_wanted: impl Fn(Action) -> bool,
        is_entered: impl Fn(Command) -> bool,
    ) -> Self {
        let game = state.view(sampler.setup);
        let chooser = game.decision().map_or(state.turn.fighter, |it| it.fighter);
        let side = game.fighter(chooser).team();
        let mut race = Self {
            side,
            state,
            seed,
            start_iterations: sampler.iterations,
            entries: Vec::new(),
        };
        let breadth = (budget.isqrt() * 4 / 3).min(MAX_DESTINATIONS) as usize;
        for command in candidates::initial(
            &game,
            &sampler.evaluator,
            breadth,
            &mut sampler.work,
            is_wanted,
        ) {
            if sampler.work.left() > 0
                && is_entered(command)
                && !futility::is_futile(&game, command)
            {
                race.add(sampler, Some(command));
            }
        }
        if race.entries.is_empty() {
            race.add(
                sampler,
                game.decision()
                    .and_then(|_| crate::ai::fallback_command(&game)),
            );
        }
        race
    }

    fn add(&mut self, sampler: &mut Sampler, wanted: Option<Command>) {
        let transition = wanted.and_then(|it| sampler.restrict(self.state, it));
        if transition.is_none() && wanted.is_some() {
            return;
        }
        if self
            .entries
            .iter()
            .all(|it| it.branch.transition != transition)
        {
            self.entries.push(Candidate {
                branch: Branch::new(transition),
                value: 0.0,
                uncertainty: 0.0,
                has_variants: false,
            });
            self.extend(sampler, self.entries.len() - 1);
        }
    }

    fn extend(&mut self, sampler: &mut Sampler, nth: usize) {
        let Candidate {
            branch,
            value,
            uncertainty,
            ..
        } = &mut self.entries[nth];
        sampler.extend(self.state, branch, self.seed);
        *value = branch.evaluation().utility(self.side);
        let squared = |it: &Successor| {
            (it.evaluation.utility(self.side) - *value)
                * (it.evaluation.utility(self.side) - *value)
                * branch.share(it)
        };
        let samples = branch.samples as f32;
        let variance = branch.successors.iter().map(squared).sum::<f32>()
            + ASSUMED_DEVIATION * ASSUMED_DEVIATION / samples;
        // The error of stratified samples falls as n^(-3/4), where that of independent ones falls as n^(-1/2).
        let is_settled = branch.is_certain || branch.samples >= MAX_SAMPLES;
        *uncertainty = if is_settled {
            0.0
        } else {
            2.0 * (variance / samples / samples.sqrt()).sqrt()
        };
    }

    fn add_variants(&mut self, sampler: &mut Sampler, nth: usize) {
        self.entries[nth].has_variants = true;
        let (game, transition) = (
            self.state.view(sampler.setup),
            self.entries[nth].branch.transition,
        );
        for command in transition
            .into_iter()
            .flat_map(|it| candidates::variants(&game, it))
        {
            self.add(sampler, Some(command));
        }
    }

    /// Samples the leader or its closest rival until their margins of error no longer overlap, or the budget is
    /// spent. Returns the iterations that the whole race has taken.
    pub fn run(&mut self, sampler: &mut Sampler, budget: u32) -> u32 {
        let mut is_first = true;
        while sampler.work.left() > 0
            && (is_first || sampler.iterations - self.start_iterations < budget)
        {
            let leader = self.highest(|_, it| Some(it.value)).unwrap_or(0);
            let Candidate {
                value,
                uncertainty,
                has_variants,
                ..
            } = self.entries[leader];
            is_first = false;
            if !has_variants {
                self.add_variants(sampler, leader);
                continue;
            }
            let rival = self.highest(|nth, it| {
                (nth != leader && (uncertainty > 0.0 || it.uncertainty > 0.0))
                    .then_some(it.value + it.uncertainty)
            });
            let Some(rival) = rival.filter(|&it| {
                self.entries[it].value + self.entries[it].uncertainty > value - uncertainty
            }) else {
                // The caller may need an accurate value for the leader too.
                if uncertainty > 0.0 && self.entries[leader].branch.samples < 2 * PROMISING_SAMPLES
                {
                    self.extend(sampler, leader);
                    continue;
                }
                break;
            };
            let nth = if self.entries[rival].uncertainty > uncertainty {
                rival
            } else {
                leader
            };
            match &self.entries[nth] {
                it if it.branch.samples >= PROMISING_SAMPLES && !it.has_variants => {
                    self.add_variants(sampler, nth)
                }
                _ => self.extend(sampler, nth),
            }
        }
        sampler.iterations - self.start_iterations
    }

    fn highest(&self, score: impl Fn(usize, &Candidate) -> Option<f32>) -> Option<usize> {
        let scored = self
            .entries
            .iter()
            .enumerate()
            .filter_map(|(nth, it)| Some((score(nth, it)?, nth)));
        super::highest(scored, |&(score, _)| score).map(|(_, nth)| nth)
    }

    pub fn results(&self) -> Vec<SearchResult> {
        self.entries.iter().map(|it| it.branch.result()).collect()
    }

    /// The best candidate, and others within `margin` of the best up to `most` in all. Moves to
    /// neighbouring cells are much alike, so no action takes more than half of the places.
    pub fn leaders(mut self, most: usize, margin: f32) -> Vec<Branch> {
        let rank = |it: &Candidate| it.value - 0.3 * it.uncertainty;
        self.entries.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        let least = self.entries[0].value - margin;
        let mut leaders: Vec<Branch> = Vec::new();
        for Candidate { branch, value, .. } in self.entries {
            let action = |it: &Branch| it.transition.map(|command| command.action);
            let alike = leaders
                .iter()
                .filter(|it| action(it) == action(&branch))
                .count();
            if leaders.is_empty()
                || (value >= least && leaders.len() < most && alike < most.div_ceil(2))
            {
                leaders.push(branch);
            }
        }
        leaders
    }
}
