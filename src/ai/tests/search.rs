//! Positions in which one choice is clearly best, and the search's guarantees.

use super::scene::Scene;
use super::*;
use crate::ai::search::{Iterations, Search};
use crate::rules::Band::{Close, Ranged};
use crate::testing::matches::for_all_matches;
use crate::testing::*;

/// The choices of agents with three seeds, so that no test passes by the luck of one.
fn choices(bout: &Bout) -> [Command; 3] {
    [0, 1, 2].map(|seed| Agent::new(seed).choose(Style::Hard, &bout.view()).unwrap())
}

#[track_caller]
fn assert_always(bout: &Bout, is_right: impl Fn(Command) -> bool) {
    let choices = choices(bout);
    assert!(choices.into_iter().all(is_right), "{choices:?}");
}

#[test]
fn it_holds_dice_back_to_counter() {
    // A strike would need all three dice and a 17, and the enemy's one die hits on a 3.
    let position = |their_guard| {
        let mine = blue().weapon(SWORD).bonus(Value::Guard, 3).stamina(0);
        let theirs = red()
            .weapon(SWORD)
            .bonus(Value::Guard, their_guard)
            .bonus(Value::Action, -2);
        BoutBuilder::duel(Close, mine, theirs)
            .arena(&[".x."])
            .start()
    };
    assert_always(&position(17), |it| it.action == Action::EndTurn);
    assert_always(&position(2), |it| matches!(it.action, Action::Strike(_)));
}

#[test]
fn it_drains_the_mana_that_an_enemy_is_about_to_cast_with() {
    let position = |mana| {
        let deadly =
            "(target: Enemy, attack: (kind: Ranged, might: Int, lethality: 6, free_dice: 2))";
        let mine = blue().spell(on_self("Drain(Mana, 1)")).weapon(SWORD);
        let mut bout = BoutBuilder::duel(Ranged, mine, red().spell(deadly))
            .arena(&[".xxxx."])
            .start();
        bout.state.mana.0 = mana;
        bout
    };
    let mut bout = position(3);
    while bout.asked() == (A, Asked::Act) && bout.mana() > 0 {
        let command = choices(&bout)[0];
        assert!(matches!(command.action, Action::Cast(..)), "{command:?}");
        (bout.state.mana.0, bout.state.turn.casts) =
            (bout.mana() - command.dice, bout.state.turn.casts + 1);
    }
    assert_eq!(bout.mana(), 0);
}

#[test]
fn it_casts_so_as_to_leave_nothing_to_dispel_with() {
    let bolt = "(target: Enemy, limit: PerTurn(1), attack: (kind: Ranged, might: Int, lethality: 3, free_dice: 2))";
    let idle = on_self("Grant(Stamina, 1)");
    let mine = blue().tiered_spell([bolt, &idle, &idle]);
    let mut bout = BoutBuilder::duel(Ranged, mine, red().weapon(BOW).life(2).stamina(0))
        .arena(&[".xxxx."])
        .start();
    bout.state.mana.0 = 2;
    // One die would do two times in three, and would leave the other to dispel it with.
    assert_always(&bout, |it| it == bout.spell(Tier::Low).at(B, 2));
}

#[test]
fn it_weighs_the_backlash_of_a_surge() {
    let position = |rules| {
        let mine = blue().spell(BOLT).bonus(Value::Shooting, 6);
        let mut bout = BoutBuilder::duel(Ranged, mine, red().weapon(BOW).life(2).stamina(0))
            .arena(&[".xxxx."])
            .rules(rules)
            .start();
        (bout.state.mana.0, bout.state.turn.casts) = (5, 2);
        bout.edit(B).locks.insert(RollKind::Dispelling);
        bout.edit(A).life.now = 2;
        bout
    };
    // The cast needs 5. More dice are surer, and are likelier to surge and kill the caster.
    let deadly = position(|rules| {
        rules.magic.tiers = PerTier {
            low: 5,
            mid: 30,
            high: 30,
        };
    });
    let harmless = position(|rules| {
        rules.magic.tiers = PerTier {
            low: 5,
            mid: 30,
            high: 30,
        };
        rules.magic.sixes_for_surge = 6;
    });
    assert_always(&deadly, |it| {
        matches!(it.action, Action::Cast(..)) && it.dice <= 3
    });
    assert_always(&harmless, |it| {
        matches!(it.action, Action::Cast(..)) && it.dice >= 3
    });
}

#[test]
fn it_takes_cover_from_an_archer() {
    // Its last die cannot hit, and the enemy's three can.
    let archer = |side: FighterBuilder| {
        side.weapon(BOW)
            .bonus(Value::Cover, 2)
            .bonus(Value::Shooting, -1)
    };
    let stage = BoutBuilder::new([archer(blue()).at(3, 0), archer(red()).at(8, 1)]);
    let mut bout = stage
        .arena(&[".........", "..X......", "........."])
        .start();
    bout.edit(A).action.0 = 1;
    assert_always(&bout, |command| {
        let (archer, there) = (
            bout.view().fighter(B).cell(),
            bout.view().cell_of(command.aim, A),
        );
        let board = bout.state.board;
        let is_sheltered =
            board.cover_against(archer, there).is_some() || !board.has_sight(archer, there);
        command.action == Action::Move && is_sheltered
    });
}

#[test]
fn it_focuses_fire_on_whoever_is_nearly_down() {
    for (hurt, lives) in [(C, [2, 3]), (D, [3, 2])] {
        // A wound leaves these archers dangerous, and the first has one sure shot.
        let archer = |side: FighterBuilder| {
            side.weapon(BOW)
                .bonus(Value::Action, 2)
                .bonus(Value::Shooting, 3)
        };
        let enemy = |nth: usize, y| {
            archer(red())
                .life(lives[nth])
                .stamina(3 * (lives[nth] - 2))
                .at(6, y)
        };
        let mut bout = bout([
            archer(blue()).at(0, 1),
            archer(blue()).at(0, 3),
            enemy(0, 0),
            enemy(1, 4),
        ]);
        bout.edit(A).action.0 = 1;
        assert_always(&bout, |it| (it.action, it.aim) == (bout.bow(), hurt.into()));
    }
}

#[test]
fn it_focuses_fire_in_tactics_too() {
    for hurt in [B, C] {
        let mut scene = Scene::new(
            &["d....", ".....", "....a", ".....", "e...."],
            &["marksman", "evoker", "evoker"],
        );
        scene.fighter(hurt).life.now = 4;
        let (mut agent, mut dice) = (Agent::new(0), Generator::new(0));
        let attack = loop {
            let command = agent
                .choose(Style::Hard, &scene.state.view(&scene.setup))
                .unwrap();
            if command.aim.fighter().is_some() || command.action == Action::EndTurn {
                break command;
            }
            scene
                .state
                .play(&scene.setup, &mut dice, &mut NoLog)
                .submit(command)
                .unwrap();
        };
        assert_eq!(attack.aim, hurt.into());
    }
}

#[test]
fn it_casts_a_spell_that_it_has_never_seen_when_that_is_best() {
    let two_edged = on_enemy(
        "If(condition: Wounded, then: [Ongoing(power: 30, lasts: Battle), Drain(Stamina, 5)], otherwise: [Grant(Stamina, 5)])",
    );
    let caster = blue().spell(on_enemy("Grant(Action, 9)")).spell(two_edged);
    let stage = BoutBuilder::new([
        caster.at(0, 0),
        red().at(7, 0),
        red().weapon(BOW).life(2).at(0, 7),
    ]);
    let mut bout = stage
        .arena(&[".xxxxxx.", "x", "x", "x", "x", "x", "x", "."])
        .start();
    bout.state.mana.0 = 3;
    let spell = |action| match action {
        Action::Cast(spell, _) => Some(spell),
        _ => None,
    };
    assert_always(&bout, |it| {
        (spell(it.action), it.aim) == (spell(bout.nth_spell(1, Tier::Low)), C.into())
    });
}

#[test]
fn it_answers_every_sort_of_decision_legally() {
    for_all_matches(2, |plan| {
        for step in plan.steps().iter().skip(1).step_by(5) {
            let (game, mut generator) = (step.before.view(&plan.setup), Generator::new(plan.seed));
            let found =
                Search::trained(&plan.setup, &mut generator).best(&step.before, Iterations(400));
            assert_eq!(
                game.check(found.transition.unwrap()),
                Ok(()),
                "{:?}",
                found.transition
            );
            let total: f32 = found.evaluation.chances.iter().sum();
            assert!((total - 1.0).abs() < 1e-3, "{:?}", found.evaluation);
        }
    });
}

#[test]
fn a_choice_depends_on_the_position_and_the_count_of_decisions_alone() {
    let steps = Plan::new(setup("duel", "tournament"), Style::Hard, 3);
    for (made, step) in (0..).zip(steps.steps().iter().skip(1)) {
        let choice = Agent::after(3, made).choose(Style::Hard, &step.before.view(&steps.setup));
        assert_eq!(choice, step.command);
    }
}

#[test]
fn normal_clearly_beats_rusher_in_every_ruleset() {
    for rules in ["classic", "tournament", "tactics"] {
        let wins = series(
            &setup("skirmish", rules),
            &[Style::Normal, Style::Rusher],
            10,
        )
        .wins[0];
        assert!(wins >= 8, "{wins} of 10 under {rules}");
    }
}

#[test]
fn a_restriction_binds_one_side_and_not_the_other() {
    use crate::ai::Restriction;
    let setup = super::setup("skirmish", "classic");
    type Test = fn(&GameView, Command) -> bool;
    fn held(game: &GameView) -> u8 {
        game.pool(Pool::Action(game.table.turn.fighter))
    }
    let violations: [(Restriction, Test); 7] = [
        (Restriction::NeverCounter, |_, it| {
            it.action == Action::Counter
        }),
        (Restriction::NeverDispel, |_, it| {
            it.action == Action::Dispel
        }),
        (Restriction::NeverCast, |_, it| {
            matches!(it.action, Action::Cast(..))
        }),
        (Restriction::FewestDice, |_, it| it.dice > 1),
        (Restriction::AlwaysStrike, |game, it| {
            it.action == Action::EndTurn
                && common::reach::available_strike(game, game.table.turn.fighter).is_some()
        }),
        (Restriction::KeepLastDie, |game, it| {
            it.action.is_basic_attack() && it.dice == held(game)
        }),
        (Restriction::MaxMana, |game, it| {
            matches!(it.action, Action::Cast(..)) && it.dice < game.pool(Pool::Mana).min(5)
        }),
    ];
    for (restriction, is_violation) in violations {
        let violators = |seed| {
            let (mut state, mut dice, mut agent) = (
                Snapshot::opening(&setup),
                Generator::new(seed),
                Agent::new(seed).with_restriction(Side::Blue, restriction),
            );
            state.play(&setup, &mut dice, &mut NoLog).run_phases();
            let mut sides = Vec::new();
            while let Some(decision) = state.stack.decision().filter(|_| state.order.round <= 2) {
                let command = agent.choose(Style::Hard, &state.view(&setup)).unwrap();
                sides.extend(
                    is_violation(&state.view(&setup), command)
                        .then(|| state.view(&setup).fighter(decision.fighter).side()),
                );
                state
                    .play(&setup, &mut dice, &mut NoLog)
                    .submit(command)
                    .unwrap();
            }
            sides
        };
        let sides = (0..20).map(violators).find(|it| !it.is_empty()).unwrap();
        assert!(
            sides.iter().all(|&side| side == Side::Red),
            "{restriction:?}"
        );
    }
}

#[test]
fn two_who_have_delayed_do_not_both_let_their_turns_lapse() {
    let setup = super::setup("duel", "tournament");
    for seed in 0..4 {
        let (mut state, mut dice) = (Snapshot::opening(&setup), Generator::new(seed));
        state.play(&setup, &mut dice, &mut NoLog).run_phases();
        for _ in 0..2 {
            while state
                .play(&setup, &mut dice, &mut NoLog)
                .submit(Action::Delay.alone())
                .is_err()
            {
                state
                    .play(&setup, &mut dice, &mut NoLog)
                    .submit(Action::Pass.alone())
                    .unwrap();
            }
        }
        let choice = Agent::new(seed).choose(Style::Hard, &state.view(&setup));
        assert_eq!(choice, Some(Action::StepIn.alone()));
    }
}
