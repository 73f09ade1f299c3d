//! T1, T7, T8, T16, T28 and T30: what is added to a d20 and to damage, and what must be reached.

use super::d20::weapon_behind;
use crate::rules::*;

/// The ability that an attack is made with, and the defence that it is made against.
pub fn contest(setup: &Setup, means: Means) -> (Stat, Defence) {
    match (means, setup.attack(means)) {
        (Means::Power(_), Some(attack)) => (attack.might, attack.against),
        (Means::Shove | Means::Escape(Stat::Str), _) => (Stat::Str, Defence::Fortitude),
        (Means::Grab, _) => (Stat::Str, Defence::Reflex),
        (Means::Escape(stat), _) => (stat, Defence::Reflex),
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
    let (_, defence) = contest(game.setup, attack.means);
    game.fighter(defender).tally(defence.into())
}

/// What a fighter adds to the d20, whoever the target is.
pub fn attack_bonus<T: Tally>(attacker: &Sheet, means: Means) -> T {
    let (setup, mut bonus) = (attacker.setup, T::default());
    let rules = &setup.tactics_rules().attacks;
    attacker.add_stat(contest(setup, means).0, Value::Attack, &mut bonus);
    bonus.add(
        Value::Attack,
        Source::HalfLevel,
        attacker.stats.level / rules.levels_per_bonus,
    );
    // An escape is no attack, so nothing more applies to it.
    if matches!(means, Means::Escape(_)) {
        return bonus;
    }
    let bonus_of = |means| setup.attack(means).map_or(0, |attack| attack.bonus);
    if let Some(weapon) = weapon_behind(attacker, means) {
        bonus.add(
            Value::Attack,
            Source::Gear(weapon),
            bonus_of(Means::Weapon(weapon)),
        );
    }
    if matches!(means, Means::Power(_) | Means::Body) {
        bonus.add(Value::Attack, Source::Effect(means), bonus_of(means));
    }
    attacker.add_value(Value::Attack, &mut bonus);
    if attacker.stance.prone {
        bonus.add(
            Value::Attack,
            Source::Prone,
            -i32::from(rules.prone_penalty),
        );
    }
    if attacker.is_running() {
        bonus.add(
            Value::Attack,
            Source::Running,
            -i32::from(rules.running_penalty),
        );
    }
    bonus
}

/// The same, with what depends on the target and on where both stand.
pub fn to_hit<T: Tally>(game: &Game<impl State>, attack: &Attack, defender: FighterId) -> T {
    let (attacker, defender) = (game.fighter(attack.attacker), game.fighter(defender));
    let (rules, mut bonus) = (
        &game.tactics_rules().attacks,
        attack_bonus::<T>(&attacker, attack.means),
    );
    if matches!(attack.means, Means::Escape(_)) {
        return bonus;
    }
    let is_melee = attack.spec(game.setup).kind == AttackKind::Melee;
    if attack.is_charge {
        bonus.add(Value::Attack, Source::Charge, rules.charge_bonus);
    }
    if defender.is_running()
        || (is_melee && defender.stance.prone)
        || is_flanked(game, &attacker, &defender)
    {
        bonus.add(Value::Attack, Source::Advantage, rules.advantage_bonus);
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
            Source::CoverObject(cover),
            -i32::from(penalty),
        );
    }
    bonus
}

/// The attacker is beside the defender, and a standing ally is on the very opposite square.
fn is_flanked(game: &Game<impl State>, attacker: &Sheet, defender: &Sheet) -> bool {
    let is_opposite = |ally: Sheet| {
        ally.side() == attacker.side()
            && ally.is_standing()
            && attacker.cell().towards(defender.cell()) == defender.cell().towards(ally.cell())
    };
    attacker.side() != defender.side()
        && attacker.cell().is_adjacent(defender.cell())
        && game.fighters().any(is_opposite)
}

/// The dice of a hit and what is added to them, or `None` if it does no damage.
pub fn damage<T: Tally>(attacker: &Sheet, means: Means) -> Option<(Handful, T)> {
    let setup = attacker.setup;
    let dice_of = |means, times: u8| match setup.attack(means)?.damage? {
        Damage::Dice(count, sides) => Some(Handful {
            count: count * times,
            sides,
        }),
        Damage::Weapon(_) => None,
    };
    let dice = match (means, setup.attack(means)?.damage?) {
        (Means::Body | Means::Weapon(_), _) => {
            let is_doubled =
                attacker.stats.level >= setup.tactics_rules().attacks.double_dice_from_level;
            dice_of(means, 1 + u8::from(is_doubled))
        }
        (Means::Power(_), Damage::Weapon(times)) => {
            dice_of(Means::Weapon(weapon_behind(attacker, means)?), times)
        }
        (Means::Power(_), Damage::Dice(..)) => dice_of(means, 1),
        _ => None,
    }?;
    let mut bonus = T::default();
    attacker.add_stat(contest(setup, means).0, Value::Damage, &mut bonus);
    attacker.add_value(Value::Damage, &mut bonus);
    Some((dice, bonus))
}
