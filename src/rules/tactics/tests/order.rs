//! T3: initiative.

use super::*;

fn rolled(modifiers: [i8; 3], faces: &[u8]) -> Bout {
    let [a, b, c] = [(blue(), 0), (red(), 1), (red(), 2)].map(|(builder, nth)| {
        builder
            .bonus(Value::Initiative, modifiers[nth])
            .at(0, nth as i8)
    });
    let mut bout = BoutBuilder::new([a, b, c]).before_the_first_roll();
    bout.open(&[], faces);
    bout
}

#[test]
fn t3_initiative_is_d20_and_the_modifier_highest_first() {
    assert_eq!(rolled([0, 5, -2], &[12, 8, 20]).order(), [C, B, A]);
}

#[test]
fn t3_the_order_is_rolled_once_and_kept() {
    let mut bout = rolled([0; 3], &[5, 20, 10]);
    bout.edit(A).tactics_stats.initiative = 30;
    (0..5).for_each(|_| bout.end_turn());
    assert_eq!(bout.timeline(), "[B B] [C C] [A A] | [B B] [C C] [A");
}

#[test]
fn t3_a_tie_goes_to_the_higher_modifier() {
    assert_eq!(rolled([0, 2, 1], &[12, 10, 11]).order(), [B, C, A]);
}

#[test]
fn t3_those_who_still_tie_roll_off_until_they_do_not() {
    let faces = [[10, 10, 10].as_slice(), &[15, 3, 15], &[7, 8]].concat();
    assert_eq!(rolled([0; 3], &faces).order(), [C, A, B]);
}

#[test]
fn t3_a_summoned_fighter_goes_last_from_the_next_round() {
    let summon = r#"(target: Cell, range: Squares(5), effects: [Summon("imp")])"#;
    let mut bout = duel(9, blue().power(Standard, summon), red());
    bout.use_power(0, cell(1, 1));
    bout.skip_to(C);
    assert_eq!(bout.timeline(), "[A A] [B B] | [A A] [B B] [C");
}
