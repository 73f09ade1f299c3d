//! The Arena ruleset, with one file for each phase.
//!
//! Each phase is a plain `run` function that takes the frame just popped from the stack. The ECS
//! calls them from its systems; [`Game::run_phases`] calls them for a snapshot.

pub mod attack;
pub mod casting;
pub mod counter;
pub mod dispel;
pub mod effects;
pub mod initiative;
pub mod judgement;
pub mod mana;
pub mod movement;
pub mod reach;
pub mod soak;
pub mod turn_end;
pub mod turn_start;

mod accept;
mod legal;
mod lingering;
mod pools;
#[cfg(test)]
mod tests;

use super::{Command, Frame, Game, Refusal, Table};

impl<T: Table> Game<'_, T> {
    /// Carries out a command, and plays on to the next decision or the end.
    pub fn submit(&mut self, command: Command) -> Result<(), Refusal> {
        self.accept(command)?;
        self.run_phases();
        Ok(())
    }

    pub fn run_phases(&mut self) {
        while let Some(frame) = self.table.stack_mut().pop() {
            match frame {
                Frame::Ask(_) | Frame::Over(_) => return self.push(frame),
                Frame::ManaRoll => mana::run(self),
                Frame::Initiative => initiative::run(self),
                Frame::TurnStart(step) => turn_start::run(self, step),
                Frame::Movement(step) => movement::run(self, step),
                Frame::Casting(step) => casting::run(self, step),
                Frame::Dispel(reply) => dispel::run(self, reply),
                Frame::Attack(step) => attack::run(self, step),
                Frame::Counter(reply) => counter::run(self, reply),
                Frame::Soak(reply) => soak::run(self, reply),
                Frame::Effects(application) => effects::run(self, application),
                Frame::Judgement => judgement::run(self),
                Frame::TurnEnd => turn_end::run(self),
            }
        }
    }
}
