//! Checks the effect language that spells, powers and gear share.

use super::Checker;
use crate::content::{Key, Kind};
use crate::rules::{
    Argument, BOARD_SIZE, Condition, Effect, MAX_EFFECT_NESTING, Needs, Quantity, Reach,
    Requirements, Ruleset, Target, Value,
};
use crate::storage::ron::locate::Step;

const MAX_EFFECTS_IN_TIER: usize = 16;

pub(super) const MAX_MODIFIER: i8 = 20;
pub(super) const MAX_POWER: i8 = 40;
pub(super) const MAX_AMOUNT: u8 = 20;
const MAX_HIT_POINTS_AT_ONCE: u8 = 100;

/// The context in which a list of effects is used.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    /// The target of the effects. For a rider, that is whoever was hit.
    target: Target,
    /// The spell or power that holds the effects, or `None` for gear.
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
            Condition::ManaLeft(_) if self.ruleset == Ruleset::Tactics => {
                self.wrong_ruleset("`ManaLeft`", Ruleset::Arena)
            }
            Condition::ManaLeft(dice) => self.range(0, dice, 1..=MAX_AMOUNT),
            Condition::Wounded
            | Condition::Surged
            | Condition::OutOfDice
            | Condition::IsAlly
            | Condition::IsEnemy
            | Condition::Not(_) => {}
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

    pub(super) fn check_effect_count(&mut self, effects: usize) -> bool {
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
            let Requirements {
                only_in,
                number,
                needs,
            } = effect.requirements();
            if let Some((theirs, what)) = only_in.filter(|&(theirs, _)| theirs != this.ruleset) {
                this.wrong_ruleset(what, theirs);
            }
            if let Effect::Modify { value, .. } = *effect {
                this.within("value", |this| this.value(value));
            }
            if let Some((argument, quantity)) = number {
                this.quantity(argument, quantity);
            }
            match (this.unmet(needs, context.target), effect) {
                (Some(fault), _) => this.error(fault, None),
                (None, Effect::Summon(id)) => {
                    this.within(0, |this| this.summons(id, context.owner))
                }
                (None, _) => this.inner_effects(effect, context),
            }
        });
    }

    fn quantity(&mut self, argument: Argument, quantity: Quantity) {
        let step: Step = match argument {
            Argument::Nth(index) => index.into(),
            Argument::Named("power") if self.is_written("damage") => "damage".into(),
            Argument::Named(field) => field.into(),
        };
        match (quantity, self.ruleset) {
            (Quantity::Amount(amount), Ruleset::Tactics) => {
                self.range(step, amount, 1..=MAX_HIT_POINTS_AT_ONCE)
            }
            (Quantity::Amount(amount) | Quantity::Cells(amount), _) => {
                self.range(step, amount, 1..=MAX_AMOUNT)
            }
            (Quantity::Modifier(by), _) => self.range(step, by, -MAX_MODIFIER..=MAX_MODIFIER),
            (Quantity::Power(power), _) => self.range(step, power, 0..=MAX_POWER),
        }
    }

    /// The error message, if the target does not meet an effect's needs.
    fn unmet(&self, needs: Needs, target: Target) -> Option<&'static str> {
        Some(match (needs, target) {
            (Needs::Cell | Needs::CellOrSmallestArea, Target::Cell)
            | (Needs::CellOrSmallestArea, Target::Area(Reach::Contact | Reach::Squares(1)))
            | (Needs::OneOtherFighter, Target::Ally | Target::Enemy) => return None,
            (Needs::Cell, _) => "this needs `target: Cell`",
            (Needs::CellOrSmallestArea, _) => match self.ruleset {
                Ruleset::Arena => "this needs `target: Cell` or `target: Area(Contact)`",
                Ruleset::Tactics => "this needs `target: Cell` or `target: Area(Squares(1))`",
            },
            (Needs::OneOtherFighter, _) => {
                "this needs one fighter to swap with: `target: Ally` or `target: Enemy`"
            }
            (Needs::OtherFighters, Target::Caster) => "casters cannot push or pull themselves",
            (Needs::Fighters | Needs::OtherFighters, Target::Cell) => {
                "a `Cell` holds nobody for this to affect: for the caster, write `OnCaster([...])`"
            }
            (Needs::Anything | Needs::Fighters | Needs::OtherFighters, _) => return None,
        })
    }

    fn inner_effects(&mut self, effect: &Effect, context: Context) {
        if let Effect::If {
            condition,
            then,
            otherwise,
        } = effect
        {
            self.within("condition", |this| this.condition(condition));
            let is_spell = context.owner.is_some_and(|owner| owner.kind == Kind::Spell);
            if !is_spell && *condition.subject() == Condition::Surged {
                self.error("only a spell can surge", None);
            } else if then.is_empty() {
                self.error(
                    "`then` is empty: for the opposite case, write `Not(...)`",
                    None,
                );
            }
            if let Some(inner) = self.nested(context) {
                self.effects("then", then, inner);
                self.effects("otherwise", otherwise, inner);
            }
        } else if let Effect::OnCaster(effects) = effect {
            if effects.is_empty() {
                self.error("this holds no effects", None);
            }
            if let Some(inner) = self.nested(context) {
                let target = Target::Caster;
                self.effects(0, effects, Context { target, ..inner });
            }
        }
    }

    /// The context one level deeper, or an error if that is too deep.
    fn nested<'a>(&mut self, context: Context<'a>) -> Option<Context<'a>> {
        let depth = context.depth + 1;
        if depth > MAX_EFFECT_NESTING {
            let message = format!("`If` and `OnCaster` nest at most {MAX_EFFECT_NESTING} deep");
            self.error(message, None);
            return None;
        }
        Some(Context { depth, ..context })
    }

    fn summons(&mut self, fighter: &str, owner: Option<&Key>) {
        self.reference(Kind::Fighter, fighter);
        if let Some(Key { kind, .. }) =
            owner.filter(|owner| self.reachable_spells_and_powers(fighter).contains(owner))
        {
            let message = format!(
                "this summons itself: `{fighter}`, or someone whom they summon, knows this {kind}"
            );
            self.error(message, None);
        }
    }
}
