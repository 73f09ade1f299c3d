//! What the seed decides: the hopefuls, the stall and the foes of each camp, and each bout's dice.

use super::{Hero, Run};
use crate::content::{FighterDef, Kind};
use crate::rules::{Generator, Ruleset, Wear};

/// At the muster there are so many more than can start.
const SPARE_HOPEFULS: usize = 3;
const HOPEFULS_IN_CAMP: usize = 2;

#[derive(Clone, Copy)]
enum Purpose {
    Foes,
    Hopefuls,
    Stall,
    Dice,
}

impl Run {
    /// Each has its own, so that nothing that the player does changes which foes or wares come.
    fn generator(&self, purpose: Purpose) -> Generator {
        let stream = u64::from(self.camp.bouts_won) << 8 | purpose as u64;
        Generator::new(self.seed ^ (stream + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub(super) fn bout_seed(&self) -> u64 {
        self.generator(Purpose::Dice).below(1_000_000_000) as u64
    }

    pub(super) fn pitch_camp(&mut self) {
        (self.camp.foes, self.camp.hopefuls, self.camp.stall) = Default::default();
        let stock = self.stock.clone();
        let (gauntlet, Some(bout)) = (
            &stock.gauntlet,
            stock.gauntlet.bouts.get(usize::from(self.camp.bouts_won)),
        ) else {
            return;
        };

        let mut generator = self.generator(Purpose::Foes);
        let callings: Vec<_> = bout
            .foes
            .iter()
            .map(|foe| generator.pick(&foe.from))
            .collect();
        for (foe, calling) in bout.foes.iter().zip(callings) {
            let hero = calling.and_then(|id| self.newcomer(id, foe.level, &mut generator));
            self.camp.foes.extend(hero.map(|hero| Hero {
                name: foe.name.clone().unwrap_or(hero.name),
                ..hero
            }));
        }

        let mut generator = self.generator(Purpose::Hopefuls);
        let count = match self.camp.bouts_won {
            0 => usize::from(gauntlet.team.starts) + SPARE_HOPEFULS,
            _ => HOPEFULS_IN_CAMP,
        };
        let level = 1 + self.camp.bouts_won / gauntlet.bouts_a_level;
        for calling in generator
            .deal(&gauntlet.recruits, count)
            .into_iter()
            .cycle()
            .take(count)
        {
            let hero = self.newcomer(calling, Some(level), &mut generator);
            self.camp.hopefuls.extend(hero);
        }

        if self.camp.bouts_won == 0 {
            return;
        }
        let wares = gauntlet
            .wares
            .keys()
            .filter(|ware| stock.rules.has_potions() || ware.0.kind != Kind::Potion);
        self.camp.stall = self
            .generator(Purpose::Stall)
            .deal(wares.cloned(), gauntlet.stall.into());
        self.camp.stall.sort();
    }

    /// With a name and a trait that nobody else in camp or in the next bout has, while there are any.
    fn newcomer(
        &self,
        calling: &str,
        level: Option<u8>,
        generator: &mut Generator,
    ) -> Option<Hero> {
        let (content, camp, plain) = (self.content(), &self.camp, self.content().fighter(calling)?);
        let others = || camp.team.iter().chain(&camp.hopefuls).chain(&camp.foes);
        let names = &self.gauntlet().names;
        let unused = names
            .iter()
            .filter(|&name| others().chain(&camp.fallen).all(|it| it.name != *name));
        let name = generator.deal(unused, 1).pop().or(names.first())?.clone();

        let origins = content.listed(Kind::Origin, Ruleset::Arena);
        let traits = content
            .listed(Kind::Trait, Ruleset::Arena)
            .filter(|&id| others().all(|it| it.fighter.r#trait.as_deref() != Some(id)));
        let (origin, r#trait) = (
            generator.deal(origins, 1).pop(),
            generator.deal(traits, 1).pop(),
        );
        let fighter = FighterDef {
            level: level
                .unwrap_or(plain.level)
                .min(self.rules().highest_level()),
            // A beast was never a smith or a scholar.
            origin: plain
                .origin
                .clone()
                .or(origin.filter(|_| !plain.unlisted).map(str::to_owned)),
            r#trait: plain.r#trait.clone().or(r#trait.map(str::to_owned)),
            ..plain.clone()
        };
        Some(Hero {
            name,
            calling: calling.to_owned(),
            fighter,
            lost: Wear::default(),
            bouts: 0,
        })
    }
}
