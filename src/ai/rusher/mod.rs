//! `rusher` is the baseline: it closes in and makes plain attacks.

mod arena;
mod tactics;

use crate::odds;
use crate::rules::{
    Action, ActionSource, Cell, Command, Decision, FighterId, GameView, GearId, Ruleset, common,
};

/// `None` leaves the decision to `fallback_command`.
pub fn choose(game: &GameView, decision: Decision) -> Option<Command> {
    match game.ruleset() {
        Ruleset::Arena => arena::choose(game, decision),
        Ruleset::Tactics => tactics::choose(game, decision),
    }
}

/// The basic attack on a standing enemy that is likeliest to hit. Any weapon is preferred to an unarmed strike.
pub(super) fn attack(game: &GameView, fighter: FighterId, dice: u8) -> Option<Command> {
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
