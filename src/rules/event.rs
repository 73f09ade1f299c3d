//! What happened, with every die face and modifier. Events alone are enough to rebuild a match's state, except for
//! its stack.

use serde::{Deserialize, Serialize};

use super::{
    ActionKind, ActionSource, Attack, Budget, Cast, Cell, CoverKind, EffectSlot, FighterId,
    FighterSet, GearId, Handling, Identity, Lingering, Order, Outcome, PoolKind, PowerUse, Readied,
    Roll, RollKind, Side, SpellId, Strike, Sum,
};
use crate::rules::{GroundId, Patch, PatchSlot, ProfileId, ZoneId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    RoundStarted(u8),
    ManaRolled(Roll),
    InitiativeRolled {
        fighter: FighterId,
        roll: Roll,
        bonus: Sum,
    },
    RolledOff {
        fighter: FighterId,
        roll: Roll,
    },
    OrderSet(Order),
    TurnStarted(FighterId),
    TurnEnded(FighterId),
    PoolChanged {
        pool: Pool,
        change: i32,
        cause: PoolCause,
    },
    Locked(FighterId, RollKind),
    Unlocked(FighterId),
    MoveTried {
        fighter: FighterId,
        /// `None` for the one-die move that cannot fail (A13).
        roll: Option<Roll>,
        need: Sum,
        success: bool,
    },
    Moved {
        fighter: FighterId,
        /// Both ends included.
        path: Vec<Cell>,
        manner: Manner,
    },
    /// A shot at Close lets its defender strike first (A20).
    Provoked {
        shooter: FighterId,
        defender: FighterId,
    },
    /// An attack was paid for but not rolled: the attacker went down, was locked, or was pushed to
    /// where they have no shot (A20, T27), or the target's side conceded.
    ShotLost(FighterId),
    AttackRolled {
        attack: Attack,
        roll: Roll,
    },
    AttackCompared {
        strike: Strike,
        skill: Sum,
        need: Sum,
        verdict: Verdict,
    },
    CounterRolled {
        strike: Strike,
        roll: Roll,
        #[serde(default, skip_serializing_if = "Sum::is_empty")]
        bonus: Sum,
        /// Whether the counter's total reached that of the strike's dice, which makes them void.
        voids: bool,
    },
    SoakRolled {
        fighter: FighterId,
        roll: Roll,
        protection: Sum,
        power: Sum,
        success: bool,
    },
    Passed(FighterId, Reaction),
    LifeChanged {
        fighter: FighterId,
        change: i32,
        cause: LifeCause,
    },
    CastRolled {
        cast: Cast,
        roll: Roll,
        total: i32,
        need: i32,
        surge: bool,
    },
    DispelRolled {
        fighter: FighterId,
        roll: Roll,
        #[serde(default, skip_serializing_if = "Sum::is_empty")]
        bonus: Sum,
        against: i32,
        success: bool,
        overload: bool,
    },
    SpellReleased {
        cast: Cast,
        targets: FighterSet,
    },
    Backlash {
        caster: FighterId,
        total: i32,
        dice: u8,
    },
    SpellLost(FighterId, SpellId),
    EffectStarted {
        fighter: FighterId,
        slot: EffectSlot,
        effect: Lingering,
    },
    /// Ongoing damage strikes, or regeneration works (A34).
    EffectTicked {
        fighter: FighterId,
        effect: Lingering,
    },
    SaveRolled {
        fighter: FighterId,
        effect: Lingering,
        roll: Roll,
        need: i32,
    },
    EffectEnded {
        fighter: FighterId,
        slot: EffectSlot,
        effect: Lingering,
    },
    /// An effect failed: a summons had no room, the target had no free effect slot, or the target of a swap was
    /// passing through another fighter's square.
    Fizzled(ActionSource),
    Summoned(FighterId, Identity, Cell),
    CoverRaised(Cell, CoverKind),
    /// The dice of a formula, or the die of a random choice.
    EffectRolled {
        fighter: FighterId,
        source: ActionSource,
        roll: Roll,
    },
    /// A status or ground acts on this fighter.
    Triggered(FighterId, ActionSource),
    /// One of a status's uses is spent.
    StatusUsed(FighterId, EffectSlot),
    GroundLaid {
        slot: PatchSlot,
        patch: Patch,
        cells: Vec<Cell>,
    },
    GroundEnded(PatchSlot, GroundId),
    Cancelled(ActionSource),
    Redirected(ActionSource, FighterId),
    Turned(FighterId, Side),
    Transformed(FighterId, ProfileId),
    /// The fighter is back on the board, and their life is the next event.
    Revived(FighterId, Cell),
    /// The turn's first action has been chosen, so the fighter can no longer delay. Emitted only under rules that
    /// allow delays.
    Committed,
    Delayed(FighterId),
    SteppedIn(FighterId),
    DelayLapsed(FighterId),
    Readied(FighterId, Readied),
    ReadyTaken(FighterId),
    ReadyLapsed(FighterId),
    Charged {
        fighter: FighterId,
        target: FighterId,
    },
    /// The fighter whose turn it is has made another attack roll (A37).
    Tired,
    Handled {
        fighter: FighterId,
        gear: GearId,
        how: Handling,
    },
    PotionTaken {
        giver: FighterId,
        drinker: FighterId,
        potion: GearId,
    },
    DoorSwung {
        fighter: FighterId,
        cell: Cell,
    },
    ActionsGranted(Budget),
    /// If the two kinds differ, `paid` was traded down for `cost` (T5).
    ActionSpent {
        cost: ActionKind,
        paid: ActionKind,
    },
    ActionPointSpent(FighterId),
    OpportunityTaken {
        fighter: FighterId,
        target: FighterId,
    },
    PowerUsed {
        power: PowerUse,
        targets: FighterSet,
    },
    DamageRolled {
        strike: Strike,
        /// A critical hit rolls nothing: its dice are set to their highest faces.
        roll: Roll,
        bonus: Sum,
        is_critical: bool,
    },
    FellProne(FighterId),
    StoodUp(FighterId),
    DeathSaveRolled {
        fighter: FighterId,
        roll: Roll,
        need: i32,
    },
    /// Death by failed death saves, in Tactics. In Arena a death is a `LifeChanged`.
    Died(FighterId),
    /// The fighter arrives in the next round.
    Approaching(FighterId),
    Arrived(FighterId, Cell),
    /// This team held the zone as the round ended.
    ZoneHeld(Side, ZoneId),
    /// The side can no longer win, and leaves a match that goes on without it.
    GoalLost(Side),
    Conceded(Side),
    Finished(Outcome),
}

impl Event {
    /// The event's roll, and who rolled it. The mana roll has no roller.
    pub fn roll(&self) -> Option<(&Roll, Option<FighterId>)> {
        use Event::*;
        let (roll, roller) = match self {
            ManaRolled(roll) => return Some((roll, None)),
            InitiativeRolled { fighter, roll, .. }
            | RolledOff { fighter, roll }
            | MoveTried {
                fighter,
                roll: Some(roll),
                ..
            }
            | SoakRolled { fighter, roll, .. }
            | EffectRolled { fighter, roll, .. }
            | DispelRolled { fighter, roll, .. }
            | SaveRolled { fighter, roll, .. }
            | DeathSaveRolled { fighter, roll, .. } => (roll, *fighter),
            AttackRolled { attack, roll } => (roll, attack.attacker),
            CounterRolled { strike, roll, .. } => (roll, strike.defender),
            CastRolled { cast, roll, .. } => (roll, cast.caster),
            DamageRolled {
                strike,
                roll,
                is_critical: false,
                ..
            } => (roll, strike.attack.attacker),
            _ => return None,
        };
        Some((roll, Some(roller)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pool {
    Action(FighterId),
    Stamina(FighterId),
    Mana,
}

impl Pool {
    pub fn kind(self) -> PoolKind {
        match self {
            Pool::Action(_) => PoolKind::Action,
            Pool::Stamina(_) => PoolKind::Stamina,
            Pool::Mana => PoolKind::Mana,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PoolCause {
    Spent,
    ManaRoll,
    Refill,
    Surge,
    Overload,
    Effect(ActionSource),
}

/// How a fighter got from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Manner {
    Walked,
    Pushed,
    Pulled,
    Teleported,
    /// Before the first round.
    Placed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LifeCause {
    Hit(ActionSource),
    Backlash,
    Overload,
    Healing(ActionSource),
    /// The fighter's side conceded or lost its goal, so they left the board.
    Withdrawal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Miss,
    /// The attack hits unless the defender counters.
    Threat,
    Hit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reaction {
    StrikeFirst,
    Counter,
    Dispel,
    Soak,
    Opportunity,
    Readied,
}

/// Receives events. An event is built only if the log keeps events, so a playout pays nothing for them.
pub trait Log {
    const KEEPS_EVENTS: bool;

    fn record(&mut self, event: Event);

    /// Called for each change to a pool, with the fighter whose turn it is, even if the log keeps no events.
    fn count_dice(&mut self, _turn: FighterId, _pool: Pool, _change: i32, _cause: PoolCause) {}
}

impl Log for Vec<Event> {
    const KEEPS_EVENTS: bool = true;

    fn record(&mut self, event: Event) {
        self.push(event);
    }
}

pub struct NoLog;

impl Log for NoLog {
    const KEEPS_EVENTS: bool = false;

    fn record(&mut self, _: Event) {}
}
