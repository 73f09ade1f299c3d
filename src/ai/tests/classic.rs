use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::mem::discriminant;

use super::STYLES;
use crate::ai::{Agent, Style};
use crate::analysis::sim::Series;
use crate::rules::Band::{Close, Contact, Extreme, Ranged};
use crate::rules::*;
use crate::testing::matches::{Plan, SCENARIOS, Step, for_all_matches, shipped};
use crate::testing::*;

fn choice(style: Style, bout: &Bout) -> Command {
    Agent::new(0).choose(style, &bout.view()).unwrap()
}

/// Every command that Blue gives in this style, over a batch of shipped matches against each style.
fn commands_of(style: Style) -> Vec<Command> {
    let mut commands = Vec::new();
    for setup in SCENARIOS.map(shipped) {
        for (seed, rival) in (0..30).zip(STYLES.into_iter().cycle()) {
            let mut plan = Plan::new(setup.clone(), rival, seed);
            plan.styles[Side::Blue.index()] = style;
            let is_blues = |step: &Step| {
                let game = step.before.view(&setup);
                (game.decision()).is_some_and(|it| game.fighter(it.fighter).side() == Side::Blue)
            };
            let steps = plan.steps().into_iter().filter(is_blues);
            commands.extend(steps.filter_map(|step| step.command));
        }
    }
    commands
}

/// Checks that `random` spreads its choices evenly over this many groups.
#[track_caller]
fn assert_even<K: Eq + Hash>(bout: &Bout, groups: usize, group: impl Fn(Command) -> Option<K>) {
    let (mut agent, mut counts) = (Agent::new(0), HashMap::new());
    let choices = std::iter::repeat_with(|| agent.choose(Style::Random, &bout.view()).unwrap());
    for key in choices.take(100_000).filter_map(group).take(1000 * groups) {
        *counts.entry(key).or_insert(0) += 1;
    }
    let counts: Vec<i32> = counts.into_values().collect();
    assert_eq!(counts.len(), groups);
    assert!(
        counts.iter().all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn every_style_answers_every_decision_with_a_legal_command() {
    for_all_matches(16, |plan| {
        let mut agent = Agent::new(plan.seed);
        for step in plan.steps().iter().skip(1) {
            let game = step.before.view(&plan.setup);
            for style in STYLES {
                let command = agent.choose(style, &game).unwrap();
                assert_eq!(game.check(command), Ok(()), "{style:?}: {command:?}");
                assert!(!matches!(command.action, Action::Concede(_)));
            }
        }
    });
}

#[test]
fn no_style_gives_a_command_once_the_match_is_over() {
    let mut bout = duel(Close, blue(), red());
    bout.answer(Action::Concede(Side::Red), &[]);
    assert_eq!(
        STYLES.map(|style| Agent::new(0).choose(style, &bout.view())),
        [None; 3]
    );
}

#[test]
fn the_same_seed_plays_the_same_match() {
    for style in STYLES {
        let last_state = || {
            Plan::new(shipped("brawl"), style, 7)
                .steps()
                .pop()
                .unwrap()
                .after
        };
        assert_eq!(last_state(), last_state());
    }
}

#[test]
fn rusher_closes_a_band_with_each_move_and_then_strikes() {
    let mut bout = duel(Extreme, blue().weapon(SWORD), red());
    for (faces, band) in [(&[][..], Ranged), (&[6], Close)] {
        bout.play(choice(Style::Rusher, &bout), faces);
        assert_eq!(bout.view().band(A, B), band);
    }
    assert_eq!(choice(Style::Rusher, &bout), bout.sword().at(B, 1));
}

#[test]
fn rusher_with_no_weapon_closes_to_contact() {
    let mut bout = duel(Close, blue(), red());
    bout.play(choice(Style::Rusher, &bout), &[]);
    assert_eq!(choice(Style::Rusher, &bout), Action::StrikeUnarmed.at(B, 1));
}

#[test]
fn rusher_walks_round_a_wall() {
    let rows = [".#.", ".#.", ".#.", ".#.", "..."];
    let stage = BoutBuilder::duel(Close, blue().weapon(SWORD), red());
    let mut bout = stage.arena(&rows).start();
    bout.play(choice(Style::Rusher, &bout), &[]);
    assert_eq!(choice(Style::Rusher, &bout), bout.sword().at(B, 1));
}

#[test]
fn rusher_shoots_as_soon_as_it_can_and_ignores_the_dying() {
    let bout = bout([
        blue().weapon(BOW).at(0, 0),
        red().life(1).at(4, 0),
        red().at(8, 0),
    ]);
    assert_eq!(choice(Style::Rusher, &bout), bout.bow().at(C, 1));
}

#[test]
fn rusher_uses_single_dice_and_never_counters_dispels_or_casts() {
    use Action::*;
    for command in commands_of(Style::Rusher) {
        match command.action {
            Move | Strike(_) | StrikeUnarmed | Shoot(_) => assert_eq!(command.dice, 1),
            StrikeFirst(_) => assert_eq!(command.dice, 0),
            Soak | Pass | EndTurn | Upkeep(_) => {}
            _ => panic!("{command:?}"),
        }
    }
}

#[test]
fn rusher_passes_up_a_counter_and_a_dispel() {
    let mut struck = duel(Close, blue().weapon(SWORD).spell(CURSE), red().action(3));
    let mut cursed = struck.clone();
    struck.strike(B, &[1]);
    cursed.cast(Tier::Low, B, &[3]);
    for bout in [struck, cursed] {
        assert_eq!(choice(Style::Rusher, &bout), Action::Pass.alone());
    }
}

#[test]
fn rusher_soaks_with_the_fewest_dice_that_give_an_even_chance() {
    let dice_for = |need: i8| {
        let victim = red().bonus(Value::Protection, 4 - need);
        let mut bout = duel(Close, blue().weapon(SWORD), victim);
        bout.strike(B, &[3]);
        choice(Style::Rusher, &bout).dice
    };
    // One die makes 4 and three make 11 exactly half the time. It has only three.
    assert_eq!([0, 4, 5, 7, 8, 11, 12].map(dice_for), [1, 1, 2, 2, 3, 3, 0]);
}

#[test]
fn random_picks_evenly_a_kind_then_a_target_then_a_number_of_dice() {
    let fighter = blue().weapon(SWORD).weapon(BOW).spell(CURSE).spell(BLESS);
    let stage = BoutBuilder::new([
        fighter.at(0, 0),
        red().at(0, 1),
        red().at(2, 0),
        red().at(3, 0),
    ]);
    let bout = stage.arena(&["....", "...."]).start();
    let kind = |command: Command| match command.action {
        Action::StrikeUnarmed => discriminant(&bout.sword()),
        action => discriminant(&action),
    };
    // Move, strike, shoot, cast, end the turn.
    assert_even(&bout, 5, |command| Some(kind(command)));
    assert_even(&bout, 2, |command| {
        (command.action == bout.bow()).then_some(command.aim)
    });
    assert_even(&bout, 3, |command| {
        (command.action == bout.bow()).then_some(command.dice)
    });
}

#[test]
fn random_picks_evenly_among_destinations() {
    let stage = BoutBuilder::duel(Ranged, blue(), red());
    let bout = stage.arena(&["..#...", "..#...", "......"]).start();
    assert_even(&bout, bout.view().aims(Action::Move).len(), |command| {
        (command.action == Action::Move).then_some(command.aim)
    });
}

#[test]
fn random_reacts_as_often_as_it_passes() {
    let mut bout = duel(Contact, blue(), red().action(3));
    bout.roll(Action::StrikeUnarmed, B, &[3]);
    assert_even(&bout, 2, |command| Some(command.action));
}

#[test]
fn it_uses_every_kind_of_action() {
    use Action::*;
    let commands = commands_of(Style::Hard);
    let used: HashSet<_> = commands.iter().map(|it| discriminant(&it.action)).collect();
    let (gear, spell) = (GearId(0), Cast(SpellId(0), Tier::Low));
    let own_turn = [Move, Strike(gear), Shoot(gear), spell, SpellAttack, EndTurn];
    for kind in own_turn.into_iter().chain([Counter, Dispel, Soak, Pass]) {
        assert!(used.contains(&discriminant(&kind)), "never used: {kind:?}");
    }
}

/// Shipped fighters all have something better, so the batch above need not show this.
#[test]
fn it_strikes_unarmed_when_it_has_nothing_else() {
    let bout = duel(Contact, blue(), red());
    assert_eq!(choice(Style::Hard, &bout).action, Action::StrikeUnarmed);
}

/// Only a defender with spare dice is asked, which the batch above need not bring about.
#[test]
fn it_adds_dice_to_a_first_strike_that_needs_them() {
    let archer = blue().weapon(BOW).bonus(Value::Guard, 7);
    let mut bout = duel(Close, archer, red().weapon(SWORD).action(2));
    bout.play(bout.bow().at(B, 1), &[]);
    let command = choice(Style::Hard, &bout);
    assert_eq!(command.action, bout.first_strike());
    assert!(command.dice > 0);
}

#[test]
fn it_orders_its_upkeep_to_have_a_die_to_soak_with() {
    let spell = on_enemy("Ongoing(power: 2, lasts: Battle), Regenerate(amount: 1, lasts: Battle)");
    let mut bout = duel(Ranged, blue().spell(spell), red().stamina(0));
    bout.release(0, B);
    bout.end_turn();
    bout.play(choice(Style::Hard, &bout), &[]);
    assert_eq!(choice(Style::Hard, &bout), Action::Soak.with(1));
}

#[test]
fn easy_clearly_beats_random_and_rusher() {
    for (rival, fewest_wins) in [(Style::Random, 180), (Style::Rusher, 130)] {
        let series = Series {
            setup: &shipped("skirmish"),
            seats: &[Style::Easy, rival],
            games: 200,
            seed: 0,
            swap: true,
        };
        let wins = series.play(|| {}).wins[0];
        assert!(wins >= fewest_wins, "{wins} of 200 against {rival:?}");
    }
}
