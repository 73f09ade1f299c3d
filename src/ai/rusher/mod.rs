//! `rusher` is the baseline: it closes in and makes plain attacks.

mod arena;
mod tactics;

use crate::odds;
use crate::rules::*;

/// `None` leaves the decision to the least effort.
pub fn choose(game: &GameView, decision: Decision) -> Option<Command> {
    match game.ruleset() {
        Ruleset::Arena => arena::choose(game, decision),
        Ruleset::Tactics => tactics::choose(game, decision),
    }
}

/// The likeliest plain attack on a standing enemy, by a weapon if there is one that reaches.
fn attack(game: &GameView, fighter: FighterId, dice: u8) -> Option<Command> {
    let commands = (game.offers().into_iter().filter(|it| it.is_basic_attack()))
        .flat_map(|action| {
            game.standing_enemies(fighter)
                .map(move |enemy| action.at(enemy.id, dice))
        })
        .filter(|&command| game.check(command).is_ok());
    let chance =
        |&command: &Command| odds::forecast(game, command).map_or(0.0, |odds| odds.success);
    let rank = |command: &Command| (command.action == Action::StrikeUnarmed, -chance(command));
    commands.min_by(|a, b| {
        rank(a)
            .partial_cmp(&rank(b))
            .unwrap_or(std::cmp::Ordering::Equal)
    })
}

/// Whether a weapon would reach a standing enemy from a cell.
fn reaches_anyone(game: &GameView, fighter: FighterId, weapon: GearId, from: Cell) -> bool {
    game.standing_enemies(fighter).any(|enemy| {
        common::reach::check_cells(game, ActionSource::Weapon(weapon), from, enemy.cell()).is_ok()
    })
}
