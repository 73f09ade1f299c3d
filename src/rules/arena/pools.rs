//! The only ways in which pools, life and locks change. Each tells the log.

use crate::rules::*;

impl<T: Table> Game<'_, T> {
    /// Sets a pool, which holds no fewer than none and no more than the limit (A36).
    pub(super) fn set_pool(&mut self, pool: Pool, dice: i32, cause: PoolCause) {
        let dice = dice.clamp(0, self.rules().limits.dice_in_pool.into());
        let held = match pool {
            Pool::Action(fighter) => &mut self.table.fighter_mut(fighter).action.0,
            Pool::Stamina(fighter) => &mut self.table.fighter_mut(fighter).stamina.0,
            Pool::Mana => &mut self.table.mana_mut().0,
        };
        let change = dice - i32::from(*held);
        *held = dice as u8;
        if change != 0 {
            self.emit(|_| Event::PoolChanged {
                pool,
                change,
                cause,
            });
        }
    }

    pub(super) fn add_to_pool(&mut self, pool: Pool, dice: i32, cause: PoolCause) {
        self.set_pool(pool, i32::from(self.pool(pool)) + dice, cause);
    }

    /// Action dice that are granted can buy attacks that grant more, so a turn has only so many.
    pub(super) fn grant(&mut self, pool: Pool, mut dice: u8, origin: Means) {
        let limit = self.rules().limits.dice_in_pool;
        if let Pool::Action(_) = pool {
            let room = limit.saturating_sub(self.pool(pool));
            let granted = &mut self.table.turn_mut().dice_granted;
            dice = dice.min(room).min(limit.saturating_sub(*granted));
            *granted += dice;
        }
        self.add_to_pool(pool, dice.into(), PoolCause::Effect(origin));
    }

    pub(super) fn spend(&mut self, pool: Pool, dice: u8) {
        self.add_to_pool(pool, -i32::from(dice), PoolCause::Spent);
    }

    pub(super) fn spend_and_roll(&mut self, pool: Pool, dice: u8) -> Roll {
        self.spend(pool, dice);
        self.roll(dice)
    }

    /// A10.
    pub(super) fn lock_on_snake_eyes(&mut self, fighter: FighterId, kind: RollKind, roll: &Roll) {
        if self.rules().round.is_snake_eyes(roll) {
            self.table.fighter_mut(fighter).locks.insert(kind);
            self.emit(|_| Event::Locked(fighter, kind));
        }
    }

    /// A30. The dead stay dead, and nobody has more than their full life.
    pub(super) fn change_life(&mut self, fighter: FighterId, by: i32, cause: LifeCause) {
        let life = self.table.fighter_mut(fighter).life;
        let before = i32::from(life.now);
        let after = (before + by).clamp(0, life.full.into());
        if before == 0 || after == before {
            return;
        }
        life.now = after as u8;
        self.emit(|_| Event::LifeChanged {
            fighter,
            change: after - before,
            cause,
        });
    }

    /// A33. Stamina comes back up to the fighter's Stamina as it now is.
    pub(super) fn heal(&mut self, fighter: FighterId, vital: Vital, amount: u8, origin: Means) {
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
