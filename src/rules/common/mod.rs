//! The phases that both rulesets have, and the checking and accepting of commands.
//!
//! Each phase, here and in [`arena`] and [`tactics`], is a plain `run` function that takes the
//! frame just popped from the stack. The ECS calls them from its systems; [`Game::run_phases`]
//! calls them for a snapshot.

pub mod charge;
pub mod costs;
pub mod effects;
pub mod entering;
pub mod forced_movement;
pub mod goals;
pub mod grab;
pub mod ground;
pub mod initiative;
pub mod judgement;
pub mod moments;
pub mod order;
pub mod reach;
pub mod reading;
pub mod ready;
pub mod simple_actions;
pub mod statuses;
pub mod turn_end;
pub mod turn_start;
pub mod upkeep;

pub(super) mod legal;
pub mod lingering;

mod accept;
mod pools;

pub use legal::MAX_OFFERS;

use super::{Command, Frame, Game, Refusal, Table, arena, tactics};

impl<T: Table> Game<'_, T> {
    /// Carries out a command, and plays on to the next decision or the end.
    pub fn submit(&mut self, command: Command) -> Result<(), Refusal> {
        self.accept(command)?;
        self.run_phases();
        Ok(())
    }

    pub fn run_phases(&mut self) {
        self.run_phases_until(|_| false);
    }

    /// Like [`Game::run_phases`], but also stops before any frame for which `stops_at` is true.
    pub fn run_phases_until(&mut self, mut stops_at: impl FnMut(&Frame) -> bool) {
        while let Some(frame) = self.table.stack_mut().pop() {
            match frame {
                _ if stops_at(&frame) => return self.push(frame),
                Frame::Ask(_) | Frame::Over(_) => return self.push(frame),
                Frame::Order(step) => order::run(self, step),
                Frame::ManaRoll => arena::mana::run(self),
                Frame::Initiative => initiative::run(self),
                Frame::TurnStart(step) => turn_start::run(self, step),
                Frame::Ready(step) => ready::run(self, step),
                Frame::Charge(step) => charge::run(self, step),
                Frame::SimpleAction(declared) => simple_actions::run(self, declared),
                Frame::Walk(step) => tactics::walk::run(self, step),
                Frame::Opportunity(provocation) => tactics::opportunity::run(self, provocation),
                Frame::Power(step) => tactics::powers::run(self, step),
                Frame::D20(step) => tactics::d20::run(self, step),
                Frame::Movement(step) => arena::movement::run(self, step),
                Frame::Casting(step) => arena::casting::run(self, step),
                Frame::Dispel(reply) => arena::dispel::run(self, reply),
                Frame::Attack(step) => arena::attack::run(self, step),
                Frame::Counter(reply) => arena::counter::run(self, reply),
                Frame::Soak(reply) => arena::soak::run(self, reply),
                Frame::Effects(application) => effects::run(self, application),
                Frame::Judgement => judgement::run(self),
                Frame::TurnEnd(step) => turn_end::run(self, step),
            }
        }
    }
}
