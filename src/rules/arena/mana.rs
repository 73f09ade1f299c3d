//! A6: each round opens with the mana roll.

use crate::rules::*;

pub fn run(game: &mut Game<impl Table>) {
    let rules = game.arena_rules().round;

    let mut roll = Roll::default();
    let mut owed = rules.mana_dice;
    // A roll that runs out of room has long since filled the pool.
    while owed > 0 && !roll.faces.is_full() {
        let face = game.table.dice().d6();
        roll.faces.push(face);
        owed -= u8::from(face.0 < rules.mana_explodes_on);
    }
    let total = roll.total();
    game.emit(|_| Event::ManaRolled(roll));
    game.add_to_pool(Pool::Mana, total, PoolCause::ManaRoll);
    game.push(Frame::Initiative);
}
