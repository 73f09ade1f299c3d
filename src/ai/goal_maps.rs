//! The way to each zone that a goal names.

use super::distance_map::DistanceMap;
use crate::rules::common::goals;
use crate::rules::{Cell, CellSet, GameView, Goal, Sheet, ZoneId};

/// What `easy` takes a step towards a zone to be worth, and standing in it, in turns.
const STEP: f64 = 0.09;
const INSIDE: f64 = 0.6;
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

    /// What a cell is worth to a fighter for the goals' sake, in turns. Only differences mean anything.
    pub fn worth(&self, game: &GameView, fighter: &Sheet, cell: Cell) -> f64 {
        let draw = |(team, part): (_, &Goal)| {
            let (zone, weight) = match *part {
                Goal::Hold { zone, .. } if fighter.counts() => (zone, 1.0),
                Goal::Reach { zone, who, .. }
                    if team == fighter.team()
                        && goals::runners(game, team, who).any(|it| it.id == fighter.id) =>
                {
                    (zone, 1.5)
                }
                _ => return None,
            };
            let steps = self.steps(zone, cell);
            Some(
                weight
                    * if steps == 0 {
                        INSIDE
                    } else {
                        -STEP * f64::from(steps)
                    },
            )
        };
        let to_enemy = || {
            game.standing_enemies(fighter.id)
                .map(|it| it.cell().squares_to(cell))
                .min()
                .unwrap_or(0)
        };
        let safety = if fighter.stance.is_noncombatant {
            0.5 * STEP * f64::from(to_enemy().min(10))
        } else {
            0.0
        };
        game.setup
            .goal_parts()
            .filter_map(draw)
            .reduce(f64::max)
            .unwrap_or(0.0)
            + safety
    }
}
