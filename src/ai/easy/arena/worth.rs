//! Rough prices, in lives, of hits and dice.

use super::effects::ArenaPrices;
use crate::ai::easy::effects::Prices;
use crate::ai::easy::{highest, sign};
use crate::ai::hits::{CounterProfile, HitTable};
use crate::odds;
use crate::rules::arena::{attack, counter, soak};
use crate::rules::common::reach;
use crate::rules::{
    ActionSource, Attack, AttackKind, Band, Blow, BlowSource, EffectList, FighterId, GameView,
    MAX_FIGHTERS, Sheet, Value,
};

pub const STAMINA_DIE: f64 = 0.3;
pub const ACTION_DIE: f64 = 0.2;
/// An action die that this turn does not need, and so is good only for a counter.
pub const SPARE_DIE: f64 = ACTION_DIE / 4.0;
/// Mana that is left over is as likely to serve the enemy, so it is nearly free.
pub const MANA_DIE: f64 = 0.015;
/// Downing a fighter is worth more than the life that it takes.
pub const DOWNING: f64 = 2.0;
/// The chance that an enemy in reach strikes a fighter before that fighter's next refill.
const STRUCK_NEXT: f64 = 0.6;
/// More dice than this in one roll are never worth considering.
pub const MAX_DICE: u8 = 6;
/// With fatigue, more attacks than this in one turn are never worth considering.
const MAX_FATIGUED_ATTACKS: u8 = 3;

/// What it costs a fighter's side if they lose this much life.
pub fn of_damage(victim: &Sheet, damage: u8) -> f64 {
    let after = victim
        .life
        .after(damage)
        .health(&victim.setup.arena_rules().damage);
    let lives = f64::from(damage.min(victim.life.now));
    let weight = if victim.identity.summoned {
        0.4
    } else {
        crate::ai::easy::importance(victim)
    };
    weight
        * match (victim.is_standing(), after.is_standing()) {
            (true, true) => lives,
            (true, false) => lives + DOWNING / 2.0,
            (false, _) => 0.1,
        }
}

/// What a blow costs its victim if they soak it as well as they can.
pub fn of_blow(game: &GameView, blow: &Blow) -> f64 {
    let victim = game.fighter(blow.victim);
    let (harm, need) = (
        of_damage(&victim, soak::damage(game.setup, blow)),
        soak::need(game, blow),
    );
    let cost = |dice| f64::from(dice) * STAMINA_DIE + harm * (1.0 - odds::at_least(dice, need));
    (1..=victim.stamina.0.min(MAX_DICE))
        .map(cost)
        .fold(harm, f64::min)
}

/// What a hit on `defender` gains the attacker's side. A hit on an ally is a loss.
pub fn of_hit(game: &GameView, attack: &Attack, defender: FighterId) -> f64 {
    let blow = Blow {
        victim: defender,
        source: BlowSource::Attack(*attack),
    };
    let target = game.fighter(defender);
    let riders = |list| ArenaPrices.of_riders(game, attack, list, defender);
    // A fighter who is nearly out of stamina is nearly down, so attacks should focus on them.
    let focus = 1.0 + 0.5 / f64::from(target.stamina.0 + 1);
    let harm = -sign(game, attack.attacker, defender) * of_blow(game, &blow) * focus;
    harm + riders(EffectList::OnHit) + 0.4 * riders(EffectList::OnDamage)
}

#[derive(Clone, Copy, Default)]
pub struct AttackPlan {
    /// The dice of the first attack, and what that gains.
    pub dice: u8,
    pub gain: f64,
    /// What the whole pool gains.
    pub total: f64,
}

/// What an attack gains with each number of dice.
pub fn attack_gains(game: &GameView, attack: &Attack) -> impl Fn(u8) -> f64 + use<> {
    let gain = penalised_gains(game, attack);
    move |dice| gain(dice, 0)
}

/// Like `attack_gains`, but the closure also takes a penalty to the roll.
fn penalised_gains(game: &GameView, attack: &Attack) -> impl Fn(u8, i32) -> f64 + use<> {
    let attack = *attack;
    let mut targets = [(0, 0.0, None); MAX_FIGHTERS];
    let touched = reach::touched(game, attack.attacker, attack.source, attack.aim);
    for id in touched.iter() {
        targets[id.index()] = (
            attack::dice_needed(game, &attack, id),
            of_hit(game, &attack, id),
            counter::is_possible(game, &attack, id).then(|| counter::bonus(game, id)),
        );
    }
    let risk = attack::first_striker(game, &attack).map_or(0.0, |_| STAMINA_DIE * 0.7);
    let free_dice = attack.spec(game.setup).free_dice;
    let is_crowded = attack::is_crowded(game, &attack);
    move |dice, penalty| {
        let gain = |id: FighterId| {
            let (need, hit, counter_bonus) = targets[id.index()];
            let (dice, need) = (dice + free_dice, need + penalty);
            hit * match counter_bonus {
                Some(bonus) => odds::strike(dice, is_crowded, need, bonus, |_| 1),
                None => odds::kept_at_least(dice, is_crowded, need),
            }
        };
        touched.iter().map(gain).sum::<f64>() - risk
    }
}

/// The number of dice that makes the most of a pool, if the attack is made again and again.
pub fn plan_attack(game: &GameView, attack: &Attack, pool: u8) -> AttackPlan {
    let rules = &game.arena_rules().tournament;
    if rules.switches.fatigue {
        let gain = penalised_gains(game, attack);
        let with_fatigue =
            |dice, earlier| gain(dice, i32::from(earlier) * i32::from(rules.fatigue_penalty));
        return plan_fatigued_attacks(&with_fatigue, pool.max(1), 0);
    }
    let gain = attack_gains(game, attack);
    let plans = (1..=pool.clamp(1, MAX_DICE)).map(|dice| (dice, gain(dice)));
    let from_pool = |&(dice, each): &(u8, f64)| {
        let spare = pool % dice;
        f64::from(pool / dice) * each + if spare > 0 { gain(spare).max(0.0) } else { 0.0 }
    };
    let (dice, gain) = highest(plans, from_pool).unwrap_or((1, 0.0));
    let total = gain * f64::from(pool) / f64::from(dice);
    AttackPlan { dice, gain, total }
}

/// A37: each attack needs more dice than the one before, so every split of the pool is tried.
fn plan_fatigued_attacks(gain: &impl Fn(u8, u8) -> f64, pool: u8, earlier: u8) -> AttackPlan {
    if earlier == MAX_FATIGUED_ATTACKS {
        return AttackPlan::default();
    }
    let plans = (1..=pool.min(MAX_DICE)).map(|dice| {
        let rest = plan_fatigued_attacks(gain, pool - dice, earlier + 1).total;
        let (gain, unspent) = (gain(dice, earlier), f64::from(pool - dice) * SPARE_DIE);
        let total = gain + rest.max(unspent);
        AttackPlan { dice, gain, total }
    });
    highest(plans, |plan| plan.total).unwrap_or_default()
}

/// What a fighter's last action die is worth as a counter, with enemies where they are.
pub fn of_keeping_a_die(game: &GameView, fighter: FighterId) -> f64 {
    let table = HitTable::of(
        game.arena_rules(),
        false,
        CounterProfile::of(&game.fighter(fighter)),
    );
    let harm_stopped = |enemy: Sheet| {
        let weapon = enemy.weapons_of(AttackKind::Melee).next()?;
        let attack = Attack::new(enemy.id, ActionSource::Weapon(weapon), fighter.into());
        let (pool, need) = (
            enemy.value(Value::Action),
            attack::dice_needed(game, &attack, fighter),
        );
        let hits = table.hits(pool, need, 0) - table.hits(pool, need, 1);
        Some(f64::from(hits) * of_hit(game, &attack, fighter))
    };
    let near =
        (game.standing_enemies(fighter)).filter(|it| game.band(fighter, it.id) <= Band::Close);
    STRUCK_NEXT * near.filter_map(harm_stopped).fold(0.0, f64::max)
}

/// The expected cost to the roller of backlash or an overload.
pub fn of_magic_risk(forecast: &odds::Forecast) -> f64 {
    forecast.double_sixes + forecast.spell_lost * 0.5 + forecast.downed * DOWNING
}
