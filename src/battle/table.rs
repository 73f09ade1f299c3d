//! Implements the rules' `State` and `Table` for the components and resources of the live match.

use bevy_ecs::{prelude::*, query::QueryData, system::SystemParam};

use super::{MatchDice, MatchSetup, PendingEvents, Roster};
use crate::rules::{
    self, ActionPool, Board, Dice, Effects, Fighter, FighterId, FighterMut, FighterRef, Frame,
    Game, Hands, Holds, Identity, Kit, Life, Locks, ManaPool, Order, Position, Powers, Reserve,
    Spellbook, Stack, StaminaPool, Stance, State, Stats, Table, TacticsStats, Turn,
};

const IN_ROSTER: &str = "every entity in the roster has all the components of a fighter";

#[derive(QueryData)]
#[query_data(mutable)]
struct FighterParts {
    identity: &'static mut Identity,
    stats: &'static mut Stats,
    action: &'static mut ActionPool,
    stamina: &'static mut StaminaPool,
    life: &'static mut Life,
    position: &'static mut Position,
    locks: &'static mut Locks,
    effects: &'static mut Effects,
    kit: &'static mut Kit,
    spellbook: &'static mut Spellbook,
    tactics_stats: &'static mut TacticsStats,
    stance: &'static mut Stance,
    hands: &'static mut Hands,
    powers: &'static mut Powers,
    reserve: &'static mut Reserve,
}

#[derive(SystemParam)]
pub struct LiveTable<'w, 's> {
    setup: Res<'w, MatchSetup>,
    data: MatchData<'w, 's>,
}

#[derive(SystemParam)]
pub struct MatchData<'w, 's> {
    fighters: Query<'w, 's, FighterParts>,
    roster: ResMut<'w, Roster>,
    board: ResMut<'w, Board>,
    holds: ResMut<'w, Holds>,
    mana: ResMut<'w, ManaPool>,
    order: ResMut<'w, Order>,
    turn: ResMut<'w, Turn>,
    stack: ResMut<'w, Stack>,
    dice: ResMut<'w, MatchDice>,
    events: ResMut<'w, PendingEvents>,
    commands: Commands<'w, 's>,
}

impl<'w, 's> LiveTable<'w, 's> {
    pub fn game(&mut self) -> Game<'_, &mut MatchData<'w, 's>> {
        Game {
            setup: &self.setup.0,
            table: &mut self.data,
        }
    }

    /// Pops the top frame of the stack.
    pub fn pop(&mut self) -> Option<Frame> {
        self.data.stack.pop()
    }
}

impl State for &mut MatchData<'_, '_> {
    fn fighter_count(&self) -> usize {
        self.roster.0.len()
    }

    fn fighter(&self, id: FighterId) -> FighterRef<'_> {
        let parts = self
            .fighters
            .get(self.roster.0[id.index()])
            .expect(IN_ROSTER);
        FighterRef {
            identity: parts.identity,
            stats: parts.stats,
            action: parts.action,
            stamina: parts.stamina,
            life: parts.life,
            position: parts.position,
            locks: parts.locks,
            effects: parts.effects,
            kit: parts.kit,
            spellbook: parts.spellbook,
            tactics_stats: parts.tactics_stats,
            stance: parts.stance,
            hands: parts.hands,
            powers: parts.powers,
            reserve: parts.reserve,
        }
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn holds(&self) -> &Holds {
        &self.holds
    }

    fn mana(&self) -> ManaPool {
        *self.mana
    }

    fn order(&self) -> &Order {
        &self.order
    }

    fn turn(&self) -> Turn {
        *self.turn
    }

    fn stack(&self) -> &Stack {
        &self.stack
    }
}

impl Table for &mut MatchData<'_, '_> {
    type Dice = dyn Dice + Send + Sync;
    type Log = Vec<rules::Event>;

    fn fighter_mut(&mut self, id: FighterId) -> FighterMut<'_> {
        let entity = self.roster.0[id.index()];
        let parts = self.fighters.get_mut(entity).expect(IN_ROSTER);
        FighterMut {
            identity: parts.identity.into_inner(),
            stats: parts.stats.into_inner(),
            action: parts.action.into_inner(),
            stamina: parts.stamina.into_inner(),
            life: parts.life.into_inner(),
            position: parts.position.into_inner(),
            locks: parts.locks.into_inner(),
            effects: parts.effects.into_inner(),
            kit: parts.kit.into_inner(),
            spellbook: parts.spellbook.into_inner(),
            tactics_stats: parts.tactics_stats.into_inner(),
            stance: parts.stance.into_inner(),
            hands: parts.hands.into_inner(),
            powers: parts.powers.into_inner(),
            reserve: parts.reserve.into_inner(),
        }
    }

    fn spawn(&mut self, fighter: Fighter) {
        let id = FighterId(self.roster.0.len() as u8);
        let entity = self.commands.spawn((id, fighter)).id();
        self.roster.0.push(entity);
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn holds_mut(&mut self) -> &mut Holds {
        &mut self.holds
    }

    fn mana_mut(&mut self) -> &mut ManaPool {
        &mut self.mana
    }

    fn order_mut(&mut self) -> &mut Order {
        &mut self.order
    }

    fn turn_mut(&mut self) -> &mut Turn {
        &mut self.turn
    }

    fn stack_mut(&mut self) -> &mut Stack {
        &mut self.stack
    }

    fn dice(&mut self) -> &mut Self::Dice {
        &mut *self.dice.0
    }

    fn log(&mut self) -> &mut Self::Log {
        &mut self.events.0
    }
}
