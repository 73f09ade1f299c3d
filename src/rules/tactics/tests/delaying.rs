//! T25: delaying.

use super::*;

fn three(first: FighterBuilder, third: FighterBuilder) -> Bout {
    bout([first.at(0, 0), blue().at(0, 5), third.at(9, 0)])
}

/// It is B's turn, and they have taken 1 of the ongoing damage that a save will end. Each start of
/// their turn also costs C 1 hit point, and each end 10.
fn bleeding(third: FighterBuilder) -> Bout {
    let on_all =
        |hurt| format!("(target: AllEnemies, range: Squares(20), effects: [Hurt({hurt})])");
    let first = blue().power(Free, on_ally(&ongoing(1, "SaveEnds")));
    let second = blue()
        .power(TurnStart, on_all(1))
        .power(TurnEnd, on_all(10));
    let mut bout = bout([first.at(0, 0), second.at(0, 5), third.at(9, 0)]);
    bout.use_power(0, B);
    bout.end_turn();
    bout
}

#[test]
fn t25_a_delayer_steps_in_with_all_their_actions_and_keeps_the_new_place() {
    let mut bout = three(blue(), red());
    bout.take(Delay);
    bout.end_turn();
    assert_eq!(bout.asked(), (A, Asked::StepIn));
    bout.take(StepIn);
    assert_eq!(
        (bout.asked(), bout.actions_left()),
        ((A, Asked::Act), [1, 1, 1])
    );
    bout.skip_to(A);
    assert_eq!(bout.timeline(), "[A delay:A [B B] in:A A] [C C] | [B B] [A");
}

#[test]
fn t25_a_delayer_may_wait_until_after_the_last_turn() {
    let mut bout = three(blue(), red());
    bout.take(Delay);
    bout.end_turn();
    bout.pass();
    bout.end_turn();
    bout.take(StepIn);
    bout.end_turn();
    assert_eq!(bout.timeline(), "[A delay:A [B B] [C C] in:A A] | [B");
    assert_eq!(bout.order(), [B, C, A]);
}

#[test]
fn t25_delay_is_declared_before_any_other_action_even_a_free_one() {
    let start = three(blue().power(Free, on_self(&mark("Battle"))), red());
    for first in [to(Shift, 1, 1), start.power(0).alone()] {
        let mut bout = start.clone();
        bout.play(first, &[]);
        assert_eq!(bout.refusal(Delay.alone()), Refusal::TooLateToDelay);
    }
}

#[test]
fn t25_a_fighter_delays_once_a_round() {
    let mut bout = three(blue(), red());
    bout.take(Delay);
    bout.end_turn();
    bout.take(StepIn);
    assert_eq!(bout.refusal(Delay.alone()), Refusal::TooLateToDelay);
    bout.skip_to(A);
    assert!(bout.allows(Delay.alone()));
}

#[test]
fn t25_the_last_in_the_round_has_nobody_to_wait_for() {
    let mut bout = three(blue(), red());
    bout.skip_to(C);
    assert_eq!(bout.refusal(Delay.alone()), Refusal::NoLaterTurn);
}

#[test]
fn t25_a_delayed_turn_starts_once_and_ends_once() {
    let mut bout = bleeding(red());
    bout.take(Delay);
    bout.end_turn();
    bout.take(StepIn);
    assert_eq!([B, C].map(|id| bout.life(id)), [19, 19]);
    bout.answer(EndTurn, &[9]);
    assert_eq!(
        bout.timeline(),
        "[A A] [B tick:B delay:B [C C] in:B save:B B] | [A"
    );
    assert_eq!([B, C].map(|id| bout.life(id)), [19, 9]);
}

#[test]
fn t25_a_lost_delay_ends_with_the_round_and_the_fighter_acts_in_their_old_place() {
    let mut bout = bleeding(red());
    bout.take(Delay);
    bout.end_turn();
    bout.answer(Action::Pass, &[9]);
    assert_eq!([B, C].map(|id| bout.life(id)), [19, 9]);
    bout.end_turn();
    assert_eq!(
        bout.timeline(),
        "[A A] [B tick:B delay:B [C C] lost:B save:B B] | [A A] [B tick:B"
    );
    assert_eq!(bout.actions_left(), [1, 1, 1]);
}

#[test]
fn t25_a_delayer_who_is_downed_cannot_step_in_and_their_turn_still_ends_once() {
    let mut bout = bleeding(red().power(Free, on_enemy("Hurt(20)")));
    bout.take(Delay);
    bout.use_power(0, B);
    bout.answer(EndTurn, &[9, 9]);
    assert_eq!(
        bout.timeline(),
        "[A A] [B tick:B delay:B [C C] lost:B save:B B] | [A"
    );
    assert_eq!((bout.edit(B).stance.failed_saves, bout.life(C)), (1, 19));
}

#[test]
fn t25_a_delayer_who_is_downed_and_healed_may_still_step_in() {
    let healer = blue().power(Free, on_ally("Heal(Life, 1)")).at(0, 5);
    let enemy = red().power(Free, on_enemy("Hurt(20)")).at(9, 0);
    let mut bout = BoutBuilder::new([blue().at(0, 0), healer, enemy]).before_the_first_roll();
    bout.open(&[], &[20, 1, 10]);
    bout.take(Delay);
    bout.use_power(0, A);
    bout.end_turn();
    bout.use_power(0, A);
    bout.end_turn();
    bout.take(StepIn);
    assert_eq!(bout.timeline(), "[A delay:A [C C] [B B] in:A");
}

#[test]
fn t25_a_delayer_who_leaves_the_match_still_has_their_turn_end_once() {
    let first = blue().power(
        TurnStart,
        format!(
            "(target: AllEnemies, range: Squares(5), effects: [{}])",
            mark("ThisTurn")
        ),
    );
    let mut bout = bout([first.at(0, 0), red().at(5, 0), green().at(9, 9)]);
    bout.take(Delay);
    bout.take(Action::Concede(Side::Blue));
    bout.skip_to(B);
    assert_eq!(
        bout.timeline(),
        "[A delay:A [B B] [C C] lost:A end:B A] | [B"
    );
}

#[test]
fn t25_two_who_step_in_at_once_keep_their_earlier_order() {
    let mut bout = three(blue(), red());
    bout.take(Delay);
    bout.take(Delay);
    bout.pass();
    bout.end_turn();
    for fighter in [A, B] {
        assert_eq!(bout.asked(), (fighter, Asked::StepIn));
        bout.take(StepIn);
        bout.end_turn();
    }
    assert_eq!(
        bout.timeline(),
        "[A delay:A [B delay:B [C C] in:A A] in:B B] | [C"
    );
    assert_eq!(bout.order(), [C, A, B]);
}

#[test]
fn t25_of_two_who_delay_the_second_may_step_in_and_the_first_lose_the_turn() {
    let mut bout = three(blue(), red());
    bout.take(Delay);
    bout.take(Delay);
    bout.pass();
    bout.end_turn();
    bout.pass();
    bout.take(StepIn);
    bout.end_turn();
    bout.pass();
    assert_eq!(
        bout.timeline(),
        "[A delay:A [B delay:B [C C] in:B B] lost:A A] | [A"
    );
    assert_eq!(bout.order(), [A, C, B]);
}

#[test]
fn t25_when_everyone_delays_and_nobody_steps_in_each_turn_ends_once() {
    let mut bout = duel(5, blue(), red());
    bout.take(Delay);
    bout.take(Delay);
    bout.pass();
    bout.pass();
    assert_eq!(
        bout.timeline(),
        "[A delay:A [B delay:B lost:A A] lost:B B] | [A"
    );
}

#[test]
fn t25_the_last_in_the_round_keeps_their_turn_if_the_one_whom_they_wait_for_passes() {
    let mut bout = three(blue(), red());
    bout.take(Delay);
    bout.end_turn();
    bout.pass();
    bout.take(Delay);
    bout.pass();
    assert_eq!(bout.asked(), (C, Asked::StepIn));
    bout.take(StepIn);
    assert_eq!(
        (bout.asked(), bout.order()),
        ((C, Asked::Act), vec![A, B, C])
    );
}
