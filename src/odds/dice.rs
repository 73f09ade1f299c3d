//! The distributions of rolls of six-sided dice. Each is computed once and cached.

use std::sync::OnceLock;

use crate::rules::MAX_DICE_IN_ROLL;

const SIXTH: f64 = 1.0 / 6.0;

/// One lazily made table for each number of dice.
type Tables<T> = [OnceLock<Vec<T>>; MAX_DICE_IN_ROLL + 1];

/// The chance that `dice` dice total `need` or more.
pub fn at_least(dice: u8, need: i32) -> f64 {
    static TABLES: Tables<f64> = [const { OnceLock::new() }; _];
    let table = TABLES[usize::from(dice)].get_or_init(|| tails(totals(dice, 6)));
    look_up(table, dice, need)
}

/// The same, when one more die is rolled and the highest is discarded (A17).
pub fn crowded_at_least(dice: u8, need: i32) -> f64 {
    static TABLES: Tables<f64> = [const { OnceLock::new() }; _];
    let table = TABLES[usize::from(dice)].get_or_init(|| {
        let mut kept = vec![0.0; usize::from(dice) * 6 + 1];
        // The rolls whose highest die is exactly `highest` are those with none higher,
        // less those with all lower.
        for highest in 1..=6 {
            let all_lower = totals(dice + 1, highest - 1);
            for (total, chance) in totals(dice + 1, highest).iter().enumerate().skip(highest) {
                kept[total - highest] += chance - all_lower.get(total).unwrap_or(&0.0);
            }
        }
        tails(kept)
    });
    look_up(table, dice, need)
}

/// The chance that `count` or more of `dice` dice show one given face.
pub fn face_at_least(dice: u8, count: u8) -> f64 {
    (count..=dice)
        .map(|exactly| face_exactly(dice, exactly))
        .fold(0.0, |sum, chance| sum + chance)
}

/// The chance of one total with one number of sixes, which is all that the magic rules read from a roll.
#[derive(Clone, Copy, Debug)]
pub struct RollOutcome {
    pub total: i32,
    pub sixes: u8,
    pub chance: f64,
}

impl RollOutcome {
    pub fn chance_if(&self, happens: bool) -> f64 {
        if happens { self.chance } else { 0.0 }
    }
}

pub fn totals_and_sixes(dice: u8) -> impl Iterator<Item = RollOutcome> {
    static TABLES: Tables<RollOutcome> = [const { OnceLock::new() }; _];
    let outcomes_with = move |sixes: u8| {
        let sixes_chance = choose(dice, sixes) * SIXTH.powi(sixes.into());
        let others = (0..).zip(totals(dice - sixes, 5));
        others.map(move |(total, chance)| RollOutcome {
            total: total + 6 * i32::from(sixes),
            sixes,
            chance: chance * sixes_chance,
        })
    };
    let all = || {
        (0..=dice)
            .flat_map(outcomes_with)
            .filter(|outcome| outcome.chance > 0.0)
            .collect()
    };
    TABLES[usize::from(dice)].get_or_init(all).iter().copied()
}

/// Indexed by total: the chance that `dice` dice make it with no die above `highest`.
fn totals(dice: u8, highest: usize) -> Vec<f64> {
    totals_of(dice, highest, SIXTH)
}

/// The same, for dice that show each face with the chance `each`.
pub(super) fn totals_of(dice: u8, highest: usize, each: f64) -> Vec<f64> {
    (0..dice).fold(vec![1.0], |before, _| {
        let mut after = vec![0.0; before.len() + highest];
        for (total, chance) in before.iter().enumerate() {
            for face in 1..=highest {
                after[total + face] += chance * each;
            }
        }
        after
    })
}

/// Turns the chance of each total into the chance of that total or more.
fn tails(mut chances: Vec<f64>) -> Vec<f64> {
    for total in (1..chances.len()).rev() {
        chances[total - 1] += chances[total];
    }
    chances
}

fn look_up(tails: &[f64], dice: u8, need: i32) -> f64 {
    // Exactly 1 for a sure thing, which a sum of rounded parts might not be.
    if need <= dice.into() {
        return 1.0;
    }
    tails
        .get(need as usize)
        .map_or(0.0, |chance| chance.clamp(0.0, 1.0))
}

fn face_exactly(dice: u8, count: u8) -> f64 {
    choose(dice, count) * SIXTH.powi(count.into()) * (1.0 - SIXTH).powi((dice - count).into())
}

fn choose(n: u8, k: u8) -> f64 {
    (0..k)
        .map(|taken| f64::from(n - taken) / f64::from(taken + 1))
        .product()
}
