//! T10 and T14 to T17: a move is made square by square, and anything on the way can stop it.

use super::{opportunity, paths};
use crate::rules::common::{charge, forced_movement, lingering, moments, ready};
use crate::rules::{
    Action, ActionSource, Cell, CellSet, Charge, DeclaredAction, Duration, FighterId, Frame, Game,
    Manner, Moment, Route, Sheet, State, Status, Table, Walk, WalkStep, Whose,
};

pub fn run(game: &mut Game<impl Table>, step: WalkStep) {
    match step {
        WalkStep::Begin(declared) => begin(game, declared),
        WalkStep::Leave(walk) => leave(game, walk),
        WalkStep::Step(walk) => take_step(game, walk),
    }
}

fn begin(game: &mut Game<impl Table>, declared: DeclaredAction) {
    let DeclaredAction {
        fighter,
        action,
        aim,
    } = declared;
    let end = game.cell_of(aim, fighter);
    let Some(route) = paths::route(game, fighter, action, end) else {
        return;
    };
    match action {
        Action::Run => {
            let lasts = Duration::UntilNextTurnStarts(Whose::Caster);
            lingering::start(
                game,
                (fighter, ActionSource::Run),
                fighter,
                Status::Running,
                lasts,
            );
        }
        Action::Charge(target) => charge::announce(game, fighter, target),
        _ => {}
    }
    let walk = Walk {
        declared,
        route,
        origin: route.start,
        steps: 0,
    };
    leave(game, walk);
}

fn leave(game: &mut Game<impl Table>, walk: Walk) {
    if next_step(game, walk).is_none() {
        return finish(game, walk);
    }
    game.push(Frame::Walk(WalkStep::Step(walk)));
    if walk.declared.action != Action::Shift {
        opportunity::provoke(game, walk.declared.fighter);
    }
}

fn take_step(game: &mut Game<impl Table>, walk: Walk) {
    let Some(route) = next_step(game, walk) else {
        return finish(game, walk);
    };
    game.push(Frame::Walk(WalkStep::Leave(Walk {
        route,
        steps: walk.steps + 1,
        ..walk
    })));
    ready::watch(game, walk.declared);
    forced_movement::relocate(game, walk.declared.fighter, route.start, Manner::Walked);
}

/// The route after its next step, if there is one and it can still be taken. A reaction may have
/// changed anything since the route was chosen, so each step is checked against the board as it is.
fn next_step(game: &Game<impl State>, walk: Walk) -> Option<Route> {
    let Walk {
        declared, route, ..
    } = walk;
    let next = route.advanced()?;
    let team = game.fighter(declared.fighter).team();
    let blocks = |it: &Sheet| match next.length() {
        0 => it.is_alive(),
        _ => it.team() != team && it.is_standing(),
    };
    let is_open = game.table.board().can_step(route.start, next.start)
        && !game
            .fighters()
            .any(|it| it.cell() == next.start && blocks(&it));
    let is_allowed = match declared.action {
        Action::Charge(target) => {
            let there = game.fighter(target).cell();
            next.start.squares_to(there) < route.start.squares_to(there)
        }
        _ => true,
    };
    let has_speed = walk.steps < paths::stride(&game.fighter(declared.fighter), declared.action);
    (is_unhindered(game, walk) && has_speed && is_allowed && is_open).then_some(next)
}

/// Whether the walker is still on their route, and free to move.
fn is_unhindered(
    game: &Game<impl State>,
    Walk {
        declared, route, ..
    }: Walk,
) -> bool {
    let sheet = game.fighter(declared.fighter);
    sheet.is_standing()
        && sheet.cell() == route.start
        && paths::check_mobile(game, &sheet, declared.action).is_ok()
}

/// Ends a walk. A charge whose path was cut short still strikes, if it has covered the minimum distance and its
/// target is in reach.
fn finish(game: &mut Game<impl Table>, walk: Walk) {
    let (attacker, end) = (walk.declared.fighter, walk.route.start);
    if let Action::Charge(target) = walk.declared.action
        && (walk.route.length() == 0 || is_unhindered(game, walk))
        && walk.origin.squares_to(end) >= game.tactics_rules().moves.shortest_charge
    {
        game.push(Frame::Charge(Charge {
            attacker,
            target,
            end,
        }));
    }
    if walk.steps > 0 {
        moments::queue(game, attacker, Moment::Moves, attacker);
    }
    leave_shared_cell(game, attacker);
}

/// Moves a fighter who was stopped in another's square to the nearest free one. If they were grabbed there, a square
/// adjacent to the grabber is preferred.
fn leave_shared_cell(game: &mut Game<impl Table>, fighter: FighterId) {
    if !forced_movement::shares_cell(game, fighter) {
        return;
    }
    let here = game.fighter(fighter).cell();
    let breaks_grab = |cell: Cell| {
        let mut grabbers = game
            .fighters()
            .filter(|other| other.grabbing() == Some(fighter));
        grabbers.any(|grabber| !grabber.cell().is_adjacent(cell))
    };
    let (taken, board) = (game.taken_cells(), game.table.board());
    let mut layers = board.bfs_layers(CellSet::only(here), CellSet::default());
    let nearest = layers.find_map(|layer| {
        (layer - taken)
            .iter()
            .min_by_key(|&cell| (breaks_grab(cell), cell.distance_squared(here)))
    });
    drop(layers);
    if let Some(cell) = nearest {
        forced_movement::relocate(game, fighter, cell, Manner::Pushed);
    }
}
