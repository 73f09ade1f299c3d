//! Transactions in camp: resting, treatment, buying, recruiting and dismissing.

use super::{Hero, Run, Stage};
use crate::content::{Coins, Kind, Ware};
use crate::rules::{Gear, MAX_FEATS, MAX_POTIONS, MAX_SPELLS, MAX_WEAPONS, Moment, Rules};

/// Heroes, candidates and wares are given by their indices in the camp's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// Restores all spent stamina dice.
    Rest(usize),
    /// Restores one point of life.
    Treat(usize),
    /// A weapon, armour or a shield replaces the hero's of the same kind. A spell replaces the one at index `forget`.
    Buy {
        ware: usize,
        hero: usize,
        forget: Option<usize>,
    },
    /// Gives one of the rewards to a hero. The others are then gone.
    Reward {
        reward: usize,
        hero: usize,
    },
    /// Makes one of the offers the next bout.
    Choose(usize),
    Recruit(usize),
    /// Removes a hero from the team. At the muster, they become a candidate again.
    Dismiss(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealError {
    NotOnOffer,
    Needless,
    Price(Coins),
    TeamFull,
    LastFighter,
    /// A spell must be forgotten first.
    SpellbookFull,
    PackFull,
    FeatsFull,
    /// The reward acts only when its bearer casts.
    NoCaster,
}

impl Run {
    /// What a deal costs, whether or not the purse holds that much.
    pub fn price(&self, deal: Deal) -> Result<Coins, DealError> {
        let (camp, gauntlet, stage) = (&self.camp, self.gauntlet(), self.stage());
        let require = |holds: bool, obstacle| if holds { Ok(()) } else { Err(obstacle) };
        let hero = |nth: usize| camp.team.get(nth).ok_or(DealError::NotOnOffer);
        require(
            matches!(stage, Stage::Muster | Stage::Camp),
            DealError::NotOnOffer,
        )?;
        match deal {
            Deal::Rest(nth) => {
                let dice = hero(nth)?.lost.stamina;
                require(dice > 0, DealError::Needless).map(|()| gauntlet.prices.rest.times(dice))
            }
            Deal::Treat(nth) => require(hero(nth)?.lost.life > 0, DealError::Needless)
                .map(|()| gauntlet.prices.treatment),
            Deal::Buy {
                ware,
                hero: nth,
                forget,
            } => {
                let ware = camp.stall.get(ware).ok_or(DealError::NotOnOffer)?;
                self.with_ware(hero(nth)?, ware, forget)?;
                gauntlet
                    .wares
                    .get(ware)
                    .copied()
                    .ok_or(DealError::NotOnOffer)
            }
            Deal::Reward { reward, hero: nth } => self
                .with_feat(
                    hero(nth)?,
                    camp.rewards.get(reward).ok_or(DealError::NotOnOffer)?,
                )
                .map(|_| Coins(0)),
            Deal::Choose(nth) => {
                require(nth < camp.offers.len(), DealError::NotOnOffer).map(|()| Coins(0))
            }
            Deal::Recruit(nth) => {
                let level = camp
                    .candidates
                    .get(nth)
                    .ok_or(DealError::NotOnOffer)?
                    .fighter
                    .level;
                require(
                    camp.team.len() < gauntlet.team.most.into(),
                    DealError::TeamFull,
                )?;
                match stage {
                    Stage::Muster => require(
                        camp.team.len() < gauntlet.team.starts.into(),
                        DealError::TeamFull,
                    )
                    .map(|()| Coins(0)),
                    _ => Ok(gauntlet
                        .prices
                        .recruit
                        .plus(gauntlet.prices.recruit_level.times(level - 1))),
                }
            }
            Deal::Dismiss(nth) => {
                hero(nth)?;
                require(
                    stage == Stage::Muster
                        || self.standing_heroes().iter().any(|&other| other != nth),
                    DealError::LastFighter,
                )
                .map(|()| Coins(0))
            }
        }
    }

    /// Checks that a deal can be made. Returns its price and the coins that would be left.
    pub fn check(&self, deal: Deal) -> Result<(Coins, Coins), DealError> {
        let price = self.price(deal)?;
        Ok((
            price,
            Coins(
                self.camp
                    .purse
                    .0
                    .checked_sub(price.0)
                    .ok_or(DealError::Price(price))?,
            ),
        ))
    }

    /// A deal that is refused changes nothing.
    pub fn make_deal(&mut self, deal: Deal) -> Result<(), DealError> {
        let ((_, left), is_muster) = (self.check(deal)?, self.stage() == Stage::Muster);
        match deal {
            Deal::Rest(nth) => self.camp.team[nth].lost.stamina = 0,
            Deal::Treat(nth) => self.camp.team[nth].lost.life -= 1,
            Deal::Buy { ware, hero, forget } => {
                self.camp.team[hero] =
                    self.with_ware(&self.camp.team[hero], &self.camp.stall[ware], forget)?;
                self.camp.stall.remove(ware);
            }
            Deal::Reward { reward, hero } => {
                self.camp.team[hero] =
                    self.with_feat(&self.camp.team[hero], &self.camp.rewards[reward])?;
                self.camp.rewards.clear();
            }
            Deal::Choose(nth) => {
                (self.camp.chosen, self.camp.foes) = (nth, self.camp.offers[nth].foes.clone())
            }
            Deal::Recruit(nth) => self.camp.team.push(self.camp.candidates.remove(nth)),
            Deal::Dismiss(nth) => {
                let hero = self.camp.team.remove(nth);
                self.camp.candidates.extend(is_muster.then_some(hero));
            }
        }
        self.camp.purse = left;
        Ok(())
    }

    /// The hero as they would be with one more trait.
    pub(super) fn with_feat(&self, hero: &Hero, id: &str) -> Result<Hero, DealError> {
        let (fighter, feat) = (
            &hero.fighter,
            self.content()
                .gear(Kind::Trait, id)
                .ok_or(DealError::NotOnOffer)?,
        );
        let is_for_casters = !feat.when.is_empty()
            && feat
                .when
                .keys()
                .all(|it| matches!(it, Moment::Casts | Moment::Surges));
        match () {
            () if fighter
                .r#trait
                .iter()
                .chain(&fighter.feats)
                .any(|it| it == id) =>
            {
                Err(DealError::Needless)
            }
            () if fighter.feats.len() >= MAX_FEATS => Err(DealError::FeatsFull),
            () if is_for_casters && fighter.spells.is_empty() => Err(DealError::NoCaster),
            () => {
                let mut after = hero.clone();
                after.fighter.feats.push(id.to_owned());
                Ok(after)
            }
        }
    }

    /// The hero as they would be with a ware.
    pub fn with_ware(
        &self,
        hero: &Hero,
        Ware(key): &Ware,
        forget: Option<usize>,
    ) -> Result<Hero, DealError> {
        let (mut after, id) = (hero.clone(), key.id.clone());
        let fighter = &mut after.fighter;
        let kind_of = |id: &str| {
            self.content()
                .gear(Kind::Weapon, id)
                .and_then(Gear::attack_kind)
        };
        let put = |list: &mut Vec<String>, place: Option<usize>, most: usize, full| {
            match place.filter(|&it| it < list.len()) {
                Some(place) => list[place] = id.clone(),
                None if list.len() < most => list.push(id.clone()),
                None => return Err(full),
            }
            Ok(())
        };
        match (key.kind, self.rules()) {
            (Kind::Weapon, _) if !fighter.weapons.contains(&key.id) => {
                let same_kind = fighter
                    .weapons
                    .iter()
                    .position(|old| kind_of(old) == kind_of(&key.id));
                put(
                    &mut fighter.weapons,
                    same_kind,
                    MAX_WEAPONS,
                    DealError::PackFull,
                )?;
            }
            (Kind::Spell, Rules::Arena(rules)) if !fighter.spells.contains(&key.id) => {
                let most = rules
                    .fighters
                    .spell_limit(&fighter.stats(&rules.fighters))
                    .min(MAX_SPELLS);
                put(&mut fighter.spells, forget, most, DealError::SpellbookFull)?;
            }
            (Kind::Potion, _) => put(&mut fighter.potions, None, MAX_POTIONS, DealError::PackFull)?,
            (Kind::Armour, _) => fighter.armour = Some(id),
            (Kind::Shield, _) => fighter.shield = Some(id),
            _ => {}
        }
        match self.preview(&after) {
            Ok(_) if after == *hero => Err(DealError::Needless),
            Ok(_) => Ok(after),
            Err(_) => Err(DealError::NotOnOffer),
        }
    }
}
