//! The second half of an order, such as the strike after a walk.

use crate::rules::{Command, FighterId, GameView, Life, Question, TurnNumber};

pub struct FollowUp {
    pub command: Command,
    /// The first half has been carried out.
    pub has_begun: bool,
    fighter: FighterId,
    /// These two are from when the order was given.
    life: Life,
    turn: TurnNumber,
}

impl FollowUp {
    pub fn new(game: &GameView, command: Command) -> Option<Self> {
        let fighter = game.decision()?.fighter;
        Some(Self {
            command,
            has_begun: false,
            fighter,
            life: *game.fighter(fighter).life,
            turn: game.table.turn.number,
        })
    }

    /// Whether the match has moved on so that it must be dropped: the move failed, or the fighter was
    /// hurt on the way and should think again. While others react to the move, it waits.
    pub fn has_lapsed(&self, game: &GameView) -> bool {
        let is_own_choice = game
            .decision()
            .is_none_or(|it| matches!(it.question, Question::Act | Question::Prepare(_)));
        game.table.turn.number != self.turn || (is_own_choice && !self.is_due(game))
    }

    pub fn is_due(&self, game: &GameView) -> bool {
        self.has_begun
            && game.decision().is_some_and(|it| {
                it.fighter == self.fighter
                    && matches!(it.question, Question::Act | Question::Prepare(_))
            })
            && *game.fighter(self.fighter).life == self.life
            && game.check(self.command).is_ok()
    }
}
