//! Every action is paid for, and no use limit is exceeded.

use std::collections::{HashMap, HashSet};

use super::*;

/// T7 to T23, T26, T29 and T31: each action's cost, written independently of `tactics::actions::cost`.
fn listed_cost(sheet: &Sheet, action: Action) -> Option<ActionKind> {
    use Action::*;
    Some(match action {
        Strike(_) | StrikeUnarmed | Shoot(_) | Shove | Charge(_) | Grab | Give(_) | Ready(_) => {
            ActionKind::Standard
        }
        Draw(gear) | Stow(gear) if sheet.kit.shield == Some(gear) => ActionKind::Standard,
        Move | Shift | Run | Crawl | Stand | Escape(_) => ActionKind::Move,
        Draw(_) | Stow(_) | Drink(_) | Load(_) | Door | Sustain => ActionKind::Minor,
        Use(power) => match sheet.setup[power].action {
            Activation::Standard => ActionKind::Standard,
            Activation::Move => ActionKind::Move,
            Activation::Minor => ActionKind::Minor,
            Activation::Free => return None,
            trigger => panic!("a power of {trigger:?} was chosen"),
        },
        Release | ActionPoint | Delay | EndTurn => return None,
        _ => panic!("{action:?} is no action of a Tactics turn"),
    })
}

pub fn each_action_is_paid_for_once_with_the_least_that_is_left(plan: &Plan, steps: &[Step]) {
    use ActionKind::{Minor, Move, Standard};
    // The actions that are left, least valuable first.
    let mut left: Vec<ActionKind> = Vec::new();
    let (mut is_granted, mut has_acted, mut has_charged) = (false, false, false);
    let mut points_spent = HashSet::new();
    for step in steps {
        let act_answer = step.answer().filter(|it| it.0.question == Question::Act);
        let mut owed = act_answer.and_then(|(asked, command)| {
            let game = step.before.view(&plan.setup);
            let cost = listed_cost(&game.fighter(asked.fighter), command.action);
            assert!(cost.is_none() || !has_charged, "{command:?} after a charge");
            assert!(command.action != Action::Delay || !has_acted);
            has_charged |= matches!(command.action, Action::Charge(_));
            has_acted = true;
            cost
        });
        for event in &step.events {
            match *event {
                Event::TurnStarted(_) | Event::SteppedIn(_) | Event::DelayLapsed(_) => {
                    left.clear();
                    (is_granted, has_charged) = (false, false);
                    has_acted = !matches!(event, Event::TurnStarted(_));
                }
                Event::ActionsGranted(_) => {
                    assert!(!std::mem::replace(&mut is_granted, true));
                    left = vec![Minor, Move, Standard];
                }
                Event::ActionPointSpent(fighter) => {
                    assert!(points_spent.insert(fighter));
                    left.push(Standard);
                }
                Event::ActionSpent { cost, paid } => {
                    assert_eq!(owed.take(), Some(cost), "{:?}", step.command);
                    let least = left.iter().position(|&kind| kind >= cost);
                    assert_eq!(least.map(|nth| left.remove(nth)), Some(paid));
                }
                _ => {}
            }
        }
        assert_eq!(owed, None, "{:?} was not paid for", step.command);
        let Budget {
            standard,
            r#move,
            minor,
        } = step.after.turn.actions;
        let count = |kind| left.iter().filter(|&&it| it == kind).count() as u8;
        assert_eq!(
            [minor, r#move, standard],
            [Minor, Move, Standard].map(count)
        );
    }
}

pub fn powers_crossbows_and_opportunities_are_used_no_more_than_they_allow(
    plan: &Plan,
    steps: &[Step],
) {
    let (mut in_battle, mut in_turn) = (HashMap::new(), HashMap::new());
    let (mut unloaded, mut opportunity_attackers) = (HashSet::new(), HashSet::new());
    for event in steps.iter().flat_map(|step| &step.events) {
        match *event {
            // A fighter makes no opportunity attack in their own turn (T27).
            Event::TurnStarted(fighter) => {
                opportunity_attackers = HashSet::from([fighter]);
                in_turn.retain(|&(user, _), _| user != fighter);
            }
            Event::SteppedIn(fighter) => opportunity_attackers = HashSet::from([fighter]),
            Event::OpportunityTaken { fighter, .. } => {
                assert!(opportunity_attackers.insert(fighter))
            }
            Event::PowerUsed {
                power: PowerUse { user, power, .. },
                ..
            } => {
                let [battle_uses, turn_uses] = [&mut in_battle, &mut in_turn].map(|uses| {
                    *uses
                        .entry((user, power))
                        .and_modify(|it| *it += 1)
                        .or_insert(1u8)
                });
                let Power { action, does, .. } = &plan.setup[power];
                assert!(turn_uses == 1 || action.cost() > Some(ActionKind::Free));
                assert!(does.limit.is_none_or(|limit| match limit {
                    UseLimit::PerTurn(most) => turn_uses <= most,
                    UseLimit::PerBattle(most) => battle_uses <= most,
                }));
            }
            Event::Handled { fighter, gear, how } => match how {
                Handling::Fired => assert!(unloaded.insert((fighter, gear))),
                Handling::Loaded => assert!(unloaded.remove(&(fighter, gear))),
                _ => {}
            },
            _ => {}
        }
    }
}

pub fn a_potion_is_taken_once_and_nobody_holds_what_they_do_not_carry(plan: &Plan, steps: &[Step]) {
    for step in steps {
        let game = step.after.view(&plan.setup);
        for (now, before) in game.fighters().zip(&step.before.fighters) {
            for potion in before.kit.potions() {
                let takes = |event: &&Event| {
                    matches!(**event, Event::PotionTaken { giver, potion: taken, .. }
                            if (giver, taken) == (now.id, potion))
                };
                let taken = step.events.iter().filter(takes).count();
                assert_eq!(
                    now.kit.count_of(potion) + taken,
                    before.kit.count_of(potion)
                );
            }
            let is_carried = |gear| now.kit.all().chain(now.kit.potions()).any(|it| it == gear);
            assert!(now.hands.iter().all(is_carried));
            if game.ruleset() == Ruleset::Tactics {
                let holding: u8 = now.hands.iter().map(|gear| plan.setup[gear].hands).sum();
                assert!(holding + u8::from(now.grabbing().is_some()) <= HANDS);
            }
        }
    }
}
