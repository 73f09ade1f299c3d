//! The definitions in content files. Rules, gear, spells and powers are read directly into the rules' types. The rest
//! refer to other definitions by id.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::GauntletDef;
use crate::content::EntrantDef;
use crate::rules::{
    Arena, BOARD_SIZE, Cell, Colour, CoverKind, Defences, FighterRules, Gear, Generator, GroundDef,
    Mood, Power, Rules, Ruleset, Size, Spell, Stats, StatusDef, Terrain,
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[expect(clippy::large_enum_variant, reason = "there is only one for each file")]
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
    /// Blue, Red, Green and Gold, in that order.
    pub sides: Vec<SideDef>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SideDef {
    pub fighters: Vec<EntrantDef>,
}
