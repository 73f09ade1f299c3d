//! Whether the AI beats an enemy who only defends, hides or runs.

use rayon::prelude::*;

use super::matches::score;
use super::{Bench, BenchResult, percent};
use crate::ai::{Habit, Restriction};
use crate::analysis::sim::play_against_restricted;
use crate::content::{Content, Kind};
use crate::rules::{Ending, Outcome, Ruleset, Setup, Side};

impl Bench {
    /// Each seed from both sides. Returns each outcome, with the side that was restricted in it.
    fn play_against(&self, restriction: Restriction, setup: &Setup) -> Vec<(Outcome, Side)> {
        let play = |game: u64| {
            let (seed, restricted) = (self.seed + game / 2, Side::ALL[game as usize % 2]);
            (
                play_against_restricted(setup, seed, self.style, restricted, restriction),
                restricted,
            )
        };
        (0..self.games).into_par_iter().map(play).collect()
    }

    pub(super) fn stalls(&self) -> BenchResult {
        self.print_rules_header(&["Ended before the judges"]);
        let ids = self
            .content
            .ids_in(Kind::Scenario, Ruleset::Arena)
            .chain(["tactics-legends"]);
        let has_two_sides = |id: &&str| {
            self.content
                .scenario(id)
                .is_some_and(|it| it.sides.len() == 2)
        };
        for id in ids.filter(has_two_sides).filter(|id| self.wants(id)) {
            self.print_row(id, |rules| {
                let Ok(setup) = self.content.setup(id, rules) else {
                    return Ok("–".into());
                };
                let games = self.play_against(Restriction::OnlyDefend, &setup);
                Ok(percent(
                    games
                        .iter()
                        .filter(|(it, _)| it.ending != Ending::Judges)
                        .count() as f64,
                    self.games,
                ))
            })?;
        }
        Ok(())
    }

    pub(super) fn tricks(&self) -> BenchResult {
        self.print_rules_header(&["Habit", "Scenario"]);
        let habits = [
            ("hides", Content::DEFAULT_SCENARIO, Habit::Hide),
            ("steps-back", Content::DEFAULT_SCENARIO, Habit::StepBack),
            (
                "drains-the-pool",
                Content::DEFAULT_SCENARIO,
                Habit::DrainPool,
            ),
            ("runs", Content::DEFAULT_SCENARIO, Habit::RunWhenAhead),
            ("runs", "duel", Habit::RunWhenAhead),
        ];
        for (name, scenario, habit) in habits.into_iter().filter(|(name, ..)| self.wants(name)) {
            self.print_row(&format!("{name} | {scenario}"), |rules| {
                let games = self.play_against(
                    Restriction::Habit(habit),
                    &self.content.setup(scenario, rules)?,
                );
                let won = games
                    .iter()
                    .map(|&(outcome, side)| 1.0 - score(outcome, side))
                    .sum();
                let judged = games
                    .iter()
                    .filter(|&&(it, side)| it.ending == Ending::Judges && it.winner == Some(side));
                Ok(format!(
                    "{}, {} lost to the judges",
                    percent(won, self.games),
                    judged.count()
                ))
            })?;
        }
        Ok(())
    }
}
