//! Measures the strength of a spell, a power or a piece of gear: the AI plays the same seeds with and without it.

#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::ai::Style;
use crate::analysis::sim::play_match;
use crate::content::{Content, Key, Kind};
use crate::rules::{
    Event, FighterId, Log, MAX_SPELLS, NoLog, Outcome, Setup, Side, Snapshot, Tier,
};
use crate::storage::Diagnostic;

/// The z-score of a 95% interval.
const Z_95: f64 = 1.96;

#[derive(Serialize, Deserialize)]
pub struct Trial {
    with: Setup,
    without: Setup,
    caster: FighterId,
    item: Key,
}

/// Scores are in half points, a win being two, so that sums are exact in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub pairs: u64,
    score_with: i64,
    score_without: i64,
    squared_differences: i64,
    casts: [u64; 3],
}

impl Trial {
    /// Builds two setups, in which one of Blue's fighters does or does not have the item.
    pub fn new(content: &Content, setup: &Setup, item: &Key) -> Result<Self, Vec<Diagnostic>> {
        content
            .get(item.kind, &item.id)
            .ok_or_else(|| content.missing(item.kind, &item.id))?;
        let caster = content.bearer(setup, item);
        let [with, without] = match item.kind {
            Kind::Spell => Self::spell_setups(content, setup, caster, &item.id),
            _ => [true, false].map(|is_given| content.with_item(setup, caster, item, is_given)),
        };
        Ok(Self {
            with,
            without,
            caster,
            item: item.clone(),
        })
    }

    /// The caster keeps their other spells.
    fn spell_setups(
        content: &Content,
        setup: &Setup,
        caster: FighterId,
        spell: &str,
    ) -> [Setup; 2] {
        let known = Snapshot::opening(setup).fighters[caster.index()].spellbook;
        let ids = known
            .iter()
            .map(|known| setup.spells[usize::from(known.spell.0)].id.clone());
        let mut spells: Vec<String> = ids.filter(|id| id != spell).take(MAX_SPELLS - 1).collect();
        let without = content.with_spells(setup, caster, &spells);
        // The spell goes first, so that the AI prefers it when it ties with another.
        spells.insert(0, spell.to_owned());
        [content.with_spells(setup, caster, &spells), without]
    }

    /// Plays each seed from 0 twice, on the current rayon pool. `on_pair` is given the findings so far, and can stop
    /// the trial by returning `false`.
    pub fn run(&self, pairs: u64, on_pair: impl Fn(Findings) -> bool + Sync) -> Findings {
        let total = Mutex::new(Findings::default());
        (0..pairs).into_par_iter().all(|seed| {
            let found = self.play_pair(seed);
            let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
            *total = total.merge(found);
            on_pair(*total)
        });
        total.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn play_pair(&self, seed: u64) -> Findings {
        let score = |outcome: Outcome| {
            outcome
                .winner
                .map_or(1, |side| if side == Side::Blue { 2 } else { 0 })
        };
        let mut counter = CastCounter {
            trial: self,
            casts: [0; 3],
        };
        let score_with =
            score(play_match(&self.with, seed, |_| Style::Hard, &mut counter, drop).outcome);
        let score_without =
            score(play_match(&self.without, seed, |_| Style::Hard, &mut NoLog, drop).outcome);
        Findings {
            pairs: 1,
            score_with,
            score_without,
            squared_differences: (score_with - score_without).pow(2),
            casts: counter.casts,
        }
    }
}

struct CastCounter<'a> {
    trial: &'a Trial,
    casts: [u64; 3],
}

impl Log for CastCounter<'_> {
    const KEEPS_EVENTS: bool = true;

    fn record(&mut self, event: Event) {
        let Trial {
            with, caster, item, ..
        } = self.trial;
        let (user, kind, id, tier) = match event {
            Event::CastRolled { cast, .. } => (
                cast.caster,
                Kind::Spell,
                &with.spells[usize::from(cast.spell.0)].id,
                cast.tier,
            ),
            Event::PowerUsed { power, .. } => (
                power.user,
                Kind::Power,
                &with.powers[usize::from(power.power.0)].id,
                Tier::Low,
            ),
            _ => return,
        };
        self.casts[tier as usize] += u64::from((user, kind, id) == (*caster, item.kind, &item.id));
    }
}

impl Findings {
    fn merge(self, other: Self) -> Self {
        Self {
            pairs: self.pairs + other.pairs,
            score_with: self.score_with + other.score_with,
            score_without: self.score_without + other.score_without,
            squared_differences: self.squared_differences + other.squared_differences,
            casts: std::array::from_fn(|tier| self.casts[tier] + other.casts[tier]),
        }
    }

    fn mean(&self, total: f64) -> f64 {
        total / self.pairs.max(1) as f64
    }

    /// From 0 to 1. A draw counts as half a win.
    pub fn win_rate_with(&self) -> f64 {
        self.mean(self.score_with as f64 / 2.0)
    }

    pub fn win_rate_without(&self) -> f64 {
        self.mean(self.score_without as f64 / 2.0)
    }

    /// A spell or a power that was never used has shown nothing, and nor has gear that changed no result.
    pub fn was_measured(&self, kind: Kind) -> bool {
        if matches!(kind, Kind::Spell | Kind::Power) {
            self.casts != [0; 3]
        } else {
            self.squared_differences > 0
        }
    }

    pub fn change(&self) -> f64 {
        self.win_rate_with() - self.win_rate_without()
    }

    /// The 95% confidence interval of the change, from the differences within pairs.
    pub fn interval(&self) -> [f64; 2] {
        let spread = self.mean(self.squared_differences as f64 / 4.0) - self.change().powi(2);
        let margin = match self.pairs {
            0 | 1 => 2.0,
            pairs => Z_95 * (spread.max(0.0) / (pairs - 1) as f64).sqrt(),
        };
        [-margin, margin].map(|margin| (self.change() + margin).clamp(-1.0, 1.0))
    }

    pub fn casts_per_game(&self, tier: Tier) -> f64 {
        self.mean(self.casts[tier as usize] as f64)
    }
}
