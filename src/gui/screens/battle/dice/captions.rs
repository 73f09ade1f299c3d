//! What is written under dice that have landed.

use bevy_egui::egui::Color32;

use super::Dice;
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

    /// Whether the dice on show are those of an attack.
    pub is_of_attack: bool,
}

impl Dice {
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
                says(Tone::Plain, "dice-failure")
            }
        };
        let needs = |need: i32| tr!(text, "dice-needs", need = need);
        let needs_parts = |value, need: &Sum| {
            if need.0.iter().all(|term| term.value == value) {
                return tr!(text, "dice-needs", need = words.values(value, need));
            }
            tr!(
                text,
                "dice-needs-parts",
                need = need.total(),
                parts = words.values(value, need)
            )
        };

        let (sum, need, verdict) = match cue.event {
            Event::ManaRolled(ref roll) => {
                let verdict = Line {
                    text: tr!(text, "dice-mana-verdict", dice = roll.total()),
                    tone: Tone::Magic,
                };
                (words.dice_sum(roll), tr!(text, "dice-mana-note"), verdict)
            }
            Event::MoveTried {
                roll: Some(ref roll),
                ref need,
                success,
                ..
            } => (
                words.dice_sum(roll),
                needs(need.total()),
                either(success, "dice-success"),
            ),
            Event::AttackRolled { ref roll, .. } if roll.discarded.is_some() => (
                String::new(),
                tr!(text, "dice-crowded"),
                says(Tone::Warning, "dice-crowded-verdict"),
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
                    Verdict::Hit if is_escape => (Tone::Good, "dice-escaped"),
                    Verdict::Miss if is_escape => (Tone::Plain, "dice-failure"),
                    Verdict::Hit => (Tone::Harm, "dice-hit"),
                    Verdict::Miss => (Tone::Plain, "dice-miss"),
                    Verdict::Threat => (Tone::Warning, "dice-threat"),
                };
                let is_settled = verdict != Verdict::Threat;
                let verdict = tr!(
                    text,
                    id,
                    fighter = words.fighter(&game.fighter(strike.defender))
                );
                let dice = (strike.dice_total > 0).then_some(&self.attack_roll);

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

                (
                    words.reaction_sum(roll, Value::Counter, bonus),
                    tr!(text, "dice-needs-to-void", need = strike.dice_total),
                    either(voids, "dice-voided"),
                )
            }
            Event::SoakRolled {
                ref roll,
                ref protection,
                ref power,
                success,
                ..
            } => {
                let sum = words.roll_sum(Some(roll), Value::Protection, protection);
                (
                    sum,
                    needs_parts(Value::Power, power),
                    either(success, "dice-soaked"),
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
                    says(Tone::Warning, "dice-surge")
                } else {
                    either(total >= need, "dice-success")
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
                    says(Tone::Warning, "dice-overload")
                } else {
                    either(success, "dice-dispelled")
                };

                (
                    words.reaction_sum(roll, Value::Dispel, bonus),
                    tr!(text, "dice-needs-more", need = against),
                    verdict,
                )
            }
            Event::EffectRolled { ref roll, .. } => (
                words.dice_sum(roll),
                String::new(),
                Line {
                    text: roll.total().to_string(),
                    tone: Tone::Magic,
                },
            ),
            Event::SaveRolled { ref roll, need, .. } => (
                words.dice_sum(roll),
                needs(need),
                either(roll.total() >= need, "dice-saved"),
            ),
            Event::DamageRolled {
                ref roll,
                ref bonus,
                is_critical,
                ..
            } => {
                let id = if is_critical {
                    "dice-critical"
                } else {
                    "dice-damage-verdict"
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
                    "dice-failures",
                    failed = game.fighter(fighter).stance.failed_saves,
                    most = game.tactics_rules().saves.failures_to_die
                );
                let verdict = if roll.total() >= need {
                    says(Tone::Good, "dice-holds-on")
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
                    "dice-backlash-note",
                    step = magic.backlash_per_damage,
                    lose = magic.backlash_loses_spell,
                    death = magic.backlash_kills,
                );
                (
                    words.backlash_sum(total, dice),
                    note,
                    says(Tone::Harm, "dice-backlash-verdict"),
                )
            }
            _ => return,
        };
        self.touched_at = cue.at;
        (self.caption.sum, self.caption.need, self.caption.verdict) = (sum, need, Some(verdict));
    }

    fn knock(&mut self, succeeds: bool, at: f32) {
        if let [first, _answer] = &mut self.throws[..] {
            first.knocked_at = succeeds.then_some(at);
        }
    }
}
