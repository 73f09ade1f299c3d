//! A34, A10 and A8: a turn starts with upkeep, the end of locks, and a fresh action pool.

use arrayvec::ArrayVec;

use super::{lingering, soak};
use crate::rules::*;

pub type Steps = ArrayVec<UpkeepStep, { 2 * MAX_EFFECTS }>;

pub fn run(game: &mut Game<impl Table>, step: TurnStartStep) {
    let fighter = game.table.turn().fighter;
    match step {
        TurnStartStep::Begin => begin(game, fighter),
        TurnStartStep::Continue(upkeep) => go_on(game, fighter, upkeep),
        TurnStartStep::Take(upkeep, step) => take(game, fighter, upkeep, step),
    }
}

fn begin(game: &mut Game<impl Table>, fighter: FighterId) {
    game.emit(|_| Event::TurnStarted(fighter));
    game.table.fighter_mut(fighter).spellbook.begin_turn();
    if std::mem::take(game.table.fighter_mut(fighter).locks) != Locks::default() {
        game.emit(|_| Event::Unlocked(fighter));
    }
    // What ends on other fighters cannot touch this one's upkeep, so its order is never asked.
    lingering::end_where(game, |bearer, expiry| {
        bearer != fighter && expiry == Expiry::TurnStart(fighter)
    });
    go_on(game, fighter, Upkeep::default());
}

fn go_on(game: &mut Game<impl Table>, fighter: FighterId, upkeep: Upkeep) {
    let sheet = game.fighter(fighter);
    if !sheet.is_alive() {
        return game.push(Frame::Judgement);
    }
    let steps = steps_left(&sheet, upkeep);
    let stands_alone = |&step: &UpkeepStep| {
        let clashes = |&other| order_matters(&sheet, step, other);
        !steps.iter().filter(|&&other| other != step).any(clashes)
    };
    if let Some(step) = steps.iter().copied().find(stands_alone) {
        take(game, fighter, upkeep, step);
    } else if steps.is_empty() {
        let refill = sheet.dice(Value::Action).into();
        game.set_pool(Pool::Action(fighter), refill, PoolCause::Refill);
        game.push(Frame::Judgement);
    } else {
        game.ask(fighter, Question::Upkeep(upkeep));
    }
}

fn take(game: &mut Game<impl Table>, fighter: FighterId, mut upkeep: Upkeep, step: UpkeepStep) {
    if let UpkeepStep::Tick(slot) = step {
        upkeep.ticked[usize::from(slot.0)] = true;
    }
    game.push(Frame::TurnStart(TurnStartStep::Continue(upkeep)));
    match step {
        UpkeepStep::End(slot) => lingering::end(game, fighter, slot),
        UpkeepStep::Tick(slot) => tick(game, fighter, slot),
    }
}

fn tick(game: &mut Game<impl Table>, fighter: FighterId, slot: EffectSlot) {
    let Some(effect) = game.fighter(fighter).effects.get(slot) else {
        return;
    };
    game.emit(|_| Event::EffectTicked { fighter, effect });
    let origin = effect.origin;
    match effect.status {
        Status::Ongoing { power } => soak::deliver(
            game,
            Blow {
                victim: fighter,
                source: BlowSource::Ongoing { power, origin },
            },
        ),
        Status::Regenerate(vital, amount) => game.heal(fighter, vital, amount, origin),
        Status::Modify(..) | Status::Lock(_) => {}
    }
}

/// The steps of this fighter's upkeep that are still to be taken.
pub fn steps_left(sheet: &Sheet, upkeep: Upkeep) -> Steps {
    let mut steps = Steps::new();
    for (slot, effect) in sheet.effects.iter() {
        if effect.status.ticks() && !upkeep.ticked[usize::from(slot.0)] {
            steps.push(UpkeepStep::Tick(slot));
        }
        if effect.expiry == Expiry::TurnStart(sheet.id) {
            steps.push(UpkeepStep::End(slot));
        }
    }
    steps
}

/// Whether taking two steps the other way round could change anything.
fn order_matters(sheet: &Sheet, a: UpkeepStep, b: UpkeepStep) -> bool {
    use Status::{Modify, Ongoing, Regenerate};
    use UpkeepStep::{End, Tick};

    let status = |slot| sheet.effects.get(slot).map(|effect| effect.status);
    let regenerates =
        |(_, effect): (_, Lingering)| matches!(effect.status, Regenerate(Vital::Stamina, _));
    let may_soak = sheet.stamina.0 > 0 || sheet.effects.iter().any(regenerates);
    match (a, b) {
        (End(_), End(_)) => false,
        (Tick(a), Tick(b)) => match status(a).zip(status(b)) {
            Some((Ongoing { power: a }, Ongoing { power: b })) => a != b && may_soak,
            // Life regained can lift a wound, and with it the most stamina that can be held.
            Some((Regenerate(a, _), Regenerate(b, _))) => {
                a != b && sheet.life.now < sheet.life.full
            }
            _ => true,
        },
        (Tick(ticking), End(ending)) | (End(ending), Tick(ticking)) => {
            match status(ticking).zip(status(ending)) {
                Some((Ongoing { .. }, Modify(Value::Protection, _))) => may_soak,
                Some((Regenerate(Vital::Stamina, _), Modify(value, _))) => feeds_stamina(value),
                Some((Regenerate(vital, _), _)) => ticking == ending && may_lack(sheet, vital),
                _ => ticking == ending,
            }
        }
    }
}

/// Whether there is, or during this upkeep could be, any of `vital` to restore.
fn may_lack(sheet: &Sheet, vital: Vital) -> bool {
    let makes_room = |(_, effect): (_, Lingering)| match effect.status {
        Status::Ongoing { .. } => true,
        Status::Lock(_) => false,
        Status::Modify(value, _) => vital == Vital::Stamina && feeds_stamina(value),
        Status::Regenerate(restores, _) => {
            (vital, restores) == (Vital::Stamina, Vital::Life) && may_lack(sheet, Vital::Life)
        }
    };
    let lacks = match vital {
        Vital::Life => sheet.life.now < sheet.life.full,
        Vital::Stamina => sheet.stamina.0 < sheet.dice(Value::Stamina),
    };
    lacks || sheet.effects.iter().any(makes_room)
}

fn feeds_stamina(value: Value) -> bool {
    let is_part = |stat| Value::Stamina.stats().contains(&stat);
    value == Value::Stamina || value.as_stat().is_some_and(is_part)
}
