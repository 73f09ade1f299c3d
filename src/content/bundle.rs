//! The files of one match, packed so that a save can carry them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::write::to_ron;
use super::{Content, Key, Kind, SourceFile};
use crate::rules::{Rules, Ruleset, Setup};
use crate::storage::Diagnostic;

const ID: &str = Bundle::ID;

/// Each file's lines, by file name. They are loaded like a mod's, with every check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bundle(BTreeMap<String, Vec<String>>);

impl Content {
    /// Bundles all the content that a scenario can use under these rules.
    pub fn bundle(&self, scenario: &str, rules: &Rules) -> Result<Bundle, Vec<Diagnostic>> {
        let setup = self.setup(scenario, rules)?;
        let id = self.scenario_under(scenario, rules.ruleset());
        let loaded = id.and_then(|id| Some((self.get(Kind::Scenario, &id)?, self.scenario(&id)?)));
        let (scenario, definition) =
            loaded.ok_or_else(|| self.missing(Kind::Scenario, scenario))?;
        let mut bundle = self.pack(&setup, [Kind::Arena.key(&definition.arena)]);
        bundle.add(&Kind::Scenario.key(ID), &scenario.source.text);
        Ok(bundle)
    }

    /// Bundles all the content that a run of a gauntlet can use under these rules.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn gauntlet_bundle(&self, id: &str, rules: &Rules) -> Result<Bundle, Vec<Diagnostic>> {
        let loaded = self.get(Kind::Gauntlet, id).zip(self.gauntlet(id));
        let (loaded, gauntlet) = loaded.ok_or_else(|| self.missing(Kind::Gauntlet, id))?;
        let foes = gauntlet
            .all_bouts()
            .flat_map(|bout| &bout.foes)
            .flat_map(|foe| &foe.from);
        let fighters = gauntlet
            .recruits
            .iter()
            .chain(foes)
            .map(|id| Kind::Fighter.key(id));
        let origins_and_traits = [Kind::Origin, Kind::Trait].into_iter().flat_map(|kind| {
            self.listed(kind, Ruleset::Arena)
                .map(move |id| kind.key(id))
        });
        let wares = gauntlet.wares.keys().map(|ware| ware.0.clone());
        let rewards = gauntlet.rewards.iter().map(|id| Kind::Trait.key(id));
        let arenas = gauntlet
            .all_bouts()
            .map(|bout| Kind::Arena.key(&bout.arena));

        let drawn = arenas
            .clone()
            .filter_map(|it| self.arena(&it.id))
            .flat_map(|it| it.ground.values());
        let ground = drawn
            .filter_map(|id| self.version_for(rules.ruleset(), Kind::Ground, id))
            .map(|id| Kind::Ground.key(&id));
        let mut bundle = self.pack(
            &self.gather(
                fighters
                    .chain(origins_and_traits)
                    .chain(wares)
                    .chain(rewards)
                    .chain(ground),
                rules,
            ),
            arenas,
        );
        bundle.add(&Kind::Gauntlet.key(ID), &loaded.source.text);
        Ok(bundle)
    }

    fn pack(&self, setup: &Setup, arenas: impl IntoIterator<Item = Key>) -> Bundle {
        let mut bundle = Bundle(BTreeMap::new());
        bundle.add(
            &Kind::Rules.key(ID),
            &to_ron(&setup.rules, setup.rules.ruleset()),
        );
        let keys = (setup.gear.iter().filter_map(|it| Key::from_dashed(&it.id)))
            .chain(arenas)
            .chain(setup.spells.iter().map(|it| Kind::Spell.key(&it.id)))
            .chain(setup.powers.iter().map(|it| Kind::Power.key(&it.id)))
            .chain(setup.statuses.iter().map(|it| Kind::Status.key(&it.id)))
            .chain(setup.grounds.iter().map(|it| Kind::Ground.key(&it.id)))
            .chain(setup.profiles.iter().map(|it| Kind::Fighter.key(&it.id)));
        for loaded in keys.filter_map(|key| self.get(key.kind, &key.id)) {
            bundle.add(&loaded.source.key, &loaded.source.text);
        }
        bundle
    }
}

impl Bundle {
    /// The id of a bundle's rules, and of its scenario or gauntlet.
    pub const ID: &str = "match";

    fn add(&mut self, key: &Key, text: &str) {
        self.0.insert(
            key.file_name(),
            text.split('\n').map(str::to_owned).collect(),
        );
    }

    /// Loads the bundle by itself, without built-in content or mods.
    pub fn unpack(&self) -> Result<Content, Vec<Diagnostic>> {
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
        // Check the content against the bundle's own rules, in place of the default ones.
        let rules = files
            .iter()
            .flatten()
            .find(|file| file.key == Kind::Rules.key(ID))
            .cloned();
        for ruleset in [Ruleset::Arena, Ruleset::Tactics] {
            let key = Kind::Rules.key(Content::default_rules(ruleset));
            files.extend(rules.clone().map(|file| Ok(SourceFile { key, ..file })));
        }
        let mut content = Content::default().allowing_stalemates();
        let errors = content.add_layer(files);
        if errors.is_empty() {
            Ok(content)
        } else {
            Err(errors)
        }
    }

    /// The match, and the name of its scenario.
    pub fn open(&self) -> Result<(Setup, String), Vec<Diagnostic>> {
        let content = self.unpack()?;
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
