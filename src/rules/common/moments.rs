//! A47: what a fighter's gear, origin and trait do by themselves, at certain moments.

use crate::rules::*;

/// `other` is whom the moment concerns, or the bearer again. Only the standing have moments.
pub fn queue(game: &mut Game<impl Table>, bearer: FighterId, moment: Moment, other: FighterId) {
    queue_after(game, None, bearer, moment, other);
}

/// Each piece queues the next as it begins, so that a full kit takes no more frames than one piece.
pub(super) fn queue_next(game: &mut Game<impl Table>, begun: &Application) {
    if let (EffectList::When(moment), ActionSource::Gear(gear), Aim::Fighter(other), 0, None) = (
        begun.list,
        begun.source,
        begun.aim,
        begun.next,
        begun.path[0],
    ) {
        queue_after(game, Some(gear), begun.actor, moment, other);
    }
}

fn queue_after(
    game: &mut Game<impl Table>,
    done: Option<GearId>,
    bearer: FighterId,
    moment: Moment,
    other: FighterId,
) {
    if let Some(gear) = stirred_after(&game.fighter(bearer), done, moment) {
        let (source, list) = (ActionSource::Gear(gear), EffectList::When(moment));
        game.push(Frame::Effects(Application::new(
            bearer,
            source,
            list,
            other.into(),
            FighterSet::only(other),
        )));
    }
}

fn stirred_after(bearer: &Sheet, done: Option<GearId>, moment: Moment) -> Option<GearId> {
    let mut stirred = bearer
        .gear_in_use()
        .filter(|&gear| bearer.setup[gear].when.contains_key(&moment));
    if done.is_some() {
        stirred.find(|&gear| Some(gear) == done);
    }
    stirred.next().filter(|_| bearer.is_standing())
}
