//! What one command stands to win, what it risks, and what it leaves.

use super::{Asker, Choice};
use crate::gui::session::Submit;
use crate::odds::{self, Approach, Chain, Forecast, Link};
use crate::rules::common::reach;
use crate::rules::tactics::{modifiers, opportunity, paths};
use crate::rules::{
    Action, Aim, Attack, AttackKind, Cell, Command, Decision, FighterId, Frame, Moment, Pool,
    Question,
};
use crate::text::{Line, Tone, tr};

impl Asker<'_> {
    /// An area is quoted for `victim`, if it catches them.
    pub(super) fn quote(&self, command: Command, victim: Option<FighterId>) -> Choice {
        let forecast = odds::forecast(&self.game, command);
        let mut choice = Choice {
            order: Submit::one(command),
            dice: command.dice,
            goal: None,
            risk: 0.0,
            is_even: forecast.is_none_or(|it| odds::is_even_chance(it.success)),
            leaves: self.leaves(command),
            details: Vec::new(),
        };
        match self.is_tactics() {
            true => self.add_d20_odds(&mut choice, victim),
            false => self.add_pool_odds(&mut choice, forecast, victim),
        }
        if let Some(strike) = self.strike_after_charge(command) {
            choice.goal = strike.goal;
            choice.details.splice(0..0, strike.details);
        }
        choice.details.extend(self.allies_caught(command));
        for hazard in odds::hazards(&self.game, command) {
            let is_ours = self.game.fighter(hazard.fighter).team() == self.sheet().team();
            if hazard.fighter == self.fighter && hazard.moment == Moment::Enters {
                choice.risk += (1.0 - choice.risk) * hazard.harm.hurts;
            }
            // A push that downs is what the player wants, if it is likelier than the wound.
            if !is_ours
                && hazard.moment == Moment::Enters
                && hazard.harm.downs > choice.chance().unwrap_or(0.0) - 1e-9
                && hazard.harm.downs > 0.0
            {
                choice.goal = Some((tr!(self.words.text, "goal-dying"), hazard.harm.downs));
            }
            choice.details.push(Line {
                text: self.words.hazard(&self.game, &hazard),
                tone: Tone::either(!is_ours, Tone::Harm),
            });
        }
        choice
    }

    /// With the first weapon, and all the dice that are left.
    fn strike_after_charge(&self, command: Command) -> Option<Choice> {
        let (target, mut run) = (
            self.charged(command.action)?,
            Approach::by(&self.game, command)?,
        );
        self.game
            .check_aim(command.action, command.aim)
            .ok()
            .filter(|()| command.aim != Aim::Nothing)?;
        run.after.stack = Frame::Ask(Decision {
            fighter: self.fighter,
            question: Question::Charge(target),
        })
        .into();
        let arrived = Asker::new(self.words, run.after.view(self.game.setup), None)?;
        let action = arrived.game.legal_actions().next()?;
        let mut strike = arrived.quote(
            action.with(*arrived.game.dice_range(action).ok()?.end()),
            Some(target),
        );
        let chance = if self.is_tactics() { 1.0 } else { run.chance };
        strike.goal.iter_mut().for_each(|(_, goal)| *goal *= chance);
        Some(strike)
    }

    fn add_pool_odds(
        &self,
        choice: &mut Choice,
        forecast: Option<Forecast>,
        victim: Option<FighterId>,
    ) {
        let (text, command) = (self.words.text, choice.order.command);
        let chain = odds::chain(&self.game, command, victim);
        choice.goal = match (chain, self.question) {
            (Some(chain), Question::Dispel(_)) => Some((tr!(text, "goal-foil"), 1.0 - chain.end())),
            (Some(chain), Question::Counter(_) | Question::Soak(_)) => {
                Some((tr!(text, "goal-escape"), 1.0 - chain.end()))
            }
            (
                Some(
                    chain @ Chain {
                        victim: Some((_, health)),
                        ..
                    },
                ),
                _,
            ) => Some((text.variant("goal", health), chain.end())),
            (Some(chain), _) => Some((tr!(text, "goal-hold"), chain.end())),
            (None, _) => forecast.map(|it| (tr!(text, "goal-arrive"), it.success)),
        };
        let (forecast, chain) = (forecast.unwrap_or_default(), chain.unwrap_or_default());
        let is_defence = matches!(self.question, Question::Dispel(_) | Question::Counter(_));
        let struck_first = if is_defence { 0.0 } else { chain.struck_first };
        choice.risk = forecast.hurt + (1.0 - forecast.hurt) * struck_first;
        let sixes = if command.action == Action::Dispel {
            "risk-overload"
        } else {
            "risk-surge"
        };
        let risks = [
            (sixes, forecast.double_sixes),
            ("risk-downed", forecast.downed),
            ("risk-killed", forecast.killed),
            ("risk-lost", forecast.spell_lost),
            ("risk-struck", struck_first),
            ("risk-snake-eyes", forecast.snake_eyes),
        ];
        let risks = risks.into_iter().filter(|&(_, chance)| chance > 0.0);
        let risks = risks.map(|(id, chance)| {
            tr!(
                text,
                id,
                chance = text.percent(chance),
                fighter = self.name(self.fighter)
            )
        });
        let lines = [
            (self.steps(&chain), Tone::Plain),
            (text.list(risks), Tone::Harm),
            (self.assumption(&chain), Tone::Quiet),
        ];
        choice.details.extend(
            lines
                .into_iter()
                .filter(|(text, _)| !text.is_empty())
                .map(|(text, tone)| Line { text, tone }),
        );
    }

    /// The chance of each step, given those before it.
    fn steps(&self, chain: &Chain) -> String {
        let (text, mut before) = (self.words.text, 1.0);
        let steps = Link::ALL.into_iter().filter_map(|link| {
            let past = chain.past(link).filter(|_| before > 0.0)?;
            let given = (past / std::mem::replace(&mut before, past)).min(1.0);
            Some(tr!(
                text,
                "named-number",
                name = text.variant("link", link),
                number = text.percent(given)
            ))
        });
        crate::text::capitalised(&steps.collect::<Vec<_>>().join(" → "))
    }

    fn assumption(&self, chain: &Chain) -> String {
        match chain
            .victim
            .filter(|_| !matches!(self.question, Question::Soak(_)))
        {
            Some((victim, _)) => tr!(
                self.words.text,
                "link-assumed-soak",
                fighter = self.name(victim),
                dice = chain.soak_dice
            ),
            None => String::new(),
        }
    }

    fn add_d20_odds(&self, choice: &mut Choice, victim: Option<FighterId>) {
        let (text, game, command) = (self.words.text, &self.game, choice.order.command);
        if let Some(attack) = odds::attack_made(game, command) {
            let touched = reach::touched(game, self.fighter, attack.source, attack.aim);
            match victim
                .filter(|&it| touched.contains(it))
                .or_else(|| odds::quoted_target(game, &attack))
            {
                Some(target) => {
                    let (hit, downs) = (
                        odds::d20_hit_chance(game, &attack, target),
                        odds::d20_downing_chance(game, &attack, target),
                    );
                    choice.goal = Some((
                        tr!(
                            text,
                            if downs > hit - 1e-9 {
                                "goal-dying"
                            } else {
                                "goal-hit"
                            }
                        ),
                        hit,
                    ));
                    choice.details.extend([
                        Line {
                            text: self.words.d20_forecast(game, &attack, target),
                            tone: Tone::Plain,
                        },
                        Line {
                            text: self
                                .words
                                .sum_breakdown(&modifiers::to_hit(game, &attack, target)),
                            tone: Tone::Quiet,
                        },
                    ]);
                }
                None => choice.details.push(Line {
                    text: tr!(text, "hover-area-nobody"),
                    tone: Tone::Quiet,
                }),
            }
        }
        let (risk, warning) = self.provocations(command);
        choice.risk = risk;
        choice.details.extend(warning);
    }

    /// Each enemy who would get an opportunity attack, and the square on which they would make it.
    pub fn provoked(&self, Command { action, aim, .. }: Command) -> Vec<(FighterId, Cell)> {
        let (game, here) = (&self.game, self.sheet().cell());
        let is_shot = || {
            action
                .source()
                .and_then(|it| game.setup.attack(it))
                .is_some_and(|it| it.kind == AttackKind::Ranged)
        };
        match aim {
            _ if !self.is_tactics() || matches!(self.question, Question::Prepare(_)) => Vec::new(),
            Aim::Cell(to) if action.is_movement() => paths::route(game, self.fighter, action, to)
                .map_or_else(Vec::new, |route| {
                    opportunity::provoked_along(game, self.fighter, action, route).collect()
                }),
            _ if is_shot() => opportunity::provoked_from(game, self.fighter, here)
                .iter()
                .map(|enemy| (enemy, here))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The chance that any of those attacks hits, and a warning.
    pub(super) fn provocations(&self, command: Command) -> (f64, Option<Line>) {
        let (provoked, mut state) = (self.provoked(command), self.game.table.clone());
        let misses = provoked.iter().map(|&(enemy, cell)| {
            state.place(self.fighter, cell);
            let game = state.view(self.game.setup);
            let source = reach::strikes(&game, enemy, game.fighter(enemy).cell(), self.fighter)
                .first()
                .and_then(|it| it.source());
            source.map_or(1.0, |it| {
                1.0 - odds::d20_hit_chance(
                    &game,
                    &Attack::new(enemy, it, self.fighter.into()),
                    self.fighter,
                )
            })
        });
        (
            1.0 - misses.product::<f64>(),
            self.warning("risk-provokes", provoked.iter().map(|&(enemy, _)| enemy)),
        )
    }

    fn allies_caught(&self, command: Command) -> Option<Line> {
        let source = command.action.source().filter(|&it| {
            matches!(command.aim, Aim::Cell(_)) && self.game.setup.attack(it).is_some()
        })?;
        let touched = reach::touched(&self.game, self.fighter, source, command.aim).iter();
        self.warning(
            "risk-catches",
            touched.filter(|&id| self.game.fighter(id).team() == self.sheet().team()),
        )
    }

    fn warning(&self, id: &str, fighters: impl Iterator<Item = FighterId>) -> Option<Line> {
        let names = self
            .words
            .text
            .list(fighters.map(|fighter| self.name(fighter)));
        (!names.is_empty()).then(|| Line {
            text: tr!(self.words.text, id, fighters = names),
            tone: Tone::Harm,
        })
    }

    pub(super) fn pool_of(&self, action: Action) -> Pool {
        match action {
            Action::Cast(..) | Action::Dispel => Pool::Mana,
            Action::Soak => Pool::Stamina(self.fighter),
            _ => Pool::Action(self.fighter),
        }
    }

    fn leaves(&self, Command { action, dice, .. }: Command) -> String {
        let (text, pool) = (self.words.text, self.pool_of(action));
        match self.consequence(action) {
            Some(consequence) => consequence,
            None if self.question == Question::Place => String::new(),
            None if self.is_tactics() => self.cost_of(action).unwrap_or_default(),
            None => {
                let id = format!("leaves-{:?}", pool.kind()).to_lowercase();
                tr!(text, &id, dice = self.game.pool(pool).saturating_sub(dice))
            }
        }
    }
}
