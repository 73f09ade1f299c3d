//! Evaluates past decisions for the review: what each was worth, and what the best command would have been.

use super::evaluation::BySide;
use super::search::sample_dice::SampleSeed;
use super::search::{Iterations, Search, rollout_policy};
use crate::rules::{Command, Generator, Question, Setup, Snapshot};

/// Iterations spent on finding the best command, and again on comparing it with the one that was given.
const BUDGET: u32 = 4000;
const SAMPLES: u32 = 96;

pub struct Analyst<'a> {
    setup: &'a Setup,
    generator: Generator,
}

pub struct Mistake {
    pub better: Command,
    /// Each side's chance after the given command, minus its chance after the better one.
    pub shift: BySide<f32>,
}

impl<'a> Analyst<'a> {
    pub fn new(setup: &'a Setup, seed: u64) -> Self {
        Self {
            setup,
            generator: Generator::new(seed),
        }
    }

    /// Each side's chance in a match that is over or waits for a decision.
    pub fn chances(&mut self, state: &Snapshot) -> BySide<f32> {
        let game = state.view(self.setup);
        match game.decision().filter(|it| it.question != Question::Act) {
            Some(decision) => self.expected(state, rollout_policy::answer(&game, decision)),
            None => self.search().sampler.evaluator.evaluate(&game).chances,
        }
    }

    /// The mean of [`Analyst::chances`] after a command, or after the opening rolls if there is no command. So the
    /// luck of the real dice, measured against it, averages zero however wrong the chances are.
    pub fn expected(&mut self, state: &Snapshot, command: Option<Command>) -> BySide<f32> {
        let seed = SampleSeed::draw(&mut self.generator);
        let mut sampler = self.search().sampler;
        sampler.opens_rounds = true;
        sampler
            .branch(state, command, seed, SAMPLES)
            .evaluation()
            .chances
    }

    /// `None` if nothing better than `command` is found.
    pub fn mistake(&mut self, state: &Snapshot, command: Command) -> Option<Mistake> {
        let game = state.view(self.setup);
        game.decision()
            .filter(|it| it.question != Question::Place)?;
        let (side, budget) = (
            game.fighter(game.decision()?.fighter).team(),
            Iterations::sized_for(&game, BUDGET),
        );
        let better = super::run_search(&game, budget, &mut self.generator, None)
            .transition
            .filter(|&best| best != command)?;
        // The winner of a search was partly lucky, so both commands are evaluated again on the same new dice.
        let seed = SampleSeed::draw(&mut self.generator);
        let mut search = self.search();
        let [best, given] = [better, command].map(|it| {
            search
                .evaluate_command(state, it, seed, Iterations(budget.0 / 2))
                .chances
        });
        let shift: BySide<f32> = std::array::from_fn(|side| given[side] - best[side]);
        (shift[side.index()] < 0.0).then_some(Mistake { better, shift })
    }

    fn search(&mut self) -> Search<'_> {
        Search::trained(self.setup, &mut self.generator)
    }
}
