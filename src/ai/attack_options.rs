//! A Tactics fighter's attacks, reduced to numbers that are quick to evaluate from every square.

use arrayvec::ArrayVec;

use crate::odds;
use crate::rules::common::reach;
use crate::rules::tactics::{d20, modifiers};
use crate::rules::{
    Action, ActionSource, AttackKind, D20, GearId, MAX_POWERS, MAX_WEAPONS, Reach, Setup, Sheet,
    UseLimit, Value,
};

/// One for each weapon and each power, and the unarmed strike.
pub const MAX_ATTACK_OPTIONS: usize = MAX_WEAPONS + MAX_POWERS + 1;

pub type AttackOptions = ArrayVec<AttackOption, MAX_ATTACK_OPTIONS>;

#[derive(Clone, Copy)]
pub struct AttackOption {
    pub source: ActionSource,
    pub kind: AttackKind,
    pub range: u8,
    /// The weapon that must be in hand.
    pub weapon: Option<GearId>,
    /// Whether the attack has no per-battle limit.
    pub is_at_will: bool,
    pub against: Value,
    /// The mean damage of a hit.
    pub damage: f64,
    bonus: i32,
}

/// All of a fighter's attacks, including those of weapons that are not in hand.
pub fn of(sheet: &Sheet) -> AttackOptions {
    let others =
        reach::attacks_of(sheet).filter(|source| !matches!(source, ActionSource::Weapon(_)));
    let all = sheet.kit.weapons().map(ActionSource::Weapon).chain(others);
    all.filter_map(|source| AttackOption::new(sheet, source))
        .collect()
}

pub fn is_at_will(setup: &Setup, source: ActionSource) -> bool {
    let limit = setup.spec(source).and_then(|spec| spec.limit);
    !matches!(limit, Some(UseLimit::PerBattle(_)))
}

pub fn range_of(setup: &Setup, source: ActionSource) -> u8 {
    match reach::range_of(setup, source) {
        Reach::Squares(squares) => squares,
        _ => 0,
    }
}

impl AttackOption {
    /// `None` for a power that lacks its weapon.
    fn new(sheet: &Sheet, source: ActionSource) -> Option<Self> {
        let (setup, spec) = (sheet.setup, sheet.setup.attack(source)?);
        let (least, most) = match spec.damage {
            Some(_) => modifiers::damage_range(sheet, source)?.into_inner(),
            // An attack with no damage counts as 1, as its riders are still a reason to come within range.
            None => (1, 1),
        };
        Some(Self {
            source,
            kind: spec.kind,
            range: range_of(setup, source),
            weapon: d20::weapon_used(sheet, source),
            is_at_will: is_at_will(setup, source),
            against: modifiers::ability_and_defence(setup, source).1.into(),
            damage: f64::from(least + most) / 2.0,
            bonus: modifiers::attack_bonus(sheet, source),
        })
    }

    /// The expected damage against `defence`, with `modifier` added to the roll.
    pub fn expected(&self, defence: i32, modifier: i32) -> f64 {
        let need = (defence - self.bonus - modifier).clamp(2, D20.into());
        odds::d20_at_least(need) * self.damage
    }

    pub fn is_in_hand(&self, sheet: &Sheet) -> bool {
        self.weapon.is_none_or(|weapon| sheet.hands.holds(weapon))
    }

    /// The action that makes this attack.
    pub fn action(&self) -> Action {
        match (self.source, self.kind) {
            (ActionSource::Weapon(weapon), AttackKind::Melee) => Action::Strike(weapon),
            (ActionSource::Weapon(weapon), AttackKind::Ranged) => Action::Shoot(weapon),
            (ActionSource::Power(power), _) => Action::Use(power),
            _ => Action::StrikeUnarmed,
        }
    }
}
