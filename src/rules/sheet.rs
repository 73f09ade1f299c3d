//! A fighter's sheet: their components together with the setup, from which derived values are computed.

use std::ops::Deref;

use super::{
    ActionSource, AttackKind, Cell, EffectSlot, FighterId, FighterRef, GearId, HANDS, Health,
    RollKind, Rules, Ruleset, Setup, Side, Stat, Status, Tally, TermSource, Value,
};
use crate::rules::Borne;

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

    /// The side that they count for, whichever they are made to fight for.
    pub fn own_side(&self) -> Side {
        self.stance.own_side.unwrap_or(self.identity.side)
    }

    /// Fighters of the same team are allies, and all others are enemies (A56).
    pub fn team(&self) -> Side {
        self.setup[self.side()].team
    }

    pub fn own_team(&self) -> Side {
        self.setup[self.own_side()].team
    }

    /// Whether they keep their side in the match, hold zones, and matter to the judges.
    pub fn counts(&self) -> bool {
        !self.identity.summoned && !self.stance.is_noncombatant
    }

    /// Down or dead. One who has yet to arrive is off the board as the dead are, but has not fallen.
    pub fn has_fallen(&self) -> bool {
        !self.is_standing() && !self.stance.is_awaited
    }

    /// The life that they can lose before they are down.
    pub fn life_to_fall(&self) -> u8 {
        match &self.setup.rules {
            Rules::Arena(rules) => self
                .life
                .now
                .saturating_sub(rules.damage.dying_at.min(self.life.full - 1)),
            Rules::Tactics(_) => self.life.now,
        }
    }

    pub fn stacks_of(&self, status: &str) -> u8 {
        let wanted = self.setup.status_named(status);
        self.effects
            .named()
            .find(|(_, it)| Some(it.id) == wanted)
            .map_or(0, |(_, it)| it.stacks)
    }

    pub fn cell(&self) -> Cell {
        self.position.0
    }

    pub fn health(&self) -> Health {
        match (&self.setup.rules, self.life.now) {
            (Rules::Arena(rules), _) => self.life.health(&rules.damage),
            _ if self.stance.is_out => Health::Dead,
            (_, 0) => Health::Dying,
            (_, now) if now <= self.life.full / 2 => Health::Wounded,
            _ => Health::Healthy,
        }
    }

    pub fn is_standing(&self) -> bool {
        self.health().is_standing()
    }

    /// Standing or dying: still on the board.
    pub fn is_alive(&self) -> bool {
        self.health() != Health::Dead
    }

    /// Whether this kind of roll is locked, by snake eyes or by an effect.
    pub fn is_locked(&self, kind: RollKind) -> bool {
        self.locks.contains(kind)
            || self.stance.forgoes(kind)
            || self.locking_effect(kind).is_some()
    }

    pub fn locking_effect(&self, kind: RollKind) -> Option<ActionSource> {
        let mut effects = self.effects.iter().map(|(_, effect)| effect);
        effects.find_map(|effect| match effect.status {
            Status::Named(Borne { id, .. }) => {
                let status = &self.setup[id];
                (status.locks.contains(&kind)
                    || (kind == RollKind::Casting && status.form.is_some()))
                .then_some(ActionSource::Status(id))
            }
            status => (status == Status::Lock(kind)).then_some(effect.origin),
        })
    }

    /// The weapons that can be used without first being taken in hand.
    pub fn weapons_at_hand(&self) -> impl Iterator<Item = GearId> + use<'a> {
        let (hands, uses_any) = (*self.hands, !self.setup.rules.tracks_hands());
        self.kit
            .weapons()
            .filter(move |&weapon| uses_any || hands.holds(weapon))
    }

    /// The gear whose modifiers and moments currently apply.
    pub fn gear_in_use(&self) -> impl Iterator<Item = GearId> + use<'a> {
        let (kit, hands, uses_all) = (
            self.parts.kit,
            self.parts.hands,
            !self.setup.rules.tracks_hands(),
        );
        let is_in_use =
            move |&gear: &GearId| uses_all || kit.armour == Some(gear) || hands.holds(gear);
        kit.all().filter(is_in_use).chain(kit.origin_and_traits())
    }

    /// The number of hands that hold neither gear nor a grabbed fighter.
    pub fn free_hands(&self) -> u8 {
        let holding: u8 = self.hands.iter().map(|gear| self.setup[gear].hands).sum();
        HANDS.saturating_sub(holding + u8::from(self.grabbing().is_some()))
    }

    pub fn grabbing(&self) -> Option<FighterId> {
        match self.effects.get(EffectSlot::GRAB)?.status {
            Status::Grabbing(target) => Some(target),
            _ => None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.effects.get(EffectSlot::RUN).is_some()
    }

    /// The weapons at hand that make this kind of attack.
    pub fn weapons_of(&self, kind: AttackKind) -> impl Iterator<Item = GearId> + use<'a> {
        let setup = self.setup;
        let is_kind = move |&weapon: &GearId| setup[weapon].attack_kind() == Some(kind);
        self.weapons_at_hand().filter(is_kind)
    }

    pub fn value(&self, value: Value) -> i32 {
        self.tally(value)
    }

    /// A value that counts dice, clamped between 0 and the pool limit (A8, A36).
    pub fn dice(&self, value: Value) -> u8 {
        let most = self.setup.rules.pool_limit();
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
        if self.setup.rules.ruleset() == Ruleset::Tactics {
            tally.add(value, TermSource::Base, self.tactics_stats.base(value));
            return self.add_modifiers(value, value, tally);
        }
        for &stat in value.stats() {
            self.add_stat(stat, value, tally);
        }
        if value.adds_level() {
            tally.add(value, TermSource::Level, self.stats.level);
        }
        self.add_modifiers(value, value, tally);
    }

    /// Adds a stat with its modifiers and any wound penalty (A30), as terms of `whole`.
    pub fn add_stat(&self, stat: Stat, whole: Value, tally: &mut impl Tally) {
        tally.add(whole, TermSource::Stat(stat), self.stats.score(stat));
        if let Rules::Arena(rules) = &self.setup.rules
            && self.health() != Health::Healthy
        {
            let penalty = i32::from(rules.damage.wound_penalty);
            tally.add(whole, TermSource::Wound, -penalty);
        }
        self.add_modifiers(stat.into(), whole, tally);
    }

    fn add_modifiers(&self, value: Value, whole: Value, tally: &mut impl Tally) {
        // `for_each` is faster than a `for` loop over chained iterators, and every sum runs this.
        self.gear_in_use().for_each(|gear| {
            tally.add(
                whole,
                TermSource::Gear(gear),
                self.setup[gear].modifiers.get(value),
            )
        });
        for (_, effect) in self.effects.iter() {
            match effect.status {
                Status::Modify(modified, amount) if modified == value => {
                    tally.add(whole, TermSource::Effect(effect.origin), amount)
                }
                Status::Named(Borne { id, stacks, .. }) => {
                    let amount = i32::from(self.setup[id].modifiers.get(value)) * i32::from(stacks);
                    tally.add(whole, TermSource::Effect(ActionSource::Status(id)), amount);
                }
                _ => {}
            }
        }
    }
}
