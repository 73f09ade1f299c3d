//! T27: leaving a square beside an enemy, or shooting from it, lets them strike first.

use crate::rules::{
    Action, Attack, Cell, CellSet, D20Step, Event, FighterId, FighterSet, Frame, Game, Provocation,
    Question, Reaction, RollKind, Route, Sheet, State, Table,
};

pub fn run(game: &mut Game<impl Table>, Provocation { target, left }: Provocation) {
    let able = provoked_from(game, target, game.fighter(target).cell());
    let next = game.first_of(left, |enemy| able.contains(enemy.id));
    if let Some(enemy) = next.filter(|_| game.fighter(target).is_standing()) {
        game.push(Frame::Opportunity(Provocation {
            target,
            left: left.without(enemy),
        }));
        game.ask(enemy, Question::Opportunity(target));
    }
}

pub(super) fn provoke(game: &mut Game<impl Table>, target: FighterId) {
    let left = provoked_from(game, target, game.fighter(target).cell());
    if !left.is_empty() {
        game.push(Frame::Opportunity(Provocation { target, left }));
    }
}

pub(in crate::rules) fn answer(
    game: &mut Game<impl Table>,
    fighter: FighterId,
    target: FighterId,
    action: Action,
) {
    let Some(source) = action.source() else {
        return game.emit(|_| Event::Passed(fighter, Reaction::Opportunity));
    };
    let turn = game.table.turn_mut();
    turn.opportunity_attackers = turn.opportunity_attackers.with(fighter);
    game.emit(|_| Event::OpportunityTaken { fighter, target });
    game.push(Frame::D20(D20Step::Launch(Attack::new(
        fighter,
        source,
        target.into(),
    ))));
}

/// The enemies of `fighter` who have an opportunity attack left in this turn.
pub fn potential_attackers<'g>(
    game: &'g Game<impl State>,
    fighter: FighterId,
) -> impl Iterator<Item = Sheet<'g>> {
    let turn = game.table.turn();
    game.standing_enemies(fighter).filter(move |enemy| {
        enemy.id != turn.fighter
            && !turn.opportunity_attackers.contains(enemy.id)
            && !enemy.is_locked(RollKind::Melee)
    })
}

/// The squares that a fighter cannot leave without provoking `enemy`.
pub fn threatened_squares(game: &Game<impl State>, enemy: &Sheet) -> CellSet {
    enemy.cell().neighbours().collect::<CellSet>() & *game.table.board().floor()
}

/// The enemies whom `fighter` would provoke from `cell`.
pub fn provoked_from(game: &Game<impl State>, fighter: FighterId, cell: Cell) -> FighterSet {
    let beside = potential_attackers(game, fighter).filter(|enemy| enemy.cell().is_adjacent(cell));
    beside.map(|enemy| enemy.id).collect()
}

/// Each enemy whom this move would provoke, with the first square on which they could strike.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub fn provoked_along(
    game: &Game<impl State>,
    fighter: FighterId,
    action: Action,
    route: Route,
) -> impl Iterator<Item = (FighterId, Cell)> {
    let squares_left = if action == Action::Shift {
        0
    } else {
        route.length()
    };
    potential_attackers(game, fighter).filter_map(move |enemy| {
        let mut left = route.cells().take(squares_left.into());
        Some((enemy.id, left.find(|&cell| enemy.cell().is_adjacent(cell))?))
    })
}
