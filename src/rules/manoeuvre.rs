//! The frame data for what Tournament and Tactics add: delays, readied actions, charges, walks and d20 attacks.

use serde::{Deserialize, Serialize};

use super::{Action, Activation, Aim, Attack, Band, Cell, FighterId, FighterSet, PowerId, Route};
use crate::rules::Strike;

/// A fighter's action and its aim, once it has been paid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeclaredAction {
    pub fighter: FighterId,
    pub action: Action,
    pub aim: Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OrderStep {
    /// Before the first round: asks this fighter, and each later one, where they start.
    OfferPlaces(FighterId),
    OpenRound,
    /// The fighter whose turn it is delays.
    Delay,
    /// Between two turns: ask each of these delayers whether to step in, and then pass the turn on.
    OfferStepIn(FighterSet),
    StepIn(FighterId),
    CloseRound,
    /// Runs after the ground that strikes as a round ends.
    JudgeRound,
    /// Gives the turn to the first fighter from this place on who takes one.
    PassFrom(u8),
}

/// What an enemy must do to trigger a readied action. Arena has the first three (A40), and Tactics all but the first
/// (T26).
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
    /// The action dice set aside for the action, in Arena.
    pub dice: u8,
    pub watch: Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadyStep {
    Set(Readied),
    /// After an action or a step of a walk: find the readied actions that it triggered.
    CheckTriggers {
        declared: DeclaredAction,
        from: Cell,
        /// The readiers whose positional trigger was already met before the action, and so does not fire.
        already: FighterSet,
    },
    /// Let the next of these fighters react.
    Offer(FighterSet),
    Take(DeclaredAction),
}

/// The strike at the end of a charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charge {
    pub attacker: FighterId,
    pub target: FighterId,
    /// Where the move ends. A charger who is anywhere else does not strike.
    pub end: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WalkStep {
    Begin(DeclaredAction),
    /// The walker is about to leave a square, which may provoke opportunity attacks.
    Leave(Walk),
    Step(Walk),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    pub declared: DeclaredAction,
    /// The rest of the route, starting at the walker's current cell.
    pub route: Route,
    /// Where the walk began, and how many steps it has taken since.
    pub origin: Cell,
    pub steps: u8,
}

/// T27: `target` has provoked opportunity attacks, and the enemies in `left` have yet to be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provocation {
    pub target: FighterId,
    pub left: FighterSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum D20Step {
    /// A ranged attack provokes before it is made.
    Declare(Attack),
    Launch(Attack),
    /// These two wait for the moments of the target, which may cancel them.
    Arrive(Attack),
    Hit(Strike),
    /// Roll against the next target in `left`.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PowerStep {
    Declare(PowerUse),
    Release(PowerUse),
    /// Waits for the moments of the target. It has whether they have redirected it.
    Arrive(PowerUse, bool),
    /// Trigger the current fighter's powers that have this activation, starting at index `next`.
    Triggers {
        moment: Activation,
        next: u8,
    },
}
