//! The ids that a match's state uses for fighters, gear, spells, powers and profiles.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

/// The most fighters a match can hold, summoned and fallen ones included.
pub const MAX_FIGHTERS: usize = 16;

/// A fighter's index in the roster. It never changes during a match.
#[derive(
    Component,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
)]
pub struct FighterId(pub u8);

impl FighterId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Side {
    Blue,
    Red,
    Green,
    Gold,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::Blue, Side::Red, Side::Green, Side::Gold];

    pub fn index(self) -> usize {
        self as usize
    }
}

/// An index into [`Setup::gear`](super::Setup::gear).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GearId(pub u16);

/// An index into [`Setup::spells`](super::Setup::spells).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SpellId(pub u16);

/// An index into [`Setup::powers`](super::Setup::powers).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PowerId(pub u16);

/// An index into [`Setup::statuses`](super::Setup::statuses).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StatusId(pub u16);

/// An index into [`Setup::grounds`](super::Setup::grounds).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GroundId(pub u16);

/// An index into [`Setup::zones`](super::Setup::zones).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ZoneId(pub u8);

/// An index into [`Setup::profiles`](super::Setup::profiles).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ProfileId(pub u16);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<FighterId>", into = "Vec<FighterId>")]
pub struct FighterSet(u16);

impl TryFrom<Vec<FighterId>> for FighterSet {
    type Error = &'static str;

    fn try_from(fighters: Vec<FighterId>) -> Result<Self, Self::Error> {
        let fits = fighters.iter().all(|id| id.index() < MAX_FIGHTERS);
        fits.then(|| Self::from_iter(fighters))
            .ok_or("no match has so many fighters")
    }
}

impl From<FighterSet> for Vec<FighterId> {
    fn from(fighters: FighterSet) -> Self {
        fighters.iter().collect()
    }
}

impl FighterSet {
    pub fn only(fighter: FighterId) -> Self {
        Self(1 << fighter.0)
    }

    pub fn contains(self, fighter: FighterId) -> bool {
        fighter.index() < MAX_FIGHTERS && self.0 & (1 << fighter.0) != 0
    }

    pub fn with(self, fighter: FighterId) -> Self {
        Self(self.0 | 1 << fighter.0)
    }

    pub fn without(self, fighter: FighterId) -> Self {
        Self(self.0 & !(1 << fighter.0))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = FighterId> {
        set_bits(self.0.into()).map(FighterId)
    }
}

impl std::ops::Sub for FighterSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<FighterId> for FighterSet {
    fn from_iter<I: IntoIterator<Item = FighterId>>(fighters: I) -> Self {
        Self(fighters.into_iter().fold(0, |bits, id| bits | 1 << id.0))
    }
}

/// The positions of the 1 bits, lowest first.
pub(super) fn set_bits(mut bits: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
