//! A36: victory, the judges, summons and limits.

use super::*;

fn frail() -> FighterBuilder {
    red().life(2).stamina(0)
}

/// Who wins if these fighters do nothing for a match of one round.
fn judged(fighters: impl IntoIterator<Item = FighterBuilder>) -> Option<Side> {
    let placed = (0..).zip(fighters).map(|(x, builder)| builder.at(x, 0));
    let mut bout = BoutBuilder::new(placed)
        .rules(|rules| rules.limits.rounds = 1)
        .start();
    while bout.view().decision().is_some() {
        bout.end_turn();
    }
    assert_eq!(bout.outcome().1, Ending::Judges);
    bout.outcome().0
}

/// A has summoned C to (0, 2).
fn summoned(enemy: FighterBuilder) -> Bout {
    let mut bout = duel(Close, blue().spell(SUMMON), enemy);
    bout.release(0, cell(0, 2));
    bout
}

/// This many fighters: a summoner and their enemies, the last of whom is dead.
fn crowd(fighters: i8) -> Bout {
    let enemy = |x: i8| red().bonus(Value::Initiative, -x).at(x, 9);
    let living = [blue().spell(SUMMON).at(0, 0)]
        .into_iter()
        .chain((2..fighters).map(enemy));
    bout(living.chain([enemy(0).life(0)]))
}

#[test]
fn a36_the_last_side_with_a_standing_fighter_wins() {
    let mut bout = duel(Close, blue().weapon(SWORD), frail());
    bout.strike(B, &[3]);
    assert_eq!(bout.health(B), Health::Dying);
    assert_eq!(bout.outcome(), (Some(Side::Blue), Ending::LastStanding));
    assert!(matches!(bout.events.last(), Some(Event::Finished(_))));
}

#[test]
fn a36_the_match_goes_on_while_two_sides_stand() {
    let third = green().life(2).stamina(0).at(0, 2);
    let mut bout = bout([blue().weapon(SWORD).at(0, 0), frail().at(2, 0), third]);
    bout.strike(B, &[3]);
    assert_eq!(bout.asked(), (A, Asked::Act));
    bout.strike(C, &[3]);
    assert_eq!(bout.outcome().0, Some(Side::Blue));
}

#[test]
fn a36_backlash_is_part_of_the_action_and_nobody_standing_is_a_draw() {
    let mut bout = duel(Ranged, blue().spell(BOLT), frail());
    bout.cast(Low, B, &[6, 6, 1]);
    bout.pass();
    bout.answer(Action::SpellAttack, &[6]);
    assert_eq!(bout.outcome(), (None, Ending::LastStanding));
}

#[test]
fn a36_an_overload_can_lose_the_match() {
    let mut bout = duel(Ranged, blue().spell(BLESS), frail());
    bout.cast(Low, Aim::Nothing, &[3]);
    bout.answer(Action::Dispel, &[6, 6]);
    assert_eq!(bout.outcome().0, Some(Side::Blue));
}

#[test]
fn a36_a_first_strike_can_win_the_match() {
    let archer = blue().weapon(BOW).life(2).stamina(0);
    let mut bout = duel(Close, archer, red().weapon(SWORD));
    bout.play(bout.bow().at(B, 1), &[3]);
    assert_eq!(bout.outcome().0, Some(Side::Red));
}

#[test]
fn a36_ongoing_damage_can_win_the_match() {
    let poison = on_enemy("Ongoing(power: 5, lasts: SaveEnds)");
    let mut bout = duel(Ranged, blue().spell(poison), frail());
    bout.release(0, B);
    bout.end_turn();
    assert_eq!(bout.outcome().0, Some(Side::Blue));
}

#[test]
fn a36_the_judges_decide_after_the_last_turn_of_round_15() {
    let mut bout = duel(Ranged, blue(), red());
    (0..29).for_each(|_| bout.end_turn());
    assert_eq!(
        (bout.state.order.round, bout.asked()),
        (15, (B, Asked::Act))
    );
    bout.play(Action::EndTurn.alone(), &[]);
    assert_eq!(bout.outcome(), (None, Ending::Judges));
}

#[test]
fn a36_the_judges_count_standing_fighters_first() {
    let fighters = [blue().full_life(9), blue().life(1), frail(), frail()];
    assert_eq!(judged(fighters), Some(Side::Red));
}

#[test]
fn a36_the_judges_count_life_second_including_that_of_the_dying() {
    assert_eq!(judged([blue().life(2), red().stamina(0)]), Some(Side::Red));
    assert_eq!(
        judged([blue().stamina(9), red(), red().life(1)]),
        Some(Side::Red)
    );
}

#[test]
fn a36_the_judges_count_stamina_third_but_not_that_of_the_dead() {
    assert_eq!(
        judged([blue().stamina(2), blue().life(0), red()]),
        Some(Side::Red)
    );
}

#[test]
fn a36_only_a_tie_for_first_place_is_a_draw() {
    assert_eq!(judged([blue(), red().life(2), green()]), None);
    assert_eq!(
        judged([blue().life(2), red().life(2), green()]),
        Some(Side::Green)
    );
}

#[test]
fn a36_a_summoned_fighter_acts_from_the_next_round() {
    let mut bout = summoned(red());
    assert_eq!(
        (bout.cell(C), bout.action(C), bout.stamina(C)),
        ((0, 2), 0, 3)
    );
    assert_eq!(bout.view().fighter(C).side(), Side::Blue);
    bout.end_turn();
    bout.play(Action::EndTurn.alone(), &[1, 2, 2, 2, 3, 3, 5, 5]);
    assert_eq!((bout.state.order.round, bout.asked()), (2, (C, Asked::Act)));
}

#[test]
fn a36_a_summoned_fighter_does_not_keep_a_side_in_the_match() {
    let mut bout = summoned(red().weapon("(kind: Melee, deadly: true)"));
    bout.end_turn();
    bout.strike(A, &[3]);
    bout.pass();
    bout.pass();
    assert_eq!(
        (bout.health(C), bout.outcome().0),
        (Health::Healthy, Some(Side::Red))
    );
}

#[test]
fn a36_the_judges_ignore_the_summoned() {
    let mut bout = summoned(red());
    bout.state.order.round = 15;
    bout.end_turn();
    bout.end_turn();
    assert_eq!(bout.outcome(), (None, Ending::Judges));
}

#[test]
fn a36_a_summons_needs_a_free_cell() {
    let bout = summoned(red());
    assert_eq!(
        bout.refusal(bout.spell(Low).at(cell(0, 2), 1)),
        Refusal::CellTaken
    );
}

#[test]
fn a36_a_summons_fails_at_16_fighters_the_fallen_included() {
    let mut bout = crowd(15);
    bout.release(0, cell(0, 2));
    assert_eq!(bout.state.fighters.len(), 16);
    bout.release(0, cell(0, 3));
    assert_eq!((bout.state.fighters.len(), bout.mana()), (16, 8));
    assert!(matches!(bout.events.last(), Some(Event::Fizzled(_))));
}

#[test]
fn a36_the_mana_pool_holds_99_dice() {
    for sixes in [17, 120] {
        let mut bout = BoutBuilder::duel(Close, blue(), red()).before_the_first_roll();
        bout.open(&[vec![6; sixes], vec![1, 2]].concat(), &[4, 4, 2, 2]);
        assert_eq!(bout.mana(), 99);
        bout.skip_to(A);
        assert_eq!(bout.mana(), 99);
    }
}

#[test]
fn a36_action_and_stamina_pools_hold_99_dice_and_all_can_be_rolled() {
    use Value::*;
    let stats = [Stat::Str, Stat::Con, Stat::Wil].into_iter();
    let giant = stats.fold(blue().weapon(SWORD), |builder, stat| builder.stat(stat, 20));
    let bonuses = [Str, Con, Wil, Action, Stamina].into_iter();
    let mut bout = duel(
        Contact,
        bonuses.fold(giant, |builder, it| builder.bonus(it, 20)),
        red(),
    );
    assert_eq!(
        (bout.value(A, Action), bout.action(A), bout.stamina(A)),
        (101, 99, 99)
    );
    bout.play(bout.sword().at(B, 99), &[6; 100]);
    assert_eq!((bout.verdicts(), bout.action(A)), (vec![(B, Hit)], 0));
}

#[test]
fn a36_triggers_nest_no_deeper_than_the_limit() {
    let builder = || BoutBuilder::duel(Close, blue().weapon(BOW), red().weapon(SWORD));
    assert_eq!(builder().setup().arena_rules().limits.trigger_depth, 8);
    let mut bout = builder()
        .rules(|rules| rules.limits.trigger_depth = 0)
        .start();
    bout.shoot(B, &[4]);
    assert_eq!(bout.verdicts(), [(B, Hit)]);
}

#[test]
fn a36_the_judges_ignore_a_fighter_who_has_run_away_five_times() {
    let judged = |earlier_runs, cells: &[i8]| {
        let fighters = [blue().at(5, 0), red().life(2).at(3, 0)];
        let mut bout = BoutBuilder::new(fighters)
            .rules(|rules| rules.limits.rounds = 1)
            .start();
        bout.edit(A).stance.runs_away = earlier_runs;
        for (nth, &x) in cells.iter().enumerate() {
            bout.play(Action::Move.at(Cell::new(x, 0), 1), &[6][..nth]);
        }
        while bout.view().decision().is_some() {
            bout.end_turn();
        }
        bout.outcome().0
    };
    assert_eq!(judged(4, &[6, 7]), Some(Side::Red));
    // Too few runs, a first move, and a move back towards the enemy.
    for (runs, cells) in [(3, &[6, 7][..]), (4, &[7]), (4, &[7, 6])] {
        assert_eq!(judged(runs, cells), Some(Side::Blue), "{cells:?}");
    }
}

#[test]
fn a36_sides_that_have_all_run_away_draw_whoever_else_has_fallen() {
    let fighters = [blue().at(0, 0), red().at(3, 0), green().life(1).at(6, 0)];
    let mut bout = BoutBuilder::new(fighters)
        .rules(|rules| rules.limits.rounds = 1)
        .start();
    (bout.edit(A).stance.runs_away, bout.edit(B).stance.runs_away) = (5, 5);
    while bout.view().decision().is_some() {
        bout.end_turn();
    }
    assert_eq!(bout.outcome(), (None, Ending::Judges));
}
