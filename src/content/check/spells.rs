//! Checks spells and powers: their targets, ranges and use limits.

use super::Checker;
use super::effects::{Context, MAX_AMOUNT};
use crate::content::{Key, Kind};
use crate::rules::{
    Condition, Cost, MAX_FIGHTERS, Power, Quantity, Reach, Ruleset, Spell, Target, Tier, TierSpec,
    UseLimit,
};

impl Checker<'_> {
    pub(super) fn power(&mut self, key: &Key, power: &Power) {
        self.name(&power.name);
        self.within("does", |this| {
            if power.action.cost().is_none() {
                this.trigger(&power.does);
            }
            this.tier(key, &power.does);
        });
    }

    fn trigger(&mut self, does: &TierSpec) {
        use Target::{AllAllies, AllEnemies, Around, Caster};
        self.require(
            "target",
            matches!(does.target, Caster | AllAllies | AllEnemies | Around(_)),
            "nobody aims a power that triggers: its target is `Caster`, `AllAllies` or `AllEnemies`",
        );
        self.require(
            "attack",
            does.attack.is_none(),
            "no attack is made as a turn starts or ends: use `Hurt`",
        );
    }

    pub(super) fn spell(&mut self, key: &Key, spell: &Spell) {
        self.name(&spell.name);
        self.within("tiers", |this| {
            for (field, tier) in ["low", "mid", "high"].into_iter().zip(Tier::ALL) {
                this.within(field, |this| this.tier(key, &spell.tiers[tier]));
            }
        });
    }

    fn tier(&mut self, owner: &Key, tier: &TierSpec) {
        let mut context = Context::new(tier.target, Some(owner));
        let noun = if owner.kind == Kind::Spell {
            "tier"
        } else {
            "power"
        };
        if !self.check_effect_count(tier.all_effects().len()) {
            return;
        }
        if let Some(attack) = &tier.attack {
            let is_aimed = tier.target.is_aimed_at_enemy()
                || tier.target.is_area()
                || matches!(tier.target, Target::Around(_));
            let has_own_range = if self.ruleset == Ruleset::Arena {
                self.require(
                    "target",
                    is_aimed,
                    "an attack must target `Enemy` or an `Area`",
                );
                "an attack has the reach of its kind, and takes no `range`"
            } else {
                self.require(
                    "target",
                    is_aimed || tier.target == Target::AllEnemies,
                    "an attack must target `Enemy`, `AllEnemies` or an `Area`",
                );
                "the `range` of an attack goes inside the attack"
            };
            self.require("range", tier.range.is_none(), has_own_range);
            self.within("attack", |this| this.attack(attack, Some(owner)));
        } else {
            let is_stated =
                tier.range.is_some() || matches!(tier.target, Target::Caster | Target::Around(_));
            self.require(
                "range",
                is_stated,
                format!("a {noun} with no attack must state its `range`"),
            );
            let does_nothing =
                format!("this {noun} does nothing: give it an `attack` or `effects`");
            self.require("effects", !tier.effects.is_empty(), does_nothing);
        }
        if let Some(range) = tier.range {
            self.within("range", |this| this.reach(range));
        }
        self.within("target", |this| match tier.target {
            Target::Area(reach) | Target::Around(reach) => this.reach(reach),
            Target::Chain { jumps, reach } => {
                this.range("jumps", jumps, 1..=MAX_FIGHTERS as u8);
                this.within("reach", |this| this.reach(reach));
            }
            Target::Wall(length) => this.range(0, length, 1..=MAX_AMOUNT),
            _ => {}
        });
        let mut kinds = Vec::new();
        self.each("costs", &tier.costs, |this, cost| {
            let (Cost::Life(amount) | Cost::Stamina(amount) | Cost::Action(amount)) = *cost;
            this.range(0, amount.into(), Quantity::Points.limits(this.ruleset));
            this.only_in(
                Ruleset::Arena,
                0,
                "a pool of dice",
                !matches!(cost, Cost::Life(_)),
            );
            this.require(
                0,
                !kinds.contains(&std::mem::discriminant(cost)),
                "this kind of cost is given twice",
            );
            kinds.push(std::mem::discriminant(cost));
        });
        if let Some(UseLimit::PerTurn(times) | UseLimit::PerBattle(times)) = tier.limit {
            self.within("limit", |this| this.range(0, times, 1..=MAX_AMOUNT));
        }
        if let Some(condition) = &tier.requires {
            let is_one_fighter = matches!(
                tier.target,
                Target::Caster
                    | Target::Ally
                    | Target::Enemy
                    | Target::Chain { .. }
                    | Target::Fallen
            );
            self.require(
                "requires",
                is_one_fighter,
                "`requires` needs `Caster`, `Ally` or `Enemy` as the target",
            );
            self.within("requires", |this| {
                this.condition(condition, context);
                // Here an `Enemy` is always one.
                let target = if tier.target == Target::Enemy {
                    Target::Chain {
                        jumps: 1,
                        reach: Reach::Contact,
                    }
                } else {
                    tier.target
                };
                this.warn_if_never_met(condition, target);
            });
            let is_too_early = owner.kind == Kind::Spell
                && condition
                    .has_part(&|it| matches!(it, Condition::Surged | Condition::ManaLeft(_)));
            self.require(
                "requires",
                !is_too_early,
                "this is not known before the cast: use `If` among the effects",
            );
        }
        context.has_margin = owner.kind == Kind::Spell;
        self.effects("effects", &tier.effects, context);
    }
}
