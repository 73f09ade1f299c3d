//! Turns a legal command into the frames that carry it out.

use super::judgement;
use crate::rules::*;

impl<T: Table> Game<'_, T> {
    /// Checks a command and queues its work. The phases have yet to be run.
    pub fn accept(&mut self, command: Command) -> Result<(), Refusal> {
        self.check(command)?;
        let decision = self.decision().ok_or(Refusal::MatchOver)?;
        if let Action::Concede(side) = command.action {
            let is_over = judgement::concede(self, side);
            if !is_over {
                self.drop_if_moot(decision);
            }
        } else {
            self.answer(decision, command);
        }
        Ok(())
    }

    /// After a concession. An attack or spell that is yet to be let loose leaves with its maker.
    fn drop_if_moot(&mut self, decision: Decision) {
        let has_left = |fighter| !self.fighter(fighter).is_alive();
        let threat = match decision.question {
            Question::StrikeFirst(shot) => Some(shot.attacker),
            Question::Dispel(casting) => Some(casting.cast.caster),
            _ => None,
        };
        if threat.is_some_and(has_left) {
            self.table.stack_mut().pop();
        } else if has_left(decision.fighter) {
            self.abandon(decision);
        }
    }

    /// Moves on from a question to a fighter who has left the pit.
    fn abandon(&mut self, decision: Decision) {
        match decision.question {
            Question::Act | Question::Upkeep(_) => *self.table.stack_mut() = Frame::TurnEnd.into(),
            Question::Dispel(_) => self.answer(decision, Action::Pass.alone()),
            _ => drop(self.table.stack_mut().pop()),
        }
    }

    fn answer(&mut self, Decision { fighter, question }: Decision, command: Command) {
        let dice = command.dice;
        let declare = |attack, free| {
            Frame::Attack(AttackStep::Declare {
                attack,
                paid: dice,
                free,
            })
        };
        self.table.stack_mut().pop();
        let frame = match (question, command.action) {
            (Question::Act, _) => return self.act(fighter, command),
            (Question::Upkeep(upkeep), Action::Upkeep(step)) => {
                Frame::TurnStart(TurnStartStep::Take(upkeep, step))
            }
            (Question::Upkeep(_), _) => Frame::Ask(Decision { fighter, question }),
            (Question::SpellAttack(attack), _) => declare(attack, 0),
            (Question::StrikeFirst(shot), Action::StrikeFirst(weapon)) => {
                let free = self.rules().shooting.first_strike_free_dice;
                declare(shot.first_strike(fighter, weapon), free)
            }
            (Question::StrikeFirst(_), _) => {
                return self.emit(|_| Event::Passed(fighter, Reaction::StrikeFirst));
            }
            (Question::Counter(to), _) => Frame::Counter(Reply { to, dice }),
            (Question::Soak(to), _) => Frame::Soak(Reply { to, dice }),
            (Question::Dispel(casting), _) => Frame::Dispel(Reply {
                to: (fighter, casting),
                dice,
            }),
        };
        self.push(frame);
    }

    /// A9.
    fn act(&mut self, fighter: FighterId, Command { action, aim, dice }: Command) {
        let frame = match (action, action.means()) {
            (Action::Move, _) => Frame::Movement(Move {
                to: self.cell_of(aim, fighter),
                dice,
            }),
            (Action::Cast(spell, tier), _) => {
                let cast = Cast {
                    caster: fighter,
                    spell,
                    tier,
                    aim,
                };
                Frame::Casting(CastingStep::Roll { cast, dice })
            }
            (_, Some(means)) => Frame::Attack(AttackStep::Declare {
                attack: Attack::new(fighter, means, aim),
                paid: dice,
                free: 0,
            }),
            (_, None) => return self.push(Frame::TurnEnd),
        };
        self.push(Frame::Judgement);
        self.push(frame);
    }
}
