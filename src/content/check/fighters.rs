//! Checks a fighter.

use super::Checker;
use crate::content::{ArtFolder, Build, FighterDef, Kind};
use crate::rules::*;

pub(super) const MAX_LIFE: u8 = 20;
const MAX_GIVEN_SCORE: i8 = 20;

impl Checker<'_> {
    pub(super) fn fighter(&mut self, fighter: &FighterDef, rules: &Rules) {
        self.name(&fighter.name);
        self.description(&fighter.description);
        self.look(ArtFolder::Body, &fighter.look);
        self.range("level", fighter.level, 1..=rules.fighters.highest_level);
        if let Some(life) = fighter.life {
            self.range("life", life, 1..=MAX_LIFE);
        }
        let stats = fighter.stats(&rules.fighters);
        self.within("stats", |this| this.build(fighter.stats, &stats, rules));

        self.count("weapons", fighter.weapons.len(), 0..=MAX_WEAPONS);
        self.references("weapons", Kind::Weapon, &fighter.weapons);
        for (kind, id) in [
            (Kind::Armour, &fighter.armour),
            (Kind::Shield, &fighter.shield),
        ] {
            if let Some(id) = id {
                self.within(kind.word(), |this| this.reference(kind, id));
            }
        }
        let (known, limit) = (fighter.spells.len(), rules.fighters.spell_limit(&stats));
        let too_many = format!("this fighter's INT allows {limit} spells, not {known}");
        self.require("spells", known <= limit, too_many);
        self.count("spells", known, 0..=MAX_SPELLS);
        self.references("spells", Kind::Spell, &fighter.spells);
    }

    fn build(&mut self, build: Build, stats: &Stats, rules: &Rules) {
        let buy = rules.fighters.point_buy;
        match build {
            Build::Bought { .. } if !buy.allows(stats.scores) => {
                let (most, total) = (buy.most, buy.total());
                let message =
                    format!("bought stats run from 0 to {most} and add up to {total} at most");
                let help = "write `Given(...)` for stats that need not be bought".to_owned();
                self.error(message, Some(help));
            }
            Build::Given { .. } => {
                for (field, score) in ["str", "con", "dex", "int", "wil"]
                    .into_iter()
                    .zip(stats.scores)
                {
                    self.range(field, score, -MAX_GIVEN_SCORE..=MAX_GIVEN_SCORE);
                }
            }
            Build::Bought { .. } | Build::Rolled { .. } => {}
        }
    }

    fn references(&mut self, field: &str, kind: Kind, ids: &[String]) {
        let mut seen = std::collections::HashSet::new();
        self.each(field, ids, |this, id| match seen.insert(id.clone()) {
            true => this.reference(kind, id),
            false => this.error(format!("duplicate id: `{id}` is listed twice"), None),
        });
    }
}
