//! Exact chances, worked out with the same numbers and functions that the rules use.

#[cfg(feature = "gui")]
mod approach;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod chain;
mod d20;
mod dice;
mod ground;
#[cfg(feature = "gui")]
mod hazards;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
mod threats;

pub use chain::is_even_chance;
#[cfg(feature = "gui")]
pub use chain::{Chain, Link, chain};
pub use d20::{d20_at_least, d20_downing_chance, d20_hit_chance};
pub use dice::{RollOutcome, at_least, crowded_at_least, face_at_least, totals_and_sixes};
pub use ground::{Harm, ground_harm};
#[cfg(feature = "gui")]
pub use {
    approach::{Approach, approach},
    hazards::{Hazard, hazards},
    threats::{Threat, threats},
};

use crate::rules::arena::{attack, counter, dispel::to_beat, movement, soak};
use crate::rules::common::{charge, reach};
use crate::rules::tactics::d20::face_needed;
use crate::rules::{
    Action, ActionSource, ArenaRules, Attack, AttackKind, Blow, BlowSource, Cast, Command,
    Decision, DiceSpec, FighterId, FighterRules, Game, GameView, Health, Life, MagicRules, Pool,
    Question, Ruleset, State, Tier,
};

/// The chances, from 0 to 1, of each result of rolling a given number of dice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The roll succeeds, before any reaction by the other side.
    pub success: f64,
    pub snake_eyes: f64,
    /// A surge in a cast (A25), or an overload in a dispel (A27).
    pub double_sixes: f64,
    pub spell_lost: f64,
    /// The roller loses life to backlash or an overload.
    pub hurt: f64,
    /// The roller is left dying or dead by backlash or an overload.
    pub downed: f64,
    pub killed: f64,
}

/// The odds of a command's own roll, or `None` if it rolls nothing.
pub fn forecast(game: &Game<impl State>, command: Command) -> Option<Forecast> {
    let Decision { fighter, question } = game.decision()?;
    let Command { action, dice, .. } = command;
    if game.ruleset() == Ruleset::Tactics {
        let attack = attack_made(game, command)?;
        let success = quoted_target(game, &attack)
            .map_or(0.0, |target| d20_hit_chance(game, &attack, target));
        return Some(Forecast {
            success,
            ..Forecast::default()
        });
    }
    let (rules, life) = (game.arena_rules(), *game.fighter(fighter).life);
    let plain = |need: i32| Forecast {
        success: at_least(dice, need),
        snake_eyes: snake_eyes(rules, dice, false),
        ..Forecast::default()
    };
    Some(match (question, action) {
        (_, Action::Move | Action::Charge(_)) => plain(movement::need(game, fighter)),
        (_, Action::Cast(_, tier)) => cast(rules, dice, tier, life),
        (Question::Act | Question::Charge(_), _) => hit(game, &attack_made(game, command)?, dice),
        (Question::SpellAttack(attack), Action::SpellAttack) => hit(game, &attack, dice),
        (Question::StrikeFirst(shot), Action::StrikeFirst(weapon)) => {
            let dice = dice + rules.shooting.first_strike_free_dice;
            hit(game, &shot.first_strike(fighter, weapon), dice)
        }
        (Question::Counter(strike), Action::Counter) => plain(counter::need(game, &strike)),
        (Question::Dispel(casting), Action::Dispel) => {
            dispel(rules, dice, to_beat(game, fighter, casting.total), life)
        }
        (Question::Soak(blow), Action::Soak) => Forecast {
            success: at_least(dice, soak::need(game, &blow)),
            ..Forecast::default()
        },
        _ => return None,
    })
}

/// The attack that a command makes at once, if it makes one.
pub fn attack_made(game: &Game<impl State>, command: Command) -> Option<Attack> {
    let Decision { fighter, question } = game.decision()?;
    let source = command
        .action
        .source()
        .filter(|&source| game.setup.attack(source).is_some())?;
    match question {
        Question::Act | Question::React => Some(Attack::new(fighter, source, command.aim)),
        Question::Charge(target) => Some(charge::attack(fighter, source, target)),
        Question::Opportunity(target) => Some(Attack::new(fighter, source, target.into())),
        _ => None,
    }
}

/// Whom an attack's chance is quoted for: its target, or in an area the enemy easiest to hit.
pub fn quoted_target(game: &Game<impl State>, attack: &Attack) -> Option<FighterId> {
    let side = game.fighter(attack.attacker).team();
    let touched = reach::touched(game, attack.attacker, attack.source, attack.aim);
    let enemies = touched.iter().filter(|&id| game.fighter(id).team() != side);
    enemies.min_by_key(|&id| match game.ruleset() {
        Ruleset::Arena => attack::dice_needed(game, attack, id),
        Ruleset::Tactics => face_needed(game, attack, id),
    })
}

fn hit(game: &Game<impl State>, attack: &Attack, dice: u8) -> Forecast {
    let chance = |defender| hit_chance(game, attack, defender, dice);
    Forecast {
        success: quoted_target(game, attack).map_or(0.0, chance),
        snake_eyes: snake_eyes(
            game.arena_rules(),
            dice + attack.spec(game.setup).free_dice,
            attack::is_crowded(game, attack),
        ),
        ..Forecast::default()
    }
}

/// The chance that an attack hits one defender who does not counter.
pub fn hit_chance(game: &Game<impl State>, attack: &Attack, defender: FighterId, dice: u8) -> f64 {
    let need = attack::dice_needed(game, attack, defender);
    let dice = dice + attack.spec(game.setup).free_dice;
    kept_at_least(dice, attack::is_crowded(game, attack), need)
}

pub fn kept_at_least(dice: u8, crowded: bool, need: i32) -> f64 {
    match crowded {
        true => crowded_at_least(dice, need),
        false => at_least(dice, need),
    }
}

/// A2: the mean of one rolled stat.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn mean_rolled_score(rules: &FighterRules) -> f64 {
    let none_above = |face: u8| (f64::from(face) / 6.0).powi(rules.rolled_dice.into());
    (1..=6)
        .map(|highest| {
            f64::from(highest / rules.rolled_divisor)
                * (none_above(highest) - none_above(highest - 1))
        })
        .sum()
}

/// A7 and T3: the chance to act before someone whose Initiative is `lead` lower.
pub fn goes_first(DiceSpec { count, sides }: DiceSpec, lead: i32) -> f64 {
    let totals = dice::totals_of(count, sides.into(), 1.0 / f64::from(sides));
    let outcomes = || (0..).zip(&totals);
    // A tie goes to the higher Initiative, and then to a roll-off.
    let wins =
        |own: i32, theirs: i32| f64::from((own + lead, lead).cmp(&(theirs, 0)) as i8 + 1) / 2.0;
    outcomes()
        .flat_map(|(own, a)| outcomes().map(move |(theirs, b)| a * b * wins(own, theirs)))
        .sum()
}

/// A15 and A16: the chance that a strike hits and is not countered. `counter_dice` maps the total that a counter
/// needs to the number of dice that the defender rolls.
pub fn strike(
    dice: u8,
    crowded: bool,
    need: i32,
    counter_bonus: i32,
    counter_dice: impl Fn(i32) -> u8,
) -> f64 {
    let lands = |total: i32| {
        let exactly = kept_at_least(dice, crowded, total) - kept_at_least(dice, crowded, total + 1);
        let to_counter = counter::total_needed(total, need) - counter_bonus;
        exactly * (1.0 - succeeds(counter_dice(to_counter), to_counter))
    };
    (need.max(dice.into())..=6 * i32::from(dice))
        .map(lands)
        .sum::<f64>()
        .clamp(0.0, 1.0)
}

/// The chance that a reaction succeeds. No dice means a pass, which fails however little is needed.
pub fn succeeds(dice: u8, need: i32) -> f64 {
    if dice == 0 { 0.0 } else { at_least(dice, need) }
}

/// A10 and A17. The discarded die is the highest, so it is a 1 only when every die is.
pub fn snake_eyes(rules: &ArenaRules, dice: u8, crowded: bool) -> f64 {
    let ones = rules.round.ones_for_snake_eyes;
    match dice >= ones {
        true => face_at_least(dice + u8::from(crowded), ones),
        false => 0.0,
    }
}

/// The forecast of a cast that nobody dispels, by a caster with this much life.
pub fn cast(rules: &ArenaRules, dice: u8, tier: Tier, life: Life) -> Forecast {
    cast_against(rules, dice, tier, life, 0)
}

/// The forecast of a cast that is met, if it succeeds, by a dispel with `dispel_dice`.
pub fn cast_against(
    rules: &ArenaRules,
    dice: u8,
    tier: Tier,
    life: Life,
    dispel_dice: u8,
) -> Forecast {
    let magic = &rules.magic;
    let mut forecast = Forecast {
        snake_eyes: snake_eyes(rules, dice, false),
        ..Forecast::default()
    };
    for outcome in totals_and_sixes(dice) {
        let (total, surge) = magic.cast_total(outcome.total, outcome.sixes);
        forecast.double_sixes += outcome.chance_if(surge);
        if total < magic.tiers[tier].into() {
            continue;
        }
        let outcome = RollOutcome {
            chance: outcome.chance * (1.0 - dispel_chance(magic, dispel_dice, total)),
            ..outcome
        };
        forecast.success += outcome.chance;
        if surge {
            let backlash = magic.backlash(total, dice);
            forecast.spell_lost += outcome.chance_if(backlash.loses_spell);
            forecast.hurt += outcome.chance_if(backlash.damage > 0);
            forecast.add_harm(&outcome, life.after(backlash.damage).health(&rules.damage));
        }
    }
    forecast
}

/// The chance that a cast succeeds and is then undone by a dispel with `dispel_dice`.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn cast_and_dispelled(rules: &ArenaRules, dice: u8, tier: Tier, dispel_dice: u8) -> f64 {
    let success = |dispel_dice| {
        cast_against(rules, dice, tier, Life { now: 1, full: 1 }, dispel_dice).success
    };
    success(0) - success(dispel_dice)
}

fn dispel_chance(magic: &MagicRules, dice: u8, to_beat: i32) -> f64 {
    let undoes = |outcome: RollOutcome| {
        outcome.chance_if(dice > 0 && magic.dispels(outcome.total, outcome.sixes, to_beat).0)
    };
    totals_and_sixes(dice).map(undoes).sum()
}

pub fn dispel(rules: &ArenaRules, dice: u8, to_beat: i32, life: Life) -> Forecast {
    let magic = &rules.magic;
    let mut forecast = Forecast {
        snake_eyes: snake_eyes(rules, dice, false),
        ..Forecast::default()
    };
    for outcome in totals_and_sixes(dice) {
        let (success, overload) = magic.dispels(outcome.total, outcome.sixes, to_beat);
        forecast.success += outcome.chance_if(success);
        if overload {
            forecast.double_sixes += outcome.chance;
            forecast.hurt += outcome.chance_if(magic.overload_damage > 0);
            forecast.add_harm(
                &outcome,
                life.after(magic.overload_damage).health(&rules.damage),
            );
        }
    }
    forecast
}

impl Forecast {
    fn add_harm(&mut self, outcome: &RollOutcome, health: Health) {
        self.downed += outcome.chance_if(!health.is_standing());
        self.killed += outcome.chance_if(health == Health::Dead);
    }
}
