//! Checks gear, spells, and the effect language that both are written in.

use super::Checker;
use crate::content::locate::Step;
use crate::content::{ArtFolder, Kind};
use crate::rules::*;

const MAX_EFFECTS_IN_TIER: usize = 16;
const MAX_FREE_DICE: u8 = 10;
const MAX_MODIFIER: i8 = 20;
const MAX_POWER: i8 = 40;
const MAX_AMOUNT: u8 = 20;

/// Where a list of effects stands.
#[derive(Clone, Copy)]
struct Context<'a> {
    /// What the effects happen to. For a rider that is whoever was hit.
    target: Target,
    /// The id of the spell, unless this is a weapon.
    spell: Option<&'a str>,
    depth: usize,
}

impl Checker<'_> {
    pub(super) fn gear(&mut self, kind: Kind, gear: &Gear) {
        self.name(&gear.name);
        match (&gear.look, kind) {
            (None, _) => {}
            (Some(look), Kind::Weapon) => self.look(ArtFolder::Weapon, look),
            (Some(look), Kind::Shield) => self.look(ArtFolder::Shield, look),
            (Some(_), _) => self.require("look", false, "armour has no look of its own"),
        }
        match (&gear.attack, kind) {
            (Some(attack), Kind::Weapon) => {
                self.within("attack", |this| this.weapon_attack(attack))
            }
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

    pub(super) fn spell(&mut self, id: &str, spell: &Spell) {
        self.name(&spell.name);
        self.within("tiers", |this| {
            for (field, tier) in ["low", "mid", "high"].into_iter().zip(Tier::ALL) {
                this.within(field, |this| this.tier(id, &spell.tiers[tier]));
            }
        });
    }

    fn tier(&mut self, spell: &str, tier: &TierSpec) {
        let context = Context {
            target: tier.target,
            spell: Some(spell),
            depth: 0,
        };
        if !self.is_few_enough(tier.all_effects().len()) {
            return;
        }
        if let Some(attack) = &tier.attack {
            let is_aimed = matches!(tier.target, Target::Enemy | Target::Area(_));
            self.require(
                "target",
                is_aimed,
                "an attack must target `Enemy` or an `Area`",
            );
            let has_own_range = "an attack has the reach of its kind, and takes no `range`";
            self.require("range", tier.range.is_none(), has_own_range);
            self.within("attack", |this| this.attack(attack, Some(spell)));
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
        if let Some(UseLimit::PerTurn(times) | UseLimit::PerBattle(times)) = tier.limit {
            self.within("limit", |this| this.range(0, times, 1..=MAX_AMOUNT));
        }
        if let Some(condition) = &tier.requires {
            let is_one_fighter =
                matches!(tier.target, Target::Caster | Target::Ally | Target::Enemy);
            self.require(
                "requires",
                is_one_fighter,
                "`requires` needs `Caster`, `Ally` or `Enemy` as the target",
            );
            let too_early =
                "nobody knows before a cast whether it will surge: use `If` among the effects";
            self.require(
                "requires",
                *condition.subject() != Condition::Surged,
                too_early,
            );
        }
        self.effects("effects", &tier.effects, context);
    }

    pub(super) fn weapon_attack(&mut self, attack: &AttackSpec) {
        if self
            .is_few_enough(all_effects(&attack.on_hit).len() + all_effects(&attack.on_damage).len())
        {
            self.attack(attack, None);
        }
    }

    fn is_few_enough(&mut self, effects: usize) -> bool {
        if effects > MAX_EFFECTS_IN_TIER {
            self.error(
                format!("this has {effects} effects, and the limit is {MAX_EFFECTS_IN_TIER}"),
                None,
            );
        }
        effects <= MAX_EFFECTS_IN_TIER
    }

    fn attack(&mut self, attack: &AttackSpec, spell: Option<&str>) {
        let riders = Context {
            target: Target::Enemy,
            spell,
            depth: 0,
        };
        self.range("lethality", attack.lethality, -MAX_POWER..=MAX_POWER);
        self.range("free_dice", attack.free_dice, 0..=MAX_FREE_DICE);
        self.effects("on_hit", &attack.on_hit, riders);
        self.effects("on_damage", &attack.on_damage, riders);
    }

    fn effects(&mut self, step: impl Into<Step>, effects: &[Effect], context: Context) {
        self.each(step, effects, |this, effect| {
            this.numbers(effect);
            this.placement(effect, context);
            this.inner_effects(effect, context);
        });
    }

    fn numbers(&mut self, effect: &Effect) {
        match *effect {
            Effect::Heal(_, amount) | Effect::Grant(_, amount) | Effect::Drain(_, amount) => {
                self.range(1, amount, 1..=MAX_AMOUNT)
            }
            Effect::Modify { by, .. } => self.range("by", by, -MAX_MODIFIER..=MAX_MODIFIER),
            Effect::Ongoing { power, .. } => self.range("power", power, 0..=MAX_POWER),
            Effect::Regenerate { amount, .. } => self.range("amount", amount, 1..=MAX_AMOUNT),
            Effect::Push { cells, .. } | Effect::Pull { cells } => {
                self.range("cells", cells, 1..=MAX_AMOUNT)
            }
            _ => {}
        }
    }

    /// Whether the effect has what it needs to work on.
    fn placement(&mut self, effect: &Effect, context: Context) {
        let fault = match (effect, context.target) {
            (Effect::Summon(id), Target::Cell) => {
                return self.within(0, |this| this.summons(id, context.spell));
            }
            (Effect::Teleport, Target::Cell)
            | (Effect::RaiseCover(_), Target::Cell | Target::Area(Band::Contact)) => return,
            (Effect::Summon(_) | Effect::Teleport, _) => "this needs `target: Cell`",
            (Effect::RaiseCover(_), _) => "this needs `target: Cell` or `target: Area(Contact)`",
            (Effect::Swap, Target::Ally | Target::Enemy) => return,
            (Effect::Swap, _) => {
                "this needs one fighter to swap with: `target: Ally` or `target: Enemy`"
            }
            (Effect::Push { .. } | Effect::Pull { .. }, Target::Caster) => {
                "casters cannot push or pull themselves"
            }
            (Effect::If { condition, .. }, _)
                if context.spell.is_none() && *condition.subject() == Condition::Surged =>
            {
                "only a spell can surge"
            }
            (Effect::If { then, .. }, _) if then.is_empty() => {
                "`then` is empty: for the opposite case, write `Not(...)`"
            }
            (Effect::OnCaster(effects), _) if effects.is_empty() => "this holds no effects",
            (Effect::If { .. } | Effect::OnCaster(_), _) => return,
            (_, Target::Cell) if !effect.is_impersonal() => {
                "a `Cell` holds nobody for this to affect: for the caster, write `OnCaster([...])`"
            }
            _ => return,
        };
        self.error(fault, None);
    }

    fn inner_effects(&mut self, effect: &Effect, context: Context) {
        let inner = Context {
            depth: context.depth + 1,
            ..context
        };
        match effect {
            Effect::If { .. } | Effect::OnCaster(_) if inner.depth > MAX_EFFECT_NESTING => {
                self.error(
                    format!("`If` and `OnCaster` nest at most {MAX_EFFECT_NESTING} deep"),
                    None,
                );
            }
            Effect::If {
                then, otherwise, ..
            } => {
                self.effects("then", then, inner);
                self.effects("otherwise", otherwise, inner);
            }
            Effect::OnCaster(effects) => self.effects(
                0,
                effects,
                Context {
                    target: Target::Caster,
                    ..inner
                },
            ),
            _ => {}
        }
    }

    fn summons(&mut self, fighter: &str, spell: Option<&str>) {
        self.reference(Kind::Fighter, fighter);
        if spell.is_some_and(|spell| self.spells_in_reach_of(fighter).contains(spell)) {
            let message = format!(
                "this summons itself: `{fighter}`, or someone whom they summon, knows this spell"
            );
            self.error(message, None);
        }
    }
}
