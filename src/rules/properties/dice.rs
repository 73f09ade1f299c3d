//! Every die that is rolled is required by a rule, and every die that is paid is accounted for.

use std::collections::HashMap;

use super::*;

#[derive(Default)]
struct Ledger {
    /// Dice that have left a pool and are yet to be rolled. The latest are rolled first (A20).
    paid: HashMap<Pool, Vec<usize>>,
    /// A40.
    readied: HashMap<FighterId, usize>,
}

impl Ledger {
    fn take(&mut self, pool: Pool) -> usize {
        self.paid.entry(pool).or_default().pop().unwrap_or(0)
    }

    fn record(&mut self, event: &Event, setup: &Setup) {
        let due = match *event {
            Event::PoolChanged {
                pool,
                change,
                cause: PoolCause::Spent,
            } => return self.paid.entry(pool).or_default().push(-change as usize),
            Event::ShotLost(shooter) => return assert!(self.take(Pool::Action(shooter)) > 0),
            Event::Readied(fighter, readied) => {
                let dice = self.take(Pool::Action(fighter));
                assert!(dice > 0 && dice == usize::from(readied.dice), "{event:?}");
                return assert_eq!(self.readied.insert(fighter, dice), None);
            }
            Event::ReadyTaken(fighter) => {
                let dice = self.readied.remove(&fighter).unwrap();
                return self
                    .paid
                    .entry(Pool::Action(fighter))
                    .or_default()
                    .push(dice);
            }
            Event::ReadyLapsed(fighter) => return assert!(self.readied.remove(&fighter).is_some()),
            Event::ManaRolled(ref roll) => 2 + usize::from(roll.count(Face::SIX)),
            Event::InitiativeRolled { .. } => 2,
            Event::RolledOff { .. } | Event::SaveRolled { .. } => 1,
            Event::MoveTried { fighter, .. } => self.take(Pool::Action(fighter)),
            Event::AttackRolled { attack, ref roll } => {
                let free = attack.depth * setup.arena_rules().shooting.first_strike_free_dice
                    + attack.spec(setup).free_dice;
                let crowding = roll.discarded.is_some();
                self.take(Pool::Action(attack.attacker)) + usize::from(free + u8::from(crowding))
            }
            Event::CounterRolled { strike, .. } => self.take(Pool::Action(strike.defender)),
            Event::SoakRolled { fighter, .. } => self.take(Pool::Stamina(fighter)),
            Event::CastRolled { .. } | Event::DispelRolled { .. } => self.take(Pool::Mana),
            _ => return,
        };
        // The die of a move that cannot fail is paid but not rolled (A13).
        let rolled = roll_in(event).map_or(1, |roll| roll.faces.len());
        assert_eq!(rolled, due, "{event:?}");
    }
}

/// A43 to A46: the payment, if this step's command costs dice that are never rolled.
fn unrolled_cost(step: &Step, setup: &Setup) -> Option<Event> {
    let ((asked, command), rules) = (step.answer()?, setup.arena_rules().tournament);
    let costs = match command.action {
        Action::Sustain | Action::Drink(_) | Action::Give(_) | Action::Draw(_) => true,
        Action::Cast(spell, tier) => {
            rules.switches.costly_spells && setup.tier(spell, tier).attack.is_none()
        }
        _ => false,
    };
    costs.then_some(Event::PoolChanged {
        pool: Pool::Action(asked.fighter),
        change: -i32::from(rules.unrolled_dice),
        cause: PoolCause::Spent,
    })
}

pub fn in_arena_every_die_rolled_was_paid_for_or_is_free_by_a_rule(plan: &Plan, steps: &[Step]) {
    let mut ledger = Ledger::default();
    for step in steps {
        let mut owed = unrolled_cost(step, &plan.setup);
        for event in &step.events {
            if owed.take_if(|owed| owed == event).is_none() {
                ledger.record(event, &plan.setup);
            }
        }
        assert_eq!(owed, None, "{:?} was not paid for", step.command);
        if step.next_question() == Some(Question::Act) {
            let is_settled = ledger.paid.values().all(Vec::is_empty);
            assert!(is_settled, "dice were paid and never rolled");
        }
    }
}

pub fn in_tactics_every_roll_except_damage_is_one_d20(_: &Plan, steps: &[Step]) {
    let mut last_hit = None;
    for event in steps.iter().flat_map(|step| &step.events) {
        match *event {
            Event::AttackCompared {
                strike, verdict, ..
            } => last_hit = (verdict == Verdict::Hit).then_some(strike),
            Event::DamageRolled {
                strike,
                ref roll,
                is_critical,
                ..
            } => {
                assert_eq!(last_hit.take(), Some(strike));
                assert_eq!(is_critical, strike.dice_total == 20);
                let is_full = usize::from(roll.count(Face(roll.sides))) == roll.faces.len();
                assert!(is_full || !is_critical, "{event:?}");
            }
            _ => {
                let dice = roll_in(event).map(|roll| (roll.faces.len(), roll.sides));
                assert!(dice.is_none_or(|dice| dice == (1, D20)), "{event:?}");
            }
        }
    }
}
