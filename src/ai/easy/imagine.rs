//! What a match would look like if something were done, worked out by the rules themselves.

use crate::rules::*;

pub type Daydream<'a> = Game<'a, Playout<'a, Generator, NoLog>>;

/// It is meant for changes that roll nothing. Any dice that they do roll are not the match's.
pub fn with(game: &GameView, change: impl FnOnce(&mut Daydream)) -> Snapshot {
    let mut state = game.table.clone();
    change(&mut state.play(game.setup, &mut Generator::new(0), &mut NoLog));
    state
}

/// Supposes that nobody reacts. `None` if the command is refused.
pub fn after(game: &GameView, command: Command) -> Option<Snapshot> {
    let mut is_legal = false;
    let state = with(game, |game| {
        for fighter in game.fighter_ids() {
            if fighter != game.table.turn().fighter {
                game.table.fighter_mut(fighter).reserve.readied = None;
            }
        }
        is_legal = game.submit(command).is_ok();
    });
    is_legal.then_some(state)
}
