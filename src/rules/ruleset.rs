//! The two rulesets, and the values that the shared phases need from either.

use serde::{Deserialize, Serialize};

use super::{ArenaRules, AttackSpec, Cell, D20, Reach, TacticsRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Ruleset {
    /// Classic and Tournament.
    Arena,
    Tactics,
}

/// The contents of a rules file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Rules {
    Arena(ArenaRules),
    Tactics(TacticsRules),
}

/// A number of dice of one size, such as 2d6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceSpec {
    pub count: u8,
    pub sides: u8,
}

impl Rules {
    pub fn ruleset(&self) -> Ruleset {
        match self {
            Rules::Arena(_) => Ruleset::Arena,
            Rules::Tactics(_) => Ruleset::Tactics,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Rules::Arena(ArenaRules { name, .. }) | Rules::Tactics(TacticsRules { name, .. }) => {
                name
            }
        }
    }

    pub fn round_limit(&self) -> u8 {
        match self {
            Rules::Arena(rules) => rules.limits.rounds,
            Rules::Tactics(rules) => rules.limits.rounds,
        }
    }

    pub fn fighter_limit(&self) -> u8 {
        match self {
            Rules::Arena(rules) => rules.limits.fighters,
            Rules::Tactics(rules) => rules.limits.fighters,
        }
    }

    /// The most dice that a pool holds. Tactics has no pools.
    pub fn pool_limit(&self) -> u8 {
        match self {
            Rules::Arena(rules) => rules.limits.dice_in_pool,
            Rules::Tactics(_) => 0,
        }
    }

    /// The die of saves and roll-offs.
    pub fn die(&self) -> DiceSpec {
        let sides = match self {
            Rules::Arena(_) => 6,
            Rules::Tactics(_) => D20,
        };
        DiceSpec { count: 1, sides }
    }

    /// A7 and T3.
    pub fn initiative_dice(&self) -> DiceSpec {
        match self {
            Rules::Arena(rules) => DiceSpec {
                count: rules.round.initiative_dice,
                ..self.die()
            },
            Rules::Tactics(_) => self.die(),
        }
    }

    /// A35 and T24.
    pub fn save_need(&self) -> i32 {
        i32::from(match self {
            Rules::Arena(rules) => rules.round.save_need,
            Rules::Tactics(rules) => rules.saves.need,
        })
    }

    pub fn unarmed(&self) -> &AttackSpec {
        match self {
            Rules::Arena(rules) => &rules.melee.unarmed,
            Rules::Tactics(rules) => &rules.attacks.unarmed,
        }
    }

    pub fn allows_delay(&self) -> bool {
        match self {
            Rules::Arena(rules) => rules.tournament.switches.delay,
            Rules::Tactics(_) => true,
        }
    }

    pub fn has_potions(&self) -> bool {
        match self {
            Rules::Arena(rules) => rules.tournament.switches.potions,
            Rules::Tactics(_) => true,
        }
    }

    pub fn highest_level(&self) -> u8 {
        match self {
            Rules::Arena(rules) => rules.fighters.highest_level,
            Rules::Tactics(rules) => rules.limits.highest_level,
        }
    }

    /// Whether only what a fighter holds can be used (A45, T1).
    pub fn tracks_hands(&self) -> bool {
        match self {
            Rules::Arena(rules) => rules.tournament.switches.weapon_swaps,
            Rules::Tactics(_) => true,
        }
    }

    /// The range of an unarmed attack.
    pub fn touch_range(&self) -> Reach {
        match self {
            Rules::Arena(_) => Reach::Contact,
            Rules::Tactics(_) => Reach::Squares(1),
        }
    }

    pub fn is_within(&self, reach: Reach, a: Cell, b: Cell) -> bool {
        match (self, reach) {
            (_, Reach::Squares(most)) => a.squares_to(b) <= most,
            (Rules::Arena(rules), _) => Some(rules.bands.between(a, b)) <= reach.band(),
            (Rules::Tactics(_), _) => false,
        }
    }
}
