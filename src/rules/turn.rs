//! The order of turns, and the turn that is under way.

use arrayvec::ArrayVec;
use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{FighterId, FighterSet, MAX_FIGHTERS};

/// A7 and T3: every fighter in the match, in the order of their turns.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub round: u8,
    pub places: ArrayVec<Place, MAX_FIGHTERS>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    pub fighter: FighterId,
    /// `None` for a fighter who has no turn this round: one who is dead or newly summoned.
    pub initiative: Option<i32>,
    /// The number of the turn that the fighter has delayed (A39, T25).
    pub delayed: Option<TurnNumber>,
}

impl Order {
    /// Adds a fighter at the end, with no initiative.
    pub fn append(&mut self, fighter: FighterId) {
        self.places.push(Place {
            fighter,
            initiative: None,
            delayed: None,
        });
    }

    pub fn fighters(&self) -> impl Iterator<Item = FighterId> {
        self.places.iter().map(|place| place.fighter)
    }

    pub fn position(&self, fighter: FighterId) -> usize {
        let position = self.fighters().position(|id| id == fighter);
        position.expect("every fighter has a place in the order")
    }

    pub fn after(&self, fighter: FighterId) -> &[Place] {
        &self.places[self.position(fighter) + 1..]
    }

    pub fn delayers(&self) -> FighterSet {
        let delaying = self.places.iter().filter(|place| place.delayed.is_some());
        delaying.map(|place| place.fighter).collect()
    }

    pub fn place_mut(&mut self, fighter: FighterId) -> &mut Place {
        let position = self.position(fighter);
        &mut self.places[position]
    }

    /// Moves `mover` next to `neighbour` in the order, and gives them the same initiative.
    pub fn move_beside(&mut self, mover: FighterId, side: Beside, neighbour: FighterId) {
        let place = self.places.remove(self.position(mover));
        let position = self.position(neighbour);
        let initiative = self.places[position].initiative;
        self.places.insert(
            position + side as usize,
            Place {
                initiative,
                ..place
            },
        );
    }
}

#[derive(Clone, Copy)]
pub enum Beside {
    Before,
    After,
}

/// Counts turns from the start of the match.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct TurnNumber(pub u16);

/// Whose turn it is, and what they have done with it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn {
    pub fighter: FighterId,
    /// A delayed turn keeps its number, so that durations count it as one turn (T32).
    pub number: TurnNumber,
    /// The number of the latest turn to have begun.
    latest: TurnNumber,
    /// Whether it is too late to delay.
    pub is_committed: bool,
    /// The turn was delayed and never resumed, so only its end is run.
    pub has_lapsed: bool,
    pub has_charged: bool,
    pub moves_tried: u8,
    pub casts: u8,
    /// Attack rolls that count towards fatigue (A37).
    pub attacks: u8,
    /// Whether the latest cast surged.
    pub surged: bool,
    /// The dice that the latest cast did not take from the mana pool.
    pub mana_left: u8,
    /// The action dice that effects have granted in this turn. They are capped, so that every turn ends.
    pub dice_granted: u8,
    pub actions: Budget,
    /// The fighters who have made an opportunity attack in this turn (T27).
    pub opportunity_attackers: FighterSet,
}

impl Turn {
    pub fn count_cast(&mut self, surged: bool, mana_left: u8) {
        self.casts = self.casts.saturating_add(1);
        (self.surged, self.mana_left) = (surged, mana_left);
    }

    /// The number that the next turn to begin will have.
    pub fn next_number(&self) -> TurnNumber {
        TurnNumber(self.latest.0.saturating_add(1))
    }

    pub fn pass_to(&mut self, fighter: FighterId) {
        let number = self.next_number();
        *self = Turn {
            fighter,
            number,
            latest: number,
            ..Turn::default()
        };
    }

    /// Resumes the turn that `place` delayed.
    pub fn resume(&mut self, place: &mut Place, has_lapsed: bool) {
        *self = Turn {
            fighter: place.fighter,
            number: place.delayed.take().unwrap_or(self.latest),
            latest: self.latest,
            is_committed: true,
            has_lapsed,
            ..Turn::default()
        };
    }
}

/// T5, from the least valuable to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ActionKind {
    Free,
    Minor,
    Move,
    Standard,
}

/// The actions that are left in a Tactics turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Hash)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    pub standard: u8,
    pub r#move: u8,
    pub minor: u8,
}

impl Budget {
    pub fn has(&self, kind: ActionKind) -> bool {
        match kind {
            ActionKind::Free => true,
            ActionKind::Minor => self.minor > 0,
            ActionKind::Move => self.r#move > 0,
            ActionKind::Standard => self.standard > 0,
        }
    }

    /// The least valuable action left that can pay for `cost`. No other choice is ever better.
    pub fn payment(&self, cost: ActionKind) -> Option<ActionKind> {
        use ActionKind::*;
        [Free, Minor, Move, Standard]
            .into_iter()
            .find(|&kind| kind >= cost && self.has(kind))
    }

    pub fn spend(&mut self, kind: ActionKind) {
        let left = match kind {
            ActionKind::Free => return,
            ActionKind::Minor => &mut self.minor,
            ActionKind::Move => &mut self.r#move,
            ActionKind::Standard => &mut self.standard,
        };
        *left = left.saturating_sub(1);
    }
}
