//! Every number of the Arena rules, as a rules file gives them.

use serde::{Deserialize, Serialize};

use crate::rules::{AttackSpec, Band, Cell, CellSet, CoverKind, Face, PerTier, PointBuy, Roll};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArenaRules {
    pub name: String,
    pub fighters: FighterRules,
    pub round: RoundRules,
    pub bands: BandRules,
    pub movement: MovementRules,
    pub melee: MeleeRules,
    pub shooting: ShootingRules,
    pub magic: MagicRules,
    pub damage: DamageRules,
    pub limits: Limits,
    pub tournament: TournamentRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FighterRules {
    pub rolled_dice: u8,
    pub rolled_divisor: u8,
    pub point_buy: PointBuy,
    pub highest_level: u8,
    pub spells_beyond_int: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundRules {
    pub mana_dice: u8,
    pub mana_explodes_on: u8,
    pub initiative_dice: u8,
    pub ones_for_snake_eyes: u8,
    pub save_need: u8,
}

impl RoundRules {
    pub fn is_snake_eyes(&self, roll: &Roll) -> bool {
        roll.count(Face::ONE) >= self.ones_for_snake_eyes
    }
}

/// The outer radius of each band, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BandRules {
    pub contact: f32,
    pub close: f32,
    pub ranged: f32,
}

impl BandRules {
    pub fn radius(&self, band: Band) -> f32 {
        match band {
            Band::Contact => self.contact,
            Band::Close => self.close,
            Band::Ranged => self.ranged,
            Band::Extreme => f32::INFINITY,
        }
    }

    pub fn between(&self, a: Cell, b: Cell) -> Band {
        let squared = a.distance_squared(b) as f32;
        let beyond = |radius: f32| usize::from(squared > radius * radius);
        Band::ALL[beyond(self.contact) + beyond(self.close) + beyond(self.ranged)]
    }

    /// Every cell that is in this band of `centre`, or a nearer one.
    pub fn disc(&self, centre: Cell, band: Band) -> CellSet {
        CellSet::disc(centre, (self.radius(band) * self.radius(band)) as i32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MovementRules {
    pub first_need: u8,
    pub need_per_try: u8,
    pub steps: u8,
    pub bands: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MeleeRules {
    pub crowded_at: Band,
    pub unarmed: AttackSpec,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShootingRules {
    pub first_strike_free_dice: u8,
    pub cover_in_open: u8,
    pub light_cover: u8,
    pub heavy_cover: u8,
}

impl ShootingRules {
    pub fn cover(&self, behind: Option<CoverKind>) -> u8 {
        match behind {
            None => self.cover_in_open,
            Some(CoverKind::Light) => self.light_cover,
            Some(CoverKind::Heavy) => self.heavy_cover,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MagicRules {
    pub tiers: PerTier<u8>,
    pub most_dice: u8,
    pub casts_per_turn: u8,
    pub sixes_for_surge: u8,
    pub surge_multiplier: u8,
    pub backlash_per_damage: u16,
    pub backlash_loses_spell: u16,
    pub backlash_kills: u16,
    pub sixes_for_overload: u8,
    pub overload_damage: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DamageRules {
    pub hit: u8,
    pub deadly_hit: u8,
    pub usual_life: u8,
    pub wounded_at: u8,
    pub dying_at: u8,
    pub wound_penalty: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub rounds: u8,
    pub dice_in_pool: u8,
    pub fighters: u8,
    pub trigger_depth: u8,
}

/// A37 to A46.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentRules {
    pub switches: Switches,
    pub fatigue_penalty: u8,
    pub least_refill: u8,
    pub charge_bonus: u8,
    pub grab_need: u8,
    /// The cost in action dice of sustaining a grab, using a potion, swapping weapons, or casting a spell with no
    /// attack.
    pub unrolled_dice: u8,
}

/// Declares each switch once, as both a field of `Switches` and a variant of `Switch`.
macro_rules! switches {
    ($($variant:ident: $field:ident),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Switches { $(pub $field: bool),* }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Switch { $($variant),* }

#[cfg_attr(not(feature = "gui"), allow(dead_code))]
        impl Switch {
            pub const ALL: [Switch; 10] = [$(Switch::$variant),*];
        }

        #[cfg_attr(not(feature = "gui"), allow(dead_code))]
        impl Switches {
            pub fn is_on(&self, switch: Switch) -> bool {
                match switch { $(Switch::$variant => self.$field),* }
            }

            pub fn set(&mut self, switch: Switch, on: bool) {
                match switch { $(Switch::$variant => self.$field = on),* }
            }
        }
    };
}

switches! {
    Fatigue: fatigue,
    SureRefill: sure_refill,
    Delay: delay,
    Ready: ready,
    Charge: charge,
    Shove: shove,
    Grab: grab,
    Potions: potions,
    WeaponSwaps: weapon_swaps,
    CostlySpells: costly_spells
}
