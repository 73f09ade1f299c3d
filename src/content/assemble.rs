//! Gathers what one scenario needs into a self-contained [`Setup`].

use super::{Content, Diagnostic, Kind, ScenarioDef, check::check};
use crate::rules::*;

const CHECKED: &str = "checked content names only what it holds";

impl Content {
    /// The same as [`Content::setup`], with the rules given by their id.
    pub fn setup_under(&self, scenario: &str, rules: &str) -> Result<Setup, Vec<Diagnostic>> {
        self.setup(
            scenario,
            self.rules(rules)
                .ok_or_else(|| self.missing(Kind::Rules, rules))?,
        )
    }

    pub fn missing(&self, kind: Kind, id: &str) -> Vec<Diagnostic> {
        let error = Diagnostic::of_file(id.as_ref(), format!("no {} is loaded", kind.key(id)));
        vec![error.with_help(self.suggest(kind, id))]
    }

    /// Fails if the scenario is missing, or if it or a fighter in it breaks these `rules`.
    pub fn setup(&self, scenario_id: &str, rules: &Rules) -> Result<Setup, Vec<Diagnostic>> {
        let scenario = self
            .scenario(scenario_id)
            .ok_or_else(|| self.missing(Kind::Scenario, scenario_id))?;
        let setup = self.assemble(scenario, rules);
        let fighters = (setup.profiles.iter()).map(|profile| self.get(Kind::Fighter, &profile.id));
        let used = fighters
            .chain([self.get(Kind::Scenario, scenario_id)])
            .flatten();
        let errors: Vec<_> = used
            .flat_map(|loaded| check(self, Some(rules), loaded))
            .collect();
        if errors.is_empty() {
            Ok(setup)
        } else {
            Err(errors)
        }
    }

    /// The same match, but one fighter knows these spells, however many their INT allows.
    pub fn with_spells(&self, setup: &Setup, fighter: FighterId, spells: &[String]) -> Setup {
        let mut assembly = Assembly {
            content: self,
            setup: setup.clone(),
        };
        let known: Vec<String> = spells
            .iter()
            .filter(|id| self.spell(id).is_some())
            .cloned()
            .collect();
        assembly.setup.entrants[fighter.index()].spellbook = Some(assembly.spellbook(&known));
        assembly.add_summonable();
        assembly.setup
    }

    /// The same match, with its spells and gear as they now are. Every id
    /// keeps its meaning, so it can take over between two actions. What has gone stays as it was.
    pub fn refreshed(&self, setup: &Setup) -> Setup {
        let mut assembly = Assembly {
            content: self,
            setup: setup.clone(),
        };
        for Entry { id, item } in &mut assembly.setup.spells {
            self.spell(id).inspect(|&spell| item.clone_from(spell));
        }
        for Entry { id, item } in &mut assembly.setup.gear {
            let named =
                |kind: Kind| self.gear(kind, id.strip_prefix(kind.word())?.strip_prefix('-')?);
            Kind::ALL
                .into_iter()
                .find_map(named)
                .inspect(|&gear| item.clone_from(gear));
        }
        assembly.add_summonable();
        assembly.setup
    }

    fn assemble(&self, scenario: &ScenarioDef, rules: &Rules) -> Setup {
        let arena = self.arena(&scenario.arena).expect(CHECKED);
        let mut assembly = Assembly {
            content: self,
            setup: Setup {
                rules: rules.clone(),
                arena: Arena {
                    floor_colour: arena.floor_colour,
                    terrain: arena.terrain().collect(),
                },
                gear: Vec::new(),
                spells: Vec::new(),
                profiles: Vec::new(),
                entrants: Vec::new(),
            },
        };
        for (side, members) in Side::ALL.into_iter().zip(&scenario.sides) {
            for member in &members.fighters {
                let entrant = Entrant {
                    name: member.name.clone(),
                    profile: assembly.profile(&member.fighter),
                    side,
                    cell: member.at,
                    spellbook: member
                        .spells
                        .as_deref()
                        .map(|spells| assembly.spellbook(spells)),
                };
                assembly.setup.entrants.push(entrant);
            }
        }
        assembly.add_summonable();
        assembly.setup
    }
}

struct Assembly<'a> {
    content: &'a Content,
    setup: Setup,
}

impl Assembly<'_> {
    fn profile(&mut self, id: &str) -> ProfileId {
        let fighter = self.content.fighter(id).expect(CHECKED);
        let mut weapons = fighter.weapons.iter();
        let kit = Kit {
            weapons: std::array::from_fn(|_| Some(self.gear(Kind::Weapon, weapons.next()?))),
            armour: fighter
                .armour
                .as_ref()
                .map(|id| self.gear(Kind::Armour, id)),
            shield: fighter
                .shield
                .as_ref()
                .map(|id| self.gear(Kind::Shield, id)),
        };
        let spellbook = self.spellbook(&fighter.spells);
        let rules = &self.setup.rules;
        let profile = Profile {
            name: fighter.name.clone(),
            description: fighter.description.clone(),
            look: fighter.look.clone(),
            stats: fighter.stats(&rules.fighters),
            life: fighter.life.unwrap_or(rules.damage.usual_life),
            kit,
            spellbook,
        };
        ProfileId(intern(&mut self.setup.profiles, id, &profile))
    }

    fn spellbook(&mut self, ids: &[String]) -> Spellbook {
        let mut ids = ids.iter();
        Spellbook(std::array::from_fn(|_| {
            Some(KnownSpell::new(self.spell(ids.next()?)))
        }))
    }

    fn gear(&mut self, kind: Kind, id: &str) -> GearId {
        let gear = self.content.gear(kind, id).expect(CHECKED);
        // The three kinds of gear share one list, and may share an id.
        GearId(intern(&mut self.setup.gear, &format!("{kind}-{id}"), gear))
    }

    fn spell(&mut self, id: &str) -> SpellId {
        let spell = self.content.spell(id).expect(CHECKED);
        SpellId(intern(&mut self.setup.spells, id, spell))
    }

    /// A summoned fighter may know spells of their own, so the list can grow as it is read.
    fn add_summonable(&mut self) {
        let mut next = 0;
        while let Some(spell) = self.setup.spells.get(next) {
            let summoned: Vec<String> = spell.item.summons().map(str::to_owned).collect();
            for id in summoned
                .iter()
                .filter(|id| self.content.fighter(id).is_some())
            {
                self.profile(id);
            }
            next += 1;
        }
    }
}

fn intern<T: Clone>(list: &mut Vec<Entry<T>>, id: &str, item: &T) -> u16 {
    let index = list
        .iter()
        .position(|entry| entry.id == id)
        .unwrap_or_else(|| {
            let (id, item) = (id.to_owned(), item.clone());
            list.push(Entry { id, item });
            list.len() - 1
        });
    index as u16
}
