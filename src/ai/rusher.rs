//! `rusher` is the baseline: it closes in and attacks with single dice. It never counters,
//! dispels or casts, and soaks with the fewest dice that give an even chance.

use super::Approach;
use crate::odds;
use crate::rules::arena::{movement, soak};
use crate::rules::common::reach;
use crate::rules::*;

/// `None` leaves the decision to the least effort.
pub fn choose(game: &Look, Decision { fighter, question }: Decision) -> Option<Command> {
    match question {
        Question::Act => attack(game, fighter).or_else(|| close_in(game, fighter)),
        Question::Soak(blow) => {
            let need = soak::need(game, &blow);
            // Allows for rounding in a chance that is exactly a half.
            let is_even = |&dice: &u8| odds::at_least(dice, need) > 0.5 - 1e-9;
            let dice = game.dice_range(Action::Soak).ok()?.find(is_even)?;
            Some(Action::Soak.with(dice))
        }
        _ => None,
    }
}

/// The likeliest single-die attack on a standing enemy, by a weapon if there is a tie.
fn attack(game: &Look, fighter: FighterId) -> Option<Command> {
    let is_attack = |action: &Action| {
        matches!(
            action,
            Action::Strike(_) | Action::Shoot(_) | Action::StrikeUnarmed
        )
    };
    let commands = (game.offers().into_iter().filter(is_attack))
        .flat_map(|action| {
            game.standing_enemies(fighter)
                .map(move |enemy| action.at(enemy.id, 1))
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

/// Moves to a cell from which a weapon reaches someone, or else as near as it can get.
fn close_in(game: &Look, fighter: FighterId) -> Option<Command> {
    game.dice_range(Action::Move).ok()?;
    let (sheet, approach) = (game.fighter(fighter), Approach::new(game, fighter));
    let rank = |cell: Cell| {
        let reaches = |enemy: Sheet| {
            let mut weapons = sheet.kit.weapons().map(Means::Weapon);
            weapons.any(|weapon| reach::check_cells(game, weapon, cell, enemy.cell()).is_ok())
        };
        let is_crowded = |enemy: Sheet| {
            game.arena_rules().bands.between(cell, enemy.cell())
                == game.arena_rules().melee.crowded_at
        };
        let in_reach = game.standing_enemies(fighter).any(reaches);
        let crowded = in_reach && game.standing_enemies(fighter).any(is_crowded);
        (!in_reach, crowded, approach.steps(cell))
    };
    let best = movement::destinations(game, fighter)
        .iter()
        .min_by_key(|&cell| rank(cell))?;
    (rank(best) < rank(sheet.cell())).then(|| Action::Move.at(best, 1))
}
