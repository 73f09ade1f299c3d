//! A6 to A9, and the dice themselves.

use super::*;

fn unopened(fighters: [FighterBuilder; 3]) -> Bout {
    let placed = (0..).zip(fighters).map(|(x, builder)| builder.at(x, 0));
    BoutBuilder::new(placed).before_the_first_roll()
}

fn mana_from(faces: &[u8]) -> u8 {
    let mut bout = BoutBuilder::duel(Close, blue(), red()).before_the_first_roll();
    bout.open(faces, &[4, 4, 2, 2]);
    bout.mana()
}

#[test]
fn a_seed_gives_the_same_faces_for_ever() {
    let faces = |seed| {
        let mut dice = Generator::new(seed);
        [(); 12].map(|()| dice.d6().0)
    };
    assert_eq!(faces(0), [6, 2, 5, 5, 5, 1, 3, 2, 6, 5, 5, 1]);
    assert_eq!(faces(2024), [2, 6, 1, 1, 1, 4, 6, 4, 6, 2, 6, 1]);
}

#[test]
fn a6_the_total_of_two_dice_joins_the_pool() {
    assert_eq!(mana_from(&[5, 2]), 7);
}

#[test]
fn a6_every_six_adds_a_die() {
    assert_eq!(mana_from(&[6, 2, 3]), 11);
    assert_eq!(mana_from(&[2, 6, 6, 6, 1]), 21);
}

#[test]
fn a6_unspent_dice_stay_for_later_rounds() {
    let mut bout = duel(Close, blue(), red());
    bout.end_turn();
    bout.play(Action::EndTurn.alone(), &[4, 3, 4, 4, 2, 2]);
    assert_eq!((bout.state.order.round, bout.mana()), (2, 10 + 7));
}

#[test]
fn a6_all_sides_draw_on_one_pool() {
    let mut bout = duel(Close, blue().spell(BLESS), red().spell(BLESS));
    bout.cast(High, Aim::Nothing, &[2, 2, 2, 2]);
    bout.end_turn();
    bout.cast(High, Aim::Nothing, &[2, 2, 2]);
    assert_eq!(bout.mana(), 3);
}

#[test]
fn a7_two_dice_and_initiative_set_the_order_highest_first() {
    let mut bout = unopened([blue(), red().bonus(Value::Initiative, 4), red()]);
    bout.open(&[1, 2], &[3, 3, 1, 2, 6, 6]);
    let totals = bout.state.order.places.iter().map(|place| place.initiative);
    assert_eq!(totals.flatten().collect::<Vec<_>>(), [15, 10, 9]);
    assert_eq!(bout.order(), [C, B, A]);
    assert_eq!(bout.asked(), (C, Asked::Act));
}

#[test]
fn a7_the_order_is_rolled_anew_every_round() {
    let mut bout = duel(Close, blue(), red());
    bout.end_turn();
    bout.play(Action::EndTurn.alone(), &[1, 2, 2, 2, 5, 5]);
    assert_eq!(bout.order(), [B, A]);
    assert_eq!(bout.asked(), (B, Asked::Act));
}

#[test]
fn a7_a_tie_goes_to_the_higher_initiative() {
    let mut bout = unopened([blue(), red().bonus(Value::Initiative, 1), red()]);
    bout.open(&[1, 2], &[4, 4, 4, 3, 1, 2]);
    assert_eq!(bout.order(), [B, A, C]);
}

#[test]
fn a7_a_remaining_tie_goes_to_a_roll_off_of_one_die_each() {
    let mut bout = unopened([blue(), red(), red()]);
    bout.open(&[1, 2], &[3, 3, 5, 5, 4, 2, /* roll-off */ 5, 6]);
    assert_eq!(bout.order(), [B, C, A]);
}

#[test]
fn a7_only_those_who_still_tie_roll_off_again() {
    let mut bout = unopened([blue(), red(), red()]);
    let roll_offs = [&[4, 2, 4][..], &[3, 3], &[1, 2]].concat();
    bout.open(&[1, 2], &[vec![3; 6], roll_offs].concat());
    assert_eq!(bout.order(), [C, A, B]);
}

#[test]
fn a7_the_dying_roll_and_the_dead_do_not() {
    let fighters = [blue().life(0), blue().life(1), blue(), red()];
    let placed = (0..).zip(fighters).map(|(x, builder)| builder.at(x, 0));
    let mut bout = BoutBuilder::new(placed).before_the_first_roll();
    bout.open(&[1, 2], &[4, 4, 4, 3, 1, 2]);
    assert_eq!(bout.order(), [C, B, D, A]);
}

#[test]
fn a8_the_pool_is_empty_until_the_first_turn() {
    let mut bout = duel(Close, blue(), red().stat(Stat::Con, 3));
    assert_eq!([bout.action(A), bout.action(B)], [3, 0]);
    bout.end_turn();
    assert_eq!(bout.action(B), 5);
}

#[test]
fn a8_dice_left_over_stay_until_the_refill_replaces_them() {
    let mut bout = duel(Ranged, blue(), red());
    bout.play(move_to(0, 1, 1), &[]);
    bout.end_turn();
    assert_eq!(bout.action(A), 2);
    bout.end_turn();
    assert_eq!(bout.action(A), 3);
}

#[test]
fn a8_action_below_one_gives_no_dice_and_still_empties_the_pool() {
    for penalty in [-3, -5] {
        let bout = duel(Close, blue().bonus(Value::Action, penalty).action(2), red());
        assert_eq!(bout.action(A), 0);
        assert_eq!(bout.refusal(move_to(0, 1, 1)), Refusal::NoActionDice);
    }
}

#[test]
fn a9_moves_attacks_and_casts_come_in_any_order_while_dice_last() {
    let fighter = blue().bonus(Value::Action, 1).weapon(SWORD).spell(BLESS);
    let mut bout = duel(Close, fighter, red().bonus(Value::Guard, 9));
    bout.strike(B, &[2]);
    bout.play(move_to(0, 1, 1), &[]);
    bout.release(0, Aim::Nothing);
    bout.strike(B, &[2]);
    bout.play(move_to(0, 0, 1), &[2]);
    assert_eq!(bout.refusal(bout.sword().at(B, 1)), Refusal::NoActionDice);
    bout.release(0, Aim::Nothing);
    assert_eq!(bout.asked(), (A, Asked::Act));
}
