//! The files of one match, packed so that a save can carry them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::parse::TACTICS_MARK;
use super::{Content, Diagnostic, Key, Kind, ScenarioDef, SourceFile};
use crate::rules::{Rules, Ruleset, Setup};

/// What a bundle calls its one scenario and its one set of rules.
const ID: &str = "match";

/// Each file's lines, by its name. They are read back as a mod's are, with every check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bundle(BTreeMap<String, Vec<String>>);

impl Content {
    /// Everything that a scenario can meet under these rules.
    pub fn bundle(&self, scenario: &str, rules: &Rules) -> Result<Bundle, Vec<Diagnostic>> {
        let setup = self.setup(scenario, rules)?;
        let id = self.scenario_under(scenario, rules.ruleset());
        let loaded = id.and_then(|id| Some((self.get(Kind::Scenario, &id)?, self.scenario(&id)?)));
        let (scenario, definition) =
            loaded.ok_or_else(|| self.missing(Kind::Scenario, scenario))?;
        let mut bundle = Bundle(BTreeMap::new());
        bundle.add(&Kind::Rules.key(ID), &written(rules, rules.ruleset()));
        bundle.add(&Kind::Scenario.key(ID), &scenario.source.text);
        let gear = setup.gear.iter().filter_map(|it| {
            let (word, id) = it.id.split_once('-')?;
            Some(
                Kind::ALL
                    .into_iter()
                    .find(|kind| kind.word() == word)?
                    .key(id),
            )
        });
        let keys = (gear.chain([Kind::Arena.key(&definition.arena)]))
            .chain(setup.spells.iter().map(|it| Kind::Spell.key(&it.id)))
            .chain(setup.powers.iter().map(|it| Kind::Power.key(&it.id)))
            .chain(setup.profiles.iter().map(|it| Kind::Fighter.key(&it.id)));
        for loaded in keys.filter_map(|key| self.get(key.kind, &key.id)) {
            bundle.add(&loaded.source.key, &loaded.source.text);
        }
        Ok(bundle)
    }
}

impl ScenarioDef {
    /// As a file with this id would hold it.
    pub fn to_file(&self, id: &str, ruleset: Ruleset) -> SourceFile {
        SourceFile {
            key: Kind::Scenario.key(id),
            path: id.into(),
            text: written(self, ruleset).into(),
        }
    }
}

fn written(definition: &impl Serialize, ruleset: Ruleset) -> String {
    let text = ron::ser::to_string_pretty(definition, ron::ser::PrettyConfig::new().depth_limit(1));
    let mark = if ruleset == Ruleset::Tactics {
        TACTICS_MARK
    } else {
        ""
    };
    mark.to_owned() + &text.unwrap_or_default()
}

impl Bundle {
    fn add(&mut self, key: &Key, text: &str) {
        self.0.insert(
            format!("{}.{}.ron", key.id, key.kind),
            text.split('\n').map(str::to_owned).collect(),
        );
    }

    /// The match, and the name of its scenario. No installed content has any part in it.
    pub fn open(&self) -> Result<(Setup, String), Vec<Diagnostic>> {
        let files = self.0.iter().map(|(name, lines)| {
            let path = Path::new(name);
            let key = Key::from_file_name(name).ok_or_else(|| {
                Diagnostic::of_file(path, "the name does not say what the file holds")
            })?;
            Ok(SourceFile {
                key,
                path: path.to_owned(),
                text: lines.join("\n").into(),
            })
        });
        let mut files: Vec<Result<SourceFile, Diagnostic>> = files.collect();
        // The match's own rules stand in for those that content is usually checked against.
        let rules = files
            .iter()
            .flatten()
            .find(|file| file.key == Kind::Rules.key(ID))
            .cloned();
        for ruleset in [Ruleset::Arena, Ruleset::Tactics] {
            let key = Kind::Rules.key(Content::usual_rules(ruleset));
            files.extend(rules.clone().map(|file| Ok(SourceFile { key, ..file })));
        }
        let mut content = Content::default();
        let errors = content.add_layer(files);
        if !errors.is_empty() {
            return Err(errors);
        }
        let setup = content.setup_under(ID, ID)?;
        Ok((
            setup,
            content
                .scenario(ID)
                .map(|it| it.name.clone())
                .unwrap_or_default(),
        ))
    }
}
