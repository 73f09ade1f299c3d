//! Measures whole runs, with `auto_buy` spending the coins.

use rayon::prelude::*;

use super::{Bench, BenchResult, percent, print_header, share};
use crate::ai::{Agent, Seat};
use crate::analysis::sim::{Counts, play_counted};
use crate::content::Content;
use crate::modes::gauntlet::{Difficulty, Run, TEAM, auto_buy};
use crate::storage::Diagnostic;

/// Of one bout.
struct Entrants {
    all: u64,
    fell_early: u64,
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
                println!(
                    "| {difficulty:?} | {} | {} | {} | {deaths:.1} | {} | {} |",
                    rules.name(),
                    percent(ended_after(bouts) as f64, self.games),
                    lost.join(", "),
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
        while run.can_fight() {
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
            });
            run.finish_bout(&end.view(&bout.setup));
            auto_buy::spend(&mut run);
        }
        Ok((run, entrants))
    }
}
