//! Rough prices, in lives, of hits, dice and effects. They are read from the data, so a spell
//! from a mod is priced like any other.

use crate::odds;
use crate::rules::arena::{attack, effects, reach, soak};
use crate::rules::*;

pub const STAMINA_DIE: f64 = 0.3;
pub const ACTION_DIE: f64 = 0.2;
/// Putting a fighter down is worth more than the life that it takes.
pub const DOWNING: f64 = 2.0;
/// More dice than this in one roll are never worth considering.
pub const MOST_DICE: u8 = 6;

/// What it costs a fighter's side if they lose this much life.
pub fn of_damage(victim: &Sheet, damage: u8) -> f64 {
    let after = victim.life.after(damage).health(&victim.setup.rules.damage);
    let lives = f64::from(damage.min(victim.life.now));
    let weight = if victim.identity.summoned { 0.4 } else { 1.0 };
    weight
        * match (victim.is_standing(), after.is_standing()) {
            (true, true) => lives,
            (true, false) => lives + DOWNING / 2.0,
            (false, _) => 0.1,
        }
}

/// What a blow costs its victim if they soak it as well as they can.
pub fn of_blow(game: &Look, blow: &Blow) -> f64 {
    let victim = game.fighter(blow.victim);
    let (harm, need) = (
        of_damage(&victim, soak::damage(game.setup, blow)),
        soak::need(game, blow),
    );
    let cost = |dice| f64::from(dice) * STAMINA_DIE + harm * (1.0 - odds::at_least(dice, need));
    (1..=victim.stamina.0.min(MOST_DICE))
        .map(cost)
        .fold(harm, f64::min)
}

/// What a hit on `defender` gains the attacker's side. A hit on an ally is a loss.
pub fn of_hit(game: &Look, attack: &Attack, defender: FighterId) -> f64 {
    let blow = Blow {
        victim: defender,
        source: BlowSource::Attack(*attack),
    };
    let (spec, target) = (attack.spec(game.setup), game.fighter(defender));
    let riders = |list: &[Effect]| of_effects(game, list, &target);
    let harm = of_blow(game, &blow) - riders(&spec.on_hit) - 0.4 * riders(&spec.on_damage);
    // Those who are nearly out of stamina are nearly down, so blows should gather on them.
    let focus = 1.0 + 0.5 / f64::from(target.stamina.0 + 1);
    -sign(game, attack.attacker, defender) * harm * focus
}

/// 1 for an ally, -1 for an enemy.
pub fn sign(game: &Look, of: FighterId, to: FighterId) -> f64 {
    if game.fighter(of).side() == game.fighter(to).side() {
        1.0
    } else {
        -1.0
    }
}

#[derive(Clone, Copy)]
pub struct AttackPlan {
    pub dice: u8,
    pub gain: f64,
}

/// What an attack gains with each number of dice.
pub fn attack_gains(game: &Look, attack: &Attack) -> impl Fn(u8) -> f64 {
    let attack = *attack;
    let mut hits = [0.0; MAX_FIGHTERS];
    let touched = reach::touched(game, attack.attacker, attack.means, attack.aim);
    for defender in touched.iter() {
        hits[defender.index()] = of_hit(game, &attack, defender);
    }
    let risk = attack::first_striker(game, &attack).map_or(0.0, |_| STAMINA_DIE * 0.7);
    move |dice| {
        let gain = |id: FighterId| odds::hit_chance(game, &attack, id, dice) * hits[id.index()];
        touched.iter().map(gain).sum::<f64>() - risk
    }
}

/// The number of dice that makes the most of a pool, if the attack is made again and again.
pub fn plan_attack(game: &Look, attack: &Attack, pool: u8) -> AttackPlan {
    let gain = attack_gains(game, attack);
    let plans = (1..=pool.clamp(1, MOST_DICE)).map(|dice| AttackPlan {
        dice,
        gain: gain(dice),
    });
    let from_pool = |plan: &AttackPlan| {
        let spare = pool % plan.dice;
        f64::from(pool / plan.dice) * plan.gain + if spare > 0 { gain(spare).max(0.0) } else { 0.0 }
    };
    let better = |a: AttackPlan, b: AttackPlan| if from_pool(&b) > from_pool(&a) { b } else { a };
    plans
        .reduce(better)
        .unwrap_or(AttackPlan { dice: 1, gain: 0.0 })
}

/// What a fighter's last action die is worth as a counter, with enemies where they are.
pub fn of_keeping_a_die(game: &Look, fighter: FighterId) -> f64 {
    let is_threat = |enemy: Sheet| {
        game.band(fighter, enemy.id) <= Band::Close
            && enemy.weapons_of(AttackKind::Melee).next().is_some()
    };
    if game.standing_enemies(fighter).any(is_threat) {
        ACTION_DIE * 0.6
    } else {
        0.0
    }
}

/// How much good these effects do their target. Harm is negative.
pub fn of_effects(game: &Look, effects: &[Effect], target: &Sheet) -> f64 {
    effects
        .iter()
        .map(|effect| of_effect(game, effect, target))
        .sum()
}

fn of_effect(game: &Look, effect: &Effect, target: &Sheet) -> f64 {
    let lingering = |status: Status, lasts: Duration| {
        let is_there = target.effects.iter().any(|(_, old)| old.status == status);
        let turns = match lasts {
            _ if is_there || !target.is_standing() => 0.0,
            Duration::ThisTurn => 0.5,
            Duration::UntilNextTurnStarts(_) | Duration::UntilNextTurnEnds(_) => 1.0,
            Duration::SaveEnds => 1.7,
            Duration::Battle => 3.0,
        };
        turns * of_status_for_a_turn(game, status, target)
    };
    match *effect {
        Effect::Heal(vital, amount) => of_healing(target, vital, amount),
        Effect::Modify { value, by, lasts } => lingering(Status::Modify(value, by), lasts),
        Effect::Ongoing { power, lasts } => lingering(Status::Ongoing { power }, lasts),
        Effect::Regenerate {
            restores,
            amount,
            lasts,
        } => lingering(Status::Regenerate(restores, amount), lasts),
        Effect::Push { .. } => -ACTION_DIE / 2.0,
        Effect::Summon(_) => 0.0,
    }
}

fn of_healing(target: &Sheet, vital: Vital, amount: u8) -> f64 {
    match vital {
        Vital::Life => {
            let lives = f64::from(amount.min(target.life.full - target.life.now));
            lives
                + if target.is_standing() {
                    0.0
                } else {
                    DOWNING / 2.0
                }
        }
        Vital::Stamina if target.is_standing() => {
            let room = target.dice(Value::Stamina).saturating_sub(target.stamina.0);
            f64::from(amount.min(room)) * STAMINA_DIE
        }
        Vital::Stamina => 0.0,
    }
}

fn of_status_for_a_turn(game: &Look, status: Status, target: &Sheet) -> f64 {
    match status {
        Status::Modify(Value::Action, by) => {
            f64::from(i32::from(by).max(-target.value(Value::Action).max(0))) * ACTION_DIE
        }
        Status::Modify(Value::MoveNeed, by) => f64::from(by) * -0.04,
        Status::Modify(Value::Initiative | Value::Stamina, by) => f64::from(by) * 0.02,
        Status::Modify(Value::Guard | Value::Cover | Value::Protection, by) => {
            let is_near = |enemy: Sheet| game.band(target.id, enemy.id) <= Band::Close;
            let is_engaged = game.standing_enemies(target.id).any(is_near);
            f64::from(by) * if is_engaged { 0.11 } else { 0.05 }
        }
        Status::Modify(_, by) => f64::from(by) * 0.12,
        Status::Ongoing { power } => {
            let source = BlowSource::Ongoing {
                power,
                origin: Means::Body,
            };
            let victim = target.id;
            -of_blow(game, &Blow { victim, source })
        }
        Status::Regenerate(Vital::Stamina, amount) => f64::from(amount) * STAMINA_DIE * 0.7,
        Status::Regenerate(Vital::Life, amount) => f64::from(amount) * 0.5,
    }
}

/// What a spell gains its caster's side if it is released.
pub fn of_spell(game: &Look, cast: &Cast) -> f64 {
    let (caster, means) = (cast.caster, cast.means());
    let spec = game.setup.tier(cast.spell, cast.tier);
    let on_each = |id| sign(game, caster, id) * of_effects(game, &spec.effects, &game.fighter(id));
    let effects: f64 = reach::touched(game, caster, means, cast.aim)
        .iter()
        .map(on_each)
        .sum();
    let summons = spec.effects.iter().map(|effect| match effect {
        Effect::Summon(id) if effects::has_room_to_summon(game) => of_summons(game.setup, id),
        _ => 0.0,
    });
    let attack = spec.attack.as_ref().map_or(0.0, |_| {
        let pool = game.fighter(caster).action.0;
        plan_attack(game, &Attack::new(caster, means, cast.aim), pool).gain
    });
    effects + summons.sum::<f64>() + attack
}

fn of_summons(setup: &Setup, id: &str) -> f64 {
    setup.profile_named(id).map_or(0.0, |profile| {
        let Profile { stats, life, .. } = &setup[profile];
        let might = stats.score(Stat::Str) + stats.score(Stat::Con);
        0.3 * f64::from(*life) + ACTION_DIE * (f64::from(might) + f64::from(stats.level))
    })
}

/// What the chances of backlash or an overload cost the one who rolls.
pub fn of_magic_risk(forecast: &odds::Forecast) -> f64 {
    forecast.double_sixes + forecast.spell_lost * 0.5 + forecast.downed * DOWNING
}
