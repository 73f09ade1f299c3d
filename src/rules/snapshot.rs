//! A whole match as one flat value, cheap to copy and to play on.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{
    Board, Cell, Dice, Entrant, Fighter, FighterId, FighterMut, FighterRef, Game, Holds, Identity,
    Life, Log, MAX_FIGHTERS, ManaPool, Order, Position, Setup, Stack, StaminaPool, Stance, State,
    Table, Turn,
};

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub fighters: ArrayVec<Fighter, MAX_FIGHTERS>,
    pub board: Board,
    pub holds: Holds,
    pub mana: ManaPool,
    pub order: Order,
    pub turn: Turn,
    pub stack: Stack,
}

impl Clone for Snapshot {
    fn clone(&self) -> Self {
        Self::of(&self)
    }

    /// Copies only the fighters that there are, which a search does for every sample.
    fn clone_from(&mut self, source: &Self) {
        let Self {
            fighters,
            board,
            holds,
            mana,
            order,
            turn,
            stack,
        } = source;
        self.fighters.clone_from(fighters);
        self.order.clone_from(order);
        self.stack.clone_from(stack);
        (self.board, self.holds, self.mana, self.turn) = (*board, *holds, *mana, *turn);
    }
}

/// A read-only view of a match.
pub type GameView<'a> = Game<'a, &'a Snapshot>;

impl Snapshot {
    /// The match before its first die is rolled.
    pub fn opening(setup: &Setup) -> Self {
        let to_fighter = |entrant: &Entrant| {
            let identity = Identity {
                profile: entrant.profile,
                side: entrant.side,
                summoned: false,
            };
            let fighter = setup.new_fighter(identity, entrant.cell);
            let (life, is_awaited) = (fighter.life.after(entrant.wear.life), entrant.arrives > 1);
            Fighter {
                spellbook: entrant.spellbook.unwrap_or(fighter.spellbook),
                life: if is_awaited {
                    Life { now: 0, ..life }
                } else {
                    life
                },
                stance: Stance {
                    is_awaited,
                    is_out: is_awaited,
                    is_noncombatant: entrant.is_noncombatant,
                    ..fighter.stance
                },
                stamina: StaminaPool(fighter.stamina.0.saturating_sub(entrant.wear.stamina)),
                ..fighter
            }
        };
        let mut order = Order::default();
        (0..setup.entrants.len() as u8).for_each(|id| order.append(FighterId(id)));
        Self {
            fighters: setup.entrants.iter().map(to_fighter).collect(),
            board: setup.board(),
            holds: Holds::default(),
            mana: ManaPool(0),
            order,
            turn: Turn::default(),
            stack: Stack::opening(),
        }
    }

    pub fn of(state: &impl State) -> Self {
        let ids = (0..state.fighter_count() as u8).map(FighterId);
        Self {
            fighters: ids.map(|id| state.fighter(id).copied()).collect(),
            board: *state.board(),
            holds: *state.holds(),
            mana: state.mana(),
            order: state.order().clone(),
            turn: state.turn(),
            stack: state.stack().clone(),
        }
    }

    pub fn view<'a>(&'a self, setup: &'a Setup) -> GameView<'a> {
        Game { setup, table: self }
    }

    pub fn play<'a, D: Dice, L: Log>(
        &'a mut self,
        setup: &'a Setup,
        dice: &'a mut D,
        log: &'a mut L,
    ) -> Game<'a, Playout<'a, D, L>> {
        let table = Playout {
            snapshot: self,
            dice,
            log,
        };
        Game { setup, table }
    }

    /// Sets a fighter's position without applying any rule, for example to see what they could do from there.
    pub fn place(&mut self, fighter: FighterId, cell: Cell) {
        self.fighters[fighter.index()].position = Position(cell);
    }
}

/// A snapshot with dice and a log, ready to be played on.
pub struct Playout<'a, D, L> {
    snapshot: &'a mut Snapshot,
    dice: &'a mut D,
    log: &'a mut L,
}

/// Anything that keeps its state in a snapshot.
pub trait HasSnapshot {
    fn snapshot(&self) -> &Snapshot;
}

impl HasSnapshot for &Snapshot {
    fn snapshot(&self) -> &Snapshot {
        self
    }
}

impl<D, L> HasSnapshot for Playout<'_, D, L> {
    fn snapshot(&self) -> &Snapshot {
        self.snapshot
    }
}

impl<T: HasSnapshot> State for T {
    fn fighter_count(&self) -> usize {
        self.snapshot().fighters.len()
    }

    fn fighter(&self, id: FighterId) -> FighterRef<'_> {
        self.snapshot().fighters[id.index()].parts()
    }

    fn board(&self) -> &Board {
        &self.snapshot().board
    }

    fn holds(&self) -> &Holds {
        &self.snapshot().holds
    }

    fn mana(&self) -> ManaPool {
        self.snapshot().mana
    }

    fn order(&self) -> &Order {
        &self.snapshot().order
    }

    fn turn(&self) -> Turn {
        self.snapshot().turn
    }

    fn stack(&self) -> &Stack {
        &self.snapshot().stack
    }
}

impl<D: Dice, L: Log> Table for Playout<'_, D, L> {
    type Dice = D;
    type Log = L;

    fn fighter_mut(&mut self, id: FighterId) -> FighterMut<'_> {
        self.snapshot.fighters[id.index()].parts_mut()
    }

    fn spawn(&mut self, fighter: Fighter) {
        self.snapshot.fighters.push(fighter);
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.snapshot.board
    }

    fn holds_mut(&mut self) -> &mut Holds {
        &mut self.snapshot.holds
    }

    fn mana_mut(&mut self) -> &mut ManaPool {
        &mut self.snapshot.mana
    }

    fn order_mut(&mut self) -> &mut Order {
        &mut self.snapshot.order
    }

    fn turn_mut(&mut self) -> &mut Turn {
        &mut self.snapshot.turn
    }

    fn stack_mut(&mut self) -> &mut Stack {
        &mut self.snapshot.stack
    }

    fn dice(&mut self) -> &mut D {
        self.dice
    }

    fn log(&mut self) -> &mut L {
        self.log
    }
}
