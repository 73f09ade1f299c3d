//! Checks a fighter.

use std::collections::BTreeSet;

use super::Checker;
use crate::content::{ArtFolder, Build, FighterDef, Kind};
use crate::rules::*;

pub(super) const MAX_LIFE: u8 = 20;
const MAX_GIVEN_SCORE: i8 = 20;

impl<'a> Checker<'a> {
    pub(super) fn fighter(&mut self, id: &str, fighter: &FighterDef, rules: &Rules) {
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
        self.spellbook(&fighter.spells, &stats, rules);
        let spells = self
            .spells_in_reach_of(id)
            .into_iter()
            .filter_map(|spell| self.content.spell(spell));
        let summons_itself = spells
            .flat_map(Spell::summons)
            .any(|summoned| summoned == id);
        self.require(
            "spells",
            !summons_itself,
            "this fighter summons itself, by these spells or through someone else",
        );
    }

    pub(super) fn spellbook(&mut self, spells: &[String], stats: &Stats, rules: &Rules) {
        let (known, limit) = (
            spells.len(),
            rules.fighters.spell_limit(stats).min(MAX_SPELLS),
        );
        let too_many =
            format!("with this INT a fighter knows at most {limit}, and this one has {known}");
        self.require("spells", known <= limit, too_many);
        self.references("spells", Kind::Spell, spells);
    }

    /// The spells of a fighter, of everyone whom those summon, and so on.
    pub(super) fn spells_in_reach_of(&self, fighter: &str) -> BTreeSet<&'a str> {
        let content = self.content;
        let spells_of = |fighter: &str| {
            content
                .fighter(fighter)
                .into_iter()
                .flat_map(|it| &it.spells)
        };
        let (mut found, mut unread): (BTreeSet<&str>, Vec<&String>) =
            (BTreeSet::new(), spells_of(fighter).collect());
        while let Some(spell) = unread.pop() {
            if found.insert(spell) {
                unread.extend(
                    content
                        .spell(spell)
                        .into_iter()
                        .flat_map(Spell::summons)
                        .flat_map(spells_of),
                );
            }
        }
        found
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
        let mut seen = BTreeSet::new();
        self.each(field, ids, |this, id| match seen.insert(id.clone()) {
            true => this.reference(kind, id),
            false => this.error(format!("duplicate id: `{id}` is listed twice"), None),
        });
    }
}
