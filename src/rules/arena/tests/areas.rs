//! A23: area spells.

use super::*;

const BLAST: &str = "(target: Area(Contact), attack: (kind: Ranged, might: Int, lethality: 3))";
const SWEEP: &str = "(target: Area(Contact), attack: (kind: Melee, might: Int, lethality: 3))";

fn blaster() -> FighterBuilder {
    blue().spell(BLAST).at(0, 0)
}

#[test]
fn a23_an_area_spell_is_aimed_at_a_cell_in_reach() {
    let bout = bout([blaster(), red().at(5, 0)]);
    let spell = bout.spell(Low);
    assert!(bout.allows(spell.at(cell(5, 0), 1)) && bout.allows(spell.at(cell(0, 8), 1)));
    assert_eq!(bout.refusal(spell.at(B, 1)), Refusal::BadAim);
    assert_eq!(
        bout.refusal(spell.at(cell(1, 1), 1)),
        Refusal::ShotAtContact
    );
    assert_eq!(
        bout.refusal(spell.at(cell(9, 0), 1)),
        Refusal::TooFar(Extreme)
    );
}

#[test]
fn a23_one_roll_is_compared_with_everyone_in_the_area_allies_too() {
    let (ally, enemy) = (blue().stamina(0).at(4, 0), red().stamina(0).at(6, 1));
    let (covered, outside) = (red().bonus(Value::Cover, 1).at(5, 1), red().at(7, 0));
    let mut bout = bout([blaster(), ally, enemy, covered, outside]);
    bout.release(0, cell(5, 0));
    bout.answer(Action::SpellAttack, &[4]);
    assert_eq!(bout.verdicts(), [(B, Hit), (C, Hit), (D, Miss)]);
    assert_eq!([B, C, D].map(|id| bout.life(id)), [2, 2, 3]);
}

#[test]
fn a23_each_in_the_area_counters_and_soaks_separately() {
    let defender = |y| red().action(1).at(3, y);
    let mut bout = bout([
        blue().spell(SWEEP).at(0, 1),
        defender(0),
        defender(1),
        defender(2),
    ]);
    bout.release(0, cell(3, 1));
    bout.answer(Action::SpellAttack, &[3]);
    bout.answer(Action::Counter, &[6]);
    assert_eq!(bout.verdicts(), [(B, Miss), (C, Threat)]);
    bout.pass();
    bout.answer(Action::Soak, &[4]);
    bout.answer(Action::Counter, &[2]);
    bout.answer(Action::Soak, &[3]);
    assert_eq!([B, C, D].map(|id| bout.life(id)), [3, 3, 2]);
}

#[test]
fn a23_the_nearest_enemy_in_the_area_dispels() {
    let mut bout = bout([blaster(), red().at(0, 2), red().at(6, 0), red().at(4, 0)]);
    bout.cast(Low, cell(5, 0), &[3]);
    assert_eq!(bout.asked(), (D, Asked::Dispel));
}

#[test]
fn a23_if_nobody_in_the_area_is_the_one_to_dispel_the_nearest_enemy_who_can_does() {
    let mut empty = bout([blaster(), red().at(6, 0), red().at(0, 2), red().at(4, 0)]);
    let mut locked = empty.clone();
    empty.cast(Low, cell(5, 5), &[3]);
    assert_eq!(empty.asked(), (C, Asked::Dispel));
    locked.edit(D).locks.insert(RollKind::Dispelling);
    locked.cast(Low, cell(5, 0), &[3]);
    assert_eq!(locked.asked(), (C, Asked::Dispel));
}

#[test]
fn a23_only_the_nearest_enemy_in_the_area_strikes_first() {
    let guard = |x| red().weapon(SWORD).action(1).at(x, 0);
    let mut bout = bout([blaster().bonus(Value::Guard, 9), guard(3), guard(2)]);
    bout.release(0, cell(3, 0));
    bout.play(Action::SpellAttack.with(1), &[]);
    assert_eq!(bout.asked(), (C, Asked::StrikeFirst));
    bout.play(bout.first_strike().with(0), &[2, /* the spell */ 2]);
    assert_eq!(bout.verdicts(), [(A, Miss), (B, Miss), (C, Miss)]);
}

#[test]
fn a23_the_area_reaches_round_a_pillar() {
    let builder = BoutBuilder::new([blaster(), red().at(5, 1)]);
    let mut bout = builder.arena(&["......", "....O."]).start();
    bout.release(0, cell(5, 0));
    bout.answer(Action::SpellAttack, &[4]);
    assert_eq!(bout.verdicts(), [(B, Hit)]);
}

#[test]
fn a23_the_caster_can_be_caught_in_the_area_and_cannot_counter() {
    let mut bout = bout([blue().spell(SWEEP).at(0, 0), red().at(9, 9)]);
    bout.release(0, cell(1, 0));
    bout.play(Action::SpellAttack.with(1), &[3, 3]);
    assert_eq!((bout.action(A), bout.asked()), (2, (A, Asked::Soak)));
}

#[test]
fn a23_a_caster_hurt_by_their_own_area_does_not_weaken_it_for_others() {
    let caster = blue().spell(BLAST.replace("Contact", "Close")).stamina(0);
    let mut bout = bout([caster.at(0, 0), red().at(5, 0)]);
    bout.release(0, cell(3, 0));
    bout.answer(Action::SpellAttack, &[4]);
    assert_eq!(bout.asked(), (B, Asked::Soak));
    bout.answer(Action::Soak, &[3]);
    assert_eq!([bout.life(A), bout.life(B)], [2, 2]);
}
