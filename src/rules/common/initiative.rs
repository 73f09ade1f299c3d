//! A7 and T3: the order is rolled, every round in Arena and once in Tactics.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::rules::{Event, FighterId, Game, MAX_FIGHTERS, Order, Place, Table, Value};

struct Contender {
    place: Place,
    /// The sort key: the total and Initiative at first, and the latest die in a roll-off.
    rank: (i32, i32),
}

pub fn run(game: &mut Game<impl Table>) {
    let mut contenders = ArrayVec::<Contender, MAX_FIGHTERS>::new();
    for fighter in game.fighter_ids() {
        if game.fighter(fighter).is_alive() {
            contenders.push(roll_initiative(game, fighter));
        }
    }
    sort(game, &mut contenders);

    let mut order = Order {
        round: game.table.order().round,
        places: contenders.iter().map(|contender| contender.place).collect(),
    };
    // The dead keep a place, so that effects timed by their turn still end.
    for fighter in game.fighters().filter(|fighter| !fighter.is_alive()) {
        order.append(fighter.id);
    }
    *game.table.order_mut() = order;
    game.emit(|game| Event::OrderSet(game.table.order().clone()));
    super::order::pass_turn(game, 0);
}

fn roll_initiative(game: &mut Game<impl Table>, fighter: FighterId) -> Contender {
    let roll = game.throw(game.rules().initiative_dice());
    let initiative = game.fighter(fighter).value(Value::Initiative);
    let total = roll.total() + initiative;
    game.emit(|game| Event::InitiativeRolled {
        fighter,
        roll,
        bonus: game.fighter(fighter).tally(Value::Initiative),
    });
    Contender {
        place: Place {
            fighter,
            initiative: Some(total),
            delayed: None,
        },
        rank: (total, initiative),
    }
}

/// Sorts best first. Tied fighters each roll a die, and repeat until they no longer tie.
fn sort(game: &mut Game<impl Table>, contenders: &mut [Contender]) {
    contenders.sort_unstable_by_key(|contender| (Reverse(contender.rank), contender.place.fighter));
    for tied in contenders.chunk_by_mut(|a, b| a.rank == b.rank) {
        if tied.len() == 1 {
            continue;
        }
        // A loop and not recursion, because faces that a player types could tie often enough to overflow the call
        // stack.
        while tied.iter().all(|contender| contender.rank == tied[0].rank) {
            for contender in tied.iter_mut() {
                let (fighter, roll) = (contender.place.fighter, game.throw(game.rules().die()));
                contender.rank = (roll.total(), 0);
                game.emit(|_| Event::RolledOff { fighter, roll });
            }
        }
        sort(game, tied);
    }
}
