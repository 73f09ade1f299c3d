//! The phases that the top bar names.

use crate::rules::{Event, Manner, Question, Reaction, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Mana,
    Initiative,
    Turn,
    Move,
    Cast,
    Dispel,
    Attack,
    Counter,
    Soak,
    Power,
    React,
    Damage,
}

impl Phase {
    pub fn all(ruleset: Ruleset) -> &'static [Phase] {
        use Phase::*;
        match ruleset {
            Ruleset::Arena => &[
                Mana, Initiative, Turn, Move, Cast, Dispel, Attack, Counter, Soak,
            ],
            Ruleset::Tactics => &[Initiative, Turn, Move, Power, React, Attack, Damage],
        }
    }

    /// `None` for an event that leaves the phase as it was.
    pub(super) fn of_event(event: &Event) -> Option<Phase> {
        Some(match event {
            Event::RoundStarted(_) => Phase::Mana,
            Event::InitiativeRolled { .. } => Phase::Initiative,
            Event::TurnStarted(_) | Event::TurnEnded(_) | Event::SaveRolled { .. } => Phase::Turn,
            Event::SteppedIn(_) | Event::DelayLapsed(_) | Event::ActionSpent { .. } => Phase::Turn,
            Event::MoveTried { .. }
            | Event::Moved {
                manner: Manner::Walked,
                ..
            } => Phase::Move,
            Event::PowerUsed { .. } => Phase::Power,
            Event::OpportunityTaken { .. } => Phase::React,
            Event::DamageRolled { .. } => Phase::Damage,
            Event::CastRolled { .. } | Event::SpellReleased { .. } | Event::Backlash { .. } => {
                Phase::Cast
            }
            Event::DispelRolled { .. } => Phase::Dispel,
            Event::AttackRolled { .. } | Event::Provoked { .. } => Phase::Attack,
            Event::CounterRolled { .. } => Phase::Counter,
            Event::SoakRolled { .. } | Event::Passed(_, Reaction::Soak) => Phase::Soak,
            _ => return None,
        })
    }

    pub fn of_question(question: Question) -> Phase {
        match question {
            Question::Act | Question::Upkeep(_) | Question::StepIn | Question::Prepare(_) => {
                Phase::Turn
            }
            Question::FreeStep(_) => Phase::Move,
            Question::React | Question::Opportunity(_) => Phase::React,
            Question::Charge(_) | Question::SpellAttack(_) | Question::StrikeFirst(_) => {
                Phase::Attack
            }
            Question::Counter(_) => Phase::Counter,
            Question::Dispel(_) => Phase::Dispel,
            Question::Soak(_) => Phase::Soak,
        }
    }
}
