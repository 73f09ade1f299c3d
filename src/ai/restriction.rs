//! Restrictions on how a side plays, with which the balance benchmark measures what each mechanic is worth.

use crate::rules::common::reach;
use crate::rules::{Action, Command, Decision, GameView, Question, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(any(test, feature = "bench")),
    expect(dead_code, reason = "only benchmarks and tests restrict a side")
)]
pub enum Restriction {
    NeverCounter,
    NeverDispel,
    NeverCast,
    FewestDice,
    /// Never end a turn, delay or ready while a strike is possible.
    AlwaysStrike,
    /// Never attack with the last action die.
    KeepLastDie,
    /// Always cast with as many mana dice as are allowed.
    MaxMana,
    /// End every turn at once, and only counter, dispel and soak.
    OnlyDefend,
    #[cfg(any(test, feature = "bench"))]
    Habit(super::Habit),
    /// Play as if no side had a goal.
    BlindToGoals,
    /// Play as if ground did nothing but hinder movement.
    BlindToGround,
}

#[derive(Clone, Copy, Debug)]
pub struct RestrictedSide {
    pub side: Side,
    pub restriction: Restriction,
}

impl RestrictedSide {
    /// The match that the side thinks it is playing, if that is not the real one.
    pub fn believed_setup(self, setup: &Setup) -> Option<Setup> {
        let mut setup = matches!(
            self.restriction,
            Restriction::BlindToGoals | Restriction::BlindToGround
        )
        .then(|| setup.clone())?;
        match self.restriction {
            Restriction::BlindToGoals => setup.side_setups.iter_mut().for_each(|it| it.goal = None),
            _ => setup.grounds.iter_mut().for_each(|it| it.item.when.clear()),
        }
        Some(setup)
    }

    /// Changes a legal command as little as possible to obey the restriction. `None` for a forbidden cast.
    pub fn enforce(self, game: &GameView, command: Command) -> Option<Command> {
        let Some(Decision { fighter, question }) = game
            .decision()
            .filter(|it| game.fighter(it.fighter).side() == self.side)
        else {
            return Some(command);
        };
        let leaving = |kept: u8| match command
            .dice
            .min(game.fighter(fighter).action.0.saturating_sub(kept))
        {
            0 if question == Question::Act => Action::EndTurn.alone(),
            0 => command,
            dice => Command { dice, ..command },
        };
        match (self.restriction, command.action) {
            (Restriction::NeverCounter, Action::Counter)
            | (Restriction::NeverDispel, Action::Dispel) => Some(Action::Pass.alone()),
            (Restriction::NeverCast, Action::Cast(..)) => None,
            (Restriction::OnlyDefend, _) if question == Question::Act => {
                Some(Action::EndTurn.alone())
            }
            (Restriction::FewestDice, action) if command.dice > 0 => Some(Command {
                dice: *game.price(action).ok()?.start(),
                ..command
            }),
            (Restriction::AlwaysStrike, Action::EndTurn | Action::Delay | Action::Ready(_)) => {
                reach::available_strike(game, fighter).or(Some(command))
            }
            (Restriction::KeepLastDie, action)
                if action.is_basic_attack() || matches!(action, Action::Shove | Action::Grab) =>
            {
                Some(leaving(1))
            }
            // The charge's strike needs a die too.
            (Restriction::KeepLastDie, Action::Charge(_)) => Some(leaving(2)),
            (Restriction::KeepLastDie, Action::Ready(_)) if game.fighter(fighter).action.0 < 2 => {
                Some(Action::EndTurn.alone())
            }
            (Restriction::MaxMana, action @ Action::Cast(..)) => Some(Command {
                dice: *game.price(action).ok()?.end(),
                ..command
            }),
            _ => Some(command),
        }
    }
}
