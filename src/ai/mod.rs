//! The computer's players. They see a snapshot, and never the match's dice.

mod analyst;
mod attack_options;
mod distance_map;
mod evaluation;
mod goal_maps;
#[cfg(any(test, feature = "bench"))]
mod habits;
mod hasher;
mod hits;
mod level;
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
#[cfg(any(test, feature = "bench"))]
pub use habits::Habit;
use level::Level;
use restriction::RestrictedSide;
#[cfg(any(test, feature = "bench"))]
pub use restriction::Restriction;

use crate::rules::{Action, Command, GameView, Generator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Random,
    Rusher,
    Novice,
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
    pub const ALL: [Seat; 8] = [
        Seat::Human,
        Seat::Ai(Style::Novice),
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
            Seat::Ai(Style::Novice) => "novice",
            Seat::Ai(Style::Easy) => "easy",
            Seat::Ai(Style::Normal) => "normal",
            Seat::Ai(Style::Hard) => "hard",
            Seat::Ai(Style::Master) => "master",
        }
    }
}

/// Makes the decisions of every AI seat in one match.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Agent {
    seed: u64,
    decisions: u64,
    /// Only tests and benchmarks restrict a side, and they send no agent to a worker.
    #[serde(skip)]
    restricted: Option<RestrictedSide>,
}

/// The command that the search recommends, and the deciding side's chance to win after it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
        #[cfg(any(test, feature = "bench"))]
        if let Some(Restriction::Habit(habit)) = restricted.map(|it| it.restriction)
            && let Some(command) = habit.choose(game)
        {
            return Some(command);
        }
        let believed = restricted.and_then(|it| it.believed_setup(game.setup));
        let game = &game.table.view(believed.as_ref().unwrap_or(game.setup));
        let choice = match (style, Level::of(style, game.ruleset())) {
            (_, Some(level)) => {
                level
                    .search(game, &mut generator, self.seed, restricted)
                    .transition
            }
            (Style::Random, _) => return random::choose(game, &mut generator),
            _ => rusher::choose(game, decision),
        };
        // An illegal command from a heuristic fails a test, but must not stop a player's match.
        let legal = choice.filter(|&command| game.check(command).is_ok());
        assert!(!cfg!(test) || legal == choice, "{style:?} chose {choice:?}");
        legal.or_else(|| fallback_command(game))
    }

    /// What `master` would do.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn advise(mut self, game: &GameView) -> Option<Advice> {
        let side = game.fighter(game.decision()?.fighter).team();
        let mut generator = self.next_generator();
        let result = Level::MASTER.search(game, &mut generator, self.seed, None);
        let (command, idle) = (result.transition?, fallback_command(game)?);
        let gain = match command == idle {
            true => 0.0,
            false => analyst::difference(game, [command, idle], &mut generator)[side.index()],
        };
        Some(Advice {
            command,
            chance: evaluation::calibrated(game, result.evaluation.chances)[side.index()],
            gain,
        })
    }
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
