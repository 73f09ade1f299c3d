mod rulebook;
mod tactics;
mod tournament;

use super::*;
use crate::rules::Band::{Close, Contact, Ranged};
use crate::rules::*;
use crate::testing::*;

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

fn chances(odds: Forecast) -> [f64; 7] {
    let Forecast {
        success,
        snake_eyes,
        double_sixes,
        spell_lost,
        hurt,
        downed,
        killed,
    } = odds;
    [
        success,
        snake_eyes,
        double_sixes,
        spell_lost,
        hurt,
        downed,
        killed,
    ]
}

fn success(bout: &Bout, command: Command) -> f64 {
    forecast(&bout.view(), command).unwrap().success
}

/// Plays a command with every roll of `rolled` dice, and checks its forecast against the counts.
#[track_caller]
fn assert_forecast(bout: &Bout, command: Command, rolled: u8, succeeded: impl Fn(&Bout) -> bool) {
    let (roller, asked) = bout.asked();
    let mut counts = [0; 7];
    for faces in every_roll(rolled) {
        let mut after = bout.clone();
        after.play(command, &faces);
        let double_sixes = after.events.iter().any(|event| {
            matches!(
                event,
                Event::CastRolled { surge: true, .. } | Event::DispelRolled { overload: true, .. }
            )
        });
        if after.view().decision().is_some() && after.asked().1 == Asked::Dispel {
            after.pass();
        }
        // A forecast's harm is that of magic, not of a blow that gets through.
        let is_harmed = |health| asked != Asked::Soak && after.health(roller) >= health;
        let happened = [
            succeeded(&after),
            !after.locks(roller).is_empty(),
            double_sixes,
            after.has_lost_a_spell(roller),
            asked != Asked::Soak && after.life(roller) < bout.life(roller),
            is_harmed(Health::Dying),
            is_harmed(Health::Dead),
        ];
        (counts.iter_mut().zip(happened))
            .for_each(|(count, happened)| *count += u32::from(happened));
    }
    let predicted = chances(forecast(&bout.view(), command).unwrap());
    for (chance, count) in predicted.into_iter().zip(counts) {
        assert_near(chance, f64::from(count) / 6f64.powi(rolled.into()));
    }
}

fn hits(bout: &Bout) -> bool {
    bout.verdicts()[0].1 != Verdict::Miss
}

#[test]
fn sure_things_and_impossible_ones_are_exact_for_every_pool() {
    for chance in [at_least, crowded_at_least] {
        for dice in [0, 1, 7, 99, 109] {
            let count = i32::from(dice);
            let needs = [i32::MIN, count, 6 * count + 1, i32::MAX];
            assert_eq!(needs.map(|need| chance(dice, need)), [1.0, 1.0, 0.0, 0.0]);
        }
    }
    assert_near(at_least(99, 347), 0.5);
}

#[test]
fn a_move_is_forecast_as_it_plays() {
    for (penalty, dice) in [(0, 2), (1, 1), (4, 1), (4, 2), (9, 3), (9, 1)] {
        let bout = duel(Ranged, blue().bonus(Value::MoveNeed, penalty), red());
        let command = Action::Move.at(Cell::new(0, 1), dice);
        assert_forecast(&bout, command, dice, |after| after.cell(A) == (0, 1));
    }
}

#[test]
fn a_sure_move_and_the_one_after_it_are_forecast_as_they_play() {
    let mut bout = duel(Ranged, blue(), red());
    let step_to = |y| Action::Move.at(Cell::new(0, y), 1);
    assert_forecast(&bout, step_to(1), 0, |after| after.cell(A) == (0, 1));
    bout.play(step_to(1), &[]);
    assert_forecast(&bout, step_to(2), 1, |after| after.cell(A) == (0, 2));
}

#[test]
fn a_strike_is_forecast_as_it_plays_crowded_or_not() {
    for guard in [-2, 2, 6, 7, 12, 19] {
        let at = |band| duel(band, blue().weapon(SWORD), red().bonus(Value::Guard, guard));
        let (close, contact) = (at(Close), at(Contact));
        for dice in 1..=3 {
            assert_forecast(&close, close.sword().at(B, dice), dice, hits);
            assert_forecast(&contact, contact.sword().at(B, dice), dice + 1, hits);
            assert_forecast(&contact, Action::StrikeUnarmed.at(B, dice), dice, hits);
        }
    }
}

#[test]
fn a_shot_is_forecast_as_it_plays_from_a_bow_or_a_spell() {
    for row in ["......", "....x.", "....X."] {
        let stage = BoutBuilder::duel(Ranged, blue().weapon(BOW).spell(BOLT), red());
        let bout = stage.arena(&[row]).start();
        let mut released = bout.clone();
        released.release(0, B);
        for dice in 1..=3 {
            assert_forecast(&bout, bout.bow().at(B, dice), dice, hits);
            assert_forecast(&released, Action::SpellAttack.with(dice), dice, hits);
        }
    }
}

#[test]
fn a_first_strike_is_forecast_with_its_free_die() {
    let mut bout = duel(Close, blue().weapon(BOW), red().weapon(SWORD).action(2));
    // Sure to hit, so that the shot is not rolled in the same step.
    bout.play(bout.bow().at(B, 1), &[]);
    for dice in 0..=2 {
        assert_forecast(&bout, bout.first_strike().with(dice), dice + 1, hits);
    }
    bout.edit(A).stats.scores[Stat::Dex as usize] = 8;
    assert_near(success(&bout, bout.first_strike().with(1)), 21.0 / 36.0);
}

#[test]
fn a_counter_is_forecast_as_it_plays() {
    for (guard, strike) in [
        (-3, &[2][..]),
        (0, &[4]),
        (1, &[4]),
        (5, &[3, 4]),
        (0, &[6, 6]),
    ] {
        let defender = red().bonus(Value::Guard, guard).action(3);
        let mut bout = duel(Close, blue().weapon(SWORD), defender);
        bout.strike(B, strike);
        for dice in 1..=3 {
            assert_forecast(&bout, Action::Counter.with(dice), dice, |after| {
                !hits(after)
            });
        }
    }
}

#[test]
fn a_soak_is_forecast_as_it_plays() {
    for protection in [-12, -3, 0, 5] {
        let victim = red().bonus(Value::Protection, protection);
        let mut bout = duel(Close, blue().weapon(SWORD), victim);
        bout.strike(B, &[3]);
        for dice in 1..=3 {
            assert_forecast(&bout, Action::Soak.with(dice), dice, |after| {
                after.life(B) == 3
            });
        }
    }
}

#[test]
fn a_cast_is_forecast_as_it_plays() {
    for (tier, life) in [(Tier::Low, 2), (Tier::Mid, 5), (Tier::High, 3)] {
        let bout = duel(Ranged, blue().spell(CURSE).full_life(5).life(life), red());
        for dice in 1..=5 {
            let command = bout.spell(tier).at(B, dice);
            assert_forecast(&bout, command, dice, |after| after.effect_count(B) == 1);
        }
    }
}

#[test]
fn a_dispel_is_forecast_as_it_plays() {
    let dispellers = [red(), red().life(2), red().full_life(1)];
    for (faces, dispeller) in [&[4][..], &[5, 4, 4], &[6, 6]].into_iter().zip(dispellers) {
        let mut bout = duel(Ranged, blue().spell(CURSE), dispeller);
        bout.cast(Tier::Low, B, faces);
        for dice in 1..=5 {
            let command = Action::Dispel.with(dice);
            assert_forecast(&bout, command, dice, |after| after.effect_count(B) == 0);
        }
    }
}

#[test]
fn an_area_attack_is_quoted_for_the_enemy_easiest_to_hit() {
    let caster = blue()
        .spell(BOLT.replace("Enemy", "Area(Contact)"))
        .at(0, 0);
    let covered = |draft: FighterBuilder, cover, x| draft.bonus(Value::Cover, cover).at(x, 0);
    let mut bout = bout([
        caster,
        covered(blue(), -2, 4),
        covered(red(), 2, 5),
        covered(red(), 1, 6),
    ]);
    bout.release(0, Cell::new(5, 0));
    assert_near(success(&bout, Action::SpellAttack.with(1)), 2.0 / 6.0);
}

#[test]
fn what_rolls_nothing_has_no_forecast() {
    let mut bout = duel(Ranged, blue().spell(BOLT), red());
    let concede = Action::Concede(Side::Blue).alone();
    assert_eq!(forecast(&bout.view(), Action::EndTurn.alone()), None);
    assert_eq!(forecast(&bout.view(), concede), None);
    bout.cast(Tier::Low, B, &[3]);
    assert_eq!(forecast(&bout.view(), Action::Pass.alone()), None);
    bout.pass();
    assert_eq!(forecast(&bout.view(), concede), None);
}

#[test]
fn free_dice_count_in_an_attacks_forecast() {
    for (band, rolled) in [(Close, 3), (Contact, 4)] {
        let attacker = blue().weapon("(kind: Melee, free_dice: 2)");
        let bout = duel(band, attacker, red().bonus(Value::Guard, 9));
        assert_forecast(&bout, bout.sword().at(B, 1), rolled, hits);
    }
}
