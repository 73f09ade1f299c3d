//! Rough prices, in lives, of hits and dice.

use super::effects;
use crate::odds;
use crate::rules::arena::{attack, soak};
use crate::rules::common::reach;
use crate::rules::*;

pub const STAMINA_DIE: f64 = 0.3;
pub const ACTION_DIE: f64 = 0.2;
/// Mana that is left over is as likely to serve the enemy, so it is nearly free.
pub const MANA_DIE: f64 = 0.015;
/// Putting a fighter down is worth more than the life that it takes.
pub const DOWNING: f64 = 2.0;
/// More dice than this in one roll are never worth considering.
pub const MOST_DICE: u8 = 6;

/// What it costs a fighter's side if they lose this much life.
pub fn of_damage(victim: &Sheet, damage: u8) -> f64 {
    let after = victim
        .life
        .after(damage)
        .health(&victim.setup.arena_rules().damage);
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
    let target = game.fighter(defender);
    let riders = |list| {
        let riders = Application::new(
            attack.attacker,
            attack.means,
            list,
            attack.aim,
            FighterSet::only(defender),
        );
        effects::of_list(game, riders)
    };
    // Those who are nearly out of stamina are nearly down, so blows should gather on them.
    let focus = 1.0 + 0.5 / f64::from(target.stamina.0 + 1);
    let harm = -sign(game, attack.attacker, defender) * of_blow(game, &blow) * focus;
    harm + riders(EffectList::OnHit) + 0.4 * riders(EffectList::OnDamage)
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

/// What the chances of backlash or an overload cost the one who rolls.
pub fn of_magic_risk(forecast: &odds::Forecast) -> f64 {
    forecast.double_sixes + forecast.spell_lost * 0.5 + forecast.downed * DOWNING
}
