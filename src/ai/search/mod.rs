//! The search behind every level from `novice` to `master`: expectimax over sampled dice.
//!
//! At each decision the candidates race: each gets a few rollouts, and more samples go to those that could still be
//! the best. The rest of the budget searches the likely successors of the leaders in the same way. Each side
//! maximises its own chance, so any number of sides can play.

mod candidates;
pub mod flaws;
mod futility;
mod handling;
mod race;
pub mod rollout_policy;
pub mod sample_dice;
pub mod sampler;
mod timing;
pub mod work;

use flaws::Flaws;
use race::Race;
use rustc_hash::FxHashMap;
use sample_dice::SampleSeed;
use sampler::{Branch, Sampler, Transition};

use super::evaluation::network::Network;
use super::evaluation::{Evaluation, Evaluator};
use crate::rules::{Action, Command, GameView, Generator, Ruleset, Setup, Side, Snapshot};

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

/// How many commands a search may play out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Iterations(pub u32);

impl Iterations {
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
#[derive(Clone, Copy, Default)]
pub struct SearchResult {
    pub transition: Transition,
    pub evaluation: Evaluation,
}

impl SearchResult {
    fn action(&self) -> Option<Action> {
        self.transition.map(|it| it.action)
    }

    /// What the side that chooses maximises.
    fn utility(&self, side: Side) -> f32 {
        self.evaluation.utility(side)
    }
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

    pub fn best(&mut self, state: &Snapshot, Iterations(budget): Iterations) -> SearchResult {
        let seed = SampleSeed::draw(self.generator);
        let race = self.first_race(state, seed, budget, |_| true);
        let side = race.side;
        let (mut leaders, left) = self.finish(race, budget as f32);
        let handling = self.handling_results(state, side, seed, &|_| true);
        if leaders.len() > 1 {
            // Spread what work is left over all the leaders, rather than run out of it on the first.
            let Sampler {
                work, iterations, ..
            } = self.sampler;
            let left = left.min(work.left() as f32 * iterations as f32 / work.done.max(1) as f32);
            self.deepen(state, &mut leaders, seed, left);
        }
        highest(leaders.iter().map(Branch::result).chain(handling), |it| {
            it.utility(side)
        })
        .unwrap_or_default()
    }

    /// Looks only one action ahead, and chooses with flaws.
    pub fn flawed(
        &mut self,
        state: &Snapshot,
        Iterations(budget): Iterations,
        flaws: Flaws,
        match_seed: u64,
    ) -> SearchResult {
        let (seed, game) = (
            SampleSeed::draw(self.generator),
            state.view(self.sampler.setup),
        );
        let is_noticed = |action| flaws.notices(action, state.turn.number, match_seed);
        let mut race = self.first_race(state, seed, budget, is_noticed);
        race.run(&mut self.sampler, budget);
        let results = [
            race.results(),
            self.handling_results(state, race.side, seed, &is_noticed),
        ]
        .concat();
        flaws.choose(&game, race.side, results, self.generator)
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
        let candidates = candidates::initial(
            &game,
            &self.sampler.evaluator,
            16,
            &mut self.sampler.work,
            |_| true,
        );
        candidates
            .get(self.generator.below(candidates.len()))
            .copied()
    }

    /// The race for the decision that is really asked. It leaves out handling.
    fn first_race<'s>(
        &mut self,
        state: &'s Snapshot,
        seed: SampleSeed,
        budget: u32,
        is_noticed: impl Fn(Action) -> bool,
    ) -> Race<'s> {
        let is_wanted = |action| is_noticed(action) && !handling::is_handling(action);
        Race::new(state, &mut self.sampler, seed, budget, is_wanted)
    }

    /// Returns a race's leaders, and the budget that is left for them.
    fn finish(&mut self, mut race: Race, budget: f32) -> (Vec<Branch>, f32) {
        let spent = race.run(&mut self.sampler, (budget * RACE_SHARE) as u32);
        let left = (budget - spent as f32).max(0.0);
        let most = (1.2 * (left / MIN_BUDGET).sqrt()).min(MAX_LEADERS) as usize;
        (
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
        let race = Race::new(state, &mut self.sampler, first, budget as u32, |_| true);
        let side = race.side;
        let (mut leaders, left) = self.finish(race, budget);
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
        } = highest(leaders.iter().map(Branch::result), |it| it.utility(side))?;
        Some(if transition.is_some() {
            evaluation.discounted(side, MAXIMISATION_BIAS)
        } else {
            evaluation
        })
    }
}

/// The first wins a tie.
fn highest<T>(options: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let scored = options.into_iter().map(|it| (score(&it), it));
    scored
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, it)| it)
}
