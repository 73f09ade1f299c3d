//! A12 to A14: moving, and being moved.

use crate::rules::*;

pub fn run(game: &mut Game<impl Table>, Move { to, dice }: Move) {
    let fighter = game.table.turn().fighter;
    let needed: i32 = need(game, fighter);
    game.spend(Pool::Action(fighter), dice);
    let cannot_fail = dice == 1 && needed <= 1;
    let roll = (!cannot_fail).then(|| game.roll(dice));
    let success = roll.as_ref().is_none_or(|roll| roll.total() >= needed);
    game.emit(|game| Event::MoveTried {
        fighter,
        roll: roll.clone(),
        need: need(game, fighter),
        success,
    });
    game.table.turn_mut().moves_tried += 1;
    if let Some(roll) = &roll {
        game.lock_on_snake_eyes(fighter, RollKind::Move, roll);
    }
    if success {
        game.emit(|game| Event::Moved {
            fighter,
            path: path(game, fighter, to).unwrap_or_else(|| vec![to]),
            manner: Manner::Walked,
        });
        game.table.fighter_mut(fighter).position.0 = to;
    }
}

/// A13: what the next move of this turn must roll.
pub fn need<T: Tally>(game: &Game<impl State>, fighter: FighterId) -> T {
    let rules = game.rules().movement;
    let earlier = i32::from(game.table.turn().moves_tried) * i32::from(rules.need_per_try);
    let mut need = T::default();
    need.add(Value::MoveNeed, Source::Base, rules.first_need);
    need.add(Value::MoveNeed, Source::EarlierMoves, earlier);
    game.fighter(fighter).add_value(Value::MoveNeed, &mut need);
    need
}

/// A14: every cell that one move can end on.
pub fn destinations(game: &Game<impl State>, fighter: FighterId) -> CellSet {
    let taken: CellSet = game.living().map(|other| other.cell()).collect();
    let mut cells = within_steps(game, fighter) - taken;
    for enemy in game.standing_enemies(fighter) {
        let keeps_band = keeps_band(game, fighter, enemy.id);
        cells = cells.iter().filter(|&cell| keeps_band(cell)).collect();
    }
    cells
}

pub fn check_destination(
    game: &Game<impl State>,
    fighter: FighterId,
    to: Cell,
) -> Result<(), Refusal> {
    check_free(game, to)?;
    let mut enemies = game.standing_enemies(fighter);
    if let Some(enemy) = enemies.find(|enemy| !keeps_band(game, fighter, enemy.id)(to)) {
        return Err(Refusal::TooManyBands(enemy.id));
    }
    Refusal::NoPath.unless(within_steps(game, fighter).contains(to))
}

pub fn check_free(game: &Game<impl State>, cell: Cell) -> Result<(), Refusal> {
    Refusal::NotFloor.unless(game.table.board().floor().contains(cell))?;
    Refusal::CellTaken.unless(game.occupant(cell).is_none())
}

pub fn path(game: &Game<impl State>, fighter: FighterId, to: Cell) -> Option<Vec<Cell>> {
    let from = game.fighter(fighter).cell();
    game.table.board().path(from, to, blockers(game, fighter))
}

/// A test of whether a cell's band to `enemy` is near enough to the mover's present one.
fn keeps_band(
    game: &Game<impl State>,
    mover: FighterId,
    enemy: FighterId,
) -> impl Fn(Cell) -> bool {
    let rules = game.rules();
    let (now, enemy) = (game.band(mover, enemy), game.fighter(enemy).cell());
    move |cell| rules.bands.between(cell, enemy).steps_to(now) <= rules.movement.bands
}

fn blockers(game: &Game<impl State>, mover: FighterId) -> CellSet {
    let enemies = game.standing_enemies(mover);
    enemies.map(|enemy| enemy.cell()).collect()
}

fn within_steps(game: &Game<impl State>, mover: FighterId) -> CellSet {
    let start = CellSet::only(game.fighter(mover).cell());
    let ripples = game.table.board().ripples(start, blockers(game, mover));
    let steps = usize::from(game.rules().movement.steps);
    ripples.take(steps + 1).fold(start, |all, next| all | next)
}

/// A12: drives `target` straight away from `origin` until something is in the way.
/// Returns the cell that they left, if they moved at all.
pub(super) fn push(
    game: &mut Game<impl Table>,
    target: FighterId,
    origin: Cell,
    cells: u8,
) -> Option<Cell> {
    let start = game.fighter(target).cell();
    let (x, y) = heading(origin, start);
    let end = slide(game, start, cells, |from| from.offset(x, y))?;
    relocate(game, target, end, Manner::Pushed);
    Some(start)
}

/// Draws `target` towards `origin`, a step at a time, until something is in the way.
pub(super) fn pull(game: &mut Game<impl Table>, target: FighterId, origin: Cell, cells: u8) {
    let nearer = |from: Cell| {
        let (x, y) = heading(from, origin);
        from.offset(x, y)
    };
    if let Some(end) = slide(game, game.fighter(target).cell(), cells, nearer) {
        relocate(game, target, end, Manner::Pulled);
    }
}

/// The nearest of the eight directions.
fn heading(from: Cell, to: Cell) -> (i8, i8) {
    let (x, y) = from.towards(to);
    // They part where main / cross is tan 22.5°, or √2 - 1.
    let along = |main: i32, cross: i32| {
        let leans = (main.abs() + cross.abs()).pow(2) > 2 * cross.pow(2);
        (main.signum() * i32::from(leans)) as i8
    };
    (along(x, y), along(y, x))
}

/// Where up to `cells` steps end, if even the first can be taken.
fn slide(
    game: &Game<impl State>,
    start: Cell,
    cells: u8,
    next: impl Fn(Cell) -> Cell,
) -> Option<Cell> {
    let step = |&from: &Cell| {
        let (to, open) = (
            next(from),
            game.table.board().step_from(CellSet::only(from)),
        );
        (open.contains(to) && game.occupant(to).is_none()).then_some(to)
    };
    std::iter::successors(step(&start), step)
        .take(cells.into())
        .last()
}

/// Moves a fighter in a straight line, with no roll.
pub(super) fn relocate(game: &mut Game<impl Table>, fighter: FighterId, to: Cell, manner: Manner) {
    let from = std::mem::replace(&mut game.table.fighter_mut(fighter).position.0, to);
    game.emit(|_| Event::Moved {
        fighter,
        path: vec![from, to],
        manner,
    });
}
