//! The log lines for what Tournament and Tactics add.

use super::{Tone, event_formatter::EventFormatter, tr};
use crate::rules::{Aim, Event, Handling, LifeCause, Manner, Ruleset, Status};

impl EventFormatter<'_> {
    pub fn manoeuvre(&self, event: &Event) -> Option<(Tone, String)> {
        let EventFormatter { words, text, game } = *self;
        let at = |tone, id, fighter, target| {
            (
                tone,
                tr!(
                    text,
                    id,
                    fighter = self.name(fighter),
                    target = self.name(target)
                ),
            )
        };
        Some(match *event {
            Event::Moved {
                fighter,
                ref path,
                manner: Manner::Walked,
            } if game.ruleset() == Ruleset::Tactics => (
                Tone::Quiet,
                tr!(
                    text,
                    "log-walked",
                    fighter = self.name(fighter),
                    squares = path.len().saturating_sub(1)
                ),
            ),
            Event::Delayed(fighter) => self.fighter_line(Tone::Plain, "log-delayed", fighter),
            Event::SteppedIn(fighter) => self.fighter_line(
                Tone::Turn(game.fighter(fighter).side()),
                "log-stepped-in",
                fighter,
            ),
            Event::DelayLapsed(fighter) => {
                self.fighter_line(Tone::Warning, "log-delay-lapsed", fighter)
            }
            Event::Readied(fighter, readied) => (
                Tone::Plain,
                tr!(
                    text,
                    "log-readied",
                    fighter = self.name(fighter),
                    readied = words.readied(game, readied)
                ),
            ),
            Event::ReadyTaken(fighter) => {
                self.fighter_line(Tone::Warning, "log-ready-taken", fighter)
            }
            Event::ReadyLapsed(fighter) => {
                self.fighter_line(Tone::Quiet, "log-ready-lapsed", fighter)
            }
            Event::Charged { fighter, target } => at(Tone::Warning, "log-charged", fighter, target),
            Event::OpportunityTaken { fighter, target } => {
                at(Tone::Warning, "log-opportunity", fighter, target)
            }
            Event::Handled {
                how: Handling::Fired | Handling::Emptied,
                ..
            } => return None,
            Event::Handled { fighter, gear, how } => {
                let id = format!("log-{how:?}").to_lowercase();
                (
                    Tone::Quiet,
                    tr!(
                        text,
                        &id,
                        fighter = self.name(fighter),
                        gear = words.gear(gear)
                    ),
                )
            }
            Event::PotionTaken {
                giver,
                drinker,
                potion,
            } => {
                let id = if giver == drinker {
                    "log-drinks"
                } else {
                    "log-gives"
                };
                (
                    Tone::Plain,
                    tr!(
                        text,
                        id,
                        fighter = self.name(giver),
                        target = self.name(drinker),
                        gear = words.gear(potion)
                    ),
                )
            }
            Event::DoorSwung { fighter, cell } => match game.table.board.floor().contains(cell) {
                true => self.fighter_line(Tone::Plain, "log-door-opened", fighter),
                false => self.fighter_line(Tone::Plain, "log-door-shut", fighter),
            },
            Event::ActionSpent { cost, paid } if cost != paid => {
                let (fighter, cost, paid) = (
                    self.name(game.table.turn.fighter),
                    words.action_kind(cost),
                    words.action_kind(paid),
                );
                (
                    Tone::Quiet,
                    tr!(
                        text,
                        "log-traded",
                        fighter = fighter,
                        cost = cost,
                        paid = paid
                    ),
                )
            }
            Event::ActionPointSpent(fighter) => {
                self.fighter_line(Tone::Warning, "log-action-point", fighter)
            }
            Event::PowerUsed { power, .. } => {
                let name = match power.aim {
                    Aim::Fighter(target) => tr!(
                        text,
                        "spell-on",
                        spell = words.power(power.power),
                        target = self.name(target)
                    ),
                    _ => words.power(power.power),
                };
                (
                    Tone::Magic,
                    tr!(
                        text,
                        "log-power",
                        fighter = self.name(power.user),
                        power = name
                    ),
                )
            }
            Event::FellProne(fighter) if game.fighter(fighter).is_standing() => {
                self.fighter_line(Tone::Harm, "log-prone", fighter)
            }
            Event::StoodUp(fighter) => self.fighter_line(Tone::Plain, "log-stood", fighter),
            Event::EffectStarted {
                fighter, effect, ..
            } => match effect.status {
                Status::Grabbing(target) => at(Tone::Warning, "log-grabbing", fighter, target),
                Status::Running => self.fighter_line(Tone::Plain, "log-running", fighter),
                _ => return None,
            },
            Event::EffectEnded {
                fighter, effect, ..
            } => match effect.status {
                Status::Grabbing(target) => at(Tone::Quiet, "log-let-go", fighter, target),
                Status::Running => self.fighter_line(Tone::Quiet, "log-run-ends", fighter),
                _ => return None,
            },
            _ => return None,
        })
    }

    pub fn hit_points(&self, event: &Event) -> Option<(Tone, String)> {
        let EventFormatter { words, text, game } = *self;
        Some(match *event {
            Event::DamageRolled {
                ref roll,
                ref bonus,
                is_critical,
                ..
            } => {
                let id = if is_critical {
                    "log-critical"
                } else {
                    "log-damage"
                };
                (
                    Tone::Plain,
                    tr!(text, id, sum = words.damage_sum(roll, bonus.total())),
                )
            }
            Event::LifeChanged {
                fighter,
                change,
                cause,
            } if game.ruleset() == Ruleset::Tactics && cause != LifeCause::Withdrawal => {
                let id = if change > 0 {
                    "log-hp-gained"
                } else {
                    "log-hp-lost"
                };
                let line = tr!(
                    text,
                    id,
                    fighter = self.name(fighter),
                    amount = change.abs(),
                    left = game.fighter(fighter).life.now
                );
                (Tone::either(change > 0, Tone::Harm), line)
            }
            Event::DeathSaveRolled {
                fighter,
                ref roll,
                need,
            } => {
                let holds = roll.total() >= need;
                (
                    Tone::either(holds, Tone::Harm),
                    self.roll_line("log-death-save", fighter, words.dice_sum(roll), need, holds),
                )
            }
            Event::Died(fighter) => self.fighter_line(Tone::Harm, "log-died", fighter),
            _ => return None,
        })
    }
}
