//! The setups for self-play: the shipped scenarios, and others made by shuffling their parts, so that what is
//! learnt holds for mods too.

use crate::content::{Content, Kind};
use crate::rules::{FighterId, Generator, Profile, ProfileId, Ruleset, Setup};

/// Each scenario with its relative frequency.
const SCENARIOS: [(&str, usize); 4] = [("skirmish", 78), ("duel", 16), ("brawl", 5), ("war", 1)];
const SHUFFLED_PERCENT: usize = 50;

pub struct Matchups {
    content: Content,
    ruleset: Ruleset,
    setups: Vec<Setup>,
}

impl Matchups {
    pub fn new(content: Content, ruleset: Ruleset) -> Self {
        let rules: &[&str] = match ruleset {
            Ruleset::Arena => &["classic", "tournament"],
            Ruleset::Tactics => &["tactics"],
        };
        let scenarios = SCENARIOS
            .into_iter()
            .flat_map(|(id, times)| std::iter::repeat_n(id, times));
        let setups = scenarios.flat_map(|id| {
            rules
                .iter()
                .flat_map(|rules| content.setup_under(id, rules))
                .collect::<Vec<_>>()
        });
        Self {
            setups: setups.collect(),
            content,
            ruleset,
        }
    }

    pub fn draw(&self, seed: u64) -> Setup {
        let mut generator = Generator::new(seed.rotate_left(32));
        let mut setup = self.setups[generator.below(self.setups.len())].clone();
        if generator.below(100) < SHUFFLED_PERCENT {
            for fighter in (0..setup.entrants.len() as u8).map(FighterId) {
                setup = self.randomise_fighter(&setup, fighter, &mut generator);
            }
            perturb(&mut setup, &mut generator);
        }
        setup
    }

    /// Replaces a fighter with a random one if that is of about the same level, and about half of their spells with
    /// random ones.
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
        self.content.with_spells(setup, fighter, &spells)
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
    if nudge(2) == 0 && setup.entrants[last - 1].side == setup.entrants[last].side {
        setup.entrants.pop();
    }
}
