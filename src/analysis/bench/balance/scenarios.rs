//! Measurements of the built-in scenarios, with the same AI on every side.

use rayon::prelude::*;

use super::{Bench, BenchResult, percent, print_header, share};
use crate::ai::Agent;
use crate::analysis::sim::{CountingLog, Counts, Series, Totals};
use crate::rules::{Generator, NoLog, Setup, Snapshot};

impl Bench {
    /// The scenarios named by `--only`, or else `defaults`.
    fn scenarios<'a>(&'a self, defaults: &[&'a str]) -> Vec<&'a str> {
        let named = self.only.iter().map(String::as_str);
        match self.only.is_empty() {
            true => defaults.to_vec(),
            false => named
                .filter(|id| self.content.scenario(id).is_some())
                .collect(),
        }
    }

    pub(super) fn sides(&self) -> BenchResult {
        let mut choices = Vec::new();
        print_header(&["Scenario", "Rules", "Wins of each side", "Rounds", "Judged"]);
        for id in self.scenarios(&["duel", "skirmish", "brawl"]) {
            for rules in &self.rules {
                let setup = self.content.setup(id, rules)?;
                let seats = vec![self.style; setup.sides().count()];
                let totals = Series {
                    setup: &setup,
                    seats: &seats,
                    games: self.games,
                    seed: self.seed,
                    swap: false,
                }
                .play(|| ());
                let of_games = |count: u64| percent(count as f64, self.games);
                let wins: Vec<String> = totals.wins[..seats.len()]
                    .iter()
                    .copied()
                    .map(of_games)
                    .collect();
                let start = format!("| {id} | {}", rules.name());
                println!(
                    "{start} | {} | {:.1} | {} |",
                    wins.join(", "),
                    totals.mean_rounds(),
                    of_games(totals.ended_by(crate::rules::Ending::Judges))
                );
                choices.push(format!(
                    "{start} | {} |",
                    choices_in(&setup, &totals).join(" | ")
                ));
            }
        }
        println!();
        print_header(&[
            "Scenario",
            "Rules",
            "Action dice from gear",
            "Mana from gear",
            "A die kept",
            "Kept, against struck with",
            "Casts at each tier",
            "Counters a game",
            "Dispels a game",
        ]);
        println!("{}", choices.join("\n"));
        Ok(())
    }

    pub(super) fn openings(&self) -> BenchResult {
        self.print_rules_header(&["Fall before their first turn"]);
        for id in self.scenarios(&["duel", "skirmish", "brawl", "war", "sandbox"]) {
            self.print_row(id, |rules| {
                let setup = self.content.setup(id, rules)?;
                let seeds = (self.seed..self.seed + self.games).into_par_iter();
                let fallen = seeds
                    .map(|seed| self.first_round(&setup, seed).total().fell_early)
                    .sum();
                Ok(share(fallen, self.games * setup.entrants.len() as u64))
            })?;
        }
        Ok(())
    }

    /// Plays one round, by the end of which every entrant has had a turn or has fallen.
    fn first_round(&self, setup: &Setup, seed: u64) -> Counts {
        let (mut state, mut counts) = (Snapshot::opening(setup), Counts::default());
        let (mut dice, mut agent) = (Generator::new(seed), Agent::new(seed));
        let mut counter = CountingLog::new(setup, &mut counts);
        state.play(setup, &mut dice, &mut NoLog).run_phases();
        while state.order.round <= 1
            && let Some(command) = agent.choose(self.style, &state.view(setup))
        {
            counter.count_command(&state.view(setup), command);
            (state.play(setup, &mut dice, &mut NoLog).submit(command))
                .expect("the AI chooses only legal commands");
        }
        counter.count_falls(&state.view(setup));
        counts
    }
}

fn choices_in(setup: &Setup, totals: &Totals) -> [String; 7] {
    let (dice, all) = (totals.counts.dice, totals.counts.total());
    let at_tier = |tier: usize| {
        totals
            .usage
            .spells(setup)
            .map(|(_, casts)| casts[tier])
            .sum()
    };
    let per_game = |count: u64| format!("{:.1}", count as f64 / totals.games as f64);
    [
        share(dice.action_from_gear, dice.refills),
        share(dice.mana_from_gear, dice.mana_rolls),
        share(all.kept, all.could_strike),
        share(all.kept, all.kept + all.spent),
        [0, 1, 2]
            .map(|tier| share(at_tier(tier), all.casts))
            .join(" / "),
        per_game(all.counters),
        per_game(all.dispels),
    ]
}
