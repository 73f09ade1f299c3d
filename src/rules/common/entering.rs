//! A57 and A58: fighters are placed before the first round, or arrive in a later one.

use crate::rules::{
    Cell, CellSet, Event, FighterId, Frame, Game, Manner, OrderStep, Question, State, Table,
};

/// Asks the first fighter from this one on who has a choice of cell, or else begins the match.
pub(super) fn offer_places(game: &mut Game<impl Table>, from: FighterId) {
    let mut later = game.fighter_ids().skip(from.index());
    match later.find(|&it| game.fighter(it).is_alive() && !starting_cells(game, it).is_empty()) {
        Some(fighter) => {
            game.push(Frame::Order(OrderStep::OfferPlaces(FighterId(
                fighter.0 + 1,
            ))));
            game.ask(fighter, Question::Place);
        }
        None => game.push(Frame::Order(OrderStep::OpenRound)),
    }
}

pub fn starting_cells(game: &Game<impl State>, fighter: FighterId) -> CellSet {
    let zone = game.setup[game.fighter(fighter).side()].start;
    zone.map_or_else(CellSet::default, |zone| {
        game.setup[zone].cells & free_cells(game)
    })
}

fn free_cells(game: &Game<impl State>) -> CellSet {
    *game.table.board().floor() - game.taken_cells()
}

pub(super) fn place(game: &mut Game<impl Table>, fighter: FighterId, to: Cell) {
    let from = std::mem::replace(&mut game.table.fighter_mut(fighter).position.0, to);
    game.emit(|_| Event::Moved {
        fighter,
        path: vec![from, to],
        manner: Manner::Placed,
    });
}

/// As a round opens. Whoever finds no free cell tries again in the next.
pub(super) fn arrive(game: &mut Game<impl Table>) {
    let (setup, round) = (game.setup, game.table.order().round);
    for (fighter, entrant) in (0..).map(FighterId).zip(&setup.entrants) {
        if !game.fighter(fighter).stance.is_awaited {
            continue;
        }
        if entrant.arrives - 1 == round {
            game.emit(|_| Event::Approaching(fighter));
        } else if entrant.arrives <= round
            && let Some(cell) = free_cells(game)
                .iter()
                .min_by_key(|it| it.distance_squared(entrant.cell))
        {
            game.table.fighter_mut(fighter).arrive(entrant, cell);
            game.emit(|_| Event::Arrived(fighter, cell));
        }
    }
}
