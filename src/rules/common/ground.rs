//! A50: laying ground, ending it, and setting it off.

use super::{lingering, moments, reach};
use crate::rules::{
    ActionSource, Aim, Cell, CellSet, Duration, EffectApplication, EffectList, Event, Expiry,
    FighterId, FighterSet, Game, GroundId, Moment, Patch, State, Table,
};

/// The cells of an area, or else those under the targets.
pub fn sites(game: &Game<impl State>, by: &EffectApplication, ground: GroundId) -> CellSet {
    let under_targets = || {
        by.targets
            .iter()
            .map(|it| game.fighter(it).cell())
            .collect()
    };
    let shape = reach::shape(game, by.actor, by.source, by.aim)
        .filter(|_| by.list == EffectList::Own && !by.is_narrowed(game.setup));
    fit_for(game, ground, shape.unwrap_or_else(under_targets))
}

/// What cannot be stood on is laid only on free cells.
fn fit_for(game: &Game<impl State>, ground: GroundId, cells: CellSet) -> CellSet {
    let floor = cells & (*game.table.board().floor() - *game.table.board().doors());
    if game.setup[ground].movement.is_floor() {
        floor
    } else {
        floor - game.taken_cells()
    }
}

pub(super) fn lay(
    game: &mut Game<impl Table>,
    by: &EffectApplication,
    ground: GroundId,
    stacks: u8,
    lasts: Duration,
) {
    let expiry = lingering::expiry(game.table.turn(), lasts, by.actor, by.actor);
    let patch = Patch {
        source: Some(by.actor),
        stacks,
        ..game.setup.patch(ground, expiry)
    };
    if stacks == 0 || !lay_patch(game, patch, sites(game, by, ground)) {
        game.emit(|_| Event::Fizzled(by.source));
    }
}

/// Returns whether there was room for it.
fn lay_patch(game: &mut Game<impl Table>, patch: Patch, cells: CellSet) -> bool {
    let Some(slot) = game
        .table
        .board()
        .grounds()
        .free_slot()
        .filter(|_| !cells.is_empty())
    else {
        return false;
    };
    game.table.board_mut().lay(slot, patch, cells);
    game.emit(|_| Event::GroundLaid {
        slot,
        patch,
        cells: cells.iter().collect(),
    });
    true
}

/// A59, as a round opens. Where an arena draws one ground with several characters, each comes a round after the last.
pub(super) fn lay_recurring(game: &mut Game<impl Table>) {
    let (setup, rounds_over) = (game.setup, usize::from(game.table.order().round) - 1);
    for (nth, &(ground, cells)) in setup.arena.ground.iter().enumerate() {
        let lag = || {
            setup.arena.ground[..nth]
                .iter()
                .filter(|it| it.0 == ground)
                .count()
        };
        if setup[ground]
            .every
            .map(usize::from)
            .is_some_and(|every| rounds_over % every == lag() % every)
        {
            lay_patch(
                game,
                setup.patch(ground, Expiry::RoundEnd),
                fit_for(game, ground, cells),
            );
        }
    }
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
