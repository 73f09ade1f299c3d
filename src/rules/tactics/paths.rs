//! T10 and T14 to T17: where a fighter can go, and by which squares.

use arrayvec::ArrayVec;

use super::opportunity;
use crate::rules::common::{charge, grab};
use crate::rules::{
    Action, Cell, CellSet, FighterId, Game, MAX_ROUTE_STEPS, Refusal, RollKind, Route, Sheet,
    State, Value,
};

/// The squares first reached after 0, 1, 2... steps.
type BfsLayers = ArrayVec<CellSet, { MAX_ROUTE_STEPS as usize + 1 }>;

/// T28 and T29.
pub fn check_mobile(game: &Game<impl State>, sheet: &Sheet, action: Action) -> Result<(), Refusal> {
    sheet.check_unlocked(RollKind::Move)?;
    Refusal::Grabbed.unless(!grab::is_grabbed(game, sheet.id))?;
    Refusal::Prone.unless(!sheet.stance.prone || action == Action::Crawl)
}

/// The maximum number of squares that a movement action covers.
pub fn stride(sheet: &Sheet, action: Action) -> u8 {
    let (rules, speed) = (
        sheet.setup.tactics_rules().moves,
        sheet.value(Value::Speed).max(0),
    );
    let squares = match action {
        Action::Shift => rules.shift.into(),
        Action::Run => speed + i32::from(rules.run_bonus),
        Action::Crawl => speed / i32::from(rules.crawl_divisor),
        _ => speed,
    };
    squares.min(MAX_ROUTE_STEPS.into()) as u8
}

pub fn destinations(game: &Game<impl State>, fighter: FighterId, action: Action) -> CellSet {
    let (sheet, blockers) = (game.fighter(fighter), game.blockers(fighter));
    let Action::Charge(target) = action else {
        return game
            .table
            .board()
            .within(sheet.cell(), stride(&sheet, action), blockers)
            - game.taken_cells();
    };
    let reached = bfs_layers(
        game,
        fighter,
        action,
        blockers | game.table.board().grounds().slow(),
    )
    .into_iter()
    .fold(CellSet::default(), |all, next| all | next);
    let free = reached - game.taken_cells();
    let (start, shortest) = (
        game.fighter(fighter).cell(),
        game.tactics_rules().moves.shortest_charge,
    );
    let is_valid_end = |&cell: &Cell| {
        start.squares_to(cell) >= shortest && charge::reaches(game, fighter, cell, target)
    };
    free.iter().filter(is_valid_end).collect()
}

/// The route to a destination. It avoids each enemy's threatened squares in turn, as far as the stride allows, and is
/// otherwise as short and as straight as possible.
pub fn route(
    game: &Game<impl State>,
    fighter: FighterId,
    action: Action,
    to: Cell,
) -> Option<Route> {
    let start = game.fighter(fighter).cell();
    let search_avoiding = |avoided| {
        let mut layers = bfs_layers(game, fighter, action, avoided);
        layers.truncate(layers.iter().position(|layer| layer.contains(to))?);
        Some((avoided, layers))
    };
    let grounds = game.table.board().grounds();
    let mut best = search_avoiding(game.blockers(fighter) | (grounds.slow() - CellSet::only(to)))?;
    if !grounds.is_empty() {
        best = search_avoiding(best.0 | (grounds.all() - CellSet::only(to))).unwrap_or(best);
    }
    for enemy in opportunity::potential_attackers(game, fighter) {
        let zone = opportunity::threatened_squares(game, &enemy);
        // An enemy who is adjacent to the start is provoked by any route.
        if !zone.contains(start) {
            best = search_avoiding(best.0 | (zone - CellSet::only(to))).unwrap_or(best);
        }
    }
    let backwards: ArrayVec<Cell, { MAX_ROUTE_STEPS as usize + 1 }> =
        game.table.board().trace_path(&best.1, to, start).collect();
    Route::along(backwards.into_iter().rev())
}

fn bfs_layers(
    game: &Game<impl State>,
    fighter: FighterId,
    action: Action,
    avoided: CellSet,
) -> BfsLayers {
    let (sheet, board) = (game.fighter(fighter), game.table.board());
    let (start, count) = (
        CellSet::only(sheet.cell()),
        usize::from(stride(&sheet, action)) + 1,
    );
    let Action::Charge(target) = action else {
        return board.bfs_layers(start, avoided).take(count).collect();
    };
    let there = game.fighter(target).cell();
    let closer = |&(edge, distance): &(CellSet, u8)| {
        let steps = (board.step_from(edge) - avoided).iter();
        let next: CellSet = steps
            .filter(|cell| cell.squares_to(there) < distance)
            .collect();
        (!next.is_empty()).then(|| (next, distance - 1))
    };
    let edges = std::iter::successors(Some((start, sheet.cell().squares_to(there))), closer);
    edges.map(|(edge, _)| edge).take(count).collect()
}
