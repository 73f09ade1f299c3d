//! The search behind `normal`, `hard` and `master`: expectimax over sampled dice.
//!
//! At each decision the candidates race: each is played out a few times, and more samples go to
//! those that could still be the best. What is left of the budget searches the likely results of
//! the leaders in the same way. Each side makes the most of its own chance, so any number can play.

mod candidates;
pub mod habits;
pub mod luck;
mod race;
pub mod sampler;

use luck::Fortune;
use race::Race;
use rustc_hash::FxHashMap;
use sampler::{Branch, Sampler, Way};

use super::appraisal::network::Network;
use super::appraisal::{Appraiser, Outlook};
use crate::rules::*;

/// The share of a budget that the race may take.
const RACING: f32 = 0.5;
/// A position is searched only if at least this many iterations fall to it.
const LEAST_BUDGET: f32 = 120.0;
const MOST_LEADERS: f32 = 8.0;
/// How far behind the best a candidate may be, and still be searched.
const MARGIN: f32 = 0.04;
/// How much a search counts against the appraisal of the same position. Their errors differ, so
/// the mixture is better than either.
const TRUST: f32 = 0.7;
/// The best of many appraisals is too high by about this, in an even match. If it were left in, an
/// idle command would look good just for being followed by another choice.
const OPTIMISM: f32 = 0.01;
/// For a command whose worth is wanted for its own sake.
const FRESH_SAMPLES: u32 = 48;

/// How many commands a search may play out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Iterations(pub u32);

impl Iterations {
    /// One takes longer in Tactics, and with more fighters than a skirmish has.
    pub fn sized_for(game: &GameView, in_a_skirmish: u32) -> Self {
        const SKIRMISH: u32 = 6;
        let dearness = match game.ruleset() {
            Ruleset::Arena => 1,
            Ruleset::Tactics => 3,
        };
        Self(in_a_skirmish * SKIRMISH / SKIRMISH.max(game.living().count() as u32) / dearness)
    }
}

pub struct Search<'a> {
    pub sampler: Sampler<'a>,
    pub generator: &'a mut Generator,
    /// By fingerprint: with what budget a position was searched, and what it was found to be worth.
    searched: FxHashMap<u64, (f32, Outlook)>,
}

/// The best way on that a search found, and what it expects of it.
#[derive(Default)]
pub struct Finding {
    pub way: Way,
    pub outlook: Outlook,
}

impl<'a> Search<'a> {
    pub fn new(setup: &'a Setup, network: &'a Network, generator: &'a mut Generator) -> Self {
        Self {
            sampler: Sampler::new(setup, Appraiser::new(setup, network)),
            generator,
            searched: FxHashMap::default(),
        }
    }

    pub fn trained(setup: &'a Setup, generator: &'a mut Generator) -> Self {
        Self::new(setup, Network::trained(setup.rules.ruleset()), generator)
    }

    /// It keeps to `hunch`, a legal command, unless another is better by more than the appraisal
    /// is usually wrong.
    pub fn best(
        &mut self,
        state: &Snapshot,
        Iterations(budget): Iterations,
        hunch: Option<Command>,
    ) -> Finding {
        let fortune = Fortune::draw(self.generator);
        let (side, mut leaders, left) = self.race(state, fortune, budget as f32, hunch);
        if leaders.len() > 1 {
            self.deepen(state, &mut leaders, fortune, left);
        }
        let benefit_of_doubt = match self.sampler.setup.rules.ruleset() {
            Ruleset::Arena => 0.002,
            Ruleset::Tactics => 0.01,
        };
        winner(&leaders, |it| {
            it.outlook.worth(side)
                + if it.way == hunch {
                    benefit_of_doubt
                } else {
                    0.0
                }
        })
    }

    /// What one command leads to, searched as a leader is.
    pub fn weigh(
        &mut self,
        state: &Snapshot,
        command: Command,
        fortune: Fortune,
        Iterations(budget): Iterations,
    ) -> Outlook {
        let mut branch = [self
            .sampler
            .branch(state, Some(command), fortune, 2 * FRESH_SAMPLES)];
        self.deepen(state, &mut branch, fortune, budget as f32);
        branch[0].outlook()
    }

    /// One of the candidates, evenly.
    #[cfg(feature = "bench")]
    pub fn any(&mut self, state: &Snapshot) -> Way {
        let candidates = candidates::first(&state.view(self.sampler.setup), 16);
        candidates
            .get(self.generator.below(candidates.len()))
            .copied()
    }

    /// Returns the side that chooses, its leaders, and the budget that is left for them.
    fn race(
        &mut self,
        state: &Snapshot,
        fortune: Fortune,
        budget: f32,
        hunch: Option<Command>,
    ) -> (Side, Vec<Branch>, f32) {
        let mut race = Race::new(state, &mut self.sampler, fortune, budget as u32);
        race.favour(&mut self.sampler, hunch);
        let spent = race.run(&mut self.sampler, (budget * RACING) as u32);
        let left = (budget - spent as f32).max(0.0);
        let most = (1.2 * (left / LEAST_BUDGET).sqrt()).min(MOST_LEADERS) as usize;
        (
            race.side,
            race.leaders(most, MARGIN),
            left.max(budget * (1.0 - RACING)),
        )
    }

    /// Shares a budget evenly among branches, and within each by how likely a result is.
    fn deepen(&mut self, state: &Snapshot, branches: &mut [Branch], fortune: Fortune, budget: f32) {
        let each = budget / branches.len() as f32;
        for Branch {
            way,
            samples,
            results,
            ..
        } in branches
        {
            for result in results {
                let budget = each * result.count as f32 / *samples as f32;
                let found = match self.searched.get(&result.fingerprint) {
                    _ if budget < LEAST_BUDGET => continue,
                    Some(&(spent, found)) if 2.0 * spent >= budget => found,
                    _ => {
                        let after =
                            self.sampler
                                .recreate(state, *way, fortune.sample(result.sample));
                        let found = self.look_into(&after, budget).unwrap_or(result.outlook);
                        self.searched.insert(result.fingerprint, (budget, found));
                        found
                    }
                };
                result.outlook = Outlook::default()
                    .plus(&result.outlook, 1.0 - TRUST)
                    .plus(&found, TRUST);
            }
        }
    }

    /// What a position is worth, unless the match is over.
    fn look_into(&mut self, state: &Snapshot, budget: f32) -> Option<Outlook> {
        if state.stack.outcome().is_some() {
            return None;
        }
        let [first, second] = [(); 2].map(|()| Fortune::draw(self.generator));
        let (side, mut leaders, left) = self.race(state, first, budget, None);
        // They won the race partly by luck, so their worth is sampled afresh.
        for branch in &mut leaders {
            *branch =
                self.sampler
                    .branch(state, branch.way, second, branch.samples.min(FRESH_SAMPLES));
        }
        self.deepen(state, &mut leaders, second, left);
        let Finding { way, outlook } = winner(&leaders, |it| it.outlook.worth(side));
        Some(if way.is_some() {
            outlook.docked(side, OPTIMISM)
        } else {
            outlook
        })
    }
}

/// The first wins a tie.
fn winner(leaders: &[Branch], worth: impl Fn(&Finding) -> f32) -> Finding {
    let findings = leaders.iter().map(|it| Finding {
        way: it.way,
        outlook: it.outlook(),
    });
    findings
        .reduce(|best, next| {
            if worth(&next) > worth(&best) {
                next
            } else {
                best
            }
        })
        .unwrap_or_default()
}
