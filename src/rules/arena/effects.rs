//! Carries out the effect language: one effect of a list at each step.

use super::movement;
use crate::rules::*;

pub fn run(game: &mut Game<impl Table>, application: Application) {
    let list = effects_in(game.setup, application.means, application.list);
    let Some(effect) = list.get(usize::from(application.next)) else {
        return;
    };
    let next = application.next + 1;
    if usize::from(next) < list.len() {
        game.push(Frame::Effects(Application {
            next,
            ..application
        }));
    }
    if let Effect::Summon(id) = effect {
        return summon(game, &application, id);
    }
    for target in application.targets.iter() {
        if game.fighter(target).is_alive() {
            apply(game, &application, effect, target);
        }
    }
}

pub fn effects_in(setup: &Setup, means: Means, list: EffectList) -> &[Effect] {
    match (list, means, setup.attack(means)) {
        (EffectList::Spell, Means::Spell(spell, tier), _) => &setup.tier(spell, tier).effects,
        (EffectList::OnHit, _, Some(attack)) => &attack.on_hit,
        (EffectList::OnDamage, _, Some(attack)) => &attack.on_damage,
        _ => &[],
    }
}

pub(super) fn queue_riders(
    game: &mut Game<impl Table>,
    attack: Attack,
    list: EffectList,
    target: FighterId,
) {
    if !effects_in(game.setup, attack.means, list).is_empty() {
        game.push(Frame::Effects(Application {
            actor: attack.attacker,
            means: attack.means,
            list,
            aim: attack.aim,
            targets: FighterSet::only(target),
            next: 0,
        }));
    }
}

fn apply(game: &mut Game<impl Table>, by: &Application, effect: &Effect, target: FighterId) {
    match *effect {
        Effect::Heal(vital, amount) => game.heal(target, vital, amount, by.means),
        Effect::Modify {
            value,
            by: amount,
            lasts,
        } => start(game, by, target, Status::Modify(value, amount), lasts),
        Effect::Ongoing { power, lasts } => {
            start(game, by, target, Status::Ongoing { power }, lasts);
        }
        Effect::Regenerate {
            restores,
            amount,
            lasts,
        } => start(
            game,
            by,
            target,
            Status::Regenerate(restores, amount),
            lasts,
        ),
        Effect::Push { cells, follow } => {
            let origin = game.fighter(by.actor).cell();
            if let Some(left) = movement::push(game, target, origin, cells)
                && follow
                && game.fighter(by.actor).is_standing()
            {
                movement::relocate(game, by.actor, left, false);
            }
        }
        Effect::Summon(_) => {}
    }
}

fn start(
    game: &mut Game<impl Table>,
    by: &Application,
    fighter: FighterId,
    status: Status,
    lasts: Duration,
) {
    let turn = game.table.turn();
    let owner = |whose| match whose {
        Whose::Caster => by.actor,
        Whose::Target => fighter,
    };
    let expiry = match lasts {
        Duration::SaveEnds => Expiry::Save,
        Duration::Battle => Expiry::Never,
        Duration::UntilNextTurnStarts(whose) => Expiry::TurnStart(owner(whose)),
        Duration::UntilNextTurnEnds(whose) => Expiry::TurnEnd {
            of: owner(whose),
            from: turn.number.next(),
        },
        Duration::ThisTurn => Expiry::TurnEnd {
            of: turn.fighter,
            from: turn.number,
        },
    };
    let effect = Lingering {
        status,
        expiry,
        origin: by.means,
    };
    let effects = game.table.fighter_mut(fighter).effects;
    let Some(slot) = effects.slot_for(&effect) else {
        return game.emit(|_| Event::Fizzled(by.means));
    };
    effects.set(slot, Some(effect));
    game.emit(|_| Event::EffectStarted {
        fighter,
        slot,
        effect,
    });
}

pub(super) fn end(game: &mut Game<impl Table>, fighter: FighterId, slot: EffectSlot) {
    let effects = game.table.fighter_mut(fighter).effects;
    if let Some(effect) = effects.get(slot) {
        effects.set(slot, None);
        game.emit(|_| Event::EffectEnded {
            fighter,
            slot,
            effect,
        });
    }
}

/// Ends each effect on the living for which `is_due(bearer, expiry)` holds.
pub(super) fn end_where(game: &mut Game<impl Table>, is_due: impl Fn(FighterId, Expiry) -> bool) {
    for bearer in game.fighter_ids() {
        let sheet = game.fighter(bearer);
        if !sheet.is_alive() {
            continue;
        }
        let effects = *sheet.effects;
        for (slot, effect) in effects.iter() {
            if is_due(bearer, effect.expiry) {
                end(game, bearer, slot);
            }
        }
    }
}

/// A36: the newcomer has no initiative, so their first turn comes next round.
fn summon(game: &mut Game<impl Table>, by: &Application, profile: &str) {
    let cell = game.cell_of(by.aim, by.actor);
    let has_room = has_room_to_summon(game) && movement::check_free(game, cell).is_ok();
    let Some(profile) = game.setup.profile_named(profile).filter(|_| has_room) else {
        return game.emit(|_| Event::Fizzled(by.means));
    };
    let identity = Identity {
        profile,
        side: game.fighter(by.actor).side(),
        summoned: true,
    };
    let fighter = game.setup.muster(identity, cell);
    let id = FighterId(game.table.fighter_count() as u8);
    game.emit(|_| Event::Summoned(id, Box::new(fighter)));
    game.table.order_mut().append(id);
    game.table.spawn(fighter);
}

pub fn has_room_to_summon(game: &Game<impl State>) -> bool {
    game.table.fighter_count() < game.rules().limits.fighters.into()
}
