//! A1 to A4: the five stats, rolling or buying them, and the values derived from them.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Dice, DiceSpec, FighterRules, Roll, Ruleset};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Stat {
    #[default]
    Str,
    Con,
    Dex,
    Int,
    Wil,
}

impl Stat {
    pub const ALL: [Stat; 5] = [Stat::Str, Stat::Con, Stat::Dex, Stat::Int, Stat::Wil];
}

/// A fighter's own numbers, before wounds, gear and effects.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    /// In the order of [`Stat::ALL`].
    pub scores: [i8; 5],
    pub level: u8,
}

impl Stats {
    pub fn score(&self, stat: Stat) -> i8 {
        self.scores[stat as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    Tiny,
    Small,
    #[default]
    Medium,
    Large,
    Huge,
    Gargantuan,
}

/// T1: a Tactics fighter's base numbers, before gear and effects.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TacticsStats {
    pub size: Size,
    pub defences: Defences,
    pub speed: u8,
    pub initiative: i8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defences {
    pub ac: u8,
    pub fortitude: u8,
    pub reflex: u8,
    pub will: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    #[default]
    Ac,
    Fortitude,
    Reflex,
    Will,
}

impl From<Defence> for Value {
    fn from(defence: Defence) -> Self {
        match defence {
            Defence::Ac => Value::Ac,
            Defence::Fortitude => Value::Fortitude,
            Defence::Reflex => Value::Reflex,
            Defence::Will => Value::Will,
        }
    }
}

impl TacticsStats {
    pub fn base(&self, value: Value) -> i32 {
        match value {
            Value::Ac => self.defences.ac.into(),
            Value::Fortitude => self.defences.fortitude.into(),
            Value::Reflex => self.defences.reflex.into(),
            Value::Will => self.defences.will.into(),
            Value::Speed => self.speed.into(),
            Value::Initiative => self.initiative.into(),
            _ => 0,
        }
    }
}

impl FighterRules {
    /// A2: rolls the dice for each stat.
    pub fn roll_stats(&self, dice: &mut impl Dice) -> [Roll; 5] {
        Stat::ALL.map(|_| {
            dice.throw(DiceSpec {
                count: self.rolled_dice,
                sides: 6,
            })
        })
    }

    /// A2: for each stat, the highest die, divided and rounded down.
    pub fn roll_scores(&self, dice: &mut impl Dice) -> [i8; 5] {
        self.roll_stats(dice).map(|roll| {
            let highest = roll.kept().map(|face| face.0).max();
            (highest.unwrap_or(0) / self.rolled_divisor) as i8
        })
    }

    /// A22: how many spells a fighter with these stats may know.
    pub fn spell_limit(&self, stats: &Stats) -> usize {
        let limit = i32::from(stats.score(Stat::Int)) + i32::from(self.spells_beyond_int);
        limit.max(0) as usize
    }
}

/// A3.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PointBuy {
    pub start: u8,
    pub points: u8,
    pub most: u8,
}

impl PointBuy {
    /// What the five scores add up to when every point is spent.
    pub fn total(&self) -> i32 {
        i32::from(self.start) * Stat::ALL.len() as i32 + i32::from(self.points)
    }

    pub fn allows(&self, scores: [i8; 5]) -> bool {
        let scores = scores.map(i32::from);
        let in_range = |score: &i32| (0..=self.most.into()).contains(score);
        scores.iter().all(in_range) && scores.iter().sum::<i32>() <= self.total()
    }
}

/// Any number on a fighter's sheet that gear or an effect can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Value {
    Str,
    Con,
    Dex,
    Int,
    Wil,
    Action,
    Stamina,
    Melee,
    Shooting,
    Initiative,
    Guard,
    Cover,
    Protection,
    Power,
    /// Added to the number that a move needs.
    MoveNeed,
    /// Added to the total of a counter (A48).
    Counter,
    /// Added to the total of a dispel (A48).
    Dispel,
    Ac,
    Fortitude,
    Reflex,
    Will,
    Speed,
    /// Added to a d20 attack.
    Attack,
    Damage,
}

impl Value {
    pub const ALL: [Value; 24] = {
        use Value::*;
        [
            Str, Con, Dex, Int, Wil, Action, Stamina, Melee, Shooting, Initiative, Guard, Cover,
            Protection, Power, MoveNeed, Counter, Dispel, Ac, Fortitude, Reflex, Will, Speed,
            Attack, Damage,
        ]
    };

    pub fn belongs_to(self, ruleset: Ruleset) -> bool {
        let is_shared = self.as_stat().is_some() || self == Value::Initiative;
        is_shared || (self >= Value::Ac) == (ruleset == Ruleset::Tactics)
    }

    /// A4: the stats that are added up to make this value.
    pub fn stats(self) -> &'static [Stat] {
        use Stat::*;
        match self {
            Value::Action => &[Str, Con],
            Value::Stamina => &[Con, Wil],
            Value::Melee => &[Str, Dex],
            Value::Shooting => &[Int, Wil],
            Value::Initiative => &[Dex, Int],
            _ => &[],
        }
    }

    /// A4, A21 and A32.
    pub fn adds_level(self) -> bool {
        !self.stats().is_empty() || matches!(self, Value::Cover | Value::Protection | Value::Power)
    }

    /// The stat that this value is, if it is one.
    pub fn as_stat(self) -> Option<Stat> {
        Stat::ALL.get(self as usize).copied()
    }
}

impl From<Stat> for Value {
    fn from(stat: Stat) -> Self {
        Value::ALL[stat as usize]
    }
}

/// What a piece of gear adds to each value. Written as a map: `{Guard: 2, Cover: 1}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Value, i8>", into = "BTreeMap<Value, i8>")]
pub struct Modifiers([i8; Value::ALL.len()]);

impl Modifiers {
    pub fn get(&self, value: Value) -> i8 {
        self.0[value as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Value, i8)> {
        let all = Value::ALL.into_iter().zip(self.0);
        all.filter(|&(_, amount)| amount != 0)
    }
}

impl From<BTreeMap<Value, i8>> for Modifiers {
    fn from(map: BTreeMap<Value, i8>) -> Self {
        Self(Value::ALL.map(|value| map.get(&value).copied().unwrap_or(0)))
    }
}

impl From<Modifiers> for BTreeMap<Value, i8> {
    fn from(modifiers: Modifiers) -> Self {
        modifiers.iter().collect()
    }
}
