//! Fits the cost weights to matches between random teams, and tests them on other matches.
//!
//! The model is that the odds of a win are the ratio of the two totals, raised to some power.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;

use super::matches::score;
use super::random_teams::RandomTeams;
use super::{Bench, BenchResult, percent};
use crate::analysis::sim::play_match;
use crate::content::Content;
use crate::content::cost::{Figure, Term, Weights, terms};
use crate::rules::{FighterId, Generator, NoLog, Rules, Ruleset, Side, Snapshot};
use crate::storage::{Diagnostic, Disk, Storage};

/// A seed offset, so that `costs` never tests on a match that `fit` trained on.
const FITTING_SEEDS: u64 = 1 << 40;
const STEPS: i32 = 600;
const LEARNING_RATE: f64 = 0.03;
/// L2 regularisation, which keeps a weight near zero if the matches say little about it.
const L2_PENALTY: f64 = 2e-4;
/// The first fighter of `skirmish` costs this.
const BASELINE_COST: f64 = 100.0;
const INTERCEPTS: [Figure; 4] = [
    Figure::Melee,
    Figure::Ranged,
    Figure::Magic,
    Figure::Support,
];

struct Sample {
    /// The terms of all the fighters of Blue, and of Red.
    sides: [Vec<Term>; 2],
    blue_score: f64,
}

impl Sample {
    fn totals(&self, weights: &Weights) -> [f64; 2] {
        self.sides
            .each_ref()
            .map(|terms| terms.iter().map(|it| weights.worth(it)).sum())
    }
}

impl Bench {
    fn samples(&self, rules: &Rules, first_seed: u64) -> Result<Vec<Sample>, Vec<Diagnostic>> {
        let sample = |seed: u64| {
            let setup = RandomTeams {
                content: &self.content,
                rules,
                generator: Generator::new(!seed),
            }
            .setup()?;
            let opening = Snapshot::opening(&setup);
            let game = opening.view(&setup);
            Ok(Sample {
                sides: [Side::Blue, Side::Red].map(|side| {
                    game.fighters()
                        .filter(|it| it.side() == side)
                        .flat_map(|it| terms(&it))
                        .collect()
                }),
                blue_score: score(
                    play_match(&setup, seed, |_| self.style, &mut NoLog, drop).outcome,
                    Side::Blue,
                ),
            })
        };
        (first_seed..first_seed + self.games)
            .into_par_iter()
            .map(sample)
            .collect()
    }

    pub(super) fn costs(&self) -> BenchResult {
        let samples: Vec<Vec<Sample>> = self
            .rules
            .iter()
            .map(|rules| self.samples(rules, self.seed))
            .collect::<Result<_, _>>()?;
        self.print_rules_header(&["The dearer side costs more by"]);
        for (min, max) in [(0, 5), (5, 15), (15, 30), (30, 60), (60, u32::MAX)] {
            let cell = |(rules, samples): (&Rules, &Vec<Sample>)| {
                let costlier_scores = samples.iter().filter_map(|sample| {
                    let [blue, red] = sample.totals(Weights::fitted(rules.ruleset()));
                    let excess = 100.0 * (blue.max(red) / blue.min(red) - 1.0);
                    (min.into()..max.into())
                        .contains(&excess)
                        .then_some(if blue > red {
                            sample.blue_score
                        } else {
                            1.0 - sample.blue_score
                        })
                });
                let scores: Vec<f64> = costlier_scores.collect();
                format!(
                    "{} of {}",
                    percent(scores.iter().sum(), scores.len() as u64),
                    scores.len()
                )
            };
            let span = if max == u32::MAX {
                format!("over {min}%")
            } else {
                format!("{min} to {max}%")
            };
            println!(
                "| {span} | {} |",
                self.rules
                    .iter()
                    .zip(&samples)
                    .map(cell)
                    .collect::<Vec<_>>()
                    .join(" | ")
            );
        }
        Ok(())
    }

    pub(super) fn fit(&self, folder: &Path) -> BenchResult {
        for ruleset in [Ruleset::Arena, Ruleset::Tactics] {
            let all_rules: Vec<&Rules> = self
                .rules
                .iter()
                .filter(|it| it.ruleset() == ruleset)
                .collect();
            let Some(first) = all_rules.first() else {
                continue;
            };
            let mut samples = Vec::new();
            for (nth, rules) in (1..).zip(&all_rules) {
                samples.extend(self.samples(rules, nth * FITTING_SEEDS + self.seed)?);
            }
            let (mut weights, power) = fit_weights(&samples);

            let skirmish = self.content.setup(Content::DEFAULT_SCENARIO, first)?;
            let baseline: f64 = terms(
                &Snapshot::opening(&skirmish)
                    .view(&skirmish)
                    .fighter(FighterId(0)),
            )
            .iter()
            .map(|it| weights.worth(it))
            .sum();
            for intercept in INTERCEPTS {
                *weights.0.entry(intercept).or_default() += (BASELINE_COST / baseline).ln();
            }
            let lines: String = weights
                .0
                .iter()
                .map(|(figure, weight)| format!("    {figure:?}: {weight:.4},\n"))
                .collect();
            let file = folder.join(format!("{ruleset:?}.weights").to_lowercase());
            Disk.write(&file, format!("{{\n{lines}}}\n").as_bytes())
                .map_err(|error| vec![Diagnostic::cannot("write", &file, &error)])?;
            println!(
                "{}: the odds go as the ratio of costs to the power {power:.1}",
                file.display()
            );
        }
        Ok(())
    }
}

/// Logistic regression with Adam. In the parameter maps, the key `None` is the exponent `power`.
fn fit_weights(samples: &[Sample]) -> (Weights, f64) {
    type ByParameter = BTreeMap<Option<Figure>, f64>;
    let (mut weights, mut power) = (Weights::default(), 4.0);
    let (mut first_moments, mut second_moments) = (ByParameter::new(), ByParameter::new());
    for step in 1..=STEPS {
        let add_gradients = |mut gradients: ByParameter, sample: &Sample| {
            let totals = sample.totals(&weights);
            let log_ratio = (totals[0] / totals[1]).ln();
            let error = (1.0 / (1.0 + (-power * log_ratio).exp()) - sample.blue_score)
                / samples.len() as f64;
            *gradients.entry(None).or_default() += error * log_ratio;
            for ((terms, total), sign) in sample.sides.iter().zip(totals).zip([1.0, -1.0]) {
                for term in terms {
                    let share = sign * error * power * weights.worth(term) / total;
                    term.iter().for_each(|&(figure, amount)| {
                        *gradients.entry(Some(figure)).or_default() += share * amount
                    });
                }
            }
            gradients
        };
        for (parameter, gradient) in samples.iter().fold(ByParameter::new(), add_gradients) {
            let fitted =
                parameter.map_or(&mut power, |figure| weights.0.entry(figure).or_default());
            let gradient = gradient
                + if parameter.is_some() {
                    L2_PENALTY * *fitted
                } else {
                    0.0
                };
            let (mean, square) = (
                first_moments.entry(parameter).or_default(),
                second_moments.entry(parameter).or_default(),
            );
            (*mean, *square) = (
                0.9 * *mean + 0.1 * gradient,
                0.99 * *square + 0.01 * gradient * gradient,
            );
            let rate = LEARNING_RATE * f64::from(STEPS + 1 - step) / f64::from(STEPS);
            *fitted -= rate * (*mean / (1.0 - 0.9_f64.powi(step)))
                / ((*square / (1.0 - 0.99_f64.powi(step))).sqrt() + 1e-9);
        }
    }
    (weights, power)
}
