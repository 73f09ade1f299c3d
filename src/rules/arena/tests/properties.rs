//! What holds in every match, whoever plays it and however the dice fall.

use std::collections::HashMap;

use super::*;
use crate::testing::matches::{Plan, for_all_matches};

fn roll_in(event: &Event) -> Option<&Roll> {
    match event {
        Event::ManaRolled(roll)
        | Event::InitiativeRolled { roll, .. }
        | Event::RolledOff { roll, .. }
        | Event::AttackRolled { roll, .. }
        | Event::CounterRolled { roll, .. }
        | Event::SoakRolled { roll, .. }
        | Event::CastRolled { roll, .. }
        | Event::DispelRolled { roll, .. }
        | Event::SaveRolled { roll, .. } => Some(roll),
        Event::MoveTried { roll, .. } => roll.as_ref(),
        _ => None,
    }
}

/// Dice that have left a pool and are yet to be rolled. The latest are rolled first (A20).
#[derive(Default)]
struct Ledger(HashMap<Pool, Vec<usize>>);

impl Ledger {
    fn take(&mut self, pool: Pool) -> usize {
        self.0.entry(pool).or_default().pop().unwrap_or(0)
    }

    fn enter(&mut self, event: &Event, setup: &Setup) {
        let due = match *event {
            Event::PoolChanged {
                pool,
                change,
                cause: PoolCause::Spent,
            } => return self.0.entry(pool).or_default().push(-change as usize),
            Event::ShotLost(shooter) => return assert!(self.take(Pool::Action(shooter)) > 0),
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
        // The only die that is paid and not rolled is that of a sure move (A13).
        let rolled = roll_in(event).map_or(1, |roll| roll.faces.len());
        assert_eq!(rolled, due, "{event:?}");
    }
}

/// Every action that this match has a name for, and some that it has not.
fn conceivable_actions(setup: &Setup) -> Vec<Action> {
    use Action::*;
    let ids = |count: usize| (0..=count as u16).chain([u16::MAX]);
    let mut actions = vec![
        Move,
        StrikeUnarmed,
        EndTurn,
        SpellAttack,
        Counter,
        Dispel,
        Soak,
        Pass,
    ];
    actions.extend(Side::ALL.map(Concede));
    for gear in ids(setup.gear.len()).map(GearId) {
        actions.extend([Strike(gear), Shoot(gear), StrikeFirst(gear)]);
    }
    for spell in ids(setup.spells.len()).map(SpellId) {
        actions.extend(Tier::ALL.map(|tier| Cast(spell, tier)));
    }
    for slot in ids(MAX_EFFECTS).map(|slot| EffectSlot(slot as u8)) {
        actions.extend([UpkeepStep::Tick(slot), UpkeepStep::End(slot)].map(Upkeep));
    }
    actions
}

fn any_aim(game: &Look, whim: &mut Generator) -> Aim {
    let near = game.fighter(game.table.turn.fighter).cell();
    let mut number = |bound: usize| whim.below(bound) as u8;
    match number(8) {
        0 => Aim::Nothing,
        1 => FighterId(number(256)).into(),
        2 => cell(number(256) as i8, number(256) as i8).into(),
        3 | 4 => FighterId(number(game.table.fighters.len() + 1)).into(),
        _ => near
            .offset(number(19) as i8 - 9, number(19) as i8 - 9)
            .into(),
    }
}

fn check_the_list(plan: &Plan, state: &Snapshot, whim: &mut Generator) {
    let game = state.look(&plan.setup);
    let concessions = Side::ALL.into_iter().filter(|&side| game.may_concede(side));
    let listed: Vec<_> = game
        .legal_actions()
        .chain(concessions.map(Action::Concede))
        .collect();
    let mut dice = Generator::new(plan.seed);
    let mut submit = |command: Command, is_listed: bool| {
        let (mut after, mut events) = (state.clone(), Vec::new());
        let result = match is_listed {
            true => after
                .play(&plan.setup, &mut dice, &mut events)
                .submit(command),
            false => after
                .play(&plan.setup, &mut Script::new(&[]), &mut events)
                .submit(command),
        };
        assert_eq!(result.is_ok(), is_listed, "{command:?}: {result:?}");
        assert!(
            is_listed || (after == *state && events.is_empty()),
            "{command:?}"
        );
    };
    for action in conceivable_actions(&plan.setup) {
        if !listed.contains(&action) {
            submit(action.at(any_aim(&game, whim), whim.below(3) as u8), false);
            continue;
        }
        let aims: Vec<Aim> = game.aims(action).iter().collect();
        let range = game.dice_range(action).unwrap();
        let (fewest, most) = (*range.start(), *range.end());
        for &aim in &aims {
            assert_eq!(
                game.check(action.at(aim, fewest)),
                Ok(()),
                "{action:?} {aim:?}"
            );
        }
        for dice in [fewest.wrapping_sub(1), fewest, most, most + 1, u8::MAX] {
            submit(
                action.at(aims[whim.below(aims.len())], dice),
                range.contains(&dice),
            );
        }
        for _ in 0..8 {
            let aim = any_aim(&game, whim);
            submit(action.at(aim, fewest), aims.contains(&aim));
        }
    }
}

#[test]
fn a_command_is_legal_exactly_when_it_is_listed_and_a_refusal_changes_nothing() {
    for_all_matches(24, |plan| {
        let mut whim = Generator::new(plan.seed);
        for step in plan.steps() {
            // Turns are alike and many, so a sample of them leaves time for every interrupt.
            let question = step.after.stack.decision().map(|asked| asked.question);
            if question != Some(Question::Act) || whim.below(4) == 0 {
                check_the_list(plan, &step.after, &mut whim);
            }
        }
    });
}

#[test]
fn every_face_drawn_is_told_in_an_event() {
    for_all_matches(40, |plan| {
        for step in plan.steps() {
            let rolls = step.events.iter().filter_map(roll_in);
            let told: Vec<Face> = rolls.flat_map(|roll| roll.faces.clone()).collect();
            assert_eq!(told, step.faces);
        }
    });
}

#[test]
fn every_die_rolled_was_paid_for_or_is_free_by_a_rule() {
    for_all_matches(40, |plan| {
        let mut ledger = Ledger::default();
        for step in plan.steps() {
            for event in &step.events {
                ledger.enter(event, &plan.setup);
            }
            if (step.after.stack.decision()).is_some_and(|it| it.question == Question::Act) {
                assert!(
                    ledger.0.values().all(Vec::is_empty),
                    "dice were paid and never rolled"
                );
            }
        }
    });
}

#[test]
fn following_the_events_gives_the_state_but_for_the_stack() {
    for_all_matches(40, |plan| {
        let mut followed = Snapshot::opening(&plan.setup);
        for step in plan.steps() {
            step.events.iter().for_each(|event| followed.follow(event));
            followed.stack = step.after.stack.clone();
            assert_eq!(followed, step.after);
        }
    });
}

#[test]
fn playing_without_a_log_changes_nothing() {
    for_all_matches(20, |plan| {
        let (mut state, mut dice) = (Snapshot::opening(&plan.setup), Generator::new(plan.seed));
        for step in plan.steps() {
            let mut log = NoLog;
            let mut game = state.play(&plan.setup, &mut dice, &mut log);
            match step.command {
                Some(command) => game.submit(command).unwrap(),
                None => game.run_phases(),
            }
            assert_eq!(state, step.after);
        }
    });
}

#[test]
fn the_living_hold_one_floor_cell_each_and_only_those_who_can_answer_are_asked() {
    for_all_matches(40, |plan| {
        for step in plan.steps() {
            let game = step.after.look(&plan.setup);
            for fighter in game.living() {
                assert!(step.after.board.floor().contains(fighter.cell()));
                assert_eq!(game.occupant(fighter.cell()), Some(fighter.id));
                assert!(fighter.life.now <= fighter.life.full);
            }
            if let Some(Decision { fighter, question }) = game.decision() {
                let is_for_the_dying = matches!(question, Question::Soak(_) | Question::Upkeep(_));
                let asked = game.fighter(fighter);
                assert!(asked.is_standing() || (asked.is_alive() && is_for_the_dying));
            }
        }
    });
}

#[test]
fn every_match_ends_by_round_15_with_an_outcome_that_fits_the_board() {
    for_all_matches(80, |plan| {
        let last = plan.steps().pop().unwrap();
        let game = last.after.look(&plan.setup);
        let outcome = game.table.stack.outcome().unwrap();
        assert_eq!(last.events.last(), Some(&Event::Finished(outcome)));
        let counts = |it: &Sheet| it.is_standing() && !it.identity.summoned;
        let mut sides: Vec<Side> = game.fighters().filter(counts).map(|it| it.side()).collect();
        sides.dedup();
        if outcome.ending == Ending::Judges {
            assert!(last.after.order.round == 15 && sides.len() > 1);
        } else {
            assert!(last.after.order.round <= 15);
            assert_eq!(sides, Vec::from_iter(outcome.winner));
        }
    });
}
