//! A16: a defender spends action dice to turn a strike aside.

use super::attack;
use crate::rules::common::moments;
use crate::rules::{
    Attack, AttackKind, Event, FighterId, Game, Moment, Pool, Reaction, Reply, RollKind, State,
    Strike, Table, Tally, Value,
};

pub fn run(game: &mut Game<impl Table>, Reply { to: strike, dice }: Reply<Strike>) {
    let defender = strike.defender;
    if dice == 0 {
        game.emit(|_| Event::Passed(defender, Reaction::Counter));
        return attack::resolve_strike(game, strike);
    }
    let roll = game.spend_and_roll(Pool::Action(defender), dice);
    let countered = after(strike, roll.total() + bonus::<i32>(game, defender));
    game.emit(|game| Event::CounterRolled {
        strike,
        roll: roll.clone(),
        bonus: bonus(game, defender),
        voids: countered != strike,
    });
    game.lock_on_snake_eyes(defender, RollKind::Melee, &roll);
    if attack::margin(game, &countered) < 0 {
        moments::queue(game, defender, Moment::Counters, strike.attack.attacker);
    }
    attack::resolve_strike(game, countered);
}

/// The strike as it stands after a counter with this total.
fn after(strike: Strike, counter: i32) -> Strike {
    if counter < strike.dice_total {
        return strike;
    }
    Strike {
        dice_total: 0,
        excess: counter - strike.dice_total,
        ..strike
    }
}

/// A48: what the defender adds to the dice.
pub fn bonus<T: Tally>(game: &Game<impl State>, defender: FighterId) -> T {
    game.fighter(defender).tally(Value::Counter)
}

/// The lowest dice total with which a counter turns a hit into a miss.
pub fn need(game: &Game<impl State>, strike: &Strike) -> i32 {
    let dice_needed = attack::dice_needed(game, &strike.attack, strike.defender);
    total_needed(strike.dice_total, dice_needed) - bonus::<i32>(game, strike.defender)
}

/// The lowest counter total, bonus included, that stops a strike which rolled `dice_total` and needed `dice_needed`.
pub fn total_needed(dice_total: i32, dice_needed: i32) -> i32 {
    // Each point beyond the one that voids the dice takes one off the margin that is left.
    dice_total + (1 - dice_needed).max(0)
}

pub fn is_possible(game: &Game<impl State>, attack: &Attack, defender: FighterId) -> bool {
    let defender = game.fighter(defender);
    attack.spec(game.setup).kind == AttackKind::Melee
        && defender.id != attack.attacker
        && defender.is_standing()
        && defender.action.0 > 0
        && !defender.is_locked(RollKind::Melee)
}
