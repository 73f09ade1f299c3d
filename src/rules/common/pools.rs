//! The only functions that change pools, life, locks and hands. Each emits an event.

use super::grab;
use crate::rules::common::moments;
use crate::rules::{
    ActionSource, Event, FighterId, Game, GearId, Handling, Health, LifeCause, Log, Moment, Pool,
    PoolCause, Roll, RollKind, Ruleset, Table, Value, Vital,
};

impl<T: Table> Game<'_, T> {
    /// Sets a pool, clamped between 0 and the pool limit (A36).
    pub(in crate::rules) fn set_pool(&mut self, pool: Pool, dice: i32, cause: PoolCause) {
        let dice = dice.clamp(0, self.rules().pool_limit().into());
        let held = match pool {
            Pool::Action(fighter) => &mut self.table.fighter_mut(fighter).action.0,
            Pool::Stamina(fighter) => &mut self.table.fighter_mut(fighter).stamina.0,
            Pool::Mana => &mut self.table.mana_mut().0,
        };
        let change = dice - i32::from(*held);
        *held = dice as u8;
        if change != 0 {
            let turn = self.table.turn().fighter;
            self.table.log().count_dice(turn, pool, change, cause);
            self.emit(|_| Event::PoolChanged {
                pool,
                change,
                cause,
            });
        }
    }

    pub(in crate::rules) fn add_to_pool(&mut self, pool: Pool, dice: i32, cause: PoolCause) {
        self.set_pool(pool, i32::from(self.pool(pool)) + dice, cause);
    }

    /// Granted action dice can pay for attacks that grant more, so the total granted in a turn is capped.
    pub(in crate::rules) fn grant(&mut self, pool: Pool, mut dice: u8, origin: ActionSource) {
        let limit = self.rules().pool_limit();
        if let Pool::Action(_) = pool {
            let room = limit.saturating_sub(self.pool(pool));
            let granted = &mut self.table.turn_mut().dice_granted;
            dice = dice.min(room).min(limit.saturating_sub(*granted));
            *granted += dice;
        }
        self.add_to_pool(pool, dice.into(), PoolCause::Effect(origin));
    }

    pub(in crate::rules) fn spend(&mut self, pool: Pool, dice: u8) {
        self.add_to_pool(pool, -i32::from(dice), PoolCause::Spent);
    }

    pub(in crate::rules) fn spend_and_roll(&mut self, pool: Pool, dice: u8) -> Roll {
        self.spend(pool, dice);
        self.roll(dice)
    }

    /// A10.
    pub(in crate::rules) fn lock_on_snake_eyes(
        &mut self,
        fighter: FighterId,
        kind: RollKind,
        roll: &Roll,
    ) {
        if self.arena_rules().round.is_snake_eyes(roll) {
            self.table.fighter_mut(fighter).locks.insert(kind);
            self.emit(|_| Event::Locked(fighter, kind));
        }
    }

    /// A30 and T2. The dead stay dead, and nobody has more than their full life.
    pub(in crate::rules) fn change_life(&mut self, fighter: FighterId, by: i32, cause: LifeCause) {
        let health = self.fighter(fighter).health();
        let life = self.table.fighter_mut(fighter).life;
        let before = i32::from(life.now);
        let after = (before + by).clamp(0, life.full.into());
        if health == Health::Dead || after == before {
            return;
        }
        life.now = after as u8;
        self.emit(|_| Event::LifeChanged {
            fighter,
            change: after - before,
            cause,
        });
        if after == 0 && self.ruleset() == Ruleset::Tactics {
            self.knock_prone(fighter);
        }
        grab::end_broken(self);
        if health.is_standing()
            && !self.fighter(fighter).is_standing()
            && cause != LifeCause::Withdrawal
        {
            moments::queue(self, fighter, Moment::Falls, fighter);
        }
    }

    pub(in crate::rules) fn knock_prone(&mut self, fighter: FighterId) {
        if !std::mem::replace(&mut self.table.fighter_mut(fighter).stance.prone, true) {
            self.emit(|_| Event::FellProne(fighter));
        }
    }

    pub(in crate::rules) fn handle(&mut self, fighter: FighterId, gear: GearId, how: Handling) {
        self.table.fighter_mut(fighter).handle(gear, how);
        self.emit(|_| Event::Handled { fighter, gear, how });
    }

    /// A33. Stamina is restored up to the fighter's current Stamina value.
    pub(in crate::rules) fn heal(
        &mut self,
        fighter: FighterId,
        vital: Vital,
        amount: u8,
        origin: ActionSource,
    ) {
        match vital {
            Vital::Life => self.change_life(fighter, amount.into(), LifeCause::Healing(origin)),
            Vital::Stamina => {
                let sheet = self.fighter(fighter);
                let room = sheet.dice(Value::Stamina).saturating_sub(sheet.stamina.0);
                let gained = amount.min(room).into();
                self.add_to_pool(Pool::Stamina(fighter), gained, PoolCause::Effect(origin));
            }
        }
    }
}
