//! A12: pushes, pulls and other movement that needs no roll.

use super::grab;
use crate::rules::common::{ground, moments};
use crate::rules::{
    Action, Cell, CellSet, Event, FighterId, Footing, Game, Manner, Moment, Patch, Ruleset, State,
    Table,
};

/// Where a push or a pull ends, and the drop that it would have gone on over (A59).
#[derive(Clone, Copy)]
pub struct Slide {
    pub end: Cell,
    pub over: Option<Patch>,
}

/// A12: pushes `target` straight away from `origin` until something is in the way. Returns the cell that they left,
/// if they moved at all.
pub fn push(
    game: &mut Game<impl Table>,
    target: FighterId,
    origin: Cell,
    cells: u8,
) -> Option<Cell> {
    let start = game.fighter(target).cell();
    let slide = pushed(game, start, origin, cells);
    carry_out(game, target, slide, Manner::Pushed);
    (slide.end != start).then_some(start)
}

pub fn pushed(game: &Game<impl State>, start: Cell, origin: Cell, cells: u8) -> Slide {
    let (x, y) = heading(origin, start);
    slide(game, start, cells, |from| from.offset(x, y))
}

/// Pulls `target` towards `origin`, a step at a time, until something is in the way.
pub fn pull(game: &mut Game<impl Table>, target: FighterId, origin: Cell, cells: u8) {
    let slide = pulled(game, game.fighter(target).cell(), origin, cells);
    carry_out(game, target, slide, Manner::Pulled);
}

pub fn pulled(game: &Game<impl State>, start: Cell, origin: Cell, cells: u8) -> Slide {
    slide(game, start, cells, |from| {
        let (x, y) = heading(from, origin);
        from.offset(x, y)
    })
}

fn carry_out(game: &mut Game<impl Table>, target: FighterId, slide: Slide, manner: Manner) {
    if slide.end != game.fighter(target).cell() {
        relocate(game, target, slide.end, manner);
    }
    if let Some(patch) = slide.over {
        moments::set_off(
            game,
            target,
            ground::application(patch, Moment::Enters, target),
        );
    }
}

/// The nearest of the eight directions.
fn heading(from: Cell, to: Cell) -> (i8, i8) {
    let (x, y) = from.towards(to);
    // The boundary between two directions is where main / cross is tan 22.5°, or √2 - 1.
    let along = |main: i32, cross: i32| {
        let leans = (main.abs() + cross.abs()).pow(2) > 2 * cross.pow(2);
        (main.signum() * i32::from(leans)) as i8
    };
    (along(x, y), along(y, x))
}

fn slide(game: &Game<impl State>, start: Cell, cells: u8, next: impl Fn(Cell) -> Cell) -> Slide {
    let (board, mut end) = (game.table.board(), start);
    for _ in 0..cells {
        let to = next(end);
        if let Some((_, patch)) = board
            .grounds()
            .at(to)
            .filter(|(_, it)| it.footing == Footing::Drops)
        {
            return Slide {
                end,
                over: Some(patch),
            };
        }
        if !board.step_from(CellSet::only(end)).contains(to) || game.occupant(to).is_some() {
            break;
        }
        end = to;
        if board.grounds().footing(end) == Footing::Slows {
            break;
        }
    }
    Slide { end, over: None }
}

/// Moves a fighter in a straight line, with no roll.
pub fn relocate(game: &mut Game<impl Table>, fighter: FighterId, to: Cell, manner: Manner) {
    let is_away = manner == Manner::Walked && super::judgement::is_running_away(game, fighter, to);
    game.table.fighter_mut(fighter).stance.count_run(is_away);
    let from = std::mem::replace(&mut game.table.fighter_mut(fighter).position.0, to);
    game.emit(|_| Event::Moved {
        fighter,
        path: vec![from, to],
        manner,
    });
    grab::end_broken(game);
    let between = from
        .cells_between(to)
        .filter(|_| manner != Manner::Teleported);
    ground::cross(game, fighter, [from].into_iter().chain(between).chain([to]));
}

/// Moves the pusher into the cell that the push emptied, unless a Tactics rule stops them from moving.
fn follow(game: &mut Game<impl Table>, pusher: FighterId, cell: Cell) {
    let sheet = game.fighter(pusher);
    let is_held = game.ruleset() == Ruleset::Tactics
        && crate::rules::tactics::paths::check_mobile(game, &sheet, Action::Shift).is_err();
    if !is_held && can_follow(game, pusher, cell) {
        relocate(game, pusher, cell, Manner::Walked);
    }
}

/// A12: following is a walk along a shortest path, so it cuts no corner and passes through no obstacle.
pub fn can_follow(game: &Game<impl State>, pusher: FighterId, cell: Cell) -> bool {
    let sheet = game.fighter(pusher);
    let (start, board) = (sheet.cell(), game.table.board());
    sheet.is_standing()
        && game.occupant(cell).is_none()
        && board.is_within(start, cell, start.squares_to(cell), game.blockers(pusher))
}

/// Two fighters share a square only while one of them is walking through it (T14).
pub fn shares_cell(game: &Game<impl State>, fighter: FighterId) -> bool {
    let here = game.fighter(fighter).cell();
    game.living().filter(|other| other.cell() == here).count() > 1
}

/// A push, after which the pusher steps into the cell that it has emptied.
pub fn push_and_follow(
    game: &mut Game<impl Table>,
    pusher: FighterId,
    target: FighterId,
    cells: u8,
) {
    if let Some(left) = push(game, target, game.fighter(pusher).cell(), cells) {
        follow(game, pusher, left);
    }
}

/// A42: pushes until the two no longer touch, or something is in the way.
pub fn push_clear(game: &mut Game<impl Table>, pusher: FighterId, target: FighterId) {
    let origin = game.fighter(pusher).cell();
    while game.are_touching(pusher, target) && push(game, target, origin, 1).is_some() {}
}

pub fn swap(game: &mut Game<impl Table>, a: FighterId, b: FighterId) {
    let [here, there] = [a, b].map(|fighter| game.fighter(fighter).cell());
    relocate(game, a, there, Manner::Teleported);
    relocate(game, b, here, Manner::Teleported);
}
