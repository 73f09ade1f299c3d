//! The levels of the search, from `novice` to `master`. `docs/ai.md` has what each scores against the next.

use super::Style;
use super::restriction::RestrictedSide;
use super::search::flaws::Flaws;
use super::search::work::Work;
use super::search::{Iterations, Search, SearchResult};
use crate::rules::{GameView, Generator, Ruleset};

#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// Iterations for each decision in a skirmish.
    pub budget: u32,
    flaws: Option<Flaws>,
}

impl Level {
    /// The best, which also gives hints and reviews.
    pub const MASTER: Self = Self::flawless(20_000);

    /// `None` for a style that does not search.
    pub fn of(style: Style, ruleset: Ruleset) -> Option<Self> {
        // A turn in Tactics has more choices to get wrong, so smaller flaws cost as much.
        Some(match (style, ruleset) {
            (Style::Random | Style::Rusher, _) => return None,
            (Style::Novice, Ruleset::Arena) => Self::flawed(50, 0.275, 80),
            (Style::Novice, Ruleset::Tactics) => Self::flawed(60, 0.23, 78),
            (Style::Easy, Ruleset::Arena) => Self::flawed(80, 0.13, 52),
            (Style::Easy, Ruleset::Tactics) => Self::flawed(120, 0.09, 42),
            (Style::Normal, Ruleset::Arena) => Self::flawed(150, 0.07, 28),
            (Style::Normal, Ruleset::Tactics) => Self::flawed(200, 0.06, 22),
            (Style::Hard, Ruleset::Arena) => Self::flawless(400),
            (Style::Hard, Ruleset::Tactics) => Self::flawless(900),
            (Style::Master, _) => Self::MASTER,
        })
    }

    const fn flawless(budget: u32) -> Self {
        Self {
            budget,
            flaws: None,
        }
    }

    fn flawed(budget: u32, error: f32, overlooked_percent: usize) -> Self {
        Self {
            budget,
            flaws: Some(Flaws {
                error,
                overlooked_percent,
            }),
        }
    }

    pub fn search(
        self,
        game: &GameView,
        generator: &mut Generator,
        match_seed: u64,
        restricted: Option<RestrictedSide>,
    ) -> SearchResult {
        let budget = Iterations::sized_for(game, self.budget);
        let mut search = Search::trained(game.setup, generator);
        search.sampler.restricted = restricted;
        search.sampler.work = Work::for_budget(self.budget);
        search.sampler.evaluator.watch_for_a_stall(game);
        match self.flaws {
            Some(flaws) => search.flawed(game.table, budget, flaws, match_seed),
            None => search.best(game.table, budget),
        }
    }
}
