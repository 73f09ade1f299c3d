//! A35: a turn ends with saving throws and the end of effects, and passes on.

use super::{judgement, lingering};
use crate::rules::*;

pub fn run(game: &mut Game<impl Table>) {
    let Turn {
        fighter, number, ..
    } = game.table.turn();
    if game.fighter(fighter).is_alive() {
        roll_saves(game, fighter);
    }
    lingering::end_where(
        game,
        |_, expiry| matches!(expiry, Expiry::TurnEnd { of, from } if of == fighter && from <= number),
    );
    game.emit(|_| Event::TurnEnded(fighter));

    let done = game.table.order().fighters().position(|id| id == fighter);
    pass_turn(game, done.map_or(0, |place| place + 1));
}

fn roll_saves(game: &mut Game<impl Table>, fighter: FighterId) {
    let need = game.rules().round.save_need.into();
    let effects = *game.fighter(fighter).effects;
    for (slot, effect) in effects.iter() {
        if effect.expiry != Expiry::Save {
            continue;
        }
        let roll = game.roll(1);
        let saved = roll.total() >= need;
        game.emit(|_| Event::SaveRolled {
            fighter,
            effect,
            roll,
            need,
        });
        if saved {
            lingering::end(game, fighter, slot);
        }
    }
}

/// Gives the turn to the first fighter from `place` on who takes one, or else ends the round.
pub(super) fn pass_turn(game: &mut Game<impl Table>, place: usize) {
    for place in place..game.table.order().places.len() {
        let Place {
            fighter,
            initiative,
        } = game.table.order().places[place];
        if !game.fighter(fighter).is_alive() {
            lingering::end_where(game, |_, expiry| match expiry {
                Expiry::TurnStart(of) | Expiry::TurnEnd { of, .. } => of == fighter,
                Expiry::Save | Expiry::Never => false,
            });
        } else if initiative.is_some() {
            game.table.turn_mut().pass_to(fighter);
            return game.push(Frame::TurnStart(TurnStartStep::Begin));
        }
    }
    if game.table.order().round >= game.rules().limits.rounds {
        judgement::call_judges(game);
    } else {
        game.push(Frame::ManaRoll);
    }
}
