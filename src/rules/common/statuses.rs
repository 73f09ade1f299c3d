//! A49: what a status from content does beyond its modifiers and its moments.

use super::{grab, lingering, ready};
use crate::rules::{
    AttackLimit, Borne, Duration, EffectApplication, Event, FighterId, Game, Refusal, State,
    Status, Table,
};

/// The status as `target` would bear it, with these stacks on top of any that they have.
pub fn borne(
    game: &Game<impl State>,
    status: &str,
    source: FighterId,
    target: FighterId,
    stacks: u8,
) -> Option<Borne> {
    let id = game.setup.status_named(status).filter(|_| stacks > 0)?;
    let (definition, had) = (&game.setup[id], game.fighter(target).stacks_of(status));
    Some(Borne {
        id,
        source,
        stacks: had.saturating_add(stacks).min(definition.stacks),
        uses: definition.uses.unwrap_or(0),
        is_harmful: definition.harmful,
    })
}

pub(super) fn apply(
    game: &mut Game<impl Table>,
    by: &EffectApplication,
    status: &str,
    target: FighterId,
    stacks: u8,
    lasts: Duration,
) {
    if let Some(borne) = borne(game, status, by.actor, target, stacks) {
        lingering::start(
            game,
            (by.actor, by.source),
            target,
            Status::Named(borne),
            lasts,
        );
    }
}

/// Brings a fighter's side and form into line with their statuses, of which the last wins.
pub(super) fn settle(game: &mut Game<impl Table>, fighter: FighterId) {
    let sheet = game.fighter(fighter);
    let (mut side, mut form) = (
        sheet.own_side(),
        sheet.stance.own_form.unwrap_or(sheet.identity.profile),
    );
    for (_, borne) in sheet.effects.named() {
        let (status, source) = (&game.setup[borne.id], game.fighter(borne.source));
        if status.changes_side && !source.stance.is_out {
            side = source.own_side();
        }
        form = status
            .form
            .as_ref()
            .and_then(|id| game.setup.profile_named(id))
            .unwrap_or(form);
    }
    let (turns, transforms) = (side != sheet.side(), form != sheet.identity.profile);
    if turns {
        game.table.fighter_mut(fighter).turn_to(side);
        game.emit(|_| Event::Turned(fighter, side));
    }
    if transforms {
        let setup = game.setup;
        game.table.fighter_mut(fighter).take_form(setup, form);
        game.emit(|_| Event::Transformed(fighter, form));
    }
    if turns || transforms {
        ready::lapse(game, fighter);
        grab::release(game, fighter);
    }
}

/// A limit holds only while its source is a standing enemy.
pub fn check_target(
    game: &Game<impl State>,
    attacker: FighterId,
    target: FighterId,
) -> Result<(), Refusal> {
    let sheet = game.fighter(attacker);
    sheet.effects.named().try_for_each(|(_, borne)| {
        let source = game.fighter(borne.source);
        let is_allowed = game.setup[borne.id]
            .attacks
            .is_none_or(|limit| (limit == AttackLimit::OnlySource) == (target == source.id));
        Refusal::Forbidden(borne.id)
            .unless(is_allowed || !source.is_standing() || source.team() == sheet.team())
    })
}
