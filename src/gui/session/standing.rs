//! Answers that a player has said are always theirs, for the rest of the battle.

use std::collections::BTreeMap;

use crate::odds;
use crate::record::MatchOptions;
use crate::rules::{Action, Command, GameView, Question, Reaction};
use crate::storage::HumanPlayer;

/// A kind of question that comes up again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Routine {
    Reaction(Reaction),
    SpellAttack,
}

impl Routine {
    pub fn of(question: Question) -> Option<Self> {
        Some(Self::Reaction(match question {
            Question::StrikeFirst(_) => Reaction::StrikeFirst,
            Question::Counter(_) => Reaction::Counter,
            Question::Dispel(_) => Reaction::Dispel,
            Question::Soak(_) => Reaction::Soak,
            Question::Opportunity(_) => Reaction::Opportunity,
            Question::SpellAttack(_) => return Some(Self::SpellAttack),
            _ => return None,
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StandingAnswer {
    Pass,
    /// So many dice, or all that are left if those are fewer.
    Dice(u8),
}

#[derive(Default)]
pub struct StandingAnswers(pub BTreeMap<(HumanPlayer, Routine), StandingAnswer>);

impl StandingAnswers {
    fn key(options: &MatchOptions, game: &GameView) -> Option<(HumanPlayer, Routine)> {
        let decision = game.decision()?;
        options
            .human_of(&game.fighter(decision.fighter))
            .zip(Routine::of(decision.question))
    }

    pub fn remember(&mut self, options: &MatchOptions, game: &GameView, command: Command) {
        let answer = if command.action == Action::Pass {
            StandingAnswer::Pass
        } else {
            StandingAnswer::Dice(command.dice)
        };
        self.0
            .extend(Self::key(options, game).map(|key| (key, answer)));
    }

    /// Forgets the answer to the question at hand.
    pub fn forget(&mut self, options: &MatchOptions, game: &GameView) {
        Self::key(options, game).map(|key| self.0.remove(&key));
    }

    /// `None` also if those dice could not succeed this time. The player is then asked, and wastes none.
    pub fn command(&self, options: &MatchOptions, game: &GameView) -> Option<Command> {
        let command = match *self.0.get(&Self::key(options, game)?)? {
            StandingAnswer::Pass => Action::Pass.alone(),
            StandingAnswer::Dice(dice) => {
                let action = game
                    .legal_actions()
                    .find(|&action| action != Action::Pass)?;
                action.with(dice.min(*game.dice_range(action).ok()?.end()))
            }
        };
        let could_succeed = odds::forecast(game, command).is_none_or(|odds| odds.success > 0.0);
        (game.check(command).is_ok() && could_succeed).then_some(command)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Seat;
    use crate::rules::Band;
    use crate::testing::{B, SWORD, blue, duel, red};

    #[test]
    fn an_answer_is_repeated_with_the_dice_that_are_left_unless_it_could_not_work() {
        let options = MatchOptions::new([Seat::Human; 2], 0);
        let struck = |face, dice| {
            let mut bout = duel(Band::Close, blue().weapon(SWORD), red().action(dice));
            bout.strike(B, &[face]);
            bout
        };
        let after = |given, face, dice| {
            let mut answers = StandingAnswers::default();
            answers.remember(&options, &struck(4, 3).view(), given);
            answers.command(&options, &struck(face, dice).view())
        };
        assert_eq!(
            after(Action::Counter.with(2), 4, 3),
            Some(Action::Counter.with(2))
        );
        assert_eq!(
            after(Action::Counter.with(2), 4, 1),
            Some(Action::Counter.with(1))
        );
        assert_eq!(after(Action::Counter.with(1), 6, 3), None);
        assert_eq!(
            after(Action::Pass.alone(), 6, 3),
            Some(Action::Pass.alone())
        );
    }
}
