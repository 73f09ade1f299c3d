//! Random teams, like those that players build, for fitting and testing costs.

use crate::content::lineup::{Lineup, Member};
use crate::content::{AnyFighter, Build, Content, Kind};
use crate::rules::{Defences, Generator, Rules, Setup};
use crate::storage::Diagnostic;

const ARENAS: [&str; 3] = ["pit", "ruins", "courtyard"];

pub struct RandomTeams<'a> {
    pub content: &'a Content,
    pub rules: &'a Rules,
    pub generator: Generator,
}

impl<'a> RandomTeams<'a> {
    /// Two sides of 2 to 4 fighters, similar in size and level.
    pub fn setup(&mut self) -> Result<Setup, Vec<Diagnostic>> {
        let (size, extra_levels) = (
            2 + self.generator.below(2),
            self.generator.below(6).saturating_sub(2) as u8,
        );
        let mut side = |_| {
            (0..size + usize::from(self.one_in(4)))
                .map(|_| self.member(extra_levels))
                .collect()
        };
        let sides = (0..2).map(&mut side).collect();
        let arena = ARENAS[self.generator.below(ARENAS.len())].to_owned();
        Lineup {
            name: "Strangers".into(),
            arena,
            sides,
            options: Default::default(),
        }
        .setup(self.content, self.rules)
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.generator.below(times) == 0
    }

    fn pick_ids(&mut self, kind: Kind, count: usize) -> Vec<String> {
        let listed = self
            .content
            .listed(kind, self.rules.ruleset())
            .map(str::to_owned);
        self.generator.choose_multiple(listed, count)
    }

    fn jitter(&mut self, most: u8) -> i8 {
        self.generator.below(2 * usize::from(most) + 1) as i8 - most as i8
    }

    /// A random fighter. Half the time it is a built-in one with only its level changed.
    fn member(&mut self, extra_levels: u8) -> Member {
        let is_low_level = |id: &&str| {
            self.content
                .tactics_fighter(id)
                .is_none_or(|it| it.level < 10)
        };
        let ids: Vec<&str> = self
            .content
            .listed(Kind::Fighter, self.rules.ruleset())
            .filter(is_low_level)
            .collect();
        let id = ids[self.generator.below(ids.len())];
        let (levels, is_changed) = (extra_levels + u8::from(self.one_in(6)), self.one_in(2));
        let mut variant = self.content.any_fighter(id);
        match (&mut variant, self.rules) {
            (Some(AnyFighter::Arena(it)), Rules::Arena(rules)) => {
                it.level += levels;
                if is_changed {
                    self.randomise_gear(
                        &mut it.weapons,
                        &mut it.armour,
                        &mut it.shield,
                        &mut it.potions,
                    );
                    let scores = it.stats(&rules.fighters).scores;
                    it.stats =
                        Build::given(scores.map(|score| (score + self.jitter(1)).clamp(0, 3)));
                    let known = if it.spells.is_empty() {
                        usize::from(self.one_in(4))
                    } else {
                        1 + self.generator.below(3)
                    };
                    it.spells = self.pick_ids(
                        Kind::Spell,
                        known.min(rules.fighters.spell_limit(&it.stats(&rules.fighters))),
                    );
                    it.life = self.one_in(8).then_some(rules.damage.usual_life + 1);
                    (it.origin, it.r#trait) = (
                        self.pick_ids(Kind::Origin, 1).pop(),
                        self.pick_ids(Kind::Trait, 1).pop(),
                    );
                }
            }
            (Some(AnyFighter::Tactics(it)), _) => {
                it.level += 2 * levels;
                it.hit_points += 8 * levels;
                if is_changed {
                    self.randomise_gear(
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
                        *number = number.saturating_add_signed(self.jitter(2));
                    }
                    it.hit_points = it.hit_points.saturating_add_signed(self.jitter(10));
                    for ability in [
                        &mut it.abilities.str,
                        &mut it.abilities.dex,
                        &mut it.abilities.int,
                        &mut it.initiative,
                    ] {
                        *ability += self.jitter(2);
                    }
                    if self.one_in(2) {
                        let count = self.generator.below(4);
                        it.powers = self.pick_ids(Kind::Power, count);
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

    fn randomise_gear(
        &mut self,
        weapons: &mut Vec<String>,
        armour: &mut Option<String>,
        shield: &mut Option<String>,
        potions: &mut Vec<String>,
    ) {
        if self.one_in(2) {
            let count = self.generator.below(6).div_ceil(3);
            *weapons = self.pick_ids(Kind::Weapon, count);
        }
        for (kind, worn) in [(Kind::Armour, armour), (Kind::Shield, shield)] {
            if self.one_in(3) {
                *worn = self.pick_ids(kind, 1).pop().filter(|_| !self.one_in(3));
            }
        }
        let count = self.generator.below(3);
        *potions = self.pick_ids(Kind::Potion, count);
    }
}
