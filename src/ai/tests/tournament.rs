use super::*;
use crate::rules::Band::{Close, Ranged};
use crate::testing::*;

fn choice(style: Style, bout: &Bout) -> Command {
    Agent::new(0).choose(style, &bout.view()).unwrap()
}

#[test]
fn it_finds_a_use_for_each_manoeuvre() {
    let wanted = [
        "delay", "step in", "ready", "react", "charge", "shove", "grab", "drink", "give", "swap",
    ];
    assert_search_uses("tournament", wanted.map(String::from), |_, step| {
        let reacts = (step.events.iter()).any(|event| matches!(event, Event::ReadyTaken(_)));
        let taken = step.command.and_then(|command| {
            Some(match command.action {
                Action::Delay => "delay",
                Action::StepIn => "step in",
                Action::Ready(_) => "ready",
                Action::Charge(_) => "charge",
                Action::Shove => "shove",
                Action::Grab => "grab",

                Action::Drink(_) => "drink",
                Action::Give(_) => "give",
                Action::Draw(_) => "swap",
                _ => return None,
            })
        });
        let names = taken.into_iter().chain(reacts.then_some("react"));
        names.map(String::from).collect()
    });
}

#[test]
fn easy_clearly_beats_random_and_rusher() {
    let setup = setup("skirmish", "tournament");
    for (rival, fewest_wins) in [(Style::Random, 54), (Style::Rusher, 42)] {
        let wins = series(&setup, &[Style::Easy, rival], 60).wins[0];
        assert!(wins >= fewest_wins, "{wins} of 60 against {rival:?}");
    }
}

#[test]
fn it_puts_more_dice_into_an_attack_under_fatigue() {
    // There is nowhere to go, and nothing to keep dice for.
    let target = red().bonus(Value::Guard, 1).bonus(Value::Action, -9);
    let stage = BoutBuilder::duel(Close, blue().weapon(SWORD), target).arena(&[".x."]);
    let bout = stage
        .rules(|rules| rules.tournament.switches.fatigue = true)
        .start();
    let dice_after = |attacks| {
        let mut state = bout.view().table.clone();
        state.turn.attacks = attacks;
        let command = Agent::new(0).choose(Style::Master, &state.view(bout.view().setup));
        command.unwrap().dice
    };
    assert!(dice_after(3) > dice_after(0));
}

#[test]
fn it_skips_a_weak_spell_that_would_cost_an_action_die() {
    let casts = |rules| {
        let caster = (blue().weapon(SWORD).action(1))
            .spell(on_self("Modify(value: Initiative, by: 2, lasts: Battle)"));
        let mut bout = BoutBuilder::duel(Close, caster, red()).rules(rules).start();
        let mut choices = vec![choice(Style::Master, &bout)];
        // A free spell can as well come after the strike.
        bout.edit(A).action.0 = 0;
        choices.push(choice(Style::Master, &bout));
        choices
            .iter()
            .any(|it| matches!(it.action, Action::Cast(..)))
    };
    assert!(casts(|_| {}));
    assert!(!casts(
        |rules| rules.tournament.switches.costly_spells = true
    ));
}

#[test]
fn rusher_uses_no_manoeuvre_but_a_swap() {
    use Action::*;
    for command in commands(Style::Rusher, "tournament") {
        match command.action {
            Move | Strike(_) | StrikeUnarmed | Shoot(_) | Draw(_) => assert_eq!(command.dice, 1),
            StrikeFirst(_) | Soak | Pass | EndTurn | Upkeep(_) => {}
            _ => panic!("{command:?}"),
        }
    }
}

#[test]
fn rusher_swaps_weapons_only_when_it_cannot_close_in() {
    let first_action = |row: &str| {
        let stage = BoutBuilder::duel(Ranged, blue().weapon(SWORD).weapon(BOW), red());
        let mut bout = stage
            .rules(|rules| rules.tournament.switches.weapon_swaps = true)
            .arena(&[row])
            .start();
        bout.edit(B).position = Position(Cell::new(6, 0));
        choice(Style::Rusher, &bout).action
    };
    assert_eq!(first_action("........."), Action::Move);
    assert!(matches!(first_action(".x......."), Action::Draw(_)));
}
