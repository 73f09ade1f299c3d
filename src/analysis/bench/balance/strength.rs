//! One seat against another, and how true the chances that the AI shows are.

use std::time::Instant;

use rayon::prelude::*;

use super::engine::Engine;
use super::matches::score;
use super::{Bench, BenchResult, percent, print_header};
use crate::ai::{Agent, Analyst, Style};
use crate::analysis::bench::mean_and_margin;
use crate::content::Content;
use crate::rules::{Generator, NoLog, Setup, Side, Snapshot};

/// One match, as the measured seat saw it.
#[derive(Default)]
struct Played {
    score: f64,
    /// What the dice gave it, as a review counts that. It averages zero.
    luck: f64,
    /// Its chance to win, at each decision.
    chances: Vec<f32>,
    /// What each of its decisions took, and each of its rival's.
    seconds: [Vec<f64>; 2],
}

impl Bench {
    /// Each seed from both sides, or if the seats are the same from Blue's alone.
    fn play_pairs(&self, setup: &Setup, rival: Style) -> Vec<Played> {
        let play = |game: u64| {
            let game = if rival == self.style && self.engine.is_none() {
                2 * game
            } else {
                game
            };
            let (seed, side) = (self.seed + game / 2, Side::ALL[game as usize % 2]);
            let (mut agent, mut analyst, mut dice) = (
                Agent::new(seed),
                Analyst::new(setup, !game),
                Generator::new(seed),
            );
            let (mut state, mut played) = (Snapshot::opening(setup), Played::default());
            let rules = setup.rules.name().to_lowercase();
            let mut engine = self
                .engine
                .as_ref()
                .map(|it| Engine::start(it, Content::DEFAULT_SCENARIO, &rules, seed));
            let mut expected = analyst.expected(&state, None);
            state.play(setup, &mut dice, &mut NoLog).run_phases();
            loop {
                let chance = analyst.chances(&state)[side.index()];
                played.luck += f64::from(chance - expected[side.index()]);
                if let Some(outcome) = state.stack.outcome() {
                    return Played {
                        score: score(outcome, side),
                        ..played
                    };
                }
                played.chances.push(chance);
                let (game, started) = (state.view(setup), Instant::now());
                let is_own = game
                    .decision()
                    .is_some_and(|it| game.fighter(it.fighter).side() == side);
                let command = match &mut engine {
                    Some(engine) if !is_own => engine.choose(rival),
                    _ => agent
                        .choose(if is_own { self.style } else { rival }, &game)
                        .expect("every decision has an answer"),
                };
                played.seconds[usize::from(!is_own)].push(started.elapsed().as_secs_f64());
                expected = analyst.expected(&state, Some(command));
                state
                    .play(setup, &mut dice, &mut NoLog)
                    .submit(command)
                    .expect("it is legal");
                engine.iter_mut().for_each(|it| it.follow(command, &state));
            }
        };
        (0..self.games).into_par_iter().map(play).collect()
    }

    pub(super) fn strength(&self, rival: Style) -> BenchResult {
        print_header(&[
            "Seats",
            "Rules",
            "Games",
            "Score",
            "Less its luck",
            "Milliseconds a decision",
        ]);
        for rules in &self.rules {
            let games = self.play_pairs(
                &self.content.setup(Content::DEFAULT_SCENARIO, rules)?,
                rival,
            );
            let pairs = games
                .chunks_exact(2)
                .map(|pair| pair.iter().map(|it| 50.0 * (it.score - it.luck)).sum());
            let (mean, margin) = mean_and_margin(pairs);
            let [own, theirs] = [0, 1].map(|seat| {
                1e3 * mean_and_margin(games.iter().flat_map(|it| it.seconds[seat].iter().copied()))
                    .0
            });
            println!(
                "| {:?}, {rival:?} | {} | {} | {} | {mean:.1} ± {margin:.1} | {own:.1}, {theirs:.1} |",
                self.style,
                rules.name(),
                self.games,
                percent(games.iter().map(|it| it.score).sum(), self.games)
            );
        }
        Ok(())
    }

    pub(super) fn calibration(&self) -> BenchResult {
        let mut columns = Vec::new();
        for rules in &self.rules {
            columns.push(self.play_pairs(
                &self.content.setup(Content::DEFAULT_SCENARIO, rules)?,
                self.style,
            ));
        }
        self.print_rules_header(&["Shown"]);
        for shown in [0.6, 0.7, 0.8, 0.9] {
            // One position from each match, for whichever side it is the chance of, so that the samples are independent.
            let result = |it: &Played| {
                let is_shown = |chance: f32| (chance - shown).abs() < 0.03;
                let first = it
                    .chances
                    .iter()
                    .find(|&&it| is_shown(it) || is_shown(1.0 - it))?;
                Some(if is_shown(*first) {
                    it.score
                } else {
                    1.0 - it.score
                })
            };
            let cell = |games: &Vec<Played>| {
                let results: Vec<f64> = games.iter().filter_map(result).collect();
                percent(results.iter().sum(), results.len() as u64)
            };
            println!(
                "| {:.0} | {} |",
                100.0 * shown,
                columns.iter().map(cell).collect::<Vec<_>>().join(" | ")
            );
        }
        Ok(())
    }
}
