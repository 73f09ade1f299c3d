//! Generates each camp's candidates, stall and foes, and each bout's dice seed, from the run's seed.

use super::{Hero, Run};
use crate::content::{FighterDef, Kind};
use crate::rules::{Generator, Ruleset, Wear};

/// How many more candidates the muster offers than the team starts with.
const EXTRA_MUSTER_CANDIDATES: usize = 3;
const CAMP_CANDIDATES: usize = 2;

#[derive(Clone, Copy)]
enum Stream {
    Foes,
    Candidates,
    Stall,
    Dice,
}

impl Run {
    /// Each stream has its own generator, so the player's choices cannot change which foes or wares appear.
    fn generator(&self, stream: Stream) -> Generator {
        let stream_id = u64::from(self.camp.bouts_won) << 8 | stream as u64;
        Generator::new(self.seed ^ (stream_id + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub(super) fn bout_seed(&self) -> u64 {
        self.generator(Stream::Dice).below(1_000_000_000) as u64
    }

    pub(super) fn generate_camp(&mut self) {
        (self.camp.foes, self.camp.candidates, self.camp.stall) = Default::default();
        let data = self.data.clone();
        let (gauntlet, Some(bout)) = (
            &data.gauntlet,
            data.gauntlet.bouts.get(usize::from(self.camp.bouts_won)),
        ) else {
            return;
        };

        let mut generator = self.generator(Stream::Foes);
        let base_fighters: Vec<_> = bout
            .foes
            .iter()
            .map(|foe| generator.pick(&foe.from))
            .collect();
        for (foe, base_fighter) in bout.foes.iter().zip(base_fighters) {
            let hero =
                base_fighter.and_then(|id| self.generate_hero(id, foe.level, &mut generator));
            self.camp.foes.extend(hero.map(|hero| Hero {
                name: foe.name.clone().unwrap_or(hero.name),
                ..hero
            }));
        }

        let mut generator = self.generator(Stream::Candidates);
        let count = match self.camp.bouts_won {
            0 => usize::from(gauntlet.team.starts) + EXTRA_MUSTER_CANDIDATES,
            _ => CAMP_CANDIDATES,
        };
        let level = 1 + self.camp.bouts_won / gauntlet.bouts_a_level;
        for base_fighter in generator
            .choose_multiple(&gauntlet.recruits, count)
            .into_iter()
            .cycle()
            .take(count)
        {
            let hero = self.generate_hero(base_fighter, Some(level), &mut generator);
            self.camp.candidates.extend(hero);
        }

        if self.camp.bouts_won == 0 {
            return;
        }
        let wares = gauntlet
            .wares
            .keys()
            .filter(|ware| data.rules.has_potions() || ware.0.kind != Kind::Potion);
        self.camp.stall = self
            .generator(Stream::Stall)
            .choose_multiple(wares.cloned(), gauntlet.stall.into());
        self.camp.stall.sort();
    }

    /// Generates a hero from a base fighter. While unused names and traits remain, they get ones that nobody in camp
    /// or in the next bout has.
    fn generate_hero(
        &self,
        base_fighter: &str,
        level: Option<u8>,
        generator: &mut Generator,
    ) -> Option<Hero> {
        let (content, camp, base) = (
            self.content(),
            &self.camp,
            self.content().fighter(base_fighter)?,
        );
        let others = || camp.team.iter().chain(&camp.candidates).chain(&camp.foes);
        let names = &self.gauntlet().names;
        let unused = names
            .iter()
            .filter(|&name| others().chain(&camp.fallen).all(|it| it.name != *name));
        let name = generator
            .choose_multiple(unused, 1)
            .pop()
            .or(names.first())?
            .clone();

        let origins = content.listed(Kind::Origin, Ruleset::Arena);
        let traits = content
            .listed(Kind::Trait, Ruleset::Arena)
            .filter(|&id| others().all(|it| it.fighter.r#trait.as_deref() != Some(id)));
        let (origin, r#trait) = (
            generator.choose_multiple(origins, 1).pop(),
            generator.choose_multiple(traits, 1).pop(),
        );
        let fighter = FighterDef {
            level: level
                .unwrap_or(base.level)
                .min(self.rules().highest_level()),
            // Unlisted fighters, such as beasts, get no random origin.
            origin: base
                .origin
                .clone()
                .or(origin.filter(|_| !base.unlisted).map(str::to_owned)),
            r#trait: base.r#trait.clone().or(r#trait.map(str::to_owned)),
            ..base.clone()
        };
        Some(Hero {
            name,
            base_fighter: base_fighter.to_owned(),
            fighter,
            lost: Wear::default(),
            bouts: 0,
        })
    }
}
