//! Estimates each side's chance to win from a position, without looking ahead.
//!
//! `arena` and `tactics` work out from the rules what each fighter threatens, `features` turns that into inputs for
//! each fighter, and `network` turns those into chances. No fighter, weapon or spell is known by name.

mod arena;
pub mod features;
pub mod network;
mod reach_cache;
mod tactics;
mod threat;

use features::Position;
use network::Network;
use threat::ThreatAnalyser;

use crate::rules::{GameView, Outcome, Rules, Ruleset, Setup, Side};

pub type BySide<T> = [T; Side::ALL.len()];

/// The weight of a side's share of all health, relative to its chance to win. It keeps a side playing well when it
/// is sure to win, or to lose.
const HEALTH_WEIGHT: f32 = 0.04;
/// The penalty for each cell to the nearest enemy. It is scaled up with the round, so that no stand-off lasts.
const DISTANCE_PENALTY: f32 = 0.000_2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evaluation {
    /// Each side's chance to win. They add up to 1: a draw is shared.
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
        Self { network, analyser }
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
                tie_break: chances.map(|share| 2.0 * HEALTH_WEIGHT * (share - 0.5)),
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
        let tie_break = |side: usize| {
            HEALTH_WEIGHT * (2.0 * position.health[side] / all.max(0.01) - 1.0)
                - penalty * position.excess_distance[side]
        };
        Evaluation {
            chances: self.network.chances(&position),
            tie_break: std::array::from_fn(tie_break),
        }
    }
}

/// Each side's score in a finished match: 1 for the winner, or equal shares of a draw.
pub fn shares(setup: &Setup, outcome: Outcome) -> BySide<f32> {
    Side::ALL.map(|side| match outcome.winner {
        Some(winner) => f32::from(winner == side),
        None => f32::from(setup.sides().any(|it| it == side)) / setup.sides().count() as f32,
    })
}
