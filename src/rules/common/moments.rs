//! A47 and A49: the effects that a fighter's gear and statuses apply by themselves at certain moments.

use super::lingering;
use crate::rules::{
    ActionSource, Aim, Borne, EffectApplication, EffectList, Event, FighterId, FighterSet, Frame,
    Game, GearId, Moment, Sheet, State, Table,
};

/// `other` is the other fighter involved, or the bearer if there is none. Statuses act before gear.
pub fn queue(game: &mut Game<impl Table>, bearer: FighterId, moment: Moment, other: FighterId) {
    queue_gear_after(game, None, bearer, moment, other);
    let sheet = game.fighter(bearer);
    if sheet.effects.named().next().is_none() || !can_act(&sheet, moment) {
        return;
    }
    let effects = *sheet.effects;
    for (slot, borne) in effects.named() {
        if set_off(game, bearer, of_status(bearer, borne, moment, other)) && borne.uses > 0 {
            game.table.fighter_mut(bearer).effects.count_use(slot);
            game.emit(|_| Event::StatusUsed(bearer, slot));
            if borne.uses == 1 {
                lingering::end(game, bearer, slot);
            }
        }
    }
}

/// Whether anything of the fighter's would act at this moment.
pub fn is_awaited(game: &Game<impl State>, bearer: FighterId, moment: Moment) -> bool {
    let sheet = game.fighter(bearer);
    next_triggered_gear(&sheet, None, moment).is_some()
        || sheet
            .effects
            .named()
            .any(|(_, it)| game.setup[it.id].when.contains_key(&moment))
}

/// The moments of whoever an enemy has aimed at.
pub fn queue_targeted(game: &mut Game<impl Table>, actor: FighterId, aim: Aim) {
    if let Some(target) = aim
        .fighter()
        .filter(|&it| game.fighter(it).team() != game.fighter(actor).team())
    {
        queue(game, target, Moment::IsTargeted, actor);
    }
}

fn application(
    bearer: FighterId,
    source: ActionSource,
    moment: Moment,
    other: FighterId,
) -> EffectApplication {
    let target = if moment.concerns_another() {
        other
    } else {
        bearer
    };
    EffectApplication::new(
        bearer,
        source,
        EffectList::When(moment),
        other.into(),
        FighterSet::only(target),
    )
}

pub fn of_status(
    bearer: FighterId,
    borne: Borne,
    moment: Moment,
    other: FighterId,
) -> EffectApplication {
    EffectApplication {
        stacks: borne.stacks,
        giver: Some(borne.source),
        ..application(bearer, ActionSource::Status(borne.id), moment, other)
    }
}

/// Queues what a status or ground does to a fighter. Returns whether it does anything.
pub(super) fn set_off(
    game: &mut Game<impl Table>,
    fighter: FighterId,
    application: EffectApplication,
) -> bool {
    let acts =
        !application.effects(game.setup).is_empty() && game.table.stack_mut().admits_moment();
    if acts {
        game.emit(|_| Event::Triggered(fighter, application.source));
        game.push(Frame::Effects(application));
    }
    acts
}

/// Each piece of gear queues the next as its effects begin, so that a full kit needs no more frames than one piece.
pub(super) fn queue_next(game: &mut Game<impl Table>, begun: &EffectApplication) {
    if let (EffectList::When(moment), ActionSource::Gear(gear), Aim::Fighter(other), 0, None) = (
        begun.list,
        begun.source,
        begun.aim,
        begun.next,
        begun.path[0],
    ) && begun.done.is_empty()
    {
        queue_gear_after(game, Some(gear), begun.actor, moment, other);
    }
}

fn queue_gear_after(
    game: &mut Game<impl Table>,
    done: Option<GearId>,
    bearer: FighterId,
    moment: Moment,
    other: FighterId,
) {
    if let Some(gear) = next_triggered_gear(&game.fighter(bearer), done, moment)
        && game.table.stack_mut().admits_moment()
    {
        game.push(Frame::Effects(application(
            bearer,
            ActionSource::Gear(gear),
            moment,
            other,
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
    triggered.next().filter(|_| can_act(bearer, moment))
}

fn can_act(bearer: &Sheet, moment: Moment) -> bool {
    bearer.is_standing() || moment == Moment::Falls
}
