//! Illegal commands. [`Bout::refusal`] checks that each changes nothing.

use super::*;

fn armed() -> Bout {
    let fighters = [blue().weapon(SWORD).at(0, 0), blue().at(0, 2)];
    bout(
        fighters
            .into_iter()
            .chain([red().weapon(BOW).spell(BLESS).action(1).at(2, 0)]),
    )
}

#[test]
fn reactions_are_refused_when_there_is_nothing_to_react_to() {
    use Action::*;
    let bout = armed();
    for action in [
        Counter,
        Dispel,
        Soak,
        SpellAttack,
        Pass,
        bout.first_strike(),
    ] {
        assert_eq!(bout.refusal(action.with(1)), Refusal::NotOnOffer);
    }
}

#[test]
fn actions_and_other_reactions_are_refused_while_a_counter_is_due() {
    let mut bout = armed();
    bout.strike(C, &[3]);
    for command in [
        Action::EndTurn.alone(),
        move_to(3, 0, 1),
        Action::Soak.with(1),
    ] {
        assert_eq!(bout.refusal(command), Refusal::NotOnOffer);
    }
}

#[test]
fn gear_and_spells_of_others_or_of_nobody_are_refused() {
    let mut bout = armed();
    let (sword, bow) = (bout.edit(A).kit.weapons[0], bout.edit(C).kit.weapons[0]);
    for action in [
        Action::Shoot(sword.unwrap()),
        Action::Shoot(bow.unwrap()),
        Action::Strike(GearId(u16::MAX)),
        Action::Cast(SpellId(0), Low),
        Action::Cast(SpellId(u16::MAX), Low),
    ] {
        assert_eq!(bout.refusal(action.at(C, 1)), Refusal::NotOnOffer);
    }
}

#[test]
fn an_aim_of_the_wrong_sort_or_at_nobody_is_refused() {
    let bout = armed();
    for command in [
        bout.sword().with(1),
        bout.sword().at(cell(2, 0), 1),
        bout.sword().at(D, 1),
        bout.sword().at(FighterId(u8::MAX), 1),
        Action::Move.at(C, 1),
        Action::EndTurn.at(C, 0),
    ] {
        assert_eq!(bout.refusal(command), Refusal::BadAim);
    }
    assert_eq!(
        bout.refusal(move_to(i8::MIN, i8::MAX, 1)),
        Refusal::NotFloor
    );
}

#[test]
fn a_strike_at_ones_own_side_is_refused() {
    let bout = armed();
    for ally in [A, B] {
        assert_eq!(bout.refusal(bout.sword().at(ally, 1)), Refusal::NotAnEnemy);
    }
}

#[test]
fn dice_are_refused_where_none_are_rolled() {
    for action in [Action::EndTurn, Action::Concede(Side::Blue)] {
        assert_eq!(armed().refusal(action.with(1)), out_of_range(0, 0));
    }
}

#[test]
fn everything_is_refused_once_the_match_is_over() {
    let mut bout = armed();
    bout.answer(Action::Concede(Side::Red), &[]);
    for action in [Action::EndTurn, Action::Pass, Action::Concede(Side::Blue)] {
        assert_eq!(bout.refusal(action.alone()), Refusal::MatchOver);
    }
    assert_eq!(bout.view().legal_actions().count(), 0);
}
