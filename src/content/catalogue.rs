//! Every definition that has been loaded, with later layers overriding earlier ones.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{diagnostic::suggest, *};
use crate::rules::{Gear, Rules, Spell};

#[derive(Clone, Debug)]
pub struct Loaded {
    pub source: SourceFile,
    pub definition: Definition,
}

/// Everything in it has been checked, and every id that it mentions is in it too.
#[derive(Clone, Debug, Default)]
pub struct Content {
    /// For each key, every version in load order. The last is the one in use.
    pub(super) versions: BTreeMap<Key, Vec<Loaded>>,
    /// Keys whose files were left out for their errors.
    pub(super) broken: BTreeSet<Key>,
}

impl Content {
    pub const DEFAULT_RULES: &str = "classic";
    pub const DEFAULT_SCENARIO: &str = "skirmish";

    /// The built-in content, and whatever is wrong with it.
    pub fn builtin() -> (Self, Vec<Diagnostic>) {
        let mut content = Self::default();
        let errors = content.add_layer(builtin::definitions().into_iter().map(Ok));
        (content, errors)
    }

    pub fn get(&self, kind: Kind, id: &str) -> Option<&Loaded> {
        self.versions.get(&kind.key(id))?.last()
    }

    /// What was loaded from this very file, if it was sound.
    pub fn loaded_from(&self, source: &SourceFile) -> Option<&Loaded> {
        self.versions
            .get(&source.key)?
            .iter()
            .rfind(|loaded| loaded.source.path == source.path)
    }

    /// Every mod's translations into a language, the later overriding the earlier.
    pub fn names(&self, language: &str) -> HashMap<String, String> {
        let files = self
            .versions
            .get(&Kind::Names.key(language))
            .into_iter()
            .flatten();
        let names = files.filter_map(|loaded| match &loaded.definition {
            Definition::Names(names) => Some(names.clone()),
            _ => None,
        });
        names.flatten().collect()
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Loaded> {
        let of_kind = self
            .versions
            .iter()
            .filter(move |(key, _)| key.kind == kind);
        of_kind.filter_map(|(_, versions)| versions.last())
    }

    pub fn ids(&self, kind: Kind) -> impl Iterator<Item = &str> {
        self.of_kind(kind).map(|loaded| &*loaded.source.key.id)
    }

    /// Help for someone who asked for an id that is not here.
    pub fn suggest(&self, kind: Kind, id: &str) -> Option<String> {
        suggest(id, self.ids(kind))
    }

    pub fn gear(&self, kind: Kind, id: &str) -> Option<&Gear> {
        match &self.get(kind, id)?.definition {
            Definition::Gear(gear) => Some(gear),
            _ => None,
        }
    }
}

macro_rules! typed_getters {
    ($($name:ident: $kind:ident => $item:ty),*) => {
        impl Content {$(
            pub fn $name(&self, id: &str) -> Option<&$item> {
                match &self.get(Kind::$kind, id)?.definition {
                    Definition::$kind(item) => Some(item),
                    _ => None,
                }
            }
        )*}
    };
}

typed_getters! {
    rules: Rules => Rules,
    spell: Spell => Spell,
    fighter: Fighter => FighterDef,
    arena: Arena => ArenaDef,
    scenario: Scenario => ScenarioDef
}
