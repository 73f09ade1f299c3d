//! Evaluates past decisions for the review: what each was worth, and what the best command would have been.

use super::evaluation::BySide;
use super::level::Level;
use super::search::sample_dice::SampleSeed;
use super::search::work::Work;
use super::search::{Iterations, Search, rollout_policy};
use crate::rules::{Command, GameView, Generator, Question, Setup, Snapshot};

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
        let side = game.fighter(game.decision()?.fighter).team();
        let better = Level::MASTER
            .search(&game, &mut self.generator, 0, None)
            .transition
            .filter(|&best| best != command)?;
        let shift = difference(&game, [command, better], &mut self.generator);
        (shift[side.index()] < 0.0).then_some(Mistake { better, shift })
    }

    fn search(&mut self) -> Search<'_> {
        shown_search(self.setup, &mut self.generator)
    }
}

fn shown_search<'a>(setup: &'a Setup, generator: &'a mut Generator) -> Search<'a> {
    let mut search = Search::trained(setup, generator);
    search.sampler.evaluator.is_shown = true;
    search
}

/// Each side's chance after the first command, minus that after the second. The winner of a search was partly lucky,
/// so both are evaluated on the same new dice, with half of `master`'s budget each.
pub(super) fn difference(
    game: &GameView,

    commands: [Command; 2],
    generator: &mut Generator,
) -> BySide<f32> {
    let (seed, budget) = (SampleSeed::draw(generator), Level::MASTER.budget / 2);
    let mut search = shown_search(game.setup, generator);
    let [first, second] = commands.map(|command| {
        search.sampler.work = Work::for_budget(budget);
        search
            .evaluate_command(
                game.table,
                command,
                seed,
                Iterations::sized_for(game, budget),
            )
            .chances
    });
    std::array::from_fn(|side| first[side] - second[side])
}
