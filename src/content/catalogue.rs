//! Every definition that has been loaded, with later layers overriding earlier ones.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{
    AnyFighter, ArenaDef, Definition, FighterDef, GauntletDef, Key, Kind, ScenarioDef, SourceFile,
    TacticsFighterDef, builtin,
};
use crate::rules::{
    Board, Expiry, Gear, GroundDef, GroundId, MAX_PATCHES, Patch, PatchSlot, Power, Rules, Ruleset,
    Spell, StatusDef,
};
use crate::storage::{Diagnostic, suggest};

#[derive(Clone, Debug)]
pub struct Loaded {
    pub source: SourceFile,
    /// `None` for arenas and names, which both rulesets share.
    pub ruleset: Option<Ruleset>,
    pub definition: Definition,
}

/// Checked definitions. Every id that one of them refers to is also present.
#[derive(Clone, Debug, Default)]
pub struct Content {
    /// For each key, every version in load order. The last is the one in use.
    pub(super) versions: BTreeMap<Key, Vec<Loaded>>,
    /// Keys whose files were left out for their errors.
    pub(super) broken: BTreeSet<Key>,
    /// Scenarios that nobody can win are let in, as a record of one must still open.
    pub(super) allows_stalemates: bool,
}

impl Content {
    pub const DEFAULT_RULES: &str = "classic";
    pub const DEFAULT_SCENARIO: &str = "skirmish";
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub const DEFAULT_GAUNTLET: &str = "gauntlet";

    /// What the id of a scenario's Tactics version starts with.
    const TACTICS_PREFIX: &str = "tactics-";

    /// The rules that a ruleset's fighters and scenarios are checked against.
    pub fn default_rules(ruleset: Ruleset) -> &'static str {
        match ruleset {
            Ruleset::Arena => Self::DEFAULT_RULES,
            Ruleset::Tactics => "tactics",
        }
    }

    /// The id of a scenario's version for a ruleset, if it has one: `duel` is `tactics-duel` in Tactics.
    pub fn scenario_under(&self, id: &str, ruleset: Ruleset) -> Option<String> {
        self.version_for(ruleset, Kind::Scenario, id)
    }

    pub(super) fn version_for(&self, ruleset: Ruleset, kind: Kind, id: &str) -> Option<String> {
        let counterpart = match ruleset {
            Ruleset::Arena => id
                .strip_prefix(Self::TACTICS_PREFIX)
                .unwrap_or(id)
                .to_owned(),
            Ruleset::Tactics => format!("{}{id}", Self::TACTICS_PREFIX),
        };
        let fits = |id: &String| self.is_for(ruleset, kind, id);
        [id.to_owned(), counterpart].into_iter().find(fits)
    }

    pub fn allowing_stalemates(self) -> Self {
        Self {
            allows_stalemates: true,
            ..self
        }
    }

    /// An arena as it is walked under a ruleset, with all of its ground laid, whether or not it recurs.
    pub fn board(&self, arena: &ArenaDef, ruleset: Ruleset) -> Board {
        let mut board = Board::new(arena.terrain());
        for (nth, (symbol, id)) in (0..MAX_PATCHES as u8).zip(&arena.ground) {
            let ground = self
                .version_for(ruleset, Kind::Ground, id)
                .and_then(|id| self.ground(&id));
            let footing = ground
                .filter(|it| it.every.is_none())
                .map(|it| it.movement)
                .unwrap_or_default();
            let patch = Patch {
                ground: GroundId(nth.into()),
                source: None,
                stacks: 1,
                expiry: Expiry::Never,
                footing,
            };
            board.lay(PatchSlot(nth), patch, arena.cells_of(symbol));
        }
        board
    }

    /// The built-in content, and any errors in it.
    pub fn builtin() -> (Self, Vec<Diagnostic>) {
        let mut content = Self::default();
        let errors = content.add_layer(builtin::definitions().into_iter().map(Ok));
        (content, errors)
    }

    pub fn get(&self, kind: Kind, id: &str) -> Option<&Loaded> {
        self.versions.get(&kind.key(id))?.last()
    }

    /// Whether the definition is loaded and belongs to this ruleset.
    pub(super) fn is_for(&self, ruleset: Ruleset, kind: Kind, id: &str) -> bool {
        self.get(kind, id)
            .is_some_and(|it| it.ruleset == Some(ruleset))
    }

    /// The definition that was loaded from this exact file, if it was valid.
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

    /// The ids of one ruleset.
    pub fn ids_in(&self, kind: Kind, ruleset: Ruleset) -> impl Iterator<Item = &str> {
        let fitting = self
            .of_kind(kind)
            .filter(move |loaded| loaded.ruleset == Some(ruleset));
        fitting.map(|loaded| &*loaded.source.key.id)
    }

    /// The ids of one ruleset that a player may choose from.
    pub fn listed(&self, kind: Kind, ruleset: Ruleset) -> impl Iterator<Item = &str> {
        self.ids_in(kind, ruleset).filter(move |id| {
            match self.get(kind, id).map(|it| &it.definition) {
                Some(Definition::Gear(gear)) => !gear.unlisted,
                Some(Definition::Fighter(fighter)) => !fighter.unlisted,
                Some(Definition::TacticsFighter(fighter)) => !fighter.unlisted,
                _ => true,
            }
        })
    }

    /// The same content with these files on top, if none has an error.
    pub fn with_files(
        &self,
        files: impl IntoIterator<Item = SourceFile>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let mut content = self.clone();
        let errors = content.add_layer(files.into_iter().map(Ok));
        if errors.is_empty() {
            Ok(content)
        } else {
            Err(errors)
        }
    }

    pub fn any_fighter(&self, id: &str) -> Option<AnyFighter> {
        (self.fighter(id).cloned().map(AnyFighter::Arena))
            .or_else(|| self.tactics_fighter(id).cloned().map(AnyFighter::Tactics))
    }

    /// A "did you mean" hint for an id that is not loaded.
    pub fn suggest(&self, kind: Kind, id: &str) -> Option<String> {
        suggest(id, self.ids(kind))
    }

    pub fn tactics_fighter(&self, id: &str) -> Option<&TacticsFighterDef> {
        match &self.get(Kind::Fighter, id)?.definition {
            Definition::TacticsFighter(fighter) => Some(fighter),
            _ => None,
        }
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
    power: Power => Power,
status: Status => StatusDef,
ground: Ground => GroundDef,
    fighter: Fighter => FighterDef,
    arena: Arena => ArenaDef,
    scenario: Scenario => ScenarioDef,
    gauntlet: Gauntlet => GauntletDef
}
