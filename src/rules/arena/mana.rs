//! A6: each round opens with the mana roll.

use crate::rules::{Event, Frame, Game, Pool, PoolCause, Roll, Table};

pub fn run(game: &mut Game<impl Table>) {
    let rules = game.arena_rules().round;

    let mut roll = Roll::default();
    let mut owed = rules.mana_dice;
    // Dice beyond the roll's capacity are dropped, as the pool is full long before then.
    while owed > 0 {
        let thrown = game.roll(owed.min(roll.faces.remaining_capacity() as u8));
        owed = thrown
            .kept()
            .filter(|face| face.0 >= rules.mana_explodes_on)
            .count() as u8;
        roll.faces.extend(thrown.faces);
    }
    let total = roll.total();
    game.emit(|_| Event::ManaRolled(roll));
    game.add_to_pool(Pool::Mana, total, PoolCause::ManaRoll);
    game.push(Frame::Initiative);
}
