use super::*;
use crate::ai::Style;
use crate::testing::records::{RULES, played};

fn review(rules: &str, styles: &[Style], seed: u64) -> Review {
    Review::of(&played("duel", rules, styles, seed), || true).unwrap()
}

#[test]
fn the_plot_has_a_point_for_every_step_and_ends_at_the_result() {
    for rules in RULES {
        let record = played("duel", rules, &[Style::Easy], 1);
        let review = Review::of(&record, || true).unwrap();
        assert_eq!(review.chances.len(), record.steps().len() + 1);
        let winner = record.outcome().unwrap().winner.unwrap();
        assert_eq!(review.breakdowns[winner.index()].end, 1.0);
        let counted: u32 = review.faces.iter().map(FaceCounts::rolled).sum();
        assert_eq!(
            counted as usize,
            record
                .steps()
                .iter()
                .map(|step| step.faces().count())
                .sum::<usize>()
        );
    }
}

#[test]
fn over_many_matches_luck_averages_zero() {
    let lucks: Vec<f32> = (0..80)
        .map(|seed| review("classic", &[Style::Easy], seed).breakdowns[0].luck)
        .collect();
    let count = lucks.len() as f32;
    let spread = (lucks.iter().map(|luck| luck * luck).sum::<f32>() / count).sqrt();
    let mean = lucks.iter().sum::<f32>() / count;
    assert!(
        spread > 0.25 && mean.abs() < 2.5 * spread / count.sqrt(),
        "{mean} with a spread of {spread}"
    );
}

#[test]
fn random_loses_more_to_decisions_than_hard() {
    for rules in RULES {
        let reviews = [0, 1].map(|seed| review(rules, &[Style::Random, Style::Hard], seed));
        let [random, hard] = [0, 1].map(|side| {
            -reviews
                .iter()
                .map(|it| it.breakdowns[side].own_choices)
                .sum::<f32>()
        });
        assert!(
            random > 3.0 * hard && random > 0.1,
            "{random} against {hard} under {rules}"
        );
    }
}

#[test]
fn a_mistake_has_the_position_the_given_command_and_a_legal_alternative() {
    let record = played("skirmish", "tournament", &[Style::Random, Style::Easy], 0);
    let review = Review::of(&record, || true).unwrap();
    let mistakes: Vec<&Mistake> = review.costliest(Some(Side::Blue)).collect();
    assert!(mistakes.len() == 3 && mistakes.is_sorted_by(|a, b| a.cost() >= b.cost()));
    for mistake in mistakes {
        assert_eq!(
            *mistake.state,
            record.checkpoints().nth(mistake.step).unwrap().state
        );
        assert_eq!(record.steps()[mistake.step].command, Some(mistake.given));
        assert_eq!(
            mistake.state.view(&record.setup).check(mistake.better),
            Ok(())
        );
    }
}

#[test]
fn a_review_can_be_cancelled() {
    assert!(Review::of(&played("duel", "classic", &[Style::Easy], 0), || false).is_none());
}

#[test]
fn the_dice_are_not_blamed_for_what_is_unexplained() {
    let cause = |luck, own_choices, end| {
        SwingBreakdown {
            side: Side::Blue,
            start: 0.6,
            end,
            luck,
            own_choices,
            others_choices: 0.0,
        }
        .cause()
    };
    assert_eq!(cause(-0.5, -0.05, 0.0), Cause::Dice);
    assert_eq!(cause(0.2, -0.7, 0.0), Cause::Choices);
    assert_eq!(cause(-0.3, -0.25, 0.0), Cause::Both);
    assert_eq!(cause(-0.2, -0.02, 0.0), Cause::Unclear);
    assert_eq!(cause(0.3, -0.3, 0.62), Cause::None);
}

#[test]
fn the_turning_points_hold_the_largest_rolls_and_choices_in_order() {
    let mut kinds = [0, 0];
    for (seed, styles) in [
        (0, [Style::Easy; 2]),
        (1, [Style::Random, Style::Easy]),
        (2, [Style::Random; 2]),
    ] {
        let review = review("classic", &styles, seed);
        let points = &review.turning_points;
        assert!(points.is_sorted_by_key(TurningPoint::step));
        let smallest = points
            .iter()
            .map(|it| it.shift().1.abs())
            .fold(1.0, f32::min);
        let is_told = |step| {
            points
                .iter()
                .any(|it| matches!(it, TurningPoint::Choice(it) if it.step == step))
        };
        assert!(
            review
                .mistakes
                .iter()
                .all(|it| it.cost() <= smallest || is_told(it.step))
        );
        for point in points {
            kinds[usize::from(matches!(point, TurningPoint::Choice(_)))] += 1;
        }
    }
    assert!(kinds.iter().all(|&count| count > 0), "{kinds:?}");
}

#[test]
fn a_backlash_that_throws_away_a_match_is_a_turning_point() {
    let is_backlash = |event: &crate::rules::Event| {
        matches!(
            event,
            crate::rules::Event::LifeChanged {
                cause: crate::rules::LifeCause::Backlash,
                ..
            }
        )
    };
    let mut records = (0..400).map(|seed| played("skirmish", "classic", &[Style::Easy], seed));
    let record = records
        .find(|it| {
            it.steps().last().unwrap().events.iter().any(is_backlash)
                && it.outcome().unwrap().winner.is_some()
        })
        .unwrap();
    let review = Review::of(&record, || true).unwrap();
    let last = record.steps().len();
    assert!(
        review
            .turning_points
            .iter()
            .any(|it| matches!(it, TurningPoint::Dice(it) if it.steps.end == last)),
        "{:?}",
        review.chances
    );
}
