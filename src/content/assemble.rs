//! Gathers what one scenario needs into a self-contained [`Setup`].

use super::{
    AnyFighter, Content, Equipment, FighterDef, Key, Kind, Loaded, ScenarioDef, TacticsFighterDef,
    check::check,
};
use crate::content::{ArenaDef, Definition, EntrantDef};
use crate::rules::{
    Arena, Cell, Colour, Entrant, Entry, FighterId, GearId, Kit, KnownPower, KnownSpell, Mood,
    PowerId, Powers, Profile, ProfileId, Rules, Ruleset, Setup, Side, SpellId, Spellbook,
    TacticsStats, Uses,
};
use crate::rules::{SideSetup, Zone, ZoneId};
use crate::storage::Diagnostic;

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
        let version = self.scenario_under(scenario_id, rules.ruleset());
        let scenario_id = version.as_deref().unwrap_or(scenario_id);
        let (Some(loaded), Some(scenario)) = (
            self.get(Kind::Scenario, scenario_id),
            self.scenario(scenario_id),
        ) else {
            return Err(self.missing(Kind::Scenario, scenario_id));
        };
        if version.is_none() {
            return Err(check(self, Some(rules), loaded));
        }
        // An entrant's own fields are checked against these rules before anything is built from them.
        let errors = check(self, Some(rules), loaded);
        if !errors.is_empty() {
            return Err(errors);
        }
        let setup = self.assemble(scenario, rules);
        let fighters = (setup.profiles.iter()).map(|profile| self.get(Kind::Fighter, &profile.id));
        let used = fighters.flatten();
        let errors: Vec<_> = used
            .flat_map(|loaded| check(self, Some(rules), loaded))
            .collect();
        if errors.is_empty() {
            Ok(setup)
        } else {
            Err(errors)
        }
    }

    /// A copy of `setup` in which one fighter knows these spells, ignoring the INT limit. In Tactics, the spells are
    /// dropped.
    pub fn with_spells(&self, setup: &Setup, fighter: FighterId, spells: &[String]) -> Setup {
        let mut builder = SetupBuilder {
            content: self,
            setup: setup.clone(),
        };
        let known: Vec<String> = spells
            .iter()
            .filter(|id| self.is_for(setup.rules.ruleset(), Kind::Spell, id))
            .cloned()
            .collect();
        builder.setup.entrants[fighter.index()].spellbook = Some(builder.spellbook(&known));
        builder.add_what_is_named();
        builder.setup
    }

    /// A copy of `setup` with one entrant replaced by the fighter `id`, which must be of the same ruleset.
    #[cfg(any(feature = "bench", feature = "gui"))]
    pub fn with_fighter(&self, setup: &Setup, fighter: FighterId, id: &str) -> Setup {
        let mut builder = SetupBuilder {
            content: self,
            setup: setup.clone(),
        };
        let profile = builder.profile(id);
        let entrant = &mut builder.setup.entrants[fighter.index()];
        (entrant.profile, entrant.spellbook) = (profile, None);
        builder.add_what_is_named();
        builder.setup
    }

    /// A copy of `setup` in which one fighter has, or lacks, a power or a piece of gear.
    pub fn with_item(
        &self,
        setup: &Setup,
        fighter: FighterId,
        item: &Key,
        is_given: bool,
    ) -> Setup {
        let mut builder = SetupBuilder {
            content: self,
            setup: setup.clone(),
        };
        let id = setup.profiles[usize::from(setup.entrants[fighter.index()].profile.0)]
            .id
            .clone();
        if let Some(mut variant) = self
            .any_fighter(&id)
            .filter(|_| self.is_for(setup.rules.ruleset(), item.kind, &item.id))
        {
            variant.set_item(item, is_given);
            builder.setup.entrants[fighter.index()].profile = builder.variant(&id, &variant);
        }
        builder.add_what_is_named();
        builder.setup
    }

    /// A copy of `setup` with the current definitions of its spells and gear. Every id keeps its meaning, so the copy
    /// can be swapped in between two actions. Definitions that were removed, or moved to the other ruleset, are
    /// unchanged.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn refreshed(&self, setup: &Setup) -> Setup {
        let mut builder = SetupBuilder {
            content: self,
            setup: setup.clone(),
        };
        for Entry { id, item } in &mut builder.setup.spells {
            self.spell(id).inspect(|&spell| item.clone_from(spell));
        }
        let is_ours = |kind, id: &str| self.is_for(setup.rules.ruleset(), kind, id);
        for Entry { id, item } in builder.setup.powers.iter_mut() {
            self.power(id).inspect(|&power| item.clone_from(power));
        }
        for Entry { id, item } in builder
            .setup
            .statuses
            .iter_mut()
            .filter(|it| is_ours(Kind::Status, &it.id))
        {
            self.status(id).inspect(|&status| item.clone_from(status));
        }
        for Entry { id, item } in builder
            .setup
            .grounds
            .iter_mut()
            .filter(|it| is_ours(Kind::Ground, &it.id))
        {
            self.ground(id).inspect(|&ground| item.clone_from(ground));
        }
        for Entry { id, item } in &mut builder.setup.gear {
            Key::from_dashed(id)
                .filter(|key| self.is_for(setup.rules.ruleset(), key.kind, &key.id))
                .and_then(|key| self.gear(key.kind, &key.id))
                .inspect(|&gear| item.clone_from(gear));
        }
        builder.add_what_is_named();
        builder.setup
    }

    /// A setup with no entrants, holding these fighters, spells, powers and gear and everything they refer to. Keys
    /// that are not loaded for these rules are skipped.
    pub fn gather(&self, keys: impl IntoIterator<Item = Key>, rules: &Rules) -> Setup {
        let mut builder = SetupBuilder::new(self, rules);
        for Key { kind, id } in keys {
            match kind {
                _ if !self.is_for(rules.ruleset(), kind, &id) => {}
                Kind::Fighter => _ = builder.profile(&id),
                Kind::Spell => _ = builder.spell(&id),
                Kind::Power => _ = builder.power(&id),
                Kind::Status | Kind::Ground => builder.add(&kind.key(&id)),
                _ if self.gear(kind, &id).is_some() => _ = builder.gear(kind, &id),
                _ => {}
            }
        }
        builder.add_what_is_named();
        builder.setup
    }

    /// A setup with only this fighter, who need not be in a file. Their name and description use the translations of
    /// `id`.
    pub(super) fn solo_setup(
        &self,
        id: &str,
        fighter: &AnyFighter,
        rules: &Rules,
    ) -> Result<Setup, Vec<Diagnostic>> {
        let loaded = Loaded {
            source: fighter.to_file(id),
            ruleset: Some(fighter.ruleset()),
            definition: fighter.clone().into(),
        };
        let errors = check(self, Some(rules), &loaded);
        if !errors.is_empty() {
            return Err(errors);
        }
        let mut builder = SetupBuilder::new(self, rules);
        let profile = match fighter {
            AnyFighter::Arena(fighter) => builder.arena_profile(fighter),
            AnyFighter::Tactics(fighter) => builder.tactics_profile(fighter),
        };
        let profile = ProfileId(intern(&mut builder.setup.profiles, id, &profile));
        builder
            .setup
            .entrants
            .push(Entrant::new(profile, Side::Blue, Cell::default()));
        builder.add_what_is_named();
        Ok(builder.setup)
    }

    pub(super) fn assemble(&self, scenario: &ScenarioDef, rules: &Rules) -> Setup {
        let mut builder = SetupBuilder::new(self, rules);
        builder.arena(self.arena(&scenario.arena).expect(CHECKED));
        for (side, members) in Side::ALL.into_iter().zip(&scenario.sides) {
            for member in &members.fighters {
                let entrant = Entrant {
                    name: member.name.clone(),
                    profile: builder.entrant_profile(member),
                    side,
                    cell: member.at,
                    spellbook: member
                        .spells
                        .as_deref()
                        .map(|spells| builder.spellbook(spells)),
                    wear: member.lost,
                    arrives: member.arrives.unwrap_or(1),
                    is_noncombatant: member.noncombatant,
                };
                builder.setup.entrants.push(entrant);
            }
            let zone = |name: &String| {
                ZoneId(
                    scenario
                        .zones
                        .keys()
                        .position(|it| it == name)
                        .expect(CHECKED) as u8,
                )
            };
            builder.setup.side_setups[side.index()] = SideSetup {
                team: scenario.team_of(side),
                goal: members
                    .goal
                    .as_ref()
                    .map(|it| it.resolve(&|tag| scenario.tagged(tag), &zone)),
                start: members.start.as_ref().map(zone),
            };
        }
        let zones = scenario.zones.iter().map(|(name, cells)| Zone {
            name: name.clone(),
            cells: cells.iter().copied().collect(),
        });
        builder.setup.zones = zones.collect();
        builder.add_what_is_named();
        builder.setup
    }
}

struct SetupBuilder<'a> {
    content: &'a Content,
    setup: Setup,
}

impl<'a> SetupBuilder<'a> {
    fn new(content: &'a Content, rules: &Rules) -> Self {
        let setup = Setup {
            rules: rules.clone(),
            arena: Arena {
                floor_colour: Colour(0, 0, 0),
                mood: Mood::default(),
                terrain: Vec::new(),
                ground: Vec::new(),
            },
            gear: Vec::new(),
            spells: Vec::new(),
            powers: Vec::new(),
            statuses: Vec::new(),
            grounds: Vec::new(),
            profiles: Vec::new(),
            entrants: Vec::new(),
            zones: Vec::new(),
            side_setups: Side::ALL.map(SideSetup::plain),
        };
        Self { content, setup }
    }

    fn profile(&mut self, id: &str) -> ProfileId {
        let profile = match self.setup.rules.ruleset() {
            Ruleset::Arena => self.arena_profile(self.content.fighter(id).expect(CHECKED)),
            Ruleset::Tactics => {
                self.tactics_profile(self.content.tactics_fighter(id).expect(CHECKED))
            }
        };
        ProfileId(intern(&mut self.setup.profiles, id, &profile))
    }

    fn entrant_profile(&mut self, entrant: &EntrantDef) -> ProfileId {
        let original = self.profile(&entrant.fighter);
        let variant = self
            .content
            .any_fighter(&entrant.fighter)
            .and_then(|it| entrant.variant_of(it));
        variant.map_or(original, |it| self.variant(&entrant.fighter, &it))
    }

    /// A variant comes after the fighter that it varies and has the same id, so that the id still names the original.
    fn variant(&mut self, id: &str, variant: &AnyFighter) -> ProfileId {
        let item = match variant {
            AnyFighter::Arena(it) => self.arena_profile(it),
            AnyFighter::Tactics(it) => self.tactics_profile(it),
        };
        self.setup.profiles.push(Entry {
            id: id.to_owned(),
            item,
        });
        ProfileId(self.setup.profiles.len() as u16 - 1)
    }

    fn arena_profile(&mut self, fighter: &FighterDef) -> Profile {
        let rules = self.setup.arena_rules();
        Profile {
            name: fighter.name.clone(),
            description: fighter.description.clone(),
            look: fighter.look.clone(),
            stats: fighter.stats(&rules.fighters),
            life: fighter.life.unwrap_or(rules.damage.usual_life),
            kit: Kit {
                origin: fighter
                    .origin
                    .as_ref()
                    .map(|id| self.gear(Kind::Origin, id)),
                r#trait: fighter
                    .r#trait
                    .as_ref()
                    .map(|id| self.gear(Kind::Trait, id)),
                feats: std::array::from_fn(|nth| {
                    Some(self.gear(Kind::Trait, fighter.feats.get(nth)?))
                }),
                ..self.kit(fighter.equipment())
            },
            spellbook: self.spellbook(&fighter.spells),
            tactics_stats: TacticsStats::default(),
            powers: Powers::default(),
        }
    }

    fn tactics_profile(&mut self, fighter: &TacticsFighterDef) -> Profile {
        let TacticsFighterDef {
            size,
            defences,
            speed,
            initiative,
            ..
        } = *fighter;
        let mut known = |id: &String| KnownPower {
            power: self.power(id),
            uses: Uses::default(),
        };
        Profile {
            name: fighter.name.clone(),
            description: fighter.description.clone(),
            look: fighter.look.clone(),
            stats: fighter.stats(),
            life: fighter.hit_points,
            powers: Powers(std::array::from_fn(|nth| {
                fighter.powers.get(nth).map(&mut known)
            })),
            kit: self.kit(fighter.equipment()),
            spellbook: Spellbook::default(),
            tactics_stats: TacticsStats {
                size,
                defences,
                speed,
                initiative,
            },
        }
    }

    fn kit(&mut self, equipment: Equipment) -> Kit {
        Kit {
            weapons: std::array::from_fn(|nth| {
                Some(self.gear(Kind::Weapon, equipment.weapons.get(nth)?))
            }),
            armour: equipment.armour.map(|id| self.gear(Kind::Armour, id)),
            shield: equipment.shield.map(|id| self.gear(Kind::Shield, id)),
            potions: std::array::from_fn(|nth| {
                Some(self.gear(Kind::Potion, equipment.potions.get(nth)?))
            }),
            ..Kit::default()
        }
    }

    fn spellbook(&mut self, ids: &[String]) -> Spellbook {
        let mut ids = ids.iter();
        Spellbook(std::array::from_fn(|_| {
            Some(KnownSpell::new(self.spell(ids.next()?)))
        }))
    }

    fn gear(&mut self, kind: Kind, id: &str) -> GearId {
        let gear = self.content.gear(kind, id).expect(CHECKED);
        // The kinds of gear share one list, and may share an id.
        GearId(intern(&mut self.setup.gear, &kind.key(id).dashed(), gear))
    }

    fn spell(&mut self, id: &str) -> SpellId {
        let spell = self.content.spell(id).expect(CHECKED);
        SpellId(intern(&mut self.setup.spells, id, spell))
    }

    fn power(&mut self, id: &str) -> PowerId {
        let power = self.content.power(id).expect(CHECKED);
        PowerId(intern(&mut self.setup.powers, id, power))
    }

    fn arena(&mut self, arena: &ArenaDef) {
        self.setup.arena = arena.into();
        for (symbol, id) in &arena.ground {
            let id = self
                .content
                .version_for(self.setup.rules.ruleset(), Kind::Ground, id)
                .unwrap_or_default();
            self.add(&Kind::Ground.key(&id));
            let cells = arena.cells_of(symbol);
            self.setup
                .arena
                .ground
                .extend(self.setup.ground_named(&id).map(|ground| (ground, cells)));
        }
    }

    /// A fighter, a status or ground, unless it is there already or is not loaded for these rules.
    fn add(&mut self, Key { kind, id }: &Key) {
        match self
            .content
            .get(*kind, id)
            .filter(|it| it.ruleset == Some(self.setup.rules.ruleset()))
            .map(|it| &it.definition)
        {
            Some(Definition::Status(status)) => _ = intern(&mut self.setup.statuses, id, status),
            Some(Definition::Ground(ground)) => _ = intern(&mut self.setup.grounds, id, ground),
            Some(Definition::Fighter(_) | Definition::TacticsFighter(_))
                if self.setup.profile_named(id).is_none() =>
            {
                _ = self.profile(id)
            }
            _ => {}
        }
    }

    /// Adds every fighter, status and ground that the rest name, and so on. Records depend on this order.
    fn add_what_is_named(&mut self) {
        let mut read = std::collections::BTreeSet::new();
        loop {
            let setup = &self.setup;
            let keys = (setup.spells.iter().map(|it| Kind::Spell.key(&it.id)))
                .chain(setup.powers.iter().map(|it| Kind::Power.key(&it.id)))
                .chain(setup.gear.iter().filter_map(|it| Key::from_dashed(&it.id)))
                .chain(setup.statuses.iter().map(|it| Kind::Status.key(&it.id)))
                .chain(setup.grounds.iter().map(|it| Kind::Ground.key(&it.id)));
            let unread = keys
                .filter(|key| read.insert(key.clone()))
                .filter_map(|key| self.content.get(key.kind, &key.id));
            let named: Vec<Key> = unread
                .flat_map(|loaded| self.content.references(loaded))
                .collect();
            if named.is_empty() {
                return;
            }
            named.iter().for_each(|key| self.add(key));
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
