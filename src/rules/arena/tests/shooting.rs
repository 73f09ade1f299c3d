//! A18 to A21.

use super::*;

fn archer() -> FighterBuilder {
    blue().weapon(BOW)
}

fn guard() -> FighterBuilder {
    red().weapon(SWORD)
}

fn without_the_free_die(defender: FighterBuilder) -> Bout {
    let builder = BoutBuilder::duel(Close, archer(), defender);
    builder
        .rules(|rules| rules.shooting.first_strike_free_dice = 0)
        .start()
}

/// The Cover that a shot from (0, 0) meets.
fn cover(rows: &[&str], defender: FighterBuilder) -> i32 {
    let mut bout = BoutBuilder::new([archer().at(0, 0), defender])
        .arena(rows)
        .start();
    bout.shoot(B, &[2]);
    let need = bout.events.iter().find_map(|event| match event {
        Event::AttackCompared { need, .. } => Some(need.total()),
        _ => None,
    });
    need.unwrap()
}

#[test]
fn a18_a_shot_hits_if_dice_and_shooting_reach_cover() {
    let mut bout = duel(Ranged, archer().stat(Stat::Wil, 2), red());
    bout.shoot(B, &[2]);
    assert_eq!(bout.verdicts(), [(B, Miss)]);
    bout.shoot(B, &[1, 2]);
    assert_eq!((bout.verdicts(), bout.action(A)), (vec![(B, Hit)], 0));
}

#[test]
fn a18_a_shot_cannot_be_countered_and_ignores_guard() {
    let mut bout = duel(Ranged, archer(), guard().bonus(Value::Guard, 9).action(3));
    bout.shoot(B, &[4]);
    assert_eq!(bout.asked(), (B, Asked::Soak));
}

#[test]
fn a19_there_is_no_shooting_at_contact_or_extreme() {
    for (band, refusal) in [
        (Contact, Refusal::ShotAtContact),
        (Extreme, Refusal::TooFar(Extreme)),
    ] {
        let bout = duel(band, archer().spell(BOLT), red());
        assert_eq!(bout.refusal(bout.bow().at(B, 1)), refusal);
        assert_eq!(bout.refusal(bout.spell(Low).at(B, 1)), refusal);
    }
}

#[test]
fn a20_at_close_the_defender_strikes_with_a_free_die_and_then_the_shot_is_rolled() {
    let mut bout = duel(Close, archer().bonus(Value::Guard, 3), guard());
    bout.play(bout.bow().at(B, 1), &[2, 4]);
    assert_eq!(bout.verdicts(), [(A, Miss), (B, Hit)]);
}

#[test]
fn a20_the_defender_may_add_action_dice() {
    let mut bout = duel(Close, archer().bonus(Value::Guard, 7), guard().action(2));
    bout.play(bout.bow().at(B, 3), &[]);
    assert_eq!(bout.asked(), (B, Asked::StrikeFirst));
    assert_eq!(
        bout.refusal(bout.first_strike().with(3)),
        out_of_range(0, 2)
    );
    bout.play(bout.first_strike().with(1), &[3, 4]);
    assert_eq!((bout.verdicts(), bout.action(B)), (vec![(A, Hit)], 1));
}

#[test]
fn a20_with_the_free_die_the_strike_is_always_made() {
    let mut bout = duel(Close, archer(), guard().action(2));
    bout.play(bout.bow().at(B, 3), &[]);
    assert_eq!(bout.refusal(Action::Pass.alone()), Refusal::NotOnOffer);
    bout.play(bout.first_strike().with(0), &[3]);
    assert_eq!((bout.verdicts(), bout.action(B)), (vec![(A, Hit)], 2));
}

#[test]
fn a20_a_defender_with_two_weapons_chooses_one() {
    let mut bout = duel(Close, archer(), guard().weapon("(kind: Melee)").weapon(BOW));
    bout.play(bout.bow().at(B, 1), &[]);
    assert_eq!(bout.asked(), (B, Asked::StrikeFirst));
    assert_eq!(bout.view().legal_actions().count(), 2);
}

#[test]
fn a20_the_free_die_counts_towards_snake_eyes() {
    let mut bout = duel(Close, archer(), guard().action(1));
    bout.play(bout.bow().at(B, 3), &[]);
    bout.play(bout.first_strike().with(1), &[1, 1]);
    assert_eq!(bout.locks(B), [RollKind::Melee]);
}

#[test]
fn a20_the_shooter_may_counter_but_not_with_the_dice_set_aside() {
    let mut bout = duel(Close, archer(), guard());
    bout.play(bout.bow().at(B, 2), &[3]);
    assert_eq!(bout.asked(), (A, Asked::Counter));
    assert_eq!(bout.refusal(Action::Counter.with(2)), out_of_range(1, 1));
    bout.play(Action::Counter.with(1), &[4, /* the shot */ 2, 2]);
    assert_eq!(bout.verdicts(), [(A, Miss), (B, Hit)]);
}

#[test]
fn a20_the_defender_must_be_standing_armed_for_melee_and_unlocked() {
    let against =
        |target: FighterBuilder| bout([archer().at(0, 0), target.at(2, 0), red().at(9, 9)]);
    let mut locked = against(guard().action(2));
    locked.edit(B).locks.insert(RollKind::Melee);
    let others = [guard().life(1), red(), red().weapon(BOW)].map(|it| against(it.action(2)));
    for mut bout in others.into_iter().chain([locked]) {
        bout.shoot(B, &[4]);
        assert_eq!(bout.verdicts(), [(B, Hit)]);
    }
}

#[test]
fn a20_only_the_target_strikes_first_and_only_at_close() {
    let mut bout = bout([archer().at(0, 0), guard().at(5, 0), guard().at(0, 2)]);
    bout.shoot(B, &[4]);
    assert_eq!(bout.verdicts(), [(B, Hit)]);
}

#[test]
fn a20_a_shooter_who_is_wounded_first_shoots_the_worse_for_it() {
    let mut bout = duel(Close, archer().stamina(0), guard());
    bout.play(bout.bow().at(B, 3), &[3, /* the shot */ 1, 2, 2]);
    assert_eq!(bout.verdicts(), [(A, Hit), (B, Miss)]);
}

#[test]
fn a20_a_shooter_who_is_no_longer_standing_does_not_shoot() {
    let shooter = archer().life(2).stamina(0).at(0, 0);
    let mut bout = bout([shooter, blue().at(9, 9), guard().at(2, 0)]);
    bout.play(bout.bow().at(C, 1), &[3]);
    assert!(bout.events.contains(&Event::ShotLost(A)));
    assert_eq!((bout.action(A), bout.asked()), (0, (B, Asked::Act)));
}

#[test]
fn a20_without_the_free_die_an_empty_pool_means_no_strike() {
    let mut bout = without_the_free_die(guard());
    bout.shoot(B, &[4]);
    assert_eq!(bout.verdicts(), [(B, Hit)]);
}

#[test]
fn a20_without_the_free_die_the_defender_pays_or_passes() {
    let mut paying = without_the_free_die(guard().action(2));
    paying.play(paying.bow().at(B, 3), &[]);
    let mut passing = paying.clone();
    assert_eq!(
        paying.refusal(paying.first_strike().with(0)),
        out_of_range(1, 2)
    );
    paying.answer(paying.first_strike(), &[3]);
    assert_eq!((paying.verdicts(), paying.action(B)), (vec![(A, Hit)], 1));
    passing.play(Action::Pass.alone(), &[2, 2, 2]);
    assert_eq!(passing.verdicts(), [(B, Hit)]);
}

#[test]
fn a20_a_shooter_who_is_pushed_but_still_has_a_shot_takes_it() {
    let spear = red().weapon("(kind: Melee, on_hit: [Push(cells: 2)])");
    let mut bout = bout([archer().stamina(0).at(2, 0), spear.at(4, 0)]);
    bout.play(bout.bow().at(B, 3), &[3, /* the shot */ 2, 2, 2]);
    assert_eq!(
        (bout.cell(A), bout.verdicts()),
        ((0, 0), vec![(A, Hit), (B, Hit)])
    );
}

#[test]
fn a20_a_shooter_who_is_pushed_out_of_sight_does_not_shoot() {
    let spear = red().weapon("(kind: Melee, on_hit: [Push(cells: 1)])");
    let fighters = [archer().stamina(0).at(3, 1), spear.at(0, 0)];
    let mut bout = BoutBuilder::new(fighters)
        .arena(&["..O..", "....."])
        .start();
    bout.play(bout.bow().at(B, 3), &[3]);
    assert_eq!(bout.cell(A), (4, 1));
    assert!(bout.events.contains(&Event::ShotLost(A)));
}

#[test]
fn a20_a_shooter_who_ends_up_at_contact_or_extreme_does_not_shoot() {
    for (push, band) in [("cells: 1, follow: true", Contact), ("cells: 7", Extreme)] {
        let spear = red().weapon(&format!("(kind: Melee, on_hit: [Push({push})])"));
        let mut bout = bout([archer().stamina(0).at(2, 0), spear.at(0, 0)]);
        bout.play(bout.bow().at(B, 3), &[3]);
        assert_eq!(bout.view().band(A, B), band);
        assert!(bout.events.contains(&Event::ShotLost(A)));
    }
}

#[test]
fn a21_cover_is_6_8_or_10_plus_the_level() {
    let behind = |row| cover(&[row], red().level(2).at(4, 0));
    assert_eq!([".....", "...x.", "...X."].map(behind), [8, 10, 12]);
}

#[test]
fn a21_gear_and_effects_add_to_cover() {
    assert_eq!(cover(&["...x."], red().bonus(Value::Cover, 3).at(4, 0)), 12);
    let mark = on_enemy("Modify(value: Cover, by: -2, lasts: Battle)");
    let mut bout = duel(Ranged, archer().spell(mark), red());
    bout.release(0, B);
    bout.shoot(B, &[2]);
    assert_eq!(bout.verdicts(), [(B, Hit)]);
}

#[test]
fn a21_the_object_must_be_adjacent_to_the_defender_and_on_the_line() {
    assert_eq!(cover(&[".XX.."], red().at(4, 0)), 7);
    assert_eq!(cover(&[".....X", "...XXX"], red().at(4, 0)), 7);
    assert_eq!(cover(&["...", "..X", ".X."], red().at(2, 2)), 7);
    assert_eq!(cover(&["...", ".X.", "..."], red().at(2, 2)), 11);
}

#[test]
fn a21_of_two_objects_on_the_line_the_better_counts() {
    assert_eq!(cover(&[".X.", ".x."], red().at(2, 1)), 11);
    assert_eq!(cover(&[".x.", ".X."], red().at(2, 1)), 11);
}
