//! A fighter's sheet: their components, read with the rules in hand.

use std::ops::Deref;

use super::{
    AttackKind, Cell, FighterId, FighterRef, GearId, Health, Means, RollKind, Setup, Side, Source,
    Stat, Status, Tally, Value,
};

#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub id: FighterId,
    pub setup: &'a Setup,
    pub parts: FighterRef<'a>,
}

impl<'a> Deref for Sheet<'a> {
    type Target = FighterRef<'a>;

    fn deref(&self) -> &FighterRef<'a> {
        &self.parts
    }
}

impl<'a> Sheet<'a> {
    pub fn side(&self) -> Side {
        self.identity.side
    }

    pub fn cell(&self) -> Cell {
        self.position.0
    }

    pub fn health(&self) -> Health {
        self.life.health(&self.setup.rules.damage)
    }

    pub fn is_standing(&self) -> bool {
        self.health().is_standing()
    }

    /// Standing or dying: still on the board.
    pub fn is_alive(&self) -> bool {
        self.life.now > 0
    }

    /// By snake eyes or by an effect.
    pub fn is_locked(&self, kind: RollKind) -> bool {
        self.locks.contains(kind) || self.locking_effect(kind).is_some()
    }

    pub fn locking_effect(&self, kind: RollKind) -> Option<Means> {
        let mut effects = self.effects.iter().map(|(_, effect)| effect);
        Some(
            effects
                .find(|effect| effect.status == Status::Lock(kind))?
                .origin,
        )
    }

    pub fn weapons_of(&self, kind: AttackKind) -> impl Iterator<Item = GearId> + use<'a> {
        let setup = self.setup;
        let is_kind = move |&weapon: &GearId| setup[weapon].attack_kind() == Some(kind);
        self.kit.weapons().filter(is_kind)
    }

    pub fn value(&self, value: Value) -> i32 {
        self.tally(value)
    }

    /// A value that counts dice: never below none, never above what a pool holds (A8, A36).
    pub fn dice(&self, value: Value) -> u8 {
        let most = self.setup.rules.limits.dice_in_pool;
        self.value(value).clamp(0, most.into()) as u8
    }

    pub fn tally<T: Tally>(&self, value: Value) -> T {
        let mut tally = T::default();
        self.add_value(value, &mut tally);
        tally
    }

    pub fn add_value(&self, value: Value, tally: &mut impl Tally) {
        if let Some(stat) = value.as_stat() {
            return self.add_stat(stat, value, tally);
        }
        for &stat in value.stats() {
            self.add_stat(stat, value, tally);
        }
        if value.adds_level() {
            tally.add(value, Source::Level, self.stats.level);
        }
        self.add_modifiers(value, value, tally);
    }

    /// Adds a stat as it now is, wound included (A30), as a part of `whole`.
    pub fn add_stat(&self, stat: Stat, whole: Value, tally: &mut impl Tally) {
        tally.add(whole, Source::Stat(stat), self.stats.score(stat));
        if self.health() != Health::Healthy {
            let penalty = i32::from(self.setup.rules.damage.wound_penalty);
            tally.add(whole, Source::Wound, -penalty);
        }
        self.add_modifiers(stat.into(), whole, tally);
    }

    fn add_modifiers(&self, value: Value, whole: Value, tally: &mut impl Tally) {
        for gear in self.kit.all() {
            let amount = self.setup[gear].modifiers.get(value);
            tally.add(whole, Source::Gear(gear), amount);
        }
        for (_, effect) in self.effects.iter() {
            if let Status::Modify(modified, amount) = effect.status
                && modified == value
            {
                tally.add(whole, Source::Effect(effect.origin), amount);
            }
        }
    }
}
