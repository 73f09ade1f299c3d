//! A22: spells and their three tiers.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{AttackSpec, Colour, Condition, Effect, Impact, Motif, Projectile, Reach, all_effects};

/// A spell's definition has its tiers in lower case, so a command may too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Tier {
    #[serde(alias = "low")]
    Low,
    #[serde(alias = "mid")]
    Mid,
    #[serde(alias = "high")]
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
    pub motif: Motif,
    #[serde(default)]
    pub projectile: Projectile,
    #[serde(default)]
    pub impact: Impact,
    pub tiers: PerTier<TierSpec>,
}

/// What one tier of a spell, or a power, does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierSpec {
    pub target: Target,
    /// The range, if there is no attack. An attack has its own range.
    #[serde(default)]
    pub range: Option<Reach>,
    /// What must be true of the fighter aimed at.
    #[serde(default)]
    pub requires: Option<Condition>,
    #[serde(default)]
    pub limit: Option<UseLimit>,
    /// Paid as it takes effect. It cannot be begun by someone who could not pay.
    #[serde(default)]
    pub costs: Vec<Cost>,
    #[serde(default)]
    pub attack: Option<AttackSpec>,
    /// Applied to every target, after the attack if there is one.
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
    /// Everyone within this distance of a cell (A23).
    Area(Reach),
    /// Everyone on the straight line from the caster to a cell.
    Line,
    /// Everyone in a quarter circle that opens from the caster and reaches as far as a cell.
    Cone,
    /// Everyone on so many cells, in a row that is centred on a cell and lies across the caster's line to it.
    Wall(u8),
    /// Everyone else within this distance of the caster.
    Around(Reach),
    /// One enemy, and then for each jump the nearest other enemy within reach of the last.
    Chain {
        jumps: u8,
        reach: Reach,
    },
    /// A dying or dead fighter of the caster's side.
    Fallen,
}

impl Target {
    /// Whether it is aimed at a cell, and catches whoever is on some cells.
    pub fn is_area(self) -> bool {
        matches!(
            self,
            Target::Area(_) | Target::Line | Target::Cone | Target::Wall(_)
        )
    }

    pub fn is_aimed_at_enemy(self) -> bool {
        matches!(self, Target::Enemy | Target::Chain { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    /// The payer must be left standing.
    Life(u8),
    Stamina(u8),
    Action(u8),
}

/// How often a fighter may release a tier. A cast that fails or is dispelled does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UseLimit {
    PerTurn(u8),
    PerBattle(u8),
}

/// How often something with a [`UseLimit`] has been used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Uses {
    in_battle: u8,
    in_turn: u8,
}

impl Uses {
    pub fn has_reached(self, limit: UseLimit) -> bool {
        match limit {
            UseLimit::PerTurn(most) => self.in_turn >= most,
            UseLimit::PerBattle(most) => self.in_battle >= most,
        }
    }

    pub fn count(&mut self) {
        self.in_battle = self.in_battle.saturating_add(1);
        self.in_turn = self.in_turn.saturating_add(1);
    }

    pub fn begin_turn(&mut self) {
        self.in_turn = 0;
    }
}

impl TierSpec {
    /// Every effect that the tier can apply, including riders and nested effects.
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

    /// The ids of the fighters that it summons.
    pub fn summons(&self) -> impl Iterator<Item = &str> {
        self.all_effects()
            .into_iter()
            .filter_map(|effect| match effect {
                Effect::Summon(id) => Some(id.as_str()),
                _ => None,
            })
    }
}

impl Spell {
    /// The ids of the fighters that any of its tiers summons.
    pub fn summons(&self) -> impl Iterator<Item = &str> {
        Tier::ALL
            .into_iter()
            .flat_map(|tier| self.tiers[tier].summons())
    }
}
