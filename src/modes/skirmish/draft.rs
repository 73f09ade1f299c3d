//! A snake draft: the sides pick from one pool in order, and then in reverse order.

use crate::content::cost::cost;
use crate::content::lineup::Role;
use crate::content::{Content, FighterPreview, Kind};
use crate::rules::{Generator, Rules, Side};

/// Extra fighters in the pool, so that the last pick is still a choice.
const EXTRA_FIGHTERS: usize = 2;
/// Every cost in the pool is within this factor of the median cost.
const MAX_COST_RATIO: f32 = 1.5;

#[derive(Clone, Debug)]
pub struct Draft {
    pub pool: Vec<(FighterPreview, Option<Side>)>,
    /// Who makes each pick, from the first to the last.
    pub order: Vec<Side>,
    /// The picks so far, as indices into the pool.
    pub picks: Vec<usize>,
}

impl Draft {
    pub const MAX_PICKS_PER_SIDE: usize = 4;

    /// The seed decides the pool and the picking order.
    pub fn new(content: &Content, rules: &Rules, sides: usize, each: usize, seed: u64) -> Self {
        let mut all: Vec<FighterPreview> = content
            .listed(Kind::Fighter, rules.ruleset())
            .flat_map(|id| content.preview_by_id(id, rules))
            .collect();
        let points = |it: &FighterPreview| cost(&it.sheet()).0;
        all.sort_by_cached_key(points);
        let median = all.get(all.len() / 2).map_or(0, points) as f32;
        all.retain(|it| {
            (median / MAX_COST_RATIO..=median * MAX_COST_RATIO).contains(&(points(it) as f32))
        });

        let (mut generator, size) = (Generator::new(seed), sides * each + EXTRA_FIGHTERS);
        let pool = generator
            .choose_multiple(all, size)
            .into_iter()
            .cycle()
            .take(size)
            .map(|it| (it, None))
            .collect();
        let order = generator.choose_multiple(Side::ALL.into_iter().take(sides), sides);
        let snake_order = order.iter().chain(order.iter().rev()).copied().cycle();
        let order = snake_order.take(sides * each).collect();
        Self {
            pool,
            order,
            picks: Vec::new(),
        }
    }

    pub fn picking(&self) -> Option<Side> {
        self.order
            .get(self.picks.len())
            .copied()
            .filter(|_| !self.pool.is_empty())
    }

    /// Does nothing if that fighter is already taken.
    pub fn take(&mut self, nth: usize) {
        if let (Some(side), Some((_, taker @ None))) = (self.picking(), self.pool.get_mut(nth)) {
            *taker = Some(side);
            self.picks.push(nth);
        }
    }

    /// Puts the latest pick back in the pool, and returns the side that made it.
    pub fn undo(&mut self) -> Option<Side> {
        self.pool[self.picks.pop()?].1.take()
    }

    pub fn previews_of(&self, side: Side) -> impl Iterator<Item = &FighterPreview> {
        self.pool
            .iter()
            .filter(move |(_, taker)| *taker == Some(side))
            .map(|(it, _)| it)
    }

    pub fn taken_by(&self, side: Side) -> impl Iterator<Item = &str> {
        self.previews_of(side).map(FighterPreview::id)
    }

    /// The AI's pick: the highest-cost fighter of the role that its side has fewest of.
    pub fn ai_pick(&self) -> Option<usize> {
        let side = self.picking()?;
        let rank = |it: &FighterPreview| {
            let alike = self
                .previews_of(side)
                .filter(|own| Role::of(&own.sheet()) == Role::of(&it.sheet()));
            (alike.count(), std::cmp::Reverse(cost(&it.sheet())))
        };
        (0..self.pool.len())
            .filter(|&nth| self.pool[nth].1.is_none())
            .min_by_key(|&nth| rank(&self.pool[nth].0))
    }
}
