//! The setups for self-play: the shipped scenarios, and others made by shuffling their parts, so that what is
//! learnt holds for mods too.

use crate::content::lineup::{Lineup, LineupOptions, Member};
use crate::content::{Content, Key, Kind};
use crate::rules::{
    CellSet, Entry, FighterId, Footing, Generator, GroundId, Profile, ProfileId, Rules, Ruleset,
    Setup, Side, StockGoal,
};

/// The percentages of matches that are `skirmish`, `duel`, any scenario, and a skirmish's teams on any arena.
const PERCENTAGES: [usize; 4] = [66, 10, 16, 8];
const SHUFFLED_PERCENT: usize = 35;
const DISPLACED_PERCENT: usize = 50;
const SCATTERED_PERCENT: usize = 10;
/// How far from their own start a fighter may be put.
const DISPLACEMENT: u8 = 3;

pub struct Matchups {
    content: Content,
    ruleset: Ruleset,
    /// In the order of [`PERCENTAGES`].
    groups: [Vec<Setup>; 4],
}

impl Matchups {
    pub fn new(content: Content, ruleset: Ruleset) -> Self {
        let rules = ["classic", "tournament", "tactics"]
            .into_iter()
            .filter_map(|id| content.rules(id));
        let mut groups: [Vec<Setup>; 4] = Default::default();
        for rules in rules.filter(|it| it.ruleset() == ruleset) {
            let [skirmishes, duels, scenarios, lineups] = &mut groups;
            let setup = |id| content.setup(id, rules).ok();
            skirmishes.extend(setup("skirmish"));
            duels.extend(setup("duel"));
            for setup in content.ids_in(Kind::Scenario, ruleset).filter_map(setup) {
                // A war takes as long as ten other matches.
                let times = if setup.entrants.len() > 12 { 1 } else { 4 };
                scenarios.extend(std::iter::repeat_n(setup, times));
            }
            lineups.extend(
                skirmishes
                    .last()
                    .into_iter()
                    .flat_map(|it| on_every_arena(&content, rules, it)),
            );
        }
        Self {
            content,
            ruleset,
            groups,
        }
    }

    pub fn draw(&self, seed: u64) -> Setup {
        let mut generator = Generator::new(seed.rotate_left(32));
        let shares = self.groups.iter().zip(PERCENTAGES);
        let group = shares
            .flat_map(|(group, percent)| std::iter::repeat_n(group, percent))
            .nth(generator.below(100));
        let group = group.expect("the percentages add up to 100");
        let mut setup = group[generator.below(group.len())].clone();
        if generator.below(100) < SHUFFLED_PERCENT {
            for fighter in (0..setup.entrants.len() as u8).map(FighterId) {
                setup = self.randomise_fighter(&setup, fighter, &mut generator);
            }
            perturb(&mut setup, &mut generator);
        }
        if generator.below(100) < DISPLACED_PERCENT {
            displace(&mut setup, &mut generator);
        }
        if generator.below(100) < SCATTERED_PERCENT && setup.arena.ground.is_empty() {
            self.scatter_ground(&mut setup, &mut generator);
        }
        setup
    }

    /// Lays one kind of ground, other than a drop, on about a third of the floor.
    fn scatter_ground(&self, setup: &mut Setup, generator: &mut Generator) {
        let kinds = self
            .content
            .ids_in(Kind::Ground, self.ruleset)
            .filter_map(|id| Some((id, self.content.ground(id)?)));
        let kinds: Vec<_> = kinds
            .filter(|(_, it)| it.movement != Footing::Drops)
            .collect();
        if let Some(&(id, kind)) = kinds.get(generator.below(kinds.len().max(1))) {
            let cells = setup
                .board()
                .floor()
                .iter()
                .filter(|_| generator.below(3) == 0)
                .collect();
            setup
                .arena
                .ground
                .push((GroundId(setup.grounds.len() as _), cells));
            setup.grounds.push(Entry {
                id: id.into(),
                item: kind.clone(),
            });
        }
    }

    /// Replaces a fighter with a random one if that is of about the same level, and about half of their spells with
    /// random ones. Half of the fighters also get a random power or piece of gear.
    fn randomise_fighter(
        &self,
        setup: &Setup,
        fighter: FighterId,
        generator: &mut Generator,
    ) -> Setup {
        let mut any = |kind, current: Option<&str>| {
            let ids: Vec<&str> = self.content.ids_in(kind, self.ruleset).collect();
            let kept = current.filter(|_| generator.below(2) == 0);
            kept.unwrap_or_else(|| ids[generator.below(ids.len())])
                .to_owned()
        };
        let profile = |setup: &Setup| setup[setup.entrants[fighter.index()].profile].clone();
        let other = self
            .content
            .with_fighter(setup, fighter, &any(Kind::Fighter, None));
        let is_fair = profile(&other)
            .stats
            .level
            .abs_diff(profile(setup).stats.level)
            <= 2;
        let setup = if is_fair { &other } else { setup };
        let known = profile(setup)
            .spellbook
            .iter()
            .map(|it| &*setup.spells[usize::from(it.spell.0)].id);
        let mut spells: Vec<String> = known.map(|id| any(Kind::Spell, Some(id))).collect();
        spells.sort();
        spells.dedup();
        let kinds: &[Kind] = match self.ruleset {
            Ruleset::Arena => &[Kind::Weapon, Kind::Armour, Kind::Trait],
            Ruleset::Tactics => &[Kind::Weapon, Kind::Power, Kind::Power],
        };
        let kind = kinds.get(generator.below(2 * kinds.len()));
        let given = kind.and_then(|&kind| {
            let ids: Vec<&str> = self.content.ids_in(kind, self.ruleset).collect();
            let item = Key {
                kind,
                id: (*ids.get(generator.below(ids.len().max(1)))?).to_owned(),
            };
            Some(self.content.with_item(setup, fighter, &item, true))
        });
        self.content
            .with_spells(given.as_ref().unwrap_or(setup), fighter, &spells)
    }
}

/// The teams of `skirmish` on each arena, as often with no goal as with one.
fn on_every_arena(content: &Content, rules: &Rules, skirmish: &Setup) -> Vec<Setup> {
    use StockGoal::*;
    let team = |side: Side| {
        let entrants = skirmish.entrants.iter().filter(|it| it.side == side);
        entrants
            .map(|it| Member::of(&skirmish.profiles[usize::from(it.profile.0)].id))
            .collect()
    };
    let lineups = content.ids(Kind::Arena).flat_map(|arena| {
        [Rout, Rout, Rout, Rout, Hill, Regicide, Hunt, LastStand].map(|goal| Lineup {
            name: arena.into(),
            arena: arena.into(),
            sides: skirmish.sides().map(team).collect(),
            options: LineupOptions {
                goal,
                ..Default::default()
            },
        })
    });
    lineups.flat_map(|it| it.setup(content, rules)).collect()
}

fn displace(setup: &mut Setup, generator: &mut Generator) {
    let board = setup.board();
    for nth in 0..setup.entrants.len() {
        let taken: CellSet = setup.entrants.iter().map(|it| it.cell).collect();
        let cell = &mut setup.entrants[nth].cell;
        let free = board.within(*cell, DISPLACEMENT, CellSet::default()) - taken;
        *cell = free
            .nth(generator.below(free.len().max(1)))
            .unwrap_or(*cell);
    }
}

/// Randomly varies stats, armour and team size. Otherwise the network would recognise fighters by their numbers,
/// and not learn what the numbers do.
fn perturb(setup: &mut Setup, generator: &mut Generator) {
    let mut nudge = |most: i8| generator.below(2 * most as usize + 1) as i8 - most;
    let is_arena = setup.rules.ruleset() == Ruleset::Arena;
    for nth in 0..setup.entrants.len() {
        let mut entry = setup.profiles[usize::from(setup.entrants[nth].profile.0)].clone();
        let Profile {
            stats,
            life,
            kit,
            tactics_stats,
            ..
        } = &mut entry.item;
        stats.scores = stats.scores.map(|score| score + nudge(1));
        tactics_stats.defences.ac = tactics_stats.defences.ac.saturating_add_signed(nudge(2));
        *life = life
            .saturating_add_signed(if is_arena { 0 } else { nudge(8) })
            .max(1);
        kit.armour.take_if(|_| nudge(2) == 0);
        setup.entrants[nth].profile = ProfileId(setup.profiles.len() as u16);
        setup.profiles.push(entry);
    }
    let last = setup.entrants.len() - 1;
    if nudge(2) == 0
        && !setup.has_goals()
        && setup.entrants[last - 1].side == setup.entrants[last].side
    {
        setup.entrants.pop();
    }
}
