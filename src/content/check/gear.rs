//! Checks a weapon, a suit of armour, a shield, a potion, an origin or a trait.

use super::Checker;
use super::effects::{Context, MAX_MODIFIER};
use crate::content::{ArtFolder, Kind};
use crate::rules::{AttackKind, Gear, HANDS, Modifiers, Ruleset, Target, all_effects};

impl Checker<'_> {
    pub(super) fn gear(&mut self, kind: Kind, gear: &Gear) {
        self.name(&gear.name);
        match (&gear.look, kind) {
            (None, _) => {}
            (Some(look), Kind::Weapon | Kind::Potion) => self.look(ArtFolder::Weapon, look),
            (Some(look), Kind::Shield) => self.look(ArtFolder::Shield, look),
            (Some(look), Kind::Armour) => self.look(ArtFolder::Armour, look),
            (Some(_), _) => self.require("look", false, "origins and traits have no look"),
        }
        match (&gear.attack, kind) {
            (Some(attack), Kind::Weapon) => {
                self.within("attack", |this| this.weapon_attack(attack))
            }
            (None, Kind::Weapon) => self.error("missing field `attack`", None),
            (Some(_), _) => self.require("attack", false, "only a weapon has an attack"),
            (None, _) => {}
        }
        self.range("hands", gear.hands, 1..=HANDS);
        self.require(
            "hands",
            kind != Kind::Armour || gear.hands == 1,
            "armour is worn, not held",
        );
        self.require(
            "hands",
            !matches!(kind, Kind::Origin | Kind::Trait) || gear.hands == 1,
            "origins and traits take no hands",
        );
        self.require(
            "when",
            kind != Kind::Potion || gear.when.is_empty(),
            "a potion works only when it is drunk",
        );
        self.when(&gear.when, None);
        self.only_in(
            Ruleset::Tactics,
            "needs_loading",
            "`needs_loading`",
            gear.needs_loading,
        );
        let is_fired = gear.attack_kind() == Some(AttackKind::Ranged);
        self.require(
            "needs_loading",
            is_fired || !gear.needs_loading,
            "only a ranged weapon is loaded",
        );
        if kind == Kind::Potion {
            self.potion(gear);
        } else {
            self.require(
                "effects",
                gear.effects.is_empty(),
                "only a potion has effects",
            );
        }
        self.modifiers(&gear.modifiers);
    }

    pub(super) fn modifiers(&mut self, modifiers: &Modifiers) {
        self.within("modifiers", |this| {
            for (value, amount) in modifiers.iter() {
                let field = format!("{value:?}");
                this.range(&*field, amount, -MAX_MODIFIER..=MAX_MODIFIER);
                this.within(&*field, |this| this.value(value));
            }
        });
    }

    fn potion(&mut self, potion: &Gear) {
        self.require(
            "effects",
            !potion.effects.is_empty(),
            "this potion does nothing: give it `effects`",
        );
        self.require(
            "modifiers",
            potion.modifiers.iter().next().is_none(),
            "a potion works by its `effects`, and has no modifiers",
        );
        if self.check_effect_count(all_effects(&potion.effects).len()) {
            self.effects("effects", &potion.effects, Context::new(Target::Ally, None));
        }
    }
}
