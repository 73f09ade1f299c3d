//! A34 and T4: the steps with which a turn starts, and whether their order can matter.

use arrayvec::ArrayVec;

use crate::rules::{
    EFFECT_SLOTS, Expiry, Lingering, Ruleset, Sheet, Status, Upkeep, UpkeepStep, Value, Vital,
};

pub type Steps = ArrayVec<UpkeepStep, { 2 * EFFECT_SLOTS }>;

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
pub(super) fn order_matters(sheet: &Sheet, done: Upkeep, a: UpkeepStep, b: UpkeepStep) -> bool {
    match sheet.setup.rules.ruleset() {
        Ruleset::Arena => matters_in_arena(sheet, a, b),
        Ruleset::Tactics => matters_in_tactics(sheet, done, a, b),
    }
}

fn matters_in_tactics(sheet: &Sheet, done: Upkeep, a: UpkeepStep, b: UpkeepStep) -> bool {
    use UpkeepStep::{End, Tick};
    let (mut lost, mut regained) = (0, 0);
    for (slot, effect) in sheet.effects.iter() {
        match effect.status {
            status if status.ticks() && done.ticked[usize::from(slot.0)] => {}
            Status::Ongoing { power } => lost += i32::from(power),
            Status::Regenerate(_, amount) => regained += i32::from(amount),
            _ => {}
        }
    }
    let (now, full) = (i32::from(sheet.life.now), i32::from(sheet.life.full));
    let harms = |slot| {
        sheet
            .effects
            .get(slot)
            .is_some_and(|effect| effect.status.is_harmful())
    };
    now > 0
        && match (a, b) {
            (End(_), End(_)) => false,
            // The result is the same in either order, unless hit points would be clamped at 0 or at full.
            (Tick(a), Tick(b)) => harms(a) != harms(b) && (lost >= now || now + regained > full),
            (Tick(ticking), End(ending)) | (End(ending), Tick(ticking)) => {
                ticking == ending && (lost > 0 || now < full)
            }
        }
}

fn matters_in_arena(sheet: &Sheet, a: UpkeepStep, b: UpkeepStep) -> bool {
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
            // Regaining life can remove a wound, which raises the stamina limit.
            Some((Regenerate(a, _), Regenerate(b, _))) => {
                a != b && sheet.life.now < sheet.life.full
            }
            _ => true,
        },
        (Tick(ticking), End(ending)) | (End(ending), Tick(ticking)) => {
            match status(ticking).zip(status(ending)) {
                Some((Ongoing { .. }, Modify(Value::Protection, _))) => may_soak,
                Some((Regenerate(Vital::Stamina, _), Modify(value, _))) => affects_stamina(value),
                Some((Regenerate(vital, _), _)) => ticking == ending && may_lack(sheet, vital),
                _ => ticking == ending,
            }
        }
    }
}

/// Whether `vital` is below its maximum, or could fall below it during this upkeep.
fn may_lack(sheet: &Sheet, vital: Vital) -> bool {
    let makes_room = |(_, effect): (_, Lingering)| match effect.status {
        Status::Ongoing { .. } => true,
        Status::Lock(_) | Status::Grabbing(_) | Status::Running => false,
        Status::Named(_) => true,
        Status::Modify(value, _) => vital == Vital::Stamina && affects_stamina(value),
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

fn affects_stamina(value: Value) -> bool {
    let is_part = |stat| Value::Stamina.stats().contains(&stat);
    value == Value::Stamina || value.as_stat().is_some_and(is_part)
}
