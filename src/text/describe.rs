//! Rules text, generated from the data so that it cannot disagree with it.

use super::describe_effects::Subject;
use super::{Words, capitalised, signed, tr};
use crate::rules::arena::soak;
use crate::rules::common::reach;
use crate::rules::{
    ActionSource, AttackSpec, Borne, Duration, Effect, Expiry, GameView, GearId, HANDS, Lingering,
    Reach, Ruleset, Sheet, SpellId, Status, Target, Tier, UseLimit, Value,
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
        let (text, range) = (self.text, self.within(reach::range_of(self.setup, source)));
        let (whom, subject) = match spec.target {
            Target::Caster => (tr!(text, "target-caster"), Subject::You),
            Target::Ally => (tr!(text, "target-ally", range = range), Subject::They),
            Target::Enemy => (tr!(text, "target-enemy", range = range), Subject::They),
            Target::AllAllies => (tr!(text, "target-allies", range = range), Subject::They),
            Target::AllEnemies => (tr!(text, "target-enemies", range = range), Subject::They),
            Target::Line => (tr!(text, "target-line", range = range), Subject::They),
            Target::Cone => (tr!(text, "target-cone", range = range), Subject::They),
            Target::Wall(cells) => (
                tr!(text, "target-wall", range = range, cells = cells),
                Subject::They,
            ),
            Target::Around(radius) => (
                tr!(text, "target-around", radius = self.reach(radius)),
                Subject::They,
            ),
            Target::Chain { jumps, reach } => (
                tr!(
                    text,
                    "target-chain",
                    range = range,
                    jumps = jumps,
                    reach = self.reach(reach)
                ),
                Subject::They,
            ),
            Target::Fallen => (tr!(text, "target-fallen", range = range), Subject::They),
            Target::Cell => (tr!(text, "target-cell", range = range), Subject::They),
            Target::Area(radius) => (
                tr!(
                    text,
                    "target-area",
                    range = range,
                    radius = self.reach(radius)
                ),
                Subject::They,
            ),
        };
        let mut clauses = self.attack_clauses(source, user, Some(&whom));
        match spec.target {
            _ if !clauses.is_empty() => clauses.extend(self.introduced(
                tr!(text, "describe-hit-or-miss"),
                &spec.effects,
                subject,
            )),
            Target::Caster => clauses = self.effect_clauses(&spec.effects, subject),
            target => {
                let is_chosen = matches!(
                    target,
                    Target::Ally | Target::Enemy | Target::Cell | Target::Fallen
                );
                clauses.push(tr!(
                    text,
                    if is_chosen {
                        "describe-choose"
                    } else {
                        "describe-affects"
                    },
                    whom = whom
                ));
                clauses.extend(self.effect_clauses(&spec.effects, subject));
            }
        }
        let requirement = spec.requires.as_ref().map(|it| {
            tr!(
                text,
                "describe-requires",
                condition = self.condition_of(it, subject)
            )
        });
        let limit = spec
            .limit
            .map(|limit| tr!(text, "describe-limited", limit = self.limit(limit)));
        let costs = (!spec.costs.is_empty()).then(|| {
            tr!(
                text,
                "describe-costs",
                costs = text.all_of(spec.costs.iter().map(|&it| self.cost(it)))
            )
        });
        self.with_definitions(
            self.sentences(
                costs
                    .into_iter()
                    .chain(clauses)
                    .chain(requirement)
                    .chain(limit),
            ),
            spec.all_effects(),
        )
    }

    pub fn describe_gear(&self, id: GearId, user: Option<&Sheet>) -> String {
        let (text, gear) = (self.text, &self.setup[id]);
        let mut clauses = self.attack_clauses(ActionSource::Weapon(id), user, None);
        clauses.extend(self.effect_clauses(&gear.effects, Subject::You));
        let modifiers = text.all_of(
            gear.modifiers
                .iter()
                .map(|(value, by)| self.modifier(value, by)),
        );
        clauses.extend(
            (!modifiers.is_empty()).then(|| tr!(text, "describe-gives", modifiers = modifiers)),
        );
        clauses.extend(self.moment_clauses(&gear.when));
        let is_two_handed = gear.hands == HANDS && self.setup.rules.tracks_hands();
        clauses.extend(is_two_handed.then(|| tr!(text, "describe-two-handed")));
        clauses.extend(gear.needs_loading.then(|| tr!(text, "describe-loading")));
        let riders = gear
            .attack
            .iter()
            .flat_map(|it| [&it.on_hit, &it.on_damage]);
        let lists = riders.chain([&gear.effects]).chain(gear.when.values());
        self.with_definitions(
            self.sentences(clauses),
            lists.flat_map(|it| crate::rules::all_effects(it)).collect(),
        )
    }

    /// Empty if the source makes no attack.
    pub fn describe_attack(&self, source: ActionSource, user: Option<&Sheet>) -> String {
        self.sentences(self.attack_clauses(source, user, None))
    }

    pub(super) fn sentences(&self, clauses: impl IntoIterator<Item = String>) -> String {
        let sentences = clauses
            .into_iter()
            .map(|it| tr!(self.text, "describe-sentence", clause = capitalised(&it)));
        sentences.collect::<Vec<_>>().join(" ")
    }

    /// `no farther than Close`, or `at any range`.
    pub(super) fn within(&self, reach: Reach) -> String {
        let id = match reach {
            Reach::Contact | Reach::Close | Reach::Ranged => "range-band",
            Reach::Extreme => "range-any",
            Reach::Squares(_) => "range-squares",
        };
        tr!(self.text, id, range = self.reach(reach))
    }

    /// `on a hit, they fall prone`, unless there are no effects.
    pub(super) fn introduced(
        &self,
        when: String,
        effects: &[Effect],
        subject: Subject,
    ) -> Option<String> {
        (!effects.is_empty()).then(|| {
            tr!(
                self.text,
                "describe-when",
                when = when,
                effects = self.joined_clauses(effects, subject)
            )
        })
    }

    fn attack_clauses(
        &self,
        source: ActionSource,
        user: Option<&Sheet>,
        whom: Option<&str>,
    ) -> Vec<String> {
        let (text, Some(attack)) = (self.text, self.setup.attack(source)) else {
            return Vec::new();
        };
        let terms = match self.setup.rules.ruleset() {
            Ruleset::Arena => self.arena_terms(attack, user),
            Ruleset::Tactics => self.d20_terms(source, attack, user),
        };
        let (id, verb) = (
            whom.map_or("describe-attack", |_| "describe-attack-on"),
            text.variant("attack", attack.kind),
        );
        let clauses = [
            Some(tr!(
                text,
                id,
                verb = verb,
                whom = whom.unwrap_or_default(),
                terms = terms
            )),
            (attack.deadly).then(|| {
                tr!(
                    text,
                    "describe-deadly",
                    damage = self.setup.arena_rules().damage.deadly_hit
                )
            }),
            (attack.ignores_armour).then(|| tr!(text, "describe-ignores-armour")),
            self.introduced(tr!(text, "describe-on-hit"), &attack.on_hit, Subject::They),
            self.introduced(
                tr!(text, "describe-on-damage"),
                &attack.on_damage,
                Subject::They,
            ),
        ];
        clauses.into_iter().flatten().collect()
    }

    fn arena_terms(&self, attack: &AttackSpec, user: Option<&Sheet>) -> String {
        let power = match user {
            Some(user) => self.value_of(Value::Power, soak::attack_power(user, attack)),
            None => tr!(
                self.text,
                "describe-power",
                might = self.value(attack.might.into()),
                lethality = signed(attack.lethality)
            ),
        };
        tr!(
            self.text,
            "describe-arena-terms",
            power = power,
            dice = attack.free_dice
        )
    }

    /// `+1 Guard`.
    pub(super) fn modifier(&self, value: Value, by: i8) -> String {
        tr!(
            self.text,
            "describe-modifier",
            value = self.value(value),
            by = signed(by)
        )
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
            Status::Named(_) => self.status_in_brief(status),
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

    /// Short enough to float over a fighter.
    pub fn status_in_brief(&self, status: Status) -> String {
        match status {
            Status::Modify(..) => self.status(status),
            Status::Named(Borne { id, stacks: 1, .. }) => self.source(ActionSource::Status(id)),
            Status::Named(Borne { id, stacks, .. }) => tr!(
                self.text,
                "sheet-several",
                gear = self.source(ActionSource::Status(id)),
                count = stacks
            ),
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

    /// An effect in play: where it came from, what it does, and when it ends.
    pub fn lingering(&self, game: &GameView, effect: &Lingering) -> String {
        let name = |id| self.fighter(&game.fighter(id));
        let duration = self.expiry(game, effect.expiry);

        let status = match effect.status {
            Status::Named(borne) => tr!(
                self.text,
                "describe-borne",
                name = self.status(effect.status),
                rules = self.describe_status(borne.id)
            ),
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

    pub(super) fn expiry(&self, game: &GameView, expiry: Expiry) -> String {
        let name = |id| self.fighter(&game.fighter(id));
        match expiry {
            Expiry::Save => self.duration(Duration::SaveEnds, Subject::They),
            Expiry::RoundEnd => tr!(self.text, "expiry-round"),
            Expiry::Never => self.duration(Duration::Battle, Subject::They),
            Expiry::TurnStart(of) => tr!(self.text, "expiry-start", fighter = name(of)),
            Expiry::TurnEnd { of, from } if from > game.table.turn.number => {
                tr!(self.text, "expiry-next", fighter = name(of))
            }
            Expiry::TurnEnd { of, .. } => tr!(self.text, "expiry-end", fighter = name(of)),
        }
    }
}
