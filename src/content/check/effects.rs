//! Checks spells, powers, and the effect language that they share with gear.

use super::Checker;
use crate::content::locate::Step;
use crate::content::{Key, Kind};
use crate::rules::*;

const MAX_EFFECTS_IN_TIER: usize = 16;

pub(super) const MAX_MODIFIER: i8 = 20;
pub(super) const MAX_POWER: i8 = 40;
const MAX_AMOUNT: u8 = 20;
const MAX_HIT_POINTS_AT_ONCE: u8 = 100;

/// Where a list of effects stands.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    /// What the effects happen to. For a rider that is whoever was hit.
    target: Target,
    /// The spell or the power, unless this is gear.
    owner: Option<&'a Key>,
    depth: usize,
}

impl<'a> Context<'a> {
    pub fn new(target: Target, owner: Option<&'a Key>) -> Self {
        Self {
            target,
            owner,
            depth: 0,
        }
    }
}

impl Checker<'_> {
    pub(super) fn power(&mut self, key: &Key, power: &Power) {
        self.name(&power.name);
        self.within("does", |this| {
    this.tier(key, &power.does);
    if power.action.cost().is_none() {
      let is_unaimed = matches!(power.does.target, Target::Caster | Target::AllAllies | Target::AllEnemies);
      this.require("target", is_unaimed, "nobody aims a power that triggers: its target is `Caster`, `AllAllies` or `AllEnemies`");
      this.require("attack", power.does.attack.is_none(), "no attack is made as a turn starts or ends: use `Hurt`");
    }
  });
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
        let context = Context::new(tier.target, Some(owner));
        let noun = if owner.kind == Kind::Spell {
            "tier"
        } else {
            "power"
        };
        if !self.is_few_enough(tier.all_effects().len()) {
            return;
        }
        if let Some(attack) = &tier.attack {
            let is_aimed = matches!(tier.target, Target::Enemy | Target::Area(_));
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
            let is_stated = tier.range.is_some() || tier.target == Target::Caster;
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
        if let Target::Area(reach) = tier.target {
            self.within("target", |this| this.reach(reach));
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
            self.within("requires", |this| this.condition(condition));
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

    pub(super) fn reach(&mut self, reach: Reach) {
        match (reach, self.ruleset) {
            (Reach::Squares(squares), Ruleset::Tactics) => {
                self.range(0, squares, 0..=BOARD_SIZE as u8)
            }
            (Reach::Squares(_), Ruleset::Arena) => {
                self.wrong_ruleset("`Squares`", Ruleset::Tactics)
            }
            (_, Ruleset::Tactics) => self.error(
                "Tactics has no bands",
                Some("write a number of squares, as in `Squares(5)`".into()),
            ),
            (_, Ruleset::Arena) => {}
        }
    }

    fn condition(&mut self, condition: &Condition) {
        if let Condition::Within(reach) = *condition.subject() {
            self.reach(reach);
        }
    }

    pub(super) fn value(&mut self, value: Value) {
        let other = [Ruleset::Arena, Ruleset::Tactics]
            .into_iter()
            .find(|&it| value.belongs_to(it));
        if let Some(theirs) = other.filter(|_| !value.belongs_to(self.ruleset)) {
            self.wrong_ruleset(&format!("`{value:?}`"), theirs);
        }
    }

    /// Whether the effect means anything in this file's ruleset.
    fn vocabulary(&mut self, effect: &Effect) {
        let (theirs, what) = match *effect {
            Effect::Modify { value, .. } => return self.within("value", |this| this.value(value)),
            Effect::If { ref condition, .. } => {
                return self.within("condition", |this| this.condition(condition));
            }
            Effect::Hurt(_) => (Ruleset::Tactics, "`Hurt`"),
            Effect::Prone => (Ruleset::Tactics, "`Prone`"),
            Effect::Grant(..) | Effect::Drain(..) => (Ruleset::Arena, "a pool of dice"),
            Effect::Heal(Vital::Stamina, _) => (Ruleset::Arena, "`Stamina`"),
            Effect::Regenerate {
                restores: Vital::Stamina,
                ..
            } => (Ruleset::Arena, "`Regenerate` without `restores: Life`"),
            Effect::Lock {
                kind: RollKind::Dispelling,
                ..
            } => (Ruleset::Arena, "`Dispelling`"),
            _ => return,
        };
        if theirs != self.ruleset {
            self.wrong_ruleset(what, theirs);
        }
    }

    pub(super) fn is_few_enough(&mut self, effects: usize) -> bool {
        if effects > MAX_EFFECTS_IN_TIER {
            self.error(
                format!("this has {effects} effects, and the limit is {MAX_EFFECTS_IN_TIER}"),
                None,
            );
        }
        effects <= MAX_EFFECTS_IN_TIER
    }

    pub(super) fn effects(&mut self, step: impl Into<Step>, effects: &[Effect], context: Context) {
        self.each(step, effects, |this, effect| {
            this.vocabulary(effect);
            this.numbers(effect);
            this.placement(effect, context);
            this.inner_effects(effect, context);
        });
    }

    fn numbers(&mut self, effect: &Effect) {
        let most = match self.ruleset {
            Ruleset::Arena => MAX_AMOUNT,
            Ruleset::Tactics => MAX_HIT_POINTS_AT_ONCE,
        };
        match *effect {
            Effect::Heal(_, amount) | Effect::Grant(_, amount) | Effect::Drain(_, amount) => {
                self.range(1, amount, 1..=most)
            }
            Effect::Hurt(amount) => self.range(0, amount, 1..=most),
            Effect::Modify { by, .. } => self.range("by", by, -MAX_MODIFIER..=MAX_MODIFIER),
            Effect::Ongoing { power, .. } => self.range("power", power, 0..=MAX_POWER),
            Effect::Regenerate { amount, .. } => self.range("amount", amount, 1..=most),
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
                return self.within(0, |this| this.summons(id, context.owner));
            }
            (Effect::Teleport, Target::Cell)
            | (
                Effect::RaiseCover(_),
                Target::Cell | Target::Area(Reach::Contact | Reach::Squares(1)),
            ) => return,
            (Effect::RaiseCover(_), _) if self.ruleset == Ruleset::Tactics => {
                "this needs `target: Cell` or `target: Area(Squares(1))`"
            }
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
                if context.owner.is_none_or(|owner| owner.kind != Kind::Spell)
                    && *condition.subject() == Condition::Surged =>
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

    fn summons(&mut self, fighter: &str, owner: Option<&Key>) {
        self.reference(Kind::Fighter, fighter);
        if let Some(Key { kind, .. }) =
            owner.filter(|owner| self.lore_in_reach_of(fighter).contains(owner))
        {
            let message = format!(
                "this summons itself: `{fighter}`, or someone whom they summon, knows this {kind}"
            );
            self.error(message, None);
        }
    }
}
