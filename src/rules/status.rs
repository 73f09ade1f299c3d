//! A49: statuses that content defines.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Colour, Effect, FighterId, Modifiers, Moment, Motif, RollKind, StatusId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatusDef {
    pub name: String,
    pub colour: Colour,
    #[serde(default)]
    pub motif: Motif,
    /// Which `Remove` ends it.
    #[serde(default)]
    pub harmful: bool,
    /// The most stacks that it can have. The modifiers count once for each.
    #[serde(default = "one")]
    pub stacks: u8,
    /// It ends when its moments have come so many times.
    #[serde(default)]
    pub uses: Option<u8>,
    #[serde(default)]
    pub modifiers: Modifiers,
    #[serde(default)]
    pub locks: Vec<RollKind>,
    #[serde(default)]
    pub attacks: Option<AttackLimit>,
    /// The bearer fights for the side of whoever gave it.
    #[serde(default)]
    pub changes_side: bool,
    /// The id of the fighter whose shape the bearer takes.
    #[serde(default)]
    pub form: Option<String>,
    #[serde(default)]
    pub when: BTreeMap<Moment, Vec<Effect>>,
}

fn one() -> u8 {
    1
}

/// Whom the bearer may aim at. The source is whoever gave the status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttackLimit {
    OnlySource,
    NeverSource,
}

/// A [`StatusDef`] on a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Borne {
    pub id: StatusId,
    pub source: FighterId,
    pub stacks: u8,
    /// Those that are left, or 0 if there is no limit.
    pub uses: u8,
    pub is_harmful: bool,
}
