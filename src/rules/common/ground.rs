//! A50: laying ground, ending it, and setting it off.

use super::{lingering, moments, reach};
use crate::rules::{
    ActionSource, Aim, Cell, CellSet, Duration, EffectApplication, EffectList, Event, Expiry,
    FighterId, FighterSet, Footing, Game, GroundId, Moment, Patch, State, Table,
};

/// The cells of an area, or else those under the targets. What blocks is laid only on free ones.
pub fn sites(game: &Game<impl State>, by: &EffectApplication, ground: GroundId) -> CellSet {
    let board = game.table.board();
    let under_targets = || {
        by.targets
            .iter()
            .map(|it| game.fighter(it).cell())
            .collect()
    };
    let shape = reach::shape(game, by.actor, by.source, by.aim)
        .filter(|_| by.list == EffectList::Own && !by.is_narrowed(game.setup));
    let cells = shape.unwrap_or_else(under_targets) & (*board.floor() - *board.doors());
    if game.setup[ground].movement == Footing::Blocks {
        cells - game.taken_cells()
    } else {
        cells
    }
}

pub(super) fn lay(
    game: &mut Game<impl Table>,
    by: &EffectApplication,
    ground: GroundId,
    stacks: u8,
    lasts: Duration,
) {
    let cells = sites(game, by, ground);
    let Some(slot) = game
        .table
        .board()
        .grounds()
        .free_slot()
        .filter(|_| !cells.is_empty() && stacks > 0)
    else {
        return game.emit(|_| Event::Fizzled(by.source));
    };
    let expiry = lingering::expiry(game.table.turn(), lasts, by.actor, by.actor);
    let patch = Patch {
        ground,
        source: Some(by.actor),
        stacks,
        expiry,
        footing: game.setup[ground].movement,
    };
    game.table.board_mut().lay(slot, patch, cells);
    game.emit(|_| Event::GroundLaid {
        slot,
        patch,
        cells: cells.iter().collect(),
    });
}

/// What a patch does to a fighter. Whoever laid it is the caster.
pub fn application(patch: Patch, moment: Moment, on: FighterId) -> EffectApplication {
    let (actor, source) = (
        patch.source.unwrap_or(on),
        ActionSource::Ground(patch.ground),
    );
    EffectApplication {
        stacks: patch.stacks,
        giver: patch.source,
        ..EffectApplication::new(
            actor,
            source,
            EffectList::When(moment),
            Aim::Nothing,
            FighterSet::only(on),
        )
    }
}

pub(in crate::rules) fn act(game: &mut Game<impl Table>, fighter: FighterId, moment: Moment) {
    if let Some((_, patch)) = game
        .table
        .board()
        .grounds()
        .at(game.fighter(fighter).cell())
    {
        moments::set_off(game, fighter, application(patch, moment, fighter));
    }
}

/// The patches that a path comes onto, each once. The path begins with the cell that is left.
pub fn entered(game: &Game<impl State>, path: impl Iterator<Item = Cell>) -> Vec<Patch> {
    let (mut last, mut slots, mut patches) = (None, Vec::new(), Vec::new());
    for (nth, cell) in path.enumerate() {
        let here = game.table.board().grounds().at(cell);
        if let Some((slot, patch)) =
            here.filter(|&(slot, _)| nth > 0 && last != Some(slot) && !slots.contains(&slot))
        {
            slots.push(slot);
            patches.push(patch);
        }
        last = here.map(|(slot, _)| slot);
    }
    patches
}

pub(in crate::rules) fn cross(
    game: &mut Game<impl Table>,
    fighter: FighterId,
    path: impl Iterator<Item = Cell>,
) {
    if !game.table.board().grounds().is_empty() {
        for patch in entered(game, path).into_iter().rev() {
            moments::set_off(game, fighter, application(patch, Moment::Enters, fighter));
        }
    }
}

pub(super) fn end_where(game: &mut Game<impl Table>, is_due: impl Fn(Expiry) -> bool) {
    loop {
        let grounds = game.table.board().grounds();
        let Some((slot, patch)) = grounds.iter().find(|(_, patch)| is_due(patch.expiry)) else {
            return;
        };
        let cells = grounds.cells(slot);
        let targets: FighterSet = game
            .living()
            .filter(|it| cells.contains(it.cell()))
            .map(|it| it.id)
            .collect();
        game.table.board_mut().clear(slot);
        game.emit(|_| Event::GroundEnded(slot, patch.ground));
        if let Some(first) = targets.iter().next() {
            moments::set_off(
                game,
                first,
                EffectApplication {
                    targets,
                    ..application(patch, Moment::Expires, first)
                },
            );
        }
    }
}
