//! Goals and ground change what the AI does.

use crate::ai::{Agent, Restriction, Style};
use crate::rules::*;
use crate::testing::*;

/// Plays out the turn that is under way.
fn play_turn(bout: &mut Bout, style: Style, mut agent: Agent) {
    let (turn, mut dice) = (bout.state.turn.number, Generator::new(1));
    while let Some(command) = agent
        .choose(style, &bout.view())
        .filter(|_| bout.state.turn.number == turn)
    {
        bout.state
            .play(&bout.setup, &mut dice, &mut NoLog)
            .submit(command)
            .unwrap();
    }
}

#[test]
fn it_walks_away_from_the_enemy_to_its_zone_unless_it_is_blind_to_the_goal() {
    let tactics = [
        d20::blue().weapon(d20::SWORD),
        d20::red().weapon(d20::SWORD),
    ];
    for [own, foe] in [[blue().weapon(SWORD), red().weapon(SWORD)], tactics] {
        let builder =
            BoutBuilder::new([own.at(4, 0), foe.at(19, 19)]).with_zones(r#""Z": [(0, 0)]"#);
        let start = builder.with_side(r#"goal: Reach(zone: "Z")"#).start();
        let arrives = |style, agent| {
            let mut bout = start.clone();
            play_turn(&mut bout, style, agent);
            bout.cell(A) == (0, 0)
        };
        assert!(arrives(Style::Easy, Agent::new(0)) && arrives(Style::Normal, Agent::new(0)));
        assert!(!arrives(
            Style::Normal,
            Agent::new(0).with_restriction(Side::Blue, Restriction::BlindToGoals)
        ));
    }
}

#[test]
fn it_pushes_the_enemy_who_has_a_drop_behind_them() {
    let pusher = blue()
        .weapon("(kind: Melee, on_hit: [Push(cells: 1)])")
        .at(2, 2);
    let builder = BoutBuilder::new([pusher, red().at(0, 2).stamina(1), red().at(4, 2).stamina(4)])
        .arena(&["....._"; 5]);
    let bout = builder
        .with_ground('_', "movement: Drops, when: {Enters: [Down]}")
        .start();
    for style in [Style::Easy, Style::Normal] {
        assert_eq!(
            Agent::new(0).choose(style, &bout.view()).unwrap().aim,
            C.into(),
            "{style:?}"
        );
    }
}

#[test]
fn it_steps_off_cells_that_are_marked() {
    let builder = BoutBuilder::new([blue().weapon(SWORD).at(0, 0), red().at(2, 0).stamina(5)])
        .arena(&["!....", "....."]);
    let start = builder
        .with_ground('!', "every: 2, when: {Expires: [Hurt(2)]}")
        .start();
    for style in [Style::Easy, Style::Normal] {
        let mut bout = start.clone();
        play_turn(&mut bout, style, Agent::new(0));
        assert_ne!(bout.cell(A), (0, 0), "{style:?}");
    }
    let mut bout = start.clone();
    play_turn(
        &mut bout,
        Style::Easy,
        Agent::new(0).with_restriction(Side::Blue, Restriction::BlindToGround),
    );
    assert_eq!(bout.cell(A), (0, 0));
}
