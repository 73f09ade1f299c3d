//! The search behind `normal`, `hard` and `master`: expectimax over sampled dice.
//!
//! At each decision the candidates race: each gets a few rollouts, and more samples go to those that could still be
//! the best. The rest of the budget searches the likely successors of the leaders in the same way. Each side
//! maximises its own chance, so any number of sides can play.

mod candidates;
mod race;
pub mod rollout_policy;
pub mod sample_dice;
pub mod sampler;
pub mod work;

use race::Race;
use rustc_hash::FxHashMap;
use sample_dice::SampleSeed;
use sampler::{Branch, Sampler, Transition};

use super::evaluation::network::Network;
use super::evaluation::{Evaluation, Evaluator};
use crate::rules::{Command, GameView, Generator, Ruleset, Setup, Side, Snapshot};

/// The share of a budget that the race may take.
const RACE_SHARE: f32 = 0.5;
/// A position is searched only if its share of the budget is at least this many iterations.
const MIN_BUDGET: f32 = 120.0;
const MAX_LEADERS: f32 = 8.0;
/// How far behind the best a candidate may be, and still be searched.
const MARGIN: f32 = 0.04;
/// The weight of a search's result against the static evaluation of the same position. Their errors differ, so the
/// mixture is better than either.
const SEARCH_WEIGHT: f32 = 0.7;
/// The maximum of many evaluations is too high by about this much in an even match. Without the correction, an idle
/// command would look good just for being followed by another choice.
const MAXIMISATION_BIAS: f32 = 0.01;
/// Samples for estimating a command's value, rather than ranking it in a race.
const FRESH_SAMPLES: u32 = 48;
const MIN_SWAP_GAIN: f32 = 0.005;

/// How many commands a search may play out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Iterations(pub u32);

impl Iterations {
    /// The inverse of [`Iterations::sized_for`].
    pub fn in_a_skirmish(self, game: &GameView) -> u32 {
        const SCALE: u32 = 10_000;
        (u64::from(self.0) * u64::from(SCALE) / u64::from(Self::sized_for(game, SCALE).0)) as u32
    }

    /// Scales a skirmish's budget down in Tactics and with more than six fighters, where an iteration takes longer.
    pub fn sized_for(game: &GameView, skirmish_budget: u32) -> Self {
        const SKIRMISH_FIGHTERS: u32 = 6;
        let iteration_cost = match game.ruleset() {
            Ruleset::Arena => 1,
            Ruleset::Tactics => 3,
        };
        Self(
            skirmish_budget * SKIRMISH_FIGHTERS
                / SKIRMISH_FIGHTERS.max(game.living().count() as u32)
                / iteration_cost,
        )
    }
}

pub struct Search<'a> {
    pub sampler: Sampler<'a>,
    pub generator: &'a mut Generator,
    /// The budget and the result of each position's search, by fingerprint.
    searched: FxHashMap<u64, (f32, Evaluation)>,
}

/// The best transition that a search found, and its evaluation.
#[derive(Default)]
pub struct SearchResult {
    pub transition: Transition,
    pub evaluation: Evaluation,
}

impl<'a> Search<'a> {
    pub fn new(setup: &'a Setup, network: &'a Network, generator: &'a mut Generator) -> Self {
        Self {
            sampler: Sampler::new(setup, Evaluator::new(setup, network)),
            generator,
            searched: FxHashMap::default(),
        }
    }

    pub fn trained(setup: &'a Setup, generator: &'a mut Generator) -> Self {
        Self::new(setup, Network::trained(setup.rules.ruleset()), generator)
    }

    /// Finds the best command. `prior`, a legal command, is chosen unless another beats it by more than the
    /// evaluator's usual error.
    pub fn best(
        &mut self,
        state: &Snapshot,
        Iterations(budget): Iterations,
        prior: Option<Command>,
    ) -> SearchResult {
        let seed = SampleSeed::draw(self.generator);
        let (side, mut leaders, left) = self.race(state, seed, budget as f32, prior);
        if leaders.len() > 1 {
            // Spread what work is left over all the leaders, rather than run out of it on the first.
            let Sampler {
                work, iterations, ..
            } = self.sampler;
            let left = left.min(work.left() as f32 * iterations as f32 / work.done.max(1) as f32);
            self.deepen(state, &mut leaders, seed, left);
        }
        let prior_bonus = match self.sampler.setup.rules.ruleset() {
            Ruleset::Arena => 0.002,
            Ruleset::Tactics => 0.01,
        };
        winner(&leaders, |it| {
            it.evaluation.utility(side)
                + if it.transition == prior {
                    prior_bonus
                } else {
                    0.0
                }
        })
    }

    /// The best command in place of a swap of weapons that gains nothing. A position just before an attack is
    /// rated a little above its outcome, so with dice to spare a swap would put the attack off for ever.
    pub fn instead_of_swap(
        &mut self,
        state: &Snapshot,
        swap: Command,
        budget: Iterations,
    ) -> Option<Command> {
        let game = state.view(self.sampler.setup);
        let side = game.fighter(game.decision()?.fighter).team();
        let swapped = self.sampler.recreate(
            state,
            Some(swap),
            SampleSeed::draw(self.generator).sample(0),
        );
        swapped.stack.decision()?;
        self.sampler.skips_swaps = true;
        self.searched.clear();
        let [here, there] = [state, &swapped].map(|it| self.best(it, budget, None));
        here.transition.filter(|_| {
            there.evaluation.utility(side) < here.evaluation.utility(side) + MIN_SWAP_GAIN
        })
    }

    /// Evaluates one command, searching it as a leader of a race is searched.
    pub fn evaluate_command(
        &mut self,
        state: &Snapshot,
        command: Command,
        seed: SampleSeed,
        Iterations(budget): Iterations,
    ) -> Evaluation {
        let mut branch = [self
            .sampler
            .branch(state, Some(command), seed, 2 * FRESH_SAMPLES)];
        self.deepen(state, &mut branch, seed, budget as f32);
        branch[0].evaluation()
    }

    #[cfg(feature = "bench")]
    pub fn random_candidate(&mut self, state: &Snapshot) -> Transition {
        let game = state.view(self.sampler.setup);
        let candidates =
            candidates::initial(&game, &self.sampler.evaluator, 16, &mut self.sampler.work);
        candidates
            .get(self.generator.below(candidates.len()))
            .copied()
    }

    /// Returns the side that chooses, its leaders, and the budget that is left for them.
    fn race(
        &mut self,
        state: &Snapshot,
        seed: SampleSeed,
        budget: f32,
        prior: Option<Command>,
    ) -> (Side, Vec<Branch>, f32) {
        let mut race = Race::new(state, &mut self.sampler, seed, budget as u32);
        race.add_prior(&mut self.sampler, prior);
        let spent = race.run(&mut self.sampler, (budget * RACE_SHARE) as u32);
        let left = (budget - spent as f32).max(0.0);
        let most = (1.2 * (left / MIN_BUDGET).sqrt()).min(MAX_LEADERS) as usize;
        (
            race.side,
            race.leaders(most, MARGIN),
            left.max(budget * (1.0 - RACE_SHARE)),
        )
    }

    /// Searches the successors of `branches`. The budget is split evenly among branches, and within each by the
    /// successor's probability.
    fn deepen(&mut self, state: &Snapshot, branches: &mut [Branch], seed: SampleSeed, budget: f32) {
        let each = budget / branches.len() as f32;
        for Branch {
            transition,
            samples,
            successors,
            ..
        } in branches
        {
            for successor in successors {
                let budget = each * successor.count as f32 / *samples as f32;
                let found = match self.searched.get(&successor.fingerprint) {
                    _ if budget < MIN_BUDGET || self.sampler.work.left() == 0 => continue,
                    Some(&(spent, found)) if 2.0 * spent >= budget => found,
                    _ => {
                        let after = self.sampler.recreate(
                            state,
                            *transition,
                            seed.sample(successor.sample),
                        );
                        let found = self
                            .search_position(&after, budget)
                            .unwrap_or(successor.evaluation);
                        self.searched.insert(successor.fingerprint, (budget, found));
                        found
                    }
                };
                successor.evaluation = Evaluation::default()
                    .add_scaled(&successor.evaluation, 1.0 - SEARCH_WEIGHT)
                    .add_scaled(&found, SEARCH_WEIGHT);
            }
        }
    }

    /// Searches a position for its value. `None` if there is nothing more to look at.
    fn search_position(&mut self, state: &Snapshot, budget: f32) -> Option<Evaluation> {
        if state.stack.outcome().is_some()
            || !self
                .sampler
                .evaluator
                .may_look_past(&state.view(self.sampler.setup))
        {
            return None;
        }
        let [first, second] = [(); 2].map(|()| SampleSeed::draw(self.generator));
        let (side, mut leaders, left) = self.race(state, first, budget, None);
        // The leaders won the race partly by luck, so they are sampled again on new dice.
        for branch in &mut leaders {
            *branch = self.sampler.branch(
                state,
                branch.transition,
                second,
                branch.samples.min(FRESH_SAMPLES),
            );
        }
        self.deepen(state, &mut leaders, second, left);
        let SearchResult {
            transition,
            evaluation,
        } = winner(&leaders, |it| it.evaluation.utility(side));
        Some(if transition.is_some() {
            evaluation.discounted(side, MAXIMISATION_BIAS)
        } else {
            evaluation
        })
    }
}

/// The first wins a tie.
fn winner(leaders: &[Branch], utility: impl Fn(&SearchResult) -> f32) -> SearchResult {
    let results = leaders.iter().map(|it| SearchResult {
        transition: it.transition,
        evaluation: it.evaluation(),
    });
    results
        .reduce(|best, next| {
            if utility(&next) > utility(&best) {
                next
            } else {
                best
            }
        })
        .unwrap_or_default()
}
