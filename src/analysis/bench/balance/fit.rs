//! Fits the weights of costs to matches between made-up teams, and tries them on others.
//!
//! The model is that the odds of a win are the ratio of the two totals, raised to some power.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;

use super::matches::score;
use super::strangers::Strangers;
use super::{Bench, Measured, percent};
use crate::analysis::sim::play_match;
use crate::content::Content;
use crate::content::cost::{Figure, Term, Weights, terms};
use crate::rules::*;
use crate::storage::{Diagnostic, Disk, Storage};

/// So that `costs` never sees a match that `fit` has.
const FITTING_SEEDS: u64 = 1 << 40;
const STEPS: i32 = 600;
const RATE: f64 = 0.03;
/// Holds a figure that the matches say little about near nothing.
const SHRINKING: f64 = 2e-4;
/// The first fighter of `skirmish` costs this.
const PAR: f64 = 100.0;
const OPENINGS: [Figure; 4] = [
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
            let setup = Strangers {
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

    pub(super) fn costs(&self) -> Measured {
        let samples: Vec<Vec<Sample>> = self
            .rules
            .iter()
            .map(|rules| self.samples(rules, self.seed))
            .collect::<Result<_, _>>()?;
        self.head(&["The dearer side costs more by"]);
        for (least, most) in [(0, 5), (5, 15), (15, 30), (30, 60), (60, u32::MAX)] {
            let cell = |(rules, samples): (&Rules, &Vec<Sample>)| {
                let dearer_scores = samples.iter().filter_map(|sample| {
                    let [blue, red] = sample.totals(Weights::fitted(rules.ruleset()));
                    let excess = 100.0 * (blue.max(red) / blue.min(red) - 1.0);
                    (least.into()..most.into())
                        .contains(&excess)
                        .then_some(if blue > red {
                            sample.blue_score
                        } else {
                            1.0 - sample.blue_score
                        })
                });
                let scores: Vec<f64> = dearer_scores.collect();
                format!(
                    "{} of {}",
                    percent(scores.iter().sum(), scores.len() as u64),
                    scores.len()
                )
            };
            let span = if most == u32::MAX {
                format!("over {least}%")
            } else {
                format!("{least} to {most}%")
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

    pub(super) fn fit(&self, folder: &Path) -> Measured {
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
            let (mut weights, power) = descend(&samples);

            let skirmish = self.content.setup(Content::DEFAULT_SCENARIO, first)?;
            let par: f64 = terms(
                &Snapshot::opening(&skirmish)
                    .view(&skirmish)
                    .fighter(FighterId(0)),
            )
            .iter()
            .map(|it| weights.worth(it))
            .sum();
            for opening in OPENINGS {
                *weights.0.entry(opening).or_default() += (PAR / par).ln();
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

/// Logistic regression by Adam. `None` stands for the power among the things that are fitted.
fn descend(samples: &[Sample]) -> (Weights, f64) {
    type ByUnknown = BTreeMap<Option<Figure>, f64>;
    let (mut weights, mut power) = (Weights::default(), 4.0);
    let (mut source, mut squares) = (ByUnknown::new(), ByUnknown::new());
    for step in 1..=STEPS {
        let add_slopes = |mut slopes: ByUnknown, sample: &Sample| {
            let totals = sample.totals(&weights);
            let lead = (totals[0] / totals[1]).ln();
            let error =
                (1.0 / (1.0 + (-power * lead).exp()) - sample.blue_score) / samples.len() as f64;
            *slopes.entry(None).or_default() += error * lead;
            for ((terms, total), sign) in sample.sides.iter().zip(totals).zip([1.0, -1.0]) {
                for term in terms {
                    let share = sign * error * power * weights.worth(term) / total;
                    term.iter().for_each(|&(figure, amount)| {
                        *slopes.entry(Some(figure)).or_default() += share * amount
                    });
                }
            }
            slopes
        };
        for (unknown, slope) in samples.iter().fold(ByUnknown::new(), add_slopes) {
            let fitted = unknown.map_or(&mut power, |figure| weights.0.entry(figure).or_default());
            let slope = slope
                + if unknown.is_some() {
                    SHRINKING * *fitted
                } else {
                    0.0
                };
            let (mean, square) = (
                source.entry(unknown).or_default(),
                squares.entry(unknown).or_default(),
            );
            (*mean, *square) = (
                0.9 * *mean + 0.1 * slope,
                0.99 * *square + 0.01 * slope * slope,
            );
            let pace = RATE * f64::from(STEPS + 1 - step) / f64::from(STEPS);
            *fitted -= pace * (*mean / (1.0 - 0.9_f64.powi(step)))
                / ((*square / (1.0 - 0.99_f64.powi(step))).sqrt() + 1e-9);
        }
    }
    (weights, power)
}
