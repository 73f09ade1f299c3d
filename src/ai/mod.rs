//! The computer's players. They see a snapshot, and never the match's dice.

mod analyst;
mod appraisal;
mod approach;
mod arms;
mod easy;
mod hits;
mod random;
mod rusher;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "bench")]
pub mod training;
mod vow;

use serde::{Deserialize, Serialize};

pub use analyst::Analyst;
pub use appraisal::BySide;
use search::{Finding, Iterations, Search};
use vow::Sworn;
#[cfg(any(test, feature = "bench"))]
pub use vow::Vow;

use crate::rules::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Random,
    Rusher,
    Easy,
    Normal,
    Hard,
    Master,
}

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    Human,
    #[serde(untagged)]
    Ai(Style),
}

impl Seat {
    pub const ALL: [Seat; 7] = [
        Seat::Human,
        Seat::Ai(Style::Easy),
        Seat::Ai(Style::Normal),
        Seat::Ai(Style::Hard),
        Seat::Ai(Style::Master),
        Seat::Ai(Style::Rusher),
        Seat::Ai(Style::Random),
    ];

    /// Its name on the command line.
    pub fn word(self) -> &'static str {
        match self {
            Seat::Human => "human",
            Seat::Ai(Style::Random) => "random",
            Seat::Ai(Style::Rusher) => "rusher",
            Seat::Ai(Style::Easy) => "easy",
            Seat::Ai(Style::Normal) => "normal",
            Seat::Ai(Style::Hard) => "hard",
            Seat::Ai(Style::Master) => "master",
        }
    }
}

impl Style {
    /// For those that search. They are sized to about 5, 50 and 500 ms a decision.
    fn budget(self, game: &GameView) -> Option<Iterations> {
        let in_a_skirmish = match self {
            Style::Random | Style::Rusher | Style::Easy => return None,
            Style::Normal => 4500,
            Style::Hard => 45_000,
            Style::Master => 450_000,
        };
        Some(Iterations::sized_for(game, in_a_skirmish))
    }
}

/// Makes the decisions of every AI seat in one match.
#[derive(Clone, Copy, Debug)]
pub struct Agent {
    seed: u64,
    decisions: u64,
    sworn: Option<Sworn>,
}

/// What a search would do, and the chance to win that it then gives the side.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub command: Command,
    pub chance: f32,
}

impl Agent {
    pub fn new(match_seed: u64) -> Self {
        Self::after(match_seed, 0)
    }

    /// As it is once so many decisions have been made, by anyone. It remembers nothing else, so a
    /// match that is loaded or undone goes on as it would have.
    pub fn after(match_seed: u64, decisions: u64) -> Self {
        Self {
            seed: match_seed,
            decisions,
            sworn: None,
        }
    }

    /// The side plans knowing that it will keep the vow. Its enemies do not know of it.
    #[cfg(any(test, feature = "bench"))]
    pub fn swearing_off(self, side: Side, vow: Vow) -> Self {
        Self {
            sworn: Some(Sworn { side, vow }),
            ..self
        }
    }

    /// It is unrelated to the one that rolls the dice for the same seed.
    fn next_generator(&mut self) -> Generator {
        self.decisions += 1;
        Generator::new(!self.seed ^ self.decisions.wrapping_mul(0xd134_2543_de82_ef95))
    }

    /// A legal command, or `None` if the match is over.
    pub fn choose(&mut self, style: Style, game: &GameView) -> Option<Command> {
        let (decision, mut generator) = (game.decision()?, self.next_generator());
        let sworn = self
            .sworn
            .filter(|it| it.side == game.fighter(decision.fighter).side());
        let wish = match (style, style.budget(game)) {
            (_, Some(budget)) => think(game, budget, &mut generator, sworn).way,
            (Style::Random, _) => return random::choose(game, &mut generator),
            (Style::Rusher, _) => rusher::choose(game, decision),
            _ => hunch(game, sworn),
        };
        // A slip in a heuristic fails a test, but must not stop a player's match.
        let legal = wish.filter(|&command| game.check(command).is_ok());
        assert!(!cfg!(test) || legal == wish, "{style:?} chose {wish:?}");
        legal.or_else(|| least_effort(game))
    }

    /// What `hard` would do.
    pub fn advise(mut self, game: &GameView) -> Option<Advice> {
        let side = game.fighter(game.decision()?.fighter).side();
        let (budget, mut generator) = (Style::Hard.budget(game)?, self.next_generator());
        let finding = think(game, budget, &mut generator, None);
        Some(Advice {
            command: finding.way?,
            chance: finding.outlook.chances[side.index()],
        })
    }
}

/// The search, with `easy`'s choice as its hunch.
fn think(
    game: &GameView,
    budget: Iterations,
    generator: &mut Generator,
    sworn: Option<Sworn>,
) -> Finding {
    let hunch = hunch(game, sworn)
        .filter(|&command| game.check(command).is_ok())
        .or_else(|| least_effort(game));
    let mut search = Search::trained(game.setup, generator);
    search.sampler.sworn = sworn;
    search.best(game.table, budget, hunch)
}

fn hunch(game: &GameView, sworn: Option<Sworn>) -> Option<Command> {
    let decision = game.decision()?;
    let wish = easy::choose(game, decision);
    let Some(sworn) = sworn else { return wish };
    (sworn.bend(game, wish.or_else(|| least_effort(game))?))
        .or_else(|| rusher::choose(game, decision))
}

/// Ends the turn or passes; where something must be done, does it with the fewest dice.
fn least_effort(game: &GameView) -> Option<Command> {
    let offers = game.offers();
    let idle = |action: &&Action| matches!(action, Action::EndTurn | Action::Pass);
    let action = offers
        .iter()
        .find(idle)
        .copied()
        .or_else(|| game.legal_actions().next())?;
    Some(action.with(*game.dice_range(action).ok()?.start()))
}
