//! Effects that stay on a fighter until their duration ends.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ActionSource, FighterId, RollKind, TurnNumber, Value, Vital};
use crate::rules::Borne;

/// When a lingering effect ends. It refers to a fighter's turn, never to a position in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Expiry {
    Save,
    TurnStart(FighterId),
    /// The end of this fighter's first turn numbered `from` or later.
    TurnEnd {
        of: FighterId,
        from: TurnNumber,
    },
    Never,
    /// Only for ground that recurs.
    RoundEnd,
}

impl Expiry {
    pub fn is_at_end_of(self, fighter: FighterId, turn: TurnNumber) -> bool {
        matches!(self, Expiry::TurnEnd { of, from } if of == fighter && from <= turn)
    }
}

/// What a lingering effect does while it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Status {
    Modify(Value, i8),
    Ongoing {
        power: i8,
    },
    Regenerate(Vital, u8),
    Lock(RollKind),
    /// The bearer is grabbing this fighter (A43, T11).
    Grabbing(FighterId),
    /// T16.
    Running,
    /// A49.
    Named(Borne),
}

impl Status {
    /// The reserved slot of a status that comes from the fighter's own action, so that it always has room.
    pub fn own_slot(self) -> Option<EffectSlot> {
        match self {
            Status::Grabbing(_) => Some(EffectSlot::GRAB),
            Status::Running => Some(EffectSlot::RUN),
            _ => None,
        }
    }

    /// Whether the status does something at the start of each turn (A34).
    pub fn ticks(self) -> bool {
        matches!(self, Status::Ongoing { .. } | Status::Regenerate(..))
    }

    pub fn is_harmful(self) -> bool {
        match self {
            Status::Modify(Value::MoveNeed, by) => by > 0,
            Status::Modify(_, by) => by < 0,
            Status::Named(borne) => borne.is_harmful,
            Status::Ongoing { .. } | Status::Lock(_) | Status::Running => true,
            Status::Regenerate(..) | Status::Grabbing(_) => false,
        }
    }

    fn is_like(self, other: Status) -> bool {
        match (self, other) {
            (Status::Modify(a, _), Status::Modify(b, _)) => a == b,
            (Status::Regenerate(a, _), Status::Regenerate(b, _)) => a == b,
            (Status::Ongoing { .. }, Status::Ongoing { .. }) => true,
            _ => self == other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lingering {
    pub status: Status,
    pub expiry: Expiry,
    pub origin: ActionSource,
}

pub const MAX_EFFECTS: usize = 8;
pub const EFFECT_SLOTS: usize = MAX_EFFECTS + 2;

/// An index into a fighter's [`Effects`]. An effect keeps its slot until it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EffectSlot(pub u8);

impl EffectSlot {
    pub const GRAB: Self = Self(MAX_EFFECTS as u8);
    pub const RUN: Self = Self(MAX_EFFECTS as u8 + 1);
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effects {
    slots: [Option<Lingering>; EFFECT_SLOTS],
    /// One bit for each filled slot. Every sum iterates over the effects, and most slots are empty.
    filled: u16,
}

impl Effects {
    pub fn iter(&self) -> impl Iterator<Item = (EffectSlot, Lingering)> {
        let slots = super::ids::set_bits(self.filled.into()).map(EffectSlot);
        slots.filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    pub fn named(&self) -> impl Iterator<Item = (EffectSlot, Borne)> {
        self.iter()
            .filter_map(|(slot, effect)| match effect.status {
                Status::Named(borne) => Some((slot, borne)),
                _ => None,
            })
    }

    pub fn count_use(&mut self, slot: EffectSlot) {
        if let Some(Some(Lingering {
            status: Status::Named(borne),
            ..
        })) = self.slots.get_mut(usize::from(slot.0))
        {
            borne.uses = borne.uses.saturating_sub(1);
        }
    }

    pub fn get(&self, slot: EffectSlot) -> Option<Lingering> {
        self.slots.get(usize::from(slot.0)).copied().flatten()
    }

    pub fn set(&mut self, slot: EffectSlot, effect: Option<Lingering>) {
        self.slots[usize::from(slot.0)] = effect;
        self.filled = self.filled & !(1 << slot.0) | u16::from(effect.is_some()) << slot.0;
    }

    /// The slot for `new`: its reserved slot, or that of the same effect from the same spell or weapon, which it
    /// replaces, or else a free one.
    pub fn slot_for(&self, new: &Lingering) -> Option<EffectSlot> {
        let replaced = self.iter().find(|(_, old)| match (old.status, new.status) {
            (Status::Named(old), Status::Named(new)) => old.id == new.id,
            _ => old.origin.is_same_item(new.origin) && old.status.is_like(new.status),
        });
        let free = || self.slots[..MAX_EFFECTS].iter().position(Option::is_none);
        (new.status.own_slot())
            .or(replaced.map(|(slot, _)| slot))
            .or_else(|| free().map(|index| EffectSlot(index as u8)))
    }
}

impl Lingering {
    /// Whose picture and colour it has.
    #[cfg(feature = "gui")]
    pub fn shown_as(&self) -> ActionSource {
        match self.status {
            Status::Named(borne) => ActionSource::Status(borne.id),
            _ => self.origin,
        }
    }
}
