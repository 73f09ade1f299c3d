//! The battle log: each roll as a sum against its number.

use super::{Text, Words, tr};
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
}

impl Narrator {
    /// `game` is the match just after the event.
    pub fn tell(&mut self, text: &Text, game: &Look, event: &Event) -> Option<Line> {
        let teller = Teller {
            words: Words {
                text,
                setup: game.setup,
            },
            text,
            game,
        };
        let (tone, text) = (self.attack(&teller, event))
            .or_else(|| teller.round(event))
            .or_else(|| teller.defence(event))
            .or_else(|| teller.magic(event))
            .or_else(|| teller.effects(event))?;
        Some(Line { text, tone })
    }

    fn attack(&mut self, teller: &Teller, event: &Event) -> Option<(Tone, String)> {
        let Teller { words, text, .. } = *teller;
        match *event {
            Event::AttackRolled { ref roll, .. } => {
                self.attack_roll = roll.clone();
                let face = roll.faces[roll.discarded?].0;
                Some((Tone::Quiet, tr!(text, "log-crowded", face = face)))
            }
            Event::AttackCompared {
                strike,
                ref skill,
                ref need,
                verdict,
            } => {
                let told = self.threat.take();
                self.threat = (verdict == Verdict::Threat).then_some(strike);
                let (id, value) = match strike.attack.spec(words.setup).kind {
                    _ if told == Some(strike) => ("log-strike-lands", Value::Melee),
                    _ if told.is_some() => ("log-strike-countered", Value::Melee),
                    AttackKind::Melee => ("log-strike", Value::Melee),
                    AttackKind::Ranged => ("log-shot", Value::Shooting),
                };
                let dice = (strike.dice_total > 0).then_some(&self.attack_roll);
                let line = tr!(
                    text,
                    id,
                    attacker = teller.name(strike.attack.attacker),
                    defender = teller.name(strike.defender),
                    sum = words.roll_sum(dice, value, skill),
                    need = need.total(),
                    verdict = text.variant("verdict", verdict),
                );
                Some((Tone::Plain, line))
            }
            _ => None,
        }
    }
}

struct Teller<'a> {
    words: Words<'a>,
    text: &'a Text,
    game: &'a Look<'a>,
}

impl Teller<'_> {
    fn name(&self, fighter: FighterId) -> String {
        self.words.fighter(&self.game.fighter(fighter))
    }

    /// A line about one fighter that needs nothing but their name.
    fn about(&self, tone: Tone, id: &str, fighter: FighterId) -> (Tone, String) {
        (tone, tr!(self.text, id, fighter = self.name(fighter)))
    }

    /// A line for one fighter's roll against a number.
    fn check(&self, id: &str, fighter: FighterId, sum: String, need: i32, success: bool) -> String {
        let success = if success { "yes" } else { "no" };
        tr!(
            self.text,
            id,
            fighter = self.name(fighter),
            sum = sum,
            need = need,
            success = success
        )
    }

    fn round(&self, event: &Event) -> Option<(Tone, String)> {
        let Teller { words, text, game } = *self;
        Some(match *event {
            Event::RoundStarted(round) => (Tone::Heading, tr!(text, "round", round = round)),
            Event::ManaRolled(ref roll) => (
                Tone::Magic,
                tr!(text, "log-mana", sum = words.dice_sum(roll)),
            ),
            Event::InitiativeRolled {
                fighter,
                ref roll,
                ref bonus,
            } => {
                let sum = words.roll_sum(Some(roll), Value::Initiative, bonus);
                (
                    Tone::Quiet,
                    tr!(
                        text,
                        "log-initiative",
                        fighter = self.name(fighter),
                        sum = sum
                    ),
                )
            }
            Event::RolledOff { fighter, ref roll } => (
                Tone::Quiet,
                tr!(
                    text,
                    "log-roll-off",
                    fighter = self.name(fighter),
                    face = roll.total()
                ),
            ),
            Event::TurnStarted(fighter) => self.about(
                Tone::Turn(game.fighter(fighter).side()),
                "log-turn",
                fighter,
            ),
            Event::TurnEnded(fighter) => {
                let sheet = game.fighter(fighter);
                let dice = Some(sheet.action.0).filter(|&dice| dice > 0 && sheet.is_standing())?;
                (
                    Tone::Quiet,
                    tr!(text, "log-holds", fighter = self.name(fighter), dice = dice),
                )
            }
            Event::Locked(fighter, kind) => {
                let kind = text.variant("roll", kind);
                (
                    Tone::Warning,
                    tr!(
                        text,
                        "log-locked",
                        fighter = self.name(fighter),
                        kind = kind
                    ),
                )
            }
            Event::MoveTried {
                fighter,
                roll: None,
                ..
            } => self.about(Tone::Plain, "log-move-sure", fighter),
            Event::MoveTried {
                fighter,
                roll: Some(ref roll),
                ref need,
                success,
            } => (
                Tone::Plain,
                self.check(
                    "log-move",
                    fighter,
                    words.dice_sum(roll),
                    need.total(),
                    success,
                ),
            ),
            Event::Moved {
                fighter, manner, ..
            } => match manner {
                Manner::Walked => return None,
                Manner::Pushed => self.about(Tone::Plain, "log-pushed", fighter),
                Manner::Pulled => self.about(Tone::Plain, "log-pulled", fighter),
                Manner::Teleported => self.about(Tone::Magic, "log-teleported", fighter),
            },
            Event::Conceded(side) => (
                Tone::Warning,
                tr!(text, "log-conceded", side = words.side(side)),
            ),
            Event::Finished(outcome) => (Tone::Heading, words.verdict(outcome)),
            _ => return None,
        })
    }

    fn defence(&self, event: &Event) -> Option<(Tone, String)> {
        let Teller { words, text, game } = *self;
        Some(match *event {
            Event::Provoked { shooter, defender } => {
                let (shooter, defender) = (self.name(shooter), self.name(defender));
                (
                    Tone::Warning,
                    tr!(text, "log-provoked", shooter = shooter, defender = defender),
                )
            }
            Event::ShotLost(fighter) => self.about(Tone::Quiet, "log-shot-lost", fighter),
            Event::CounterRolled {
                strike,
                ref roll,
                voids,
            } => {
                let (sum, need) = (words.dice_sum(roll), strike.dice_total);
                (
                    Tone::either(voids, Tone::Plain),
                    self.check("log-counter", strike.defender, sum, need, voids),
                )
            }
            Event::SoakRolled {
                fighter,
                ref roll,
                ref protection,
                ref power,
                success,
            } => {
                let sum = words.roll_sum(Some(roll), Value::Protection, protection);
                (
                    Tone::either(success, Tone::Plain),
                    self.check("log-soak", fighter, sum, power.total(), success),
                )
            }
            Event::Passed(fighter, reaction) => {
                let reaction = text.variant("reaction", reaction);
                (
                    Tone::Quiet,
                    tr!(
                        text,
                        "log-passed",
                        fighter = self.name(fighter),
                        reaction = reaction
                    ),
                )
            }
            Event::LifeChanged {
                fighter,
                change,
                cause,
            } => {
                let id = match cause {
                    LifeCause::Withdrawal => return None,
                    LifeCause::Healing(_) => "log-life-gained",
                    _ => "log-life-lost",
                };
                let health = text.variant("health", game.fighter(fighter).health());
                let line = tr!(
                    text,
                    id,
                    fighter = self.name(fighter),
                    amount = change.abs(),
                    health = health
                );
                (Tone::either(change > 0, Tone::Harm), line)
            }
            _ => return None,
        })
    }

    fn magic(&self, event: &Event) -> Option<(Tone, String)> {
        let Teller { words, text, .. } = *self;
        Some(match *event {
            Event::CastRolled {
                cast,
                ref roll,
                total,
                need,
                surge,
            } => {
                let spell = words.spell(cast.spell);
                let spell = match cast.aim {
                    Aim::Fighter(target) => {
                        tr!(text, "spell-on", spell = spell, target = self.name(target))
                    }
                    _ => spell,
                };
                let line = tr!(
                    text,
                    "log-cast",
                    fighter = self.name(cast.caster),
                    spell = spell,
                    sum = words.cast_sum(roll, total, surge),
                    need = need,
                    success = if total >= need { "yes" } else { "no" },
                );
                (Tone::Magic, line)
            }
            Event::DispelRolled {
                fighter,
                ref roll,
                against,
                success,
                overload,
            } => {
                let id = if overload {
                    "log-overload"
                } else {
                    "log-dispel"
                };
                (
                    Tone::Magic,
                    self.check(id, fighter, words.dice_sum(roll), against, success),
                )
            }
            Event::PoolChanged {
                change,
                cause: PoolCause::Surge,
                ..
            } => (Tone::Warning, tr!(text, "log-surge", dice = change)),
            Event::Backlash {
                caster,
                total,
                dice,
            } => {
                let sum = words.backlash_sum(total, dice);
                (
                    Tone::Harm,
                    tr!(text, "log-backlash", fighter = self.name(caster), sum = sum),
                )
            }
            Event::SpellLost(fighter, spell) => (
                Tone::Harm,
                tr!(
                    text,
                    "log-spell-lost",
                    fighter = self.name(fighter),
                    spell = words.spell(spell)
                ),
            ),
            _ => return None,
        })
    }

    fn effects(&self, event: &Event) -> Option<(Tone, String)> {
        let Teller { words, text, game } = *self;
        let on = |id, fighter, effect: &Lingering| {
            let (origin, status) = (words.means(effect.origin), words.status(effect.status));
            tr!(
                text,
                id,
                fighter = self.name(fighter),
                origin = origin,
                status = status
            )
        };
        Some(match *event {
            Event::EffectStarted {
                fighter,
                ref effect,
                ..
            } => {
                let effect = words.lingering(game, effect);
                (
                    Tone::Magic,
                    tr!(
                        text,
                        "log-effect",
                        fighter = self.name(fighter),
                        effect = effect
                    ),
                )
            }
            Event::EffectTicked {
                fighter,
                ref effect,
            } => (Tone::Plain, on("log-tick", fighter, effect)),
            Event::EffectEnded {
                fighter,
                ref effect,
                ..
            } => (Tone::Quiet, on("log-effect-ends", fighter, effect)),
            Event::SaveRolled {
                fighter,
                ref roll,
                need,
                ..
            } => {
                let saved = roll.total() >= need;
                (
                    Tone::either(saved, Tone::Plain),
                    self.check("log-save", fighter, words.dice_sum(roll), need, saved),
                )
            }
            Event::PoolChanged {
                pool,
                change,
                cause: PoolCause::Effect(_),
            } => {
                let (holder, kind) = match pool {
                    Pool::Action(fighter) => (self.name(fighter), PoolKind::Action),
                    Pool::Stamina(fighter) => (self.name(fighter), PoolKind::Stamina),
                    Pool::Mana => (tr!(text, "log-the-pool"), PoolKind::Mana),
                };
                let id = if change > 0 {
                    "log-dice-gained"
                } else {
                    "log-dice-lost"
                };
                let line = tr!(
                    text,
                    id,
                    holder = holder,
                    dice = change.abs(),
                    pool = text.variant("pool", kind)
                );
                (Tone::either(change > 0, Tone::Harm), line)
            }
            Event::CoverRaised(_, kind) => (
                Tone::Magic,
                tr!(text, "log-cover", cover = text.variant("cover", kind)),
            ),
            Event::Summoned(fighter, _) => self.about(Tone::Magic, "log-summoned", fighter),
            Event::Fizzled(means) => (
                Tone::Quiet,
                tr!(text, "log-fizzled", origin = words.means(means)),
            ),
            _ => return None,
        })
    }
}

impl Words<'_> {
    /// `3 + 4 = 7`, or after a surge `(6 + 6) × 2 = 24`.
    pub fn cast_sum(&self, roll: &Roll, total: i32, surge: bool) -> String {
        let times = self.setup.rules.magic.surge_multiplier;
        match surge {
            true => tr!(
                self.text,
                "surge-sum",
                faces = self.faces(roll),
                times = times,
                total = total
            ),
            false => self.dice_sum(roll),
        }
    }

    pub fn backlash_sum(&self, total: i32, dice: u8) -> String {
        tr!(
            self.text,
            "backlash-sum",
            total = total,
            dice = dice,
            backlash = total * i32::from(dice)
        )
    }
}
