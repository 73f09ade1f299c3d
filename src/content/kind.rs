//! The kinds of content, and how a file's name gives its kind and id.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    Rules,
    Weapon,
    Armour,
    Shield,
    Potion,
    Origin,
    Trait,
    Status,
    Ground,
    Spell,
    Power,
    Fighter,
    Arena,
    Scenario,
    Gauntlet,
    /// Translations of names, in a file that is named for its language.
    Names,
}

impl Kind {
    pub const ALL: [Kind; 16] = {
        use Kind::*;
        [
            Rules, Weapon, Armour, Shield, Potion, Origin, Trait, Status, Ground, Spell, Power,
            Fighter, Arena, Scenario, Gauntlet, Names,
        ]
    };

    /// The word between the id and `.ron` in a file's name.
    pub fn word(self) -> &'static str {
        match self {
            Kind::Rules => "rules",
            Kind::Weapon => "weapon",
            Kind::Armour => "armour",
            Kind::Shield => "shield",
            Kind::Potion => "potion",
            Kind::Origin => "origin",
            Kind::Trait => "trait",
            Kind::Status => "status",
            Kind::Ground => "ground",
            Kind::Spell => "spell",
            Kind::Power => "power",
            Kind::Fighter => "fighter",
            Kind::Arena => "arena",
            Kind::Scenario => "scenario",
            Kind::Gauntlet => "gauntlet",
            Kind::Names => "names",
        }
    }

    /// Where `assets` keeps files of this kind. A mod may keep them anywhere.
    pub fn folder(self) -> &'static str {
        match self {
            Kind::Rules => "rules",
            Kind::Weapon => "weapons",
            Kind::Armour => "armour",
            Kind::Shield => "shields",
            Kind::Potion => "potions",
            Kind::Origin => "origins",
            Kind::Trait => "traits",
            Kind::Status => "statuses",
            Kind::Ground => "ground",
            Kind::Spell => "spells",
            Kind::Power => "powers",
            Kind::Fighter => "fighters",
            Kind::Arena => "arenas",
            Kind::Scenario => "scenarios",
            Kind::Gauntlet => "gauntlets",
            Kind::Names => "locales",
        }
    }

    pub fn key(self, id: &str) -> Key {
        Key {
            kind: self,
            id: id.to_owned(),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// Names one definition: `firebolt.spell.ron` holds the spell `firebolt`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key {
    pub kind: Kind,
    pub id: String,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} `{}`", self.kind, self.id)
    }
}

impl Key {
    /// The form `spell-firebolt`, used in names files, in wares and for a match's gear ids.
    pub fn dashed(&self) -> String {
        format!("{}-{}", self.kind, self.id)
    }

    pub fn from_dashed(dashed: &str) -> Option<Key> {
        let (word, id) = dashed.split_once('-')?;
        Some(
            Kind::ALL
                .into_iter()
                .find(|kind| kind.word() == word)?
                .key(id),
        )
    }

    pub fn file_name(&self) -> String {
        format!("{}.{}.ron", self.id, self.kind)
    }

    pub fn from_file_name(name: &str) -> Option<Key> {
        let (id, word) = strip_ron(name)?.rsplit_once('.')?;
        let is_named = |kind: &Kind| kind.word().eq_ignore_ascii_case(word);
        let kind = Kind::ALL.into_iter().find(is_named)?;
        // Some file systems store names decomposed (NFD), while the text that refers to them is composed (NFC).
        (!id.is_empty()).then(|| kind.key(&id.nfc().collect::<String>()))
    }
}

/// A file's name without `.ron`, in whatever case that is written.
pub fn strip_ron(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    extension.eq_ignore_ascii_case("ron").then_some(stem)
}

/// The prefix of a names-file key that translates a literal name instead of an id.
pub const WRITTEN_NAME: &str = "name-";

/// Whether a file was plainly meant as content, and lacks the ending: `x.ron.txt`, `x.spell.txt` or `x.spell`.
pub fn is_misnamed(name: &str) -> bool {
    let name = name.to_lowercase();
    let stem = name.strip_suffix(".txt");
    stem.is_some_and(|it| strip_ron(it).is_some())
        || Key::from_file_name(&format!("{}.ron", stem.unwrap_or(&name))).is_some()
}

#[cfg(feature = "gui")]
impl Key {
    /// The file that defines the source of an action, if one does.
    pub fn of_source(
        setup: &crate::rules::Setup,
        source: crate::rules::ActionSource,
    ) -> Option<Key> {
        use crate::rules::ActionSource::*;
        Some(match source {
            Weapon(gear) | Potion(gear) | Gear(gear) => {
                Key::from_dashed(&setup.gear[usize::from(gear.0)].id)?
            }
            Spell(spell, _) => Kind::Spell.key(&setup.spells[usize::from(spell.0)].id),
            Power(power) => Kind::Power.key(&setup.powers[usize::from(power.0)].id),
            Status(status) => Kind::Status.key(&setup.statuses[usize::from(status.0)].id),
            Ground(ground) => Kind::Ground.key(&setup.grounds[usize::from(ground.0)].id),
            Body | Shove | Grab | Escape(_) | Run => return None,
        })
    }
}
