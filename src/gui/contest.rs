//! The match being played: who sits where, and how their commands reach the rules.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use rand::{TryRng, rngs::SysRng};

use super::screens::{Overlay, Screen};
use super::view::Playback;
use super::{FrameStep, Plan};
use crate::ai::{Mind, Seat};
use crate::content::Library;
use crate::rules::{
    Action, Command, Decision, Generator, Look, Question, RollKind, Setup, Side, Snapshot,
};
use crate::text::{Line, Text, Tone, tr};
use crate::{battle, odds};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Submit>()
        .add_systems(OnEnter(Screen::Starting), start_match)
        .add_systems(OnExit(Screen::Battle), battle::end)
        .add_systems(
            Update,
            (
                reload_sandbox,
                decide_without_asking.run_if(in_state(Overlay::None)),
                submit_commands,
            )
                .chain()
                .in_set(FrameStep::Decide),
        );
}

/// Takes the place of the plan's seed for the next match only: a restart or a rematch.
#[derive(Resource)]
pub struct NextSeed(pub u64);

/// Asks for commands to be carried out: one, or the two that ready an action.
#[derive(Message)]
pub struct Submit(pub Vec<Command>);

impl Submit {
    pub fn one(command: Command) -> Self {
        Self(vec![command])
    }
}

#[derive(Resource)]
pub struct Contest {
    pub setup: Arc<Setup>,
    pub seed: u64,
    /// Counts the commands that have been carried out, and the reloads of a sandbox.
    pub changes: u32,
    /// A Workshop battle, which follows changes to its spells and gear.
    pub is_sandbox: bool,
    seats: [Seat; Side::ALL.len()],
    /// The live match, which is ahead of the screen while events are being replayed.
    now: Snapshot,
    /// The AI's answer to the decision at hand. It is worked out on another thread, starting while
    /// the last command is still being shown.
    thought: Option<Task<Option<Command>>>,
}

impl Contest {
    pub fn look(&self) -> Look<'_> {
        self.now.look(&self.setup)
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.seats[side.index()]
    }

    pub fn humans(&self) -> impl Iterator<Item = Side> {
        self.setup
            .sides()
            .filter(|&side| self.seat(side) == Seat::Human)
    }

    /// The one human side, unless there are several or none.
    pub fn only_human(&self) -> Option<Side> {
        self.humans().next().filter(|_| self.humans().count() == 1)
    }

    /// What another thread needs in order to think about the decision at hand.
    pub fn for_thinking(&self) -> (Mind, Arc<Setup>, Snapshot) {
        (
            Mind::after(self.seed, self.changes.into()),
            self.setup.clone(),
            self.now.clone(),
        )
    }

    /// Any earlier thought is dropped, which calls it off.
    fn start_thinking(&mut self) {
        let game = self.look();
        let seat = game
            .decision()
            .map(|asked| self.seat(game.fighter(asked.fighter).side()));
        let Some(Seat::Ai(style)) = seat else {
            self.thought = None;
            return;
        };
        let (mut mind, setup, state) = self.for_thinking();
        self.thought = Some(
            AsyncComputeTaskPool::get()
                .spawn(async move { mind.choose(style, &state.look(&setup)) }),
        );
    }

    fn finish_thinking(&mut self) -> Option<Command> {
        let command = check_ready(self.thought.as_mut()?)?;
        self.thought = None;
        command
    }

    /// The decision at hand, if it is a human's and offers a real choice.
    pub fn human_decision(&self) -> Option<Decision> {
        let game = self.look();
        let decision = game.decision()?;
        let is_human = self.seat(game.fighter(decision.fighter).side()) == Seat::Human;
        (is_human && forced_command(&game).is_none()).then_some(decision)
    }
}

/// The only sensible command, where there is nothing to choose: ending a turn with nothing left
/// to do, or passing up a roll that cannot succeed.
fn forced_command(game: &Look) -> Option<Command> {
    let is_hopeless = |action: Action| {
        let most = game.dice_range(action).map_or(0, |range| *range.end());
        odds::forecast(game, action.with(most)).is_some_and(|odds| odds.success == 0.0)
    };
    let action = match game.decision()?.question {
        Question::Act if game.legal_actions().eq([Action::EndTurn]) => Action::EndTurn,
        Question::Counter(_) if is_hopeless(Action::Counter) => Action::Pass,
        Question::Soak(_) if is_hopeless(Action::Soak) => Action::Pass,
        // Even a hopeless dispel burns mana, which matters while the caster could use it.
        Question::Dispel(_) if is_hopeless(Action::Dispel) && !may_cast_again(game) => Action::Pass,
        _ => return None,
    };
    Some(action.alone())
}

fn may_cast_again(game: &Look) -> bool {
    let turn = game.table.turn;
    turn.casts < game.arena_rules().magic.casts_per_turn
        && !game.fighter(turn.fighter).is_locked(RollKind::Casting)
}

fn start_match(world: &mut World) {
    let plan = world.resource::<Plan>().clone();
    // The set-up screen says what is wrong with a plan that cannot be played.
    let Ok(setup) = plan
        .setup(&world.resource::<Library>().content, world.resource())
        .map(Arc::new)
    else {
        return world.resource_mut::<NextState<Screen>>().set(Screen::Setup);
    };
    let next_seed = world.remove_resource::<NextSeed>().map(|next| next.0);
    let seed = next_seed.or(plan.seed).unwrap_or_else(fresh_seed);
    battle::begin(world, setup.clone(), Generator::new(seed));
    world.insert_resource(Playback::new(setup.clone()));
    world.insert_resource(Contest {
        now: Snapshot::opening(&setup),
        setup,
        seed,
        changes: 0,
        is_sandbox: plan.sandbox.is_some(),
        seats: plan.seats,

        thought: None,
    });
    collect_results(world);
    world
        .resource_mut::<NextState<Screen>>()
        .set(Screen::Battle);
}

/// Short enough to read off the screen and type in again.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default() % 1_000_000_000
}

/// Waits for a moment between two actions, when no frame on the stack refers to a spell.
fn reload_sandbox(
    mut commands: Commands,
    mut contest: ResMut<Contest>,
    mut playback: ResMut<Playback>,
    library: Res<Library>,
    text: Res<Text>,
    mut is_due: Local<bool>,
) {
    *is_due = contest.is_sandbox && (*is_due || library.is_changed());
    let is_between_actions = contest
        .look()
        .decision()
        .is_some_and(|asked| asked.question == Question::Act);
    if !(*is_due && is_between_actions && playback.is_idle()) {
        return;
    }
    *is_due = false;
    let setup = library.content.refreshed(&contest.setup);
    if (&setup.spells, &setup.gear) == (&contest.setup.spells, &contest.setup.gear) {
        return;
    }
    let setup = Arc::new(setup);
    (contest.setup, playback.setup) = (setup.clone(), setup.clone());
    contest.changes += 1;
    contest.start_thinking();
    playback.log.push(Line {
        text: tr!(text, "log-reloaded"),
        tone: Tone::Warning,
    });
    commands.queue(|world: &mut World| battle::replace_setup(world, setup));
}

/// Moves for the AI, and for a human who has no real choice.
fn decide_without_asking(
    mut contest: ResMut<Contest>,
    mut playback: ResMut<Playback>,
    text: Res<Text>,
    mut submit: MessageWriter<Submit>,
) {
    let game = contest.look();
    let Some(decision) = game.decision().filter(|_| playback.is_idle()) else {
        return;
    };
    let command = match contest.seat(game.fighter(decision.fighter).side()) {
        Seat::Ai(_) => contest.finish_thinking(),
        Seat::Human => forced_command(&game).inspect(|command| {
            if command.action == Action::Pass {
                let (text, tone) = (tr!(text, "log-hopeless"), Tone::Quiet);
                playback.log.push(Line { text, tone });
            }
        }),
    };
    submit.write_batch(command.map(Submit::one));
}

fn submit_commands(world: &mut World) {
    // Only the first: any other was meant for the same decision, which it has now answered.
    let first = world.resource_mut::<Messages<Submit>>().drain().next();
    for command in first.into_iter().flat_map(|submit| submit.0) {
        match battle::submit(world, command) {
            Ok(()) => {
                world.resource_mut::<Contest>().changes += 1;
                collect_results(world);
            }
            // A reload can come between a click and its command. The prompt simply asks again.
            Err(refusal) => return warn!("{command:?} was refused: {refusal:?}"),
        }
    }
}

fn collect_results(world: &mut World) {
    let events = battle::take_events(world);
    world.resource_mut::<Playback>().enqueue(events);
    if let Some(now) = battle::snapshot(world) {
        let mut contest = world.resource_mut::<Contest>();
        contest.now = now;
        contest.start_thinking();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Band, Tier, Value};
    use crate::testing::{B, BLESS, SWORD, blue, duel, red};

    #[test]
    fn a_counter_is_asked_for_only_if_it_could_work() {
        let forced_after = |face| {
            let mut bout = duel(Band::Close, blue().weapon(SWORD), red().action(1));
            bout.strike(B, &[face]);
            forced_command(&bout.look())
        };
        assert_eq!(forced_after(5), None);
        assert_eq!(forced_after(6), Some(Action::Pass.alone()));
    }

    #[test]
    fn a_soak_is_asked_for_only_if_it_could_work() {
        let forced_with = |power| {
            let attacker = blue().weapon(SWORD).bonus(Value::Power, power);
            let mut bout = duel(Band::Close, attacker, red().stamina(1));
            bout.strike(B, &[3]);
            forced_command(&bout.look())
        };
        assert_eq!(forced_with(0), None);
        assert_eq!(forced_with(10), Some(Action::Pass.alone()));
    }

    #[test]
    fn a_hopeless_dispel_is_asked_for_only_while_the_caster_could_use_the_die() {
        let forced_after = |earlier_casts| {
            let mut bout = duel(Band::Close, blue().spell(BLESS), red());
            (bout.state.mana.0, bout.state.turn.casts) = (3, earlier_casts);
            bout.cast(Tier::Low, crate::rules::Aim::Nothing, &[4, 5]);
            forced_command(&bout.look())
        };
        assert_eq!(forced_after(0), None);
        assert_eq!(forced_after(2), Some(Action::Pass.alone()));
    }

    #[test]
    fn a_turn_with_nothing_left_to_do_ends_by_itself() {
        let mut bout = duel(Band::Close, blue().weapon(SWORD), red());
        assert_eq!(forced_command(&bout.look()), None);
        bout.edit(crate::testing::A).action.0 = 0;
        assert_eq!(forced_command(&bout.look()), Some(Action::EndTurn.alone()));
    }
}
