//! Conceding at each question that Tactics asks.

use super::*;

/// Blue's A, Red's B this many squares to the right, and Green's C far off.
fn three_sides(gap: i8, first: FighterBuilder, second: FighterBuilder) -> Bout {
    bout([first.at(0, 0), second.at(gap, 0), green().at(9, 9)])
}

/// Who is asked what once Blue, Red or Green has conceded.
#[track_caller]
fn after_each(bout: &Bout) -> [(FighterId, Asked); 3] {
    [Side::Blue, Side::Red, Side::Green].map(|side| bout.asked_without(side))
}

#[test]
fn conceding_while_the_order_of_upkeep_is_asked() {
    let poison = on_enemy(&ongoing(1, "UntilNextTurnStarts(Target)"));
    let mut bout = three_sides(5, blue().power(Free, poison), red());
    bout.use_power(0, B);
    bout.end_turn();
    assert_eq!(
        after_each(&bout),
        [(B, Asked::Upkeep), (C, Asked::Act), (B, Asked::Upkeep)]
    );
}

#[test]
fn conceding_while_a_delayer_is_asked_to_step_in() {
    let mut bout = three_sides(5, blue(), red());
    bout.take(Delay);
    bout.end_turn();
    assert_eq!(
        after_each(&bout),
        [(C, Asked::Act), (A, Asked::StepIn), (A, Asked::StepIn)]
    );
    bout.take(Action::Concede(Side::Red));
    bout.take(StepIn);
    bout.end_turn();
    assert_eq!(bout.timeline(), "[A delay:A [B B] in:A A] [C");
}

#[test]
fn conceding_while_an_action_is_being_readied() {
    let mut bout = three_sides(5, blue(), red());
    bout.roll(Action::Ready(Trigger::Moves), B, &[]);
    assert_eq!(
        after_each(&bout),
        [(B, Asked::Act), (A, Asked::Prepare), (A, Asked::Prepare)]
    );
}

#[test]
fn conceding_while_a_readier_is_asked_to_react() {
    let mut bout = three_sides(5, blue(), red());
    bout.ready(Trigger::Moves, Shift);
    bout.go(Move, 8, 0);
    assert_eq!(
        after_each(&bout),
        [(B, Asked::Act), (C, Asked::Act), (A, Asked::React)]
    );
    bout.take(Action::Concede(Side::Blue));
    assert_eq!(bout.cell(B), (8, 0));
}

#[test]
fn conceding_while_a_charger_chooses_a_weapon() {
    let charger = blue().weapon(SWORD).weapon(&sword_with("Prone"));
    let mut bout = three_sides(4, charger, red());
    bout.take(Action::Draw(bout.carried(1)));
    bout.go(Action::Charge(B), 3, 0);
    assert_eq!(
        after_each(&bout),
        [(B, Asked::Act), (A, Asked::Act), (A, Asked::Charge)]
    );
}

#[test]
fn conceding_while_an_opportunity_attack_is_offered() {
    let start = three_sides(1, blue().weapon(BOW), red());
    for provocation in [to(Move, 0, 4), start.bow().at(B, 0)] {
        let mut bout = start.clone();
        bout.play(provocation, &[]);
        assert_eq!(
            after_each(&bout),
            [(B, Asked::Act), (A, Asked::Act), (B, Asked::Opportunity)]
        );
    }
}

#[test]
fn conceding_while_the_shift_after_an_escape_is_offered() {
    let mut bout = three_sides(1, blue(), red());
    bout.roll(Action::Grab, B, &[10]);
    bout.end_turn();
    bout.roll(Action::Escape(Stat::Str), A, &[10]);
    assert_eq!(
        after_each(&bout),
        [(B, Asked::FreeStep), (C, Asked::Act), (B, Asked::FreeStep)]
    );
}

#[test]
fn a_grabber_who_concedes_lets_go() {
    let mut bout = three_sides(1, blue(), red());
    bout.roll(Action::Grab, B, &[10]);
    bout.take(Action::Concede(Side::Blue));
    assert!(bout.allows(to(Move, 0, 0)));
}

#[test]
fn of_two_sides_either_may_concede_in_the_middle_of_a_move() {
    for (loser, winner) in [(Side::Blue, Side::Red), (Side::Red, Side::Blue)] {
        let mut bout = duel(1, blue(), red());
        bout.go(Move, 0, 4);
        bout.take(Action::Concede(loser));
        assert_eq!(bout.outcome(), (Some(winner), Ending::Concession));
    }
}
