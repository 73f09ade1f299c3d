//! A12 to A14: moving.

use crate::rules::common::{charge, grab, ground, judgement, moments};
use crate::rules::{
    Band, Cell, CellSet, Event, FighterId, Game, Manner, Moment, Move, Pool, Refusal, RollKind,
    State, Table, Tally, TermSource, Value,
};

pub fn run(game: &mut Game<impl Table>, Move { to, dice, charge }: Move) {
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
        if let Some(target) = charge {
            charge::announce(game, fighter, target);
        }
        game.emit(|game| Event::Moved {
            fighter,
            path: path(game, fighter, to).unwrap_or_else(|| vec![to]),
            manner: Manner::Walked,
        });
        let crossed = (!game.table.board().grounds().is_empty())
            .then(|| path(game, fighter, to))
            .flatten();
        let is_away = judgement::is_running_away(game, fighter, to);
        game.table.fighter_mut(fighter).stance.count_run(is_away);
        game.table.fighter_mut(fighter).position.0 = to;
        grab::end_broken(game);
        moments::queue(game, fighter, Moment::Moves, fighter);
        ground::cross(game, fighter, crossed.into_iter().flatten());
    }
}

/// A13: what the next move of this turn must roll.
pub fn need<T: Tally>(game: &Game<impl State>, fighter: FighterId) -> T {
    let rules = game.arena_rules().movement;
    let earlier = i32::from(game.table.turn().moves_tried) * i32::from(rules.need_per_try);
    let mut need = T::default();
    need.add(Value::MoveNeed, TermSource::Base, rules.first_need);
    need.add(Value::MoveNeed, TermSource::EarlierMoves, earlier);
    if grab::is_grabbed(game, fighter) {
        need.add(
            Value::MoveNeed,
            TermSource::Grabbed,
            game.arena_rules().tournament.grab_need,
        );
    }
    game.fighter(fighter).add_value(Value::MoveNeed, &mut need);
    need
}

/// A14: every cell that one move can end on.
pub fn destinations(game: &Game<impl State>, fighter: FighterId) -> CellSet {
    let (rules, start) = (game.arena_rules(), game.fighter(fighter).cell());
    let mut cells = game
        .table
        .board()
        .within(start, rules.movement.steps, game.blockers(fighter))
        - game.taken_cells();
    for enemy in game.standing_enemies(fighter) {
        let (now, most) = (
            game.band(fighter, enemy.id) as usize,
            usize::from(rules.movement.bands),
        );
        if let Some(&farthest) = Band::ALL
            .get(now + most)
            .filter(|&&band| band != Band::Extreme)
        {
            cells = cells & rules.bands.disc(enemy.cell(), farthest);
        }
        if let Some(too_near) = now.checked_sub(most + 1) {
            cells = cells - rules.bands.disc(enemy.cell(), Band::ALL[too_near]);
        }
    }
    cells
}

pub fn check_destination(
    game: &Game<impl State>,
    fighter: FighterId,
    to: Cell,
) -> Result<(), Refusal> {
    game.check_free(to)?;
    let mut enemies = game.standing_enemies(fighter);
    if let Some(enemy) = enemies.find(|enemy| !keeps_band(game, fighter, enemy.id)(to)) {
        return Err(Refusal::TooManyBands(enemy.id));
    }
    let (start, steps) = (
        game.fighter(fighter).cell(),
        game.arena_rules().movement.steps,
    );
    Refusal::NoPath.unless(
        game.table
            .board()
            .is_within(start, to, steps, game.blockers(fighter)),
    )
}

/// It goes round ground if the move is long enough for that.
pub fn path(game: &Game<impl State>, fighter: FighterId, to: Cell) -> Option<Vec<Cell>> {
    let (from, board) = (game.fighter(fighter).cell(), game.table.board());
    let avoiding = |cells: CellSet| {
        board.path(
            from,
            to,
            game.blockers(fighter) | (cells - CellSet::from_iter([from, to])),
        )
    };
    let is_short_enough =
        |path: &Vec<Cell>| path.len() <= usize::from(game.arena_rules().movement.steps) + 1;
    avoiding(board.grounds().all())
        .filter(is_short_enough)
        .or_else(|| avoiding(board.grounds().slow()))
}

/// A predicate: whether moving to a cell changes the mover's band to `enemy` by no more than the rules allow.
fn keeps_band(
    game: &Game<impl State>,
    mover: FighterId,
    enemy: FighterId,
) -> impl Fn(Cell) -> bool {
    let rules = game.arena_rules();
    let (now, enemy) = (game.band(mover, enemy), game.fighter(enemy).cell());
    move |cell| rules.bands.between(cell, enemy).steps_to(now) <= rules.movement.bands
}

/// A41: the destinations that are at least one band nearer to `target` and in reach of them.
pub fn charge_destinations(
    game: &Game<impl State>,
    fighter: FighterId,
    target: FighterId,
) -> CellSet {
    let (now, there) = (game.band(fighter, target), game.fighter(target).cell());
    let Some(nearer) = (now as usize).checked_sub(1) else {
        return CellSet::default();
    };
    let near = game
        .arena_rules()
        .bands
        .disc(there, Band::ALL[nearer].min(Band::Close));
    let ends = (destinations(game, fighter) & near).iter();
    ends.filter(|&cell| charge::reaches(game, fighter, cell, target))
        .collect()
}
