//! The effect language that spells, powers, gear, statuses and ground are written in.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Amount, Condition, CoverKind, FighterId, Pool, Reach, RollKind, Ruleset, Status, Value,
};

/// How deeply effects that hold others may be nested.
pub const MAX_EFFECT_NESTING: usize = 3;
/// The most lists that one effect holds.
pub const MAX_BRANCHES: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Effect {
    Heal(Vital, Amount),
    Modify {
        value: Value,
        by: Amount,
        lasts: Duration,
    },
    Ongoing {
        /// The Power of the hit in Arena, and the hit points lost in Tactics.
        #[serde(alias = "damage")]
        power: Amount,
        lasts: Duration,
    },
    /// Life lost with no roll and no soak.
    Hurt(Amount),
    /// A hit with no attack roll, which can be soaked.
    Hit {
        power: Amount,
    },
    /// The target loses just enough life to be down.
    Down,
    Prone,
    Regenerate {
        #[serde(default)]
        restores: Vital,
        amount: Amount,
        lasts: Duration,
    },
    Push {
        cells: Amount,
        #[serde(default)]
        follow: bool,
    },
    Pull {
        cells: Amount,
    },
    Lock {
        kind: RollKind,
        lasts: Duration,
    },
    Remove(Removal),
    Grant(PoolKind, Amount),
    Drain(PoolKind, Amount),
    /// The caster and the target change places.
    Swap,
    /// The caster goes to the cell aimed at.
    Teleport,
    /// On the cell aimed at, or on each free cell of an area.
    RaiseCover(CoverKind),
    /// Brings the fighter with this id onto the cell aimed at.
    Summon(String),
    Apply {
        status: String,
        #[serde(default = "one")]
        stacks: Amount,
        lasts: Duration,
    },
    /// On the cells of an area, or else under each target.
    Lay {
        ground: String,
        #[serde(default = "one")]
        stacks: Amount,
        lasts: Duration,
    },
    /// A fallen fighter comes back with this much life.
    Revive(Amount),
    /// Stops whatever set the moment off.
    Cancel,
    Redirect(Redirection),
    /// Decided for each target separately.
    If {
        condition: Condition,
        then: Vec<Effect>,
        #[serde(default)]
        otherwise: Vec<Effect>,
    },
    /// A die chooses one of the lists, for all the targets.
    OneOf(Vec<Vec<Effect>>),
    /// Applies these effects to the caster instead of the targets, once each time the list is applied.
    OnCaster(Vec<Effect>),
    /// To the other fighter of a moment.
    OnOther(Vec<Effect>),
    /// To whoever gave the status or laid the ground.
    OnSource(Vec<Effect>),
    /// To everyone else who is this near to a target.
    OnNearby(Reach, Vec<Effect>),
}

fn one() -> Amount {
    1.into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Redirection {
    /// At whoever aimed it.
    Back,
    /// At whoever gave the status.
    ToSource,
}

/// Identifies one of an effect's arguments in RON.
#[derive(Clone, Copy)]
pub enum Argument {
    Nth(usize),
    Named(&'static str),
}

/// What an effect's amount counts.
#[derive(Clone, Copy)]
pub enum Quantity {
    /// Life, hit points or dice.
    Points,
    /// Cells or stacks.
    Count,
    Modifier,
    Power,
}

impl Quantity {
    /// A fixed number must be within these, and a formula is held to them, but that it may come to 0.
    pub fn limits(self, ruleset: Ruleset) -> RangeInclusive<i32> {
        match (self, ruleset) {
            (Quantity::Points, Ruleset::Tactics) => 1..=100,
            (Quantity::Points | Quantity::Count, _) => 1..=20,
            (Quantity::Modifier, _) => -20..=20,
            (Quantity::Power, _) => 0..=40,
        }
    }
}

/// The kind of target that an effect needs its spell, power or gear to have.
#[derive(Clone, Copy)]
pub enum Needs {
    Anything,
    Fighters,
    /// Fighters, but not only the caster.
    OtherFighters,
    OneOtherFighter,
    Cell,
    CellOrSmallestArea,
}

// Every match here must list a new effect explicitly.
#[deny(clippy::wildcard_enum_match_arm)]
impl Effect {
    /// One example of each effect, in RON. Error messages quote them, and a test plays them.
    pub const EXAMPLES: &[&str] = &[
        "Apply(status: \"venom\", stacks: 1, lasts: SaveEnds)",
        "Cancel",
        "Down",
        "Drain(Stamina, 2)",
        "Grant(Action, 2)",
        "Heal(Life, 1)",
        "Hit(power: 8)",
        "Hurt(5)",
        "If(condition: Wounded, then: [Swap], otherwise: [])",
        "Lay(ground: \"fire\", stacks: 1, lasts: Battle)",
        "Lock(kind: Move, lasts: SaveEnds)",
        "Modify(value: Guard, by: 2, lasts: SaveEnds)",
        "OnCaster([Heal(Life, 1)])",
        "OnNearby(Close, [Hit(power: 5)])",
        "OnOther([Hit(power: 5)])",
        "OnSource([Heal(Life, 1)])",
        "OneOf([[Heal(Life, 1)], [Hurt(1)]])",
        "Ongoing(power: 5, lasts: SaveEnds)",
        "Prone",
        "Pull(cells: 2)",
        "Push(cells: 2)",
        "RaiseCover(Light)",
        "Redirect(Back)",
        "Regenerate(amount: 1, lasts: SaveEnds)",
        "Remove(Harmful)",
        "Revive(2)",
        "Summon(\"wisp\")",
        "Swap",
        "Teleport",
    ];

    pub fn amount(&self) -> Option<(Argument, Quantity, &Amount)> {
        use Argument::{Named, Nth};
        use Effect::*;
        Some(match self {
            Heal(_, amount) | Grant(_, amount) | Drain(_, amount) => {
                (Nth(1), Quantity::Points, amount)
            }
            Hurt(amount) | Revive(amount) => (Nth(0), Quantity::Points, amount),
            Regenerate { amount, .. } => (Named("amount"), Quantity::Points, amount),
            Modify { by, .. } => (Named("by"), Quantity::Modifier, by),
            Ongoing { power, .. } | Hit { power } => (Named("power"), Quantity::Power, power),
            Push { cells, .. } | Pull { cells } => (Named("cells"), Quantity::Count, cells),
            Apply { stacks, .. } | Lay { stacks, .. } => (Named("stacks"), Quantity::Count, stacks),
            Down
            | Prone
            | Lock { .. }
            | Remove(_)
            | Swap
            | Teleport
            | RaiseCover(_)
            | Summon(_)
            | Cancel
            | Redirect(_)
            | If { .. }
            | OneOf(_)
            | OnCaster(_)
            | OnOther(_)
            | OnSource(_)
            | OnNearby(..) => return None,
        })
    }

    pub fn needs(&self) -> Needs {
        use Effect::*;
        match self {
            Grant(PoolKind::Mana, _)
            | Drain(PoolKind::Mana, _)
            | Lay { .. }
            | Cancel
            | Redirect(_) => Needs::Anything,
            If { .. } | OneOf(_) | OnCaster(_) | OnOther(_) | OnSource(_) | OnNearby(..) => {
                Needs::Anything
            }
            Heal(..)
            | Modify { .. }
            | Ongoing { .. }
            | Hurt(_)
            | Hit { .. }
            | Prone
            | Down
            | Regenerate { .. }
            | Lock { .. }
            | Remove(_)
            | Grant(..)
            | Drain(..)
            | Apply { .. }
            | Revive(_) => Needs::Fighters,
            Push { .. } | Pull { .. } => Needs::OtherFighters,
            Swap => Needs::OneOtherFighter,
            Teleport | Summon(_) => Needs::Cell,
            RaiseCover(_) => Needs::CellOrSmallestArea,
        }
    }
}

impl Effect {
    /// If only one ruleset has the effect: that ruleset, and the effect's name for error messages.
    pub fn only_in(&self) -> Option<(Ruleset, &'static str)> {
        Some(match self {
            Effect::Heal(Vital::Stamina, _) => (Ruleset::Arena, "`Stamina`"),
            Effect::Regenerate {
                restores: Vital::Stamina,
                ..
            } => (Ruleset::Arena, "`Regenerate` without `restores: Life`"),
            Effect::Lock {
                kind: RollKind::Dispelling,
                ..
            } => (Ruleset::Arena, "`Dispelling`"),
            Effect::Grant(..) | Effect::Drain(..) => (Ruleset::Arena, "a pool of dice"),
            Effect::Hit { .. } => (Ruleset::Arena, "`Hit`"),
            Effect::Prone => (Ruleset::Tactics, "`Prone`"),
            _ => return None,
        })
    }

    /// One of the lists that it holds, such as `then` or `otherwise`.
    pub fn branch(&self, nth: usize) -> Option<&[Effect]> {
        match self {
            Effect::If {
                then, otherwise, ..
            } => [then, otherwise].get(nth).map(|it| it.as_slice()),
            Effect::OneOf(lists) => lists.get(nth).map(Vec::as_slice),
            Effect::OnCaster(list)
            | Effect::OnOther(list)
            | Effect::OnSource(list)
            | Effect::OnNearby(_, list) => (nth == 0).then_some(list),
            _ => None,
        }
    }

    pub fn branches(&self) -> impl Iterator<Item = &[Effect]> {
        (0..).map_while(|nth| self.branch(nth))
    }

    /// The plain status that it leaves on its target, given what its amount came to.
    pub fn lingers(&self, amount: i32) -> Option<(Status, Duration)> {
        Some(match *self {
            Effect::Modify { value, lasts, .. } => (Status::Modify(value, amount as i8), lasts),
            Effect::Ongoing { lasts, .. } => (
                Status::Ongoing {
                    power: amount as i8,
                },
                lasts,
            ),
            Effect::Regenerate {
                restores, lasts, ..
            } => (Status::Regenerate(restores, amount as u8), lasts),
            Effect::Lock { kind, lasts } => (Status::Lock(kind), lasts),
            _ => return None,
        })
    }

    pub fn lasts(&self) -> Option<Duration> {
        match *self {
            Effect::Apply { lasts, .. } | Effect::Lay { lasts, .. } => Some(lasts),
            _ => self.lingers(0).map(|(_, lasts)| lasts),
        }
    }

    /// Whether the effect is applied only once, however many fighters the spell touches.
    pub fn applies_once(&self) -> bool {
        matches!(
            self.needs(),
            Needs::Anything | Needs::Cell | Needs::CellOrSmallestArea
        )
    }
}

/// Every effect in a list, each followed by its nested effects.
pub fn all_effects(list: &[Effect]) -> Vec<&Effect> {
    let with_inner =
        |effect| std::iter::once(effect).chain(Effect::branches(effect).flat_map(all_effects));
    list.iter().flat_map(with_inner).collect()
}

/// Which lingering effects are removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Removal {
    Harmful,
    Helpful,
    All,
    /// The one with this id.
    Status(String),
}

impl Removal {
    pub fn removes(&self, setup: &super::Setup, status: Status) -> bool {
        status.own_slot().is_none()
            && match self {
                Removal::Harmful => status.is_harmful(),
                Removal::Helpful => !status.is_harmful(),
                Removal::All => true,
                Removal::Status(id) => {
                    matches!(status, Status::Named(borne) if Some(borne.id) == setup.status_named(id))
                }
            }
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
