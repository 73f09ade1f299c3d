//! `rusher` in Tactics. It stands up, loads, opens the doors on its way and takes every opportunity attack. It uses
//! no power, potion, manoeuvre or action point.

use super::{attack, reaches_anyone};
use crate::ai::distance_map::DistanceMap;
use crate::rules::common::simple_actions;
use crate::rules::tactics::paths;
use crate::rules::{Action, Cell, Command, Decision, FighterId, GameView, Question};

pub fn choose(game: &GameView, Decision { fighter, question }: Decision) -> Option<Command> {
    match question {
        Question::Act => stand_or_load(game, fighter)
            .or_else(|| attack(game, fighter, 0))
            .or_else(|| close_in(game, fighter)),
        Question::Opportunity(_) => (game.legal_actions())
            .find(|&action| action != Action::Pass)
            .map(Action::alone),
        _ => None,
    }
}

fn stand_or_load(game: &GameView, fighter: FighterId) -> Option<Command> {
    let loads = game.fighter(fighter).weapons_at_hand().map(Action::Load);
    let mut commands = [Action::Stand].into_iter().chain(loads).map(Action::alone);
    commands.find(|&command| game.check(command).is_ok())
}

/// Walks to a square from which its weapon reaches someone, or else as near as it can get. It
/// opens a door that lies on the way.
fn close_in(game: &GameView, fighter: FighterId) -> Option<Command> {
    let (sheet, distances) = (game.fighter(fighter), DistanceMap::new(game, fighter));
    let rank = |cell: Cell| {
        let in_reach = (sheet.weapons_at_hand()).any(|it| reaches_anyone(game, fighter, it, cell));
        if in_reach { 0 } else { distances.steps(cell) }
    };
    let is_nearer = |&cell: &Cell| rank(cell) < rank(sheet.cell());
    let shut = simple_actions::doors(game, fighter) - *game.table.board.floor();
    let is_on_the_way = |&door: &Cell| distances.steps(door) < rank(sheet.cell());
    let door = shut
        .iter()
        .find(is_on_the_way)
        .map(|door| Action::Door.at(door, 0));

    let cells = paths::destinations(game, fighter, Action::Move).iter();
    let nearest = cells
        .filter(is_nearer)
        .min_by_key(|&cell| (rank(cell), cell.distance_squared(sheet.cell())));
    let walk = nearest.map(|cell| Action::Move.at(cell, 0));
    (door.into_iter().chain(walk)).find(|&command| game.check(command).is_ok())
}
