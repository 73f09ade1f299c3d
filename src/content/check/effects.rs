//! Checks the effect language that spells, powers, gear, statuses and ground share.

use std::collections::BTreeMap;

use super::Checker;
use crate::content::{Key, Kind};
use crate::rules::{
    Argument, BOARD_SIZE, Duration, Effect, MAX_BRANCHES, MAX_EFFECT_NESTING, Moment, Needs, Reach,
    Redirection, Removal, Ruleset, Target, Value, Whose, all_effects,
};
use crate::storage::ron::locate::Step;

const MAX_EFFECTS_IN_TIER: usize = 16;
pub(super) const MAX_MODIFIER: i8 = 20;
pub(super) const MAX_POWER: i8 = 40;
pub(super) const MAX_AMOUNT: u8 = 20;

/// The context in which a list of effects is used.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    /// The target of the effects. For a rider, that is whoever was hit.
    pub target: Target,
    /// The spell, power, status or ground that holds the effects, or `None` for gear.
    owner: Option<&'a Key>,
    moment: Option<Moment>,
    /// Whether a roll has beaten a number, for `margin` to read.
    pub has_margin: bool,
    depth: usize,
}

impl<'a> Context<'a> {
    pub fn new(target: Target, owner: Option<&'a Key>) -> Self {
        Self {
            target,
            owner,
            moment: None,
            has_margin: false,
            depth: 0,
        }
    }

    pub fn is_in(&self, kinds: &[Kind]) -> bool {
        self.owner.is_some_and(|it| kinds.contains(&it.kind))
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

    /// The `when` of gear, or of the status or the ground that is its `owner`.
    pub(super) fn when(&mut self, moments: &BTreeMap<Moment, Vec<Effect>>, owner: Option<&Key>) {
        use Moment::*;
        if !self.check_effect_count(moments.values().map(|list| all_effects(list).len()).sum()) {
            return;
        }
        self.within("when", |this| {
            for (&moment, effects) in moments {
                let (field, kind) = (format!("{moment:?}"), owner.map(|it| it.kind));
                let fault = match (kind, moment) {
                    (Some(Kind::Ground), Enters | TurnStarts | TurnEnds | Expires) | (Some(Kind::Status), Expires) => None,
                    (Some(Kind::Ground), _) => Some("ground has only the moments `Enters`, `TurnStarts`, `TurnEnds` and `Expires`"),
                    (_, Enters) => Some("only ground is entered"),
                    (_, Expires) => Some("only a status or ground expires"),
                    _ => effects.is_empty().then_some("this holds no effects"),
                };
                this.require(&*field, fault.is_none(), fault.unwrap_or_default());
                this.only_in(Ruleset::Arena, &*field, &format!("`{field}`"), matches!(moment, Soaks | Surges | Counters | Dispels));
                let target = if moment.concerns_another() || kind == Some(Kind::Ground) { Target::Enemy } else { Target::Caster };
                this.effects(&*field, effects, Context { moment: Some(moment), ..Context::new(target, owner) });
            }
        });
    }

    pub(super) fn effects(&mut self, step: impl Into<Step>, effects: &[Effect], context: Context) {
        let mut earlier: Vec<Effect> = Vec::new();
        self.each(step, effects, |this, effect| {
            if let Some((theirs, what)) = effect
                .only_in()
                .filter(|&(theirs, _)| theirs != this.ruleset)
            {
                this.wrong_ruleset(what, theirs);
            }
            if let Some((argument, quantity, amount)) = effect.amount() {
                let step: Step = match argument {
                    Argument::Nth(index) => index.into(),
                    Argument::Named("power") if this.is_written("damage") => "damage".into(),
                    Argument::Named(field) => field.into(),
                };
                match amount.as_fixed() {
                    Some(number) => this.range(step, number, quantity.limits(this.ruleset)),
                    None => this.within(step, |this| this.formula(amount, context)),
                }
            }
            match this
                .unmet(effect.needs(), context.target)
                .or(out_of_place(effect, context))
            {
                Some(fault) => this.error(fault, None),
                None => this.arguments(effect, context),
            }
            this.warn_if_idle(effect, &earlier, context);
            earlier.push(effect.clone());
        });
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

    fn arguments(&mut self, effect: &Effect, context: Context) {
        match effect {
            Effect::Modify { value, .. } => self.within("value", |this| this.value(*value)),
            Effect::Summon(id) => self.within(0, |this| this.summons(id, context.owner)),
            Effect::Apply { status, .. } => {
                self.within("status", |this| this.reference(Kind::Status, status))
            }
            Effect::Remove(Removal::Status(status)) => {
                self.within(0, |this| this.reference(Kind::Status, status))
            }
            Effect::Lay { ground, lasts, .. } => {
                self.within("ground", |this| this.reference(Kind::Ground, ground));
                let is_timed = !matches!(
                    lasts,
                    Duration::SaveEnds
                        | Duration::UntilNextTurnStarts(Whose::Target)
                        | Duration::UntilNextTurnEnds(Whose::Target)
                );
                self.require(
                    "lasts",
                    is_timed,
                    "ground lasts `ThisTurn`, for the `Battle`, or until a turn of the `Caster`",
                );
            }
            Effect::If {
                condition,
                then,
                otherwise,
            } => {
                self.within("condition", |this| this.condition(condition, context));
                if then.is_empty() {
                    self.error(
                        "`then` is empty: for the opposite case, write `Not(...)`",
                        None,
                    );
                }
                if let Some(inner) = self.nested(context) {
                    self.effects("then", then, inner);
                    self.effects("otherwise", otherwise, inner);
                }
            }
            Effect::OneOf(lists) => {
                self.require(
                    0,
                    (2..=MAX_BRANCHES).contains(&lists.len()),
                    format!("`OneOf` holds from 2 to {MAX_BRANCHES} lists"),
                );
                if let Some(inner) = self.nested(context) {
                    self.within(0, |this| {
                        lists
                            .iter()
                            .enumerate()
                            .for_each(|(nth, list)| this.effects(nth, list, inner))
                    });
                }
            }
            Effect::OnCaster(effects) => self.on_others(0, effects, Target::Caster, context),
            Effect::OnOther(effects) | Effect::OnSource(effects) => {
                self.on_others(0, effects, Target::Enemy, context)
            }
            Effect::OnNearby(reach, effects) => {
                self.within(0, |this| this.reach(*reach));
                self.on_others(1, effects, Target::AllEnemies, context);
            }
            _ => {}
        }
    }

    fn on_others(&mut self, argument: usize, effects: &[Effect], target: Target, context: Context) {
        if effects.is_empty() {
            self.error("this holds no effects", None);
        }
        if let Some(inner) = self.nested(context) {
            self.effects(argument, effects, Context { target, ..inner });
        }
    }

    /// The context one level deeper, or an error if that is too deep.
    fn nested<'a>(&mut self, context: Context<'a>) -> Option<Context<'a>> {
        let depth = context.depth + 1;
        if depth > MAX_EFFECT_NESTING {
            self.error(format!("`If`, `OneOf`, `OnCaster` and their like nest at most {MAX_EFFECT_NESTING} deep"), None);
            return None;
        }
        Some(Context { depth, ..context })
    }

    fn summons(&mut self, fighter: &str, owner: Option<&Key>) {
        self.reference(Kind::Fighter, fighter);
        if let Some(Key { kind, .. }) =
            owner.filter(|owner| self.reachable_spells_and_powers(fighter).contains(owner))
        {
            self.error(format!("this summons itself: `{fighter}`, or someone whom they summon, knows this {kind}"), None);
        }
    }

    /// `earlier` are the effects before it in its list.
    fn warn_if_idle(&mut self, effect: &Effect, earlier: &[Effect], context: Context) {
        let ticks = matches!(
            effect,
            Effect::Ongoing {
                lasts: Duration::ThisTurn,
                ..
            } | Effect::Regenerate {
                lasts: Duration::ThisTurn,
                ..
            }
        );
        let is_like = |other: &Effect| {
            effect
                .lingers(0)
                .zip(other.lingers(0))
                .is_some_and(|((a, _), (b, _))| a == b)
        };
        let takes_the_cell = |it: &Effect| {
            matches!(it, Effect::Summon(_) | Effect::Teleport)
                || matches!(it, Effect::RaiseCover(_) if context.target == Target::Cell)
        };
        if ticks {
            self.warn(
                "this ends before it can act, which is as its bearer's turn starts",
                "make it last `UntilNextTurnEnds(Target)`, or longer",
            );
        } else if earlier.iter().any(is_like) {
            self.warn(
                "this replaces an earlier effect of the same sort, which so never acts",
                "keep one, or use a status with `stacks`",
            );
        } else if takes_the_cell(effect) && earlier.iter().any(takes_the_cell) {
            self.warn(
                "an earlier effect has taken this cell, so this one fails",
                "keep one of them",
            );
        } else if let Effect::If { condition, .. } = effect {
            self.within("condition", |this| {
                this.warn_if_never_met(condition, context.target)
            });
        }
    }
}

/// The error message, if an effect belongs to a moment and is not in one that suits it.
fn out_of_place(effect: &Effect, context: Context) -> Option<&'static str> {
    let moment = context.moment;
    Some(match effect {
        Effect::Cancel if !matches!(moment, Some(Moment::IsTargeted | Moment::IsHit)) => {
            "only the moments `IsTargeted` and `IsHit` have anything to cancel"
        }
        Effect::Redirect(_) if moment != Some(Moment::IsTargeted) => {
            "only the moment `IsTargeted` has anything to redirect"
        }
        Effect::Redirect(Redirection::ToSource) | Effect::OnSource(_)
            if !context.is_in(&[Kind::Status, Kind::Ground]) =>
        {
            "only a status or ground has a source"
        }
        Effect::OnOther(_) if !moment.is_some_and(Moment::involves_another) => {
            "there is no other fighter here: that takes a moment such as `IsHit`"
        }
        _ => return None,
    })
}
