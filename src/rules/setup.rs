//! Everything about a match that does not change while it is played.

use std::collections::BTreeMap;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{
    ActionPool, ArenaRules, AttackKind, AttackSpec, Cell, Colour, Effect, Effects, Fighter,
    FighterId, GearId, HANDS, Hands, Identity, Kit, Life, Locks, Modifiers, Moment, Mood, Position,
    Power, PowerId, Powers, ProfileId, Reserve, Rules, Ruleset, Sheet, Side, Spell, SpellId,
    Spellbook, StaminaPool, Stance, Stat, Stats, TacticsRules, TacticsStats, Terrain, Tier,
    TierSpec, Value,
};
use crate::rules::{
    Board, CellSet, Expiry, Goal, GroundDef, GroundId, Patch, PatchSlot, SideSetup, StatusDef,
    StatusId, Zone, ZoneId,
};

/// Self-contained: holds its own copy of every definition that the match can use.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    pub arena: Arena,
    pub gear: Vec<Entry<Gear>>,
    pub spells: Vec<Entry<Spell>>,
    pub powers: Vec<Entry<Power>>,
    pub statuses: Vec<Entry<StatusDef>>,
    pub grounds: Vec<Entry<GroundDef>>,
    pub profiles: Vec<Entry<Profile>>,
    /// The fighters who start the match or arrive in it, in the order of their [`FighterId`]s.
    pub entrants: Vec<Entrant>,
    pub zones: Vec<Zone>,
    pub side_setups: [SideSetup; Side::ALL.len()],
}

/// A definition with its content id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<T> {
    pub id: String,
    pub item: T,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct Arena {
    pub floor_colour: Colour,
    pub mood: Mood,
    /// Cells that are not listed lie outside the arena, and count as walls.
    pub terrain: Vec<(Cell, Terrain)>,
    /// What lies on the floor from the start, or recurs there.
    pub ground: Vec<(GroundId, CellSet)>,
}

/// A weapon, a suit of armour, a shield or a potion. The rules also treat an origin or a trait as gear. Only a weapon
/// has an attack, and only a potion has effects.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub name: String,
    /// The id of the picture drawn on a fighter who carries this gear.
    #[serde(default)]
    pub look: Option<String>,
    #[serde(default)]
    pub attack: Option<AttackSpec>,
    #[serde(default)]
    pub modifiers: Modifiers,
    /// How many hands are needed to hold it.
    #[serde(default = "one_hand")]
    pub hands: u8,
    /// Whether each shot unloads it (T22).
    #[serde(default)]
    pub needs_loading: bool,
    #[serde(default)]
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub when: BTreeMap<Moment, Vec<Effect>>,
    /// Hides the gear from the builder and from random picks.
    #[serde(default)]
    pub unlisted: bool,
}

fn one_hand() -> u8 {
    1
}

impl Gear {
    pub fn attack_kind(&self) -> Option<AttackKind> {
        self.attack.as_ref().map(|attack| attack.kind)
    }
}

/// A kind of fighter, such as a knight.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub struct Profile {
    pub name: String,
    pub description: String,
    pub look: String,
    pub stats: Stats,
    pub life: u8,
    pub kit: Kit,
    pub spellbook: Spellbook,
    pub tactics_stats: TacticsStats,
    pub powers: Powers,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entrant {
    /// A personal name, if the fighter has one as well as their profile's.
    pub name: Option<String>,
    pub profile: ProfileId,
    pub side: Side,
    pub cell: Cell,
    /// Overrides the profile's spellbook.
    pub spellbook: Option<Spellbook>,
    pub wear: Wear,
    /// The round from which they are on the board.
    pub arrives: u8,
    pub is_noncombatant: bool,
}

impl Entrant {
    pub fn new(profile: ProfileId, side: Side, cell: Cell) -> Self {
        Self {
            name: None,
            profile,
            side,
            cell,
            spellbook: None,
            wear: Wear::default(),
            arrives: 1,
            is_noncombatant: false,
        }
    }
}

/// What a fighter has lost before the match begins (A33).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Wear {
    pub life: u8,
    pub stamina: u8,
}

/// What an attack is made with, or what an effect came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ActionSource {
    Body,
    Weapon(GearId),
    Spell(SpellId, Tier),
    Power(PowerId),
    Potion(GearId),
    Shove,
    Grab,
    Escape(Stat),
    Run,
    /// Gear that is applying the effects of one of its moments.
    Gear(GearId),
    Status(StatusId),
    Ground(GroundId),
}

impl ActionSource {
    /// Equality that ignores a spell's tier.
    pub fn is_same_item(self, other: ActionSource) -> bool {
        match (self, other) {
            (ActionSource::Spell(a, _), ActionSource::Spell(b, _)) => a == b,
            _ => self == other,
        }
    }
}

impl Setup {
    pub fn sides(&self) -> impl Iterator<Item = Side> {
        let is_present = |&side: &Side| self.entrants.iter().any(|entrant| entrant.side == side);
        Side::ALL.into_iter().filter(is_present)
    }

    /// The sides of the same team as this one, itself included.
    pub fn allies(&self, of: Side) -> impl Iterator<Item = Side> {
        self.sides()
            .filter(move |&side| self[side].team == self[of].team)
    }

    pub fn teams(&self) -> impl Iterator<Item = Side> {
        self.sides().filter(|&side| self[side].team == side)
    }

    pub fn has_goals(&self) -> bool {
        self.side_setups.iter().any(|it| it.goal.is_some())
    }

    /// Every plain goal, with the team whose it is.
    pub fn goal_parts(&self) -> impl Iterator<Item = (Side, &Goal)> {
        self.side_setups.iter().flat_map(|it| {
            it.goal
                .iter()
                .flat_map(Goal::parts)
                .map(|part| (it.team, part))
        })
    }

    /// The zones that goals name.
    pub fn goal_zones(&self) -> impl Iterator<Item = ZoneId> {
        let zones = (0..self.zones.len() as u8).map(ZoneId);
        zones.filter(|zone| self.goal_parts().any(|(_, part)| part.zone() == Some(zone)))
    }

    /// Whether some goal turns on this fighter's fall.
    #[cfg(feature = "gui")]
    pub fn is_at_stake(&self, fighter: FighterId) -> bool {
        self.goal_parts()
            .any(|(_, part)| part.who().is_some_and(|who| who.contains(fighter)))
    }

    pub fn patch(&self, ground: GroundId, expiry: Expiry) -> Patch {
        Patch {
            ground,
            source: None,
            stacks: 1,
            expiry,
            footing: self[ground].movement,
        }
    }

    /// Panics in a Tactics match, so only Arena code may call it. `tactics_rules` is the reverse.
    pub fn arena_rules(&self) -> &ArenaRules {
        match &self.rules {
            Rules::Arena(rules) => rules,
            Rules::Tactics(_) => unreachable!("a Tactics match has no Arena rules"),
        }
    }

    pub fn tactics_rules(&self) -> &TacticsRules {
        match &self.rules {
            Rules::Tactics(rules) => rules,
            Rules::Arena(_) => unreachable!("an Arena match has no Tactics rules"),
        }
    }

    /// The definition of a spell's tier or of a power.
    pub fn spec(&self, source: ActionSource) -> Option<&TierSpec> {
        match source {
            ActionSource::Spell(spell, tier) => Some(self.tier(spell, tier)),
            ActionSource::Power(power) => Some(&self[power].does),
            _ => None,
        }
    }

    pub fn tier(&self, spell: SpellId, tier: Tier) -> &TierSpec {
        &self[spell].tiers[tier]
    }

    pub fn attack(&self, source: ActionSource) -> Option<&AttackSpec> {
        match source {
            ActionSource::Body
            | ActionSource::Shove
            | ActionSource::Grab
            | ActionSource::Escape(_) => Some(self.rules.unarmed()),
            ActionSource::Weapon(weapon) => self[weapon].attack.as_ref(),
            _ => self.spec(source)?.attack.as_ref(),
        }
    }

    #[cfg(any(test, feature = "gui"))]
    pub fn spell_named(&self, id: &str) -> Option<SpellId> {
        let index = self.spells.iter().position(|entry| entry.id == id)?;
        Some(SpellId(index as u16))
    }

    pub fn status_named(&self, id: &str) -> Option<StatusId> {
        let index = self.statuses.iter().position(|entry| entry.id == id)?;
        Some(StatusId(index as u16))
    }

    pub fn ground_named(&self, id: &str) -> Option<GroundId> {
        let index = self.grounds.iter().position(|entry| entry.id == id)?;
        Some(GroundId(index as u16))
    }

    /// What gear, a status or ground does at a moment.
    pub fn when(&self, source: ActionSource, moment: Moment) -> &[Effect] {
        let moments = match source {
            ActionSource::Gear(gear) => &self[gear].when,
            ActionSource::Status(status) => &self[status].when,
            ActionSource::Ground(ground) => &self[ground].when,
            _ => return &[],
        };
        moments.get(&moment).map_or(&[], Vec::as_slice)
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.arena.terrain.iter().copied());
        for (slot, &(ground, cells)) in (0..).map(PatchSlot).zip(&self.arena.ground) {
            if self[ground].every.is_none() {
                board.lay(slot, self.patch(ground, Expiry::Never), cells);
            }
        }
        board
    }

    pub fn profile_named(&self, id: &str) -> Option<ProfileId> {
        let index = self.profiles.iter().position(|entry| entry.id == id)?;
        Some(ProfileId(index as u16))
    }

    /// A fighter as they enter the match: with full life and stamina (A5, A33), and an empty action pool (A8).
    pub fn new_fighter(&self, identity: Identity, cell: Cell) -> Fighter {
        let profile = &self[identity.profile];
        let mut fighter = Fighter {
            identity,
            stats: profile.stats,
            action: ActionPool(0),
            stamina: StaminaPool(0),
            life: Life {
                now: profile.life,
                full: profile.life,
            },
            position: Position(cell),
            locks: Locks::default(),
            effects: Effects::default(),
            kit: profile.kit,
            spellbook: profile.spellbook,
            tactics_stats: profile.tactics_stats,
            stance: Stance::default(),
            hands: self.starting_hands(&profile.kit),
            powers: profile.powers,
            reserve: Reserve {
                readied: None,
                action_points: match &self.rules {
                    Rules::Arena(_) => 0,
                    Rules::Tactics(rules) => rules.turn.action_points,
                },
            },
        };
        let sheet = Sheet {
            id: FighterId::default(),
            setup: self,
            parts: fighter.parts(),
        };
        fighter.stamina = StaminaPool(sheet.dice(Value::Stamina));
        fighter
    }

    /// The first weapon and the shield. In Tactics the shield is left stowed if no hand is free for it.
    pub fn starting_hands(&self, kit: &Kit) -> Hands {
        let weapon = kit.weapons().next();
        let used = weapon.map_or(0, |weapon| self[weapon].hands);
        let fits = |&shield: &GearId| {
            self.rules.ruleset() == Ruleset::Arena || used + self[shield].hands <= HANDS
        };
        Hands([weapon, kit.shield.filter(fits)])
    }
}

impl Index<Side> for Setup {
    type Output = SideSetup;

    fn index(&self, side: Side) -> &SideSetup {
        &self.side_setups[side.index()]
    }
}

impl Index<ZoneId> for Setup {
    type Output = Zone;

    fn index(&self, zone: ZoneId) -> &Zone {
        &self.zones[usize::from(zone.0)]
    }
}

macro_rules! index_by {
    ($($id:ty => $list:ident: $item:ty),*) => {$(
        impl Index<$id> for Setup {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[usize::from(id.0)].item
            }
        }
    )*};
}

index_by!(GearId => gear: Gear, SpellId => spells: Spell, PowerId => powers: Power, ProfileId => profiles: Profile);
index_by!(StatusId => statuses: StatusDef, GroundId => grounds: GroundDef);
