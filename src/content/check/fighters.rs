//! Checks a fighter.

use std::collections::BTreeSet;

use super::Checker;
use crate::content::{ArtFolder, Build, Equipment, FighterDef, Key, Kind, TacticsFighterDef};
use crate::rules::{
    ArenaRules, Defences, MAX_FEATS, MAX_POTIONS, MAX_POWERS, MAX_SPELLS, MAX_WEAPONS, Spell,
    Stats, TacticsRules,
};

pub(super) const MAX_LIFE: u8 = 20;
const MAX_GIVEN_SCORE: i8 = 20;
const MAX_HIT_POINTS: u8 = 250;
const MAX_DEFENCE: u8 = 60;
const MAX_INITIATIVE: i8 = 40;
const MAX_SPEED: u8 = 15;

impl Checker<'_> {
    pub(super) fn fighter(&mut self, id: &str, fighter: &FighterDef, rules: &ArenaRules) {
        self.name(&fighter.name);
        self.description(&fighter.description);
        self.look(ArtFolder::Body, &fighter.look);
        self.range("level", fighter.level, 1..=rules.fighters.highest_level);
        if let Some(life) = fighter.life {
            self.range("life", life, 1..=MAX_LIFE);
        }
        let stats = fighter.stats(&rules.fighters);
        self.within("stats", |this| this.build(fighter.stats, &stats, rules));

        self.equipment(fighter.equipment());
        for (kind, id) in [
            (Kind::Origin, &fighter.origin),
            (Kind::Trait, &fighter.r#trait),
        ] {
            if let Some(id) = id {
                self.within(kind.word(), |this| this.reference(kind, id));
            }
        }
        self.count("feats", fighter.feats.len(), 0..=MAX_FEATS);
        self.references("feats", Kind::Trait, &fighter.feats);
        let is_repeated = fighter
            .r#trait
            .as_ref()
            .is_some_and(|it| fighter.feats.contains(it));
        self.require(
            "feats",
            !is_repeated,
            "one of these is already the fighter's `trait`",
        );
        self.spellbook(&fighter.spells, &stats, rules);
        self.no_summoning_of_self(id, "spells");
    }

    pub(super) fn tactics_fighter(
        &mut self,
        id: &str,
        fighter: &TacticsFighterDef,
        rules: &TacticsRules,
    ) {
        self.name(&fighter.name);
        self.description(&fighter.description);
        self.look(ArtFolder::Body, &fighter.look);
        self.range("level", fighter.level, 1..=rules.limits.highest_level);
        self.within("abilities", |this| this.scores(&fighter.stats()));
        let Defences {
            ac,
            fortitude,
            reflex,
            will,
        } = fighter.defences;
        self.within("defences", |this| {
            for (field, defence) in [
                ("ac", ac),
                ("fortitude", fortitude),
                ("reflex", reflex),
                ("will", will),
            ] {
                this.range(field, defence, 0..=MAX_DEFENCE);
            }
        });
        self.range("hit_points", fighter.hit_points, 1..=MAX_HIT_POINTS);
        self.range("speed", fighter.speed, 0..=MAX_SPEED);
        self.range(
            "initiative",
            fighter.initiative,
            -MAX_INITIATIVE..=MAX_INITIATIVE,
        );
        self.equipment(fighter.equipment());
        self.count("powers", fighter.powers.len(), 0..=MAX_POWERS);
        self.references("powers", Kind::Power, &fighter.powers);
        self.no_summoning_of_self(id, "powers");
    }

    fn equipment(&mut self, equipment: Equipment) {
        self.count("weapons", equipment.weapons.len(), 0..=MAX_WEAPONS);
        self.references("weapons", Kind::Weapon, equipment.weapons);
        for (kind, id) in [
            (Kind::Armour, equipment.armour),
            (Kind::Shield, equipment.shield),
        ] {
            if let Some(id) = id {
                self.within(kind.word(), |this| this.reference(kind, id));
            }
        }
        self.count("potions", equipment.potions.len(), 0..=MAX_POTIONS);
        self.each("potions", equipment.potions, |this, id| {
            this.reference(Kind::Potion, id)
        });
    }

    fn no_summoning_of_self(&mut self, id: &str, field: &str) {
        let reachable = self.reachable_spells_and_powers(id);
        let summons_itself = reachable
            .iter()
            .any(|key| self.summoned_by(key).contains(&id));
        let message =
            format!("this fighter summons itself, by these {field} or through someone else");
        self.require(field, !summons_itself, message);
    }

    pub(super) fn spellbook(&mut self, spells: &[String], stats: &Stats, rules: &ArenaRules) {
        let (known, limit) = (
            spells.len(),
            rules.fighters.spell_limit(stats).min(MAX_SPELLS),
        );
        let too_many =
            format!("with this INT a fighter knows at most {limit}, and this one has {known}");
        self.require("spells", known <= limit, too_many);
        self.references("spells", Kind::Spell, spells);
    }

    /// The spells or powers of a fighter, of everyone whom those summon, and so on.
    pub(super) fn reachable_spells_and_powers(&self, fighter: &str) -> BTreeSet<Key> {
        let known_by = |id: &str| {
            let spells = self
                .content
                .fighter(id)
                .into_iter()
                .flat_map(|it| &it.spells);
            let powers = self
                .content
                .tactics_fighter(id)
                .into_iter()
                .flat_map(|it| &it.powers);
            (spells.map(|id| Kind::Spell.key(id)))
                .chain(powers.map(|id| Kind::Power.key(id)))
                .collect::<Vec<_>>()
        };
        let (mut found, mut unread) = (BTreeSet::new(), known_by(fighter));
        while let Some(key) = unread.pop() {
            if found.insert(key.clone()) {
                unread.extend(self.summoned_by(&key).into_iter().flat_map(known_by));
            }
        }
        found
    }

    fn summoned_by(&self, Key { kind, id }: &Key) -> Vec<&str> {
        match kind {
            Kind::Spell => self
                .content
                .spell(id)
                .into_iter()
                .flat_map(Spell::summons)
                .collect(),
            _ => self
                .content
                .power(id)
                .into_iter()
                .flat_map(|power| power.does.summons())
                .collect(),
        }
    }

    fn build(&mut self, build: Build, stats: &Stats, rules: &ArenaRules) {
        let buy = rules.fighters.point_buy;
        match build {
            Build::Bought { .. } if !buy.allows(stats.scores) => {
                let (most, total) = (buy.most, buy.total());
                let message =
                    format!("bought stats run from 0 to {most} and add up to {total} at most");
                let help = "write `Given(...)` for stats that need not be bought".to_owned();
                self.error(message, Some(help));
            }
            Build::Given { .. } => self.scores(stats),
            Build::Bought { .. } | Build::Rolled { .. } => {}
        }
    }

    fn scores(&mut self, stats: &Stats) {
        for (field, score) in ["str", "con", "dex", "int", "wil"]
            .into_iter()
            .zip(stats.scores)
        {
            self.range(field, score, -MAX_GIVEN_SCORE..=MAX_GIVEN_SCORE);
        }
    }

    pub(super) fn references(&mut self, field: &str, kind: Kind, ids: &[String]) {
        let mut seen = BTreeSet::new();
        self.each(field, ids, |this, id| match seen.insert(id.clone()) {
            true => this.reference(kind, id),
            false => this.error(format!("duplicate id: `{id}` is listed twice"), None),
        });
    }
}
