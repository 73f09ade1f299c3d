//! A36 and T2: who has won.

use super::grab;
use crate::rules::common::statuses;
use crate::rules::{
    Ending, Event, Frame, Game, LifeCause, Outcome, Question, Ruleset, Sheet, Side, State, Table,
    TurnEndStep,
};

/// Runs after each whole action, and after the start of a turn.
pub fn run(game: &mut Game<impl Table>) {
    if finish_if_decided(game, Ending::LastStanding) {
        return;
    }
    let fighter = game.table.turn().fighter;
    // A41. In Tactics free actions may still follow a charge.
    let is_over = game.table.turn().has_charged && game.ruleset() == Ruleset::Arena;
    if game.fighter(fighter).is_standing() && !is_over {
        game.ask(fighter, Question::Act);
    } else {
        game.push(Frame::TurnEnd(TurnEndStep::Begin));
    }
}

/// Whether a side still has a standing fighter who was not summoned.
pub fn is_in_match(game: &Game<impl State>, side: Side) -> bool {
    counted(game, side).any(|fighter| fighter.is_standing())
}

/// What the judges compare, in order: standing fighters, life, stamina.
pub fn score(game: &Game<impl State>, side: Side) -> [u32; 3] {
    counted(game, side).fold([0; 3], |[standing, life, stamina], fighter| {
        [
            standing + u32::from(fighter.is_standing()),
            life + u32::from(fighter.life.now),
            stamina + u32::from(fighter.stamina.0),
        ]
    })
}

fn counted<'g>(game: &'g Game<impl State>, side: Side) -> impl Iterator<Item = Sheet<'g>> {
    game.living()
        .filter(move |fighter| fighter.own_side() == side && !fighter.identity.summoned)
}

pub(super) fn call_judges(game: &mut Game<impl Table>) {
    let scores = Side::ALL.map(|side| score(game, side));
    let best = scores.iter().max();
    let mut leaders = (Side::ALL.into_iter()).filter(|side| Some(&scores[side.index()]) == best);
    let winner = leaders.next().filter(|_| leaders.next().is_none());
    finish(game, winner, Ending::Judges);
}

/// Removes the side's fighters from the match. Returns whether that ended it.
pub(super) fn concede(game: &mut Game<impl Table>, side: Side) -> bool {
    game.emit(|_| Event::Conceded(side));
    for fighter in game.fighter_ids() {
        if game.fighter(fighter).own_side() == side {
            game.table.fighter_mut(fighter).stance.is_out = true;
            game.change_life(fighter, -i32::from(u8::MAX), LifeCause::Withdrawal);
        }
    }
    game.fighter_ids()
        .for_each(|fighter| statuses::settle(game, fighter));
    grab::end_broken(game);
    finish_if_decided(game, Ending::Concession)
}

pub(super) fn finish_if_decided(game: &mut Game<impl Table>, ending: Ending) -> bool {
    let mut sides = (Side::ALL.into_iter()).filter(|&side| is_in_match(game, side));
    let (winner, rival) = (sides.next(), sides.next());
    if rival.is_none() {
        finish(game, winner, ending);
    }
    rival.is_none()
}

fn finish(game: &mut Game<impl Table>, winner: Option<Side>, ending: Ending) {
    let outcome = Outcome { winner, ending };
    *game.table.stack_mut() = Frame::Over(outcome).into();
    game.emit(|_| Event::Finished(outcome));
}
