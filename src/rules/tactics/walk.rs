//! T10 and T14 to T17: a move is made square by square, and anything on the way can stop it.

use super::{opportunity, paths};
use crate::rules::common::{charge, lingering, ready, shifting};
use crate::rules::*;

pub fn run(game: &mut Game<impl Table>, step: WalkStep) {
    match step {
        WalkStep::Begin(deed) => begin(game, deed),
        WalkStep::Leave(walk) => leave(game, walk),
        WalkStep::Step(walk) => take_step(game, walk),
    }
}

fn begin(game: &mut Game<impl Table>, deed: Deed) {
    let Deed {
        fighter,
        action,
        aim,
    } = deed;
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
        deed,
        route,
        origin: route.start,
        steps: 0,
    };
    leave(game, walk);
}

fn leave(game: &mut Game<impl Table>, walk: Walk) {
    if onward(game, walk).is_none() {
        return finish(game, walk);
    }
    game.push(Frame::Walk(WalkStep::Step(walk)));
    if walk.deed.action != Action::Shift {
        opportunity::provoke(game, walk.deed.fighter);
    }
}

fn take_step(game: &mut Game<impl Table>, walk: Walk) {
    let Some(route) = onward(game, walk) else {
        return finish(game, walk);
    };
    game.push(Frame::Walk(WalkStep::Leave(Walk {
        route,
        steps: walk.steps + 1,
        ..walk
    })));
    ready::watch(game, walk.deed);
    shifting::relocate(game, walk.deed.fighter, route.start, Manner::Walked);
}

/// The route after its next step, if there is one and it can still be taken. A reaction may have
/// changed anything since the route was chosen, so each step is checked against the board as it is.
fn onward(game: &Game<impl State>, walk: Walk) -> Option<Route> {
    let Walk { deed, route, .. } = walk;
    let next = route.advanced()?;
    let in_the_way = match next.length() {
        0 => game.taken_cells(),
        _ => game.blockers(deed.fighter),
    };
    let open = game.table.board().step_from(CellSet::only(route.start)) - in_the_way;
    let is_allowed = match deed.action {
        Action::Charge(target) => {
            let there = game.fighter(target).cell();
            next.start.squares_to(there) < route.start.squares_to(there)
        }
        _ => true,
    };
    let has_speed = walk.steps < paths::stride(&game.fighter(deed.fighter), deed.action);
    (is_unhindered(game, walk) && has_speed && is_allowed && open.contains(next.start))
        .then_some(next)
}

/// Whether the walker is still on their route, and free to move.
fn is_unhindered(game: &Game<impl State>, Walk { deed, route, .. }: Walk) -> bool {
    let sheet = game.fighter(deed.fighter);
    sheet.is_standing()
        && sheet.cell() == route.start
        && paths::check_mobile(game, &sheet, deed.action).is_ok()
}

/// A charge that has run out of way still strikes, if it has come far enough and its target is in reach.
fn finish(game: &mut Game<impl Table>, walk: Walk) {
    let (attacker, end) = (walk.deed.fighter, walk.route.start);
    if let Action::Charge(target) = walk.deed.action
        && (walk.route.length() == 0 || is_unhindered(game, walk))
        && walk.origin.squares_to(end) >= game.tactics_rules().moves.shortest_charge
    {
        game.push(Frame::Charge(Charge {
            attacker,
            target,
            end,
        }));
    }
    halt(game, attacker);
}

/// One who is stopped while passing through another's square ends up in the nearest free one,
/// and if they were grabbed there, in one that the grabber still reaches.
fn halt(game: &mut Game<impl Table>, fighter: FighterId) {
    if !shifting::shares_cell(game, fighter) {
        return;
    }
    let here = game.fighter(fighter).cell();
    let slips_free = |cell: Cell| {
        let mut grabbers = game
            .fighters()
            .filter(|other| other.grabbing() == Some(fighter));
        grabbers.any(|grabber| !grabber.cell().is_adjacent(cell))
    };
    let (taken, board) = (game.taken_cells(), game.table.board());
    let mut ripples = board.ripples(CellSet::only(here), CellSet::default());
    let nearest = ripples.find_map(|ripple| {
        (ripple - taken)
            .iter()
            .min_by_key(|&cell| (slips_free(cell), cell.distance_squared(here)))
    });
    drop(ripples);
    if let Some(cell) = nearest {
        shifting::relocate(game, fighter, cell, Manner::Pushed);
    }
}
