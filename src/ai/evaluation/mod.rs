//! Estimates each side's chance to win from a position, without looking ahead.
//!
//! `arena` and `tactics` work out from the rules what each fighter threatens. The other modules turn that and the rest
//! of the match into a `Position`, and `network` turns that into chances. No fighter, weapon or spell is known by name.

mod arena;
mod capabilities;
mod condition;
mod features;
mod goals;
mod ground;
mod idle_turn;
mod impatience;
pub mod layer;
pub mod network;
pub mod position;
mod reach_cache;
mod tactics;
mod threat;

use std::cell::OnceCell;

use idle_turn::IdleTurns;
use network::Network;
use position::{MAX_FEATURE, Position};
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
/// The share of its odds that a team loses by a fighter who is sure to fall to the ground that they stand on. It is
/// too rare in self-play for the network to learn alone.
const FALL_ODDS_LOST: f32 = 0.8;
const LAST_FALL_ODDS_LOST: f32 = 0.995;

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

    /// With this much less utility for a side, and the same chances.
    pub fn less(mut self, side: Side, utility: f32) -> Self {
        self.tie_break[side.index()] -= utility;
        self
    }

    /// Moves some of a side's chance to the others: `most` in an even match, and nothing once the result is sure.
    pub fn discounted(mut self, side: Side, most: f32) -> Self {
        let own = self.chances[side.index()];
        self.chances = self.chances.map(|chance| chance * (1.0 + 4.0 * most * own));
        self.chances[side.index()] -= 4.0 * most * own;
        self
    }

    pub fn add_scaled(mut self, other: &Self, weight: f32) -> Self {
        network::add_scaled(&mut self.chances, &other.chances, weight);
        network::add_scaled(&mut self.tie_break, &other.tie_break, weight);
        self
    }
}

/// Evaluates the positions of one match.
pub struct Evaluator<'a> {
    network: &'a Network,
    analyser: AnyAnalyser,
    idle_turns: IdleTurns,
    /// Made from the first position that is evaluated.
    maps: OnceCell<(GoalMaps, ground::GroundMap)>,
    impatience: Option<impatience::Impatience>,
    /// Whether its chances are for players to see, and so are [`calibrated`].
    pub is_shown: bool,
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
            idle_turns: IdleTurns::default(),
            maps: OnceCell::new(),
            impatience: None,
            is_shown: false,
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

    /// The steps of the rules that evaluations have run since this was last called.
    pub fn take_steps(&mut self) -> u64 {
        std::mem::take(&mut self.idle_turns.steps)
    }

    /// The network's inputs. The match should be waiting for an action, or for the next round to open.
    pub fn position(&mut self, game: &GameView) -> Position {
        let mut position = match &mut self.analyser {
            AnyAnalyser::Arena(analyser) => features::of(game, &analyser.analyse(game)),
            AnyAnalyser::Tactics(analyser) => features::of(game, &analyser.analyse(game)),
        };
        for inputs in &mut position.fighters {
            let fighter = game.fighter(inputs.id);
            if fighter.is_standing() {
                let harm = self.idle_turns.harm(game, &fighter);
                inputs.features.extend(harm.features());
                if harm.falls > 0.0 && ground::is_stuck_on_it(game, &fighter) {
                    let is_last = !game.living().any(|it| {
                        it.id != fighter.id && it.team() == inputs.team && it.is_standing()
                    });
                    let lost = if is_last {
                        LAST_FALL_ODDS_LOST
                    } else {
                        FALL_ODDS_LOST
                    };
                    position.odds[inputs.team.index()] *= 1.0 - lost * harm.falls;
                }
                inputs
                    .features
                    .extend(match game.table.board.grounds().is_empty() {
                        true => [0.0; _],
                        false => self.maps(game).1.features(game, &fighter),
                    });
            }
        }
        let awaited = game
            .fighters()
            .zip(&game.setup.entrants)
            .filter(|(it, _)| it.stance.is_awaited && it.counts());
        for (fighter, entrant) in awaited {
            let rounds = f32::from(
                entrant
                    .arrives
                    .saturating_sub(game.table.order.round)
                    .max(1),
            );
            position.odds[fighter.team().index()] *= 1.0 + AWAITED_ODDS / rounds.sqrt();
        }
        if game.setup.has_goals() {
            goals::add_to(&mut position, game, self.goal_maps(game));
        }
        for inputs in &mut position.fighters {
            inputs
                .features
                .iter_mut()
                .for_each(|it| *it = it.clamp(-MAX_FEATURE, MAX_FEATURE));
        }
        position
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
        let chances = self.network.chances(&position);
        Evaluation {
            chances: if self.is_shown {
                calibrated(game, chances)
            } else {
                chances
            },
            tie_break: std::array::from_fn(tie_break),
        }
    }
}

/// The network is too sure under Classic, which it tells from Tournament by fatigue. `docs/ai.md` has the table.
pub fn calibrated(game: &GameView, chances: BySide<f32>) -> BySide<f32> {
    if !matches!(game.rules(), Rules::Arena(rules) if !rules.tournament.switches.fatigue) {
        return chances;
    }
    // To the power of 3/4. Square roots come out the same on every machine.
    let weights = chances
        .map(|it| it.max(0.0).sqrt())
        .map(|root| root * root.sqrt());
    let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.map(|it| it / total)
}

/// A team that wins by time or by place need not close in.
fn is_patient(setup: &Setup, team: Side) -> bool {
    let is_about_fighters = |part: &&Goal| matches!(part, Goal::Fell(_) | Goal::Guard(_));
    setup[team]
        .goal
        .as_ref()
        .is_some_and(|it| !it.parts().iter().all(is_about_fighters))
}

/// Each team's score in a finished match: 1 for the winner, or equal shares of a draw.
pub fn shares(setup: &Setup, outcome: Outcome) -> BySide<f32> {
    Side::ALL.map(|side| match outcome.winner {
        Some(winner) => f32::from(winner == side),
        None => f32::from(setup.teams().any(|it| it == side)) / setup.teams().count() as f32,
    })
}
