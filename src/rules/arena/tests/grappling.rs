//! A42 and A43: shoves and grabs.

use super::*;
use crate::rules::Action::{Grab, Release, Shift, Shove, Sustain};
use crate::rules::arena::movement;

/// A and B are at Contact, and Green's C is far off.
fn builder(first: FighterBuilder, second: FighterBuilder) -> BoutBuilder {
    let builder = BoutBuilder::new([first.at(0, 0), second.at(1, 0), green().at(15, 0)]);
    builder.with(Switch::Shove).with(Switch::Grab)
}

fn after(action: Action, first: FighterBuilder, second: FighterBuilder) -> Bout {
    let mut bout = builder(first, second).start();
    bout.roll(action, B, &[3]);
    bout
}

#[test]
fn a42_there_is_no_shove_in_classic() {
    assert_eq!(
        duel(Contact, blue(), red()).refusal(Shove.at(B, 1)),
        Refusal::NotOnOffer
    );
}

#[test]
fn a42_a_shove_does_no_damage_pushes_to_close_and_lets_the_shover_take_the_cell() {
    for (answer, end) in [(Action::Pass, (0, 0)), (Shift, (1, 0))] {
        let mut bout = after(Shove, blue().weapon(SWORD), red());
        assert_eq!(
            (bout.cell(B), bout.life(B), bout.view().band(A, B)),
            ((2, 0), 3, Close)
        );
        bout.take(answer);
        assert_eq!(
            (bout.cell(A), bout.action(A), bout.asked()),
            (end, 2, (A, Asked::Act))
        );
    }
}

#[test]
fn a42_a_shove_is_an_unarmed_strike_so_it_needs_contact_and_can_be_countered() {
    let far = BoutBuilder::duel(Close, blue().weapon(SWORD), red()).with(Switch::Shove);
    assert_eq!(far.start().refusal(Shove.at(B, 1)), Refusal::TooFar(Close));
    let mut bout = after(Shove, blue(), red().action(1));
    bout.answer(Action::Counter, &[4]);
    assert_eq!((bout.cell(B), bout.asked()), ((1, 0), (A, Asked::Act)));
}

#[test]
fn a42_a_shove_against_a_wall_moves_nobody() {
    let mut bout = builder(blue(), red()).arena(&["..#............."]).start();
    bout.roll(Shove, B, &[3]);
    assert_eq!(
        (bout.verdicts(), bout.move_destinations()),
        (vec![(B, Hit)], vec![])
    );
    assert_eq!(bout.asked(), (A, Asked::Act));
}

#[test]
fn a42_a_side_may_concede_while_the_emptied_cell_is_offered() {
    let bout = after(Shove, blue(), red());
    assert_eq!(bout.asked_without(Side::Blue), (B, Asked::Act));
    assert_eq!(bout.asked_without(Side::Red), (A, Asked::FreeStep));
}

#[test]
fn a42_a_shover_who_concedes_before_the_shove_lands_is_asked_nothing() {
    let mut bout = after(Shove, blue(), red().action(1));
    bout.take(Action::Concede(Side::Blue));
    bout.pass();
    assert_eq!((bout.cell(B), bout.asked()), ((2, 0), (B, Asked::Act)));
}

#[test]
fn a43_there_is_no_grab_in_classic() {
    assert_eq!(
        duel(Contact, blue(), red()).refusal(Grab.at(B, 1)),
        Refusal::NotOnOffer
    );
}

#[test]
fn a43_a_grab_does_no_damage_and_the_target_s_moves_need_3_more() {
    for (face, end) in [(3, (1, 0)), (4, (1, 1))] {
        let mut bout = after(Grab, blue(), red());
        bout.end_turn();
        bout.play(move_to(1, 1, 1), &[face]);
        assert_eq!(
            (bout.life(B), bout.cell(B), bout.grabbing(A)),
            (3, end, Some(B))
        );
    }
}

#[test]
fn a43_a_grab_needs_a_free_hand() {
    let two_handed = format!("{SWORD}, hands: 2");
    for full in [
        blue().weapon(&two_handed),
        blue().weapon(SWORD).shield("{Guard: 1}"),
    ] {
        assert_eq!(
            builder(full, red()).start().refusal(Grab.at(B, 1)),
            Refusal::NoFreeHand
        );
    }
    assert_eq!(
        after(Grab, blue().weapon(SWORD), red()).grabbing(A),
        Some(B)
    );
}

#[test]
fn a43_a_grab_lasts_until_the_end_of_the_grabber_s_next_turn() {
    let mut bout = after(Grab, blue(), red());
    bout.skip_to(A);
    assert_eq!(bout.grabbing(A), Some(B));
    bout.end_turn();
    assert_eq!(movement::need::<i32>(&bout.view(), B), 1);
}

#[test]
fn a43_one_unrolled_die_sustains_it_for_another_turn() {
    let mut bout = after(Grab, blue(), red());
    bout.skip_to(A);
    bout.play(Sustain.with(1), &[]);
    assert_eq!(
        (bout.action(A), bout.refusal(Sustain.with(1))),
        (2, Refusal::AlreadySustained)
    );
    bout.skip_to(A);
    assert_eq!(bout.grabbing(A), Some(B));
    bout.end_turn();
    assert_eq!(bout.grabbing(A), None);
}

#[test]
fn a43_release_is_free() {
    let mut bout = after(Grab, blue(), red());
    bout.take(Release);
    assert_eq!((bout.grabbing(A), bout.action(A)), (None, 2));
}

#[test]
fn a43_a_grab_ends_when_either_leaves_contact() {
    let mut grabber = after(Grab, blue(), red());
    let mut held = grabber.clone();
    grabber.play(move_to(0, 2, 1), &[]);
    held.end_turn();
    held.play(move_to(3, 0, 1), &[4]);
    assert_eq!([grabber.grabbing(A), held.grabbing(A)], [None; 2]);
}

#[test]
fn a43_a_grab_ends_when_the_grabber_goes_down() {
    let mut bout = after(Grab, blue().full_life(2).stamina(0), red());
    bout.end_turn();
    bout.roll(Action::StrikeUnarmed, A, &[3]);
    bout.pass();
    assert_eq!((bout.health(A), bout.grabbing(A)), (Health::Dying, None));
}

#[test]
fn a43_a_grabber_who_concedes_before_the_grab_lands_holds_nobody() {
    let mut bout = after(Grab, blue(), red().action(1));
    bout.take(Action::Concede(Side::Blue));
    bout.pass();
    assert_eq!(movement::need::<i32>(&bout.view(), B), 1);
}

#[test]
fn a42_a_cell_round_the_corner_of_a_pillar_is_not_offered() {
    for (top, asked) in [("....", Asked::FreeStep), (".O..", Asked::Act)] {
        let mut bout = BoutBuilder::new([blue().at(0, 0), red().at(1, 1)])
            .with(Switch::Shove)
            .arena(&[top, "....", "....", "...."])
            .start();
        bout.roll(Shove, B, &[3]);
        assert_eq!((bout.cell(B), bout.asked()), ((2, 2), (A, asked)));
    }
}
