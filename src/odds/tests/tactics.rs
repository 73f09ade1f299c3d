//! The attacks of whole matches, each played again with every face of its d20.

use std::cell::RefCell;

use super::*;
use crate::rules::tactics::modifiers;
use crate::testing::matches::for_all_matches_in;

/// Dice that show one chosen face, and then ones.
struct FirstFace(Option<u8>);

impl Dice for FirstFace {
    fn roll(&mut self, _: u8) -> Face {
        Face(self.0.take().unwrap_or(1))
    }
}

/// The events of a command, if nobody takes the opportunity attacks that it provokes.
fn play(setup: &Setup, state: &Snapshot, command: Command, face: u8) -> Vec<Event> {
    let (mut state, mut dice, mut events) = (state.clone(), FirstFace(Some(face)), Vec::new());
    let mut game = state.play(setup, &mut dice, &mut events);
    let attacker = game.decision().unwrap().fighter;
    game.submit(command).unwrap();
    while (game.decision()).is_some_and(|it| it.question == Question::Opportunity(attacker)) {
        game.submit(Action::Pass.alone()).unwrap();
    }
    events
}

/// The first comparison of an attack, and the damage that it rolled.
fn first_blow(events: &[Event]) -> Option<(Strike, &Sum, Verdict, Option<i32>)> {
    let mut from = events
        .iter()
        .skip_while(|it| !matches!(it, Event::AttackCompared { .. }));
    let Event::AttackCompared {
        strike,
        skill,
        verdict,
        ..
    } = from.next()?
    else {
        return None;
    };
    let damage = match from.next() {
        Some(Event::DamageRolled { roll, bonus, .. }) => {
            Some((roll.total() + bonus.total()).max(0))
        }
        _ => None,
    };
    Some((*strike, skill, *verdict, damage))
}

/// Checks a command's forecast against every face of the d20. Returns the sources of the roll's terms, or `None` if
/// it could not be checked.
fn check(setup: &Setup, state: &Snapshot, command: Command) -> Option<Vec<TermSource>> {
    let game = state.view(setup);
    let predicted = forecast(&game, command)?;
    let plays: Vec<_> = (1..=D20)
        .map(|face| play(setup, state, command, face))
        .collect();
    let Some((strike, skill, ..)) = first_blow(&plays[0]) else {
        assert_eq!(predicted.success, 0.0, "{command:?} touches nobody");
        return None;
    };
    // Of several targets only the first is sure to be as they were when the odds were quoted.
    let Attack {
        attacker,
        source,
        aim,
        ..
    } = strike.attack;
    let is_one_of_several = reach::touched(&game, attacker, source, aim).iter().count() > 1;
    let is_enemy = game.fighter(strike.defender).team() != game.fighter(attacker).team();
    if !is_enemy
        || (is_one_of_several && quoted_target(&game, &strike.attack) != Some(strike.defender))
    {
        return None;
    }
    let (range, mut hits) = (
        tactics::modifiers::damage_range(&game.fighter(attacker), source),
        0,
    );
    for (face, events) in (1..).zip(&plays) {
        let (.., verdict, damage) = first_blow(events).unwrap();
        if verdict == Verdict::Hit {
            hits += 1;
            let end = range
                .as_ref()
                .map(|it| if face == D20 { *it.end() } else { *it.start() });
            assert_eq!(damage, end, "{command:?}");
        }
    }
    assert_near(predicted.success, f64::from(hits) / f64::from(D20));
    assert_eq!(chances(predicted)[1..], [0.0; 6]);
    Some(skill.0.iter().map(|term| term.source).collect())
}

#[test]
fn the_chance_and_the_damage_of_every_attack_are_forecast_as_they_play() {
    use TermSource::*;
    let covers = [CoverKind::Light, CoverKind::Heavy].map(CoverObject);
    let unseen = [&[Charge, Advantage, Prone, Running, HalfLevel][..], &covers].concat();
    let unseen = RefCell::new(unseen);
    for_all_matches_in(Ruleset::Tactics, 60, |plan| {
        for step in plan.steps() {
            let sources = step
                .command
                .and_then(|it| check(&plan.setup, &step.before, it));
            let sources = sources.unwrap_or_default();
            unseen.borrow_mut().retain(|it| !sources.contains(it));
        }
    });
    assert_eq!(unseen.into_inner(), []);
}

#[test]
fn an_attack_has_a_forecast_exactly_when_the_command_itself_makes_it() {
    for_all_matches_in(Ruleset::Tactics, 12, |plan| {
        for step in plan.steps() {
            let Some((asked, command)) = step.before.stack.decision().zip(step.command) else {
                continue;
            };
            let attacks = match command.action {
                Action::Use(power) => plan.setup[power].does.attack.is_some(),
                Action::Strike(_) | Action::StrikeUnarmed | Action::Shoot(_) => true,
                Action::Shove | Action::Grab | Action::Escape(_) => true,
                _ => false,
            };
            let is_for_later = matches!(asked.question, Question::Prepare(_));
            let predicted = forecast(&step.before.view(&plan.setup), command);
            assert_eq!(predicted.is_some(), attacks && !is_for_later, "{command:?}");
        }
    });
}

#[test]
fn a_d20_never_does_better_than_always_or_worse_than_never() {
    let needs = [-40, 1, 2, 11, 20, 21, 99];
    assert_eq!(
        needs.map(d20_at_least),
        [1.0, 1.0, 0.95, 0.5, 0.05, 0.0, 0.0]
    );
}

#[test]
fn the_chance_to_down_is_that_of_every_d20_with_every_roll_of_damage() {
    use crate::testing::{ScriptedDice, d20};
    for left in [1, 3, 8, 13, 14] {
        let axe = "(kind: Melee, damage: Dice(2, 6))";
        let attacker = d20::blue().stat(Stat::Str, 1).weapon(axe);
        let bout = bout([attacker.at(0, 0), d20::red().life(left).at(1, 0)]);
        let command = bout.sword().at(B, 0);
        let attack = attack_made(&bout.view(), command).unwrap();
        let rolls_damage = face_needed(&bout.view(), &attack, B)..20;
        let mut downed = 0;
        for face in 1..=D20 {
            for damage in every_roll(2) {
                let damage = if rolls_damage.contains(&face.into()) {
                    &damage[..]
                } else {
                    &[]
                };
                let (mut state, mut dice) = (
                    bout.state.clone(),
                    ScriptedDice::new(&[&[face], damage].concat()),
                );
                state
                    .play(&bout.setup, &mut dice, &mut NoLog)
                    .submit(command)
                    .unwrap();
                downed += u32::from(state.fighters[B.index()].life.now == 0);
            }
        }
        assert_near(
            d20_downing_chance(&bout.view(), &attack, B),
            f64::from(downed) / 720.0,
        );
    }
}
