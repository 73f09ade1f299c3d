//! Every number of the Tactics rules, as a rules file gives them.

use serde::{Deserialize, Serialize};

use crate::rules::{AttackSpec, Budget};

/// The die of attacks, initiative and saves.
pub const D20: u8 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TacticsRules {
    pub name: String,
    pub turn: TurnRules,
    pub attacks: AttackRules,
    pub moves: MoveRules,
    pub saves: SaveRules,
    pub limits: TacticsLimits,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TurnRules {
    pub actions: Budget,
    pub action_points: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackRules {
    pub critical_on: u8,
    pub fumble_on: u8,
    pub levels_per_bonus: u8,
    pub double_dice_from_level: u8,
    pub unarmed: AttackSpec,
    pub charge_bonus: u8,
    pub advantage_bonus: u8,
    pub prone_penalty: u8,
    pub running_penalty: u8,
    pub light_cover_penalty: u8,
    pub heavy_cover_penalty: u8,
    pub sizes_too_large_to_grab: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveRules {
    pub shift: u8,
    pub run_bonus: u8,
    pub crawl_divisor: u8,
    pub shortest_charge: u8,
    pub bull_rush_push: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SaveRules {
    pub need: u8,
    pub failures_to_die: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TacticsLimits {
    pub highest_level: u8,
    pub rounds: u8,
    pub fighters: u8,
}
