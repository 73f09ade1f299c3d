//! The live match, as entities, components and resources. It runs with or without a window.
//!
//! [`spawn_match`] spawns the fighters. Each [`submit`] queues one command's work on the stack and runs the
//! [`Resolve`] schedule until a decision is due. The resulting events are left in [`PendingEvents`].

mod phases;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::rules::{self, Dice, FighterId, Refusal, Setup, Snapshot, Stack};
use phases::Resolve;
use table::LiveTable;

pub fn plugin(app: &mut App) {
    app.add_plugins(phases::plugin);
}

#[derive(Resource)]
struct MatchSetup(Arc<Setup>);

#[derive(Resource)]
struct MatchDice(Box<dyn Dice + Send + Sync>);

/// The entity of each fighter, by [`FighterId`].
#[derive(Resource)]
struct Roster(Vec<Entity>);

/// The events that [`take_events`] has not collected yet.
#[derive(Resource, Default)]
struct PendingEvents(Vec<rules::Event>);

/// Starts a match, in place of any that was under way, and plays to its first decision.
#[cfg(any(test, feature = "bench"))]
pub fn begin(world: &mut World, setup: Arc<Setup>, dice: impl Dice + Send + Sync + 'static) {
    spawn_match(world, Snapshot::opening(&setup), setup, dice);
    resolve(world);
}

/// Spawns the entities and resources of `state`, replacing any current match. It runs no phase.
pub fn spawn_match(
    world: &mut World,
    state: Snapshot,
    setup: Arc<Setup>,
    dice: impl Dice + Send + Sync + 'static,
) {
    end(world);
    let fighters = (0..).map(FighterId).zip(state.fighters);
    let roster = fighters.map(|fighter| world.spawn(fighter).id()).collect();
    world.insert_resource(Roster(roster));
    world.insert_resource(state.board);
    world.insert_resource(state.holds);
    world.insert_resource(state.mana);
    world.insert_resource(state.order);
    world.insert_resource(state.turn);
    world.insert_resource(state.stack);
    world.insert_resource(MatchSetup(setup));
    world.insert_resource(PendingEvents::default());
    replace_dice(world, dice);
}

pub fn replace_dice(world: &mut World, dice: impl Dice + Send + Sync + 'static) {
    world.insert_resource(MatchDice(Box::new(dice)));
}

/// Replaces the match's setup. Every id must keep its meaning.
pub fn replace_setup(world: &mut World, setup: Arc<Setup>) {
    world.insert_resource(MatchSetup(setup));
}

/// Despawns the fighters of the match, if there is one, and forgets its uncollected events.
pub fn end(world: &mut World) {
    world.remove_resource::<PendingEvents>();
    let roster = world.remove_resource::<Roster>();
    for fighter in roster.into_iter().flat_map(|roster| roster.0) {
        world.despawn(fighter);
    }
}

/// Carries out a command, and plays on to the next decision or the end.
pub fn submit(world: &mut World, command: rules::Command) -> Result<(), Refusal> {
    let accept = |In(command), mut table: LiveTable| table.game().accept(command);
    let accepted = world.run_system_cached_with(accept, command);
    accepted.unwrap_or(Err(Refusal::MatchOver))?;
    resolve(world);
    Ok(())
}

/// Collects what has happened since this was last called.
pub fn take_events(world: &mut World) -> Vec<rules::Event> {
    let pending = world.get_resource_mut::<PendingEvents>();
    pending.map_or_else(Vec::new, |mut pending| std::mem::take(&mut pending.0))
}

/// A flat copy of the match, for agents and previews.
pub fn snapshot(world: &mut World) -> Option<Snapshot> {
    let copy = |mut table: LiveTable| Snapshot::of(&table.game().table);
    world.run_system_cached(copy).ok()
}

/// Plays on to the next decision or the end.
pub fn resolve(world: &mut World) {
    while world.resource::<Stack>().is_busy() {
        world.run_schedule(Resolve);
    }
}
