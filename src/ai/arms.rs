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
    pub means: Means,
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
    let others = reach::attacks_of(sheet).filter(|means| !matches!(means, Means::Weapon(_)));
    let all = sheet.kit.weapons().map(Means::Weapon).chain(others);
    all.filter_map(|means| Arm::new(sheet, means)).collect()
}

pub fn is_at_will(setup: &Setup, means: Means) -> bool {
    let limit = setup.spec(means).and_then(|spec| spec.limit);
    !matches!(limit, Some(UseLimit::PerBattle(_)))
}

pub fn range_of(setup: &Setup, means: Means) -> u8 {
    match reach::range_of(setup, means) {
        Reach::Squares(squares) => squares,
        _ => 0,
    }
}

impl Arm {
    /// `None` for a power that lacks its weapon.
    fn new(sheet: &Sheet, means: Means) -> Option<Self> {
        let (setup, spec) = (sheet.setup, sheet.setup.attack(means)?);
        let (least, most) = match spec.damage {
            Some(_) => odds::damage_range(sheet, means)?.into_inner(),
            // Its riders are still a reason to come within range.
            None => (1, 1),
        };
        Some(Self {
            means,
            kind: spec.kind,
            range: range_of(setup, means),
            weapon: d20::weapon_behind(sheet, means),
            is_at_will: is_at_will(setup, means),
            against: modifiers::contest(setup, means).1.into(),
            damage: f64::from(least + most) / 2.0,
            bonus: modifiers::attack_bonus(sheet, means),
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
        match (self.means, self.kind) {
            (Means::Weapon(weapon), AttackKind::Melee) => Action::Strike(weapon),
            (Means::Weapon(weapon), AttackKind::Ranged) => Action::Shoot(weapon),
            (Means::Power(power), _) => Action::Use(power),
            _ => Action::StrikeUnarmed,
        }
    }
}
