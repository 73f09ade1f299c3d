//! Checks the effect language that spells, powers and gear share.

use super::Checker;
use crate::content::locate::Step;
use crate::content::{Key, Kind};
use crate::rules::*;

const MAX_EFFECTS_IN_TIER: usize = 16;

pub(super) const MAX_MODIFIER: i8 = 20;
pub(super) const MAX_POWER: i8 = 40;
pub(super) const MAX_AMOUNT: u8 = 20;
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

    pub(super) fn condition(&mut self, condition: &Condition) {
        match *condition.subject() {
            Condition::Within(reach) => self.reach(reach),
            Condition::OutOfDice if self.ruleset == Ruleset::Tactics => {
                self.wrong_ruleset("`OutOfDice`", Ruleset::Arena)
            }
            _ => {}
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
            Effect::Ongoing { power, .. } if !(0..=MAX_POWER).contains(&power) => {
                let field = if self.is_written("damage") {
                    "damage"
                } else {
                    "power"
                };
                self.range(field, power, 0..=MAX_POWER)
            }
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
