//! Whether the AI forces a result against an enemy who only defends.

use rayon::prelude::*;

use super::{Bench, BenchResult, percent};
use crate::ai::{Agent, Restriction, Style};
use crate::analysis::sim::{Counts, play_counted};
use crate::rules::{Ending, Side};

impl Bench {
    pub(super) fn stalls(&self) -> BenchResult {
        self.print_rules_header(&["Ended before the judges"]);
        let has_two_sides = |id: &&str| {
            self.content
                .scenario(id)
                .is_some_and(|it| it.sides.len() == 2)
        };
        let ids = self
            .content
            .ids_in(crate::content::Kind::Scenario, crate::rules::Ruleset::Arena);
        for id in ids.filter(has_two_sides).filter(|id| self.wants(id)) {
            self.print_row(id, |rules| {
                let Ok(setup) = self.content.setup(id, rules) else {
                    return Ok("–".into());
                };
                let is_forced = |&game: &u64| {
                    let (seed, defender) = (self.seed + game / 2, Side::ALL[game as usize % 2]);
                    let agent =
                        Agent::new(seed).with_restriction(defender, Restriction::OnlyDefend);
                    let style_of = |side| {
                        if side == defender {
                            Style::Easy
                        } else {
                            self.style
                        }
                    };
                    play_counted(agent, &setup, seed, style_of, &mut Counts::default(), drop)
                        .outcome
                        .ending
                        != Ending::Judges
                };
                Ok(percent(
                    (0..self.games).into_par_iter().filter(is_forced).count() as f64,
                    self.games,
                ))
            })?;
        }
        Ok(())
    }
}
