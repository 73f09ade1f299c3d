//! A41: charging.

use super::*;

fn charge(x: i8, dice: u8) -> Command {
    Action::Charge(B).at(cell(x, 0), dice)
}

fn facing(band: Band, first: FighterBuilder) -> Bout {
    BoutBuilder::duel(band, first, red().stamina(0))
        .with(Switch::Charge)
        .start()
}

#[test]
fn a41_there_is_no_charge_in_classic() {
    let bout = duel(Ranged, blue().weapon(SWORD), red());
    assert_eq!(bout.refusal(charge(2, 1)), Refusal::NotOnOffer);
}

#[test]
fn a41_a_charge_is_a_move_and_a_strike_at_1_more_and_ends_the_turn() {
    let mut bout = facing(Ranged, blue().weapon(SWORD));
    bout.play(charge(2, 1), &[]);
    assert_eq!((bout.cell(A), bout.asked()), ((2, 0), (A, Asked::Charge)));
    bout.answer(bout.sword(), &[3]);
    assert_eq!((bout.comparison(), bout.life(B)), ((4, 3), 2));
    assert_eq!((bout.action(A), bout.asked()), (1, (B, Asked::Act)));
}

#[test]
fn a41_the_move_must_close_one_band_and_end_in_reach() {
    let allowed = |band, first, x| facing(band, first).allows(charge(x, 1));
    let armed = || blue().weapon(SWORD);
    assert_eq!(
        [1, 2, 4].map(|x| allowed(Ranged, armed(), x)),
        [false, true, false]
    );
    assert_eq!([1, 4].map(|x| allowed(Close, armed(), x)), [true, false]);
    assert!(!allowed(Extreme, armed(), 5));
    assert!(!allowed(Ranged, blue(), 2) && allowed(Close, blue(), 1));
}

#[test]
fn a41_there_is_no_charge_without_a_path() {
    let builder = BoutBuilder::duel(Ranged, blue().weapon(SWORD), red()).arena(&[".x...."]);
    assert_eq!(
        builder.with(Switch::Charge).start().refusal(charge(2, 1)),
        Refusal::NoChargePath
    );
}

#[test]
fn a41_a_die_must_be_kept_for_the_strike() {
    let bout = facing(Ranged, blue().weapon(SWORD));
    assert_eq!(bout.refusal(charge(2, 3)), out_of_range(1, 2));
    let bout = facing(Ranged, blue().weapon(SWORD).bonus(Value::Action, -2));
    assert_eq!(bout.refusal(charge(2, 1)), Refusal::TooFewToCharge);
}

#[test]
fn a41_a_failed_move_makes_no_strike_and_leaves_the_turn_open() {
    let mut bout = facing(Ranged, blue().weapon(SWORD));
    bout.play(move_to(1, 0, 1), &[]);
    bout.play(charge(2, 1), &[1]);
    assert_eq!(
        (bout.cell(A), bout.action(A), bout.asked()),
        ((1, 0), 1, (A, Asked::Act))
    );
}

#[test]
fn a41_a_side_may_concede_before_the_strike() {
    let fighters = [
        blue().weapon(SWORD).at(0, 0),
        red().at(5, 0),
        green().at(9, 9),
    ];
    let mut bout = BoutBuilder::new(fighters).with(Switch::Charge).start();
    bout.play(charge(2, 1), &[]);
    assert_eq!(bout.asked_without(Side::Blue), (B, Asked::Act));
    assert_eq!(bout.asked_without(Side::Red), (C, Asked::Act));
    assert_eq!(bout.asked_without(Side::Green), (A, Asked::Charge));
}
