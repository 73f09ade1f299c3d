//! `rusher` in Arena. It attacks with single dice, never counters, dispels or casts, and soaks with the fewest dice
//! that give an even chance.

use super::{attack, reaches_anyone};
use crate::ai::distance_map::DistanceMap;
use crate::odds;
use crate::rules::arena::{movement, soak};
use crate::rules::{Action, Cell, Command, Decision, FighterId, GameView, GearId, Question, Sheet};

pub fn choose(game: &GameView, Decision { fighter, question }: Decision) -> Option<Command> {
    match question {
        Question::Act => attack(game, fighter, 1)
            .or_else(|| close_in(game, fighter))
            .or_else(|| swap_weapons(game, fighter)),
        Question::Soak(blow) => {
            let need = soak::need(game, &blow);

            let is_even_chance = |&dice: &u8| odds::is_even_chance(odds::at_least(dice, need));
            let dice = game.dice_range(Action::Soak).ok()?.find(is_even_chance)?;
            Some(Action::Soak.with(dice))
        }
        _ => None,
    }
}

/// Moves to a cell from which a weapon reaches someone, or else as near as it can get.
fn close_in(game: &GameView, fighter: FighterId) -> Option<Command> {
    game.dice_range(Action::Move).ok()?;
    let (sheet, distances) = (game.fighter(fighter), DistanceMap::new(game, fighter));
    let rank = |cell: Cell| {
        let is_crowded = |enemy: Sheet| {
            game.arena_rules().bands.between(cell, enemy.cell())
                == game.arena_rules().melee.crowded_at
        };
        let in_reach = (sheet.weapons_at_hand()).any(|it| reaches_anyone(game, fighter, it, cell));
        let crowded = in_reach && game.standing_enemies(fighter).any(is_crowded);
        (!in_reach, crowded, distances.steps(cell))
    };
    let best = movement::destinations(game, fighter)
        .iter()
        .min_by_key(|&cell| rank(cell))?;
    (rank(best) < rank(sheet.cell())).then(|| Action::Move.at(best, 1))
}

/// Draws another weapon if it reaches someone and no weapon in hand does.
fn swap_weapons(game: &GameView, fighter: FighterId) -> Option<Command> {
    let sheet = game.fighter(fighter);
    let reaches = |&weapon: &GearId| reaches_anyone(game, fighter, weapon, sheet.cell());
    if sheet.weapons_at_hand().any(|weapon| reaches(&weapon)) {
        return None;
    }
    let draw = Action::Draw(sheet.kit.weapons().find(reaches)?);
    Some(draw.with(*game.dice_range(draw).ok()?.start()))
}
