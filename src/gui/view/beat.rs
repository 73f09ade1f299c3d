//! How long each event takes to show, and at which moment it lands.

use std::collections::VecDeque;

use crate::gui::widgets::THROW_SECONDS;
use crate::rules::{Event, Face, Handling, LifeCause, Manner, PoolCause, Roll, Verdict};
const SECONDS_A_CELL: f32 = 0.11;
/// From the start of a lunge or a shot to the blow.
pub const BLOW_SECONDS: f32 = 0.28;

/// One event being shown, or several that are shown at once.
pub struct Beat {
    pub events: Vec<Event>,
    pub elapsed: f32,
    /// When the dice settle or the blow falls. Hearts, pools and the log change only then.
    pub lands_at: f32,
    pub ends_at: f32,
    pub landed: bool,
}

impl Beat {
    pub(super) fn take_from(queue: &mut VecDeque<Event>) -> Option<Self> {
        let mut events = vec![queue.pop_front()?];
        while let Some(next) = queue.pop_front_if(|next| rolls_along(&events, next)) {
            events.push(next);
        }
        join_steps(&mut events[0], queue);
        let (lands_at, lingers) = timing(&events[0]);
        Some(Self {
            events,
            elapsed: 0.0,
            lands_at,
            ends_at: lands_at + lingers,
            landed: false,
        })
    }

    pub fn event(&self) -> &Event {
        &self.events[0]
    }

    /// From 0 at the start to 1 when it lands.
    pub fn approach(&self) -> f32 {
        fraction(self.elapsed, self.lands_at)
    }

    /// From 0 when it lands to 1 at the end.
    pub fn aftermath(&self) -> f32 {
        fraction(self.elapsed - self.lands_at, self.ends_at - self.lands_at)
    }
}

/// Tactics tells a walk square by square. Where nothing comes between, it is shown as one.
fn join_steps(event: &mut Event, queue: &mut VecDeque<Event>) {
    let Event::Moved {
        fighter: walker,
        path,
        manner: Manner::Walked,
    } = event
    else {
        return;
    };
    while let Some(Event::Moved {
        fighter,
        path: more,
        manner: Manner::Walked,
    }) = queue.front()
        && fighter == walker
    {
        path.extend(more.iter().skip(1));
        queue.pop_front();
    }
}

fn fraction(part: f32, whole: f32) -> f32 {
    if part >= whole {
        1.0
    } else {
        (part / whole).max(0.0)
    }
}

/// Everyone rolls initiative at once, and so do those in a roll-off.
fn rolls_along(events: &[Event], next: &Event) -> bool {
    events.iter().all(|event| match (event, next) {
        (Event::InitiativeRolled { .. }, Event::InitiativeRolled { .. }) => true,
        (Event::RolledOff { fighter: a, .. }, Event::RolledOff { fighter: b, .. }) => a != b,
        _ => false,
    })
}

/// For each die of a mana roll, the die that threw it out and how many throws came before it.
pub fn mana_waves(roll: &Roll) -> Vec<(Option<usize>, u8)> {
    let sixes: Vec<usize> = (0..roll.faces.len())
        .filter(|&at| roll.faces[at] == Face::SIX)
        .collect();
    let first_wave = roll.faces.len() - sixes.len().min(roll.faces.len().saturating_sub(1));
    let mut waves: Vec<(Option<usize>, u8)> = Vec::new();
    for index in 0..roll.faces.len() {
        let parent = index
            .checked_sub(first_wave)
            .and_then(|nth| sixes.get(nth).copied());
        let wave = parent
            .and_then(|parent| waves.get(parent))
            .map_or(0, |&(_, wave)| wave + 1);
        waves.push((parent, wave));
    }
    waves
}

/// Seconds until the event lands, and seconds after that, at normal speed.
fn timing(event: &Event) -> (f32, f32) {
    match event {
        Event::RoundStarted(_) => (0.0, 0.8),
        Event::ManaRolled(roll) => {
            let waves = mana_waves(roll).iter().map(|&(_, wave)| wave + 1).max();
            (THROW_SECONDS * f32::from(waves.unwrap_or(0)), 0.5)
        }
        Event::InitiativeRolled { .. } => (THROW_SECONDS, 1.1),
        Event::RolledOff { .. } => (THROW_SECONDS, 0.4),
        Event::OrderSet(_) | Event::TurnStarted(_) => (0.0, 0.35),
        Event::PoolChanged { cause, .. } => match cause {
            PoolCause::Spent => (0.0, 0.0),
            PoolCause::Refill => (0.0, 0.15),
            _ => (0.0, 0.45),
        },
        Event::Locked(..) => (0.0, 1.5),
        Event::MoveTried { roll: None, .. } => (0.0, 0.0),
        Event::MoveTried { success: true, .. } => (THROW_SECONDS, 0.3),
        Event::Moved { path, .. } => (0.15 + SECONDS_A_CELL * path.len() as f32, 0.1),
        Event::AttackRolled { roll, .. } if roll.discarded.is_some() => (THROW_SECONDS, 0.7),
        Event::AttackRolled { .. } => (THROW_SECONDS, 0.1),
        Event::AttackCompared { verdict, .. } => match verdict {
            Verdict::Threat => (0.0, 0.7),
            Verdict::Hit | Verdict::Miss => (BLOW_SECONDS, 0.6),
        },
        Event::CastRolled { surge: true, .. } | Event::DispelRolled { overload: true, .. } => {
            (THROW_SECONDS, 2.0)
        }
        Event::MoveTried { .. }
        | Event::CounterRolled { .. }
        | Event::SoakRolled { .. }
        | Event::CastRolled { .. }
        | Event::DispelRolled { .. }
        | Event::EffectRolled { .. }
        | Event::SaveRolled { .. } => (THROW_SECONDS, 0.75),
        Event::DamageRolled {
            is_critical: true, ..
        } => (0.0, 1.3),
        Event::DamageRolled { .. } => (THROW_SECONDS, 0.3),
        Event::DeathSaveRolled { .. } => (THROW_SECONDS, 0.9),
        Event::Committed
        | Event::StatusUsed(..)
        | Event::ActionsGranted(_)
        | Event::Handled {
            how: Handling::Fired | Handling::Emptied,
            ..
        } => (0.0, 0.0),
        Event::ActionSpent { cost, paid } => (0.0, if cost == paid { 0.0 } else { 0.5 }),
        Event::Handled { .. } | Event::DoorSwung { .. } | Event::PowerUsed { .. } => {
            (BLOW_SECONDS, 0.35)
        }
        Event::Tired
        | Event::ReadyLapsed(_)
        | Event::FellProne(_)
        | Event::StoodUp(_)
        | Event::SteppedIn(_)
        | Event::Charged { .. } => (0.0, 0.45),
        Event::Delayed(_)
        | Event::DelayLapsed(_)
        | Event::Readied(..)
        | Event::ReadyTaken(_)
        | Event::OpportunityTaken { .. }
        | Event::PotionTaken { .. }
        | Event::ActionPointSpent(_)
        | Event::Died(_) => (0.0, 0.7),
        Event::Backlash { .. } => (0.0, 2.0),
        Event::ZoneHeld(..) | Event::GoalLost(_) => (0.0, 1.3),
        Event::LifeChanged {
            cause: LifeCause::Withdrawal,
            ..
        } => (0.0, 0.1),
        Event::LifeChanged { .. } | Event::Provoked { .. } | Event::Finished(_) => (0.0, 0.8),
        Event::SpellReleased { .. } => (BLOW_SECONDS, 0.35),
        Event::CoverRaised(..) => (0.0, 0.15),
        Event::EffectStarted { .. }
        | Event::EffectTicked { .. }
        | Event::Summoned(..)
        | Event::Arrived(..)
        | Event::Approaching(_)
        | Event::Triggered(..)
        | Event::GroundLaid { .. }
        | Event::Cancelled(_)
        | Event::Redirected(..)
        | Event::Turned(..)
        | Event::Transformed(..)
        | Event::Revived(..)
        | Event::SpellLost(..) => (0.0, 0.5),
        Event::Passed(..) | Event::ShotLost(_) | Event::Fizzled(_) | Event::Conceded(_) => {
            (0.0, 0.2)
        }
        Event::TurnEnded(_)
        | Event::Unlocked(_)
        | Event::GroundEnded(..)
        | Event::EffectEnded { .. } => (0.0, 0.1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_six_throws_out_one_die_of_the_next_wave() {
        let roll = Roll {
            faces: [6, 6, 6, 2, 3].map(Face).into_iter().collect(),
            ..Roll::default()
        };
        let expected = [
            (None, 0),
            (None, 0),
            (Some(0), 1),
            (Some(1), 1),
            (Some(2), 2),
        ];
        assert_eq!(mana_waves(&roll), expected);
    }
}
