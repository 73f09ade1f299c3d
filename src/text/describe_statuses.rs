//! Rules text for statuses and ground.

use std::collections::BTreeMap;

use super::describe_effects::Subject;
use super::{Words, tr};
use crate::rules::{ActionSource, Effect, Footing, GroundId, Moment, StatusId, all_effects};

impl Words<'_> {
    pub fn describe_status(&self, id: StatusId) -> String {
        let (text, status) = (self.text, &self.setup[id]);
        let modifiers = text.all_of(
            status
                .modifiers
                .iter()
                .map(|(value, by)| self.modifier(value, by)),
        );
        let form = status
            .form
            .as_ref()
            .and_then(|it| self.setup.profile_named(it));
        let before = [
            (!modifiers.is_empty()).then(|| {
                tr!(
                    text,
                    if status.stacks > 1 {
                        "describe-gives-each"
                    } else {
                        "describe-gives"
                    },
                    modifiers = modifiers
                )
            }),
            status.attacks.map(|it| text.variant("describe-limit", it)),
            status
                .changes_side
                .then(|| tr!(text, "describe-changes-side")),
            form.map(|it| tr!(text, "describe-form", form = self.profile(it))),
        ];
        let locks = status.locks.iter().map(|kind| {
            tr!(
                text,
                "describe-locked",
                roll = text.variant("roll-verb", kind)
            )
        });
        let after = [
            (status.stacks > 1).then(|| tr!(text, "describe-stacks", stacks = status.stacks)),
            status
                .uses
                .map(|times| tr!(text, "describe-uses", times = times)),
        ];
        self.sentences(
            before
                .into_iter()
                .flatten()
                .chain(locks)
                .chain(self.moment_clauses(&status.when))
                .chain(after.into_iter().flatten()),
        )
    }

    pub fn describe_ground(&self, id: GroundId) -> String {
        let (text, ground) = (self.text, &self.setup[id]);
        let footing = (ground.movement != Footing::Free)
            .then(|| text.variant("describe-footing", ground.movement));
        let moments = ground.when.iter().filter_map(|(&moment, effects)| {
            self.introduced(self.ground_moment(id, moment), effects, Subject::They)
        });
        let every = ground
            .every
            .map(|rounds| tr!(text, "describe-every", rounds = rounds));
        self.sentences(footing.into_iter().chain(every).chain(moments))
    }

    fn ground_moment(&self, ground: GroundId, moment: Moment) -> String {
        match self.setup[ground].movement {
            Footing::Drops if moment == Moment::Enters => tr!(self.text, "ground-moment-over"),
            _ => self.text.variant("ground-moment", moment),
        }
    }

    /// `Fire, as Bren enters it: 42% to be hurt`.
    #[cfg(feature = "gui")]
    pub fn hazard(&self, game: &crate::rules::GameView, hazard: &crate::odds::Hazard) -> String {
        let (id, chance) = match hazard.harm {
            harm if harm.downs > 0.0 => ("hazard-downs", harm.downs),
            harm if harm.hurts > 0.0 => ("hazard-hurts", harm.hurts),
            _ => ("hazard-acts", hazard.chance),
        };
        let when = if hazard.patch.footing == Footing::Drops {
            "over".into()
        } else {
            format!("{:?}", hazard.moment).to_lowercase()
        };
        tr!(
            self.text,
            "hazard",
            ground = self.source(ActionSource::Ground(hazard.patch.ground)),
            fighter = self.fighter_in_brief(&game.fighter(hazard.fighter)),
            when = when,
            odds = tr!(self.text, id, chance = self.text.whole_percent(chance))
        )
    }

    /// Ground in play: what it is, when it ends, and what it does.
    #[cfg(feature = "gui")]
    pub fn patch(&self, game: &crate::rules::GameView, patch: crate::rules::Patch) -> String {
        tr!(
            self.text,
            match (patch.source, patch.expiry) {
                (Some(_), _) => "describe-patch",
                (None, crate::rules::Expiry::Never) => "describe-permanent",
                (None, _) => "describe-drawn",
            },
            name = self.source(ActionSource::Ground(patch.ground)),
            stacks = patch.stacks,
            duration = self.expiry(game, patch.expiry),
            rules = self.describe_ground(patch.ground)
        )
    }

    pub(super) fn moment_clauses(&self, when: &BTreeMap<Moment, Vec<Effect>>) -> Vec<String> {
        let subject = |moment: &Moment| {
            if moment.concerns_another() {
                Subject::They
            } else {
                Subject::You
            }
        };
        when.iter()
            .filter_map(|(moment, effects)| {
                self.introduced(
                    self.text.variant("moment", moment),
                    effects,
                    subject(moment),
                )
            })
            .collect()
    }

    /// `description`, and after it what each status and ground that these effects lead to does.
    pub(super) fn with_definitions<'e>(
        &'e self,
        mut description: String,
        mut effects: Vec<&'e Effect>,
    ) -> String {
        let (mut defined, mut nth) = (Vec::new(), 0);
        while let Some(effect) = effects.get(nth) {
            let found = match effect {
                Effect::Apply { status, .. } => self.setup.status_named(status).map(|it| {
                    (
                        ActionSource::Status(it),
                        self.describe_status(it),
                        &self.setup[it].when,
                    )
                }),
                Effect::Lay { ground, .. } => self.setup.ground_named(ground).map(|it| {
                    (
                        ActionSource::Ground(it),
                        self.describe_ground(it),
                        &self.setup[it].when,
                    )
                }),
                _ => None,
            };
            if let Some((source, rules, when)) =
                found.filter(|(source, rules, _)| !defined.contains(source) && !rules.is_empty())
            {
                description = tr!(
                    self.text,
                    "describe-definition",
                    description = description,
                    name = self.source(source),
                    rules = rules
                );
                defined.push(source);
                effects.extend(when.values().flat_map(|it| all_effects(it)));
            }
            nth += 1;
        }
        description
    }
}
