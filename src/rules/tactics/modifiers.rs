//! T1, T7, T8, T16, T28 and T30: what is added to a d20 and to damage, and what must be reached.

use super::d20::weapon_used;
use std::ops::RangeInclusive;

use crate::rules::{
    ActionSource, Attack, AttackKind, AttackSpec, CoverKind, Damage, Defence, DiceSpec, FighterId,
    Game, Setup, Sheet, Stat, State, Tally, TermSource, Value,
};

/// The ability that an attack is made with, and the defence that it is made against.
pub fn ability_and_defence(setup: &Setup, source: ActionSource) -> (Stat, Defence) {
    match (source, setup.attack(source)) {
        (ActionSource::Power(_), Some(attack)) => (attack.might, attack.against),
        (ActionSource::Shove | ActionSource::Escape(Stat::Str), _) => {
            (Stat::Str, Defence::Fortitude)
        }
        (ActionSource::Grab, _) => (Stat::Str, Defence::Reflex),
        (ActionSource::Escape(stat), _) => (stat, Defence::Reflex),
        (
            _,
            Some(AttackSpec {
                kind: AttackKind::Ranged,
                ..
            }),
        ) => (Stat::Dex, Defence::Ac),
        _ => (Stat::Str, Defence::Ac),
    }
}

pub fn defence<T: Tally>(game: &Game<impl State>, attack: &Attack, defender: FighterId) -> T {
    let (_, defence) = ability_and_defence(game.setup, attack.source);
    game.fighter(defender).tally(defence.into())
}

/// What a fighter adds to the d20, whoever the target is.
pub fn attack_bonus<T: Tally>(attacker: &Sheet, source: ActionSource) -> T {
    let (setup, mut bonus) = (attacker.setup, T::default());
    let rules = &setup.tactics_rules().attacks;
    attacker.add_stat(
        ability_and_defence(setup, source).0,
        Value::Attack,
        &mut bonus,
    );
    bonus.add(
        Value::Attack,
        TermSource::HalfLevel,
        attacker.stats.level / rules.levels_per_bonus,
    );
    // An escape is not an attack, so no other modifier applies.
    if matches!(source, ActionSource::Escape(_)) {
        return bonus;
    }
    let bonus_of = |source| setup.attack(source).map_or(0, |attack| attack.bonus);
    if let Some(weapon) = weapon_used(attacker, source) {
        bonus.add(
            Value::Attack,
            TermSource::Gear(weapon),
            bonus_of(ActionSource::Weapon(weapon)),
        );
    }
    if matches!(source, ActionSource::Power(_) | ActionSource::Body) {
        bonus.add(Value::Attack, TermSource::Effect(source), bonus_of(source));
    }
    attacker.add_value(Value::Attack, &mut bonus);
    if attacker.stance.prone {
        bonus.add(
            Value::Attack,
            TermSource::Prone,
            -i32::from(rules.prone_penalty),
        );
    }
    if attacker.is_running() {
        bonus.add(
            Value::Attack,
            TermSource::Running,
            -i32::from(rules.running_penalty),
        );
    }
    bonus
}

/// [`attack_bonus`], plus the modifiers that depend on the target and on both positions.
pub fn to_hit<T: Tally>(game: &Game<impl State>, attack: &Attack, defender: FighterId) -> T {
    let (attacker, defender) = (game.fighter(attack.attacker), game.fighter(defender));
    let (rules, mut bonus) = (
        &game.tactics_rules().attacks,
        attack_bonus::<T>(&attacker, attack.source),
    );
    if matches!(attack.source, ActionSource::Escape(_)) {
        return bonus;
    }
    let is_melee = attack.spec(game.setup).kind == AttackKind::Melee;
    if attack.is_charge {
        bonus.add(Value::Attack, TermSource::Charge, rules.charge_bonus);
    }
    if defender.is_running()
        || (is_melee && defender.stance.prone)
        || is_flanked(game, &attacker, &defender)
    {
        bonus.add(Value::Attack, TermSource::Advantage, rules.advantage_bonus);
    }
    if !is_melee
        && let Some(cover) = game
            .table
            .board()
            .cover_against(attacker.cell(), defender.cell())
    {
        let penalty = match cover {
            CoverKind::Light => rules.light_cover_penalty,
            CoverKind::Heavy => rules.heavy_cover_penalty,
        };
        bonus.add(
            Value::Attack,
            TermSource::CoverObject(cover),
            -i32::from(penalty),
        );
    }
    bonus
}

/// Whether the attacker is adjacent to the defender, with a standing ally on the directly opposite square.
fn is_flanked(game: &Game<impl State>, attacker: &Sheet, defender: &Sheet) -> bool {
    let is_opposite = |ally: Sheet| {
        ally.team() == attacker.team()
            && ally.is_standing()
            && attacker.cell().towards(defender.cell()) == defender.cell().towards(ally.cell())
    };
    attacker.team() != defender.team()
        && attacker.cell().is_adjacent(defender.cell())
        && game.fighters().any(is_opposite)
}

/// The dice of a hit and what is added to them, or `None` if it does no damage.
pub fn damage<T: Tally>(attacker: &Sheet, source: ActionSource) -> Option<(DiceSpec, T)> {
    let setup = attacker.setup;
    let dice_of = |source, times: u8| match setup.attack(source)?.damage? {
        Damage::Dice(count, sides) => Some(DiceSpec {
            count: count * times,
            sides,
        }),
        Damage::Weapon(_) => None,
    };
    let dice = match (source, setup.attack(source)?.damage?) {
        (ActionSource::Body | ActionSource::Weapon(_), _) => {
            let is_doubled =
                attacker.stats.level >= setup.tactics_rules().attacks.double_dice_from_level;
            dice_of(source, 1 + u8::from(is_doubled))
        }
        (ActionSource::Power(_), Damage::Weapon(times)) => {
            dice_of(ActionSource::Weapon(weapon_used(attacker, source)?), times)
        }
        (ActionSource::Power(_), Damage::Dice(..)) => dice_of(source, 1),
        _ => None,
    }?;
    let mut bonus = T::default();
    attacker.add_stat(
        ability_and_defence(setup, source).0,
        Value::Damage,
        &mut bonus,
    );
    attacker.add_value(Value::Damage, &mut bonus);
    Some((dice, bonus))
}

/// The minimum and maximum damage of a hit, or `None` if it does no damage.
pub fn damage_range(attacker: &Sheet, source: ActionSource) -> Option<RangeInclusive<i32>> {
    let (DiceSpec { count, sides }, bonus) = damage::<i32>(attacker, source)?;
    let with_each = |face: u8| (i32::from(count) * i32::from(face) + bonus).max(0);
    Some(with_each(1)..=with_each(sides))
}
