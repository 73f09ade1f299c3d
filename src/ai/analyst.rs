//! Looks back at decisions: what each was worth, and what the best would have been.

use super::appraisal::BySide;
use super::search::luck::Fortune;
use super::search::{Iterations, Search, habits};
use crate::rules::*;

/// For finding the best command, and again for weighing it and the one that was given.
const BUDGET: u32 = 4000;
const SAMPLES: u32 = 96;

pub struct Analyst<'a> {
    setup: &'a Setup,
    generator: Generator,
}

pub struct Mistake {
    pub better: Command,
    /// What each side's chance gained by it, against the better command.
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
            Some(decision) => self.expected(state, habits::answer(&game, decision)),
            None => self.search().sampler.appraiser.outlook(&game).chances,
        }
    }

    /// The mean of [`Analyst::chances`] once a command is carried out, or with none once the match has
    /// opened. So what the real dice add to it averages nothing, however wrong the chances are.
    pub fn expected(&mut self, state: &Snapshot, command: Option<Command>) -> BySide<f32> {
        let fortune = Fortune::draw(&mut self.generator);
        let mut sampler = self.search().sampler;
        sampler.opens_rounds = true;
        sampler
            .branch(state, command, fortune, SAMPLES)
            .outlook()
            .chances
    }

    /// `None` if nothing better than `command` is found.
    pub fn mistake(&mut self, state: &Snapshot, command: Command) -> Option<Mistake> {
        let game = state.view(self.setup);
        let (side, budget) = (
            game.fighter(game.decision()?.fighter).side(),
            Iterations::sized_for(&game, BUDGET),
        );
        let better = super::think(&game, budget, &mut self.generator, None)
            .way
            .filter(|&best| best != command)?;
        // Afresh and with the same luck, as the winner of a search was partly lucky.
        let fortune = Fortune::draw(&mut self.generator);
        let mut search = self.search();
        let [best, given] = [better, command].map(|it| {
            search
                .weigh(state, it, fortune, Iterations(budget.0 / 2))
                .chances
        });
        let shift: BySide<f32> = std::array::from_fn(|side| given[side] - best[side]);
        (shift[side.index()] < 0.0).then_some(Mistake { better, shift })
    }

    fn search(&mut self) -> Search<'_> {
        Search::trained(self.setup, &mut self.generator)
    }
}
