//! Carries out commands, takes them back, and keeps the record in step with the live match.

use bevy::prelude::*;

use super::{ActiveRun, Autosave, Origin, Session, Wanted, WayBack, forced_command};
use crate::ai::Seat;
use crate::battle;
use crate::gui::view::Playback;
use crate::modes::tutorial::{Awaiting, Lesson};
use crate::record::{Checkpoint, StepError};
use crate::rules::{Action, Command, Face, GivenDice};
use crate::text::{Line, Text, Tone, tr};

/// Asks for commands to be carried out: one, or the two that ready an action.
#[derive(Message)]
pub struct Submit(pub Vec<Command>);

impl Submit {
    pub fn one(command: Command) -> Self {
        Self(vec![command])
    }
}

/// Asks for the latest human choice to be taken back, if that takes no more than this.
#[derive(Message)]
pub struct GoBack(pub WayBack);

/// The real dice that were wanted.
#[derive(Message)]
pub struct TypedFaces(pub Vec<Face>);

/// Moves for the AI, and for a human who has no real choice.
pub fn decide_without_asking(
    mut session: ResMut<Session>,
    mut playback: ResMut<Playback>,
    text: Res<Text>,
    mut submit: MessageWriter<Submit>,
) {
    let game = session.view();
    let Some(seat) = session
        .seat()
        .filter(|_| playback.is_idle() && session.wanted.is_none())
    else {
        return;
    };
    if let Some(awaiting) = session.awaiting() {
        if let Awaiting::Automatic(command) = awaiting {
            submit.write(Submit::one(command));
        }
        return;
    }
    let command = match seat {
        Seat::Ai(_) => session.finish_thinking(),
        Seat::Human => forced_command(&game).inspect(|command| {
            if command.action == Action::Pass {
                let (text, tone) = (tr!(text, "log-hopeless"), Tone::Quiet);
                playback.log.push(Line { text, tone });
            }
        }),
    };
    submit.write_batch(command.map(Submit::one));
}

pub fn submit_commands(world: &mut World) {
    // Only the first: any other was meant for the same decision, which it has now answered.
    let first = world.resource_mut::<Messages<Submit>>().drain().next();
    for command in first.into_iter().flat_map(|submit| submit.0) {
        let Session {
            lesson,
            now,
            record,
            ..
        } = &mut *world.resource_mut::<Session>();
        let faces = lesson.as_mut().map_or(Some(Vec::new()), |it| {
            it.accept(&now.view(&record.setup), command)
        });
        if let Some(faces) = faces {
            attempt(world, Some(command), faces);
        }
    }
}

pub fn take_faces(world: &mut World) {
    let Some(TypedFaces(typed)) = world.resource_mut::<Messages<TypedFaces>>().drain().next()
    else {
        return;
    };
    if let Some(Wanted { command, faces, .. }) = world.resource_mut::<Session>().wanted.take() {
        attempt(world, command, [faces, typed].concat());
    }
}

pub fn go_back(world: &mut World) {
    let Some(GoBack(allowed)) = world.resource_mut::<Messages<GoBack>>().drain().next() else {
        return;
    };
    let mut session = world.resource_mut::<Session>();
    let way = session
        .way_back()
        .filter(|&way| way == WayBack::Undo || way == allowed);
    let Some((way, steps)) = way.zip(session.steps_to_keep()) else {
        return;
    };
    session.record.go_back_to(steps);
    session.record.options.practice |= way == WayBack::Rewind;
    session.choices.retain(|&before| before < steps);
    // Whatever else was asked for in this frame answered a decision that is gone.
    world.resource_mut::<Messages<Submit>>().clear();
    take_up(world);
    autosave(world);
}

/// Puts the end of the record on the table and on the screen, and opens a match that has yet to.
pub fn take_up(world: &mut World) {
    let record = world.resource::<Session>().record.clone();
    let Checkpoint { state, generator } = record.end();
    battle::spawn_match(world, state, record.setup.clone(), generator);
    world
        .resource_mut::<Playback>()
        .jump_to(record.events(usize::MAX));
    catch_up(world);
    if record.steps().is_empty() {
        let faces = world
            .resource::<Session>()
            .lesson
            .as_ref()
            .map(Lesson::opening);
        attempt(world, None, faces.unwrap_or_default());
    }
}

/// With real dice a step is first tried on a copy, and is taken only once all its faces are known.
fn attempt(world: &mut World, command: Option<Command>, faces: Vec<Face>) {
    let mut session = world.resource_mut::<Session>();
    let is_a_choice = session.is_undoable();
    if session.record.options.real_dice {
        let mut trial = Checkpoint {
            state: session.now.clone(),
            ..Checkpoint::opening(&session.record)
        };
        if let Err(StepError::NeedsDice(dice, purpose)) =
            trial.advance(&session.record, command, &faces)
        {
            session.wanted = Some(Wanted {
                dice,
                purpose: *purpose,
                command,
                faces,
            });
            session.changes += 1;
            return;
        }
        battle::replace_dice(world, GivenDice::new(&faces));
    }
    match command.map(|command| battle::submit(world, command)) {
        None => battle::resolve(world),
        Some(Ok(())) => {}
        // A reload can come between a click and its command. The prompt simply asks again.
        Some(Err(refusal)) => return warn!("{command:?} was refused: {refusal:?}"),
    }
    let events = battle::take_events(world);
    world.resource_mut::<Playback>().enqueue(events.clone());
    let Session {
        record, choices, ..
    } = &mut *world.resource_mut::<Session>();
    choices.extend(is_a_choice.then_some(record.steps().len()));
    record.push(command, events);
    catch_up(world);
    autosave(world);
}

fn catch_up(world: &mut World) {
    if let Some(now) = battle::snapshot(world) {
        let mut session = world.resource_mut::<Session>();
        (session.now, session.wanted) = (now, None);
        session.changes += 1;
        session.start_thinking();
    }
}

fn autosave(world: &mut World) {
    if world.resource::<Session>().origin == Origin::Bout {
        world.try_resource_scope(|world, mut run: Mut<ActiveRun>| {
            run.follow(world.resource(), world.resource())
        });
    }
    world.resource_scope(|world, autosave: Mut<Autosave>| {
        autosave.save(&mut world.resource_mut::<Session>())
    });
}
