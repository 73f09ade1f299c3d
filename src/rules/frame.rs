//! The stack of pending work. Interrupts are frames too, so a match can pause anywhere.

use arrayvec::ArrayVec;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    ActionSource, Aim, Cell, Charge, D20Step, DeclaredAction, FighterId, FighterSet,
    MAX_EFFECT_NESTING, MAX_EFFECTS, Moment, OrderStep, PowerStep, Provocation, ReadyStep, Side,
    SpellId, Tier, UpkeepStep, WalkStep, Watch,
};
use crate::rules::PowerUse;

/// A51: no moment is set off on a stack that is deeper than this, nor after so many in one action.
const MAX_DEPTH_FOR_MOMENT: usize = 28;
const MAX_MOMENTS: u8 = 200;
/// Above the last moment there is room for its nested effects, of which each level can add two frames, a soak, and
/// the rest of an attack or a walk. With no moments a stack is never as deep as [`MAX_DEPTH_FOR_MOMENT`].
const MAX_FRAMES: usize = MAX_DEPTH_FOR_MOMENT + 2 * MAX_EFFECT_NESTING + 14;

#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack(ArrayVec<Frame, MAX_FRAMES>, MomentCount);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct MomentCount(u8);

impl Stack {
    /// The stack of a match that is about to begin.
    pub fn opening() -> Self {
        Self::from(Frame::Order(OrderStep::OfferPlaces(FighterId::default())))
    }

    pub fn push(&mut self, frame: Frame) {
        self.0.push(frame);
    }

    /// Counts a moment, unless it would pass either limit.
    pub fn admits_moment(&mut self) -> bool {
        let is_admitted = self.0.len() < MAX_DEPTH_FOR_MOMENT && self.1.0 < MAX_MOMENTS;
        self.1.0 += u8::from(is_admitted);
        is_admitted
    }

    pub fn reset_moments(&mut self) {
        self.1 = MomentCount::default();
    }

    /// Takes out the attack, spell, power or hit that is waiting for its target's moments.
    pub fn cancel_incoming(&mut self) -> bool {
        self.0
            .iter()
            .rposition(Frame::is_incoming)
            .map(|nth| self.0.remove(nth))
            .is_some()
    }

    pub fn redirect_incoming(&mut self, to: FighterId) -> bool {
        match self.0.iter_mut().rfind(|it| it.is_incoming()) {
            Some(
                Frame::Attack(AttackStep::Arrive { attack, .. })
                | Frame::D20(D20Step::Arrive(attack)),
            ) => (attack.aim, attack.is_redirected) = (to.into(), true),
            Some(
                Frame::Casting(CastingStep::Arrive(
                    Casting {
                        cast: Cast { aim, .. },
                        ..
                    },
                    is_redirected,
                ))
                | Frame::Power(PowerStep::Arrive(PowerUse { aim, .. }, is_redirected)),
            ) => (*aim, *is_redirected) = (to.into(), true),
            _ => return false,
        }
        true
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
        Self([frame].into_iter().collect(), MomentCount::default())
    }
}

/// Apart from `Ask` and `Over`, each variant belongs to the phase of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Frame {
    fn is_incoming(&self) -> bool {
        matches!(
            self,
            Frame::Attack(AttackStep::Arrive { .. } | AttackStep::Hit(_))
                | Frame::D20(D20Step::Arrive(_) | D20Step::Hit(_))
                | Frame::Casting(CastingStep::Arrive(..))
                | Frame::Power(PowerStep::Arrive(..))
        )
    }
}

/// The number of dice with which a fighter reacts to `to`. Zero is a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply<T> {
    pub to: T,
    pub dice: u8,
}

/// What the match is waiting for. The fighter's side decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub fighter: FighterId,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Where to start (A57).
    Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// A team, by its first side. `None` is a draw.
    pub winner: Option<Side>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ending {
    LastStanding,
    Judges,
    Concession,
    /// A side met its goal, or lost it.
    Goal,
}

impl Ending {
    pub const ALL: [Ending; 4] = [
        Ending::LastStanding,
        Ending::Judges,
        Ending::Concession,
        Ending::Goal,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnStartStep {
    Begin,
    Continue(Upkeep),
    Take(Upkeep, UpkeepStep),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnEndStep {
    Begin,
    /// Runs after the end-of-turn moments and powers have been triggered.
    Close,
    /// Runs after whatever the ending effects have set off.
    Finish,
}

/// The progress of the upkeep at the start of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upkeep {
    /// For each effect slot, whether it has ticked this turn.
    pub ticked: [bool; MAX_EFFECTS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// A moment has turned it on someone whom it could not have been aimed at.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_redirected: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// These two wait for the moments of the target, which may cancel them.
    Arrive {
        attack: Attack,
        dice: u8,
    },
    Hit(Strike),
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blow {
    pub victim: FighterId,
    pub source: BlowSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casting {
    pub cast: Cast,
    /// Doubled, if it surged.
    pub total: i32,
    pub dice: u8,
    pub surge: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CastingStep {
    Roll {
        cast: Cast,
        dice: u8,
    },
    Release(Casting),
    /// Waits for the moments of the target. It has whether they have redirected it.
    Arrive(Casting, bool),
    Backlash(Casting),
}

/// A list of effects that is being applied. `next` is the index of the next effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EffectApplication {
    pub actor: FighterId,
    pub source: ActionSource,
    pub list: EffectList,
    /// The path from `list` to the nested list that is being applied.
    pub path: [Option<Branch>; MAX_EFFECT_NESTING],
    pub aim: Aim,
    pub targets: FighterSet,
    pub next: u8,
    /// Those of the targets who have had the effect at `next`.
    pub done: FighterSet,
    /// What formulas read as `margin`, and as `stacks`.
    pub margin: i8,
    pub stacks: u8,
    /// Whoever gave the status or laid the ground that is acting.
    pub giver: Option<FighterId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EffectList {
    /// The `effects` of a spell, a power or a potion.
    Own,
    OnHit,
    OnDamage,
    When(Moment),
}

/// Identifies one of an effect's nested lists: see [`Effect::branches`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    pub effect: u8,
    pub list: u8,
}
