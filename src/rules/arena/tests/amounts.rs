//! Formulas, random choices, costs and revival.

use super::*;

fn hurt_by(effects: &str) -> u8 {
    let mut bout = duel(
        Ranged,
        blue().stat(Stat::Int, 3).spell(on_enemy(effects)),
        red().full_life(20).life(18),
    );
    bout.release(0, B);
    18 - bout.life(B)
}

#[test]
fn a_formula_reads_the_match_and_never_comes_to_less_than_nothing() {
    for (formula, expected) in [
        ("caster.int + 1", 4),
        ("2 * target.life_lost", 4),
        ("distance / 2", 2),
        ("mana", 9),
        ("1 - caster.int", 0),
    ] {
        assert_eq!(
            hurt_by(&format!("Hurt({formula:?})")),
            expected,
            "{formula}"
        );
    }
}

#[test]
fn conditions_compare_amounts_and_combine() {
    let (yes, no) = (
        "AtLeast(\"target.life_lost\", 2)",
        "AtLeast(\"caster.int\", 4)",
    );
    for (condition, expected) in [
        (format!("All([{yes}, {no}])"), 0),
        (format!("Any([{yes}, {no}])"), 1),
        (format!("All([{yes}, Not({no})])"), 1),
    ] {
        assert_eq!(
            hurt_by(&format!("If(condition: {condition}, then: [Hurt(1)])")),
            expected,
            "{condition}"
        );
    }
}

#[test]
fn dice_decide_a_formula_and_a_random_choice() {
    let cases: [(_, &[u8], _); 3] = [
        ("Hurt(\"2d6 + 1\")", &[2, 5], 8),
        ("OneOf([[Hurt(1)], [Hurt(2)]])", &[3], 1),
        ("OneOf([[Hurt(1)], [Hurt(2)]])", &[4], 2),
    ];
    for (effects, faces, lost) in cases {
        let mut bout = duel(Ranged, blue().spell(on_enemy(effects)), red().full_life(20));
        bout.cast(Low, B, &[3]);
        bout.play(Action::Pass.at(Aim::Nothing, 0), faces);
        assert_eq!(20 - bout.life(B), lost, "{effects}");
    }
}

#[test]
fn a_hit_with_no_attack_roll_can_be_soaked() {
    for (face, life) in [(4, 3), (3, 2)] {
        let mut bout = duel(Ranged, blue().spell(on_enemy("Hit(power: 5)")), red());
        bout.release(0, B);
        bout.answer(Action::Soak, &[face]);
        assert_eq!(bout.life(B), life);
    }
}

#[test]
fn a52_a_cost_is_paid_and_one_that_would_down_the_caster_is_refused() {
    let mut bout = duel(
        Ranged,
        blue().spell("(target: Caster, costs: [Life(1)], effects: [Grant(Mana, 5)])"),
        red(),
    );
    bout.release(0, Aim::Nothing);
    assert_eq!((bout.life(A), bout.mana()), (2, 14));
    assert_eq!(
        bout.refusal(bout.spell(Low).at(Aim::Nothing, 1)),
        Refusal::CannotPay(Cost::Life(1))
    );
}

#[test]
fn a53_only_the_fallen_are_revived() {
    let caster = blue()
        .spell("(target: Fallen, range: Ranged, effects: [Revive(2)])")
        .spell(on_ally("Hurt(9)"));
    let mut bout = bout([caster.at(0, 0), blue().at(2, 0), red().at(9, 0)]);
    assert_eq!(bout.refusal(bout.spell(Low).at(B, 1)), Refusal::NotFallen);
    bout.release(1, B);
    assert_eq!(bout.health(B), Health::Dead);
    bout.release(0, B);
    assert_eq!((bout.life(B), bout.cell(B)), (2, (2, 0)));
}
