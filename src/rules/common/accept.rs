//! Turns a legal command into the frames that carry it out.

use super::{charge, entering, judgement};
use crate::rules::{
    Action, AttackStep, Command, Decision, DeclaredAction, Event, Frame, Game, OrderStep, Question,
    Reaction, Readied, ReadyStep, Refusal, Reply, Ruleset, Table, TurnEndStep, TurnStartStep,
    Watch, arena, tactics,
};

const END_TURN: Frame = Frame::TurnEnd(TurnEndStep::Begin);

impl<T: Table> Game<'_, T> {
    /// Checks a command and queues its work. The phases have yet to be run.
    pub fn accept(&mut self, command: Command) -> Result<(), Refusal> {
        self.check(command)?;
        let decision = self.decision().ok_or(Refusal::MatchOver)?;
        if let Action::Concede(side) = command.action {
            let is_over = judgement::concede(self, side);
            if !is_over {
                self.drop_if_irrelevant(decision);
            }
        } else {
            self.answer(decision, command);
        }
        Ok(())
    }

    /// Drops the pending decision if a concession has made it irrelevant. An attack or spell that has not been
    /// released is cancelled when its user leaves.
    fn drop_if_irrelevant(&mut self, decision: Decision) {
        let has_left = |fighter| !self.fighter(fighter).is_alive();
        let threat = match decision.question {
            Question::StrikeFirst(shot) => Some(shot.attacker),
            Question::Dispel(casting) => Some(casting.cast.caster),
            Question::Charge(target) | Question::Opportunity(target) => Some(target),
            Question::React => Some(self.table.turn().fighter),
            _ => None,
        };
        if threat.is_some_and(has_left) {
            self.table.stack_mut().pop();
        } else if has_left(decision.fighter) {
            self.abandon(decision);
        } else if self.legal_actions().next().is_none() {
            // Every action that could be readied needed a fighter who has left.
            self.table.stack_mut().pop();
        }
    }

    /// Skips a decision whose fighter has left the match.
    fn abandon(&mut self, decision: Decision) {
        match decision.question {
            Question::Act | Question::Upkeep(_) | Question::Prepare(_) => {
                *self.table.stack_mut() = END_TURN.into()
            }
            Question::Dispel(_) => self.answer(decision, Action::Pass.alone()),
            _ => drop(self.table.stack_mut().pop()),
        }
    }

    /// [`Game::accept`], for a command that is known to be legal and is not a concession.
    pub fn answer(&mut self, Decision { fighter, question }: Decision, command: Command) {
        let Command { action, aim, dice } = command;
        let declared = DeclaredAction {
            fighter,
            action,
            aim,
        };
        let declare = |attack, free| {
            Frame::Attack(AttackStep::Declare {
                attack,
                paid: dice,
                free,
            })
        };
        self.table.stack_mut().pop();
        let frame = match (question, action) {
            (Question::Act, _) => return self.act(declared, dice),
            (Question::Upkeep(upkeep), Action::Upkeep(step)) => {
                Frame::TurnStart(TurnStartStep::Take(upkeep, step))
            }
            (Question::Upkeep(_), _) => Frame::Ask(Decision { fighter, question }),
            (Question::SpellAttack(attack), _) => declare(attack, 0),
            (Question::StrikeFirst(shot), Action::StrikeFirst(weapon)) => {
                let free = self.arena_rules().shooting.first_strike_free_dice;
                declare(shot.first_strike(fighter, weapon), free)
            }
            (Question::StrikeFirst(_), _) => {
                return self.emit(|_| Event::Passed(fighter, Reaction::StrikeFirst));
            }
            (Question::StepIn | Question::FreeStep(_) | Question::Place, Action::Pass) => return,
            (Question::Place, _) => {
                return entering::place(self, fighter, self.cell_of(aim, fighter));
            }
            (Question::StepIn, _) => {
                // Drop the offer to the other delayers. They are asked again when this turn is over.
                self.table.stack_mut().pop();
                Frame::Order(OrderStep::StepIn(fighter))
            }
            (Question::FreeStep(Some(cell)), _) => Frame::SimpleAction(DeclaredAction {
                aim: cell.into(),
                ..declared
            }),
            (Question::FreeStep(None), _) => return tactics::actions::begin(self, declared),
            (Question::Prepare(watch), _) => Frame::Ready(ReadyStep::Set(Readied {
                action,
                dice,
                watch,
            })),
            (Question::React, Action::Pass) => {
                return self.emit(|_| Event::Passed(fighter, Reaction::Readied));
            }
            (Question::React, _) => Frame::Ready(ReadyStep::Take(declared)),
            (Question::Charge(target), _) => return charge::strike(self, fighter, target, command),
            (Question::Opportunity(target), _) => {
                return tactics::opportunity::answer(self, fighter, target, action);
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

    fn act(&mut self, declared: DeclaredAction, dice: u8) {
        self.table.stack_mut().reset_moments();
        match declared.action {
            Action::EndTurn => return self.push(END_TURN),
            Action::Delay => return self.push(Frame::Order(OrderStep::Delay)),
            _ => {}
        }
        if self.rules().allows_delay()
            && !std::mem::replace(&mut self.table.turn_mut().is_committed, true)
        {
            self.emit(|_| Event::Committed);
        }
        if self.ruleset() == Ruleset::Tactics {
            tactics::actions::pay(self, declared.action);
        }
        self.push(match (declared.action, self.ruleset()) {
            (Action::Ready(_), Ruleset::Arena) => END_TURN,
            _ => Frame::Judgement,
        });
        match (declared.action, self.ruleset()) {
            (Action::Ready(trigger), _) => {
                let enemy = declared.aim.fighter();
                self.ask(
                    declared.fighter,
                    Question::Prepare(Watch { trigger, enemy }),
                );
            }
            (_, Ruleset::Arena) => arena::actions::begin(self, declared, dice),
            (_, Ruleset::Tactics) => tactics::actions::begin(self, declared),
        }
    }
}
