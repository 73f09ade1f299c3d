//! The frames of what Tournament and Tactics add: delays, readied actions, charges, walks and d20s.

use serde::{Deserialize, Serialize};

use super::*;

/// An action with its aim, once it has been paid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub fighter: FighterId,
    pub action: Action,
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OrderStep {
    OpenRound,
    /// The fighter whose turn it is puts it off.
    Delay,
    /// Between two turns: ask these delayers, one by one, and then pass the turn on.
    Invite(FighterSet),
    StepIn(FighterId),
    CloseRound,
}

/// What an enemy does to set off a readied action. Arena has the first three (A40), and Tactics
/// all but the first (T26).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Trigger {
    Enters(Band),
    Attacks,
    Casts,
    IntoReach,
    IntoSight,
    Moves,
    OpensDoor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Watch {
    pub trigger: Trigger,
    /// `None` is any enemy.
    pub enemy: Option<FighterId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Readied {
    pub action: Action,
    /// Set aside for it, in Arena.
    pub dice: u8,
    pub watch: Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadyStep {
    Set(Readied),
    /// The deed is done: whose trigger was it?
    Notice {
        deed: Deed,
        from: Cell,
        /// Those whose trigger is a place where the doer already was.
        already: FighterSet,
    },
    /// Let the next of these react.
    Offer(FighterSet),
    Take(Deed),
}

/// The strike at the end of a charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charge {
    pub attacker: FighterId,
    pub target: FighterId,
    /// Where the move ends. A charger who is anywhere else does not strike.
    pub end: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkStep {
    Begin(Deed),
    /// About to leave a square, which may provoke.
    Leave(Walk),
    Step(Walk),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    pub deed: Deed,
    /// From where the walker now is.
    pub route: Route,
    /// Where the walk began, and how many steps it has taken since.
    pub origin: Cell,
    pub steps: u8,
}

/// T27: those of `left` who can may strike `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub target: FighterId,
    pub left: FighterSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum D20Step {
    /// A ranged attack provokes before it is made.
    Declare(Attack),
    Launch(Attack),
    /// Roll against the next of those who are left.
    Roll {
        attack: Attack,
        left: FighterSet,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PowerUse {
    pub user: FighterId,
    pub power: PowerId,
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PowerStep {
    Declare(PowerUse),
    Release(PowerUse),
    /// Set off the turn's fighter's powers of this moment, from the `next` on.
    Triggers {
        moment: Activation,
        next: u8,
    },
}
