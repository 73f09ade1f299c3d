//! A40 and T26: an action is readied, and taken just after its trigger.
//!
//! Only what a fighter does in their own turn is a trigger, so reactions never trigger reactions.

use super::reach;
use crate::rules::{
    Action, ActionSource, Attack, AttackStep, Beside, Cell, DeclaredAction, Event, FighterId,
    FighterSet, Frame, Game, Pool, Question, Readied, ReadyStep, Ruleset, Sheet, State, Table,
    Target, Trigger, arena, tactics,
};

pub fn run(game: &mut Game<impl Table>, step: ReadyStep) {
    let actor = game.table.turn().fighter;
    match step {
        ReadyStep::Set(readied) => {
            game.spend(Pool::Action(actor), readied.dice);
            game.table.fighter_mut(actor).reserve.readied = Some(readied);
            game.emit(|_| Event::Readied(actor, readied));
        }
        ReadyStep::CheckTriggers {
            declared,
            from,
            already,
        } => {
            let is_triggered = |&(readier, readied): &(FighterId, Readied)| {
                !already.contains(readier)
                    && (meets_position_trigger(game, readier, readied)
                        || meets_action_trigger(game, readied.watch.trigger, declared, from))
            };
            let readiers = watchers(game)
                .filter(is_triggered)
                .map(|(readier, _)| readier)
                .collect();
            offer(game, readiers);
        }
        ReadyStep::Offer(readiers) => offer(game, readiers),
        ReadyStep::Take(declared) => take(game, declared),
    }
}

/// Pushes a frame that checks for triggers once `declared` is done. Call it before pushing the action's own frames.
pub fn watch(game: &mut Game<impl Table>, declared: DeclaredAction) {
    if declared.fighter != game.table.turn().fighter || watchers(game).next().is_none() {
        return;
    }
    let in_place =
        watchers(game).filter(|&(readier, readied)| meets_position_trigger(game, readier, readied));
    let already = in_place.map(|(readier, _)| readier).collect();
    let from = game.fighter(declared.fighter).cell();
    game.push(Frame::Ready(ReadyStep::CheckTriggers {
        declared,
        from,
        already,
    }));
}

pub(super) fn lapse(game: &mut Game<impl Table>, fighter: FighterId) {
    if game
        .table
        .fighter_mut(fighter)
        .reserve
        .readied
        .take()
        .is_some()
    {
        game.emit(|_| Event::ReadyLapsed(fighter));
    }
}

/// The enemies who have readied an action against the fighter whose turn it is.
fn watchers<'g>(game: &'g Game<impl State>) -> impl Iterator<Item = (FighterId, Readied)> + 'g {
    let actor = game.fighter(game.table.turn().fighter);
    game.fighters().filter_map(move |other| {
        let readied = other.reserve.readied?;
        let is_watched = readied.watch.enemy.is_none_or(|enemy| enemy == actor.id);
        (is_watched && other.team() != actor.team()).then_some((other.id, readied))
    })
}

/// Whether the fighter whose turn it is stands where they meet the readier's band, sight or reach trigger.
fn meets_position_trigger(game: &Game<impl State>, readier: FighterId, readied: Readied) -> bool {
    let actor = game.table.turn().fighter;
    let (here, there) = (game.fighter(readier).cell(), game.fighter(actor).cell());
    let is_for_enemies = |&source: &ActionSource| {
        matches!(
            reach::target_of(game.setup, source),
            Target::Enemy
                | Target::AllEnemies
                | Target::Area(_)
                | Target::Line
                | Target::Cone
                | Target::Wall(_)
                | Target::Around(_)
                | Target::Chain { .. }
        )
    };
    match (
        readied.watch.trigger,
        readied.action.source().filter(is_for_enemies),
    ) {
        (Trigger::Enters(band), _) => game.band(readier, actor) == band,
        (Trigger::IntoSight, _) => game.table.board().has_sight(here, there),
        (Trigger::IntoReach, Some(source)) => reach::check_cells(game, source, here, there).is_ok(),
        (Trigger::IntoReach, None) if readied.action == Action::Charge(actor) => {
            !game.aims_for(readier, readied.action).is_empty()
        }
        (Trigger::IntoReach, None) => !reach::strikes(game, readier, here, actor).is_empty(),
        _ => false,
    }
}

fn meets_action_trigger(
    game: &Game<impl State>,
    trigger: Trigger,
    declared: DeclaredAction,
    from: Cell,
) -> bool {
    match (trigger, declared.action) {
        (Trigger::Moves, _) => game.fighter(declared.fighter).cell() != from,
        // A spell attacks only once it has been cast and has survived dispelling (A23).
        (Trigger::Attacks, Action::Cast(..)) => false,
        (Trigger::Attacks, Action::SpellAttack) => true,
        (Trigger::Attacks, action) => action
            .source()
            .is_some_and(|source| game.setup.attack(source).is_some()),
        (Trigger::Casts, Action::Cast(..) | Action::Use(_)) => true,
        (Trigger::OpensDoor, Action::Door) => game
            .table
            .board()
            .floor()
            .contains(game.cell_of(declared.aim, declared.fighter)),
        _ => false,
    }
}

/// Lets the next of `readiers` react. A readier who cannot take their action is skipped, and stays ready.
fn offer(game: &mut Game<impl Table>, readiers: FighterSet) {
    let actor = game.table.turn().fighter;
    let can_react = |readier: &Sheet| {
        readier.is_standing()
            && readier
                .reserve
                .readied
                .is_some_and(|readied| match game.ruleset() {
                    Ruleset::Arena => {
                        arena::actions::can_attack(game, readier, readied.action, actor)
                    }
                    Ruleset::Tactics => tactics::actions::can_take(game, readier, readied.action),
                })
    };
    let next = game
        .first_of(readiers, can_react)
        .filter(|_| game.fighter(actor).is_standing());
    let Some((fighter, readied)) =
        next.and_then(|id| Some((id, game.fighter(id).reserve.readied?)))
    else {
        return;
    };
    game.push(Frame::Ready(ReadyStep::Offer(readiers.without(fighter))));
    match game.ruleset() {
        Ruleset::Arena => take(
            game,
            DeclaredAction {
                fighter,
                action: readied.action,
                aim: actor.into(),
            },
        ),
        Ruleset::Tactics => game.ask(fighter, Question::React),
    }
}

fn take(game: &mut Game<impl Table>, declared: DeclaredAction) {
    let DeclaredAction {
        fighter,
        action,
        aim,
    } = declared;
    let readied = game.table.fighter_mut(fighter).reserve.readied.take();
    game.emit(|_| Event::ReadyTaken(fighter));
    if game.ruleset() == Ruleset::Arena {
        let attack = Attack::new(fighter, action.source().unwrap_or(ActionSource::Body), aim);
        let free = readied.map_or(0, |readied| readied.dice);
        return game.push(Frame::Attack(AttackStep::Declare {
            attack,
            paid: 0,
            free,
        }));
    }
    // The move puts the readier's next turn a whole round away, which limits them to one reaction a round.
    let actor = game.table.turn().fighter;
    game.table
        .order_mut()
        .move_beside(fighter, Beside::Before, actor);
    game.emit(|game| Event::OrderSet(game.table.order().clone()));
    tactics::actions::begin(game, declared);
}
