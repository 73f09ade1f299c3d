//! What a fighter carries, and what is in their hands.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{FighterMut, GearId};

pub const MAX_WEAPONS: usize = 3;
pub const MAX_POTIONS: usize = 3;
pub const MAX_FEATS: usize = 3;
pub const HANDS: u8 = 2;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    pub weapons: [Option<GearId>; MAX_WEAPONS],
    pub armour: Option<GearId>,
    pub shield: Option<GearId>,
    pub origin: Option<GearId>,
    pub r#trait: Option<GearId>,
    /// Further traits.
    pub feats: [Option<GearId>; MAX_FEATS],
    pub potions: [Option<GearId>; MAX_POTIONS],
    /// For each of `weapons`, whether it must be loaded before it can shoot (T22).
    pub unloaded: [bool; MAX_WEAPONS],
}

impl Kit {
    pub fn weapons(&self) -> impl Iterator<Item = GearId> + use<> {
        self.weapons.into_iter().flatten()
    }

    /// The weapons, armour and shield.
    pub fn all(&self) -> impl Iterator<Item = GearId> + use<> {
        self.weapons().chain(self.armour).chain(self.shield)
    }

    pub fn origin_and_traits(&self) -> impl Iterator<Item = GearId> + use<> {
        let [first, second, third] = self.feats;
        [self.origin, self.r#trait, first, second, third]
            .into_iter()
            .flatten()
    }

    /// Each distinct potion once, however many are left.
    pub fn potions(&self) -> impl Iterator<Item = GearId> + use<> {
        let potions = self.potions;
        let is_first = move |&nth: &usize| !potions[..nth].contains(&potions[nth]);
        (0..MAX_POTIONS)
            .filter(is_first)
            .filter_map(move |nth| potions[nth])
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn count_of(&self, potion: GearId) -> usize {
        self.potions
            .iter()
            .filter(|&&it| it == Some(potion))
            .count()
    }

    pub fn is_unloaded(&self, weapon: GearId) -> bool {
        self.weapon_index(weapon)
            .is_some_and(|nth| self.unloaded[nth])
    }

    fn weapon_index(&self, weapon: GearId) -> Option<usize> {
        self.weapons.iter().position(|&it| it == Some(weapon))
    }
}

/// The gear in a fighter's hands. Two-handed gear is listed once.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hands(pub [Option<GearId>; HANDS as usize]);

impl Hands {
    pub fn iter(&self) -> impl Iterator<Item = GearId> + use<> {
        self.0.into_iter().flatten()
    }

    pub fn holds(&self, gear: GearId) -> bool {
        self.0.contains(&Some(gear))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Handling {
    Drawn,
    Stowed,
    Loaded,
    Fired,
    Emptied,
}

impl FighterMut<'_> {
    pub fn handle(&mut self, gear: GearId, how: Handling) {
        let swap = |places: &mut [Option<GearId>], old, new| {
            if let Some(place) = places.iter_mut().find(|place| **place == old) {
                *place = new;
            }
        };
        match how {
            Handling::Drawn => swap(&mut self.hands.0, None, Some(gear)),
            Handling::Stowed => swap(&mut self.hands.0, Some(gear), None),
            Handling::Emptied => {
                swap(&mut self.hands.0, Some(gear), None);
                swap(&mut self.kit.potions, Some(gear), None);
            }
            Handling::Loaded | Handling::Fired => {
                if let Some(nth) = self.kit.weapon_index(gear) {
                    self.kit.unloaded[nth] = how == Handling::Fired;
                }
            }
        }
    }
}
