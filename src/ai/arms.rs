//! A Tactics fighter's attacks, boiled down to numbers that are quick to weigh from every square.

use arrayvec::ArrayVec;

use crate::odds;
use crate::rules::common::reach;
use crate::rules::tactics::{d20, modifiers};
use crate::rules::*;

/// Each weapon, each power, and the body.
pub const MAX_ARMS: usize = MAX_WEAPONS + MAX_POWERS + 1;

pub type Arms = ArrayVec<Arm, MAX_ARMS>;

#[derive(Clone, Copy)]
pub struct Arm {
    pub source: ActionSource,
    pub kind: AttackKind,
    pub range: u8,
    /// What must be in hand for it.
    pub weapon: Option<GearId>,
    /// Whether it can be counted on turn after turn.
    pub is_at_will: bool,
    pub against: Value,
    /// The mean of a hit.
    pub damage: f64,
    bonus: i32,
}

/// With every weapon that is carried, in hand or not.
pub fn of(sheet: &Sheet) -> Arms {
    let others =
        reach::attacks_of(sheet).filter(|source| !matches!(source, ActionSource::Weapon(_)));
    let all = sheet.kit.weapons().map(ActionSource::Weapon).chain(others);
    all.filter_map(|source| Arm::new(sheet, source)).collect()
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

impl Arm {
    /// `None` for a power that lacks its weapon.
    fn new(sheet: &Sheet, source: ActionSource) -> Option<Self> {
        let (setup, spec) = (sheet.setup, sheet.setup.attack(source)?);
        let (least, most) = match spec.damage {
            Some(_) => modifiers::damage_range(sheet, source)?.into_inner(),
            // Its riders are still a reason to come within range.
            None => (1, 1),
        };
        Some(Self {
            source,
            kind: spec.kind,
            range: range_of(setup, source),
            weapon: d20::weapon_behind(sheet, source),
            is_at_will: is_at_will(setup, source),
            against: modifiers::contest(setup, source).1.into(),
            damage: f64::from(least + most) / 2.0,
            bonus: modifiers::attack_bonus(sheet, source),
        })
    }

    /// The damage to expect against a defence, with this much added to the roll.
    pub fn expected(&self, defence: i32, edge: i32) -> f64 {
        let need = (defence - self.bonus - edge).clamp(2, D20.into());
        odds::d20_at_least(need) * self.damage
    }

    pub fn is_in_hand(&self, sheet: &Sheet) -> bool {
        self.weapon.is_none_or(|weapon| sheet.hands.holds(weapon))
    }

    /// The plain action that attacks with it.
    pub fn action(&self) -> Action {
        match (self.source, self.kind) {
            (ActionSource::Weapon(weapon), AttackKind::Melee) => Action::Strike(weapon),
            (ActionSource::Weapon(weapon), AttackKind::Ranged) => Action::Shoot(weapon),
            (ActionSource::Power(power), _) => Action::Use(power),
            _ => Action::StrikeUnarmed,
        }
    }
}
