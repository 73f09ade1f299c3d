//! The effect language that spells, powers, potions and weapons are written in.

use serde::{Deserialize, Serialize};

use super::{CoverKind, Defence, FighterId, Pool, Reach, RollKind, Stat, Status, Value};

/// How deep `If` and `OnCaster` may lie within one another.
pub const MAX_EFFECT_NESTING: usize = 3;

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
        /// The Power of the hit in Arena, and the hit points lost in Tactics.
        #[serde(alias = "damage")]
        power: i8,
        lasts: Duration,
    },
    /// Hit points lost with no roll.
    Hurt(u8),
    Prone,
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
    Pull {
        cells: u8,
    },
    Lock {
        kind: RollKind,
        lasts: Duration,
    },
    Remove(Removal),
    Grant(PoolKind, u8),
    Drain(PoolKind, u8),
    /// The caster and the target change places.
    Swap,
    /// The caster goes to the cell aimed at.
    Teleport,
    /// On the cell aimed at, or on each free cell of an area.
    RaiseCover(CoverKind),
    /// Brings the fighter with this id onto the cell aimed at.
    Summon(String),
    /// Decided for each target separately.
    If {
        condition: Condition,
        then: Vec<Effect>,
        #[serde(default)]
        otherwise: Vec<Effect>,
    },
    /// These happen to the caster instead of to the targets: once for each time the list is applied.
    OnCaster(Vec<Effect>),
}

impl Effect {
    /// The two lists that it may hold: `then` and `otherwise`, or the one of `OnCaster`.
    pub fn branches(&self) -> [&[Effect]; 2] {
        match self {
            Effect::If {
                then, otherwise, ..
            } => [then, otherwise],
            Effect::OnCaster(effects) => [effects, &[]],
            _ => [&[], &[]],
        }
    }

    /// What it leaves on its target and for how long, if it lingers.
    pub fn lingers(&self) -> Option<(Status, Duration)> {
        Some(match *self {
            Effect::Modify { value, by, lasts } => (Status::Modify(value, by), lasts),
            Effect::Ongoing { power, lasts } => (Status::Ongoing { power }, lasts),
            Effect::Regenerate {
                restores,
                amount,
                lasts,
            } => (Status::Regenerate(restores, amount), lasts),
            Effect::Lock { kind, lasts } => (Status::Lock(kind), lasts),
            _ => return None,
        })
    }

    /// Whether it happens just once, however many fighters the spell touches.
    pub fn is_impersonal(&self) -> bool {
        matches!(
            self,
            Effect::Teleport
                | Effect::RaiseCover(_)
                | Effect::Summon(_)
                | Effect::Grant(PoolKind::Mana, _)
                | Effect::Drain(PoolKind::Mana, _)
        )
    }
}

/// Every effect of a list, each followed by those that it holds.
pub fn all_effects(list: &[Effect]) -> Vec<&Effect> {
    let with_inner = |effect| {
        let inner = Effect::branches(effect).into_iter().flat_map(all_effects);
        std::iter::once(effect).chain(inner)
    };
    list.iter().flat_map(with_inner).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    /// The target is wounded, or worse. In Tactics that is half their hit points or fewer.
    Wounded,
    /// The target is this near to the caster, or nearer.
    Within(Reach),
    /// The cast surged (A25).
    Surged,
    /// The target has no action dice.
    OutOfDice,
    IsAlly,
    IsEnemy,
    Not(Box<Condition>),
}

impl Condition {
    /// What it is about, whether or not it is negated.
    pub fn subject(&self) -> &Condition {
        match self {
            Condition::Not(opposite) => opposite.subject(),
            plain => plain,
        }
    }
}

/// Which lingering effects are removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Removal {
    Harmful,
    Helpful,
    All,
}

impl Removal {
    pub fn removes(self, status: Status) -> bool {
        let is_named = self == Removal::All || (self == Removal::Harmful) == status.is_harmful();
        is_named && status.own_slot().is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PoolKind {
    Action,
    Stamina,
    Mana,
}

impl PoolKind {
    pub fn of(self, fighter: FighterId) -> Pool {
        match self {
            PoolKind::Action => Pool::Action(fighter),
            PoolKind::Stamina => Pool::Stamina(fighter),
            PoolKind::Mana => Pool::Mana,
        }
    }
}

/// What healing and regeneration restore.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Hash)]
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

/// When gear, an origin or a trait does something by itself (A47).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Moment {
    /// The bearer's turn in the first round, once their dice are refilled.
    FirstTurn,
    TurnStarts,
    TurnEnds,
    Soaks,
    /// A hit has cost the bearer life.
    IsHurt,
    /// A spell of the bearer's that surged has resolved, and its backlash is next.
    Surges,
    Hits,
    /// The bearer's hit has cost someone life.
    Hurts,
    /// The bearer's counter has turned a hit into a miss.
    Counters,
    Dispels,
}

impl Moment {
    /// Whether its effects fall on the other fighter concerned, and not on the bearer.
    pub fn concerns_another(self) -> bool {
        self >= Moment::Hits
    }
}
