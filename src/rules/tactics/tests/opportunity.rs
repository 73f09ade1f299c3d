//! T27: opportunity attacks, and the routes that keep clear of them.

use super::*;

/// A, beside B, has set off for (0, 4).
fn leaving(first: FighterBuilder, second: FighterBuilder) -> Bout {
    let mut bout = duel(1, first, second);
    bout.go(Move, 0, 4);
    bout
}

#[test]
fn t27_leaving_a_square_beside_an_enemy_lets_them_strike_first() {
    let mut bout = leaving(blue(), red().weapon(SWORD));
    assert_eq!(
        (bout.cell(A), bout.asked()),
        ((0, 0), (B, Asked::Opportunity))
    );
    bout.answer(bout.sword(), &[10, 3]);
    assert_eq!(
        (bout.life(A), bout.cell(A), bout.asked()),
        (17, (0, 4), (A, Asked::Act))
    );
}

#[test]
fn t27_entering_a_square_beside_an_enemy_does_not_provoke() {
    let mut bout = duel(4, blue(), red().weapon(PIKE));
    bout.go(Move, 3, 0);
    assert_eq!((bout.cell(A), bout.asked()), ((3, 0), (A, Asked::Act)));
}

#[test]
fn t27_running_and_crawling_provoke_too() {
    for action in [Run, Crawl] {
        let mut bout = duel(1, blue(), red());
        bout.edit(A).stance.prone = action == Crawl;
        bout.go(action, 0, 1);
        assert_eq!(bout.asked(), (B, Asked::Opportunity));
    }
}

#[test]
fn t27_an_enemy_who_passes_is_asked_again_at_the_next_square() {
    let mut bout = leaving(blue(), red());
    bout.pass();
    assert_eq!(
        (bout.cell(A), bout.asked()),
        ((0, 1), (B, Asked::Opportunity))
    );
}

#[test]
fn t27_an_enemy_strikes_once_in_each_other_fighter_s_turn() {
    let mut bout = bout([blue().weapon(BOW).at(0, 0), blue().at(2, 0), red().at(1, 0)]);
    bout.go(Move, 0, 1);
    bout.answer(StrikeUnarmed, &[1]);
    bout.shoot(C, &[1]);
    bout.end_turn();
    bout.go(Move, 5, 0);
    assert_eq!(bout.asked(), (C, Asked::Opportunity));
}

#[test]
fn t27_each_enemy_beside_strikes_in_order_until_the_mover_is_down() {
    let foes = [(1, 0), (0, 1), (1, 1)].map(|(x, y)| red().at(x, y));
    let mut bout = bout(
        [blue().weapon(BOW).life(2).at(0, 0)]
            .into_iter()
            .chain(foes),
    );
    bout.shoot(D, &[]);
    for foe in [B, C] {
        assert_eq!(bout.asked(), (foe, Asked::Opportunity));
        bout.answer(StrikeUnarmed, &[10, 1]);
    }
    assert_eq!((bout.life(D), bout.outcome().0), (20, Some(Side::Red)));
}

#[test]
fn t27_a_ranged_attack_beside_an_enemy_provokes_whoever_it_is_aimed_at() {
    let dart = "(target: Enemy, attack: (kind: Ranged, range: Squares(9), damage: Dice(1, 4)))";
    let archer = blue().weapon(BOW).power(Standard, dart).at(0, 0);
    let start = bout([archer, red().at(0, 1), red().at(5, 0)]);
    for attack in [start.bow(), start.power(0)] {
        let mut bout = start.clone();
        bout.roll(attack, C, &[]);
        bout.answer(StrikeUnarmed, &[10, 1, 10, 2]);
        assert_eq!(bout.verdicts(), [(A, Hit), (C, Hit)]);
    }
}

#[test]
fn t27_a_mover_who_is_felled_tripped_or_pushed_goes_no_farther() {
    for (rider, end) in [
        ("Hurt(20)", (0, 5)),
        ("Prone", (0, 5)),
        ("Push(cells: 1)", (0, 4)),
    ] {
        let guard = red().weapon(&sword_with(rider)).at(0, 6);
        let mut bout = bout([blue().at(0, 5), guard]);
        bout.go(Move, 4, 5);
        bout.answer(bout.sword(), &[10, 1]);
        assert_eq!(bout.cell(A), end);
    }
}

#[test]
fn t27_the_downed_make_no_opportunity_attack() {
    let mut bout = bout([blue().at(0, 0), red().life(0).at(1, 0), red().at(9, 9)]);
    bout.go(Move, 0, 4);
    assert_eq!((bout.cell(A), bout.asked()), ((0, 4), (A, Asked::Act)));
}

#[test]
fn t27_nobody_makes_an_opportunity_attack_in_their_own_turn() {
    let mut bout = bout([blue().at(5, 5), red().at(6, 5), red().at(6, 6)]);
    bout.ready(Trigger::Attacks, Move);
    bout.roll(StrikeUnarmed, A, &[1]);
    bout.go(Move, 3, 5);
    assert_eq!(bout.asked(), (C, Asked::Opportunity));
    bout.pass();
    assert_eq!((bout.cell(A), bout.asked()), ((3, 5), (B, Asked::Act)));
}

#[test]
fn t27_the_route_keeps_clear_of_an_enemy_when_it_can() {
    let mut bout = bout([blue().at(0, 5), red().at(3, 5)]);
    bout.go(Move, 6, 5);
    assert_eq!(
        (bout.move_destinations().len(), bout.asked()),
        (6, (A, Asked::Act))
    );
}

#[test]
fn t27_the_route_goes_the_long_way_round_only_as_far_as_speed_allows() {
    let rows = [".....", ".###.", ".....", "##.##"];
    for (speed, asked) in [(0, (B, Asked::Opportunity)), (2, (A, Asked::Act))] {
        let walker = blue().bonus(Value::Speed, speed).at(0, 2);
        let mut bout = bout_in(&rows, [walker, red().at(2, 3)]);
        bout.go(Move, 4, 2);
        assert_eq!(bout.asked(), asked);
    }
}

#[test]
fn t27_a_route_that_must_provoke_one_enemy_still_keeps_clear_of_another() {
    let mut bout = bout([blue().at(0, 5), red().at(0, 4), red().at(3, 5)]);
    bout.go(Move, 6, 5);
    bout.answer(StrikeUnarmed, &[1]);
    assert_eq!((bout.cell(A), bout.asked()), ((6, 5), (A, Asked::Act)));
}

#[test]
fn t27_a_charge_keeps_clear_of_a_bystander_when_it_can() {
    let mut bout = bout([blue().at(0, 5), red().at(6, 5), red().at(2, 4)]);
    bout.roll(Action::Charge(B), cell(5, 5), &[1]);
    assert_eq!(bout.verdicts(), [(B, Miss)]);
}
