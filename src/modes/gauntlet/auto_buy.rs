//! Automatic spending in camp, for the player's "Spend for me" and for simulated runs.

use super::{Deal, Hero, Run, Stage};
use crate::content::cost::cost;
use crate::content::lineup::Role;

/// A ware must add this many cost points per coin. Otherwise the coins are saved for treating wounds.
const MIN_GAIN_PER_COIN: f64 = 0.3;

/// The next deal to make, if any. In order of priority: take a reward, treat wounds, recruit up to the starting team size, rest,
/// recruit more, buy wares.
pub fn next_deal(run: &Run) -> Option<Deal> {
    let team = || 0..run.camp.team.len();
    let affordable = |deal: &Deal| run.check(*deal).is_ok();
    let least_hurt = team()
        .filter(|&nth| run.camp.team[nth].lost.life > 0)
        .min_by_key(|&nth| run.camp.team[nth].lost.life);
    let recruit = || best_candidate(run).map(Deal::Recruit).filter(affordable);
    if run.stage() == Stage::Muster {
        return recruit();
    }
    let rewards =
        (0..run.camp.rewards.len()).flat_map(|reward| team().map(move |hero| (reward, hero)));
    let reward = rewards
        .filter(|&(reward, hero)| affordable(&Deal::Reward { reward, hero }))
        .min_by_key(|&(_, hero)| run.camp.team[hero].fighter.feats.len());
    reward
        .map(|(reward, hero)| Deal::Reward { reward, hero })
        .or(least_hurt.map(Deal::Treat).filter(affordable))
        .or_else(|| recruit().filter(|_| team().len() < run.gauntlet().team.starts.into()))
        .or_else(|| team().map(Deal::Rest).find(affordable))
        .or_else(recruit)
        .or_else(|| best_ware(run))
}

pub fn spend(run: &mut Run) {
    while next_deal(run).is_some_and(|deal| run.make_deal(deal).is_ok()) {}
}

fn points(run: &Run, hero: &Hero) -> f64 {
    run.preview(hero)
        .map_or(0.0, |it| cost(&it.sheet()).0.into())
}

/// The highest-cost candidate of the role that the team has fewest of.
fn best_candidate(run: &Run) -> Option<usize> {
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
    (0..run.camp.candidates.len()).min_by_key(|&nth| rank(&run.camp.candidates[nth]))
}

fn best_ware(run: &Run) -> Option<Deal> {
    let pairs = (0..run.camp.stall.len())
        .flat_map(|ware| (0..run.camp.team.len()).map(move |hero| (ware, hero)));
    let gains = pairs.filter_map(|(ware, hero)| {
        let deal = Deal::Buy {
            ware,
            hero,
            forget: None,
        };
        let ((price, _), before) = (run.check(deal).ok()?, &run.camp.team[hero]);
        let after = run.with_ware(before, &run.camp.stall[ware], None).ok()?;
        Some((
            (points(run, &after) - points(run, before)) / f64::from(price.0.max(1)),
            deal,
        ))
    });
    gains
        .filter(|&(gain, _)| gain >= MIN_GAIN_PER_COIN)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, deal)| deal)
}
