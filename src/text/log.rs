//! The battle log, which shows each roll as a sum against the number it needs.

use super::{Text, Words, event_formatter::EventFormatter, signed, tr};
use crate::rules::common::reach;
use crate::rules::{
    ActionSource, AttackKind, Event, GameView, Pool, PoolCause, Roll, Ruleset, Side, Strike, Value,
    Verdict, tactics,
};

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

/// Formats events as log lines, one at a time, and keeps the state that spans several events.
#[derive(Default)]
pub struct LogFormatter {
    /// The latest attack's dice, kept until the attack is compared with its target.
    attack_roll: Roll,
    /// The strike whose sum has been logged, and which now waits for a counter.
    threat: Option<Strike>,
    is_raising_cover: bool,
    /// Dice that were spent, to be appended to the next line.
    spent: Vec<(Pool, i32)>,
    /// The latest change to the mana pool, with its source.
    pub mana_change: String,
}

impl LogFormatter {
    /// `game` is the match just after the event.
    pub fn format(&mut self, text: &Text, game: &GameView, event: &Event) -> Option<Line> {
        // Cover raised on several cells gets only one line.
        let is_cover = matches!(event, Event::CoverRaised(..));
        if std::mem::replace(&mut self.is_raising_cover, is_cover) && is_cover {
            return None;
        }
        let formatter = EventFormatter {
            words: Words {
                text,
                setup: game.setup,
            },
            text,
            game,
        };
        self.track_dice(formatter.words, event);
        let (tone, mut line) = (self.attack(&formatter, event))
            .or_else(|| formatter.pools(event))
            .or_else(|| formatter.manoeuvre(event))
            .or_else(|| formatter.hit_points(event))
            .or_else(|| formatter.round(event))
            .or_else(|| formatter.goals(event))
            .or_else(|| formatter.defence(event))
            .or_else(|| formatter.magic(event))
            .or_else(|| formatter.effects(event))?;
        if !self.spent.is_empty() {
            let dice = self
                .spent
                .drain(..)
                .map(|(pool, change)| formatter.words.pool_change(pool, change));
            line = tr!(text, "log-paid", line = line, dice = text.list(dice));
        }
        Some(Line { text: line, tone })
    }

    fn track_dice(&mut self, words: Words, event: &Event) {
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

    fn attack(&mut self, formatter: &EventFormatter, event: &Event) -> Option<(Tone, String)> {
        let EventFormatter { words, text, .. } = *formatter;
        match *event {
            Event::AttackRolled { attack, ref roll } => {
                self.attack_roll = roll.clone();
                if reach::touched(formatter.game, attack.attacker, attack.source, attack.aim)
                    .is_empty()
                {
                    return Some(formatter.fighter_line(
                        Tone::Quiet,
                        "log-hits-nobody",
                        attack.attacker,
                    ));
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
                let (_, defence) =
                    tactics::modifiers::ability_and_defence(words.setup, strike.attack.source);
                if let ActionSource::Escape(stat) = strike.attack.source {
                    let line = tr!(
                        text,
                        "log-escape",
                        attacker = formatter.name(strike.attack.attacker),
                        defender = formatter.name(strike.defender),
                        sum = words.escape_sum(&self.attack_roll, stat, skill),
                        need = words.value_of(defence.into(), need.total()),
                        success = if verdict == Verdict::Hit { "yes" } else { "no" }
                    );
                    return Some((Tone::Plain, line));
                }
                let line = tr!(
                    text,
                    "log-against",
                    attacker = formatter.name(strike.attack.attacker),
                    defender = formatter.name(strike.defender),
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
                let previous_threat = self.threat.take();
                self.threat = (verdict == Verdict::Threat).then_some(strike);
                let kind = strike.attack.spec(words.setup).kind;
                let id = match kind {
                    // The next event logs the effect of a shove or a grab.
                    _ if previous_threat == Some(strike)
                        && matches!(
                            strike.attack.source,
                            ActionSource::Shove | ActionSource::Grab
                        ) =>
                    {
                        return None;
                    }
                    _ if previous_threat == Some(strike) => "log-strike-lands",
                    _ if previous_threat.is_some() => "log-strike-countered",
                    _ if strike.attack.source == ActionSource::Shove => "log-shove",
                    _ if strike.attack.source == ActionSource::Grab => "log-grab",
                    AttackKind::Melee => "log-strike",
                    AttackKind::Ranged => "log-shot",
                };
                let dice = (strike.dice_total > 0).then_some(&self.attack_roll);
                let line = tr!(
                    text,
                    id,
                    attacker = formatter.name(strike.attack.attacker),
                    defender = formatter.name(strike.defender),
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
