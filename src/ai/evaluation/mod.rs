//! Estimates each side's chance to win from a position, without looking ahead.
//!
//! `arena` and `tactics` work out from the rules what each fighter threatens, `features` turns that into inputs for
//! each fighter, and `network` turns those into chances. No fighter, weapon or spell is known by name.

mod arena;
pub mod features;
mod goals;
mod ground;
mod impatience;
pub mod network;
mod reach_cache;
mod tactics;
mod threat;

use std::cell::OnceCell;

use features::Position;
use network::Network;
use threat::ThreatAnalyser;

use super::goal_maps::GoalMaps;
use crate::rules::{CellSet, GameView, Goal, Outcome, Rules, Ruleset, Setup, Side};

pub type BySide<T> = [T; Side::ALL.len()];

/// The weight of a side's share of all health, relative to its chance to win. It keeps a side playing well when it
/// is sure to win, or to lose.
const HEALTH_WEIGHT: f32 = 0.04;
/// The penalty for each cell to the nearest enemy. It is scaled up with the round, so that no stand-off lasts.
const DISTANCE_PENALTY: f32 = 0.000_2;

/// What a fighter who has yet to arrive adds to their team's odds in the fight, if they come in the next round.
const AWAITED_ODDS: f32 = 1.2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evaluation {
    /// Each team's chance to win, by its first side. They add up to 1: a draw is shared.
    pub chances: BySide<f32>,
    /// A small bonus that ranks positions with much the same chances.
    tie_break: BySide<f32>,
}

impl Evaluation {
    /// What the side's search maximises.
    pub fn utility(&self, side: Side) -> f32 {
        self.chances[side.index()] + self.tie_break[side.index()]
    }

    /// Moves some of a side's chance to the others: `most` in an even match, and nothing once the result is sure.
    pub fn discounted(mut self, side: Side, most: f32) -> Self {
        let own = self.chances[side.index()];
        self.chances = self.chances.map(|chance| chance * (1.0 + 4.0 * most * own));
        self.chances[side.index()] -= 4.0 * most * own;
        self
    }

    pub fn add_scaled(self, other: &Self, weight: f32) -> Self {
        let add = |a: BySide<f32>, b: BySide<f32>| network::added(a, b.map(|it| it * weight));
        Self {
            chances: add(self.chances, other.chances),
            tie_break: add(self.tie_break, other.tie_break),
        }
    }
}

/// Evaluates the positions of one match.
pub struct Evaluator<'a> {
    network: &'a Network,
    analyser: AnyAnalyser,
    /// Made from the first position that is evaluated.
    maps: OnceCell<(GoalMaps, ground::GroundMap)>,
    impatience: Option<impatience::Impatience>,
}

enum AnyAnalyser {
    Arena(Box<ThreatAnalyser<arena::ArenaModel>>),
    Tactics(Box<ThreatAnalyser<tactics::TacticsModel>>),
}

impl<'a> Evaluator<'a> {
    pub fn new(setup: &Setup, network: &'a Network) -> Self {
        let analyser = match &setup.rules {
            Rules::Arena(rules) => {
                AnyAnalyser::Arena(ThreatAnalyser::new(arena::ArenaModel::new(rules)).into())
            }
            Rules::Tactics(_) => {
                AnyAnalyser::Tactics(ThreatAnalyser::new(tactics::TacticsModel::default()).into())
            }
        };
        Self {
            network,
            analyser,
            maps: OnceCell::new(),
            impatience: None,
        }
    }

    fn maps(&self, game: &GameView) -> &(GoalMaps, ground::GroundMap) {
        self.maps
            .get_or_init(|| (GoalMaps::new(game), ground::GroundMap::new(game)))
    }

    fn goal_maps(&self, game: &GameView) -> &GoalMaps {
        &self.maps(game).0
    }

    /// Makes the deciding team press on, if the match is stalling.
    pub fn watch_for_a_stall(&mut self, game: &GameView) {
        self.impatience = game
            .decision()
            .and_then(|it| impatience::Impatience::of(game, it.fighter));
    }

    /// Whether a search may look on from this position.
    pub fn may_look_past(&self, game: &GameView) -> bool {
        self.impatience
            .as_ref()
            .is_none_or(|it| game.decision().is_some() && game.table.turn.number == it.turn)
    }

    /// For each place that fighters are drawn to, those of the cells that are nearest to it.
    pub fn nearest(&self, game: &GameView, cells: impl FnOnce() -> CellSet) -> Vec<CellSet> {
        if !game.setup.has_goals() && self.impatience.is_none() {
            return Vec::new();
        }
        let cells = cells();
        self.goal_maps(game)
            .nearest(cells)
            .chain(self.impatience.iter().map(|it| it.nearest(cells)))
            .collect()
    }

    fn impatience(&self, game: &GameView, side: usize) -> f32 {
        self.impatience
            .as_ref()
            .map_or(0.0, |it| it.bonus(game, Side::ALL[side]))
    }

    /// The network knows only the fighters on the board. Arrivals, ground and goals are reckoned on top of it.
    fn chances(&self, game: &GameView, position: &Position) -> BySide<f32> {
        let mut chances = self.network.chances(position);
        for (fighter, entrant) in game
            .fighters()
            .zip(&game.setup.entrants)
            .filter(|(it, _)| it.stance.is_awaited && it.counts())
        {
            let rounds = f32::from(
                entrant
                    .arrives
                    .saturating_sub(game.table.order.round)
                    .max(1),
            );
            chances[fighter.team().index()] *= 1.0 + AWAITED_ODDS / rounds.sqrt();
            chances = normalised(chances);
        }
        if !game.table.board.grounds().is_empty() {
            chances = self.maps(game).1.apply(game, chances);
        }
        if game.setup.has_goals() {
            chances = goals::apply(game, position, self.goal_maps(game), chances);
        }
        chances
    }

    /// The network's inputs. The match should be waiting for an action, or for the next round to open.
    pub fn position(&mut self, game: &GameView) -> Position {
        match &mut self.analyser {
            AnyAnalyser::Arena(analyser) => features::of(game, &analyser.analyse(game)),
            AnyAnalyser::Tactics(analyser) => features::of(game, &analyser.analyse(game)),
        }
    }

    pub fn evaluate(&mut self, game: &GameView) -> Evaluation {
        if let Some(outcome) = game.table.stack.outcome() {
            let chances = shares(game.setup, outcome);
            return Evaluation {
                chances,
                tie_break: std::array::from_fn(|side| {
                    2.0 * HEALTH_WEIGHT * (chances[side] - 0.5) + self.impatience(game, side)
                }),
            };
        }
        let position = self.position(game);
        let (round, all) = (
            f32::from(game.table.order.round),
            position.health.iter().sum::<f32>(),
        );
        // In Arena whoever closes in meets kept dice, so waiting must soon cost more than that.
        let penalty = match game.ruleset() {
            Ruleset::Arena => DISTANCE_PENALTY * round * round,
            Ruleset::Tactics => DISTANCE_PENALTY * round,
        };
        let to_zones = |team| match game.setup.has_goals() {
            true => goals::distance_penalty(game, self.goal_maps(game), team),
            false => 0.0,
        };
        let tie_break = |side: usize| {
            let penalty = if is_patient(game.setup, Side::ALL[side]) {
                0.0
            } else {
                penalty
            };
            HEALTH_WEIGHT * (2.0 * position.health[side] / all.max(0.01) - 1.0)
                - penalty * position.excess_distance[side]
                - to_zones(Side::ALL[side])
                + self.impatience(game, side)
        };
        Evaluation {
            chances: self.chances(game, &position),
            tie_break: std::array::from_fn(tie_break),
        }
    }
}

/// A team that wins by time or by place need not close in.
fn is_patient(setup: &Setup, team: Side) -> bool {
    let is_about_fighters = |part: &&Goal| matches!(part, Goal::Fell(_) | Goal::Guard(_));
    setup[team]
        .goal
        .as_ref()
        .is_some_and(|it| !it.parts().iter().all(is_about_fighters))
}

fn normalised(weights: BySide<f32>) -> BySide<f32> {
    let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.map(|it| it / total)
}

/// Each team's score in a finished match: 1 for the winner, or equal shares of a draw.
pub fn shares(setup: &Setup, outcome: Outcome) -> BySide<f32> {
    Side::ALL.map(|side| match outcome.winner {
        Some(winner) => f32::from(winner == side),
        None => f32::from(setup.teams().any(|it| it == side)) / setup.teams().count() as f32,
    })
}
