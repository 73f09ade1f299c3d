//! A47: the effects that a fighter's gear, origin and trait apply automatically at certain moments.

use crate::rules::{
    ActionSource, Aim, EffectApplication, EffectList, FighterId, FighterSet, Frame, Game, GearId,
    Moment, Sheet, Table,
};

/// `other` is the other fighter involved, or the bearer if there is none. Only a standing fighter's gear triggers.
pub fn queue(game: &mut Game<impl Table>, bearer: FighterId, moment: Moment, other: FighterId) {
    queue_after(game, None, bearer, moment, other);
}

/// Each piece of gear queues the next as its effects begin, so that a full kit needs no more frames than one piece.
pub(super) fn queue_next(game: &mut Game<impl Table>, begun: &EffectApplication) {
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
    if let Some(gear) = next_triggered_gear(&game.fighter(bearer), done, moment) {
        let (source, list) = (ActionSource::Gear(gear), EffectList::When(moment));
        game.push(Frame::Effects(EffectApplication::new(
            bearer,
            source,
            list,
            other.into(),
            FighterSet::only(other),
        )));
    }
}

fn next_triggered_gear(bearer: &Sheet, done: Option<GearId>, moment: Moment) -> Option<GearId> {
    let mut triggered = bearer
        .gear_in_use()
        .filter(|&gear| bearer.setup[gear].when.contains_key(&moment));
    if done.is_some() {
        triggered.find(|&gear| Some(gear) == done);
    }
    triggered.next().filter(|_| bearer.is_standing())
}
