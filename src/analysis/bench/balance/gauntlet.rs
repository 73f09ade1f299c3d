//! Measures whole runs, with `auto_buy` spending the coins and a die choosing each bout.

use rayon::prelude::*;

use super::{Bench, BenchResult, percent, print_header, share};
use crate::ai::{Agent, Seat};
use crate::analysis::sim::{Counts, play_counted};
use crate::content::Content;
use crate::modes::gauntlet::{Deal, Difficulty, Run, TEAM, auto_buy};
use crate::rules::Generator;
use crate::storage::Diagnostic;

/// Of one bout.
struct Entrants {
    all: u64,
    fell_early: u64,
    /// Among those on offer, from the easiest.
    rank: usize,

    is_lost: bool,
}

fn early_falls(bouts: Vec<&Entrants>) -> String {
    share(
        bouts.iter().map(|it| it.fell_early).sum(),
        bouts.iter().map(|it| it.all).sum(),
    )
}

impl Bench {
    pub(super) fn gauntlet(&self) -> BenchResult {
        print_header(&[
            "Difficulty",
            "Rules",
            "Runs won",
            "Runs lost in each bout",
            "Bouts lost, from the easiest offer to the hardest",
            "Deaths a run",
            "Fall before their first turn",
            "In each bout",
        ]);
        let is_wanted = |it: &Difficulty| {
            if self.only.is_empty() {
                *it == Difficulty::default()
            } else {
                self.wants(&format!("{it:?}"))
            }
        };
        for difficulty in Difficulty::ALL.into_iter().filter(is_wanted) {
            for rules in &self.rules {
                let bundle = self
                    .content
                    .gauntlet_bundle(Content::DEFAULT_GAUNTLET, rules)?;
                let play = |seed| self.play_out(Run::new(bundle.clone(), difficulty, seed)?);
                let (runs, entrants): (Vec<Run>, Vec<Vec<Entrants>>) = (self.seed
                    ..self.seed + self.games)
                    .into_par_iter()
                    .map(play)
                    .collect::<Result<_, _>>()?;

                let bouts = runs[0].gauntlet().bouts.len();
                let ended_after = |won| {
                    runs.iter()
                        .filter(|it| usize::from(it.camp.bouts_won) == won)
                        .count()
                };
                let lost: Vec<String> =
                    (0..bouts).map(|won| ended_after(won).to_string()).collect();
                let deaths = runs.iter().map(|it| it.camp.fallen.len()).sum::<usize>() as f64
                    / self.games as f64;
                let by_bout: Vec<String> = (0..bouts)
                    .map(|nth| early_falls(entrants.iter().filter_map(|it| it.get(nth)).collect()))
                    .collect();
                let losses = |test: &dyn Fn(&Entrants) -> bool| {
                    let fought = || entrants.iter().flatten().filter(|it| test(it));
                    share(
                        fought().filter(|it| it.is_lost).count() as u64,
                        fought().count() as u64,
                    )
                };
                println!(
                    "| {difficulty:?} | {} | {} | {} | {} | {deaths:.1} | {} | {} |",
                    rules.name(),
                    percent(ended_after(bouts) as f64, self.games),
                    lost.join(", "),
                    [0, 1, 2]
                        .map(|rank| losses(&|it| it.rank == rank))
                        .join(", "),
                    early_falls(entrants.iter().flatten().collect()),
                    by_bout.join(", ")
                );
            }
        }
        Ok(())
    }

    fn play_out(&self, mut run: Run) -> Result<(Run, Vec<Entrants>), Vec<Diagnostic>> {
        let mut entrants = Vec::new();
        auto_buy::spend(&mut run);
        let mut chooser = Generator::new(!run.seed);
        while run.can_fight() {
            let rank = chooser.below(run.camp.offers.len());
            _ = run.make_deal(Deal::Choose(rank));
            let (bout, foes) = (run.record(Seat::Ai(self.style))?, run.difficulty.foes());
            let style_of = |side| if side == TEAM { self.style } else { foes };
            let (seed, mut counts) = (bout.options.seed, Counts::default());
            let end = play_counted(
                Agent::new(seed),
                &bout.setup,
                seed,
                style_of,
                &mut counts,
                drop,
            )
            .state;
            entrants.push(Entrants {
                all: bout.setup.entrants.len() as u64,
                fell_early: counts.total().fell_early,
                rank,

                is_lost: end.stack.outcome().is_none_or(|it| it.winner != Some(TEAM)),
            });
            run.finish_bout(&end.view(&bout.setup), []);
            auto_buy::spend(&mut run);
        }
        Ok((run, entrants))
    }
}
