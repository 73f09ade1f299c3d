//! The definitions in content files. Rules, gear, spells and powers are read directly into the rules' types. The rest
//! refer to other definitions by id.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::GauntletDef;
use crate::content::EntrantDef;
use crate::rules::{
    Arena, BOARD_SIZE, Cell, Colour, CoverKind, Defences, FighterRules, Gear, Generator, Goal,
    GroundDef, Mood, Power, Rules, Ruleset, Side, Size, Spell, Stats, StatusDef, Terrain,
};
use crate::rules::{FighterId, FighterSet, MAX_FIGHTERS};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[allow(clippy::large_enum_variant, reason = "there is only one for each file")]
pub enum Definition {
    Rules(Rules),
    Gear(Gear),
    Spell(Spell),
    Power(Power),
    Status(StatusDef),
    Ground(GroundDef),
    Fighter(FighterDef),
    TacticsFighter(TacticsFighterDef),
    Arena(ArenaDef),
    Scenario(ScenarioDef),
    Gauntlet(GauntletDef),
    /// Translations, keyed by ids such as `spell-firebolt` and `fighter-mage-description`.
    Names(BTreeMap<String, String>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FighterDef {
    pub name: String,
    #[serde(default)]
    pub description: String,
    pub look: String,
    pub stats: Build,
    #[serde(default = "first_level")]
    pub level: u8,
    /// Defaults to the rules' `usual_life`.
    #[serde(default)]
    pub life: Option<u8>,
    #[serde(default)]
    pub weapons: Vec<String>,
    #[serde(default)]
    pub armour: Option<String>,
    #[serde(default)]
    pub shield: Option<String>,
    #[serde(default)]
    pub spells: Vec<String>,
    /// Potions can be drunk only if A44 is switched on.
    #[serde(default)]
    pub potions: Vec<String>,
    #[serde(default)]
    pub origin: Option<String>,
    #[serde(default)]
    pub r#trait: Option<String>,
    /// Further traits, such as a gauntlet's rewards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub feats: Vec<String>,
    /// Hides the fighter from custom skirmishes and the builder.
    #[serde(default)]
    pub unlisted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnyFighter {
    Arena(FighterDef),
    Tactics(TacticsFighterDef),
}

impl AnyFighter {
    pub fn ruleset(&self) -> Ruleset {
        match self {
            AnyFighter::Arena(_) => Ruleset::Arena,
            AnyFighter::Tactics(_) => Ruleset::Tactics,
        }
    }

    pub fn name(&self) -> &str {
        let (AnyFighter::Arena(FighterDef { name, .. })
        | AnyFighter::Tactics(TacticsFighterDef { name, .. })) = self;
        name
    }
}

impl From<AnyFighter> for Definition {
    fn from(fighter: AnyFighter) -> Self {
        match fighter {
            AnyFighter::Arena(fighter) => Definition::Fighter(fighter),
            AnyFighter::Tactics(fighter) => Definition::TacticsFighter(fighter),
        }
    }
}

/// A Tactics fighter (T1).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TacticsFighterDef {
    pub name: String,
    #[serde(default)]
    pub description: String,
    pub look: String,
    #[serde(default = "first_level")]
    pub level: u8,
    #[serde(default)]
    pub size: Size,
    pub abilities: Abilities,
    pub defences: Defences,
    pub hit_points: u8,
    pub speed: u8,
    #[serde(default)]
    pub initiative: i8,
    #[serde(default)]
    pub weapons: Vec<String>,
    #[serde(default)]
    pub armour: Option<String>,
    #[serde(default)]
    pub shield: Option<String>,
    #[serde(default)]
    pub potions: Vec<String>,
    #[serde(default)]
    pub powers: Vec<String>,
    #[serde(default)]
    pub unlisted: bool,
}

/// Ability modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Abilities {
    pub str: i8,
    pub con: i8,
    pub dex: i8,
    pub int: i8,
    pub wil: i8,
}

/// The ids of what a fighter of either ruleset carries.
#[derive(Clone, Copy)]
pub struct Equipment<'a> {
    pub weapons: &'a [String],
    pub armour: Option<&'a str>,
    pub shield: Option<&'a str>,
    pub potions: &'a [String],
}

impl TacticsFighterDef {
    pub fn stats(&self) -> Stats {
        let Abilities {
            str,
            con,
            dex,
            int,
            wil,
        } = self.abilities;
        Stats {
            scores: [str, con, dex, int, wil],
            level: self.level,
        }
    }

    pub fn equipment(&self) -> Equipment<'_> {
        Equipment {
            weapons: &self.weapons,
            armour: self.armour.as_deref(),
            shield: self.shield.as_deref(),
            potions: &self.potions,
        }
    }
}

fn first_level() -> u8 {
    1
}

/// How a fighter's stats are determined.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Build {
    /// Point buy (A3).
    Bought {
        str: i8,
        con: i8,
        dex: i8,
        int: i8,
        wil: i8,
    },
    /// Rolled (A2), with dice from this seed.
    Rolled { seed: u64 },
    /// Taken as written, for creatures that do not follow point buy.
    Given {
        str: i8,
        con: i8,
        dex: i8,
        int: i8,
        wil: i8,
    },
}

impl Build {
    pub fn bought([str, con, dex, int, wil]: [i8; 5]) -> Self {
        Build::Bought {
            str,
            con,
            dex,
            int,
            wil,
        }
    }

    pub fn given([str, con, dex, int, wil]: [i8; 5]) -> Self {
        Build::Given {
            str,
            con,
            dex,
            int,
            wil,
        }
    }
}

impl FighterDef {
    pub fn equipment(&self) -> Equipment<'_> {
        Equipment {
            weapons: &self.weapons,
            armour: self.armour.as_deref(),
            shield: self.shield.as_deref(),
            potions: &self.potions,
        }
    }

    pub fn stats(&self, rules: &FighterRules) -> Stats {
        let scores = match self.stats {
            Build::Bought {
                str,
                con,
                dex,
                int,
                wil,
            }
            | Build::Given {
                str,
                con,
                dex,
                int,
                wil,
            } => [str, con, dex, int, wil],
            Build::Rolled { seed } => rules.roll_scores(&mut Generator::new(seed)),
        };
        Stats {
            scores,
            level: self.level,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArenaDef {
    pub name: String,
    pub floor_colour: Colour,
    #[serde(default)]
    pub mood: Mood,
    /// One character a cell: see [`TERRAIN_SYMBOLS`]. A space lies outside the arena.
    pub rows: Vec<String>,
    /// Characters of the arena's own, each for floor with the ground of that id on it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub ground: BTreeMap<String, String>,
}

pub const TERRAIN_SYMBOLS: [(char, Terrain); 6] = [
    ('.', Terrain::Floor),
    ('x', Terrain::Cover(CoverKind::Light)),
    ('X', Terrain::Cover(CoverKind::Heavy)),
    ('O', Terrain::Pillar),
    ('#', Terrain::Wall),
    ('+', Terrain::Door),
];

pub fn terrain_of(symbol: char) -> Option<Terrain> {
    let entry = TERRAIN_SYMBOLS.iter().find(|(known, _)| *known == symbol);
    entry.map(|&(_, terrain)| terrain)
}

impl From<&ArenaDef> for Arena {
    fn from(arena: &ArenaDef) -> Self {
        Self {
            floor_colour: arena.floor_colour,
            mood: arena.mood,
            terrain: arena.terrain().collect(),
            ground: Vec::new(),
        }
    }
}

impl ArenaDef {
    pub fn terrain(&self) -> impl Iterator<Item = (Cell, Terrain)> {
        let floor = |symbol| self.ground_of(symbol).map(|_| Terrain::Floor);
        self.symbols().filter_map(move |(cell, symbol)| {
            Some((cell, terrain_of(symbol).or_else(|| floor(symbol))?))
        })
    }

    pub fn ground_of(&self, symbol: char) -> Option<&String> {
        self.ground.get(&*symbol.encode_utf8(&mut [0; 4]))
    }

    /// The cells that are drawn with one of the keys of `ground`.
    pub fn cells_of(&self, symbol: &str) -> crate::rules::CellSet {
        self.symbols()
            .filter(|(_, it)| symbol.starts_with(*it))
            .map(|(cell, _)| cell)
            .collect()
    }

    pub fn symbols(&self) -> impl Iterator<Item = (Cell, char)> {
        let span = || 0..BOARD_SIZE as i8;
        span().zip(&self.rows).flat_map(move |(y, row)| {
            span()
                .zip(row.chars())
                .map(move |(x, symbol)| (Cell::new(x, y), symbol))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioDef {
    pub name: String,
    #[serde(default)]
    pub description: String,
    pub arena: String,
    /// Cells for goals and starts to name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub zones: BTreeMap<String, Vec<Cell>>,
    /// Blue, Red, Green and Gold, in that order.
    pub sides: Vec<SideDef>,
}

/// With tags for fighters, and names for zones.
pub type GoalDef = Goal<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SideDef {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<GoalDef>,
    /// An earlier side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ally: Option<Side>,
    /// The zone in which its fighters may be placed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    pub fighters: Vec<EntrantDef>,
}

impl ScenarioDef {
    /// In the order of their ids.
    pub fn entrants(&self) -> impl Iterator<Item = (Side, &EntrantDef)> {
        Side::ALL
            .into_iter()
            .zip(&self.sides)
            .flat_map(|(side, it)| it.fighters.iter().map(move |entrant| (side, entrant)))
    }

    pub fn team_of(&self, side: Side) -> Side {
        let ally = self.sides.get(side.index()).and_then(|it| it.ally);
        ally.filter(|&it| it < side)
            .map_or(side, |it| self.team_of(it))
    }

    pub fn tagged(&self, tag: &str) -> FighterSet {
        let entrants = (0..MAX_FIGHTERS as u8).map(FighterId).zip(self.entrants());
        entrants
            .filter(|(_, (_, it))| it.tag.as_deref() == Some(tag))
            .map(|(id, _)| id)
            .collect()
    }
}
