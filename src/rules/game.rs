//! The traits through which the rules read and change a match.
//!
//! [`State`] and [`Table`] have two implementations: the ECS world of a live battle, and the flat [`Snapshot`] that
//! the AI and the simulator use. The rules are written once, against [`Game`].

use bevy_ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::{
    Aim, ArenaRules, Band, Board, Cell, CellSet, Decision, Dice, DiceSpec, Event, Fighter,
    FighterId, FighterMut, FighterRef, FighterSet, Frame, Holds, Log, Order, Pool, Question,
    Refusal, Roll, Rules, Ruleset, Setup, Sheet, Stack, TacticsRules, Turn,
};

/// A6: the dice that all fighters cast and dispel with.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ManaPool(pub u8);

/// Read access to a match.
pub trait State {
    fn fighter_count(&self) -> usize;
    fn fighter(&self, id: FighterId) -> FighterRef<'_>;
    fn board(&self) -> &Board;
    fn holds(&self) -> &Holds;
    fn mana(&self) -> ManaPool;
    fn order(&self) -> &Order;
    fn turn(&self) -> Turn;
    fn stack(&self) -> &Stack;
}

/// Write access to a match, its dice and its event log.
pub trait Table: State {
    type Dice: Dice + ?Sized;
    type Log: Log;

    fn fighter_mut(&mut self, id: FighterId) -> FighterMut<'_>;
    /// The new fighter cannot be read until the current step of the phase has ended.
    fn spawn(&mut self, fighter: Fighter);
    fn board_mut(&mut self) -> &mut Board;
    fn holds_mut(&mut self) -> &mut Holds;
    fn mana_mut(&mut self) -> &mut ManaPool;
    fn order_mut(&mut self) -> &mut Order;
    fn turn_mut(&mut self) -> &mut Turn;
    fn stack_mut(&mut self) -> &mut Stack;
    fn dice(&mut self) -> &mut Self::Dice;
    fn log(&mut self) -> &mut Self::Log;
}

/// A match: its fixed setup and its changing state.
#[derive(Clone, Copy)]
pub struct Game<'a, T> {
    pub setup: &'a Setup,
    pub table: T,
}

impl<'a, T: State> Game<'a, T> {
    pub fn rules(&self) -> &'a Rules {
        &self.setup.rules
    }

    pub fn ruleset(&self) -> Ruleset {
        self.setup.rules.ruleset()
    }

    pub fn arena_rules(&self) -> &'a ArenaRules {
        self.setup.arena_rules()
    }

    pub fn tactics_rules(&self) -> &'a TacticsRules {
        self.setup.tactics_rules()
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
        let side = self.fighter(of).team();
        self.fighters()
            .filter(move |other| other.team() != side && other.is_standing())
    }

    /// Whether a fighter arrives in the next round.
    #[cfg(feature = "gui")]
    pub fn is_announced(&self, fighter: FighterId) -> bool {
        self.fighter(fighter).stance.is_awaited
            && self.setup.entrants[fighter.index()].arrives - 1 <= self.table.order().round
    }

    pub fn occupant(&self, cell: Cell) -> Option<FighterId> {
        let here = self.living().find(|fighter| fighter.cell() == cell);
        here.map(|fighter| fighter.id)
    }

    pub fn taken_cells(&self) -> CellSet {
        self.living().map(|fighter| fighter.cell()).collect()
    }

    /// A12: only standing enemies block a path.
    pub fn blockers(&self, mover: FighterId) -> CellSet {
        self.standing_enemies(mover)
            .map(|enemy| enemy.cell())
            .collect()
    }

    pub fn check_free(&self, cell: Cell) -> Result<(), Refusal> {
        Refusal::NotFloor.unless(self.table.board().floor().contains(cell))?;
        Refusal::CellTaken.unless(self.occupant(cell).is_none())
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
        let bands = &self.arena_rules().bands;
        bands.between(self.fighter(a).cell(), self.fighter(b).cell())
    }

    /// Whether two fighters are at Contact, or in Tactics adjacent.
    pub fn are_touching(&self, a: FighterId, b: FighterId) -> bool {
        let rules = self.rules();
        rules.is_within(
            rules.touch_range(),
            self.fighter(a).cell(),
            self.fighter(b).cell(),
        )
    }

    /// The first fighter in turn order who is in `among` and passes `test`.
    pub fn first_of(&self, among: FighterSet, test: impl Fn(&Sheet) -> bool) -> Option<FighterId> {
        let mut in_order = self.table.order().fighters();
        in_order.find(|&id| among.contains(id) && test(&self.fighter(id)))
    }

    /// The fighter nearest to `to` who passes `test`. A tie goes to the earlier in turn order.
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

    /// Rolls six-sided dice.
    pub fn roll(&mut self, count: u8) -> Roll {
        self.throw(DiceSpec { count, sides: 6 })
    }

    pub fn throw(&mut self, dice: DiceSpec) -> Roll {
        self.table.dice().throw(dice)
    }
}
