//! Mechanics that a side can swear off, so that the balance can say what each is worth.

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
}

#[derive(Clone, Copy, Debug)]
pub struct Sworn {
    pub side: Side,
    pub vow: Vow,
}

impl Sworn {
    /// The nearest thing to a legal command that keeps the vow. There is none for a cast.
    pub fn bend(self, game: &Look, command: Command) -> Option<Command> {
        if game
            .decision()
            .is_none_or(|it| game.fighter(it.fighter).side() != self.side)
        {
            return Some(command);
        }
        match (self.vow, command.action) {
            (Vow::Counters, Action::Counter) | (Vow::Dispels, Action::Dispel) => {
                Some(Action::Pass.alone())
            }
            (Vow::Casts, Action::Cast(..)) => None,
            (Vow::SeveralDice, action) if command.dice > 0 => Some(Command {
                dice: *game.price(action).ok()?.start(),
                ..command
            }),
            _ => Some(command),
        }
    }
}
