//! Log lines for the events that can be formatted without knowing earlier ones.

use super::{Text, Tone, Words, tr};
use crate::rules::{
    ActionSource, Aim, Event, FighterId, GameView, LifeCause, Lingering, Manner, Value,
};

pub struct EventFormatter<'a> {
    pub words: Words<'a>,
    pub text: &'a Text,
    pub game: &'a GameView<'a>,
}

impl EventFormatter<'_> {
    pub fn name(&self, fighter: FighterId) -> String {
        self.words.fighter(&self.game.fighter(fighter))
    }

    /// A line about one fighter that needs nothing but their name.
    pub fn fighter_line(&self, tone: Tone, id: &str, fighter: FighterId) -> (Tone, String) {
        (tone, tr!(self.text, id, fighter = self.name(fighter)))
    }

    /// A line for one fighter's roll against a number.
    pub fn roll_line(
        &self,
        id: &str,
        fighter: FighterId,
        sum: String,
        need: i32,
        success: bool,
    ) -> String {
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

    pub fn round(&self, event: &Event) -> Option<(Tone, String)> {
        let EventFormatter { words, text, game } = *self;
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
            Event::TurnStarted(fighter) => self.fighter_line(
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
            } => self.fighter_line(Tone::Plain, "log-move-sure", fighter),
            Event::MoveTried {
                fighter,
                roll: Some(ref roll),
                ref need,
                success,
            } => (
                Tone::Plain,
                self.roll_line(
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
                Manner::Walked | Manner::Placed => return None,
                Manner::Pushed => self.fighter_line(Tone::Plain, "log-pushed", fighter),
                Manner::Pulled => self.fighter_line(Tone::Plain, "log-pulled", fighter),
                Manner::Teleported => self.fighter_line(Tone::Magic, "log-teleported", fighter),
            },
            Event::Conceded(side) => (
                Tone::Warning,
                tr!(text, "log-conceded", side = words.side(side)),
            ),
            Event::Finished(outcome) => (Tone::Heading, words.verdict(outcome)),
            _ => return None,
        })
    }

    pub fn defence(&self, event: &Event) -> Option<(Tone, String)> {
        let EventFormatter { words, text, game } = *self;
        Some(match *event {
            Event::Provoked { shooter, defender } => {
                let (shooter, defender) = (self.name(shooter), self.name(defender));
                (
                    Tone::Warning,
                    tr!(text, "log-provoked", shooter = shooter, defender = defender),
                )
            }
            Event::ShotLost(fighter) => self.fighter_line(Tone::Quiet, "log-shot-lost", fighter),
            Event::CounterRolled {
                strike,
                ref roll,
                ref bonus,
                voids,
            } => {
                let (sum, need) = (
                    words.reaction_sum(roll, Value::Counter, bonus),
                    strike.dice_total,
                );
                (
                    Tone::either(voids, Tone::Plain),
                    self.roll_line("log-counter", strike.defender, sum, need, voids),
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
                    self.roll_line("log-soak", fighter, sum, power.total(), success),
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

    pub fn magic(&self, event: &Event) -> Option<(Tone, String)> {
        let EventFormatter { words, text, .. } = *self;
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
                ref bonus,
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
                    self.roll_line(
                        id,
                        fighter,
                        words.reaction_sum(roll, Value::Dispel, bonus),
                        against,
                        success,
                    ),
                )
            }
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

    pub fn effects(&self, event: &Event) -> Option<(Tone, String)> {
        let EventFormatter { words, text, game } = *self;
        let on = |id, fighter, effect: &Lingering| {
            let (origin, status) = (words.source(effect.origin), words.status(effect.status));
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
            Event::EffectRolled {
                source, ref roll, ..
            } => (
                Tone::Magic,
                tr!(
                    text,
                    "log-effect-roll",
                    origin = words.source(source),
                    sides = roll.sides,
                    sum = words.dice_sum(roll)
                ),
            ),
            Event::Triggered(fighter, source) => (
                Tone::Plain,
                tr!(
                    text,
                    "log-triggered",
                    origin = words.source(source),
                    fighter = self.name(fighter)
                ),
            ),
            Event::GroundLaid {
                patch, ref cells, ..
            } => (
                Tone::Magic,
                tr!(
                    text,
                    "log-ground",
                    ground = words.source(ActionSource::Ground(patch.ground)),
                    cells = cells.len()
                ),
            ),
            Event::GroundEnded(_, ground) => (
                Tone::Quiet,
                tr!(
                    text,
                    "log-ground-ends",
                    ground = words.source(ActionSource::Ground(ground))
                ),
            ),
            Event::Cancelled(source) => (
                Tone::Good,
                tr!(text, "log-cancelled", origin = words.source(source)),
            ),
            Event::Redirected(source, to) => (
                Tone::Warning,
                tr!(
                    text,
                    "log-redirected",
                    origin = words.source(source),
                    fighter = self.name(to)
                ),
            ),
            Event::Turned(fighter, side) => (
                Tone::Warning,
                tr!(
                    text,
                    "log-turned",
                    fighter = self.name(fighter),
                    side = words.side(side)
                ),
            ),
            Event::Transformed(fighter, form) => (
                Tone::Magic,
                tr!(
                    text,
                    "log-transformed",
                    fighter = self.name(fighter),
                    form = words.profile(form)
                ),
            ),
            Event::Revived(fighter, _) => (
                Tone::Good,
                tr!(text, "log-revived", fighter = self.name(fighter)),
            ),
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
                    self.roll_line("log-save", fighter, words.dice_sum(roll), need, saved),
                )
            }
            Event::CoverRaised(_, kind) => (
                Tone::Magic,
                tr!(text, "log-cover", cover = text.variant("cover", kind)),
            ),
            Event::Summoned(fighter, ..) => self.fighter_line(Tone::Magic, "log-summoned", fighter),
            Event::Fizzled(source) => (
                Tone::Quiet,
                tr!(text, "log-fizzled", origin = words.source(source)),
            ),
            _ => return None,
        })
    }
}
