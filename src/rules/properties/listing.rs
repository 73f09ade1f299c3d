//! A command is legal exactly when it is listed.

use super::*;
use crate::testing::ScriptedDice;

/// Every action with an id that is valid in this match, and some with invalid ids.
fn conceivable_actions(game: &GameView) -> Vec<Action> {
    use Action::*;
    use Trigger::*;
    let ids = |count: usize| (0..=count as u16).chain([u16::MAX]);
    let mut actions = vec![Move, StrikeUnarmed, EndTurn, SpellAttack, Pass, Place];
    actions.extend([Counter, Dispel, Soak, Shove, Grab, Sustain, Release]);
    actions.extend([Shift, Run, Crawl, Stand, Door, ActionPoint, Delay, StepIn]);
    actions.extend(Side::ALL.map(Concede));
    actions.extend(Stat::ALL.map(Escape));
    let bands = [Band::Contact, Band::Close, Band::Ranged, Band::Extreme];
    actions.extend(bands.map(Enters).map(Ready));
    actions.extend([Attacks, Casts, IntoReach, IntoSight, Moves, OpensDoor].map(Ready));
    actions.extend(ids(game.table.fighters.len()).map(|id| Charge(FighterId(id as u8))));
    for gear in ids(game.setup.gear.len()).map(GearId) {
        actions.extend([Strike(gear), Shoot(gear), StrikeFirst(gear), Load(gear)]);
        actions.extend([Draw(gear), Stow(gear), Drink(gear), Give(gear)]);
    }
    for spell in ids(game.setup.spells.len()).map(SpellId) {
        actions.extend(Tier::ALL.map(|tier| Cast(spell, tier)));
    }
    actions.extend(ids(game.setup.powers.len()).map(PowerId).map(Use));
    for slot in ids(EFFECT_SLOTS).map(|slot| EffectSlot(slot as u8)) {
        actions.extend([UpkeepStep::Tick(slot), UpkeepStep::End(slot)].map(Upkeep));
    }
    actions
}

fn any_aim(game: &GameView, rng: &mut Generator) -> Aim {
    let decider = game.decision().map_or(FighterId(0), |asked| asked.fighter);
    let near = game.fighter(decider).cell();
    let mut number = |bound: usize| rng.below(bound) as u8;
    let mut within = |most: i8| {
        let [x, y] = [0, 1].map(|_| number(2 * most as usize + 1) as i8 - most);
        Aim::from(near.offset(x, y))
    };
    let (beside, around) = (within(1), within(9));
    match number(9) {
        0 => Aim::Nothing,
        1 => FighterId(number(256)).into(),
        2 => Cell::new(number(256) as i8, number(256) as i8).into(),
        3 | 4 => FighterId(number(game.table.fighters.len() + 1)).into(),
        5 | 6 => beside,
        _ => around,
    }
}

pub fn check_listed_commands(plan: &Plan, state: &Snapshot, rng: &mut Generator) {
    let game = state.view(&plan.setup);
    let concessions = Side::ALL.into_iter().filter(|&side| game.may_concede(side));
    let listed: Vec<_> = (game.legal_actions())
        .chain(concessions.map(Action::Concede))
        .collect();
    let conceivable = conceivable_actions(&game);
    for action in game.offers() {
        assert!(conceivable.contains(&action), "{action:?} is never tried");
    }

    // Every refused command is tried on this one copy, which must stay unchanged.
    let (mut untouched, mut no_events) = (state.clone(), Vec::new());
    let (mut dice, mut no_dice) = (Generator::new(plan.seed), ScriptedDice::new(&[]));
    let mut submit = |command: Command, is_listed: bool| {
        let result = match is_listed {
            true => (state.clone().play(&plan.setup, &mut dice, &mut Vec::new())).submit(command),
            false => (untouched.play(&plan.setup, &mut no_dice, &mut no_events)).submit(command),
        };
        assert_eq!(result.is_ok(), is_listed, "{command:?}: {result:?}");
    };
    for action in conceivable {
        if !listed.contains(&action) {
            submit(action.at(any_aim(&game, rng), rng.below(3) as u8), false);
            // An offer that is not legal must be refused even with the likeliest aim and dice.
            if let Ok(range) = game.dice_range(action) {
                submit(action.with(*range.start()), false);
            }
            continue;
        }
        let aims: Vec<Aim> = game.aims(action).iter().collect();
        let range = game.dice_range(action).unwrap();
        let (fewest, most) = (*range.start(), *range.end());
        for &aim in &aims {
            let command = action.at(aim, fewest);
            assert_eq!(game.check(command), Ok(()), "{command:?}");
        }
        let mut counts = vec![fewest.wrapping_sub(1), fewest, most, most + 1, u8::MAX];
        counts.dedup();
        for dice in counts {
            let aim = aims[rng.below(aims.len())];
            submit(action.at(aim, dice), range.contains(&dice));
        }
        for _ in 0..8 {
            let aim = any_aim(&game, rng);
            submit(action.at(aim, fewest), aims.contains(&aim));
        }
    }
    assert_eq!((&untouched, no_events), (state, vec![]));
}

#[test]
fn a_command_is_legal_exactly_when_it_is_listed_and_a_refusal_changes_nothing() {
    for_all_matches(24, |plan| {
        let mut rng = Generator::new(plan.seed);
        for step in plan.steps() {
            // These decisions are common and similar, so only a sample is checked. That leaves time for every
            // interrupt.
            let is_common = matches!(
                step.next_question(),
                Some(Question::Act | Question::StepIn | Question::Prepare(_))
            );
            if !is_common || rng.below(4) == 0 {
                check_listed_commands(plan, &step.after, &mut rng);
            }
        }
    });
}
