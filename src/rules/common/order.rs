//! A39, T25 and T32: rounds open and close, and the turn passes from one fighter to the next.

use super::goals::{self, When};
use super::{entering, judgement, lingering};
use crate::rules::common::ground;
use crate::rules::{
    Beside, Event, Expiry, FighterId, FighterSet, Frame, Game, OrderStep, Place, Question, Refusal,
    Ruleset, State, Table, Turn, TurnEndStep, TurnStartStep, tactics,
};

pub fn run(game: &mut Game<impl Table>, step: OrderStep) {
    match step {
        OrderStep::OfferPlaces(from) => entering::offer_places(game, from),
        OrderStep::OpenRound => open_round(game),
        OrderStep::JudgeRound => judge_round(game),
        OrderStep::Delay => delay(game),
        OrderStep::OfferStepIn(delayers) => offer_step_in(game, delayers),
        OrderStep::StepIn(fighter) => step_in(game, fighter),
        OrderStep::CloseRound => close_round(game),
        OrderStep::PassFrom(_) if judgement::finish_if_decided(game, When::InPlay) => {}
        OrderStep::PassFrom(place) => pass_turn(game, place.into()),
    }
}

fn open_round(game: &mut Game<impl Table>) {
    game.table.order_mut().round += 1;
    let round = game.table.order().round;
    game.emit(|_| Event::RoundStarted(round));
    entering::arrive(game);
    ground::lay_recurring(game);
    match game.ruleset() {
        Ruleset::Arena => game.push(Frame::ManaRoll),
        Ruleset::Tactics if round == 1 => game.push(Frame::Initiative),
        Ruleset::Tactics => {
            assign_missing_initiative(game);
            pass_turn(game, 0);
        }
    }
}

/// T3: initiative is rolled only once, so fighters summoned since then go last.
fn assign_missing_initiative(game: &mut Game<impl Table>) {
    let places = &mut game.table.order_mut().places;
    if places.iter().all(|place| place.initiative.is_some()) {
        return;
    }
    let lowest = places.iter().filter_map(|place| place.initiative).min();
    for place in places {
        place.initiative = place.initiative.or(lowest);
    }
    game.emit(|game| Event::OrderSet(game.table.order().clone()));
}

pub fn check_delay(game: &Game<impl State>) -> Result<(), Refusal> {
    Refusal::TooLateToDelay.unless(!game.table.turn().is_committed)?;
    let waiting = game.first_of(game.table.order().delayers(), |sheet| sheet.is_standing());
    Refusal::NoLaterTurn.unless(has_later_turn(game) || waiting.is_some())
}

/// Whether a turn is yet to begin in this round.
pub fn has_later_turn(game: &Game<impl State>) -> bool {
    let takes_turn =
        |place: &Place| place.initiative.is_some() && game.fighter(place.fighter).is_alive();
    game.table
        .order()
        .after(game.table.turn().fighter)
        .iter()
        .any(takes_turn)
}

fn delay(game: &mut Game<impl Table>) {
    let Turn {
        fighter, number, ..
    } = game.table.turn();
    let mut offered = game.table.order().delayers();
    // The last fighter of the round can wait only for other delayers, and must not lose the turn if they all pass.
    if !has_later_turn(game) {
        offered = offered.with(fighter);
    }
    game.table.order_mut().place_mut(fighter).delayed = Some(number);
    game.emit(|_| Event::Delayed(fighter));
    offer_step_in(game, offered);
}

/// Delayers keep their old places until they step in, so they are asked in their old order.
pub(super) fn offer_step_in(game: &mut Game<impl Table>, delayers: FighterSet) {
    let Some(fighter) = game.first_of(delayers, |sheet| sheet.is_standing()) else {
        return pass_turn(
            game,
            game.table.order().position(game.table.turn().fighter) + 1,
        );
    };
    game.push(Frame::Order(OrderStep::OfferStepIn(
        delayers.without(fighter),
    )));
    game.ask(fighter, Question::StepIn);
}

fn step_in(game: &mut Game<impl Table>, fighter: FighterId) {
    let last = game.table.turn().fighter;
    if fighter != last {
        game.table
            .order_mut()
            .move_beside(fighter, Beside::After, last);
    }
    game.emit(|game| Event::OrderSet(game.table.order().clone()));
    resume(game, fighter, false);
    game.emit(|_| Event::SteppedIn(fighter));
    if game.ruleset() == Ruleset::Tactics {
        tactics::actions::grant(game);
    }
    game.push(Frame::Judgement);
}

fn resume(game: &mut Game<impl Table>, fighter: FighterId, has_lapsed: bool) {
    let mut turn = game.table.turn();
    turn.resume(game.table.order_mut().place_mut(fighter), has_lapsed);
    *game.table.turn_mut() = turn;
}

/// Gives the turn to the first fighter from `place` on who takes one, or else closes the round.
pub(super) fn pass_turn(game: &mut Game<impl Table>, place: usize) {
    for place in place..game.table.order().places.len() {
        let Place {
            fighter,
            initiative,
            ..
        } = game.table.order().places[place];
        if !game.fighter(fighter).is_alive() {
            let is_due = |expiry| matches!(expiry, Expiry::TurnStart(of) | Expiry::TurnEnd { of, .. } if of == fighter);
            game.push(Frame::Order(OrderStep::PassFrom(place as u8 + 1)));
            lingering::end_where(game, |_, expiry| is_due(expiry));
            return ground::end_where(game, is_due);
        } else if initiative.is_some() {
            game.table.turn_mut().pass_to(fighter);
            return game.push(Frame::TurnStart(TurnStartStep::Begin));
        }
    }
    close_round(game);
}

/// Ends the round. A delayed turn that was never resumed is ended first, and its end calls this again.
fn close_round(game: &mut Game<impl Table>) {
    if let Some(fighter) = game.first_of(game.table.order().delayers(), |_| true) {
        resume(game, fighter, true);
        game.emit(|_| Event::DelayLapsed(fighter));
        game.push(Frame::TurnEnd(TurnEndStep::Begin));
    } else {
        game.push(Frame::Order(OrderStep::JudgeRound));
        ground::end_where(game, |expiry| expiry == Expiry::RoundEnd);
    }
}

fn judge_round(game: &mut Game<impl Table>) {
    goals::count_holds(game);
    if [When::RoundEnds, When::RoundIsOver]
        .into_iter()
        .any(|when| judgement::finish_if_decided(game, when))
    {
        return;
    }
    if game.table.order().round >= game.rules().round_limit() {
        judgement::call_judges(game);
    } else {
        game.push(Frame::Order(OrderStep::OpenRound));
    }
}
