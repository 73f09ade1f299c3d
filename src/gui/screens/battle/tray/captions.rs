//! What the tray says about dice that have landed.

use bevy_egui::egui::Color32;

use super::Tray;
use crate::gui::view::Cue;
use crate::rules::{
    ActionSource, AttackKind, Event, GameView, Ruleset, Sum, Value, Verdict, tactics,
};
use crate::text::{Line, Tone, Words, tr};

#[derive(Default)]
pub struct Caption {
    pub title: Option<(String, Color32)>,
    pub sum: String,
    pub need: String,
    pub verdict: Option<Line>,
    /// Every modifier with its source, for the tooltip.
    pub working: Option<String>,
    /// Whether the dice on show are those of an attack.
    pub is_of_attack: bool,
}

impl Tray {
    pub(super) fn settle(&mut self, words: Words, game: &GameView, cue: &Cue) {
        let text = words.text;
        let says = |tone, id| Line {
            text: tr!(text, id),
            tone,
        };
        let either = |success, id| {
            if success {
                says(Tone::Good, id)
            } else {
                says(Tone::Plain, "tray-failure")
            }
        };
        let needs = |need: i32| tr!(text, "tray-needs", need = need);
        let needs_parts = |value, need: &Sum| {
            if need.0.iter().all(|term| term.value == value) {
                return tr!(text, "tray-needs", need = words.values(value, need));
            }
            tr!(
                text,
                "tray-needs-parts",
                need = need.total(),
                parts = words.values(value, need)
            )
        };
        let working = |bonus, need| {
            Some(tr!(
                text,
                "tray-working",
                bonus = words.sum_breakdown(bonus),
                need = words.sum_breakdown(need)
            ))
        };
        let (sum, need, verdict) = match cue.event {
            Event::ManaRolled(ref roll) => {
                let verdict = Line {
                    text: tr!(text, "tray-mana-verdict", dice = roll.total()),
                    tone: Tone::Magic,
                };
                (words.dice_sum(roll), tr!(text, "tray-mana-note"), verdict)
            }
            Event::MoveTried {
                roll: Some(ref roll),
                ref need,
                success,
                ..
            } => (
                words.dice_sum(roll),
                needs(need.total()),
                either(success, "tray-success"),
            ),
            Event::AttackRolled { ref roll, .. } if roll.discarded.is_some() => (
                String::new(),
                tr!(text, "tray-crowded"),
                says(Tone::Warning, "tray-crowded-verdict"),
            ),
            Event::AttackCompared {
                strike,
                ref skill,
                ref need,
                verdict,
            } => {
                let kind = strike.attack.spec(game.setup).kind;
                let (with, against) = match (game.ruleset(), kind) {
                    (Ruleset::Tactics, _) => (
                        Value::Attack,
                        tactics::modifiers::ability_and_defence(game.setup, strike.attack.source)
                            .1
                            .into(),
                    ),
                    (_, AttackKind::Melee) => (Value::Melee, Value::Melee),
                    (_, AttackKind::Ranged) => (Value::Shooting, Value::Cover),
                };
                let is_escape = matches!(strike.attack.source, ActionSource::Escape(_));
                let (tone, id) = match verdict {
                    Verdict::Hit if is_escape => (Tone::Good, "tray-escaped"),
                    Verdict::Miss if is_escape => (Tone::Plain, "tray-failure"),
                    Verdict::Hit => (Tone::Harm, "tray-hit"),
                    Verdict::Miss => (Tone::Plain, "tray-miss"),
                    Verdict::Threat => (Tone::Warning, "tray-threat"),
                };
                let is_settled = verdict != Verdict::Threat;
                let verdict = tr!(
                    text,
                    id,
                    fighter = words.fighter(&game.fighter(strike.defender))
                );
                let dice = (strike.dice_total > 0).then_some(&self.attack_roll);
                self.caption.working = working(skill, need);
                // The next target of an area attack meets the dice afresh.
                self.caption.is_of_attack &= !is_settled;
                (
                    match strike.attack.source {
                        ActionSource::Escape(stat) => {
                            words.escape_sum(&self.attack_roll, stat, skill)
                        }
                        _ => words.roll_sum(dice, with, skill),
                    },
                    needs_parts(against, need),
                    Line {
                        text: verdict,
                        tone,
                    },
                )
            }
            Event::CounterRolled {
                strike,
                ref roll,
                ref bonus,
                voids,
            } => {
                self.knock(voids, cue.at);
                self.caption.working = (!bonus.is_empty()).then(|| words.sum_breakdown(bonus));
                (
                    words.reaction_sum(roll, Value::Counter, bonus),
                    tr!(text, "tray-needs-to-void", need = strike.dice_total),
                    either(voids, "tray-voided"),
                )
            }
            Event::SoakRolled {
                ref roll,
                ref protection,
                ref power,
                success,
                ..
            } => {
                self.caption.working = working(protection, power);
                let sum = words.roll_sum(Some(roll), Value::Protection, protection);
                (
                    sum,
                    needs_parts(Value::Power, power),
                    either(success, "tray-soaked"),
                )
            }
            Event::CastRolled {
                ref roll,
                total,
                need,
                surge,
                ..
            } => {
                let verdict = if surge {
                    says(Tone::Warning, "tray-surge")
                } else {
                    either(total >= need, "tray-success")
                };
                (words.cast_sum(roll, total, surge), needs(need), verdict)
            }
            Event::DispelRolled {
                ref roll,
                ref bonus,
                against,
                success,
                overload,
                ..
            } => {
                self.knock(success, cue.at);
                let verdict = if overload {
                    says(Tone::Warning, "tray-overload")
                } else {
                    either(success, "tray-dispelled")
                };
                self.caption.working = (!bonus.is_empty()).then(|| words.sum_breakdown(bonus));
                (
                    words.reaction_sum(roll, Value::Dispel, bonus),
                    tr!(text, "tray-needs-more", need = against),
                    verdict,
                )
            }
            Event::SaveRolled { ref roll, need, .. } => (
                words.dice_sum(roll),
                needs(need),
                either(roll.total() >= need, "tray-saved"),
            ),
            Event::DamageRolled {
                ref roll,
                ref bonus,
                is_critical,
                ..
            } => {
                let id = if is_critical {
                    "tray-critical"
                } else {
                    "tray-damage-verdict"
                };
                let verdict = tr!(text, id, damage = (roll.total() + bonus.total()).max(0));
                (
                    words.damage_sum(roll, bonus.total()),
                    words.sum_breakdown(bonus),
                    Line {
                        text: verdict,
                        tone: Tone::Harm,
                    },
                )
            }
            Event::DeathSaveRolled {
                fighter,
                ref roll,
                need,
            } => {
                let failures = tr!(
                    text,
                    "tray-failures",
                    failed = game.fighter(fighter).stance.failed_saves,
                    most = game.tactics_rules().saves.failures_to_die
                );
                let verdict = if roll.total() >= need {
                    says(Tone::Good, "tray-holds-on")
                } else {
                    Line {
                        text: failures,
                        tone: Tone::Harm,
                    }
                };
                (words.dice_sum(roll), needs(need), verdict)
            }
            Event::Backlash { total, dice, .. } => {
                let magic = game.arena_rules().magic;
                let note = tr!(
                    text,
                    "tray-backlash-note",
                    step = magic.backlash_per_damage,
                    lose = magic.backlash_loses_spell,
                    death = magic.backlash_kills,
                );
                (
                    words.backlash_sum(total, dice),
                    note,
                    says(Tone::Harm, "tray-backlash-verdict"),
                )
            }
            _ => return,
        };
        (self.caption.sum, self.caption.need, self.caption.verdict) = (sum, need, Some(verdict));
    }

    fn knock(&mut self, succeeds: bool, at: f32) {
        if let [first, _answer] = &mut self.throws[..] {
            first.knocked_at = succeeds.then_some(at);
        }
    }
}
