//! Gives a spell, a power or a piece of gear to one fighter of a match, for a trial or a sandbox battle.

use super::{AnyFighter, Content, Key, Kind};
use crate::rules::{
    Entrant, FighterId, MAX_POTIONS, MAX_POWERS, MAX_WEAPONS, Ruleset, Setup, Side, Stat,
};

impl Content {
    /// The kinds that one fighter can be given.
    pub const ITEM_KINDS: [Kind; 8] = [
        Kind::Spell,
        Kind::Power,
        Kind::Weapon,
        Kind::Armour,
        Kind::Shield,
        Kind::Potion,
        Kind::Origin,
        Kind::Trait,
    ];

    /// The usual rules under which something can be used. Classic has no potions.
    pub fn rules_to_use(&self, key: &Key) -> &'static str {
        match (
            self.get(key.kind, &key.id).and_then(|it| it.ruleset),
            key.kind,
        ) {
            (Some(Ruleset::Arena), Kind::Potion) => "tournament",
            (ruleset, _) => Self::default_rules(ruleset.unwrap_or(Ruleset::Arena)),
        }
    }

    /// Blue's first fighter. For a spell it is the one with the highest INT, and for a weapon one who uses its kind.
    pub fn bearer(&self, setup: &Setup, key: &Key) -> FighterId {
        let kind = self
            .gear(key.kind, &key.id)
            .and_then(|it| it.attack.as_ref())
            .map(|it| it.kind);
        let fitness = |entrant: &Entrant| {
            let profile = &setup[entrant.profile];
            let own =
                setup.starting_hands(&profile.kit).0[0].and_then(|it| setup[it].attack.as_ref());
            if key.kind == Kind::Spell {
                profile.stats.score(Stat::Int)
            } else {
                (kind.is_some() && own.map(|it| it.kind) == kind).into()
            }
        };
        let blues = (0..)
            .map(FighterId)
            .zip(&setup.entrants)
            .filter(|(_, entrant)| entrant.side == Side::Blue);
        blues
            .min_by_key(|(_, entrant)| -i32::from(fitness(entrant)))
            .map_or_else(FighterId::default, |(id, _)| id)
    }
}

impl AnyFighter {
    /// Takes a power or a piece of gear away, or gives it: first in its list, or in place of what was worn.
    pub(super) fn set_item(&mut self, Key { kind, id }: &Key, is_given: bool) {
        let in_list = |list: &mut Vec<String>, most: usize| {
            list.retain(|it| it != id);
            list.splice(..0, is_given.then(|| id.clone()));
            list.truncate(most);
        };
        let in_slot = |slot: &mut Option<String>| {
            *slot = is_given
                .then(|| id.clone())
                .or(slot.take().filter(|it| it != id))
        };
        let (weapons, potions, armour, shield) = match (self, kind) {
            (AnyFighter::Arena(it), Kind::Origin) => return in_slot(&mut it.origin),
            (AnyFighter::Arena(it), Kind::Trait) => return in_slot(&mut it.r#trait),
            (AnyFighter::Tactics(it), Kind::Power) => return in_list(&mut it.powers, MAX_POWERS),
            (AnyFighter::Arena(it), _) => (
                &mut it.weapons,
                &mut it.potions,
                &mut it.armour,
                &mut it.shield,
            ),
            (AnyFighter::Tactics(it), _) => (
                &mut it.weapons,
                &mut it.potions,
                &mut it.armour,
                &mut it.shield,
            ),
        };
        match kind {
            Kind::Weapon => in_list(weapons, MAX_WEAPONS),
            Kind::Potion => in_list(potions, MAX_POTIONS),
            Kind::Armour => in_slot(armour),
            Kind::Shield => in_slot(shield),
            _ => {}
        }
    }
}
