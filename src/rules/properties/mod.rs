//! What holds in every match, under any rules, whoever plays it and however the dice fall.

mod actions;
mod dice;
mod events;
mod listing;
mod standing;
mod turns;
mod variety;

use crate::rules::*;
use crate::testing::matches::{Plan, Step, for_all_matches, for_all_matches_in};

impl Step {
    /// The command, with the decision that it answered. A concession answers none.
    fn answer(&self) -> Option<(Decision, Command)> {
        let command = self
            .command
            .filter(|it| !matches!(it.action, Action::Concede(_)));
        self.before.stack.decision().zip(command)
    }

    fn next_question(&self) -> Option<Question> {
        self.after.stack.decision().map(|asked| asked.question)
    }
}

/// The dice that an event says were drawn.
fn roll_in(event: &Event) -> Option<&Roll> {
    match event {
        Event::ManaRolled(roll)
        | Event::InitiativeRolled { roll, .. }
        | Event::RolledOff { roll, .. }
        | Event::AttackRolled { roll, .. }
        | Event::CounterRolled { roll, .. }
        | Event::SoakRolled { roll, .. }
        | Event::CastRolled { roll, .. }
        | Event::DispelRolled { roll, .. }
        | Event::DeathSaveRolled { roll, .. }
        | Event::DamageRolled {
            roll,
            is_critical: false,
            ..
        }
        | Event::SaveRolled { roll, .. } => Some(roll),
        Event::MoveTried { roll, .. } => roll.as_ref(),
        _ => None,
    }
}
