//! Applies a change to a copy of the match, through the real rules.

use crate::rules::{Command, Game, GameView, Generator, NoLog, Playout, Snapshot, State, Table};

pub type Simulation<'a> = Game<'a, Playout<'a, Generator, NoLog>>;

/// The state after `change`, which should roll no dice. Any that it does roll are not the match's.
pub fn with(game: &GameView, change: impl FnOnce(&mut Simulation)) -> Snapshot {
    let mut state = game.table.clone();
    change(&mut state.play(game.setup, &mut Generator::new(0), &mut NoLog));
    state
}

/// The state after a command, assuming that no readied action is triggered. `None` if the command is refused.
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
