//! What a gauntlet file holds: the bouts of a run, and what can be bought between them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Key, Kind};
use crate::rules::StockGoal;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GauntletDef {
    pub name: String,
    pub team: TeamSize,
    pub purse: Coins,
    /// A survivor gains a level each time they have fought this many bouts.
    pub bouts_a_level: u8,
    /// The fighters who can join the team.
    pub recruits: Vec<String>,
    /// The names given to recruits and foes.
    pub names: Vec<String>,
    pub prices: Prices,
    /// How many of the wares are for sale after each bout.
    pub stall: u8,
    pub wares: BTreeMap<Ware, Coins>,
    /// The traits that a win may offer. With none, it offers those that the builder lists.
    #[serde(default)]
    pub rewards: Vec<String>,
    pub bouts: Vec<BoutDef>,
}

impl GauntletDef {
    pub fn all_bouts(&self) -> impl Iterator<Item = &BoutDef> + Clone {
        self.bouts.iter().flat_map(BoutDef::choices)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TeamSize {
    /// How many heroes are recruited free at the muster.
    pub starts: u8,
    pub most: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Coins(pub u32);

impl Coins {
    pub fn times(self, count: impl Into<u32>) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }

    pub fn plus(self, more: Self) -> Self {
        Self(self.0.saturating_add(more.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    /// For each stamina die.
    pub rest: Coins,
    /// For each point of life.
    pub treatment: Coins,
    pub recruit: Coins,
    /// Added to `recruit` for each level after the first.
    pub recruit_level: Coins,
}

/// An item that can be bought in camp: a weapon, armour, a shield, a potion or a spell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Ware(pub Key);

impl Ware {
    const KINDS: [Kind; 5] = [
        Kind::Weapon,
        Kind::Armour,
        Kind::Shield,
        Kind::Potion,
        Kind::Spell,
    ];
}

impl From<Ware> for String {
    fn from(Ware(key): Ware) -> Self {
        key.dashed()
    }
}

impl TryFrom<String> for Ware {
    type Error = &'static str;

    fn try_from(dashed: String) -> Result<Self, Self::Error> {
        let key = Key::from_dashed(&dashed).filter(|key| Self::KINDS.contains(&key.kind));
        key.map(Self).ok_or("a ware is a weapon, armour, a shield, a potion or a spell, written as in \"weapon-sword\"")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoutDef {
    pub name: String,
    pub arena: String,
    #[serde(default)]
    pub goal: StockGoal,
    /// For the easiest of those that are offered in its place.
    #[serde(default)]
    pub prize: Coins,
    pub foes: Vec<FoeDef>,
    /// The other bouts that may be offered in its place.
    #[serde(default)]
    pub or: Vec<BoutDef>,
}

impl BoutDef {
    pub fn choices(&self) -> impl Iterator<Item = &BoutDef> + Clone {
        std::iter::once(self).chain(&self.or)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoeDef {
    /// The run's seed picks one of these fighters.
    pub from: Vec<String>,
    /// Replaces the fighter's own level.
    #[serde(default)]
    pub level: Option<u8>,
    #[serde(default)]
    pub name: Option<String>,
    #[serde(default)]
    pub arrives: Option<u8>,
}
