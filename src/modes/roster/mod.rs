//! The edits that the builder can make to a fighter. The content checks decide which are allowed.

#[cfg(test)]
mod tests;

use crate::content::{Abilities, AnyFighter, Build, FighterDef, Kind, TacticsFighterDef};
use crate::rules::{
    Defence, Defences, FighterRules, MAX_POTIONS, MAX_POWERS, MAX_SPELLS, MAX_WEAPONS, Rules, Size,
    Stat,
};

/// A place in a fighter's definition that holds one content id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Weapon(usize),
    Armour,
    Shield,
    Potion(usize),
    Origin,
    Trait,
    Spell(usize),
    Power(usize),
}

impl Slot {
    pub fn kind(self) -> Kind {
        match self {
            Slot::Weapon(_) => Kind::Weapon,
            Slot::Armour => Kind::Armour,
            Slot::Shield => Kind::Shield,
            Slot::Potion(_) => Kind::Potion,
            Slot::Origin => Kind::Origin,
            Slot::Trait => Kind::Trait,
            Slot::Spell(_) => Kind::Spell,
            Slot::Power(_) => Kind::Power,
        }
    }
}

/// A number in a fighter's definition that the builder can step up or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberField {
    Level,
    Score(Stat),
    Defence(Defence),
    HitPoints,
    Speed,
    Initiative,
    Size,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Fill(Slot, Option<String>),
    Adjust(NumberField, i8),
    /// Switches to point buy (A3), with the starting scores.
    PointBuy,
    /// Rolls the stats (A2) with this seed.
    Roll(u64),
    Look(String),
}

const SIZES: [Size; 6] = [
    Size::Tiny,
    Size::Small,
    Size::Medium,
    Size::Large,
    Size::Huge,
    Size::Gargantuan,
];
const HIT_POINTS_PER_STEP: i8 = 2;

enum Place<'a> {
    One(&'a mut Option<String>),
    InList(&'a mut Vec<String>, usize),
}

impl AnyFighter {
    /// A new fighter with default stats and no gear.
    pub fn novice(rules: &Rules, name: String) -> Self {
        let (description, look) = (String::new(), "knight".to_owned());
        match rules {
            Rules::Arena(rules) => AnyFighter::Arena(FighterDef {
                name,
                description,
                look,
                stats: initial_point_buy(&rules.fighters),
                level: 1,
                life: None,
                weapons: vec![],
                armour: None,
                shield: None,
                spells: vec![],
                potions: vec![],
                origin: None,
                r#trait: None,
                feats: vec![],
                unlisted: false,
            }),
            Rules::Tactics(_) => AnyFighter::Tactics(TacticsFighterDef {
                name,
                description,
                look,
                level: 2,
                size: Size::Medium,
                abilities: Abilities {
                    str: 2,
                    con: 2,
                    dex: 2,
                    int: 2,
                    wil: 2,
                },
                defences: Defences {
                    ac: 13,
                    fortitude: 13,
                    reflex: 13,
                    will: 13,
                },
                hit_points: 26,
                speed: 6,
                initiative: 3,
                weapons: vec![],
                armour: None,
                shield: None,
                potions: vec![],
                powers: vec![],
                unlisted: false,
            }),
        }
    }

    /// The name, the description and the look.
    pub fn text_fields_mut(&mut self) -> [&mut String; 3] {
        let (AnyFighter::Arena(FighterDef {
            name,
            description,
            look,
            ..
        })
        | AnyFighter::Tactics(TacticsFighterDef {
            name,
            description,
            look,
            ..
        })) = self;
        [name, description, look]
    }

    /// Every filled slot, and one empty slot of each kind that has room.
    pub fn slots(&self, rules: &Rules) -> Vec<(Slot, Option<String>)> {
        let list = |slot: fn(usize) -> Slot, ids: &[String], most: usize| {
            let shown = ids.len().max(most.min(ids.len() + 1));
            (0..shown)
                .map(|nth| (slot(nth), ids.get(nth).cloned()))
                .collect::<Vec<_>>()
        };
        let (equipment, own) = match (self, rules) {
            (AnyFighter::Arena(it), Rules::Arena(rules)) => {
                let origin_and_trait = vec![
                    (Slot::Origin, it.origin.clone()),
                    (Slot::Trait, it.r#trait.clone()),
                ];
                (
                    it.equipment(),
                    [
                        origin_and_trait,
                        list(Slot::Spell, &it.spells, spell_slots(it, &rules.fighters)),
                    ]
                    .concat(),
                )
            }
            (AnyFighter::Arena(it), _) => (it.equipment(), Vec::new()),
            (AnyFighter::Tactics(it), _) => {
                (it.equipment(), list(Slot::Power, &it.powers, MAX_POWERS))
            }
        };
        let worn = vec![
            (Slot::Armour, equipment.armour.map(str::to_owned)),
            (Slot::Shield, equipment.shield.map(str::to_owned)),
        ];
        [
            list(Slot::Weapon, equipment.weapons, MAX_WEAPONS),
            worn,
            list(Slot::Potion, equipment.potions, MAX_POTIONS),
            own,
        ]
        .concat()
    }

    /// `None` if the edit does not apply to this fighter. The result is not validated. Spells beyond the limit of a
    /// lowered INT are dropped.
    pub fn edited(&self, edit: Edit, rules: &Rules) -> Option<Self> {
        let mut after = self.clone();
        match (edit, &mut after, rules) {
            (Edit::Look(look), after, _) => *after.text_fields_mut()[2] = look,
            (Edit::Fill(slot, id), after, _) => match after.place(slot)? {
                Place::One(old) => *old = id,
                Place::InList(ids, nth) => {
                    drop(ids.splice(nth.min(ids.len())..ids.len().min(nth + 1), id))
                }
            },
            (Edit::PointBuy, AnyFighter::Arena(it), Rules::Arena(rules)) => {
                it.stats = initial_point_buy(&rules.fighters)
            }
            (Edit::Roll(seed), AnyFighter::Arena(it), _) => it.stats = Build::Rolled { seed },
            (Edit::Adjust(field, by), AnyFighter::Arena(it), Rules::Arena(rules)) => {
                adjust_arena(it, field, by, &rules.fighters)?
            }
            (Edit::Adjust(field, by), AnyFighter::Tactics(it), _) => adjust_tactics(it, field, by)?,
            _ => return None,
        }
        if let (AnyFighter::Arena(it), Rules::Arena(rules)) = (&mut after, rules) {
            it.spells.truncate(spell_slots(it, &rules.fighters));
        }
        Some(after)
    }

    fn place(&mut self, slot: Slot) -> Option<Place<'_>> {
        use AnyFighter::{Arena, Tactics};
        Some(match (slot, self) {
            (
                Slot::Weapon(nth),
                Arena(FighterDef { weapons: ids, .. })
                | Tactics(TacticsFighterDef { weapons: ids, .. }),
            )
            | (
                Slot::Potion(nth),
                Arena(FighterDef { potions: ids, .. })
                | Tactics(TacticsFighterDef { potions: ids, .. }),
            )
            | (Slot::Spell(nth), Arena(FighterDef { spells: ids, .. }))
            | (Slot::Power(nth), Tactics(TacticsFighterDef { powers: ids, .. })) => {
                Place::InList(ids, nth)
            }
            (
                Slot::Armour,
                Arena(FighterDef { armour: id, .. })
                | Tactics(TacticsFighterDef { armour: id, .. }),
            )
            | (
                Slot::Shield,
                Arena(FighterDef { shield: id, .. })
                | Tactics(TacticsFighterDef { shield: id, .. }),
            )
            | (Slot::Origin, Arena(FighterDef { origin: id, .. }))
            | (Slot::Trait, Arena(FighterDef { r#trait: id, .. })) => Place::One(id),
            _ => return None,
        })
    }
}

fn initial_point_buy(rules: &FighterRules) -> Build {
    Build::bought(
        [rules
            .point_buy
            .start
            .min(rules.point_buy.most)
            .min(i8::MAX as u8) as i8; 5],
    )
}

fn spell_slots(fighter: &FighterDef, rules: &FighterRules) -> usize {
    rules.spell_limit(&fighter.stats(rules)).min(MAX_SPELLS)
}

fn adjust_arena(
    fighter: &mut FighterDef,
    field: NumberField,
    by: i8,
    rules: &FighterRules,
) -> Option<()> {
    let mut scores = fighter.stats(rules).scores;
    match (field, fighter.stats) {
        (NumberField::Level, _) => fighter.level = fighter.level.checked_add_signed(by)?,
        (NumberField::Score(stat), build @ (Build::Bought { .. } | Build::Given { .. })) => {
            scores[stat as usize] = scores[stat as usize].checked_add(by)?;
            fighter.stats = if matches!(build, Build::Bought { .. }) {
                Build::bought(scores)
            } else {
                Build::given(scores)
            };
        }
        _ => return None,
    }
    Some(())
}

fn adjust_tactics(fighter: &mut TacticsFighterDef, field: NumberField, by: i8) -> Option<()> {
    let (
        Abilities {
            str,
            con,
            dex,
            int,
            wil,
        },
        Defences {
            ac,
            fortitude,
            reflex,
            will,
        },
    ) = (&mut fighter.abilities, &mut fighter.defences);
    let unsigned = |number: &mut u8, by| {
        number
            .checked_add_signed(by)
            .map(|adjusted| *number = adjusted)
    };
    let signed = |number: &mut i8| number.checked_add(by).map(|adjusted| *number = adjusted);
    match field {
        NumberField::Level => unsigned(&mut fighter.level, by),
        NumberField::Score(stat) => signed([str, con, dex, int, wil][stat as usize]),
        NumberField::Defence(defence) => {
            unsigned([ac, fortitude, reflex, will][defence as usize], by)
        }
        NumberField::HitPoints => unsigned(
            &mut fighter.hit_points,
            by.checked_mul(HIT_POINTS_PER_STEP)?,
        ),
        NumberField::Speed => unsigned(&mut fighter.speed, by),
        NumberField::Initiative => signed(&mut fighter.initiative),
        NumberField::Size => SIZES
            .get((fighter.size as usize).checked_add_signed(by.into())?)
            .map(|&size| fighter.size = size),
    }
}
