//! The battle log: each roll as a sum against its number.

use super::{Text, Words, signed, teller::Teller, tr};
use crate::rules::common::reach;
use crate::rules::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Heading,
    Turn(Side),
    Plain,
    Quiet,
    Good,
    Harm,
    Warning,
    Magic,
}

impl Tone {
    pub fn either(good: bool, otherwise: Tone) -> Tone {
        if good { Tone::Good } else { otherwise }
    }
}

/// Tells events one at a time. It remembers an attack's dice until they are compared.
#[derive(Default)]
pub struct Narrator {
    attack_roll: Roll,
    /// The strike whose sum has been told, and which now waits for a counter.
    threat: Option<Strike>,
    is_raising_cover: bool,
    /// Dice that have been paid for something that is yet to be told.
    spent: Vec<(Pool, i32)>,
    /// The latest change to the mana pool, with its source.
    pub mana_change: String,
}

impl Narrator {
    /// `game` is the match just after the event.
    pub fn tell(&mut self, text: &Text, game: &GameView, event: &Event) -> Option<Line> {
        // Cover that rises on many cells is one thing to tell.
        let is_cover = matches!(event, Event::CoverRaised(..));
        if std::mem::replace(&mut self.is_raising_cover, is_cover) && is_cover {
            return None;
        }
        let teller = Teller {
            words: Words {
                text,
                setup: game.setup,
            },
            text,
            game,
        };
        self.note_dice(teller.words, event);
        let (tone, mut line) = (self.attack(&teller, event))
            .or_else(|| teller.pools(event))
            .or_else(|| teller.manoeuvre(event))
            .or_else(|| teller.hit_points(event))
            .or_else(|| teller.round(event))
            .or_else(|| teller.defence(event))
            .or_else(|| teller.magic(event))
            .or_else(|| teller.effects(event))?;
        if !self.spent.is_empty() {
            let dice = self
                .spent
                .drain(..)
                .map(|(pool, change)| teller.words.pool_change(pool, change));
            line = tr!(text, "log-paid", line = line, dice = text.list(dice));
        }
        Some(Line { text: line, tone })
    }

    fn note_dice(&mut self, words: Words, event: &Event) {
        let (change, source) = match *event {
            Event::PoolChanged {
                pool,
                change,
                cause: PoolCause::Spent,
            } => return self.spent.push((pool, change)),
            Event::PoolChanged {
                pool: Pool::Mana,
                change,
                cause,
            } => (change, words.pool_cause(cause)),
            Event::CastRolled { cast, ref roll, .. } => {
                (-(roll.faces.len() as i32), words.spell(cast.spell))
            }
            Event::DispelRolled { ref roll, .. } => {
                (-(roll.faces.len() as i32), words.value(Value::Dispel))
            }
            _ => return,
        };
        self.mana_change = tr!(
            words.text,
            "pool-change-from",
            change = signed(change),
            source = source
        );
    }

    fn attack(&mut self, teller: &Teller, event: &Event) -> Option<(Tone, String)> {
        let Teller { words, text, .. } = *teller;
        match *event {
            Event::AttackRolled { attack, ref roll } => {
                self.attack_roll = roll.clone();
                if reach::touched(teller.game, attack.attacker, attack.source, attack.aim)
                    .is_empty()
                {
                    return Some(teller.about(Tone::Quiet, "log-hits-nobody", attack.attacker));
                }
                let face = roll.faces[roll.discarded?].0;
                Some((Tone::Quiet, tr!(text, "log-crowded", face = face)))
            }
            Event::AttackCompared {
                strike,
                ref skill,
                ref need,
                verdict,
            } if words.setup.rules.ruleset() == Ruleset::Tactics => {
                let (_, defence) = tactics::modifiers::contest(words.setup, strike.attack.source);
                if let ActionSource::Escape(stat) = strike.attack.source {
                    let line = tr!(
                        text,
                        "log-escape",
                        attacker = teller.name(strike.attack.attacker),
                        defender = teller.name(strike.defender),
                        sum = words.escape_sum(&self.attack_roll, stat, skill),
                        need = words.value_of(defence.into(), need.total()),
                        success = if verdict == Verdict::Hit { "yes" } else { "no" }
                    );
                    return Some((Tone::Plain, line));
                }
                let line = tr!(
                    text,
                    "log-against",
                    attacker = teller.name(strike.attack.attacker),
                    defender = teller.name(strike.defender),
                    source = words.source(strike.attack.source),
                    sum = words.roll_sum(Some(&self.attack_roll), Value::Attack, skill),
                    need = words.value_of(defence.into(), need.total()),
                    verdict = words.d20_verdict(strike.dice_total, verdict)
                );
                Some((Tone::Plain, line))
            }
            Event::AttackCompared {
                strike,
                ref skill,
                ref need,
                verdict,
            } => {
                let told = self.threat.take();
                self.threat = (verdict == Verdict::Threat).then_some(strike);
                let kind = strike.attack.spec(words.setup).kind;
                let id = match kind {
                    // What a shove or a grab does is told next.
                    _ if told == Some(strike)
                        && matches!(
                            strike.attack.source,
                            ActionSource::Shove | ActionSource::Grab
                        ) =>
                    {
                        return None;
                    }
                    _ if told == Some(strike) => "log-strike-lands",
                    _ if told.is_some() => "log-strike-countered",
                    _ if strike.attack.source == ActionSource::Shove => "log-shove",
                    _ if strike.attack.source == ActionSource::Grab => "log-grab",
                    AttackKind::Melee => "log-strike",
                    AttackKind::Ranged => "log-shot",
                };
                let dice = (strike.dice_total > 0).then_some(&self.attack_roll);
                let line = tr!(
                    text,
                    id,
                    attacker = teller.name(strike.attack.attacker),
                    defender = teller.name(strike.defender),
                    sum = words.roll_sum(dice, kind.skill(), skill),
                    need = need.total(),
                    verdict = text.variant("verdict", verdict),
                );
                Some((Tone::Plain, line))
            }
            _ => None,
        }
    }
}
