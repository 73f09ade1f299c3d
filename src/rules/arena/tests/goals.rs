//! A55 to A58: goals, allies, starting zones and arrivals.

use super::*;

const ZONE: &str = r#""Z": [(1, 0), (1, 1), (2, 1)]"#;

fn fells() -> FighterBuilder {
    blue().spell(on_enemy("Down"))
}

/// A on the zone, and B and C off it.
fn three() -> BoutBuilder {
    BoutBuilder::new([fells().at(1, 0), red().at(3, 0), red().at(4, 0)]).with_zones(ZONE)
}

/// Ends the turns that are left in a round that is to be the last.
fn end_last_round(bout: &mut Bout) {
    while bout.state.stack.outcome().is_none() {
        bout.play(Action::EndTurn.alone(), &[]);
    }
}

#[test]
fn a55_felling_the_tagged_fighter_wins_at_once_and_felling_another_does_not() {
    let start = || {
        three()
            .with_side(r#"goal: Fell("king")"#)
            .with_entrant((4, 0), r#"tag: "king""#)
            .start()
    };
    let [mut king, mut other] = [start(), start()];
    king.release(0, C);
    other.release(0, B);
    assert_eq!(
        (king.outcome(), other.asked()),
        ((Some(Side::Blue), Ending::Goal), (A, Asked::Act))
    );
}

#[test]
fn a55_a_zone_is_held_by_the_most_fighters_as_each_round_ends() {
    let mut bout = three()
        .with_side(r#"goal: Hold(zone: "Z", rounds: 2)"#)
        .start();
    let held = |bout: &Bout| bout.state.holds.rounds(Side::Blue, ZoneId(0));
    bout.skip_to(A);
    assert_eq!(held(&bout), 1);
    bout.state.place(B, cell(1, 1));
    bout.skip_to(A);
    assert_eq!(held(&bout), 1);
    bout.release(0, B);
    end_last_round(&mut bout);
    assert_eq!(
        (bout.outcome(), bout.state.order.round),
        ((Some(Side::Blue), Ending::Goal), 3)
    );
}

#[test]
fn a55_an_exit_counts_as_the_round_ends_and_beats_a_deadline_in_that_round() {
    let builder = three()
        .with_side(r#"goal: Reach(zone: "Z")"#)
        .with_side("goal: Survive(rounds: 1)");
    let mut bout = builder.start();
    let mut left = bout.clone();
    left.state.place(A, cell(0, 0));
    [&mut bout, &mut left].into_iter().for_each(end_last_round);
    assert_eq!(
        [bout.outcome(), left.outcome()],
        [Side::Blue, Side::Red].map(|it| (Some(it), Ending::Goal))
    );
}

#[test]
fn a55_goals_that_are_met_together_draw() {
    let mut bout = three()
        .with_side("goal: Survive(rounds: 1)")
        .with_side("goal: Survive(rounds: 1)")
        .start();
    end_last_round(&mut bout);
    assert_eq!(bout.outcome(), (None, Ending::Goal));
}

#[test]
fn a55_all_needs_every_part_and_any_needs_one() {
    for (combinator, is_over) in [("All", false), ("Any", true)] {
        let goal = format!(r#"goal: {combinator}([Fell("x"), Survive(rounds: 3)])"#);
        let mut bout = three()
            .with_side(&goal)
            .with_entrant((3, 0), r#"tag: "x""#)
            .start();
        bout.release(0, B);
        assert_eq!(
            bout.state.stack.outcome().is_some(),
            is_over,
            "{combinator}"
        );
    }
}

#[test]
fn a55_a_side_whose_ward_falls_loses_and_a_third_side_fights_on() {
    for third in [None, Some(green().at(9, 0))] {
        let is_over = third.is_none();
        let builder = BoutBuilder::new(
            [fells().at(1, 0), red().at(3, 0), red().at(4, 0)]
                .into_iter()
                .chain(third),
        );
        let mut bout = builder
            .with_side("goal: None")
            .with_side(r#"goal: Guard("ward")"#)
            .with_entrant((3, 0), r#"tag: "ward""#)
            .start();
        assert_eq!(bout.asked(), (A, Asked::Act));
        bout.release(0, B);
        match is_over {
            true => assert_eq!(bout.outcome(), (Some(Side::Blue), Ending::Goal)),
            false => assert_eq!(
                (bout.health(C), bout.asked()),
                (Health::Dead, (A, Asked::Act))
            ),
        }
    }
}

#[test]
fn a56_allies_cannot_be_attacked_and_win_together() {
    let builder = BoutBuilder::new([fells().at(0, 0), red().at(3, 0), green().at(2, 2)]);
    let mut bout = builder
        .with_side("ally: None")
        .with_side("ally: None")
        .with_side("ally: Blue")
        .start();
    assert_eq!(bout.refusal(bout.spell(Low).at(C, 1)), Refusal::NotAnEnemy);
    bout.release(0, B);
    assert_eq!(bout.outcome(), (Some(Side::Blue), Ending::LastStanding));
}

#[test]
fn a56_a_goal_that_one_ally_meets_wins_for_both() {
    let mut bout = BoutBuilder::new([
        fells().at(0, 0),
        red().at(3, 0),
        red().at(4, 0),
        green().at(2, 2),
    ])
    .with_entrant((3, 0), r#"tag: "T""#)
    .with_side(r#"goal: Fell("T")"#)
    .with_side("ally: None")
    .with_side("ally: Blue")
    .start();
    bout.release(0, B);
    assert_eq!(bout.outcome(), (Some(Side::Blue), Ending::Goal));
}

#[test]
fn a57_fighters_are_placed_in_their_zone_before_anything_is_rolled() {
    let mut bout = three().with_side(r#"start: "Z""#).before_the_first_roll();
    bout.open(&[], &[]);
    assert_eq!(
        (bout.asked(), bout.refusal(Action::Place.at(cell(0, 0), 0))),
        ((A, Asked::Place), Refusal::BadAim)
    );
    bout.play(Action::Place.at(cell(2, 1), 0), &bout.next_round());
    assert_eq!((bout.cell(A), bout.asked()), ((2, 1), (A, Asked::Act)));
}

#[test]
fn a58_an_arrival_is_announced_keeps_their_side_in_the_match_and_finds_a_free_cell() {
    let mut bout = three().with_entrant((4, 0), "arrives: 2").start();
    assert!(bout.events.contains(&Event::Approaching(C)));
    assert_eq!(bout.refusal(bout.spell(Low).at(C, 1)), Refusal::BadAim);
    bout.release(0, B);
    bout.state.place(A, cell(4, 0));
    bout.play(Action::EndTurn.alone(), &[1, 2, 6, 6, 5, 5, 4, 4]);
    assert_eq!(
        (bout.health(C), bout.cell(C), bout.order()),
        (Health::Healthy, (5, 0), vec![A, C, B])
    );
}

#[test]
fn a58_a_noncombatant_only_moves_and_does_not_keep_their_side_in_the_match() {
    let mut bout = three().with_entrant((4, 0), "noncombatant: true").start();
    let mut theirs = bout.clone();
    theirs.skip_to(C);
    assert!(
        theirs
            .view()
            .legal_actions()
            .eq([Action::Move, Action::EndTurn])
    );
    assert_eq!(
        theirs.view().dice_range(Action::StrikeUnarmed),
        Err(Refusal::Noncombatant)
    );
    bout.roll(bout.spell(Low), B, &[3]);
    bout.pass();
    assert_eq!(bout.outcome(), (Some(Side::Blue), Ending::LastStanding));
}
