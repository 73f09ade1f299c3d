//! The stack of pending work. Interrupts are frames too, so a match can pause anywhere.

use arrayvec::ArrayVec;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    ActionSource, Aim, Cell, Charge, D20Step, DeclaredAction, FighterId, FighterSet,
    MAX_EFFECT_NESTING, MAX_EFFECTS, Moment, OrderStep, PowerStep, Provocation, ReadyStep, Side,
    SpellId, Tier, UpkeepStep, WalkStep, Watch,
};

/// The deepest stack holds a judgement, a charge with its walk, the reactions to one of its steps, a readied charge
/// with its own walk, a provocation during that walk, the opportunity attack's riders, and a question. That is at
/// most 12 frames, and Arena needs 4 for moments. Each level of nested effects can add two.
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

    /// Whether a phase must run before the next decision.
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
    SimpleAction(DeclaredAction),
    Walk(WalkStep),
    Opportunity(Provocation),
    Power(PowerStep),
    D20(D20Step),
    Movement(Move),
    Casting(CastingStep),
    Dispel(Reply<(FighterId, Casting)>),
    Attack(AttackStep),
    Counter(Reply<Strike>),
    Soak(Reply<Blow>),
    Effects(EffectApplication),
    /// After each action: checks whether the match is over and, if not, whether the turn can continue.
    Judgement,
    TurnEnd(TurnEndStep),
}

/// The number of dice with which a fighter reacts to `to`. Zero is a pass.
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
    /// Which attack to make on this fighter at the end of a charge.
    Charge(FighterId),
    /// Whether to make an opportunity attack on this fighter.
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
    /// Runs after the end-of-turn moments and powers have been triggered.
    Close,
}

/// The progress of the upkeep at the start of a turn.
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
    /// The depth of nested triggers: 0 for an attack that a fighter chose to make.
    pub depth: u8,
    pub is_charge: bool,
}

/// A rolled attack, paired with one of its targets.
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
    /// Compare the roll with the next target in `left`.
    Compare {
        attack: Attack,
        dice_total: i32,
        left: FighterSet,
    },
    /// The attack is over, and counts towards fatigue (A37).
    AddFatigue,
}

/// Damage that a fighter is about to take, and may soak.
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

/// A list of effects that is being applied. `next` is the index of the next effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EffectApplication {
    pub actor: FighterId,
    pub source: ActionSource,
    pub list: EffectList,
    /// The path from `list` to the nested list that is being applied.
    pub path: [Option<Branch>; MAX_EFFECT_NESTING],
    pub aim: Aim,
    pub targets: FighterSet,
    pub next: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectList {
    /// The `effects` of a spell, a power or a potion.
    Own,
    OnHit,
    OnDamage,
    When(Moment),
}

/// Identifies one of an effect's nested lists: see [`Effect::branches`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub effect: u8,
    pub list: u8,
}
