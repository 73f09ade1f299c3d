use std::collections::BTreeSet;

use super::*;
use crate::record::Checkpoint;
use crate::rules::*;
use crate::text::{Language, Text, tr};

/// Plays a lesson as the player would, and returns every event.
fn play(id: &str) -> Vec<Event> {
    let (mut lesson, mut record) =
        Lesson::open(LESSONS.iter().position(|&it| it == id).unwrap()).unwrap();
    let (mut checkpoint, text, mut said) = (
        Checkpoint::opening(&record),
        Text::new(Language::English),
        BTreeSet::new(),
    );
    let mut next = Some((None, lesson.opening()));
    loop {
        if let Some((command, faces)) = next.take() {
            let events = checkpoint
                .advance(&record, command, &faces)
                .unwrap_or_else(|error| panic!("cue {}: {error:?}", lesson.step));
            record.push(command, events);
            assert_eq!(
                record.steps().last().unwrap().faces().collect::<Vec<_>>(),
                faces,
                "cue {}",
                lesson.step
            );
        }
        said.insert(tr!(text, &lesson.message().unwrap()));
        let game = checkpoint.state.view(&record.setup);
        let (awaiting, step) = (lesson.awaiting(&game), &lesson.script.steps[lesson.step]);
        assert_eq!(
            step.action.is_some(),
            matches!(awaiting, Awaiting::Player(_) | Awaiting::Automatic(_)),
            "{step:?}"
        );
        if let Awaiting::Player(_) = awaiting {
            assert_eq!(
                game.fighter(game.decision().unwrap().fighter).side(),
                Side::Blue,
                "{step:?}"
            );
        }
        assert_eq!(
            lesson.accept(&game, Action::Concede(Side::Blue).alone()),
            None
        );
        match awaiting {
            Awaiting::Player(command) | Awaiting::Automatic(command) => {
                next = Some((Some(command), lesson.accept(&game, command).unwrap()))
            }
            Awaiting::Reading => lesson.next_message(&game),
            Awaiting::End => break,
        }
    }
    assert_eq!(
        said.len(),
        lesson
            .script
            .steps
            .iter()
            .filter(|step| step.say.is_some())
            .count()
    );
    assert_eq!(record.outcome().unwrap().winner, Some(Side::Blue));
    record.events(usize::MAX).cloned().collect()
}

/// Asserts that a lesson produces these events, in this order.
macro_rules! assert_events {
    ($id:literal: $($event:pat),+ $(,)?) => {{
        let mut events = play($id).into_iter();
        $(assert!(events.any(|event| matches!(event, $event)), "{}", stringify!($event));)+
    }};
}

use Event::*;
const PLAYER: FighterId = FighterId(0);
const FOE: FighterId = FighterId(1);

#[test]
fn the_lesson_on_bands_has_a_sure_move_a_failed_one_and_a_bigger_one() {
    assert_events!("bands": MoveTried { roll: None, .. }, MoveTried { success: false, .. }, MoveTried { success: true, .. });
}

#[test]
fn the_lesson_on_strikes_has_a_counter_each_way_and_snake_eyes() {
    assert_events!("strikes":
        CounterRolled { strike: Strike { defender: FOE, .. }, voids: true, .. },
        Locked(FOE, RollKind::Melee),
        CounterRolled { strike: Strike { defender: PLAYER, .. }, voids: true, .. },
        AttackCompared { verdict: Verdict::Miss, .. },
    );
}

#[test]
fn the_lesson_on_wounds_has_a_soak_a_wound_and_a_soak_with_more_dice() {
    assert_events!("wounds":
        SoakRolled { success: true, .. },
        LifeChanged { fighter: PLAYER, change: -1, .. },
        SoakRolled { fighter: PLAYER, success: true, .. },
    );
}

#[test]
fn the_lesson_on_shots_has_cover_that_matters_and_a_first_strike() {
    assert_events!("shots": AttackCompared { verdict: Verdict::Miss, .. }, AttackCompared { verdict: Verdict::Hit, .. }, Provoked { .. });
    let needs = play("shots").into_iter().filter_map(|event| match event {
        AttackCompared { need, .. } => Some(need.total()),
        _ => None,
    });
    assert_eq!(needs.take(2).collect::<Vec<_>>(), [9, 7]);
}

#[test]
fn the_lesson_on_mana_has_a_dispel_each_way_and_a_surge() {
    assert_events!("mana":
        DispelRolled { fighter: FOE, success: true, .. },
        DispelRolled { fighter: FOE, success: false, .. },
        DispelRolled { fighter: PLAYER, success: true, .. },
        CastRolled { surge: true, .. },
        LifeChanged { fighter: PLAYER, cause: LifeCause::Backlash, .. },
    );
}

#[test]
fn the_lesson_on_goals_has_a_drop_a_rockfall_and_a_win_by_the_hill() {
    assert_events!("goals":
        LifeChanged { fighter: FOE, change: -2, cause: LifeCause::Hit(ActionSource::Ground(_)) },
        GroundEnded(..),
        LifeChanged { cause: LifeCause::Hit(ActionSource::Ground(_)), .. },
        ZoneHeld(Side::Blue, _),
        Finished(Outcome { ending: Ending::Goal, .. }),
    );
}

#[test]
fn the_lesson_on_tactics_has_an_opportunity_a_power_and_a_critical_hit() {
    assert_events!("tactics": OpportunityTaken { fighter: PLAYER, .. }, PowerUsed { .. }, DamageRolled { is_critical: true, .. });
}
