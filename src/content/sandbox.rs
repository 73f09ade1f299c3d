//! Battles in which one file is tried.

use super::{Content, Definition, Key, Kind, SourceFile};
use crate::content::lineup::{Lineup, Member};
use crate::rules::{FighterId, Rules, Ruleset, Setup};
use crate::storage::Diagnostic;

impl Content {
    pub const SANDBOX_SCENARIO: &str = "sandbox";

    /// The ids of the scenario and the rules in which to try something. Gauntlets and names have no battle.
    pub fn sandbox_ids<'a>(&self, key: &'a Key) -> Option<(&'a str, &'a str)> {
        let ruleset = self
            .get(key.kind, &key.id)?
            .ruleset
            .unwrap_or(Ruleset::Arena);
        let scenario = if ruleset == Ruleset::Arena {
            Self::SANDBOX_SCENARIO
        } else {
            Self::DEFAULT_SCENARIO
        };
        Some(match key.kind {
            Kind::Gauntlet | Kind::Names => return None,
            Kind::Scenario => (&key.id, Self::default_rules(ruleset)),
            Kind::Rules => (Self::DEFAULT_SCENARIO, &key.id),
            _ => (scenario, self.rules_to_use(key)),
        })
    }

    /// `scenario`, changed so that Blue has whatever is tried.
    pub fn sandbox(
        &self,
        key: &Key,
        scenario: &str,
        rules: &Rules,
    ) -> Result<Setup, Vec<Diagnostic>> {
        let setup = self.setup(scenario, rules)?;
        let loaded = self
            .get(key.kind, &key.id)
            .ok_or_else(|| self.missing(key.kind, &key.id))?;
        let with_file = |kind: Kind, text: String| {
            let key = kind.key(&format!("try-{}", key.dashed()));
            Ok::<_, Vec<Diagnostic>>((
                self.with_files([SourceFile {
                    path: key.id.clone().into(),
                    key: key.clone(),
                    text: text.into(),
                }])?,
                key,
            ))
        };
        let (name, colour, motif, effect) = match &loaded.definition {
            Definition::Status(it) => (
                &it.name,
                it.colour,
                it.motif,
                format!("Apply(status: {:?}, lasts: SaveEnds)", key.id),
            ),
            Definition::Ground(it) => (
                &it.name,
                it.colour,
                it.motif,
                format!(
                    "Lay(ground: {:?}, lasts: UntilNextTurnEnds(Caster))",
                    key.id
                ),
            ),
            Definition::Arena(arena) => {
                let sides = vec![vec![Member::of("knight")]; 2];
                let duel = Lineup {
                    name: arena.name.clone(),
                    arena: key.id.clone(),
                    sides,
                    options: Default::default(),
                };
                return duel.setup(self, rules);
            }
            Definition::Spell(_) => {
                return Ok(self.with_spells(
                    &setup,
                    self.bearer(&setup, key),
                    std::slice::from_ref(&key.id),
                ));
            }
            Definition::Fighter(_) | Definition::TacticsFighter(_) => {
                return Ok(self.with_fighter(&setup, FighterId::default(), &key.id));
            }
            Definition::Gear(_) | Definition::Power(_) => {
                return Ok(self.with_item(&setup, self.bearer(&setup, key), key, true));
            }
            Definition::Rules(_)
            | Definition::Scenario(_)
            | Definition::Gauntlet(_)
            | Definition::Names(_) => return Ok(setup),
        };
        let (look, does) = (
            format!(
                "name: {name:?}, motif: {motif:?}, colour: {:?}",
                (colour.0, colour.1, colour.2)
            ),
            |target, range| format!("(target: {target}, range: {range}, effects: [{effect}])"),
        );
        let (content, giver) = match rules.ruleset() {
            Ruleset::Arena => {
                let targets = if key.kind == Kind::Status {
                    ["Ally", "Enemy", "Area(Contact)"]
                } else {
                    ["Wall(3)", "Area(Contact)", "Area(Close)"]
                };
                let [low, mid, high] = targets.map(|target| does(target, "Extreme"));
                with_file(
                    Kind::Spell,
                    format!("({look}, tiers: (low: {low}, mid: {mid}, high: {high}))"),
                )?
            }
            Ruleset::Tactics => with_file(
                Kind::Power,
                format!(
                    "({look}, action: Minor, does: {})",
                    does("Area(Squares(1))", "Squares(20)")
                ),
            )?,
        };
        content.sandbox(&giver, scenario, rules)
    }
}

#[test]
fn every_built_in_file_that_has_a_battle_can_be_tried() {
    let content = Content::builtin().0;
    for key in Kind::ALL
        .into_iter()
        .flat_map(|kind| content.of_kind(kind))
        .map(|it| &it.source.key)
    {
        let Some((scenario, rules)) = content.sandbox_ids(key) else {
            assert!(matches!(key.kind, Kind::Gauntlet | Kind::Names));
            continue;
        };
        let setup = content
            .sandbox(key, scenario, content.rules(rules).unwrap())
            .unwrap_or_else(|errors| panic!("{key}: {}", errors[0]));
        let is_there = match key.kind {
            Kind::Status => setup.status_named(&key.id).is_some(),
            Kind::Ground => setup.ground_named(&key.id).is_some(),
            Kind::Spell => setup.spell_named(&key.id).is_some(),
            Kind::Fighter => setup.profile_named(&key.id).is_some(),
            Kind::Power => setup.powers.iter().any(|it| it.id == key.id),
            Kind::Rules | Kind::Arena | Kind::Scenario => setup.entrants.len() > 1,
            _ => setup.gear.iter().any(|it| it.id == key.dashed()),
        };
        assert!(is_there, "{key}");
    }
}
