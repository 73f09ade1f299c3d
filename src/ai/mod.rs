//! The computer's players. They see a snapshot, and never the match's dice.

mod analyst;
mod attack_options;
mod distance_map;
mod easy;
mod evaluation;
mod goal_maps;
mod hits;
mod random;
mod restriction;
mod rusher;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "bench")]
pub mod training;

use serde::{Deserialize, Serialize};

pub use analyst::Analyst;
pub use evaluation::BySide;
use restriction::RestrictedSide;
#[cfg(any(test, feature = "bench"))]
pub use restriction::Restriction;
use search::{Iterations, Search, SearchResult};

use crate::rules::{Action, Command, GameView, Generator, Question, Ruleset};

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

    /// The seat's name on the command line.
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
    /// The search budget, or `None` for a style that does not search. The budgets are sized to take about 5, 50 and
    /// 500 ms a decision.
    fn budget(self, game: &GameView) -> Option<Iterations> {
        let skirmish_budget = match self {
            Style::Random | Style::Rusher | Style::Easy => return None,
            Style::Normal => 4500,
            Style::Hard => 45_000,
            Style::Master => 450_000,
        };
        Some(Iterations::sized_for(game, skirmish_budget))
    }
}

/// Makes the decisions of every AI seat in one match.
#[derive(Clone, Copy, Debug)]
pub struct Agent {
    seed: u64,
    decisions: u64,
    restricted: Option<RestrictedSide>,
}

/// The command that the search recommends, and the deciding side's chance to win after it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct Advice {
    pub command: Command,
    pub chance: f32,
    /// What that is above the chance after ending the turn or passing.
    pub gain: f32,
}

impl Agent {
    pub fn new(match_seed: u64) -> Self {
        Self::after(match_seed, 0)
    }

    /// The agent after `decisions` decisions by any seat. It has no other state, so a match that is loaded or
    /// undone goes on as it would have.
    pub fn after(match_seed: u64, decisions: u64) -> Self {
        Self {
            seed: match_seed,
            decisions,
            restricted: None,
        }
    }

    /// Restricts one side. That side plans for the restriction, and its enemies do not know of it.
    #[cfg(any(test, feature = "bench"))]
    pub fn with_restriction(self, side: crate::rules::Side, restriction: Restriction) -> Self {
        Self {
            restricted: Some(RestrictedSide { side, restriction }),
            ..self
        }
    }

    /// The generator for the next decision. It is independent of the one that rolls the match's dice from the same
    /// seed.
    fn next_generator(&mut self) -> Generator {
        self.decisions += 1;
        Generator::new(!self.seed ^ self.decisions.wrapping_mul(0xd134_2543_de82_ef95))
    }

    /// A legal command, or `None` if the match is over.
    pub fn choose(&mut self, style: Style, game: &GameView) -> Option<Command> {
        let (decision, mut generator) = (game.decision()?, self.next_generator());
        let restricted = self
            .restricted
            .filter(|it| it.side == game.fighter(decision.fighter).side());
        let believed = restricted.and_then(|it| it.believed_setup(game.setup));
        let game = &game.table.view(believed.as_ref().unwrap_or(game.setup));
        let choice = match (style, style.budget(game)) {
            (_, Some(budget)) => run_search(game, budget, &mut generator, restricted).transition,
            (Style::Random, _) => return random::choose(game, &mut generator),
            (Style::Rusher, _) => rusher::choose(game, decision),
            _ => prior(game, restricted),
        };
        // An illegal command from a heuristic fails a test, but must not stop a player's match.
        let legal = choice.filter(|&command| game.check(command).is_ok());
        assert!(!cfg!(test) || legal == choice, "{style:?} chose {choice:?}");
        legal.or_else(|| fallback_command(game))
    }

    /// What `hard` would do.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn advise(mut self, game: &GameView) -> Option<Advice> {
        let side = game.fighter(game.decision()?.fighter).team();
        let (budget, mut generator) = (Style::Hard.budget(game)?, self.next_generator());
        let result = run_search(game, budget, &mut generator, None);
        let (command, idle) = (result.transition?, fallback_command(game)?);
        // The winner of a search was partly lucky, so both are evaluated on the same new dice.
        let seed = search::sample_dice::SampleSeed::draw(&mut generator);
        let mut search = Search::trained(game.setup, &mut generator);
        let mut chance_after = |it| {
            search
                .evaluate_command(game.table, it, seed, Iterations(budget.0 / 8))
                .chances[side.index()]
        };
        Some(Advice {
            command,
            chance: result.evaluation.chances[side.index()],
            gain: if command == idle {
                0.0
            } else {
                chance_after(command) - chance_after(idle)
            },
        })
    }
}

/// Runs the search, with `easy`'s choice as its prior.
fn run_search(
    game: &GameView,
    budget: Iterations,
    generator: &mut Generator,
    restricted: Option<RestrictedSide>,
) -> SearchResult {
    let prior = prior(game, restricted)
        .filter(|&command| game.check(command).is_ok())
        .or_else(|| fallback_command(game));
    let mut search = Search::trained(game.setup, generator);
    search.sampler.restricted = restricted;
    search.sampler.work = search::work::Work::for_budget(budget.in_a_skirmish(game));
    search.sampler.evaluator.watch_for_a_stall(game);
    let mut result = search.best(game.table, budget, prior);
    if let (
        Some(
            swap @ Command {
                action: Action::Draw(_),
                ..
            },
        ),
        Ruleset::Arena,
    ) = (result.transition, game.ruleset())
    {
        search.sampler.work = search::work::Work::for_budget(budget.in_a_skirmish(game) / 4);
        result.transition = search
            .instead_of_swap(game.table, swap, Iterations(budget.0 / 8))
            .or(Some(swap));
    }
    result
}

fn prior(game: &GameView, restricted: Option<RestrictedSide>) -> Option<Command> {
    let decision = game.decision()?;
    let choice = match easy::choose(game, decision) {
        // The search readied something that `easy` would not have, and the first action on offer is no attack.
        None if matches!(decision.question, Question::Prepare(_)) => {
            search::rollout_policy::answer(game, decision)
        }
        choice => choice,
    };
    let Some(restricted) = restricted else {
        return choice;
    };
    (restricted.enforce(game, choice.or_else(|| fallback_command(game))?))
        .or_else(|| rusher::choose(game, decision))
}

/// Ends the turn or passes. If neither is offered, takes the first legal action with the fewest dice.
fn fallback_command(game: &GameView) -> Option<Command> {
    let offers = game.offers();
    let idle = |action: &&Action| matches!(action, Action::EndTurn | Action::Pass);
    let action = offers
        .iter()
        .find(idle)
        .copied()
        .or_else(|| game.legal_actions().next())?;
    Some(action.with(*game.dice_range(action).ok()?.start()))
}
