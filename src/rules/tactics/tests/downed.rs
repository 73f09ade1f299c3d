//! T2: going down, dying, and who wins.

use super::*;

/// B is down beside A, and C keeps Red in the match.
fn beside_the_downed(first: FighterBuilder) -> Bout {
    bout([first.at(0, 0), red().life(0).at(1, 0), red().at(9, 9)])
}

#[test]
fn t2_at_no_hit_points_a_fighter_is_down_and_prone_and_takes_no_actions() {
    let attacker = blue().weapon(SWORD).at(0, 0);
    let mut bout = bout([attacker, red().life(3).at(1, 0), red().at(9, 9)]);
    bout.strike(B, &[10, 8]);
    assert_eq!((bout.life(B), bout.health(B)), (0, Health::Dying));
    assert!(bout.is_prone(B));
    bout.answer(EndTurn, &[10]);
    assert_eq!(bout.timeline(), "[A A] [B B] [C");
}

#[test]
fn t2_healing_counts_up_from_zero_and_leaves_the_fighter_prone() {
    let healer = red().power(Minor, on_ally("Heal(Life, 4)")).at(9, 9);
    let attacker = blue().weapon(SWORD).at(0, 0);
    let mut bout = bout([attacker, healer, red().life(1).at(1, 0)]);
    bout.strike(C, &[20]);
    bout.end_turn();
    bout.use_power(0, C);
    bout.end_turn();
    assert_eq!((bout.life(C), bout.asked()), (4, (C, Asked::Act)));
    assert!(bout.is_prone(C));
}

#[test]
fn t2_a_downed_fighter_dies_at_the_third_failed_save() {
    let mut bout = beside_the_downed(blue());
    for face in [9, 10, 1, 20, 9] {
        assert_eq!(bout.health(B), Health::Dying);
        bout.answer(EndTurn, &[face]);
        bout.end_turn();
    }
    assert_eq!(bout.health(B), Health::Dead);
    assert!(bout.allows(to(Move, 1, 0)));
}

#[test]
fn t2_failed_saves_are_not_forgotten_on_being_healed() {
    let healer = blue().power(Minor, on_ally("Heal(Life, 1)")).at(0, 0);
    let enemy = red().power(Minor, on_enemy("Hurt(1)")).at(9, 9);
    let mut bout = bout([healer, blue().life(0).at(1, 0), enemy]);
    for _ in 0..2 {
        bout.answer(EndTurn, &[1]);
        bout.end_turn();
    }
    bout.use_power(0, B);
    bout.skip_to(C);
    bout.use_power(0, B);
    bout.end_turn();
    bout.answer(EndTurn, &[1]);
    assert_eq!(bout.health(B), Health::Dead);
}

#[test]
fn t2_damage_does_nothing_to_the_downed() {
    let mut bout = beside_the_downed(blue().weapon(SWORD));
    let before = bout.state.fighters[B.index()];
    bout.strike(B, &[20]);
    assert_eq!(bout.state.fighters[B.index()], before);
}

#[test]
fn t2_the_downed_keep_their_square_but_block_no_path() {
    let fighters = [blue().at(0, 0), red().life(0).at(1, 0), red().at(4, 0)];
    let bout = bout_in(&["....."], fighters);
    assert_eq!(bout.refusal(to(Move, 1, 0)), Refusal::CellTaken);
    assert!(bout.allows(to(Move, 2, 0)));
}

#[test]
fn t2_the_last_side_with_a_standing_fighter_wins() {
    let mut bout = duel(1, blue().weapon(SWORD), red().life(1));
    bout.strike(B, &[10, 1]);
    assert_eq!(bout.outcome(), (Some(Side::Blue), Ending::LastStanding));
}

#[test]
fn t2_an_action_that_leaves_nobody_standing_is_a_draw() {
    let blast = on_enemy("Hurt(20), OnCaster([Hurt(20)])");
    let mut bout = duel(1, blue().power(Standard, blast), red());
    bout.use_power(0, B);
    assert_eq!(bout.outcome(), (None, Ending::LastStanding));
}

#[test]
fn t2_after_30_rounds_the_judges_count_standing_fighters_and_then_hit_points() {
    for (reds, winner) in [
        (&[19][..], Some(Side::Blue)),
        (&[20], None),
        (&[1, 1], Some(Side::Red)),
    ] {
        let red = |(&life, x)| red().life(life).at(x, 9);
        let mut bout = bout([blue()].into_iter().chain(reds.iter().zip(0..).map(red)));
        for _ in 0..30 * (1 + reds.len()) {
            bout.end_turn();
        }
        assert_eq!(bout.outcome(), (winner, Ending::Judges));
    }
}
