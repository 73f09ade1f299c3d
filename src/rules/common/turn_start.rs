//! A8, A10, A34 and T4: a turn starts with upkeep, the end of locks, and fresh dice or actions.

use super::upkeep::{order_matters, steps_left};
use super::{lingering, moments, ready};
use crate::rules::arena::soak;
use crate::rules::common::ground;
use crate::rules::{
    Activation, ArenaRules, Blow, BlowSource, EffectSlot, Event, Expiry, FighterId, Frame, Game,
    LifeCause, Locks, Moment, Pool, PoolCause, Question, Rules, Ruleset, Status, Table,
    TurnStartStep, Upkeep, UpkeepStep, Value, tactics,
};

pub fn run(game: &mut Game<impl Table>, step: TurnStartStep) {
    let fighter = game.table.turn().fighter;
    match step {
        TurnStartStep::Begin => begin(game, fighter),
        TurnStartStep::Continue(upkeep) => continue_upkeep(game, fighter, upkeep),
        TurnStartStep::Take(upkeep, step) => take(game, fighter, upkeep, step),
    }
}

fn begin(game: &mut Game<impl Table>, fighter: FighterId) {
    game.emit(|_| Event::TurnStarted(fighter));
    game.table.fighter_mut(fighter).spellbook.begin_turn();
    game.table.fighter_mut(fighter).powers.begin_turn();
    ready::lapse(game, fighter);
    if std::mem::take(game.table.fighter_mut(fighter).locks) != Locks::default() {
        game.emit(|_| Event::Unlocked(fighter));
    }
    game.table.stack_mut().reset_moments();
    game.push(Frame::TurnStart(TurnStartStep::Continue(Upkeep::default())));
    ground::end_where(game, |expiry| expiry == Expiry::TurnStart(fighter));
    // Effects that end on other fighters cannot affect this upkeep, so the player is never asked to order them.
    lingering::end_where(game, |bearer, expiry| {
        bearer != fighter && expiry == Expiry::TurnStart(fighter)
    });
}

fn continue_upkeep(game: &mut Game<impl Table>, fighter: FighterId, upkeep: Upkeep) {
    let sheet = game.fighter(fighter);
    if !sheet.is_alive() {
        return game.push(Frame::Judgement);
    }
    let steps = steps_left(&sheet, upkeep);
    let is_independent = |&step: &UpkeepStep| {
        let clashes = |&other| order_matters(&sheet, upkeep, step, other);
        !steps.iter().filter(|&&other| other != step).any(clashes)
    };
    if let Some(step) = steps.iter().copied().find(is_independent) {
        take(game, fighter, upkeep, step);
    } else if steps.is_empty() {
        game.push(Frame::Judgement);
        refresh(game, fighter);
    } else {
        game.ask(fighter, Question::Upkeep(upkeep));
    }
}

fn refresh(game: &mut Game<impl Table>, fighter: FighterId) {
    let sheet = game.fighter(fighter);
    match game.rules() {
        Rules::Arena(ArenaRules { tournament, .. }) => {
            let is_sure = tournament.switches.sure_refill && sheet.is_standing();
            let least = if is_sure { tournament.least_refill } else { 0 };
            let refill = sheet.dice(Value::Action).max(least);
            game.set_pool(Pool::Action(fighter), refill.into(), PoolCause::Refill);
        }
        Rules::Tactics(_) if sheet.is_standing() => {
            tactics::actions::grant(game);
            tactics::powers::queue_triggers(game, Activation::TurnStart);
        }
        Rules::Tactics(_) => {}
    }
    moments::queue(game, fighter, Moment::TurnStarts, fighter);
    if game.table.order().round
        == game
            .setup
            .entrants
            .get(fighter.index())
            .map_or(1, |it| it.arrives)
    {
        moments::queue(game, fighter, Moment::FirstTurn, fighter);
    }
    ground::act(game, fighter, Moment::TurnStarts);
}

fn take(game: &mut Game<impl Table>, fighter: FighterId, mut upkeep: Upkeep, step: UpkeepStep) {
    if let UpkeepStep::Tick(slot) = step {
        upkeep.ticked[usize::from(slot.0)] = true;
    }
    game.push(Frame::TurnStart(TurnStartStep::Continue(upkeep)));
    match step {
        UpkeepStep::End(slot) => lingering::expire(game, fighter, slot),
        UpkeepStep::Tick(slot) => tick(game, fighter, slot),
    }
}

fn tick(game: &mut Game<impl Table>, fighter: FighterId, slot: EffectSlot) {
    let Some(effect) = game.fighter(fighter).effects.get(slot) else {
        return;
    };
    let is_tactics = game.ruleset() == Ruleset::Tactics;
    // T4: the downed do not regenerate, and have no hit points left to lose.
    if is_tactics && !game.fighter(fighter).is_standing() {
        return;
    }
    game.emit(|_| Event::EffectTicked { fighter, effect });
    let origin = effect.origin;
    match effect.status {
        Status::Ongoing { power } if is_tactics => {
            game.change_life(fighter, -i32::from(power), LifeCause::Hit(origin))
        }
        Status::Ongoing { power } => soak::deliver(
            game,
            Blow {
                victim: fighter,
                source: BlowSource::Ongoing { power, origin },
            },
        ),
        Status::Regenerate(vital, amount) => game.heal(fighter, vital, amount, origin),
        _ => {}
    }
}
