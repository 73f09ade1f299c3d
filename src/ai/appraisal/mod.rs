//! Estimates each side's chance to win from a position, without looking ahead.
//!
//! `arena` and `tactics` work out from the rules what each fighter threatens, `features` sums that up
//! for each fighter, and `network` weighs it. No fighter, weapon or spell is known by name.

mod arena;
pub mod features;
mod ground;
pub mod network;
mod tactics;
mod threat;

use features::Position;
use network::Network;
use threat::Reckoner;

use crate::rules::*;

pub type BySide<T> = [T; Side::ALL.len()];

/// What the whole of a side's life is worth beside the chance to win. It keeps a side that is sure
/// to win, or to lose, fighting in earnest.
const VIGOUR: f32 = 0.04;
/// What each cell to the nearest enemy costs for each round that has passed, so that no stand-off lasts.
const IMPATIENCE: f32 = 0.000_2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// They add up to 1: a draw is shared.
    pub chances: BySide<f32>,
    /// What a side prefers among positions with much the same chances.
    zeal: BySide<f32>,
}

impl Outlook {
    /// What the side's search makes as large as it can.
    pub fn worth(&self, side: Side) -> f32 {
        self.chances[side.index()] + self.zeal[side.index()]
    }

    /// With up to `most` of a side's chance shared among the others: all of it in an even match, and
    /// none once the result is sure.
    pub fn docked(mut self, side: Side, most: f32) -> Self {
        let own = self.chances[side.index()];
        self.chances = self.chances.map(|chance| chance * (1.0 + 4.0 * most * own));
        self.chances[side.index()] -= 4.0 * most * own;
        self
    }

    pub fn plus(self, other: &Self, times: f32) -> Self {
        let add = |a: BySide<f32>, b: BySide<f32>| network::added(a, b.map(|it| it * times));
        Self {
            chances: add(self.chances, other.chances),
            zeal: add(self.zeal, other.zeal),
        }
    }
}

/// Appraises the positions of one match.
pub struct Appraiser<'a> {
    network: &'a Network,
    reckoner: AnyReckoner,
}

enum AnyReckoner {
    Arena(Box<Reckoner<arena::Hits>>),
    Tactics(Box<Reckoner<tactics::Damage>>),
}

impl<'a> Appraiser<'a> {
    pub fn new(setup: &Setup, network: &'a Network) -> Self {
        let reckoner = match &setup.rules {
            Rules::Arena(rules) => {
                AnyReckoner::Arena(Reckoner::new(arena::Hits::new(rules)).into())
            }
            Rules::Tactics(_) => {
                AnyReckoner::Tactics(Reckoner::new(tactics::Damage::default()).into())
            }
        };
        Self { network, reckoner }
    }

    /// It is meant for a match that waits for an action, or for the next round to open.
    pub fn position(&mut self, game: &GameView) -> Position {
        match &mut self.reckoner {
            AnyReckoner::Arena(reckoner) => features::of(game, &reckoner.survey(game)),
            AnyReckoner::Tactics(reckoner) => features::of(game, &reckoner.survey(game)),
        }
    }

    pub fn outlook(&mut self, game: &GameView) -> Outlook {
        if let Some(outcome) = game.table.stack.outcome() {
            let chances = shares(game.setup, outcome);
            return Outlook {
                chances,
                zeal: chances.map(|share| 2.0 * VIGOUR * (share - 0.5)),
            };
        }
        let position = self.position(game);
        let (round, all) = (
            f32::from(game.table.order.round),
            position.vigour.iter().sum::<f32>(),
        );
        // In Arena whoever closes in meets kept dice, so waiting must soon cost more than that.
        let impatience = match game.ruleset() {
            Ruleset::Arena => IMPATIENCE * round * round,
            Ruleset::Tactics => IMPATIENCE * round,
        };
        let zeal = |side: usize| {
            VIGOUR * (2.0 * position.vigour[side] / all.max(0.01) - 1.0)
                - impatience * position.aloofness[side]
        };
        Outlook {
            chances: self.network.chances(&position),
            zeal: std::array::from_fn(zeal),
        }
    }
}

/// What each side has of a match that is over.
pub fn shares(setup: &Setup, outcome: Outcome) -> BySide<f32> {
    Side::ALL.map(|side| match outcome.winner {
        Some(winner) => f32::from(winner == side),
        None => f32::from(setup.sides().any(|it| it == side)) / setup.sides().count() as f32,
    })
}
