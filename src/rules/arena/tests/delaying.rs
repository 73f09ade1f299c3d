//! A39: delaying.

use super::*;
use crate::rules::Action::{Delay, EndTurn, Pass, StepIn};

fn three(first: FighterBuilder, second: FighterBuilder, third: FighterBuilder) -> Bout {
    let builder = BoutBuilder::new([first.at(0, 0), second.at(0, 5), third.at(2, 5)]);
    builder.with(Switch::Delay).start()
}

/// B has delayed, with regeneration that a save will end, and it is the turn of C, at Close.
fn waiting(second: FighterBuilder, third: FighterBuilder) -> Bout {
    let first = blue().spell(on_ally("Regenerate(amount: 1, lasts: SaveEnds)"));
    let mut bout = three(first, second.stamina(0), third);
    bout.release(0, B);
    bout.end_turn();
    bout.take(Delay);
    bout
}

/// Gives the answer that closes the round, with these faces before those of the next.
fn close_round(bout: &mut Bout, action: Action, faces: &[u8]) {
    bout.play(action.alone(), &[faces, &bout.next_round()].concat());
}

#[test]
fn a39_there_is_no_delay_in_classic() {
    assert_eq!(
        duel(Close, blue(), red()).refusal(Delay.alone()),
        Refusal::NotOnOffer
    );
}

#[test]
fn a39_a_delayer_steps_in_after_any_later_turn() {
    let mut bout = three(blue(), blue(), red());
    bout.take(Delay);
    bout.end_turn();
    let mut later = bout.clone();
    bout.take(StepIn);
    bout.end_turn();
    assert_eq!(bout.timeline(), "[A delay:A [B B] in:A A] [C");
    later.pass();
    later.end_turn();
    later.take(StepIn);
    later.end_turn();
    assert_eq!(later.timeline(), "[A delay:A [B B] [C C] in:A A] | [A");
}

#[test]
fn a39_delay_is_declared_before_anything_else_and_once_a_round() {
    let mut bout = three(blue(), blue(), red());
    bout.take(Delay);
    bout.play(move_to(0, 6, 1), &[]);
    assert_eq!(bout.refusal(Delay.alone()), Refusal::TooLateToDelay);
    bout.end_turn();
    bout.take(StepIn);
    assert_eq!(bout.refusal(Delay.alone()), Refusal::TooLateToDelay);
    bout.end_turn();
    assert_eq!(bout.refusal(Delay.alone()), Refusal::NoLaterTurn);
}

#[test]
fn a39_the_refill_comes_at_once_and_not_again() {
    let mut bout = waiting(blue(), red().weapon(SWORD));
    assert_eq!(bout.action(B), 3);
    bout.strike(B, &[2]);
    bout.answer(Action::Counter, &[6]);
    bout.end_turn();
    bout.take(StepIn);
    assert_eq!((bout.action(B), bout.asked()), (2, (B, Asked::Act)));
}

#[test]
fn a39_a_delayed_turn_starts_once_and_ends_once() {
    let mut bout = waiting(blue(), red());
    bout.end_turn();
    bout.take(StepIn);
    close_round(&mut bout, EndTurn, &[3]);
    assert_eq!(
        bout.timeline(),
        "[A A] [B tick:B delay:B [C C] in:B save:B B] | [A"
    );
}

#[test]
fn a39_an_unused_delay_lapses_and_the_turn_ends_with_the_round() {
    let mut bout = waiting(blue(), red());
    bout.end_turn();
    close_round(&mut bout, Pass, &[4]);
    assert_eq!(
        bout.timeline(),
        "[A A] [B tick:B delay:B [C C] lost:B save:B end:B B] | [A"
    );
}

#[test]
fn a39_a_delayer_who_is_left_dying_or_dead_cannot_step_in_and_their_turn_ends_once() {
    let axe = "(kind: Melee, deadly: true)";
    for (life, saves, ending) in [(3, &[3][..], "lost:B save:B B]"), (2, &[], "lost:B B]")] {
        let mut bout = waiting(blue().full_life(life), red().weapon(axe));
        bout.strike(B, &[6]);
        bout.pass();
        bout.pass();
        close_round(&mut bout, EndTurn, saves);
        assert_eq!(
            bout.timeline(),
            format!("[A A] [B tick:B delay:B [C C] {ending} | [A")
        );
    }
}

#[test]
fn a39_two_who_step_in_at_once_keep_their_earlier_order() {
    let mut bout = three(blue(), blue(), red());
    bout.take(Delay);
    bout.take(Delay);
    bout.pass();
    bout.end_turn();
    for _ in [A, B] {
        bout.take(StepIn);
        bout.end_turn();
    }
    assert_eq!(
        bout.timeline(),
        "[A delay:A [B delay:B [C C] in:A A] in:B B] | [A"
    );
}

#[test]
fn a39_a_lock_taken_while_waiting_holds_in_the_delayed_turn() {
    let mut bout = waiting(blue(), red().weapon(SWORD));
    bout.strike(B, &[1]);
    bout.answer(Action::Counter, &[1, 1]);
    bout.end_turn();
    bout.take(StepIn);
    assert_eq!(bout.locks(B), [RollKind::Melee]);
}

#[test]
fn a39_a_side_may_concede_while_a_delayer_is_asked_to_step_in() {
    let mut bout = three(blue(), red(), green());
    bout.take(Delay);
    bout.end_turn();
    assert_eq!(bout.asked_without(Side::Blue), (C, Asked::Act));
    assert_eq!(bout.asked_without(Side::Red), (A, Asked::StepIn));
}
