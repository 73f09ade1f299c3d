//! When gear, a status or ground applies its effects by itself (A47, A49, A50).

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Moment {
    /// The bearer's turn in the first round, or in the one in which they arrive, once their dice are refilled.
    FirstTurn,
    TurnStarts,
    TurnEnds,
    Soaks,
    /// A hit has cost the bearer life.
    IsHurt,
    /// The bearer's surged spell has resolved, and its backlash is next.
    Surges,
    /// A spell or a power of the bearer's has resolved.
    Casts,
    Hits,
    /// The bearer's hit has cost someone life.
    Hurts,
    /// The bearer's counter has turned a hit into a miss.
    Counters,
    Dispels,
    /// An enemy's attack, spell or power is aimed at the bearer, and has yet to act.
    IsTargeted,
    /// An attack has hit the bearer, and has yet to do anything.
    IsHit,
    /// The bearer has made a move of their own.
    Moves,
    /// The bearer has just gone down, or died.
    Falls,
    /// A status or ground has lasted its time.
    Expires,
    /// Someone has come onto the ground, in any way.
    Enters,
}

impl Moment {
    /// Whether this moment's effects fall on the other fighter involved instead of the bearer.
    pub fn concerns_another(self) -> bool {
        matches!(
            self,
            Moment::Hits | Moment::Hurts | Moment::Counters | Moment::Dispels
        )
    }

    /// Whether there can be another fighter, for `OnOther` to reach.
    pub fn involves_another(self) -> bool {
        self.concerns_another()
            || matches!(
                self,
                Moment::Soaks | Moment::IsHurt | Moment::IsTargeted | Moment::IsHit
            )
    }
}
