//! The weaker levels go wrong, but never absurdly.

use super::*;
use crate::ai::{Habit, Restriction, Seat};
use crate::analysis::sim::play_against_restricted;
use crate::rules::Band::{Close, Ranged};
use crate::testing::*;

/// What each level chooses, with many seeds.
fn choices(bout: &Bout, style: Style) -> impl Iterator<Item = Command> {
    (0..24).map(move |seed| Agent::new(seed).choose(style, &bout.view()).unwrap())
}

#[track_caller]
fn assert_no_level(bout: &Bout, is_absurd: impl Fn(Command) -> bool) {
    for style in LEVELS {
        assert_eq!(
            choices(bout, style).find(|&it| is_absurd(it)),
            None,
            "{style:?}"
        );
    }
}

#[test]
fn no_level_ends_its_turn_when_one_strike_would_win() {
    let bout = duel(
        Close,
        blue().weapon(SWORD),
        red().weapon(SWORD).life(2).stamina(0),
    );
    assert_no_level(&bout, |it| it.action == Action::EndTurn);
}

#[test]
fn no_level_declines_a_sure_soak_that_saves_its_last_fighter() {
    let mut bout = duel(
        Close,
        blue().weapon(SWORD),
        red().weapon(SWORD).life(2).bonus(Value::Protection, 3),
    );
    bout.strike(B, &[3]);
    assert_no_level(&bout, |it| it.action != Action::Soak);
}

#[test]
fn no_level_pays_with_the_life_of_its_last_fighter() {
    let pact = "(target: Caster, costs: [Life(1)], effects: [Grant(Stamina, 9), Modify(value: Power, by: 9, lasts: Battle)])";
    let bout = duel(
        Close,
        blue().weapon(SWORD).life(2).spell(pact),
        red().weapon(SWORD),
    );
    assert_no_level(&bout, |it| matches!(it.action, Action::Cast(..)));
}

#[test]
fn no_level_casts_a_spell_that_does_nothing() {
    for effect in ["Heal(Life, 1)", "Remove(Harmful)"] {
        let bout = duel(
            Close,
            blue().weapon(SWORD).spell(on_self(effect)),
            red().weapon(SWORD),
        );
        assert_no_level(&bout, |it| matches!(it.action, Action::Cast(..)));
    }
}

#[test]
fn no_level_swaps_weapons_back_and_forth_with_dice_to_spare() {
    let giant = |side: FighterBuilder| {
        side.weapon(SWORD)
            .weapon(BOW)
            .bonus(Value::Action, 20)
            .bonus(Value::Stamina, 20)
            .bonus(Value::Protection, 20)
    };
    let bout = BoutBuilder::duel(Ranged, giant(blue()), giant(red()))
        .with(Switch::WeaponSwaps)
        .start();
    for style in LEVELS {
        let (mut state, mut agent, mut dice) =
            (bout.state.clone(), Agent::new(0), Generator::new(0));
        // The turn of a swap that no attack has yet followed.
        let mut unused = None;
        while state.order.round <= 4
            && let Some(command) = agent.choose(style, &state.view(&bout.setup))
        {
            match command.action {
                Action::Draw(_) => assert_ne!(
                    unused.replace(state.turn.number),
                    Some(state.turn.number),
                    "{style:?}"
                ),
                action if action.is_basic_attack() => unused = None,
                _ => {}
            }
            state
                .play(&bout.setup, &mut dice, &mut NoLog)
                .submit(command)
                .unwrap();
        }
    }
}

#[test]
fn a_status_is_judged_by_what_it_does() {
    for (effects, best) in [
        (["Hurt(1)", "Grant(Stamina, 3)"], 0),
        (["Grant(Stamina, 3)", "Hurt(1)"], 1),
    ] {
        let [first, second] = ["first", "second"]
            .map(|id| on_enemy(&format!("Apply(status: \"{id}\", lasts: SaveEnds)")));
        let [one, other] = effects.map(|it| format!("harmful: true, when: {{TurnStarts: [{it}]}}"));
        let builder =
            BoutBuilder::duel(Ranged, blue().spell(first).spell(second), red().weapon(BOW))
                .arena(&[".xxxx."]);
        let mut bout = builder
            .with_file("first.status", &one)
            .with_file("second.status", &other)
            .start();
        // With one cast left, the wrong spell cannot be followed by the right one.
        bout.state.turn.casts = 2;
        let is_best = |it: Command| {
            Tier::ALL
                .into_iter()
                .any(|tier| it.action == bout.nth_spell(best, tier))
        };
        assert!(choices(&bout, Style::Hard).all(is_best), "{effects:?}");
    }
}

#[test]
fn a_weaker_level_overlooks_a_good_spell_more_often() {
    let bout = BoutBuilder::duel(Ranged, blue().spell(on_enemy("Hurt(1)")), red().weapon(BOW))
        .arena(&[".xxxx."])
        .start();
    let casts = LEVELS.map(|style| {
        choices(&bout, style)
            .filter(|it| matches!(it.action, Action::Cast(..)))
            .count()
    });
    assert!(
        casts.is_sorted() && casts[0] < 20 && casts[3] == 24,
        "{casts:?}"
    );
}

#[test]
fn hard_beats_simple_habits() {
    let setup = setup("skirmish", "classic");
    for habit in [Habit::Hide, Habit::StepBack, Habit::DrainPool] {
        let wins = |&seed: &u64| {
            play_against_restricted(
                &setup,
                seed,
                Style::Hard,
                Side::Red,
                Restriction::Habit(habit),
            )
            .winner
                == Some(Side::Blue)
        };
        assert!((0..8).filter(wins).count() >= 5, "{habit:?}");
    }
}

#[test]
fn every_seat_is_stored_by_its_word() {
    for seat in Seat::ALL {
        let text = serde_json::to_string(&seat).unwrap();
        assert_eq!(
            (text.trim_matches('"'), serde_json::from_str(&text).unwrap()),
            (seat.word(), seat)
        );
    }
}

#[test]
fn running_for_the_judges_does_not_win_a_duel() {
    let setup = setup("duel", "classic");
    for (seed, side) in (0..12).zip([Side::Blue, Side::Red].into_iter().cycle()) {
        let runs = Restriction::Habit(Habit::RunWhenAhead);
        let outcome = play_against_restricted(&setup, seed, Style::Hard, side, runs);
        assert_ne!(
            (outcome.winner, outcome.ending),
            (Some(side), Ending::Judges),
            "{seed}"
        );
    }
}

#[test]
fn no_level_readies_an_attack_that_cannot_reach() {
    let stage = BoutBuilder::duel(Close, blue().weapon(SWORD), red().weapon(SWORD));
    let mut bout = stage.arena(&[".x."]).with(Switch::Ready).start();
    bout.play(Action::Ready(Trigger::Attacks).at(B, 0), &[]);
    assert_no_level(&bout, |it| it.action == Action::StrikeUnarmed);
}
