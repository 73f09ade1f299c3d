//! An attack, as content defines it.

use serde::{Deserialize, Serialize};

use super::{Defence, Effect, Reach, RollKind, Stat, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttackKind {
    Melee,
    Ranged,
}

impl AttackKind {
    /// What the attacker adds to the dice (A15, A18).
    pub fn skill(self) -> Value {
        match self {
            AttackKind::Melee => Value::Melee,
            AttackKind::Ranged => Value::Shooting,
        }
    }

    pub fn roll_kind(self) -> RollKind {
        match self {
            AttackKind::Melee => RollKind::Melee,
            AttackKind::Ranged => RollKind::Shooting,
        }
    }
}

/// The attack that a weapon, a spell, a power or the bare body makes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackSpec {
    pub kind: AttackKind,
    /// The stat behind its Power (A32), or behind the roll and the damage of a power (T1).
    #[serde(default)]
    pub might: Stat,
    #[serde(default)]
    pub lethality: i8,
    #[serde(default)]
    pub deadly: bool,
    /// The Protection that the target's armour gives does not count against it.
    #[serde(default)]
    pub ignores_armour: bool,
    /// Rolled on top of the action dice that are paid.
    #[serde(default)]
    pub free_dice: u8,
    /// This and the next three belong to Tactics, as the four above belong to Arena.
    #[serde(default)]
    pub against: Defence,
    #[serde(default)]
    pub bonus: i8,
    #[serde(default)]
    pub damage: Option<Damage>,
    /// One square, if not given.
    #[serde(default)]
    pub range: Option<Reach>,
    /// Happens to whoever is hit, soaked or not.
    #[serde(default)]
    pub on_hit: Vec<Effect>,
    /// Happens to whoever loses life to the hit.
    #[serde(default)]
    pub on_damage: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Damage {
    /// So many dice, with so many sides.
    Dice(u8, u8),
    /// So many times the dice of the weapon in hand, whose bonus is added to the roll.
    Weapon(u8),
}
