//! The stack of what remains to be done. Interrupts are frames too, so a match can stop anywhere.

use arrayvec::ArrayVec;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::*;

/// The deepest chain is a judgement, a charge with its walk, the reactions to one of its steps, a
/// readied charge with its own walk, an opening in that, the opportunity attack's riders, and a
/// question: 12 at most, and in Arena 4 for moments. Each level of nested effects can leave two more behind it.
const MAX_FRAMES: usize = 20 + 2 * MAX_EFFECT_NESTING;

#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Stack(ArrayVec<Frame, MAX_FRAMES>);

impl Stack {
    /// The stack of a match that is about to begin.
    pub fn opening() -> Self {
        Self::from(Frame::Order(OrderStep::OpenRound))
    }

    pub fn push(&mut self, frame: Frame) {
        self.0.push(frame);
    }

    pub fn pop(&mut self) -> Option<Frame> {
        self.0.pop()
    }

    pub fn top(&self) -> Option<&Frame> {
        self.0.last()
    }

    pub fn decision(&self) -> Option<Decision> {
        match self.top()? {
            Frame::Ask(decision) => Some(*decision),
            _ => None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.top()? {
            Frame::Over(outcome) => Some(*outcome),
            _ => None,
        }
    }

    /// Whether a phase has work to do before anyone is asked anything.
    pub fn is_busy(&self) -> bool {
        !matches!(self.top(), None | Some(Frame::Ask(_) | Frame::Over(_)))
    }
}

impl From<Frame> for Stack {
    fn from(frame: Frame) -> Self {
        Self([frame].into_iter().collect())
    }
}

/// Apart from `Ask` and `Over`, each variant belongs to the phase of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    Ask(Decision),
    Over(Outcome),
    Order(OrderStep),
    ManaRoll,
    Initiative,
    TurnStart(TurnStartStep),
    Ready(ReadyStep),
    Charge(Charge),
    Chore(Deed),
    Walk(WalkStep),
    Opportunity(Opening),
    Power(PowerStep),
    D20(D20Step),
    Movement(Move),
    Casting(CastingStep),
    Dispel(Reply<(FighterId, Casting)>),
    Attack(AttackStep),
    Counter(Reply<Strike>),
    Soak(Reply<Blow>),
    Effects(Application),
    /// An action is complete: is the match over, and if not, can the turn go on?
    Judgement,
    TurnEnd(TurnEndStep),
}

/// The dice with which something is answered. None is a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply<T> {
    pub to: T,
    pub dice: u8,
}

/// What the match is waiting for. The fighter's side decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub fighter: FighterId,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Question {
    Act,
    Upkeep(Upkeep),
    SpellAttack(Attack),
    /// The shot that provokes the strike.
    StrikeFirst(Attack),
    Counter(Strike),
    Dispel(Casting),
    Soak(Blow),
    /// Whether to take a delayed turn now.
    StepIn,
    /// Which action to ready.
    Prepare(Watch),
    /// Whether to take a readied action, now that its trigger has happened.
    React,
    /// With what to strike this fighter at the end of a charge.
    Charge(FighterId),
    /// Whether to strike this fighter, who has provoked it.
    Opportunity(FighterId),
    /// Whether to step into the cell that a shove has emptied (A42), or after an escape to shift (T29).
    FreeStep(Option<Cell>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    LastStanding,
    Judges,
    Concession,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnStartStep {
    Begin,
    Continue(Upkeep),
    Take(Upkeep, UpkeepStep),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnEndStep {
    Begin,
    /// The gear and the powers that trigger have done so.
    Close,
}

/// How far the start of a turn has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Upkeep {
    /// For each effect slot, whether it has ticked this turn.
    pub ticked: [bool; MAX_EFFECTS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub to: Cell,
    pub dice: u8,
    /// The target, if this is a charge (A41).
    pub charge: Option<FighterId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    pub attacker: FighterId,
    #[serde(rename = "means")]
    pub source: ActionSource,
    pub aim: Aim,
    /// How many triggers deep it is: 0 for an attack that a fighter chose to make.
    pub depth: u8,
    pub is_charge: bool,
}

/// A rolled attack, set against one of its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strike {
    pub attack: Attack,
    pub defender: FighterId,
    /// The total of the dice that count.
    pub dice_total: i32,
    /// What a counter has taken off the attacker's Melee (A16).
    pub excess: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackStep {
    Declare {
        attack: Attack,
        paid: u8,
        free: u8,
    },
    Roll {
        attack: Attack,
        dice: u8,
    },
    /// Set the roll against the next of those who are left.
    Compare {
        attack: Attack,
        dice_total: i32,
        left: FighterSet,
    },
    /// The attack is over, and counts towards fatigue (A37).
    Tire,
}

/// Damage on its way to a fighter, who may soak it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Blow {
    pub victim: FighterId,
    pub source: BlowSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum BlowSource {
    Attack(Attack),
    Ongoing { power: i8, origin: ActionSource },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cast {
    pub caster: FighterId,
    pub spell: SpellId,
    pub tier: Tier,
    pub aim: Aim,
}

/// A cast whose roll succeeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Casting {
    pub cast: Cast,
    /// Doubled, if it surged.
    pub total: i32,
    pub dice: u8,
    pub surge: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastingStep {
    Roll { cast: Cast, dice: u8 },
    Release(Casting),
    Backlash(Casting),
}

/// A list of effects, part of the way through being applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Application {
    pub actor: FighterId,
    pub source: ActionSource,
    pub list: EffectList,
    /// The way down from that list to the nested one that is being applied.
    pub path: [Option<Branch>; MAX_EFFECT_NESTING],
    pub aim: Aim,
    pub targets: FighterSet,
    pub next: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectList {
    /// That of a spell, a power or a potion.
    Own,
    OnHit,
    OnDamage,
    When(Moment),
}

/// One of the lists that an effect holds: see [`Effect::branches`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub effect: u8,
    pub list: u8,
}
