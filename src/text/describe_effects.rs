//! Effects as clauses: `they lose 1 stamina die and fall prone`.

use super::{Words, tr};
use crate::rules::{ActionSource, Duration, Effect, PoolKind, Removal, Ruleset, Vital, Whose};

/// Rules text speaks to the caster or the bearer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Subject {
    You,
    They,
}

/// Who does an effect, or has it done to them. `None` if it holds other effects.
fn subject_of(effect: &Effect, target: Subject) -> Option<Subject> {
    match effect {
        _ if effect.branch(0).is_some() => None,
        Effect::Grant(PoolKind::Mana, _)
        | Effect::Drain(PoolKind::Mana, _)
        | Effect::Swap
        | Effect::Teleport
        | Effect::RaiseCover(_)
        | Effect::Lay { .. }
        | Effect::Cancel
        | Effect::Redirect(_)
        | Effect::Summon(_) => Some(Subject::You),
        _ => Some(target),
    }
}

impl Words<'_> {
    /// Effects that follow one another and have the same subject share a clause.
    pub(super) fn effect_clauses(&self, effects: &[Effect], target: Subject) -> Vec<String> {
        let text = self.text;
        let runs = effects.chunk_by(|a, b| {
            subject_of(a, target).is_some_and(|it| Some(it) == subject_of(b, target))
        });
        let clause = |run: &[Effect]| match &run[0] {
            Effect::OnCaster(own) => self.joined_clauses(own, Subject::You),
            Effect::OnOther(list) => self.joined_clauses(list, Subject::They),
            Effect::OnSource(list) => tr!(
                text,
                "describe-on-source",
                effects = self.joined_clauses(list, Subject::They)
            ),
            Effect::OnNearby(reach, list) => tr!(
                text,
                "describe-on-nearby",
                reach = self.reach(*reach),
                effects = self.joined_clauses(list, Subject::They)
            ),
            Effect::OneOf(lists) => {
                let outcome = |(nth, list): (u8, &Vec<Effect>)| match list.is_empty() {
                    true => tr!(
                        text,
                        "describe-outcome",
                        number = nth,
                        effects = tr!(text, "describe-nothing")
                    ),
                    false => tr!(
                        text,
                        "describe-outcome",
                        number = nth,
                        effects = self.joined_clauses(list, target)
                    ),
                };
                tr!(
                    text,
                    "describe-one-of",
                    outcomes = (1..).zip(lists).map(outcome).collect::<Vec<_>>().join(" ")
                )
            }
            Effect::If {
                condition,
                then,
                otherwise,
            } => {
                let branch = |effects: &[Effect]| match effects
                    .iter()
                    .any(|it| matches!(it, Effect::If { .. }))
                {
                    true => tr!(
                        text,
                        "describe-bracketed",
                        effects = self.joined_clauses(effects, target)
                    ),
                    false => self.joined_clauses(effects, target),
                };
                tr!(
                    text,
                    if otherwise.is_empty() {
                        "describe-if"
                    } else {
                        "describe-if-else"
                    },
                    condition = self.condition_of(condition, target),
                    then = branch(then),
                    otherwise = branch(otherwise),
                )
            }
            first => {
                let last_as_long = |a: &Effect, b: &Effect| matches!((a, b), (Effect::Modify { lasts: a, .. }, Effect::Modify { lasts: b, .. }) if a == b);
                let phrases = run
                    .chunk_by(last_as_long)
                    .map(|group| self.phrase(group, target));
                let subject = text.variant("subject", subject_of(first, target).unwrap_or(target));
                tr!(
                    text,
                    "describe-clause",
                    subject = subject,
                    phrases = text.joined(phrases, "phrase-separator", "phrase-separator-last")
                )
            }
        };
        runs.map(clause).collect()
    }

    /// For effects that all hang on one condition or moment.
    pub(super) fn joined_clauses(&self, effects: &[Effect], target: Subject) -> String {
        self.effect_clauses(effects, target)
            .join(&tr!(self.text, "describe-and-then"))
    }

    /// A verb and its objects, for one effect or for modifiers that last as long.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn phrase(&self, group: &[Effect], target: Subject) -> String {
        let text = self.text;
        let until = group[0]
            .lasts()
            .map(|lasts| self.duration(lasts, target))
            .unwrap_or_default();
        let amount = group[0]
            .amount()
            .map_or(0.into(), |(.., amount)| self.amount(amount, target));
        macro_rules! say {
            ($id:expr $(, $name:ident = $value:expr)*) => {
                tr!(text, $id, until = until $(, $name = $value)*)
            };
        }
        let pool = |kind: PoolKind| text.variant("pool", kind);
        match group[0] {
            Effect::Heal(vital, _) => {
                say!("effect-heal", amount = amount, vital = self.vital(vital))
            }
            Effect::Hurt(_) if self.setup.rules.ruleset() == Ruleset::Arena => {
                say!("effect-lose-life", amount = amount)
            }
            Effect::Hurt(_) => say!("effect-hurt", amount = amount),
            Effect::Hit { .. } => say!("effect-hit", power = amount),
            Effect::Revive(_) => say!(
                "effect-revive",
                amount = amount,
                vital = self.vital(Vital::Life)
            ),
            Effect::Prone => say!("effect-prone"),
            Effect::Down => say!("effect-down"),
            Effect::Push { follow: false, .. } => say!("effect-push", cells = amount),
            Effect::Push { follow: true, .. } => say!("effect-shove", cells = amount),
            Effect::Pull { .. } => say!("effect-pull", cells = amount),
            Effect::Grant(PoolKind::Mana, _) => say!("effect-add-mana", dice = amount),
            Effect::Drain(PoolKind::Mana, _) => say!("effect-burn-mana", dice = amount),
            Effect::Grant(kind, _) => say!("effect-grant", dice = amount, pool = pool(kind)),
            Effect::Drain(kind, _) => say!("effect-drain", dice = amount, pool = pool(kind)),
            Effect::Remove(Removal::Status(ref id)) => {
                say!("effect-remove", which = self.status_named(id))
            }
            Effect::Remove(ref removal) => {
                say!("effect-remove", which = text.variant("removal", removal))
            }
            Effect::Apply { ref status, .. } => say!(
                "effect-apply",
                status = self.status_named(status),
                stacks = amount
            ),
            Effect::Lay { ref ground, .. } => {
                let name = self
                    .setup
                    .ground_named(ground)
                    .map(|it| self.source(ActionSource::Ground(it)));
                say!(
                    "effect-lay",
                    ground = name.unwrap_or_else(|| ground.clone()),
                    stacks = amount
                )
            }
            Effect::Cancel => say!("effect-cancel"),
            Effect::Redirect(to) => text.variant("effect-redirect", to),
            Effect::Swap => say!("effect-swap"),
            Effect::Teleport => say!("effect-teleport"),
            Effect::RaiseCover(kind) => say!("effect-cover", cover = text.variant("cover", kind)),
            Effect::Summon(ref id) => {
                let name = self.setup.profile_named(id).map(|it| self.profile(it));
                say!(
                    "effect-summon",
                    fighter = name.unwrap_or_else(|| id.clone())
                )
            }
            Effect::Modify { .. } => {
                let modifiers = group.iter().filter_map(|effect| {
                    let Effect::Modify { value, by, .. } = effect else {
                        return None;
                    };
                    Some(tr!(
                        text,
                        "describe-modifier",
                        value = self.value(*value),
                        by = self.signed_amount(by, target)
                    ))
                });
                say!("effect-modify", modifiers = text.all_of(modifiers))
            }
            Effect::Ongoing { .. } => match self.setup.rules.ruleset() {
                Ruleset::Arena => say!("effect-ongoing", power = amount),
                Ruleset::Tactics => say!("effect-ongoing-damage", power = amount),
            },
            Effect::Regenerate { restores, .. } => say!(
                "effect-regenerate",
                amount = amount,
                vital = self.vital(restores)
            ),
            Effect::Lock { kind, .. } => {
                say!("effect-lock", roll = text.variant("roll-verb", kind))
            }
            Effect::If { .. }
            | Effect::OneOf(_)
            | Effect::OnCaster(_)
            | Effect::OnOther(_)
            | Effect::OnSource(_)
            | Effect::OnNearby(..) => String::new(),
        }
    }

    pub(super) fn duration(&self, duration: Duration, target: Subject) -> String {
        let subject = |whose| {
            if whose == Whose::Caster {
                Subject::You
            } else {
                target
            }
        };
        match duration {
            Duration::UntilNextTurnStarts(whose) => {
                self.text.variant("duration-start", subject(whose))
            }
            Duration::UntilNextTurnEnds(whose) => self.text.variant("duration-end", subject(whose)),
            plain => self.text.variant("duration", plain),
        }
    }
}
