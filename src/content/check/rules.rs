//! Checks a rules file.

use super::Checker;
use crate::rules::{
    ArenaRules, AttackKind, AttackSpec, Band, Budget, D20, MAX_FIGHTERS, MAX_ROUTE_STEPS,
    TacticsRules,
};

/// The limit on a dice count that a rules file sets.
const MAX_FIXED_DICE: u8 = 10;
const MAX_POOL: u8 = 99;
const MAX_LEVEL: u8 = 30;
const MAX_ACTIONS: u8 = 5;

/// Checks fields of one section of the rules against their ranges.
macro_rules! ranges {
    ($checker:expr, $rules:ident . $section:ident { $($field:ident: $range:expr),* $(,)? }) => {
        $checker.within(stringify!($section), |this| {
            $(this.range(stringify!($field), $rules.$section.$field, $range);)*
        })
    };
}

impl Checker<'_> {
    pub(super) fn tactics_rules(&mut self, rules: &TacticsRules) {
        self.name(&rules.name);
        ranges!(self, rules.turn {
            action_points: 0..=MAX_ACTIONS,
        });
        let Budget {
            standard,
            r#move,
            minor,
        } = rules.turn.actions;
        self.within("turn", |this| {
            this.within("actions", |this| {
                for (field, count) in [("standard", standard), ("move", r#move), ("minor", minor)] {
                    this.range(field, count, 0..=MAX_ACTIONS);
                }
            })
        });
        ranges!(self, rules.attacks {
            critical_on: 2..=D20 + 1,
            fumble_on: 0..=rules.attacks.critical_on.saturating_sub(1),
            levels_per_bonus: 1..=MAX_LEVEL,
        });
        ranges!(self, rules.moves {
            shift: 1..=MAX_ROUTE_STEPS,
            run_bonus: 0..=MAX_ROUTE_STEPS,
            crawl_divisor: 1..=MAX_ROUTE_STEPS,
            shortest_charge: 1..=MAX_ROUTE_STEPS,
            bull_rush_push: 1..=MAX_ROUTE_STEPS,
        });
        ranges!(self, rules.saves {
            need: 1..=D20 + 1,
            failures_to_die: 1..=MAX_ACTIONS,
        });
        ranges!(self, rules.limits {
            highest_level: 1..=MAX_LEVEL,
            rounds: 1..=100,
            fighters: 2..=MAX_FIGHTERS as u8,
        });
        self.within("attacks", |this| this.unarmed(&rules.attacks.unarmed));
    }

    fn unarmed(&mut self, attack: &AttackSpec) {
        self.within("unarmed", |this| {
            this.require(
                "kind",
                attack.kind == AttackKind::Melee,
                "the unarmed strike must be `Melee`",
            );
            this.require(
                "range",
                attack.range.is_none(),
                "the body reaches one square, and takes no `range`",
            );
            this.weapon_attack(attack);
        });
    }

    pub(super) fn arena_rules(&mut self, rules: &ArenaRules) {
        self.name(&rules.name);
        ranges!(self, rules.fighters {
            rolled_dice: 1..=MAX_FIXED_DICE,
            rolled_divisor: 1..=6,
            highest_level: 1..=MAX_LEVEL,
        });
        ranges!(self, rules.round {
            mana_dice: 0..=MAX_FIXED_DICE,
            mana_explodes_on: 2..=7,
            initiative_dice: 0..=MAX_FIXED_DICE,
            ones_for_snake_eyes: 1..=MAX_POOL,
            save_need: 1..=7,
        });
        ranges!(self, rules.bands {
            contact: 1.0..=50.0,
            close: rules.bands.contact..=50.0,
            ranged: rules.bands.close..=50.0,
        });
        ranges!(self, rules.movement {
            steps: 1..=64,
            bands: 1..=3,
        });
        ranges!(self, rules.shooting {
            first_strike_free_dice: 0..=MAX_FIXED_DICE,
        });
        ranges!(self, rules.magic {
            most_dice: 1..=MAX_FIXED_DICE,
            casts_per_turn: 0..=10,
            sixes_for_surge: 1..=MAX_POOL,
            surge_multiplier: 1..=10,
            backlash_per_damage: 1..=u16::MAX,
            sixes_for_overload: 1..=MAX_POOL,
        });
        ranges!(self, rules.damage {
            usual_life: 1..=super::fighters::MAX_LIFE,
            dying_at: 0..=rules.damage.wounded_at,
            wound_penalty: 0..=10,
        });
        ranges!(self, rules.limits {
            rounds: 1..=100,
            dice_in_pool: 1..=MAX_POOL,
            fighters: 2..=MAX_FIGHTERS as u8,
            trigger_depth: 0..=8,
        });
        ranges!(self, rules.tournament {
            least_refill: 0..=MAX_FIXED_DICE,
            // If swapping weapons were free, a turn need never end.
            unrolled_dice: 1..=MAX_FIXED_DICE,
        });
        self.within("melee", |this| {
            let is_in_reach = rules.melee.crowded_at <= Band::Close;
            this.require(
                "crowded_at",
                is_in_reach,
                "melee reaches only Contact and Close",
            );
            this.unarmed(&rules.melee.unarmed);
        });
    }
}
