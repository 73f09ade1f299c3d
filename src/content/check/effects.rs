//! Checks gear, spells, and the effect language that both are written in.

use super::Checker;
use crate::content::{ArtFolder, Kind};
use crate::rules::*;

const MAX_EFFECTS_IN_LIST: usize = 8;
const MAX_MODIFIER: i8 = 20;
const MAX_POWER: i8 = 40;
const MAX_AMOUNT: u8 = 20;

impl Checker<'_> {
    pub(super) fn gear(&mut self, gear: &Gear) {
        let kind = self.source.key.kind;
        self.name(&gear.name);
        match (&gear.look, kind) {
            (None, _) => {}
            (Some(look), Kind::Weapon) => self.look(ArtFolder::Weapon, look),
            (Some(look), Kind::Shield) => self.look(ArtFolder::Shield, look),
            (Some(_), _) => self.require("look", false, "armour has no look of its own"),
        }
        match (&gear.attack, kind) {
            (Some(attack), Kind::Weapon) => self.within("attack", |this| this.attack(attack)),
            (None, Kind::Weapon) => self.error("missing field `attack`", None),
            (Some(_), _) => self.require("attack", false, "only a weapon has an attack"),
            (None, _) => {}
        }
        self.within("modifiers", |this| {
            for (value, amount) in gear.modifiers.iter() {
                this.range(&*format!("{value:?}"), amount, -MAX_MODIFIER..=MAX_MODIFIER);
            }
        });
    }

    pub(super) fn spell(&mut self, spell: &Spell) {
        self.name(&spell.name);
        self.within("tiers", |this| {
            for (field, tier) in ["low", "mid", "high"].into_iter().zip(Tier::ALL) {
                this.within(field, |this| this.tier(&spell.tiers[tier]));
            }
        });
    }

    fn tier(&mut self, tier: &TierSpec) {
        if let Some(attack) = &tier.attack {
            let is_aimed = matches!(tier.target, Target::Enemy | Target::Area(_));
            self.require(
                "target",
                is_aimed,
                "an attack must target `Enemy` or an `Area`",
            );
            let has_own_range = "an attack has the reach of its kind, and takes no `range`";
            self.require("range", tier.range.is_none(), has_own_range);
            self.within("attack", |this| this.attack(attack));
        } else {
            let is_stated = tier.range.is_some() || tier.target == Target::Caster;
            self.require(
                "range",
                is_stated,
                "a tier with no attack must state its `range`",
            );
            let does_nothing = "this tier does nothing: give it an `attack` or `effects`";
            self.require("effects", !tier.effects.is_empty(), does_nothing);
        }
        self.effects("effects", &tier.effects, tier.target);
    }

    pub(super) fn attack(&mut self, attack: &AttackSpec) {
        self.range("lethality", attack.lethality, -MAX_POWER..=MAX_POWER);
        self.effects("on_hit", &attack.on_hit, Target::Enemy);
        self.effects("on_damage", &attack.on_damage, Target::Enemy);
    }

    fn effects(&mut self, field: &str, effects: &[Effect], target: Target) {
        self.count(field, effects.len(), 0..=MAX_EFFECTS_IN_LIST);
        self.each(field, effects, |this, effect| this.effect(effect, target));
    }

    fn effect(&mut self, effect: &Effect, target: Target) {
        match *effect {
            Effect::Heal(_, amount) => self.range(1, amount, 1..=MAX_AMOUNT),
            Effect::Modify { by, .. } => self.range("by", by, -MAX_MODIFIER..=MAX_MODIFIER),
            Effect::Ongoing { power, .. } => self.range("power", power, 0..=MAX_POWER),
            Effect::Regenerate { amount, .. } => self.range("amount", amount, 1..=MAX_AMOUNT),
            Effect::Push { cells, .. } => self.range("cells", cells, 1..=MAX_AMOUNT),
            Effect::Summon(ref id) => self.within(0, |this| this.reference(Kind::Fighter, id)),
        }
        match (effect, target) {
            (Effect::Summon(_), Target::Cell) => {}
            (Effect::Summon(_), _) => self.error("a summons needs `target: Cell`", None),
            (_, Target::Cell) => self.error("a `Cell` holds nobody for this to affect", None),
            _ => {}
        }
    }
}
