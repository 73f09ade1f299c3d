//! Every definition that has been loaded, with later layers overriding earlier ones.

use std::collections::BTreeMap;
use std::path::Path;

use super::{check, diagnostic::suggest, parse::parse, *};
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
    versions: BTreeMap<Key, Vec<Loaded>>,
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

    /// Loads files over what is there. A file with an error is left out, and so is whatever
    /// cannot do without it.
    pub fn add_layer(
        &mut self,
        files: impl IntoIterator<Item = Result<SourceFile, Diagnostic>>,
    ) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        let mut added = BTreeMap::<Key, SourceFile>::new();
        for file in files {
            let loaded = file.and_then(|source| {
                if let Some(first) = added.get(&source.key) {
                    return Err(duplicate(&source, first));
                }
                added.insert(source.key.clone(), source.clone());
                let definition = parse(&source)?;
                Ok(Loaded { source, definition })
            });
            match loaded {
                Ok(loaded) => {
                    let key = loaded.source.key.clone();
                    self.versions.entry(key).or_default().push(loaded);
                }
                Err(error) => errors.push(error),
            }
        }
        errors.extend(self.drop_unsound());
        errors
    }

    /// Loads a file that was named on the command line, and returns its id.
    pub fn add_file(&mut self, kind: Kind, path: &Path) -> Result<String, Vec<Diagnostic>> {
        // The path serves as the id, so that the file overrides nothing by accident.
        let id = path.to_string_lossy().into_owned();
        let errors = self.add_layer([read_file(path, kind.key(&id))]);
        if errors.is_empty() {
            Ok(id)
        } else {
            Err(errors)
        }
    }

    /// Checks kind by kind, as each kind leans only on earlier ones. Summoning spells are the
    /// exception, so it goes round again until nothing more falls.
    fn drop_unsound(&mut self) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        while let Some(faults) = Kind::ALL.into_iter().find_map(|kind| self.faults(kind)) {
            for (key, found) in faults {
                errors.extend(found);
                self.versions.entry(key).or_default().pop();
            }
        }
        errors
    }

    fn faults(&self, kind: Kind) -> Option<Vec<(Key, Vec<Diagnostic>)>> {
        let rules = self.rules(Self::DEFAULT_RULES);
        let faults = self.of_kind(kind).filter_map(|loaded| {
            let errors = check::check(self, rules, loaded);
            (!errors.is_empty()).then(|| (loaded.source.key.clone(), errors))
        });
        Some(faults.collect::<Vec<_>>()).filter(|faults| !faults.is_empty())
    }

    pub fn get(&self, kind: Kind, id: &str) -> Option<&Loaded> {
        self.versions.get(&kind.key(id))?.last()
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

fn duplicate(source: &SourceFile, first: &SourceFile) -> Diagnostic {
    let Key { kind, id } = &source.key;
    Diagnostic::of_file(
        &source.path,
        format!("duplicate id: a second {kind} `{id}`"),
    )
    .with_help(format!("the first is {}", first.path.display()))
}
