//! T32: a duration belongs to a fighter's turn, whatever happens to the order.

use super::*;

fn marker(lasts: &str) -> FighterBuilder {
    blue().power(Free, on_enemy(&mark(lasts)))
}

/// A has marked C, and B is their ally.
fn marked(lasts: &str) -> Bout {
    let mut bout = bout([marker(lasts).at(0, 0), blue().at(0, 5), red().at(9, 0)]);
    bout.use_power(0, C);
    bout
}

#[test]
fn t32_with_every_initiative_tied_each_duration_ends_once_on_its_own_fighter_s_turn() {
    for (lasts, turns, timeline) in [
        ("ThisTurn", 1, "[A end:C A] [B B] [C C] | [A A] [B B] [C"),
        (
            "UntilNextTurnStarts(Target)",
            2,
            "[A A] [B B] [C end:C C] | [A A] [B B] [C",
        ),
        (
            "UntilNextTurnEnds(Target)",
            3,
            "[A A] [B B] [C end:C C] | [A A] [B B] [C",
        ),
        (
            "UntilNextTurnStarts(Caster)",
            3,
            "[A A] [B B] [C C] | [A end:C A] [B B] [C",
        ),
        (
            "UntilNextTurnEnds(Caster)",
            4,
            "[A A] [B B] [C C] | [A end:C A] [B B] [C",
        ),
        ("Battle", 5, "[A A] [B B] [C C] | [A A] [B B] [C"),
    ] {
        let fighters = [marker(lasts).at(0, 0), blue().at(0, 5), red().at(9, 0)];
        let mut bout = BoutBuilder::new(fighters).before_the_first_roll();
        bout.open(&[], &[10, 10, 10, 3, 2, 1]);
        bout.use_power(0, C);
        let mut turns_in_force = 0;
        for _ in 0..5 {
            turns_in_force += bout.effect_count(C);
            bout.end_turn();
        }
        assert_eq!(
            (bout.timeline().as_str(), turns_in_force),
            (timeline, turns),
            "{lasts}"
        );
    }
}

#[test]
fn t32_a_delay_extends_what_lasts_until_the_turn_s_end_but_not_until_its_start() {
    for (lasts, timeline) in [
        (
            "UntilNextTurnStarts(Caster)",
            "| [A end:C delay:A [B B] in:A A] [C",
        ),
        (
            "UntilNextTurnEnds(Caster)",
            "| [A delay:A [B B] in:A end:C A] [C",
        ),
    ] {
        let mut bout = marked(lasts);
        bout.skip_to(A);
        bout.take(Delay);
        bout.end_turn();
        bout.take(StepIn);
        bout.end_turn();
        assert_eq!(bout.timeline(), format!("[A A] [B B] [C C] {timeline}"));
    }
}

#[test]
fn t32_a_delayed_turn_is_not_the_next_turn_for_an_effect_applied_during_the_delay() {
    for (lasts, in_force) in [
        ("UntilNextTurnStarts(Target)", 0),
        ("UntilNextTurnEnds(Target)", 1),
    ] {
        let mut bout = duel(5, blue(), red().power(Free, on_enemy(&mark(lasts))));
        bout.take(Delay);
        bout.use_power(0, A);
        bout.end_turn();
        bout.take(StepIn);
        bout.skip_to(A);
        assert_eq!(bout.effect_count(A), in_force);
        bout.end_turn();
        assert_eq!(
            bout.timeline(),
            "[A delay:A [B B] in:A A] | [B B] [A end:A A] | [B"
        );
    }
}

#[test]
fn t32_an_effect_applied_in_a_delayed_turn_counts_from_that_turn() {
    for (lasts, timeline) in [
        ("ThisTurn", "in:A end:B A] | [B B] [A A] | [B"),
        (
            "UntilNextTurnEnds(Caster)",
            "in:A A] | [B B] [A end:B A] | [B",
        ),
        (
            "UntilNextTurnEnds(Target)",
            "in:A A] | [B end:B B] [A A] | [B",
        ),
    ] {
        let mut bout = duel(5, marker(lasts), red());
        bout.take(Delay);
        bout.end_turn();
        bout.take(StepIn);
        bout.use_power(0, B);
        (0..3).for_each(|_| bout.end_turn());
        assert_eq!(bout.timeline(), format!("[A delay:A [B B] {timeline}"));
    }
}

#[test]
fn t32_a_reaction_is_no_turn_and_durations_follow_the_readier_to_their_new_place() {
    let effects = [ongoing(1, "Battle"), mark("UntilNextTurnEnds(Caster)")].join(", ");
    let readier = blue().power(Free, on_self(&effects)).at(0, 0);
    let mut bout = bout([readier, blue().at(0, 5), red().at(9, 0)]);
    bout.use_power(0, Aim::Nothing);
    bout.ready(Trigger::Moves, Shift);
    bout.end_turn();
    bout.go(Shift, 8, 0);
    bout.go(Shift, 1, 0);
    bout.skip_to(C);
    assert_eq!(
        bout.timeline(),
        "[A A] [B B] [C react:A C] | [B B] [A tick:A end:A A] [C"
    );
}

#[test]
fn t32_an_effect_whose_owner_has_died_ends_when_that_turn_would_have_come() {
    for lasts in ["UntilNextTurnStarts(Caster)", "UntilNextTurnEnds(Caster)"] {
        let curse = on_enemy(&format!("{}, OnCaster([Hurt(20)])", mark(lasts)));
        let martyr = blue().power(Free, curse).at(0, 5);
        let mut bout = bout([blue().at(0, 0), martyr, red().at(9, 0)]);
        bout.edit(B).stance.failed_saves = 2;
        bout.end_turn();
        bout.roll(bout.power(0), C, &[1]);
        assert_eq!(bout.health(B), Health::Dead);
        bout.skip_to(C);
        assert_eq!(bout.timeline(), "[A A] [B B] [C C] | [A A] end:C [C");
    }
}
