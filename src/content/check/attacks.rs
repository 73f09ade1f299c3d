//! Checks the attack of a weapon, a spell or a power.

use super::Checker;
use super::effects::{Context, MAX_MODIFIER, MAX_POWER};
use crate::content::Key;
use crate::rules::{
    AttackKind, AttackSpec, DIE_SIDES, Damage, Defence, Ruleset, Stat, Target, all_effects,
};

const MAX_FREE_DICE: u8 = 10;
const MAX_DAMAGE_DICE: u8 = 20;
const MAX_WEAPON_DICE_TIMES: u8 = 6;

impl Checker<'_> {
    pub(super) fn weapon_attack(&mut self, attack: &AttackSpec) {
        if self.check_effect_count(
            all_effects(&attack.on_hit).len() + all_effects(&attack.on_damage).len(),
        ) {
            self.attack(attack, None);
        }
        if self.ruleset == Ruleset::Tactics {
            let has_dice = matches!(attack.damage, Some(Damage::Dice(..)));
            self.require(
                "damage",
                has_dice,
                "a weapon needs dice of its own, as in `damage: Dice(1, 8)`",
            );
            let is_basic = "a basic attack is STR in melee and DEX at range, against AC";
            let is_dex = (attack.kind, attack.might) == (AttackKind::Ranged, Stat::Dex);
            self.require("might", attack.might == Stat::Str || is_dex, is_basic);
            self.require("against", attack.against == Defence::Ac, is_basic);
        }
    }

    /// `owner` is the spell or power that makes the attack.
    pub(super) fn attack(&mut self, attack: &AttackSpec, owner: Option<&Key>) {
        use Ruleset::{Arena, Tactics};
        for (ruleset, field, used) in [
            (Arena, "lethality", attack.lethality != 0),
            (Arena, "deadly", attack.deadly),
            (Arena, "ignores_armour", attack.ignores_armour),
            (Arena, "free_dice", attack.free_dice != 0),
            (Tactics, "against", attack.against != Defence::Ac),
            (Tactics, "bonus", attack.bonus != 0),
            (Tactics, "damage", attack.damage.is_some()),
            (Tactics, "range", attack.range.is_some()),
        ] {
            self.only_in(ruleset, field, &format!("`{field}`"), used);
        }
        self.range("lethality", attack.lethality, -MAX_POWER..=MAX_POWER);
        self.range("free_dice", attack.free_dice, 0..=MAX_FREE_DICE);
        if self.ruleset == Tactics {
            self.d20_attack(attack);
        }
        let riders = Context::new(Target::Enemy, owner);
        let mut with_margin = riders;
        with_margin.has_margin = true;
        self.effects("on_hit", &attack.on_hit, with_margin);
        self.effects("on_damage", &attack.on_damage, riders);
    }

    fn d20_attack(&mut self, attack: &AttackSpec) {
        self.range("bonus", attack.bonus, -MAX_MODIFIER..=MAX_MODIFIER);
        match attack.range {
            Some(range) => self.within("range", |this| this.reach(range)),
            None => self.require(
                "kind",
                attack.kind == AttackKind::Melee,
                "a ranged attack must state its `range`, as in `range: Squares(10)`",
            ),
        }
        self.within("damage", |this| match attack.damage {
            Some(Damage::Dice(count, sides)) => {
                this.range(0, count, 1..=MAX_DAMAGE_DICE);
                this.require(
                    1,
                    DIE_SIDES.contains(&sides),
                    "a die has 4, 6, 8, 10, 12 or 20 sides",
                );
            }
            Some(Damage::Weapon(times)) => this.range(0, times, 1..=MAX_WEAPON_DICE_TIMES),
            None => {}
        });
        let can_hurt = attack.damage.is_some() || attack.on_damage.is_empty();
        self.require(
            "on_damage",
            can_hurt,
            "this attack has no `damage`: use `on_hit`",
        );
    }
}
