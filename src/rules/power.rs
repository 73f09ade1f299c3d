//! T31: powers, and the ones that a fighter knows.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ActionKind, Colour, Impact, Motif, PowerId, Projectile, TierSpec, UseLimit, Uses};

pub const MAX_POWERS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub name: String,
    pub colour: Colour,
    #[serde(default)]
    pub motif: Motif,
    #[serde(default)]
    pub projectile: Projectile,
    #[serde(default)]
    pub impact: Impact,
    pub action: Activation,
    pub does: TierSpec,
}

/// What activates a power: one of the fighter's actions, or the start or the end of their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activation {
    Standard,
    Move,
    Minor,
    Free,
    TurnStart,
    TurnEnd,
}

impl Activation {
    /// `None` for a power that triggers by itself.
    pub fn cost(self) -> Option<ActionKind> {
        match self {
            Activation::Standard => Some(ActionKind::Standard),
            Activation::Move => Some(ActionKind::Move),
            Activation::Minor => Some(ActionKind::Minor),
            Activation::Free => Some(ActionKind::Free),
            Activation::TurnStart | Activation::TurnEnd => None,
        }
    }
}

impl Power {
    /// The power's own limit, plus once a turn if it is a free action.
    pub fn limits(&self) -> impl Iterator<Item = UseLimit> {
        let when_free = (self.action == Activation::Free).then_some(UseLimit::PerTurn(1));
        self.does.limit.into_iter().chain(when_free)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownPower {
    pub power: PowerId,
    pub uses: Uses,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Powers(pub [Option<KnownPower>; MAX_POWERS]);

impl Powers {
    pub fn iter(&self) -> impl Iterator<Item = KnownPower> + use<> {
        self.0.into_iter().flatten()
    }

    pub fn count_use(&mut self, power: PowerId) {
        let known = self.0.iter_mut().flatten();
        known
            .filter(|known| known.power == power)
            .for_each(|known| known.uses.count());
    }

    pub fn begin_turn(&mut self) {
        self.0
            .iter_mut()
            .flatten()
            .for_each(|known| known.uses.begin_turn());
    }
}
