//! Mechanics that a side can swear off, so that the balance can say what each is worth.

use crate::rules::common::reach;
use crate::rules::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(any(test, feature = "bench")),
    expect(dead_code, reason = "only measurements take vows")
)]
pub enum Vow {
    Counters,
    Dispels,
    Casts,
    SeveralDice,
    /// Ending a turn, or putting it off, with a die that could strike.
    Keeping,
    /// Attacking with the last action die.
    LastDie,
    /// Casting with fewer mana dice than are allowed.
    SparingMana,
}

#[derive(Clone, Copy, Debug)]
pub struct Sworn {
    pub side: Side,
    pub vow: Vow,
}

impl Sworn {
    /// The nearest thing to a legal command that keeps the vow. There is none for a cast.
    pub fn bend(self, game: &GameView, command: Command) -> Option<Command> {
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
        match (self.vow, command.action) {
            (Vow::Counters, Action::Counter) | (Vow::Dispels, Action::Dispel) => {
                Some(Action::Pass.alone())
            }
            (Vow::Casts, Action::Cast(..)) => None,
            (Vow::SeveralDice, action) if command.dice > 0 => Some(Command {
                dice: *game.price(action).ok()?.start(),
                ..command
            }),
            (Vow::Keeping, Action::EndTurn | Action::Delay | Action::Ready(_)) => {
                reach::open_strike(game, fighter).or(Some(command))
            }
            (Vow::LastDie, action)
                if action.is_basic_attack() || matches!(action, Action::Shove | Action::Grab) =>
            {
                Some(leaving(1))
            }
            // Its strike needs a die too.
            (Vow::LastDie, Action::Charge(_)) => Some(leaving(2)),
            (Vow::LastDie, Action::Ready(_)) if game.fighter(fighter).action.0 < 2 => {
                Some(Action::EndTurn.alone())
            }
            (Vow::SparingMana, action @ Action::Cast(..)) => Some(Command {
                dice: *game.price(action).ok()?.end(),
                ..command
            }),
            _ => Some(command),
        }
    }
}
