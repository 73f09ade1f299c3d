//! `easy` looks one action ahead in Arena, and one turn ahead in Tactics. It puts a rough price on
//! each option, and takes the best one.

mod arena;
mod effects;
mod simulate;
mod tactics;
pub mod timing;

pub(super) use timing::upkeep;

use crate::rules::{Command, Decision, FighterId, GameView, Question, Ruleset, Sheet};

/// `None` leaves the decision to `fallback_command`.
pub fn choose(game: &GameView, decision: Decision) -> Option<Command> {
    match (decision.question, game.ruleset()) {
        (Question::Upkeep(_), _) => timing::upkeep(game, decision.fighter),
        (_, Ruleset::Arena) => arena::choose(game, decision),
        (_, Ruleset::Tactics) => tactics::choose(game, decision),
    }
}

/// A command and what it is expected to gain, net of what it spends.
#[derive(Clone, Copy)]
struct Priced {
    command: Command,
    gain: f64,
}

/// The option that gains most, if any gains at all. The first wins a tie.
fn best(options: impl IntoIterator<Item = Priced>) -> Option<Priced> {
    let gainful = options.into_iter().filter(|option| option.gain > 0.0);
    highest(gainful, |option| option.gain)
}

/// The first wins a tie.
fn highest<T>(options: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f64) -> Option<T> {
    let scored = options.into_iter().map(|option| (score(&option), option));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.map(|(_, option)| option)
}

/// Harm counts double against someone on whom a goal turns.
fn importance(fighter: &Sheet) -> f64 {
    if fighter.setup.has_goals() && fighter.setup.is_at_stake(fighter.id) {
        2.0
    } else {
        1.0
    }
}

/// 1 for an ally, -1 for an enemy.
fn sign(game: &GameView, of: FighterId, to: FighterId) -> f64 {
    if game.fighter(of).team() == game.fighter(to).team() {
        1.0
    } else {
        -1.0
    }
}
