//! The rollout policy: quick answers to the questions within an action, which the search assumes for every side.
//! When such a question is really asked, it is searched like any other.

use super::timing;
use crate::ai::fallback_command;
use crate::odds;
use crate::rules::arena::{attack, counter, dispel, soak};
use crate::rules::common::{charge, reach};
use crate::rules::{Action, Attack, AttackKind, Command, Decision, GameView, Question, Ruleset};

/// What a die must add to the chance of a roll to be worth spending.
const STAMINA_DIE: f64 = 0.27;
const LAST_STAMINA_DIE: f64 = 0.12;
const ACTION_DIE: f64 = 0.2;
const SPARE_DIE: f64 = 0.05;
const MANA_DIE: f64 = 0.06;
/// More dice than this in one roll are never worth considering.
pub const MAX_DICE: u8 = 8;

pub fn answer(game: &GameView, decision: Decision) -> Option<Command> {
    heuristic_answer(game, decision).or_else(|| fallback_command(game))
}

fn heuristic_answer(game: &GameView, Decision { fighter, question }: Decision) -> Option<Command> {
    let sheet = game.fighter(fighter);
    let reply = |action: Action, price, need| {
        let dice = best_dice(game, action, price, |dice| odds::at_least(dice, need));
        Some(dice.map_or(Action::Pass.alone(), |dice| action.with(dice)))
    };
    let strike = |action: Action, price, attack: &Attack, free: u8| {
        let target = odds::quoted_target(game, attack)?;
        let (need, is_crowded) = (
            attack::dice_needed(game, attack, target),
            attack::is_crowded(game, attack),
        );
        let free = free + attack.spec(game.setup).free_dice;
        Some(action.with(best_dice(game, action, price, |dice| {
            odds::kept_at_least(dice + free, is_crowded, need)
        })?))
    };
    let first_strike = |target| {
        reach::strikes(game, fighter, sheet.cell(), target)
            .first()
            .copied()
    };
    match question {
        Question::Soak(blow) => {
            let left = sheet.life.after(soak::damage(game.setup, &blow));
            let would_fall = !left.health(&game.arena_rules().damage).is_standing();
            reply(
                Action::Soak,
                if would_fall {
                    LAST_STAMINA_DIE
                } else {
                    STAMINA_DIE
                },
                soak::need(game, &blow),
            )
        }
        Question::Counter(strike) => {
            let price = if game.table.turn.fighter == fighter {
                2.0 * ACTION_DIE
            } else {
                SPARE_DIE
            };
            reply(Action::Counter, price, counter::need(game, &strike))
        }
        Question::Dispel(casting) => reply(
            Action::Dispel,
            MANA_DIE,
            dispel::to_beat(game, fighter, casting.total) + 1,
        ),
        Question::SpellAttack(attack) => strike(Action::SpellAttack, ACTION_DIE, &attack, 0),
        Question::StrikeFirst(shot) => {
            let weapon = sheet.weapons_of(AttackKind::Melee).next()?;
            let free = game.arena_rules().shooting.first_strike_free_dice;
            strike(
                Action::StrikeFirst(weapon),
                SPARE_DIE,
                &shot.first_strike(fighter, weapon),
                free,
            )
        }
        Question::Charge(target) if game.ruleset() == Ruleset::Arena => {
            let action = first_strike(target)?;
            strike(
                action,
                SPARE_DIE,
                &charge::attack(fighter, action.source()?, target),
                0,
            )
        }
        Question::Charge(target) | Question::Opportunity(target) => {
            Some(first_strike(target)?.alone())
        }
        Question::Prepare(_) => {
            let action = game
                .offers()
                .into_iter()
                .find(|&it| it.is_basic_attack() && game.price(it).is_ok())?;
            Some(action.with(*game.price(action).ok()?.end()))
        }
        Question::React => {
            let command = sheet.reserve.readied?.action.at(game.table.turn.fighter, 0);
            game.check(command).is_ok().then_some(command)
        }
        Question::StepIn => Some(Action::StepIn.alone()),
        Question::Upkeep(_) => timing::upkeep(game, fighter),
        Question::Act | Question::FreeStep(_) | Question::Place => None,
    }
}

/// The number of dice whose chance most exceeds their price, if any does.
fn best_dice(
    game: &GameView,
    action: Action,
    price: f64,
    chance: impl Fn(u8) -> f64,
) -> Option<u8> {
    let mut best = (0.0, None);
    for dice in game.price(action).ok()?.take(MAX_DICE.into()) {
        let gain = chance(dice) - price * f64::from(dice);
        if gain > best.0 {
            best = (gain, Some(dice));
        }
    }
    best.1
}
