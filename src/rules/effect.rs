//! The effect language that spells and weapons are written in, and the effects that linger.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{FighterId, Means, RollKind, Stat, TurnNumber, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttackKind {
    Melee,
    Ranged,
}

impl AttackKind {
    pub fn roll_kind(self) -> RollKind {
        match self {
            AttackKind::Melee => RollKind::Melee,
            AttackKind::Ranged => RollKind::Shooting,
        }
    }
}

/// The attack that a weapon, a spell or the bare body makes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackSpec {
    pub kind: AttackKind,
    /// The stat behind its Power (A32).
    #[serde(default)]
    pub might: Stat,
    #[serde(default)]
    pub lethality: i8,
    #[serde(default)]
    pub deadly: bool,
    /// Happens to whoever is hit, soaked or not.
    #[serde(default)]
    pub on_hit: Vec<Effect>,
    /// Happens to whoever loses life to the hit.
    #[serde(default)]
    pub on_damage: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Heal(Vital, u8),
    Modify {
        value: Value,
        by: i8,
        lasts: Duration,
    },
    Ongoing {
        power: i8,
        lasts: Duration,
    },
    Regenerate {
        #[serde(default)]
        restores: Vital,
        amount: u8,
        lasts: Duration,
    },
    Push {
        cells: u8,
        #[serde(default)]
        follow: bool,
    },
    /// Brings the fighter with this id onto the cell aimed at.
    Summon(String),
}

/// What healing and regeneration restore.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vital {
    #[default]
    Stamina,
    Life,
}

/// A34 and A35: how long an effect lasts, as content states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duration {
    SaveEnds,
    ThisTurn,
    UntilNextTurnStarts(Whose),
    UntilNextTurnEnds(Whose),
    Battle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whose {
    Caster,
    Target,
}

/// When an effect in play ends. It is tied to a fighter's turn, never to a place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expiry {
    Save,
    TurnStart(FighterId),
    /// The end of this fighter's first turn numbered `from` or later.
    TurnEnd {
        of: FighterId,
        from: TurnNumber,
    },
    Never,
}

/// What a lingering effect does while it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Modify(Value, i8),
    Ongoing { power: i8 },
    Regenerate(Vital, u8),
}

impl Status {
    /// Whether it does something at the start of each turn (A34).
    pub fn ticks(self) -> bool {
        !matches!(self, Status::Modify(..))
    }

    fn is_like(self, other: Status) -> bool {
        match (self, other) {
            (Status::Modify(a, _), Status::Modify(b, _)) => a == b,
            (Status::Regenerate(a, _), Status::Regenerate(b, _)) => a == b,
            (Status::Ongoing { .. }, Status::Ongoing { .. }) => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lingering {
    pub status: Status,
    pub expiry: Expiry,
    pub origin: Means,
}

pub const MAX_EFFECTS: usize = 8;

/// Where an effect sits in a fighter's [`Effects`]. It stays put until it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EffectSlot(pub u8);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects([Option<Lingering>; MAX_EFFECTS]);

impl Effects {
    pub fn iter(&self) -> impl Iterator<Item = (EffectSlot, Lingering)> {
        let slots = (0..).map(EffectSlot).zip(&self.0);
        slots.filter_map(|(slot, effect)| Some((slot, (*effect)?)))
    }

    pub fn get(&self, slot: EffectSlot) -> Option<Lingering> {
        self.0.get(usize::from(slot.0)).copied().flatten()
    }

    pub fn set(&mut self, slot: EffectSlot, effect: Option<Lingering>) {
        self.0[usize::from(slot.0)] = effect;
    }

    /// The slot that `new` takes: that of the same effect from the same spell or weapon, which
    /// it replaces, or else a free one.
    pub fn slot_for(&self, new: &Lingering) -> Option<EffectSlot> {
        let replaced = self
            .iter()
            .find(|(_, old)| old.origin.is_same_item(new.origin) && old.status.is_like(new.status));
        let free = || self.0.iter().position(Option::is_none);
        (replaced.map(|(slot, _)| slot)).or_else(|| free().map(|index| EffectSlot(index as u8)))
    }
}
