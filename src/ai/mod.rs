//! The computer's players. They see a snapshot, and never the match's dice.

mod approach;
mod easy;
mod random;
mod rusher;
#[cfg(test)]
mod tests;

use crate::rules::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Random,
    Rusher,
    Easy,
}

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Ai(Style),
}

impl Seat {
    pub const ALL: [Seat; 4] = [
        Seat::Human,
        Seat::Ai(Style::Easy),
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
        }
    }
}

/// Makes the decisions of every AI seat in one match.
#[derive(Clone, Debug)]
pub struct Mind(Generator);

impl Mind {
    /// Its generator is unrelated to the one that rolls the dice for the same seed.
    pub fn new(match_seed: u64) -> Self {
        Self(Generator::new(!match_seed))
    }

    /// A legal command, or `None` if the match is over.
    pub fn choose(&mut self, style: Style, game: &Look) -> Option<Command> {
        let decision = game.decision()?;
        let wish = match style {
            Style::Random => return random::choose(game, &mut self.0),
            Style::Rusher => rusher::choose(game, decision),
            Style::Easy => easy::choose(game, decision),
        };
        // A slip in a heuristic fails a test, but must not stop a player's match.
        let legal = wish.filter(|&command| game.check(command).is_ok());
        assert!(!cfg!(test) || legal == wish, "{style:?} chose {wish:?}");
        legal.or_else(|| least_effort(game))
    }
}

/// Ends the turn or passes; where something must be done, does it with the fewest dice.
fn least_effort(game: &Look) -> Option<Command> {
    let offers = game.offers();
    let idle = |action: &&Action| matches!(action, Action::EndTurn | Action::Pass);
    let action = offers
        .iter()
        .find(idle)
        .copied()
        .or_else(|| game.legal_actions().next())?;
    Some(action.with(*game.dice_range(action).ok()?.start()))
}
