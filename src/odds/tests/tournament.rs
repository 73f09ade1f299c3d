//! What Tournament adds to a forecast.

use super::*;

/// Blue has six action dice, and Red is not hit by a low roll.
fn tournament(band: Band, first: FighterBuilder) -> Bout {
    let (first, second) = (first.bonus(Value::Action, 3), red().bonus(Value::Guard, 5));
    let stage = BoutBuilder::duel(band, first, second).rules(|rules| {
        for switch in Switch::ALL {
            rules.tournament.switches.set(switch, true);
        }
    });
    stage.start()
}

#[test]
fn a_fatigued_strike_is_forecast_as_it_plays() {
    let mut bout = tournament(Close, blue().weapon(SWORD));
    for ways_in_36 in [30.0, 21.0, 10.0] {
        for dice in 1..=3 {
            assert_forecast(&bout, bout.sword().at(B, dice), dice, hits);
        }
        assert_near(success(&bout, bout.sword().at(B, 2)), ways_in_36 / 36.0);
        bout.strike(B, &[2]);
    }
}

#[test]
fn both_rolls_of_a_charge_are_forecast_as_they_play() {
    let mut bout = tournament(Ranged, blue().weapon(SWORD).bonus(Value::MoveNeed, 4));
    let charge = |dice| Action::Charge(B).at(Cell::new(3, 0), dice);
    for dice in 1..=3 {
        assert_forecast(&bout, charge(dice), dice, |after| after.cell(A) == (3, 0));
    }
    bout.play(charge(1), &[6]);
    for dice in 1..=3 {
        assert_forecast(&bout, bout.sword().with(dice), dice, hits);
    }
    assert_near(success(&bout, bout.sword().with(1)), 3.0 / 6.0);
}

#[test]
fn a_shove_and_a_grab_are_forecast_as_they_play() {
    let bout = tournament(Contact, blue().weapon(SWORD));
    let is_shoved = |after: &Bout| after.cell(B) != (1, 0);
    let is_held = |after: &Bout| after.view().fighter(A).grabbing() == Some(B);
    for dice in 1..=3 {
        assert_forecast(&bout, Action::Shove.at(B, dice), dice, is_shoved);
        assert_forecast(&bout, Action::Grab.at(B, dice), dice, is_held);
    }
}

#[test]
fn the_move_of_a_grabbed_fighter_is_forecast_as_it_plays() {
    let mut bout = tournament(Contact, blue());
    bout.roll(Action::Grab, B, &[6]);
    bout.end_turn();
    let away = |dice| Action::Move.at(Cell::new(3, 0), dice);
    for dice in 1..=3 {
        assert_forecast(&bout, away(dice), dice, |after| after.cell(B) == (3, 0));
    }
    assert_near(success(&bout, away(1)), 3.0 / 6.0);
}

#[test]
fn dice_that_are_set_aside_or_never_rolled_have_no_forecast() {
    let mut bout = tournament(Close, blue().weapon(SWORD).weapon(BOW));
    let bow = bout.view().fighter(A).kit.weapons[1].unwrap();
    let ready = Action::Ready(Trigger::Attacks).alone();
    for command in [Action::Draw(bow).with(1), Action::Delay.alone(), ready] {
        assert!(bout.allows(command));
        assert_eq!(forecast(&bout.view(), command), None);
    }
    bout.play(ready, &[]);
    assert_eq!(forecast(&bout.view(), bout.sword().with(2)), None);
}
