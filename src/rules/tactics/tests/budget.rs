//! T5 and T6: the actions of a turn.

use super::*;

/// A can shoot, shift and use a minor power as often as actions allow.
fn archer() -> Bout {
    let archer = blue().weapon(BOW).power(Minor, on_self(&mark("Battle")));
    duel(9, archer, red())
}

fn spend(bout: &mut Bout, kind: ActionKind) {
    match kind {
        ActionKind::Standard => bout.shoot(B, &[1]),
        ActionKind::Move => bout.go(Shift, 0, bout.cell(A).1 + 1),
        _ => bout.use_power(0, Aim::Nothing),
    }
}

fn after(kinds: &[ActionKind]) -> Bout {
    let mut bout = archer();
    kinds.iter().for_each(|&kind| spend(&mut bout, kind));
    bout
}

const STANDARD: ActionKind = ActionKind::Standard;
const MOVE: ActionKind = ActionKind::Move;
const MINOR: ActionKind = ActionKind::Minor;

#[test]
fn t5_a_turn_has_a_standard_a_move_and_a_minor_action_in_any_order() {
    assert_eq!(archer().actions_left(), [1, 1, 1]);
    for mut kinds in [[STANDARD, MOVE, MINOR], [MINOR, MOVE, STANDARD]] {
        for _ in 0..3 {
            kinds.rotate_left(1);
            assert_eq!(after(&kinds).actions_left(), [0; 3]);
        }
    }
}

#[test]
fn t5_a_greater_action_is_traded_for_a_lesser() {
    assert_eq!(after(&[MOVE, MOVE]).actions_left(), [0, 0, 1]);
    assert_eq!(after(&[MINOR, MINOR]).actions_left(), [1, 0, 0]);
    let bout = after(&[MINOR; 3]);
    assert_eq!(
        bout.refusal(bout.power(0).alone()),
        Refusal::NoAction(MINOR)
    );
}

#[test]
fn t5_a_lesser_action_is_never_traded_for_a_greater() {
    let bout = after(&[STANDARD]);
    assert_eq!(
        bout.refusal(bout.bow().at(B, 0)),
        Refusal::NoAction(STANDARD)
    );
    assert_eq!(
        after(&[STANDARD, MOVE]).refusal(to(Shift, 1, 1)),
        Refusal::NoAction(MOVE)
    );
}

#[test]
fn t5_free_actions_cost_nothing_and_need_no_action_left() {
    let free = |builder: FighterBuilder, by| builder.power(Free, on_enemy(&format!("Hurt({by})")));
    let mut bout = duel(9, (1..=4).fold(blue(), free), red());
    bout.use_power(0, B);
    assert_eq!(bout.actions_left(), [1, 1, 1]);
    bout.state.turn.actions = Budget::default();
    (1..4).for_each(|nth| bout.use_power(nth, B));
    assert_eq!(bout.life(B), 10);
}

#[test]
fn t5_unused_actions_are_not_kept() {
    let mut bout = after(&[MOVE]);
    bout.skip_to(A);
    assert_eq!(bout.actions_left(), [1, 1, 1]);
}

#[test]
fn t6_an_action_point_gives_one_more_standard_action() {
    let mut bout = after(&[STANDARD, MOVE, MINOR]);
    bout.take(Action::ActionPoint);
    assert_eq!(bout.actions_left(), [1, 0, 0]);
    bout.shoot(B, &[10, 2]);
    assert_eq!(bout.life(B), 18);
}

#[test]
fn t6_each_fighter_has_one_point_a_battle() {
    let mut bout = archer();
    bout.take(Action::ActionPoint);
    assert_eq!(
        bout.refusal(Action::ActionPoint.alone()),
        Refusal::NotOnOffer
    );
    bout.end_turn();
    assert!(bout.allows(Action::ActionPoint.alone()));
    bout.end_turn();
    assert_eq!(
        bout.refusal(Action::ActionPoint.alone()),
        Refusal::NotOnOffer
    );
}
