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
    /// The stat added to the attack's Power (A32), or in Tactics to a power's attack roll and damage (T1).
    #[serde(default)]
    pub might: Stat,
    #[serde(default)]
    pub lethality: i8,
    #[serde(default)]
    pub deadly: bool,
    /// The Protection from the target's armour does not count against this attack.
    #[serde(default)]
    pub ignores_armour: bool,
    /// Rolled on top of the action dice that are paid.
    #[serde(default)]
    pub free_dice: u8,
    /// `against`, `bonus`, `damage` and `range` are for Tactics. The four fields above are for Arena.
    #[serde(default)]
    pub against: Defence,
    #[serde(default)]
    pub bonus: i8,
    #[serde(default)]
    pub damage: Option<Damage>,
    /// Defaults to one square.
    #[serde(default)]
    pub range: Option<Reach>,
    /// Applied to each fighter who is hit, even if they soak the damage.
    #[serde(default)]
    pub on_hit: Vec<Effect>,
    /// Applied to each fighter who loses life to the hit.
    #[serde(default)]
    pub on_damage: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Damage {
    /// The number of dice, and their sides.
    Dice(u8, u8),
    /// A multiple of the held weapon's damage dice. The weapon's bonus is added to the attack roll.
    Weapon(u8),
}
