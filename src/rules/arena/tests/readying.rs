//! A40: readied strikes and shots.

use super::*;
use crate::rules::Action::Ready;
use crate::rules::Trigger::{Attacks, Casts, Enters};

/// A has set two dice aside for their weapon, and it is the turn of B, who cannot be hit.
fn readied(band: Band, weapon: &str, trigger: Trigger, second: FighterBuilder) -> Bout {
    let first = blue().weapon(weapon).bonus(Value::Cover, 20);
    let second = second.bonus(Value::Guard, 20).bonus(Value::Cover, 20);
    let mut bout = BoutBuilder::duel(band, first, second)
        .with(Switch::Ready)
        .start();
    let attack = if weapon == BOW {
        bout.bow()
    } else {
        bout.sword()
    };
    bout.take(Ready(trigger));
    bout.play(attack.with(2), &[]);
    bout
}

fn is_ready(bout: &Bout) -> bool {
    bout.state.fighters[A.index()].reserve.readied.is_some()
}

#[test]
fn a40_there_is_no_readying_in_classic() {
    let bout = duel(Close, blue().weapon(SWORD), red());
    assert_eq!(bout.refusal(Ready(Attacks).alone()), Refusal::NotOnOffer);
}

#[test]
fn a40_readying_sets_dice_aside_and_ends_the_turn() {
    let bout = readied(Ranged, SWORD, Attacks, red());
    assert_eq!((bout.action(A), bout.asked()), (1, (B, Asked::Act)));
}

#[test]
fn a40_the_dice_are_rolled_once_an_enemy_has_entered_the_band() {
    let mut bout = readied(Ranged, SWORD, Enters(Close), red());
    bout.play(move_to(4, 0, 1), &[]);
    bout.play(move_to(3, 0, 1), &[2, 3, 4]);
    assert_eq!((bout.cell(B), bout.verdicts()), ((3, 0), vec![(B, Miss)]));
    assert_eq!((bout.action(A), is_ready(&bout)), (1, false));
    assert_eq!(bout.asked(), (B, Asked::Act));
}

#[test]
fn a40_moving_within_the_band_is_not_entering_it() {
    let mut bout = readied(Close, SWORD, Enters(Close), red());
    bout.play(move_to(3, 0, 1), &[]);
    assert!(is_ready(&bout));
}

#[test]
fn a40_it_resolves_after_an_enemy_s_attack() {
    let mut bout = readied(Ranged, BOW, Attacks, red().weapon(BOW));
    bout.play(bout.bow().at(A, 1), &[2, 3, 4]);
    assert_eq!(bout.verdicts(), [(A, Miss), (B, Miss)]);
}

#[test]
fn a40_it_resolves_after_an_enemy_s_spell() {
    let mut bout = readied(Ranged, BOW, Casts, red().spell(BLESS));
    bout.cast(Low, Aim::Nothing, &[3]);
    bout.play(Action::Pass.alone(), &[3, 4]);
    assert_eq!(
        (bout.effect_count(B), bout.verdicts()),
        (1, vec![(B, Miss)])
    );
}

#[test]
fn a40_an_attack_spell_is_an_attack_only_if_it_is_released() {
    let mut bout = readied(Ranged, BOW, Attacks, red().spell(BOLT));
    bout.cast(Low, A, &[2]);
    bout.cast(Low, A, &[3]);
    bout.answer(Action::Dispel, &[4]);
    assert!(is_ready(&bout));
    bout.release(0, A);
    bout.play(Action::SpellAttack.with(1), &[2, 3, 4]);
    assert_eq!(bout.verdicts(), [(A, Miss), (B, Miss)]);
}

#[test]
fn a40_an_attack_that_is_not_legal_stays_readied() {
    let mut bout = readied(Ranged, SWORD, Attacks, red().weapon(BOW));
    bout.shoot(A, &[2]);
    assert_eq!((bout.verdicts(), is_ready(&bout)), (vec![(A, Miss)], true));
}

#[test]
fn a40_it_lapses_at_the_fighter_s_next_turn() {
    let mut bout = readied(Ranged, SWORD, Enters(Close), red());
    bout.end_turn();
    assert_eq!((is_ready(&bout), bout.action(A)), (false, 3));
}

/// B has charged a readied sword, and is asked whether to counter it.
fn charging_a_readied_sword(charger: FighterBuilder) -> Bout {
    let fighters = [
        blue().weapon(SWORD).at(0, 0),
        charger.weapon(SWORD).at(5, 0),
        green().at(9, 9),
    ];
    let mut bout = BoutBuilder::new(fighters)
        .with(Switch::Ready)
        .with(Switch::Charge)
        .start();
    bout.take(Ready(Enters(Close)));
    bout.play(bout.sword().with(1), &[]);
    bout.play(Action::Charge(A).at(cell(3, 0), 1), &[6]);
    bout
}

#[test]
fn a40_a_readied_strike_meets_a_charge_before_its_strike() {
    let mut bout = charging_a_readied_sword(red().stamina(0));
    bout.pass();
    assert_eq!((bout.life(B), bout.asked()), (2, (B, Asked::Charge)));
}

#[test]
fn a40_a_readied_strike_that_drops_a_charger_ends_the_charge() {
    let mut bout = charging_a_readied_sword(red().stamina(0).full_life(2));
    bout.pass();
    assert_eq!(
        (bout.health(B), bout.asked()),
        (Health::Dying, (C, Asked::Act))
    );
}

#[test]
fn a40_a_side_may_concede_while_an_attack_is_being_readied() {
    let fighters = [blue().at(0, 0), red().at(5, 0), green().at(9, 9)];
    let mut bout = BoutBuilder::new(fighters).with(Switch::Ready).start();
    bout.take(Ready(Attacks));
    assert_eq!(bout.asked_without(Side::Blue), (B, Asked::Act));
    assert_eq!(bout.asked_without(Side::Red), (A, Asked::Prepare));
}
