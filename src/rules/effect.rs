//! The effect language that spells, powers, potions and weapons are written in.

use serde::{Deserialize, Serialize};

use super::{CoverKind, FighterId, Pool, Reach, RollKind, Ruleset, Status, Value};

/// How deeply `If` and `OnCaster` may be nested.
pub const MAX_EFFECT_NESTING: usize = 3;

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
    /// Applies these effects to the caster instead of the targets, once each time the list is applied.
    OnCaster(Vec<Effect>),
}

/// How an effect is applied.
enum Scope<'a> {
    /// To each target, with no lasting status.
    EachTarget,
    /// To each target, as a lasting status.
    Lingers(Status, Duration),
    /// Once, however many targets there are.
    Once,
    /// The effect is only a container for other effects.
    Holds([&'a [Effect]; 2]),
}

/// What must be true of an effect in a content file.
pub struct Requirements {
    /// If only one ruleset has the effect: that ruleset, and the effect's name for error messages.
    pub only_in: Option<(Ruleset, &'static str)>,
    pub number: Option<(Argument, Quantity)>,
    pub needs: Needs,
}

/// Identifies one of an effect's arguments in RON.
#[derive(Clone, Copy)]
pub enum Argument {
    Nth(usize),
    Named(&'static str),
}

/// A numeric argument. Its variant decides its limits.
#[derive(Clone, Copy)]
pub enum Quantity {
    /// Of life, hit points or dice.
    Amount(u8),
    Cells(u8),
    Modifier(i8),
    Power(i8),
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
        "Drain(Stamina, 2)",
        "Grant(Action, 2)",
        "Heal(Life, 1)",
        "Hurt(5)",
        "If(condition: Wounded, then: [Swap], otherwise: [])",
        "Lock(kind: Move, lasts: SaveEnds)",
        "Modify(value: Guard, by: 2, lasts: SaveEnds)",
        "OnCaster([Heal(Life, 1)])",
        "Ongoing(power: 5, lasts: SaveEnds)",
        "Prone",
        "Pull(cells: 2)",
        "Push(cells: 2)",
        "RaiseCover(Light)",
        "Regenerate(amount: 1, lasts: SaveEnds)",
        "Remove(Harmful)",
        "Summon(\"wisp\")",
        "Swap",
        "Teleport",
    ];

    fn scope(&self) -> Scope<'_> {
        match *self {
            Effect::Modify { value, by, lasts } => Scope::Lingers(Status::Modify(value, by), lasts),
            Effect::Ongoing { power, lasts } => Scope::Lingers(Status::Ongoing { power }, lasts),
            Effect::Regenerate {
                restores,
                amount,
                lasts,
            } => Scope::Lingers(Status::Regenerate(restores, amount), lasts),
            Effect::Lock { kind, lasts } => Scope::Lingers(Status::Lock(kind), lasts),
            Effect::If {
                ref then,
                ref otherwise,
                ..
            } => Scope::Holds([then, otherwise]),
            Effect::OnCaster(ref effects) => Scope::Holds([effects, &[]]),
            Effect::Teleport
            | Effect::RaiseCover(_)
            | Effect::Summon(_)
            | Effect::Grant(PoolKind::Mana, _)
            | Effect::Drain(PoolKind::Mana, _) => Scope::Once,
            Effect::Heal(..)
            | Effect::Hurt(_)
            | Effect::Prone
            | Effect::Push { .. }
            | Effect::Pull { .. }
            | Effect::Remove(_)
            | Effect::Grant(..)
            | Effect::Drain(..)
            | Effect::Swap => Scope::EachTarget,
        }
    }

    pub fn requirements(&self) -> Requirements {
        use Argument::{Named, Nth};
        let of = |needs, number| Requirements {
            only_in: None,
            number,
            needs,
        };
        let arena_if = |is_so: bool, what| is_so.then_some((Ruleset::Arena, what));
        match *self {
            Effect::Heal(vital, amount) => Requirements {
                only_in: arena_if(vital == Vital::Stamina, "`Stamina`"),
                ..of(Needs::Fighters, Some((Nth(1), Quantity::Amount(amount))))
            },
            Effect::Modify { by, .. } => {
                of(Needs::Fighters, Some((Named("by"), Quantity::Modifier(by))))
            }
            Effect::Ongoing { power, .. } => of(
                Needs::Fighters,
                Some((Named("power"), Quantity::Power(power))),
            ),
            Effect::Hurt(amount) => Requirements {
                only_in: Some((Ruleset::Tactics, "`Hurt`")),
                ..of(Needs::Fighters, Some((Nth(0), Quantity::Amount(amount))))
            },
            Effect::Prone => Requirements {
                only_in: Some((Ruleset::Tactics, "`Prone`")),
                ..of(Needs::Fighters, None)
            },
            Effect::Regenerate {
                restores, amount, ..
            } => Requirements {
                only_in: arena_if(
                    restores == Vital::Stamina,
                    "`Regenerate` without `restores: Life`",
                ),
                ..of(
                    Needs::Fighters,
                    Some((Named("amount"), Quantity::Amount(amount))),
                )
            },
            Effect::Push { cells, .. } | Effect::Pull { cells } => of(
                Needs::OtherFighters,
                Some((Named("cells"), Quantity::Cells(cells))),
            ),
            Effect::Lock { kind, .. } => Requirements {
                only_in: arena_if(kind == RollKind::Dispelling, "`Dispelling`"),
                ..of(Needs::Fighters, None)
            },
            Effect::Remove(_) => of(Needs::Fighters, None),
            Effect::Grant(pool, dice) | Effect::Drain(pool, dice) => Requirements {
                only_in: Some((Ruleset::Arena, "a pool of dice")),
                number: Some((Nth(1), Quantity::Amount(dice))),
                needs: match pool {
                    PoolKind::Mana => Needs::Anything,
                    PoolKind::Action | PoolKind::Stamina => Needs::Fighters,
                },
            },
            Effect::Swap => of(Needs::OneOtherFighter, None),
            Effect::Teleport | Effect::Summon(_) => of(Needs::Cell, None),
            Effect::RaiseCover(_) => of(Needs::CellOrSmallestArea, None),
            Effect::If { .. } | Effect::OnCaster(_) => of(Needs::Anything, None),
        }
    }

    /// The effect's nested lists: `then` and `otherwise`, or the one list of `OnCaster`. Unused lists are empty.
    pub fn branches(&self) -> [&[Effect]; 2] {
        match self.scope() {
            Scope::Holds(lists) => lists,
            Scope::EachTarget | Scope::Lingers(..) | Scope::Once => [&[], &[]],
        }
    }

    /// The status that the effect leaves on its target, and its duration, if the effect lingers.
    pub fn lingers(&self) -> Option<(Status, Duration)> {
        match self.scope() {
            Scope::Lingers(status, lasts) => Some((status, lasts)),
            Scope::EachTarget | Scope::Once | Scope::Holds(_) => None,
        }
    }

    /// Whether the effect is applied only once, however many fighters the spell touches.
    pub fn applies_once(&self) -> bool {
        matches!(self.scope(), Scope::Once)
    }
}

/// Every effect in a list, each followed by its nested effects.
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
    /// The latest cast of this turn left at least this many dice in the mana pool.
    ManaLeft(u8),
    /// The target has no action dice.
    OutOfDice,
    IsAlly,
    IsEnemy,
    Not(Box<Condition>),
}

impl Condition {
    /// The condition with every `Not` removed.
    pub fn subject(&self) -> &Condition {
        match self {
            Condition::Not(opposite) => opposite.subject(),
            plain => plain,
        }
    }

    /// Whether it can be decided with no target.
    pub fn is_about_the_cast(&self) -> bool {
        matches!(self.subject(), Condition::Surged | Condition::ManaLeft(_))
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

/// When gear, an origin or a trait applies its effects automatically (A47).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Moment {
    /// The bearer's turn in the first round, once their dice are refilled.
    FirstTurn,
    TurnStarts,
    TurnEnds,
    Soaks,
    /// A hit has cost the bearer life.
    IsHurt,
    /// The bearer's surged spell has resolved, and its backlash is next.
    Surges,
    /// A spell of the bearer's was not dispelled, and has resolved.
    Casts,
    Hits,
    /// The bearer's hit has cost someone life.
    Hurts,
    /// The bearer's counter has turned a hit into a miss.
    Counters,
    Dispels,
}

impl Moment {
    /// Whether this moment's effects target the other fighter involved instead of the bearer.
    pub fn concerns_another(self) -> bool {
        self >= Moment::Hits
    }
}
