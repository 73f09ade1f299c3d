//! A35, T2 and T24: a turn ends with saving throws and the end of effects.

use super::{grab, judgement, lingering, moments};
use crate::rules::common::{goals::When, ground};
use crate::rules::{
    Activation, Event, Expiry, FighterId, Frame, Game, Health, Moment, OrderStep, Rules, Ruleset,
    SaveRules, Table, Turn, TurnEndStep, tactics,
};

pub fn run(game: &mut Game<impl Table>, step: TurnEndStep) {
    let Turn {
        fighter,
        has_lapsed,
        ..
    } = game.table.turn();
    match step {
        TurnEndStep::Begin => {
            game.push(Frame::TurnEnd(TurnEndStep::Close));
            if game.ruleset() == Ruleset::Tactics {
                tactics::powers::queue_triggers(game, Activation::TurnEnd);
            }
            moments::queue(game, fighter, Moment::TurnEnds, fighter);
            ground::act(game, fighter, Moment::TurnEnds);
        }
        _ if judgement::finish_if_decided(game, When::InPlay) => {}
        TurnEndStep::Close => close(game),
        TurnEndStep::Finish => {
            game.emit(|_| Event::TurnEnded(fighter));
            game.push(Frame::Order(match has_lapsed {
                true => OrderStep::CloseRound,
                false => OrderStep::OfferStepIn(game.table.order().delayers()),
            }));
        }
    }
}

/// These steps do not affect one another, so the player is never asked to order them.
fn close(game: &mut Game<impl Table>) {
    let Turn {
        fighter, number, ..
    } = game.table.turn();
    game.push(Frame::TurnEnd(TurnEndStep::Finish));
    if game.fighter(fighter).is_alive() {
        roll_saves(game, fighter);
    }
    if let Rules::Tactics(rules) = game.rules()
        && game.fighter(fighter).health() == Health::Dying
    {
        roll_death_save(game, fighter, rules.saves);
    }
    lingering::end_where(game, |_, expiry| expiry.is_at_end_of(fighter, number));
    ground::end_where(game, |expiry| expiry.is_at_end_of(fighter, number));
}

fn roll_saves(game: &mut Game<impl Table>, fighter: FighterId) {
    let need = game.rules().save_need();
    let effects = *game.fighter(fighter).effects;
    for (slot, effect) in effects.iter() {
        if effect.expiry != Expiry::Save {
            continue;
        }
        let roll = game.throw(game.rules().die());
        let saved = roll.total() >= need;
        game.emit(|_| Event::SaveRolled {
            fighter,
            effect,
            roll,
            need,
        });
        if saved {
            lingering::expire(game, fighter, slot);
        }
    }
}

fn roll_death_save(game: &mut Game<impl Table>, fighter: FighterId, rules: SaveRules) {
    let (roll, need) = (game.throw(game.rules().die()), game.rules().save_need());
    let stance = game.table.fighter_mut(fighter).stance;
    stance.failed_saves += u8::from(roll.total() < need);
    stance.is_out = stance.failed_saves >= rules.failures_to_die;
    let dies = stance.is_out;
    game.emit(|_| Event::DeathSaveRolled {
        fighter,
        roll,
        need,
    });
    if dies {
        game.emit(|_| Event::Died(fighter));
        grab::end_broken(game);
    }
}
