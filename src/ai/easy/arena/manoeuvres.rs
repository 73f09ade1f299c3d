//! A41 to A45: charges, shoves, grabs, potions and swaps of weapons.

use super::effects::ArenaPrices;
use super::position::{self, MIN_GAIN};
use super::worth::{self, ACTION_DIE};
use crate::ai::easy::effects::Prices;
use crate::ai::easy::{Priced, best, sign, simulate};
use crate::odds;
use crate::rules::common::{charge, forced_movement, reach};
use crate::rules::{
    Action, ActionSource, Aim, Attack, Command, EffectApplication, FighterId, GameView, GearId,
    Manner, Sheet, Value,
};

/// The value of keeping a potion, which stops it being drunk when most of it would be wasted.
const KEEP_VALUE: f64 = 0.3;
/// The share of their next turn that a grabbed shooter loses, as they cannot shoot until they get away.
const HELD_SHOOTER: f64 = 0.8;
/// The share of a shove's harm that its victim cannot undo by moving.
const LASTING_SHARE: f64 = 0.3;

/// The best manoeuvre other than a charge, net of what its dice could have done.
pub fn best_manoeuvre(game: &GameView, fighter: FighterId) -> Option<Priced> {
    let sheet = game.fighter(fighter);
    let options = game.offers().into_iter().filter_map(|action| {
        let unrolled = |aim: Aim, worth: f64| {
            let dice = *game.dice_range(action).ok()?.start();
            Some(Priced {
                command: action.at(aim, dice),
                gain: worth - position::of_spending(game, fighter, dice),
            })
        };
        let targets = || game.aims(action).iter().filter_map(Aim::fighter);
        match action {
            Action::Shove | Action::Grab => {
                best(targets().filter_map(|it| shove_or_grab(game, fighter, action, it)))
            }
            Action::Sustain => unrolled(Aim::Nothing, of_grab(&game.fighter(sheet.grabbing()?))),
            Action::Release => {
                (of_grab(&game.fighter(sheet.grabbing()?)) == 0.0).then_some(Priced {
                    command: action.alone(),
                    gain: MIN_GAIN,
                })
            }
            Action::Drink(potion) => {
                unrolled(Aim::Nothing, of_potion(game, fighter, potion, fighter))
            }
            Action::Give(potion) => {
                best(targets().filter_map(|ally| {
                    unrolled(ally.into(), of_potion(game, fighter, potion, ally))
                }))
            }
            Action::Draw(_) => swap(game, fighter, action),
            _ => None,
        }
    });
    best(options)
}

/// What a fighter with this pool could gain by grabbing, or giving a potion to, someone at Contact.
pub fn of_contact(game: &GameView, fighter: FighterId, pool: u8) -> f64 {
    let (sheet, switches) = (
        game.fighter(fighter),
        game.arena_rules().tournament.switches,
    );
    if pool == 0 || !(switches.grab || switches.potions) {
        return 0.0;
    }
    let can_grab = switches.grab && sheet.grabbing().is_none() && sheet.free_hands() > 0;
    let contact_gain = |other: Sheet| {
        if other.team() == sheet.team() {
            let potions = sheet.kit.potions().filter(|_| switches.potions);
            let worth = potions.map(|potion| of_potion(game, fighter, potion, other.id));
            worth.fold(0.0, f64::max)
        } else if can_grab {
            let grab = Attack::new(fighter, ActionSource::Grab, other.id.into());
            odds::hit_chance(game, &grab, other.id, 1) * of_grab(&other)
        } else {
            0.0
        }
    };
    let touching =
        (game.living()).filter(|it| it.id != fighter && game.are_touching(fighter, it.id));
    touching
        .map(|it| contact_gain(it) - ACTION_DIE)
        .fold(0.0, f64::max)
}

/// The same move as a charge, if one strike with its bonus beats all that could follow a walk.
pub fn charge(game: &GameView, fighter: FighterId, walk: Priced) -> Option<Priced> {
    let Command { aim, dice, .. } = walk.command;
    let (cell, pool) = (
        game.cell_of(aim, fighter),
        game.fighter(fighter).action.0 - dice,
    );
    let targets = game.offers().into_iter().filter_map(|action| match action {
        Action::Charge(target) if game.check(action.at(aim, dice)).is_ok() => Some(target),
        _ => None,
    });
    let options = targets.filter_map(|target| {
        let arrived = simulate::with(game, |game| {
            forced_movement::relocate(game, fighter, cell, Manner::Walked)
        });
        let there = arrived.view(game.setup);
        let walking =
            position::best_attack_gain(&there, fighter, pool)? + of_contact(&there, fighter, pool);
        let source = reach::strikes(game, fighter, cell, target)
            .first()?
            .source()?;
        let gain = worth::attack_gains(&there, &charge::attack(fighter, source, target));
        best((1..=pool.min(worth::MAX_DICE)).map(|struck| Priced {
            command: Action::Charge(target).at(aim, dice),
            gain: gain(struck) + f64::from(pool - struck) * worth::SPARE_DIE - walking,
        }))
    });
    best(options).map(|option| Priced {
        gain: walk.gain + option.gain,
        ..option
    })
}

/// A shove or a grab, with the best number of dice.
fn shove_or_grab(
    game: &GameView,
    fighter: FighterId,
    action: Action,
    target: FighterId,
) -> Option<Priced> {
    let range = game.dice_range(action).ok()?.take(worth::MAX_DICE.into());
    let attack = Attack::new(fighter, action.source()?, target.into());
    // What is left of the turn is at a penalty for fatigue, whether it hits or not.
    let tried = |dice: u8| {
        let mut after = game.table.clone();
        after.fighters[fighter.index()].action.0 -= dice;
        after.turn.attacks = after.turn.attacks.saturating_add(1);
        after
    };
    let now = position::of_position(game, fighter);
    best(range.map(|dice| {
        let after = tried(dice);
        let after = after.view(game.setup);
        let hit = match action {
            Action::Grab => of_grab(&game.fighter(target)),
            _ => of_shove(&after, fighter, target),
        };
        let cost =
            (now - position::of_position(&after, fighter)).max(f64::from(dice) * worth::SPARE_DIE);
        Priced {
            command: action.at(target, dice),
            gain: odds::hit_chance(game, &attack, target, dice) * hit - cost,
        }
    }))
}

/// What a shove gains: it makes room to swing or shoot, and breaks any grab between the two.
fn of_shove(game: &GameView, shover: FighterId, target: FighterId) -> f64 {
    let after = simulate::with(game, |game| {
        forced_movement::push_clear(game, shover, target)
    });
    let position_value = |game: &GameView| {
        let holds = game.fighters().filter_map(|grabber| {
            Some(sign(game, shover, grabber.id) * of_grab(&game.fighter(grabber.grabbing()?)))
        });
        position::of_position(game, shover) - LASTING_SHARE * position::of_position(game, target)
            + holds.sum::<f64>()
    };
    let slide = forced_movement::pushed(
        game,
        game.fighter(target).cell(),
        game.fighter(shover).cell(),
        1,
    );
    position_value(&after.view(game.setup))
        - position_value(game)
        - ArenaPrices.of_sliding(game, &game.fighter(target), slide)
}

/// What a grab costs its victim. Only fighters with ranged attacks lose by being held at Contact.
fn of_grab(victim: &Sheet) -> f64 {
    match victim.is_standing() && position::prefers_range(victim) {
        true => HELD_SHOOTER * f64::from(victim.dice(Value::Action)) * ACTION_DIE,
        false => 0.0,
    }
}

fn of_potion(game: &GameView, giver: FighterId, potion: GearId, drinker: FighterId) -> f64 {
    ArenaPrices.of_list(game, EffectApplication::of_potion(giver, potion, drinker)) - KEEP_VALUE
}

fn swap(game: &GameView, fighter: FighterId, draw: Action) -> Option<Priced> {
    let command = draw.with(*game.dice_range(draw).ok()?.start());
    let after = simulate::after(game, command)?;
    let gain = position::of_position(&after.view(game.setup), fighter)
        - position::of_position(game, fighter)
        - MIN_GAIN;
    Some(Priced { command, gain })
}
