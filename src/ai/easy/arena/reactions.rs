//! Answers to the questions within an action: counters, soaks, dispels, and the dice of follow-up attacks.

use super::{effects, worth};
use crate::ai::easy::{Priced, best};
use crate::odds::{self, Forecast};
use crate::rules::arena::soak;
use crate::rules::common::charge;
use crate::rules::{
    Action, Attack, AttackKind, Blow, Casting, Command, FighterId, GameView, Sheet, Strike,
};

/// The number of dice for which `gain` is highest, if it is ever positive.
fn best_roll(
    game: &GameView,
    action: Action,
    gain: impl Fn(u8, Forecast) -> f64,
) -> Option<Command> {
    let range = game.dice_range(action).ok()?.take(worth::MAX_DICE.into());
    let options = range.filter_map(|dice| {
        let command = action.with(dice);
        let gain = gain(dice, odds::forecast(game, command)?);
        Some(Priced { command, gain })
    });
    best(options).map(|choice| choice.command)
}

pub fn counter(game: &GameView, strike: &Strike) -> Option<Command> {
    let harm = worth::of_hit(game, &strike.attack, strike.defender).abs();
    // In one's own turn the dice could still attack. Later they are good only for counters.
    let is_own_turn = game.table.turn.fighter == strike.defender;
    let die = worth::ACTION_DIE * if is_own_turn { 1.0 } else { 0.25 };
    best_roll(game, Action::Counter, |dice, odds| {
        odds.success * harm - f64::from(dice) * die
    })
}

pub fn soak(game: &GameView, blow: &Blow) -> Option<Command> {
    let victim = game.fighter(blow.victim);
    let harm = worth::of_damage(&victim, soak::damage(game.setup, blow));
    // The dying have nothing better to keep their stamina for.
    let die = if victim.is_standing() {
        worth::STAMINA_DIE
    } else {
        0.01
    };
    best_roll(game, Action::Soak, |dice, odds| {
        odds.success * harm - f64::from(dice) * die
    })
}

pub fn dispel(game: &GameView, fighter: FighterId, casting: &Casting) -> Option<Command> {
    let mut harm = effects::of_spell(game, &casting.cast);
    if casting.surge {
        // A dispel would spare the caster their backlash.
        let backlash = game
            .arena_rules()
            .magic
            .backlash(casting.total, casting.dice);
        harm -= worth::of_damage(&game.fighter(casting.cast.caster), backlash.damage);
    }
    let side = game.fighter(fighter).team();
    let can_cast = |ally: Sheet| {
        ally.team() == side && ally.is_standing() && ally.spellbook.iter().any(|known| !known.lost)
    };
    let die = if game.living().any(can_cast) {
        0.04
    } else {
        0.001
    };
    best_roll(game, Action::Dispel, |dice, odds| {
        odds.success * harm - worth::of_magic_risk(&odds) - f64::from(dice) * die
    })
}

pub fn spell_attack(game: &GameView, attack: &Attack) -> Option<Command> {
    let gain = worth::attack_gains(game, attack);
    let die = worth::ACTION_DIE / 2.0;
    best_roll(game, Action::SpellAttack, |dice, _| {
        gain(dice) - f64::from(dice) * die
    })
}

pub fn strike_first(game: &GameView, fighter: FighterId, shot: &Attack) -> Option<Command> {
    let free = game.arena_rules().shooting.first_strike_free_dice;
    let options = game
        .fighter(fighter)
        .weapons_of(AttackKind::Melee)
        .filter_map(|weapon| {
            let (action, strike) = (
                Action::StrikeFirst(weapon),
                shot.first_strike(fighter, weapon),
            );
            let gain = worth::attack_gains(game, &strike);
            let range = game.dice_range(action).ok()?.take(worth::MAX_DICE.into());
            best(range.map(|dice| Priced {
                command: action.with(dice),
                gain: gain(dice + free) - f64::from(dice) * worth::SPARE_DIE,
            }))
        });
    best(options).map(|choice| choice.command)
}

/// The strike at the end of a charge. The turn ends with it, so the dice have little else to do.
pub fn charge(game: &GameView, fighter: FighterId, target: FighterId) -> Option<Command> {
    let options = game.legal_actions().filter_map(|action| {
        let gain = worth::attack_gains(game, &charge::attack(fighter, action.source()?, target));
        let range = game.dice_range(action).ok()?.take(worth::MAX_DICE.into());
        best(range.map(|dice| Priced {
            command: action.with(dice),
            gain: gain(dice) - f64::from(dice) * worth::SPARE_DIE,
        }))
    });
    best(options).map(|choice| choice.command)
}
