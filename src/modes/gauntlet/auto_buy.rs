//! Spends the purse for a player who would rather not, and for the AI.

use super::{Deal, Hero, Run, Stage};
use crate::content::cost::cost;
use crate::content::lineup::Role;

/// A ware must add this many points of cost for each coin, or the coins are kept for wounds.
const LEAST_GAIN: f64 = 0.3;

/// What it would do next, if anything. The team comes first, then wounds, stamina, numbers and wares.
pub fn advice(run: &Run) -> Option<Deal> {
    let team = || 0..run.camp.team.len();
    let affordable = |deal: &Deal| run.check(*deal).is_ok();
    let least_hurt = team()
        .filter(|&nth| run.camp.team[nth].lost.life > 0)
        .min_by_key(|&nth| run.camp.team[nth].lost.life);
    let recruit = || best_hopeful(run).map(Deal::Recruit).filter(affordable);
    if run.stage() == Stage::Muster {
        return recruit();
    }
    (least_hurt.map(Deal::Treat).filter(affordable))
        .or_else(|| recruit().filter(|_| team().len() < run.gauntlet().team.starts.into()))
        .or_else(|| team().map(Deal::Rest).find(affordable))
        .or_else(recruit)
        .or_else(|| best_ware(run))
}

pub fn spend(run: &mut Run) {
    while advice(run).is_some_and(|deal| run.make(deal).is_ok()) {}
}

fn points(run: &Run, hero: &Hero) -> f64 {
    run.preview(hero)
        .map_or(0.0, |it| cost(&it.sheet()).0.into())
}

/// The dearest of those whose role the team has least of.
fn best_hopeful(run: &Run) -> Option<usize> {
    let role = |hero: &Hero| run.preview(hero).ok().map(|it| Role::of(&it.sheet()));
    let rank = |hero: &Hero| {
        (
            run.camp
                .team
                .iter()
                .filter(|it| role(it) == role(hero))
                .count(),
            -points(run, hero) as i64,
        )
    };
    (0..run.camp.hopefuls.len()).min_by_key(|&nth| rank(&run.camp.hopefuls[nth]))
}

fn best_ware(run: &Run) -> Option<Deal> {
    let pairs = (0..run.camp.stall.len())
        .flat_map(|ware| (0..run.camp.team.len()).map(move |hero| (ware, hero)));
    let bargains = pairs.filter_map(|(ware, hero)| {
        let deal = Deal::Buy {
            ware,
            hero,
            forget: None,
        };
        let ((price, _), before) = (run.check(deal).ok()?, &run.camp.team[hero]);
        let after = run.outfitted(before, &run.camp.stall[ware], None).ok()?;
        Some((
            (points(run, &after) - points(run, before)) / f64::from(price.0.max(1)),
            deal,
        ))
    });
    bargains
        .filter(|&(gain, _)| gain >= LEAST_GAIN)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, deal)| deal)
}
