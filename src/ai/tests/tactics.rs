use super::scene::{FIRST, SECOND, Scene};
use super::*;

/// What the rulebook calls a command, or the id of its power.
fn name(game: &GameView, Command { action, aim, .. }: Command) -> Option<String> {
    let Decision { fighter, question } = game.decision()?;
    let kit = game.fighter(fighter).kit;
    let sort = |gear| match (kit.shield == Some(gear), game.setup[gear].attack.is_some()) {
        (true, _) => "shield",
        (_, true) => "weapon",
        _ => "item",
    };
    let is_open = || {
        game.table
            .board
            .floor()
            .contains(game.cell_of(aim, fighter))
    };
    Some(match (question, action) {
        (_, Action::Pass) => return None,
        (Question::Opportunity(_), _) => "opportunity attack".into(),
        (Question::React, _) => "react".into(),
        (Question::Prepare(_), _) => return None,
        (_, Action::Use(power)) => game.setup.powers[usize::from(power.0)].id.clone(),
        (_, Action::Draw(gear)) => format!("draw {}", sort(gear)),
        (_, Action::Stow(gear)) => format!("stow {}", sort(gear)),
        (_, Action::Door) => if is_open() { "shut" } else { "open" }.into(),
        _ => format!("{action:?}").split('(').next()?.to_lowercase(),
    })
}

#[test]
fn it_finds_a_use_for_each_action_and_every_shipped_power() {
    let standard = [
        "strike",
        "shoot",
        "shove",
        "charge",
        "grab",
        "give",
        "draw shield",
        "stow shield",
    ];
    let moves = ["move", "shift", "run", "crawl", "stand", "escape"];
    let minor = [
        "draw weapon",
        "stow weapon",
        "draw item",
        "drink",
        "load",
        "open",
        "shut",
        "sustain",
    ];
    let others = [
        "actionpoint",
        "delay",
        "stepin",
        "ready",
        "react",
        "opportunity attack",
    ];
    let actions = [&standard[..], &moves, &minor, &others].concat();
    let content = Content::builtin().0;
    let powers = content.ids(crate::content::Kind::Power);
    let wanted = actions.into_iter().chain(powers).map(String::from);
    assert_search_uses("tactics", wanted, |game, step| {
        let triggered = step.events.iter().filter_map(|event| match event {
            Event::PowerUsed { power, .. } => Some(Action::Use(power.power).alone()),
            _ => None,
        });
        let commands = step.command.into_iter().chain(triggered);
        commands.filter_map(|command| name(game, command)).collect()
    });
}

#[test]
fn easy_clearly_beats_random_and_rusher() {
    let setup = setup("skirmish", "tactics");
    for (rival, games, fewest_wins) in [(Style::Random, 10, 10), (Style::Rusher, 20, 16)] {
        let wins = series(&setup, &[Style::Easy, rival], games).wins[0];
        assert!(wins >= fewest_wins, "{wins} of {games} against {rival:?}");
    }
}

#[test]
fn neither_easy_nor_rusher_reaches_the_round_limit() {
    for setup in setups("tactics") {
        for style in [Style::Easy, Style::Rusher] {
            let seats = vec![style; setup.sides().count()];
            let series = Series {
                setup: &setup,
                seats: &seats,
                games: 3,
                seed: 0,
                swap: false,
            };
            assert_eq!(
                series.play(|| {}).ended_by(crate::rules::Ending::Judges),
                0,
                "{style:?}"
            );
        }
    }
}

#[test]
fn easy_never_undoes_what_it_has_just_done() {
    for pair in commands(Style::Easy, "tactics").windows(2) {
        let undoes = match (pair[0].action, pair[1].action) {
            (Action::Draw(a), Action::Stow(b)) | (Action::Stow(a), Action::Draw(b)) => a == b,
            (Action::Door, Action::Door) => pair[0].aim == pair[1].aim,
            _ => false,
        };
        assert!(!undoes, "{pair:?}");
    }
}

#[test]
fn rusher_goes_through_a_shut_door() {
    let mut scene = Scene::new(&["a..#....", "...+....", "...#...d"], &["guardian"; 2]);
    assert_eq!(scene.turn(Style::Rusher)[..2], [Action::Move, Action::Door]);
    assert!(scene.cell().x > 3);
}

#[test]
fn it_shifts_away_before_it_shoots() {
    let mut scene = Scene::new(&["....", "..ad", "...."], &["marksman", "guardian"]);
    let turn = scene.turn(Style::Hard);
    assert!(
        matches!(
            turn[..],
            [Action::Shift, Action::Shoot(_) | Action::Use(_), ..]
        ),
        "{turn:?}"
    );
}

#[test]
fn it_takes_the_square_that_flanks() {
    let mut scene = Scene::new(&["..a..", ".....", ".bd..", "....."], &["guardian"; 3]);
    scene.turn(Style::Hard);
    assert_eq!(scene.cell(), Cell::new(3, 2));
}

#[test]
fn it_ends_a_shooting_turn_behind_cover() {
    let rows = ["a.........", "..X......d", ".........."];
    let mut scene = Scene::new(&rows, &["evoker", "marksman"]);
    scene.turn(Style::Hard);
    let cover = scene
        .state
        .board
        .cover_against(Cell::new(9, 1), scene.cell());
    assert_eq!(cover, Some(CoverKind::Heavy));
}

#[test]
fn it_carries_a_potion_to_a_fallen_ally() {
    let mut scene = Scene::new(&["a..b.........#d"], &["evoker", "guardian", "guardian"]);
    scene.fighter(SECOND).life.now = 0;
    scene.turn(Style::Hard);
    assert!(scene.fighter(SECOND).life.now > 0);
}

#[test]
fn it_judges_a_power_by_what_it_does() {
    let uses = |effect: Effect| {
        let mut scene = Scene::new(&["ad"], &["guardian"; 2]);
        let power = scene.fighter(FIRST).powers.iter().next().unwrap().power;
        let item = &mut scene.setup.powers[usize::from(power.0)].item;
        (item.does.attack, item.does.effects) = (None, vec![effect]);
        scene.turn(Style::Hard).contains(&Action::Use(power))
    };
    assert!(uses(Effect::Hurt(15.into())));
    assert!(!uses(Effect::Hurt(1.into())));
}

#[test]
fn it_regenerates_first_only_if_ongoing_damage_would_down_it() {
    let ticks_first = |hit_points| {
        let mut scene = Scene::new(&["ad"], &["guardian"; 2]);
        let statuses = [
            Status::Ongoing { power: 5 },
            Status::Regenerate(Vital::Life, 3),
        ];
        let victim = scene.fighter(SECOND);
        victim.life.now = victim.life.full.min(hit_points);
        for (slot, status) in (0..).map(EffectSlot).zip(statuses) {
            let (expiry, origin) = (Expiry::Never, ActionSource::Body);
            victim.effects.set(
                slot,
                Some(Lingering {
                    status,
                    expiry,
                    origin,
                }),
            );
        }
        let Scene { setup, mut state } = scene;
        let mut dice = Generator::new(0);
        (state
            .play(&setup, &mut dice, &mut NoLog)
            .submit(Action::EndTurn.alone()))
        .unwrap();
        Agent::new(0)
            .choose(Style::Hard, &state.view(&setup))
            .unwrap()
            .action
    };
    let tick = |slot| Action::Upkeep(UpkeepStep::Tick(EffectSlot(slot)));
    assert_eq!([u8::MAX, 4].map(ticks_first), [tick(0), tick(1)]);
}

#[test]
fn rusher_stands_and_loads_before_it_shoots() {
    let mut scene = Scene::new(&["a....d"], &["marksman", "guardian"]);
    let archer = scene.fighter(FIRST);
    (archer.stance.prone, archer.kit.unloaded[0]) = (true, true);
    let turn = scene.turn(Style::Rusher);
    assert!(
        matches!(turn[..], [Action::Stand, Action::Load(_), Action::Shoot(_)]),
        "{turn:?}"
    );
}

#[test]
fn rusher_uses_no_power_or_manoeuvre() {
    use Action::*;
    for Command { action, .. } in commands(Style::Rusher, "tactics") {
        let is_attack = matches!(action, Strike(_) | StrikeUnarmed | Shoot(_));
        let is_routine = matches!(action, Move | Door | Load(_) | Stand | Upkeep(_) | EndTurn);
        assert!(is_attack || is_routine, "{action:?}");
    }
}

#[test]
fn random_counts_all_charges_as_one_kind_and_all_readies_as_another() {
    let scene = Scene::new(&["a..d", "...e", "...f"], &["guardian"; 4]);
    let (game, mut agent) = (scene.state.view(&scene.setup), Agent::new(0));
    let mut choose = || agent.choose(Style::Random, &game).unwrap().action;
    let choices: Vec<_> = (0..3000).map(|_| choose()).collect();
    let count = |is: fn(&Action) -> bool| choices.iter().filter(|it| is(it)).count();
    let ends = count(|it| *it == Action::EndTurn);
    for times in [
        count(|it| matches!(it, Action::Charge(_))),
        count(|it| matches!(it, Action::Ready(_))),
    ] {
        assert!(times.abs_diff(ends) < ends / 4, "{times} against {ends}");
    }
}
