//! Starts and ends the effects that linger on a fighter.

use crate::rules::common::{moments, statuses};
use crate::rules::{
    ActionSource, Duration, EffectSlot, Event, Expiry, FighterId, Game, Lingering, Moment, Status,
    Table, Turn, Whose,
};

/// `actor` is who caused the effect, `origin` is what they used, and `fighter` is who receives it.
pub fn start(
    game: &mut Game<impl Table>,
    (actor, origin): (FighterId, ActionSource),
    fighter: FighterId,
    status: Status,
    lasts: Duration,
) {
    let expiry = expiry(game.table.turn(), lasts, actor, fighter);
    let effect = Lingering {
        status,
        expiry,
        origin,
    };
    let effects = game.table.fighter_mut(fighter).effects;
    let Some(slot) = effects.slot_for(&effect) else {
        return game.emit(|_| Event::Fizzled(origin));
    };
    effects.set(slot, Some(effect));
    game.emit(|_| Event::EffectStarted {
        fighter,
        slot,
        effect,
    });
    if matches!(status, Status::Named(_)) {
        statuses::settle(game, fighter);
    }
}

pub(super) fn expiry(turn: Turn, lasts: Duration, caster: FighterId, target: FighterId) -> Expiry {
    let owner = |whose| match whose {
        Whose::Caster => caster,
        Whose::Target => target,
    };
    match lasts {
        Duration::SaveEnds => Expiry::Save,
        Duration::Battle => Expiry::Never,
        Duration::UntilNextTurnStarts(whose) => Expiry::TurnStart(owner(whose)),
        Duration::UntilNextTurnEnds(whose) => Expiry::TurnEnd {
            of: owner(whose),
            from: turn.next_number(),
        },
        Duration::ThisTurn => Expiry::TurnEnd {
            of: turn.fighter,
            from: turn.number,
        },
    }
}

/// Ends an effect that has lasted its time, or been saved against.
pub fn expire(game: &mut Game<impl Table>, fighter: FighterId, slot: EffectSlot) {
    let effect = game.fighter(fighter).effects.get(slot);
    end(game, fighter, slot);
    if let Some(Status::Named(borne)) = effect.map(|it| it.status) {
        moments::set_off(
            game,
            fighter,
            moments::of_status(fighter, borne, Moment::Expires, fighter),
        );
    }
}

pub fn end(game: &mut Game<impl Table>, fighter: FighterId, slot: EffectSlot) {
    let effects = game.table.fighter_mut(fighter).effects;
    if let Some(effect) = effects.get(slot) {
        effects.set(slot, None);
        game.emit(|_| Event::EffectEnded {
            fighter,
            slot,
            effect,
        });
        if matches!(effect.status, Status::Named(_)) {
            statuses::settle(game, fighter);
        }
    }
}

/// Ends each effect on the living for which `is_due(bearer, expiry)` holds.
pub fn end_where(game: &mut Game<impl Table>, is_due: impl Fn(FighterId, Expiry) -> bool) {
    for bearer in game.fighter_ids() {
        let sheet = game.fighter(bearer);
        if !sheet.is_alive() {
            continue;
        }
        let effects = *sheet.effects;
        for (slot, effect) in effects.iter() {
            if is_due(bearer, effect.expiry) {
                expire(game, bearer, slot);
            }
        }
    }
}
