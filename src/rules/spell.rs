//! A22: spells and their three tiers.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{AttackSpec, Band, Colour, Condition, Effect, all_effects};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    Low,
    Mid,
    High,
}

impl Tier {
    pub const ALL: [Tier; 3] = [Tier::Low, Tier::Mid, Tier::High];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PerTier<T> {
    pub low: T,
    pub mid: T,
    pub high: T,
}

impl<T> Index<Tier> for PerTier<T> {
    type Output = T;

    fn index(&self, tier: Tier) -> &T {
        match tier {
            Tier::Low => &self.low,
            Tier::Mid => &self.mid,
            Tier::High => &self.high,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub colour: Colour,
    #[serde(default)]
    pub projectile: Projectile,
    #[serde(default)]
    pub impact: Impact,
    pub tiers: PerTier<TierSpec>,
}

/// What is seen to fly from the caster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Projectile {
    #[default]
    Orb,
    Arrow,
    Beam,
    Swarm,
    Unseen,
}

/// What is seen where the spell lands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Impact {
    #[default]
    Burst,
    Ring,
    Rise,
    Rain,
    Implode,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierSpec {
    pub target: Target,
    /// The farthest band that a spell with no attack reaches. An attack has the reach of its kind.
    #[serde(default)]
    pub range: Option<Band>,
    /// What must be true of the fighter aimed at.
    #[serde(default)]
    pub requires: Option<Condition>,
    #[serde(default)]
    pub limit: Option<UseLimit>,
    #[serde(default)]
    pub attack: Option<AttackSpec>,
    /// Happens to every target, after the attack if there is one.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Caster,
    /// One fighter of the caster's side, who may be the caster.
    Ally,
    Enemy,
    /// Every fighter of the caster's side in range and in sight.
    AllAllies,
    AllEnemies,
    /// A free floor cell.
    Cell,
    /// Everyone within this band of a cell (A23).
    Area(Band),
}

/// How often a fighter may release a tier. A cast that fails or is dispelled does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UseLimit {
    PerTurn(u8),
    PerBattle(u8),
}

impl TierSpec {
    /// Every effect that it can have, riders included.
    pub fn all_effects(&self) -> Vec<&Effect> {
        let riders = self
            .attack
            .iter()
            .flat_map(|attack| [&attack.on_hit, &attack.on_damage]);
        riders
            .chain([&self.effects])
            .flat_map(|list| all_effects(list))
            .collect()
    }
}

impl Spell {
    /// The ids of the fighters that any of its tiers summons.
    pub fn summons(&self) -> impl Iterator<Item = &str> {
        let effects = Tier::ALL
            .into_iter()
            .flat_map(|tier| self.tiers[tier].all_effects());
        effects.filter_map(|effect| match effect {
            Effect::Summon(id) => Some(id.as_str()),
            _ => None,
        })
    }
}
