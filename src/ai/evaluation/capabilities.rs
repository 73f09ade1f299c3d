//! What a fighter is and can do, wherever they stand.

use crate::rules::{
    Effect, Moment, Ruleset, Sheet, Target, Tier, TierSpec, UseLimit, Value, Vital,
};

/// Among the abilities.
const SURE_HARM: usize = 5;

#[derive(Clone, Copy, Default)]
pub struct Capabilities {
    pub heals: bool,
    /// The number of spells that are not lost, or of per-battle powers that have uses left.
    pub limited_left: u8,
    pub initiative: i32,
    pub values: [f32; 12],
    /// The kinds of thing that their spells or powers do.
    pub abilities: [f32; 7],
    /// The kinds of moment at which their gear acts.
    pub moments: [f32; 5],
}

impl Capabilities {
    pub fn of(sheet: &Sheet) -> Self {
        let setup = sheet.setup;
        let mut all = Self {
            initiative: sheet.value(Value::Initiative),
            values: values(sheet),
            moments: moments(sheet),
            ..Self::default()
        };
        let can_act = |spell| {
            Tier::ALL
                .into_iter()
                .any(|tier| can_act(setup.tier(spell, tier)))
        };
        for known in sheet
            .spellbook
            .iter()
            .filter(|known| !known.lost && can_act(known.spell))
        {
            all.limited_left += 1;
            Tier::ALL
                .into_iter()
                .for_each(|tier| all.add(setup.tier(known.spell, tier)));
        }
        for known in sheet.powers.iter() {
            let spec = &setup[known.power].does;
            match spec.limit {
                Some(limit @ UseLimit::PerBattle(_)) if known.uses.has_reached(limit) => continue,
                Some(UseLimit::PerBattle(_)) => all.limited_left += 1,
                _ => {}
            }
            all.add(spec);
            // Only one built-in monster has a power that hurts with no roll, and the network would take anyone else for it.
            all.abilities[SURE_HARM] = 0.0;
        }
        all
    }

    fn add(&mut self, spec: &TierSpec) {
        let has = |test: fn(&Effect) -> bool| spec.effects.iter().any(test);
        let (is_attack, is_for_allies) = (
            spec.attack.is_some(),
            matches!(
                spec.target,
                Target::Caster | Target::Ally | Target::AllAllies
            ),
        );
        let kinds = [
            is_attack,
            is_attack && spec.target.is_area(),
            !is_attack && is_for_allies,
            !is_attack && !is_for_allies,
            has(|it| matches!(it, Effect::Summon(_))),
            has(|it| matches!(it, Effect::Hit { .. } | Effect::Hurt(_))),
            has(|it| it.lasts().is_some()),
        ];
        self.heals |= has(|it| matches!(it, Effect::Heal(Vital::Life, _) | Effect::Revive(_)));
        for (ability, is_of_kind) in self.abilities.iter_mut().zip(kinds) {
            *ability = (*ability + f32::from(is_of_kind) / 3.0).min(1.5);
        }
    }
}

/// Both sides would otherwise play round a spell that is empty.
fn can_act(spec: &TierSpec) -> bool {
    let is_empty =
        |effect: &Effect| matches!(effect, Effect::Modify { by, .. } if by.as_fixed() == Some(0));
    spec.attack.is_some() || !spec.effects.iter().all(is_empty)
}

fn values(sheet: &Sheet) -> [f32; 12] {
    use Value::*;
    let scaled = |value, usual: i32| (sheet.value(value) - usual) as f32 / 4.0;
    let mut values = [0.0; 12];
    match sheet.setup.rules.ruleset() {
        Ruleset::Arena => {
            values = [
                (Action, 4),
                (Stamina, 4),
                (Melee, 4),
                (Shooting, 3),
                (Initiative, 3),
                (Guard, 0),
                (Cover, 1),
                (Protection, 2),
                (Power, 1),
                (MoveNeed, 0),
                (Counter, 0),
                (Dispel, 0),
            ]
            .map(|(value, usual)| scaled(value, usual));
        }
        Ruleset::Tactics => values[..7].copy_from_slice(
            &[
                (Ac, 16),
                (Fortitude, 14),
                (Reflex, 14),
                (Will, 14),
                (Speed, 6),
                (Attack, 0),
                (Damage, 0),
            ]
            .map(|(value, usual)| scaled(value, usual)),
        ),
    }
    values.map(|it| it.clamp(-2.0, 2.0))
}

fn moments(sheet: &Sheet) -> [f32; 5] {
    use Moment::*;
    let kinds: [&[Moment]; 5] = [
        &[TurnStarts, TurnEnds],
        &[Counters],
        &[Casts, Surges],
        &[Soaks, IsHurt, IsHit],
        &[Hits, Hurts],
    ];
    let acts_at = |moment| {
        sheet
            .gear_in_use()
            .any(|gear| sheet.setup[gear].when.contains_key(moment))
    };
    kinds.map(|kind| f32::from(kind.iter().any(acts_at)))
}
