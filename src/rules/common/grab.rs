//! A43, T11 and T29: grabs. A grab is stored as a lingering effect on the grabber.

use super::lingering;
use crate::rules::{
    ActionSource, Duration, EffectSlot, Expiry, FighterId, Game, Refusal, Sheet, State, Status,
    Table, Whose,
};

/// Starts or sustains a grab, until the end of the grabber's next turn.
pub fn hold(game: &mut Game<impl Table>, grabber: FighterId, target: FighterId) {
    // Their side may have conceded while the counter was being chosen.
    if !game.fighter(grabber).is_standing() {
        return;
    }
    let lasts = Duration::UntilNextTurnEnds(Whose::Caster);
    lingering::start(
        game,
        (grabber, ActionSource::Grab),
        grabber,
        Status::Grabbing(target),
        lasts,
    );
}

pub fn release(game: &mut Game<impl Table>, grabber: FighterId) {
    lingering::end(game, grabber, EffectSlot::GRAB);
}

/// Ends every grab that can no longer be held. Call it whenever a fighter has moved or fallen.
pub fn end_broken(game: &mut Game<impl Table>) {
    for grabber in game.fighter_ids() {
        let sheet = game.fighter(grabber);
        let is_broken = |target| {
            !sheet.is_standing()
                || !game.fighter(target).is_alive()
                || !game.are_touching(grabber, target)
        };
        if sheet.grabbing().is_some_and(is_broken) {
            release(game, grabber);
        }
    }
}

pub fn is_grabbed(game: &Game<impl State>, fighter: FighterId) -> bool {
    game.fighters()
        .any(|other| other.grabbing() == Some(fighter))
}

/// Sustaining is refused if the grab already outlasts this turn.
pub fn check_sustain(game: &Game<impl State>, grabber: &Sheet) -> Result<(), Refusal> {
    let expiry = grabber
        .effects
        .get(EffectSlot::GRAB)
        .map(|grab| grab.expiry);
    let now = game.table.turn().number;
    Refusal::AlreadySustained
        .unless(matches!(expiry, Some(Expiry::TurnEnd { from, .. }) if from <= now))
}
