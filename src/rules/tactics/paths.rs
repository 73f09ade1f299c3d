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
    let mut reached = CellSet::default();
    for_each_layer(
        game,
        fighter,
        action,
        blockers | game.table.board().grounds().slow(),
        |layer| {
            reached = reached | layer;
            true
        },
    );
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
        let (mut layers, mut is_found) = (BfsLayers::new(), false);
        for_each_layer(game, fighter, action, avoided, |layer| {
            is_found = layer.contains(to);
            if !is_found {
                layers.push(layer);
            }
            !is_found
        });
        let backwards = is_found.then(|| game.table.board().trace_path(&layers, to, start))?;
        let backwards: ArrayVec<Cell, { MAX_ROUTE_STEPS as usize + 1 }> = backwards.collect();
        Some((avoided, Route::along(backwards.into_iter().rev())?))
    };
    let grounds = game.table.board().grounds();
    let mut best = search_avoiding(game.blockers(fighter) | (grounds.slow() - CellSet::only(to)))?;
    if !grounds.is_empty() {
        best = search_avoiding(best.0 | (grounds.all() - CellSet::only(to))).unwrap_or(best);
    }
    let farthest = stride(&game.fighter(fighter), action) + 1;
    for enemy in opportunity::potential_attackers(game, fighter)
        .filter(|it| it.cell().squares_to(start) <= farthest)
    {
        let zone = opportunity::threatened_squares(game, &enemy);
        // An enemy who is adjacent to the start is provoked by any route.
        if !zone.contains(start) {
            best = search_avoiding(best.0 | (zone - CellSet::only(to))).unwrap_or(best);
        }
    }
    Some(best.1)
}

/// Gives `visit` the squares first reached after 0, 1, 2... steps, for as long as it returns `true`.
fn for_each_layer(
    game: &Game<impl State>,
    fighter: FighterId,
    action: Action,
    avoided: CellSet,
    mut visit: impl FnMut(CellSet) -> bool,
) {
    let (sheet, board) = (game.fighter(fighter), game.table.board());
    let (mut layer, stride) = (CellSet::only(sheet.cell()), stride(&sheet, action));
    let mut closed = layer | avoided;
    for steps in 1..=stride + 1 {
        if layer.is_empty() || !visit(layer) || steps > stride {
            return;
        }
        layer = board.step_from(layer) - closed;
        // Each step of a charge is nearer to its target.
        if let Action::Charge(target) = action {
            let there = game.fighter(target).cell();
            let left = sheet.cell().squares_to(there).checked_sub(steps);
            layer = layer & left.map_or_else(CellSet::default, |left| CellSet::square(there, left));
        }
        closed = closed | layer;
    }
}
