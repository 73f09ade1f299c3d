//! The scenarios with goals: how they end, and what it costs to ignore their goals or their ground.

use super::{Bench, BenchResult, percent, print_header};
use crate::ai::{Agent, Restriction};
use crate::analysis::sim::Series;
use crate::content::Content;
use crate::content::lineup::{Lineup, Member};
use crate::rules::{Ending, Footing, Setup};

/// The arena with a drop that no scenario uses. The teams of `skirmish` play there.
const BRIDGE: &str = "bridge";

impl Bench {
    /// Those that `--only` names, or else all that pass `test`, under each of the rules that has a version of them.
    fn for_each_setup(
        &self,
        test: fn(&Setup) -> bool,
        row: impl Fn(&Setup) -> String,
    ) -> BenchResult {
        for rules in &self.rules {
            for id in self
                .content
                .ids_in(crate::content::Kind::Scenario, rules.ruleset())
                .filter(|id| self.wants(id))
            {
                let setup = self.content.setup(id, rules)?;
                if test(&setup) {
                    println!("| {id} | {} | {} |", rules.name(), row(&setup));
                }
            }
        }
        Ok(())
    }

    pub(super) fn goals(&self) -> BenchResult {
        print_header(&[
            "Scenario",
            "Rules",
            "Blue wins",
            "Red wins",
            "By a goal",
            "Judged",
            "Rounds",
        ]);
        self.for_each_setup(Setup::has_goals, |setup| {
            let seats = vec![self.style; setup.sides().count()];
            let totals = Series {
                setup,
                seats: &seats,
                games: self.games,
                seed: self.seed,
                swap: false,
            }
            .play(|| ());
            let counts = [
                totals.wins[0],
                totals.wins[1],
                totals.ended_by(Ending::Goal),
                totals.ended_by(Ending::Judges),
            ];
            format!(
                "{} | {:.1}",
                counts.map(|it| percent(it as f64, self.games)).join(" | "),
                totals.mean_rounds()
            )
        })
    }

    pub(super) fn blind_to_goals(&self) -> BenchResult {
        print_header(&["Scenario", "Rules", "Blind to the goals"]);
        self.for_each_setup(Setup::has_goals, |setup| {
            self.score_when(setup, Restriction::BlindToGoals)
        })
    }

    pub(super) fn blind_to_ground(&self) -> BenchResult {
        print_header(&["Scenario", "Rules", "Blind to the ground"]);
        let has_a_drop = |setup: &Setup| {
            setup
                .arena
                .ground
                .iter()
                .any(|&(it, _)| setup[it].movement == Footing::Drops)
        };
        self.for_each_setup(has_a_drop, |setup| {
            self.score_when(setup, Restriction::BlindToGround)
        })?;
        for rules in self.rules.iter().filter(|_| self.wants(BRIDGE)) {
            let skirmish = self.content.setup(Content::DEFAULT_SCENARIO, rules)?;
            let team = |side| {
                let entrants = skirmish.entrants.iter().filter(|it| it.side == side);
                entrants
                    .map(|it| Member::of(&skirmish.profiles[usize::from(it.profile.0)].id))
                    .collect()
            };
            let lineup = Lineup {
                name: BRIDGE.into(),
                arena: BRIDGE.into(),
                sides: skirmish.sides().map(team).collect(),
                options: Default::default(),
            };
            let score = self.score_when(
                &lineup.setup(&self.content, rules)?,
                Restriction::BlindToGround,
            );
            println!("| {BRIDGE} | {} | {score} |", rules.name());
        }
        Ok(())
    }

    fn score_when(&self, setup: &Setup, restriction: Restriction) -> String {
        let (won, _) = self.measure_side([setup; 2], 0, |seed, side| {
            Agent::new(seed).with_restriction(side, restriction)
        });
        percent(won, self.games)
    }
}
