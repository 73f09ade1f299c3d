//! Rules text, generated from the data so that it cannot disagree with it.

use super::{Words, signed, tr};
use crate::rules::arena::soak;
use crate::rules::common::reach;
use crate::rules::{
    ActionSource, AttackSpec, Condition, Duration, Effect, Expiry, GameView, GearId, HANDS,
    Lingering, Moment, PoolKind, Ruleset, Sheet, SpellId, Status, Target, Tier, UseLimit, Value,
};

impl Words<'_> {
    /// Describes one tier of a spell. With a `user`, Power is shown as that fighter's total, not as a formula.
    pub fn describe_tier(&self, spell: SpellId, tier: Tier, user: Option<&Sheet>) -> String {
        self.describe_use(ActionSource::Spell(spell, tier), user)
    }

    /// Describes a spell tier or a power. `user` is as in [`Words::describe_tier`].
    pub fn describe_use(&self, source: ActionSource, user: Option<&Sheet>) -> String {
        let Some(spec) = self.setup.spec(source) else {
            return String::new();
        };
        let range = self.reach(reach::range_of(self.setup, source));
        let target = match spec.target {
            Target::Caster => self
                .text
                .variant("target-caster", self.setup.rules.ruleset()),
            Target::Ally => tr!(self.text, "target-ally", range = range),
            Target::Enemy => tr!(self.text, "target-enemy", range = range),
            Target::AllAllies => tr!(self.text, "target-allies", range = range),
            Target::AllEnemies => tr!(self.text, "target-enemies", range = range),
            Target::Cell => tr!(self.text, "target-cell", range = range),
            Target::Area(band) => tr!(
                self.text,
                "target-area",
                range = range,
                band = self.reach(band)
            ),
        };
        let attack = self.describe_attack(source, user).into_iter();
        let effects = (!spec.effects.is_empty()).then(|| self.describe_effects(&spec.effects));
        let what = self.text.clauses(attack.chain(effects));
        let target = match &spec.requires {
            Some(condition) => tr!(
                self.text,
                "describe-requires",
                target = target,
                condition = self.condition(condition)
            ),
            None => target,
        };
        let sentence = tr!(self.text, "describe-tier", target = target, what = what);
        match spec.limit {
            Some(limit) => tr!(
                self.text,
                "describe-limited",
                sentence = sentence,
                limit = self.limit(limit)
            ),
            None => sentence,
        }
    }

    pub fn describe_gear(&self, gear: GearId, user: Option<&Sheet>) -> String {
        let attack = self
            .describe_attack(ActionSource::Weapon(gear), user)
            .into_iter();
        let gear = &self.setup[gear];
        let effects = (!gear.effects.is_empty()).then(|| self.describe_effects(&gear.effects));
        let handling = [
            (
                gear.hands == HANDS && self.setup.rules.tracks_hands(),
                "describe-two-handed",
            ),
            (gear.needs_loading, "describe-loading"),
        ];
        let handling = handling
            .into_iter()
            .filter(|&(applies, _)| applies)
            .map(|(_, id)| tr!(self.text, id));
        let modifiers = gear
            .modifiers
            .iter()
            .map(|(value, by)| self.status(Status::Modify(value, by)));
        let modifiers = Some(self.text.list(modifiers)).filter(|list| !list.is_empty());
        let moments = gear
            .when
            .iter()
            .map(|(moment, effects)| self.describe_moment(*moment, effects));
        self.text.clauses(
            attack
                .chain(effects)
                .chain(modifiers)
                .chain(moments)
                .chain(handling),
        )
    }

    fn describe_moment(&self, moment: Moment, effects: &[Effect]) -> String {
        let clause = |effect: &Effect| match effect {
            Effect::OnCaster(own) => tr!(
                self.text,
                "describe-on-bearer",
                effects = self.describe_inner(own)
            ),
            _ if moment.concerns_another() => tr!(
                self.text,
                "describe-on-other",
                effects = self.describe_effect(effect)
            ),
            _ => self.describe_effect(effect),
        };
        tr!(
            self.text,
            "describe-moment",
            moment = self.text.variant("moment", moment),
            effects = self.text.list(effects.iter().map(clause))
        )
    }

    /// `None` if the source makes no attack.
    pub fn describe_attack(&self, source: ActionSource, user: Option<&Sheet>) -> Option<String> {
        let attack = self.setup.attack(source)?;
        let terms = match self.setup.rules.ruleset() {
            Ruleset::Arena => self.arena_terms(attack, user),
            Ruleset::Tactics => self.d20_terms(source, attack, user),
        };
        let rider = |id, effects: &[Effect]| {
            (!effects.is_empty())
                .then(|| tr!(self.text, id, effects = self.describe_inner(effects)))
        };
        let kind = self.text.variant("attack", attack.kind);
        let clauses = [
            Some(self.text.list([kind].into_iter().chain(terms))),
            rider("describe-on-hit", &attack.on_hit),
            rider("describe-on-damage", &attack.on_damage),
        ];
        Some(self.text.clauses(clauses.into_iter().flatten()))
    }

    fn arena_terms(&self, attack: &AttackSpec, user: Option<&Sheet>) -> Vec<String> {
        let power = match user {
            Some(user) => self.value_of(Value::Power, soak::attack_power(user, attack)),
            None => {
                let might = self.value(attack.might.into());
                tr!(
                    self.text,
                    "describe-power",
                    might = might,
                    lethality = signed(attack.lethality)
                )
            }
        };
        let parts = [
            Some(power),
            (attack.deadly).then(|| {
                tr!(
                    self.text,
                    "describe-deadly",
                    damage = self.setup.arena_rules().damage.deadly_hit
                )
            }),
            (attack.ignores_armour).then(|| tr!(self.text, "describe-ignores-armour")),
            (attack.free_dice > 0)
                .then(|| tr!(self.text, "describe-free-dice", dice = attack.free_dice)),
        ];
        parts.into_iter().flatten().collect()
    }

    pub fn describe_effects(&self, effects: &[Effect]) -> String {
        let described = effects.iter().map(|effect| self.describe_effect(effect));
        match effects.iter().any(is_compound) {
            true => self.text.clauses(described),
            false => self.text.list(described),
        }
    }

    /// Describes effects nested in a clause, in brackets if they have clauses of their own.
    fn describe_inner(&self, effects: &[Effect]) -> String {
        if effects.iter().any(is_compound) {
            return tr!(
                self.text,
                "describe-bracketed",
                effects = self.describe_effects(effects)
            );
        }
        let described: Vec<String> = effects
            .iter()
            .map(|effect| self.describe_effect(effect))
            .collect();
        described.join(&tr!(self.text, "and-separator"))
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    fn describe_effect(&self, effect: &Effect) -> String {
        let text = self.text;
        if let Some((status, lasts)) = effect.lingers() {
            return tr!(
                text,
                "describe-lasting",
                status = self.status(status),
                duration = self.duration(lasts)
            );
        }
        let dice = |id, kind: PoolKind, dice: u8| {
            tr!(text, id, dice = dice, pool = text.variant("pool", kind))
        };
        match *effect {
            Effect::Heal(vital, amount) => tr!(
                text,
                "describe-heal",
                amount = amount,
                vital = self.vital(vital)
            ),
            Effect::Hurt(amount) => tr!(text, "describe-damage", dice = amount),
            Effect::Prone => tr!(text, "describe-prone"),
            Effect::Push {
                cells,
                follow: false,
            } => tr!(text, "describe-push", cells = cells),
            Effect::Push {
                cells,
                follow: true,
            } => tr!(text, "describe-shove", cells = cells),
            Effect::Pull { cells } => tr!(text, "describe-pull", cells = cells),
            Effect::Grant(kind, count) => dice("describe-grant", kind, count),
            Effect::Drain(kind, count) => dice("describe-drain", kind, count),
            Effect::Remove(removal) => text.variant("describe-remove", removal),
            Effect::Swap => tr!(text, "describe-swap"),
            Effect::Teleport => tr!(text, "describe-teleport"),
            Effect::RaiseCover(kind) => {
                tr!(text, "describe-cover", cover = text.variant("cover", kind))
            }
            Effect::Summon(ref id) => {
                let profile = self.setup.profile_named(id);
                let name = profile.map_or_else(|| id.clone(), |profile| self.profile(profile));
                tr!(text, "describe-summon", fighter = name)
            }
            Effect::OnCaster(ref effects) => tr!(
                text,
                "describe-on-caster",
                effects = self.describe_inner(effects)
            ),
            Effect::If {
                ref condition,
                ref then,
                ref otherwise,
            } => tr!(
                text,
                if otherwise.is_empty() {
                    "describe-if"
                } else {
                    "describe-if-else"
                },
                condition = self.condition(condition),
                then = self.describe_inner(then),
                otherwise = self.describe_inner(otherwise),
            ),
            Effect::Modify { .. }
            | Effect::Ongoing { .. }
            | Effect::Regenerate { .. }
            | Effect::Lock { .. } => String::new(),
        }
    }

    pub fn condition(&self, mut condition: &Condition) -> String {
        let mut holds = true;
        while let Condition::Not(opposite) = condition {
            (condition, holds) = (opposite, !holds);
        }
        let holds = if holds { "yes" } else { "no" };
        match condition {
            Condition::Within(band) => tr!(
                self.text,
                "condition-within",
                holds = holds,
                band = self.reach(*band)
            ),
            Condition::ManaLeft(dice) => {
                tr!(self.text, "condition-manaleft", holds = holds, dice = *dice)
            }
            plain => tr!(
                self.text,
                &format!("condition-{plain:?}").to_lowercase(),
                holds = holds
            ),
        }
    }

    pub fn limit(&self, limit: UseLimit) -> String {
        match limit {
            UseLimit::PerTurn(times) => tr!(self.text, "limit-turn", times = times),
            UseLimit::PerBattle(times) => tr!(self.text, "limit-battle", times = times),
        }
    }

    pub fn status(&self, status: Status) -> String {
        match status {
            Status::Modify(value, by) => {
                tr!(
                    self.text,
                    "named-number",
                    name = self.value(value),
                    number = signed(by)
                )
            }
            Status::Ongoing { power } if self.setup.rules.ruleset() == Ruleset::Tactics => {
                tr!(self.text, "status-ongoing-damage", damage = power)
            }
            Status::Ongoing { power } => tr!(self.text, "status-ongoing", power = power),
            Status::Grabbing(_) => tr!(self.text, "status-grabbing"),
            Status::Running => tr!(
                self.text,
                "status-running",
                penalty = self.setup.tactics_rules().attacks.running_penalty
            ),
            Status::Lock(kind) => tr!(
                self.text,
                "status-lock",
                kind = self.text.variant("roll", kind)
            ),
            Status::Regenerate(vital, amount) => {
                tr!(
                    self.text,
                    "status-regenerate",
                    amount = amount,
                    vital = self.vital(vital)
                )
            }
        }
    }

    /// Short enough for a chip on a fighter's card.
    pub fn status_in_brief(&self, status: Status) -> String {
        match status {
            Status::Modify(..) => self.status(status),
            Status::Grabbing(_) => tr!(self.text, "chip-grabbing"),
            Status::Running => tr!(self.text, "chip-running"),
            Status::Lock(kind) => tr!(
                self.text,
                "chip-locked",
                kind = self.text.variant("roll", kind)
            ),
            Status::Ongoing { power } => tr!(self.text, "status-ongoing-brief", power = power),
            Status::Regenerate(_, amount) => {
                tr!(self.text, "status-regenerate-brief", amount = amount)
            }
        }
    }

    fn duration(&self, duration: Duration) -> String {
        match duration {
            Duration::UntilNextTurnStarts(whose) => self.text.variant("duration-start", whose),
            Duration::UntilNextTurnEnds(whose) => self.text.variant("duration-end", whose),
            plain => self.text.variant("duration", plain),
        }
    }

    /// An effect in play: where it came from, what it does, and when it ends.
    pub fn lingering(&self, game: &GameView, effect: &Lingering) -> String {
        let name = |id| self.fighter(&game.fighter(id));
        let duration = match effect.expiry {
            Expiry::Save => self.duration(Duration::SaveEnds),
            Expiry::Never => self.duration(Duration::Battle),
            Expiry::TurnStart(of) => tr!(self.text, "expiry-start", fighter = name(of)),
            Expiry::TurnEnd { of, from } if from > game.table.turn.number => {
                tr!(self.text, "expiry-next", fighter = name(of))
            }
            Expiry::TurnEnd { of, .. } => tr!(self.text, "expiry-end", fighter = name(of)),
        };
        let status = match effect.status {
            Status::Grabbing(target) => tr!(self.text, "status-holding", target = name(target)),
            status => self.status(status),
        };
        let origin = self.source(effect.origin);
        tr!(
            self.text,
            "describe-lingering",
            origin = origin,
            status = status,
            duration = duration
        )
    }
}

fn is_compound(effect: &Effect) -> bool {
    matches!(effect, Effect::If { .. } | Effect::OnCaster(_))
}
