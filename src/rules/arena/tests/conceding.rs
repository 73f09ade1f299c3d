//! Conceding, at any moment of a match.

use super::*;

/// Blue's A, Red's B at Close, and Green's C farther off.
fn three_sides(first: FighterBuilder, second: FighterBuilder) -> Bout {
    bout([first.at(0, 0), second.at(2, 0), green().at(0, 6)])
}

fn concede(bout: &mut Bout, side: Side) {
    bout.answer(Action::Concede(side), &[]);
}

fn awaiting_a_counter() -> Bout {
    let mut bout = three_sides(blue().weapon(SWORD), red().action(2));
    bout.strike(B, &[3]);
    bout
}

fn awaiting_a_first_strike() -> Bout {
    let mut bout = three_sides(blue().weapon(BOW), red().weapon(SWORD).action(2));
    bout.play(bout.bow().at(B, 1), &[]);
    bout
}

fn awaiting_a_dispel(faces: &[u8]) -> Bout {
    let mut bout = three_sides(blue().spell(SUMMON), red());
    bout.cast(Low, cell(1, 1), faces);
    bout
}

#[test]
fn either_of_two_sides_may_concede_and_the_other_wins() {
    for (loser, winner) in [(Side::Blue, Side::Red), (Side::Red, Side::Blue)] {
        let mut bout = duel(Close, blue().weapon(SWORD), red());
        bout.strike(B, &[3]);
        concede(&mut bout, loser);
        assert_eq!(bout.outcome(), (Some(winner), Ending::Concession));
    }
}

#[test]
fn only_a_side_that_is_in_the_match_may_concede() {
    let bout = three_sides(blue(), red().life(1));
    for side in [Side::Red, Side::Gold] {
        assert_eq!(
            bout.refusal(Action::Concede(side).alone()),
            Refusal::NotOnOffer
        );
    }
}

#[test]
fn a_side_that_concedes_leaves_with_its_summoned_and_its_turn_passes_on() {
    let mut bout = three_sides(blue().spell(SUMMON), red());
    bout.release(0, cell(1, 1));
    concede(&mut bout, Side::Blue);
    assert_eq!([A, D].map(|id| bout.health(id)), [Health::Dead; 2]);
    assert_eq!(bout.asked(), (B, Asked::Act));
}

#[test]
fn four_sides_concede_one_by_one() {
    let mut bout = bout(Side::ALL.map(|side| FighterBuilder::of(side).at(side.index() as i8, 0)));
    concede(&mut bout, Side::Red);
    concede(&mut bout, Side::Blue);
    assert_eq!(bout.asked(), (C, Asked::Act));
    concede(&mut bout, Side::Green);
    assert_eq!(bout.outcome(), (Some(Side::Gold), Ending::Concession));
}

#[test]
fn a_bystander_who_concedes_leaves_the_question_as_it_was() {
    for mut bout in [
        awaiting_a_counter(),
        awaiting_a_first_strike(),
        awaiting_a_dispel(&[3]),
    ] {
        let stack = bout.state.stack.clone();
        concede(&mut bout, Side::Green);
        assert_eq!(bout.state.stack, stack);
    }
}

#[test]
fn a_defender_who_concedes_hands_the_turn_back_to_the_attacker() {
    let mut soaking = awaiting_a_counter();
    soaking.pass();
    for mut bout in [awaiting_a_counter(), soaking, awaiting_a_first_strike()] {
        concede(&mut bout, Side::Red);
        assert_eq!((bout.action(A), bout.asked()), (2, (A, Asked::Act)));
    }
}

#[test]
fn a_strike_already_rolled_still_lands_when_its_side_concedes() {
    let mut bout = awaiting_a_counter();
    concede(&mut bout, Side::Blue);
    bout.pass();
    bout.pass();
    assert_eq!((bout.life(B), bout.asked()), (2, (B, Asked::Act)));
}

#[test]
fn nobody_strikes_first_at_a_shooter_who_has_conceded() {
    let mut bout = awaiting_a_first_strike();
    concede(&mut bout, Side::Blue);
    assert_eq!((bout.life(B), bout.asked()), (3, (B, Asked::Act)));
}

#[test]
fn a_spell_is_released_when_its_dispeller_concedes() {
    let mut bout = awaiting_a_dispel(&[6, 6]);
    concede(&mut bout, Side::Red);
    assert_eq!((bout.cell(D), bout.life(A)), ((1, 1), 2));
    assert_eq!(bout.asked(), (A, Asked::Act));
}

#[test]
fn a_spell_lapses_unasked_when_its_caster_concedes() {
    let mut bout = awaiting_a_dispel(&[3]);
    concede(&mut bout, Side::Blue);
    assert_eq!(
        (bout.state.fighters.len(), bout.asked()),
        (3, (B, Asked::Act))
    );
}

#[test]
fn a_caster_may_concede_instead_of_rolling_the_attack() {
    let mut bout = three_sides(blue().spell(BOLT), red());
    bout.release(0, B);
    concede(&mut bout, Side::Blue);
    assert_eq!((bout.life(B), bout.asked()), (3, (B, Asked::Act)));
}

#[test]
fn a_side_may_concede_in_the_middle_of_its_upkeep() {
    for (lasts, asked) in [
        ("SaveEnds", Asked::Soak),
        ("UntilNextTurnStarts(Target)", Asked::Upkeep),
    ] {
        let poison = on_enemy(&format!("Ongoing(power: 5, lasts: {lasts})"));
        let mut bout = three_sides(blue().spell(poison), red());
        bout.release(0, B);
        bout.end_turn();
        assert_eq!(bout.asked(), (B, asked));
        concede(&mut bout, Side::Red);
        assert_eq!(bout.asked(), (C, Asked::Act));
    }
}
