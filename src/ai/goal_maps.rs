//! The way to each zone that a goal names.

use super::distance_map::DistanceMap;
use crate::rules::{Cell, CellSet, GameView, ZoneId};
/// A zone that cannot be walked to counts as this many steps away.
const FARTHEST: u16 = 80;

/// By zone.
pub struct GoalMaps(Vec<Option<DistanceMap>>);

impl GoalMaps {
    pub fn new(game: &GameView) -> Self {
        let zones = (0..game.setup.zones.len() as u8).map(ZoneId);
        let is_named = |zone| game.setup.goal_zones().any(|it| it == zone);
        Self(
            zones
                .map(|zone| is_named(zone).then(|| DistanceMap::to(game, game.setup[zone].cells)))
                .collect(),
        )
    }

    pub fn steps(&self, zone: ZoneId, cell: Cell) -> u16 {
        self.0[usize::from(zone.0)]
            .as_ref()
            .map_or(0, |map| map.steps(cell).min(FARTHEST))
    }

    /// For each zone, those of `cells` that are nearest to it.
    pub fn nearest(&self, cells: CellSet) -> impl Iterator<Item = CellSet> {
        self.0.iter().flatten().map(move |map| map.nearest(cells))
    }
}
