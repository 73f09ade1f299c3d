//! Made-up teams, such as players build, to fit costs to and to try them on.

use crate::content::lineup::{Lineup, Member};
use crate::content::{AnyFighter, Build, Content, Kind};
use crate::rules::*;
use crate::storage::Diagnostic;

const ARENAS: [&str; 3] = ["pit", "ruins", "courtyard"];

pub struct Strangers<'a> {
    pub content: &'a Content,
    pub rules: &'a Rules,
    pub generator: Generator,
}

impl<'a> Strangers<'a> {
    /// Two sides of 2 to 4, alike in number and level but not the same.
    pub fn setup(&mut self) -> Result<Setup, Vec<Diagnostic>> {
        let (size, seniority) = (
            2 + self.generator.below(2),
            self.generator.below(6).saturating_sub(2) as u8,
        );
        let mut side = |_| {
            (0..size + usize::from(self.one_in(4)))
                .map(|_| self.member(seniority))
                .collect()
        };
        let sides = (0..2).map(&mut side).collect();
        let arena = ARENAS[self.generator.below(ARENAS.len())].to_owned();
        Lineup {
            name: "Strangers".into(),
            arena,
            sides,
        }
        .setup(self.content, self.rules)
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.generator.below(times) == 0
    }

    fn some(&mut self, kind: Kind, count: usize) -> Vec<String> {
        let listed = self
            .content
            .listed(kind, self.rules.ruleset())
            .map(str::to_owned);
        self.generator.deal(listed, count)
    }

    fn nudge(&mut self, most: u8) -> i8 {
        self.generator.below(2 * usize::from(most) + 1) as i8 - most as i8
    }

    /// Half of them are a shipped fighter, with no change but of level.
    fn member(&mut self, seniority: u8) -> Member {
        let is_mortal = |id: &&str| {
            self.content
                .tactics_fighter(id)
                .is_none_or(|it| it.level < 10)
        };
        let ids: Vec<&str> = self
            .content
            .listed(Kind::Fighter, self.rules.ruleset())
            .filter(is_mortal)
            .collect();
        let id = ids[self.generator.below(ids.len())];
        let (levels, is_changed) = (seniority + u8::from(self.one_in(6)), self.one_in(2));
        let mut variant = self.content.any_fighter(id);
        match (&mut variant, self.rules) {
            (Some(AnyFighter::Arena(it)), Rules::Arena(rules)) => {
                it.level += levels;
                if is_changed {
                    self.regear(
                        &mut it.weapons,
                        &mut it.armour,
                        &mut it.shield,
                        &mut it.potions,
                    );
                    let scores = it.stats(&rules.fighters).scores;
                    it.stats =
                        Build::given(scores.map(|score| (score + self.nudge(1)).clamp(0, 3)));
                    let known = if it.spells.is_empty() {
                        usize::from(self.one_in(4))
                    } else {
                        1 + self.generator.below(3)
                    };
                    it.spells = self.some(
                        Kind::Spell,
                        known.min(rules.fighters.spell_limit(&it.stats(&rules.fighters))),
                    );
                    it.life = self.one_in(8).then_some(rules.damage.usual_life + 1);
                    (it.origin, it.r#trait) = (
                        self.some(Kind::Origin, 1).pop(),
                        self.some(Kind::Trait, 1).pop(),
                    );
                }
            }
            (Some(AnyFighter::Tactics(it)), _) => {
                it.level += 2 * levels;
                it.hit_points += 8 * levels;
                if is_changed {
                    self.regear(
                        &mut it.weapons,
                        &mut it.armour,
                        &mut it.shield,
                        &mut it.potions,
                    );
                    let Defences {
                        ac,
                        fortitude,
                        reflex,
                        will,
                    } = &mut it.defences;
                    for number in [ac, fortitude, reflex, will, &mut it.speed] {
                        *number = number.saturating_add_signed(self.nudge(2));
                    }
                    it.hit_points = it.hit_points.saturating_add_signed(self.nudge(10));
                    for ability in [
                        &mut it.abilities.str,
                        &mut it.abilities.dex,
                        &mut it.abilities.int,
                        &mut it.initiative,
                    ] {
                        *ability += self.nudge(2);
                    }
                    if self.one_in(2) {
                        let count = self.generator.below(4);
                        it.powers = self.some(Kind::Power, count);
                    }
                }
            }
            _ => {}
        }
        Member {
            variant,
            ..Member::of(id)
        }
    }

    fn regear(
        &mut self,
        weapons: &mut Vec<String>,
        armour: &mut Option<String>,
        shield: &mut Option<String>,
        potions: &mut Vec<String>,
    ) {
        if self.one_in(2) {
            let count = self.generator.below(6).div_ceil(3);
            *weapons = self.some(Kind::Weapon, count);
        }
        for (kind, worn) in [(Kind::Armour, armour), (Kind::Shield, shield)] {
            if self.one_in(3) {
                *worn = self.some(kind, 1).pop().filter(|_| !self.one_in(3));
            }
        }
        let count = self.generator.below(3);
        *potions = self.some(Kind::Potion, count);
    }
}
