//! The components that make up a fighter. A snapshot holds the same structs in a flat array.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Cell, DamageRules, Effects, Hands, Kit, Powers, ProfileId, Readied, Side, SpellId, Stats,
    TacticsStats, Tier, UseLimit, Uses,
};
use crate::rules::{Entrant, Setup};

pub const MAX_SPELLS: usize = 6;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub profile: ProfileId,
    pub side: Side,
    /// Summoned fighters do not count towards victory (A36).
    pub summoned: bool,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActionPool(pub u8);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StaminaPool(pub u8);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position(pub Cell);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Life {
    pub now: u8,
    pub full: u8,
}

/// A30, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    Healthy,
    Wounded,
    Dying,
    Dead,
}

impl Health {
    pub fn is_standing(self) -> bool {
        self < Health::Dying
    }
}

impl Life {
    pub fn health(self, rules: &DamageRules) -> Health {
        match self.now {
            0 => Health::Dead,
            now if now >= self.full => Health::Healthy,
            now if now <= rules.dying_at => Health::Dying,
            now if now <= rules.wounded_at => Health::Wounded,
            _ => Health::Healthy,
        }
    }

    pub fn after(self, damage: u8) -> Self {
        let now = self.now.saturating_sub(damage);
        Self { now, ..self }
    }
}

/// A10: the five kinds of roll that snake eyes can lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Hash)]
pub enum RollKind {
    Move,
    Melee,
    Shooting,
    Casting,
    Dispelling,
}

impl RollKind {
    pub const ALL: [RollKind; 5] = {
        use RollKind::*;
        [Move, Melee, Shooting, Casting, Dispelling]
    };
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Locks(u8);

impl Locks {
    pub fn contains(self, kind: RollKind) -> bool {
        self.0 & (1 << kind as u8) != 0
    }

    pub fn insert(&mut self, kind: RollKind) {
        self.0 |= 1 << kind as u8;
    }
}

/// T2 and T28.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stance {
    pub prone: bool,
    pub failed_saves: u8,
    /// Dead or withdrawn. In Tactics, a fighter with no hit points is dying, and not yet out.
    pub is_out: bool,
    /// These two are set while a status has changed the fighter's side or form (A49).
    pub own_side: Option<Side>,
    pub own_form: Option<ProfileId>,
    /// Has yet to arrive (A58).
    pub is_awaited: bool,
    pub is_noncombatant: bool,
    /// How often they have run away (A36).
    pub runs_away: u8,
}

impl Stance {
    /// The judges ignore a fighter who has run away this often.
    pub const RUNS_TO_FORFEIT: u8 = 5;

    pub fn count_run(&mut self, is_away: bool) {
        self.runs_away = self.runs_away.saturating_add(is_away.into());
    }

    /// A58: a noncombatant only moves and soaks.
    pub fn forgoes(&self, kind: RollKind) -> bool {
        self.is_noncombatant && kind != RollKind::Move
    }

    pub fn withdraw(&mut self) {
        (self.is_out, self.is_awaited) = (true, false);
    }
}

/// What a fighter has saved for later: a readied action, and action points.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Reserve {
    pub readied: Option<Readied>,
    pub action_points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownSpell {
    pub spell: SpellId,
    /// Lost to backlash (A26).
    pub lost: bool,
    /// Indexed by tier.
    releases: [Uses; 3],
}

impl KnownSpell {
    pub fn new(spell: SpellId) -> Self {
        Self {
            spell,
            lost: false,
            releases: Default::default(),
        }
    }

    pub fn has_reached(&self, limit: UseLimit, tier: Tier) -> bool {
        self.releases[tier as usize].has_reached(limit)
    }
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spellbook(pub [Option<KnownSpell>; MAX_SPELLS]);

impl Spellbook {
    pub fn iter(&self) -> impl Iterator<Item = KnownSpell> + use<> {
        self.0.into_iter().flatten()
    }

    pub fn lose(&mut self, spell: SpellId) {
        self.entries_mut(spell).for_each(|known| known.lost = true);
    }

    pub fn count_release(&mut self, spell: SpellId, tier: Tier) {
        for known in self.entries_mut(spell) {
            known.releases[tier as usize].count();
        }
    }

    pub fn begin_turn(&mut self) {
        self.0
            .iter_mut()
            .flatten()
            .flat_map(|known| &mut known.releases)
            .for_each(Uses::begin_turn);
    }

    fn entries_mut(&mut self, spell: SpellId) -> impl Iterator<Item = &mut KnownSpell> {
        self.0
            .iter_mut()
            .flatten()
            .filter(move |known| known.spell == spell)
    }
}

/// Declares the parts of a fighter once, as owned, borrowed and mutably borrowed structs.
macro_rules! fighter_parts {
    ($($field:ident: $part:ty),* $(,)?) => {
        #[derive(Bundle, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct Fighter {
            $(pub $field: $part),*
        }

        #[derive(Clone, Copy)]
        pub struct FighterRef<'a> {
            $(pub $field: &'a $part),*
        }

        #[allow(dead_code, reason = "every part is lent out, whether or not a rule changes it")]
        pub struct FighterMut<'a> {
            $(pub $field: &'a mut $part),*
        }

        impl Fighter {
            pub fn parts(&self) -> FighterRef<'_> {
                FighterRef { $($field: &self.$field),* }
            }

            pub fn parts_mut(&mut self) -> FighterMut<'_> {
                FighterMut { $($field: &mut self.$field),* }
            }
        }

        impl FighterRef<'_> {
            pub fn copied(self) -> Fighter {
                Fighter { $($field: *self.$field),* }
            }
        }
    };
}

fighter_parts! {
    identity: Identity,
    stats: Stats,
    action: ActionPool,
    stamina: StaminaPool,
    life: Life,
    position: Position,
    locks: Locks,
    effects: Effects,
    kit: Kit,
    spellbook: Spellbook,
    tactics_stats: TacticsStats,
    stance: Stance,
    hands: Hands,
    powers: Powers,
    reserve: Reserve,
}

impl FighterMut<'_> {
    pub fn arrive(&mut self, entrant: &Entrant, cell: Cell) {
        (self.position.0, self.life.now) = (cell, self.life.full - entrant.wear.life);
        (self.stance.is_out, self.stance.is_awaited) = (false, false);
    }

    pub fn turn_to(&mut self, side: Side) {
        let own = self.stance.own_side.unwrap_or(self.identity.side);
        (self.identity.side, self.stance.own_side) = (side, (side != own).then_some(own));
    }

    /// Life, pools, potions, spells and powers stay as they are.
    pub fn take_form(&mut self, setup: &Setup, form: ProfileId) {
        let (own, profile) = (
            self.stance.own_form.unwrap_or(self.identity.profile),
            &setup[form],
        );
        (self.identity.profile, self.stance.own_form) = (form, (form != own).then_some(own));
        (*self.stats, *self.tactics_stats) = (profile.stats, profile.tactics_stats);
        *self.kit = Kit {
            potions: self.kit.potions,
            ..profile.kit
        };
        *self.hands = setup.starting_hands(self.kit);
    }
}
