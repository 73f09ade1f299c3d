//! Generates each camp's candidates, stall, rewards and offers, and each bout's dice seed, from the run's seed.

use super::{Hero, Offer, Run};
use crate::content::cost::cost;
use crate::content::{BoutDef, Coins, FighterDef, Kind};
use crate::rules::{Generator, Ruleset, StockGoal, Wear};

/// How many more candidates the muster offers than the team starts with.
const EXTRA_MUSTER_CANDIDATES: usize = 3;
const CAMP_CANDIDATES: usize = 2;
pub const MAX_OFFERS: usize = 3;
pub const MAX_REWARDS: usize = 3;
/// Each offer pays this much more than the next easier, in percent of the bout's prize.
const PRIZE_STEP: u32 = 35;

#[derive(Clone, Copy)]
enum Stream {
    Foes,
    Candidates,
    Stall,
    Dice,
    Offers,
    Rewards,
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
        (self.camp.offers, self.camp.chosen, self.camp.rewards) = Default::default();
        let data = self.data.clone();
        let (gauntlet, Some(bout)) = (
            &data.gauntlet,
            data.gauntlet.bouts.get(usize::from(self.camp.bouts_won)),
        ) else {
            return;
        };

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

        self.generate_offers(bout);
        if self.camp.bouts_won == 0 {
            return;
        }
        self.generate_rewards();
        let wares = gauntlet
            .wares
            .keys()
            .filter(|ware| data.rules.has_potions() || ware.0.kind != Kind::Potion);
        self.camp.stall = self
            .generator(Stream::Stall)
            .choose_multiple(wares.cloned(), gauntlet.stall.into());
        self.camp.stall.sort();
    }

    fn generate_offers(&mut self, stage: &BoutDef) {
        let mut generator = self.generator(Stream::Foes);
        let mut offers = Vec::new();
        for (nth, bout) in self
            .generator(Stream::Offers)
            .choose_multiple(stage.choices().enumerate(), MAX_OFFERS)
        {
            // Their names and traits depend on the team, so they must not disturb the draws of the next offer.
            let mut details = Generator::new(generator.below(u32::MAX as usize) as u64);
            for foe in &bout.foes {
                let hero = generator
                    .pick(&foe.from)
                    .and_then(|id| self.generate_hero(id, foe.level, &mut details));
                self.camp.foes.extend(hero.map(|hero| Hero {
                    name: foe.name.clone().unwrap_or(hero.name),
                    ..hero
                }));
            }
            offers.push(Offer {
                bout: nth,
                prize: stage.prize,
                foes: std::mem::take(&mut self.camp.foes),
            });
        }
        offers.sort_by_cached_key(|it| self.danger(it));
        for (rank, offer) in (0..).zip(&mut offers) {
            offer.prize = stage
                .prize
                .plus(Coins(stage.prize.times(PRIZE_STEP * rank).0.div_ceil(100)));
        }
        self.camp.foes = offers.first().map(|it| it.foes.clone()).unwrap_or_default();
        self.camp.offers = offers;
    }

    /// The foes' cost, less what need not be beaten: those who come late, and those whom the goal lets the team ignore.
    pub fn danger(&self, offer: &Offer) -> u32 {
        let Some(bout) = self.bout_of(offer) else {
            return 0;
        };
        let points = offer.foes.iter().zip(&bout.foes).map(|(hero, foe)| {
            let points = self.preview(hero).map_or(0, |it| cost(&it.sheet()).0);
            points * 2 / (1 + u32::from(foe.arrives.unwrap_or(1)))
        });
        let percent = match bout.goal {
            StockGoal::Rout | StockGoal::Hill => 100,
            StockGoal::Regicide => 85,
            StockGoal::Hunt => 70,
            StockGoal::LastStand => 90,
        };
        points.sum::<u32>() * percent / 100
    }

    fn generate_rewards(&mut self) {
        let (content, own) = (self.content(), &self.gauntlet().rewards);
        let listed = content
            .listed(Kind::Trait, Ruleset::Arena)
            .filter(|_| own.is_empty());
        let pool = own.iter().map(String::as_str).chain(listed);
        let shuffled = self
            .generator(Stream::Rewards)
            .choose_multiple(pool, usize::MAX);
        let is_wanted = |id: &&str| {
            self.camp
                .team
                .iter()
                .any(|hero| self.with_feat(hero, id).is_ok())
        };
        self.camp.rewards = shuffled
            .into_iter()
            .filter(is_wanted)
            .take(MAX_REWARDS)
            .map(str::to_owned)
            .collect();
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
