//! How the rules reach the state of a match, wherever it is kept.
//!
//! [`State`] and [`Table`] have two homes: the ECS world of a live battle, and the flat
//! [`Snapshot`] that the AI and the simulator use. The rules are written once, against [`Game`].

use arrayvec::ArrayVec;
use bevy_ecs::resource::Resource;

use super::*;

/// A6: the dice that all fighters cast and dispel with.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ManaPool(pub u8);

/// A7: every fighter in the match, in this round's order.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub round: u8,
    pub places: ArrayVec<Place, MAX_FIGHTERS>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub fighter: FighterId,
    /// `None` for those who did not roll this round: the dead, and the newly summoned.
    pub initiative: Option<i32>,
}

impl Order {
    /// Puts a fighter who has not rolled at the end.
    pub fn append(&mut self, fighter: FighterId) {
        self.places.push(Place {
            fighter,
            initiative: None,
        });
    }

    pub fn fighters(&self) -> impl Iterator<Item = FighterId> {
        self.places.iter().map(|place| place.fighter)
    }
}

/// Counts turns from the start of the match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TurnNumber(pub u16);

impl TurnNumber {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Whose turn it is, and what they have done with it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub fighter: FighterId,
    pub number: TurnNumber,
    pub moves_tried: u8,
    pub casts: u8,
    /// Whether the latest cast surged.
    pub surged: bool,
    /// Action dice that effects have granted. It is capped, so that every turn ends.
    pub dice_granted: u8,
}

impl Turn {
    pub fn count_cast(&mut self, surged: bool) {
        (self.casts, self.surged) = (self.casts + 1, surged);
    }

    pub fn pass_to(&mut self, fighter: FighterId) {
        *self = Turn {
            fighter,
            number: self.number.next(),
            ..Turn::default()
        };
    }
}

/// Read access to a match.
pub trait State {
    fn fighter_count(&self) -> usize;
    fn fighter(&self, id: FighterId) -> FighterRef<'_>;
    fn board(&self) -> &Board;
    fn mana(&self) -> ManaPool;
    fn order(&self) -> &Order;
    fn turn(&self) -> Turn;
    fn stack(&self) -> &Stack;
}

/// Write access to a match, with the dice to roll and the log to tell.
pub trait Table: State {
    type Dice: Dice + ?Sized;
    type Log: Log;

    fn fighter_mut(&mut self, id: FighterId) -> FighterMut<'_>;
    /// The newcomer cannot be read until the current step of the phase has ended.
    fn spawn(&mut self, fighter: Fighter);
    fn board_mut(&mut self) -> &mut Board;
    fn mana_mut(&mut self) -> &mut ManaPool;
    fn order_mut(&mut self) -> &mut Order;
    fn turn_mut(&mut self) -> &mut Turn;
    fn stack_mut(&mut self) -> &mut Stack;
    fn dice(&mut self) -> &mut Self::Dice;
    fn log(&mut self) -> &mut Self::Log;
}

/// A match: what is fixed, and what is on the table.
#[derive(Clone, Copy)]
pub struct Game<'a, T> {
    pub setup: &'a Setup,
    pub table: T,
}

impl<'a, T: State> Game<'a, T> {
    pub fn rules(&self) -> &'a Rules {
        &self.setup.rules
    }

    pub fn fighter(&self, id: FighterId) -> Sheet<'_> {
        Sheet {
            id,
            setup: self.setup,
            parts: self.table.fighter(id),
        }
    }

    pub fn fighter_ids(&self) -> impl Iterator<Item = FighterId> + use<T> {
        (0..self.table.fighter_count() as u8).map(FighterId)
    }

    pub fn fighters(&self) -> impl Iterator<Item = Sheet<'_>> {
        self.fighter_ids().map(|id| self.fighter(id))
    }

    /// Everyone who is on the board.
    pub fn living(&self) -> impl Iterator<Item = Sheet<'_>> {
        self.fighters().filter(Sheet::is_alive)
    }

    pub fn standing_enemies(&self, of: FighterId) -> impl Iterator<Item = Sheet<'_>> {
        let side = self.fighter(of).side();
        self.fighters()
            .filter(move |other| other.side() != side && other.is_standing())
    }

    pub fn occupant(&self, cell: Cell) -> Option<FighterId> {
        let here = self.living().find(|fighter| fighter.cell() == cell);
        here.map(|fighter| fighter.id)
    }

    /// Where an aim points. An action that takes no aim is centred on its `actor`.
    pub fn cell_of(&self, aim: Aim, actor: FighterId) -> Cell {
        match aim {
            Aim::Cell(cell) => cell,
            Aim::Fighter(fighter) => self.fighter(fighter).cell(),
            Aim::Nothing => self.fighter(actor).cell(),
        }
    }

    pub fn band(&self, a: FighterId, b: FighterId) -> Band {
        let bands = &self.rules().bands;
        bands.between(self.fighter(a).cell(), self.fighter(b).cell())
    }

    /// Of those who pass the test, the nearest; on a tie, the earlier in the order.
    pub fn nearest(&self, to: FighterId, test: impl Fn(&Sheet) -> bool) -> Option<FighterId> {
        let cell = self.fighter(to).cell();
        let in_order = self.table.order().fighters().map(|id| self.fighter(id));
        let nearest = in_order
            .filter(test)
            .min_by_key(|fighter| fighter.cell().distance_squared(cell));
        nearest.map(|fighter| fighter.id)
    }

    pub fn pool(&self, pool: Pool) -> u8 {
        match pool {
            Pool::Action(fighter) => self.table.fighter(fighter).action.0,
            Pool::Stamina(fighter) => self.table.fighter(fighter).stamina.0,
            Pool::Mana => self.table.mana().0,
        }
    }

    pub fn decision(&self) -> Option<Decision> {
        self.table.stack().decision()
    }
}

impl<T: Table> Game<'_, T> {
    pub fn emit(&mut self, event: impl FnOnce(&Self) -> Event) {
        if T::Log::KEEPS_EVENTS {
            let event = event(self);
            self.table.log().record(event);
        }
    }

    pub fn push(&mut self, frame: Frame) {
        self.table.stack_mut().push(frame);
    }

    pub fn ask(&mut self, fighter: FighterId, question: Question) {
        self.push(Frame::Ask(Decision { fighter, question }));
    }

    pub fn roll(&mut self, count: u8) -> Roll {
        Roll::of(count, self.table.dice())
    }
}
