//! A fighter in a run, whose level, gear and wounds carry over between bouts.

use serde::{Deserialize, Serialize};

use crate::content::lineup::Member;
use crate::content::{AnyFighter, FighterDef, Key};
use crate::rules::{Sheet, Wear};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub name: String,
    /// The id of the fighter that this hero was generated from.
    #[serde(rename = "calling")]
    pub base_fighter: String,
    pub fighter: FighterDef,
    pub lost: Wear,
    /// How many bouts this hero has fought and survived.
    pub bouts: u8,
}

impl Hero {
    pub(super) fn member(&self) -> Member {
        Member {
            fighter: self.base_fighter.clone(),
            variant: Some(AnyFighter::Arena(self.fighter.clone())),
            name: Some(self.name.clone()),
            lost: self.lost,
            arrives: None,
        }
    }

    /// A33. Effects end with the battle, and spells that were lost come back.
    pub(super) fn carry_over(&mut self, end: &Sheet) {
        let fresh = end.setup.new_fighter(*end.identity, end.cell());
        self.lost = Wear {
            life: end.life.full - end.life.now,
            stamina: fresh.stamina.0.saturating_sub(end.stamina.0),
        };
        let potions = end.kit.potions.iter().flatten();
        self.fighter.potions = potions
            .filter_map(|potion| {
                Some(Key::from_dashed(&end.setup.gear[usize::from(potion.0)].id)?.id)
            })
            .collect();
    }

    pub(super) fn gain_experience(&mut self, bouts_a_level: u8, highest_level: u8) {
        self.bouts = self.bouts.saturating_add(1);
        if self.bouts.is_multiple_of(bouts_a_level) {
            self.fighter.level = highest_level.min(self.fighter.level + 1);
        }
    }
}
