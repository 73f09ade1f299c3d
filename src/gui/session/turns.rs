//! Carries out commands, takes them back, and keeps the record in step with the live match.

use bevy::prelude::*;

use super::{
    ActiveRun, Autosave, FollowUp, Origin, Session, Wanted, WayBack, forced_command, tally,
};
use crate::ai::Seat;
use crate::battle;
use crate::gui::preferences::Preferences;
use crate::gui::view::Playback;
use crate::modes::tutorial::{Awaiting, Lesson};
use crate::record::{Checkpoint, StepError};
use crate::rules::{Action, Command, Decision, Face, GivenDice, Question};
use crate::text::{Line, Text, Tone, tr};

/// Asks for a command to be carried out.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Submit {
    pub command: Command,
    /// What the same fighter does next, if all goes as planned.
    pub then: Option<Command>,
}

impl Submit {
    pub fn one(command: Command) -> Self {
        Self {
            command,
            then: None,
        }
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
        Seat::Human => {
            let forced = forced_command(&game);
            if forced == Some(Action::Pass.alone()) {
                playback.log.push(Line {
                    text: tr!(text, "log-hopeless"),
                    tone: Tone::Quiet,
                });
            }
            forced.or_else(|| session.given_answer())
        }
    };
    submit.write_batch(command.map(Submit::one));
}

pub fn submit_commands(world: &mut World) {
    // Only the first: any other was meant for the same decision, which it has now answered.
    let Some(Submit { command, then }) = world.resource_mut::<Messages<Submit>>().drain().next()
    else {
        return;
    };
    let Session {
        lesson,
        now,
        record,
        follow_up,
        ..
    } = &mut *world.resource_mut::<Session>();
    let game = now.view(&record.setup);
    let Some(faces) = lesson
        .as_mut()
        .map_or(Some(Vec::new()), |it| it.accept(&game, command))
    else {
        return;
    };
    if let Some(then) = then {
        *follow_up = FollowUp::new(&game, then);
    }
    attempt(world, Some(command), faces);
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
    session.choices.retain(|&(before, _)| before < steps);
    session.follow_up = None;
    // Whatever else was asked for in this frame answered a decision that is gone.
    world.resource_mut::<Messages<Submit>>().clear();
    take_up(world);
    let Session {
        standing,
        record,
        now,
        ..
    } = &mut *world.resource_mut::<Session>();
    standing.forget(&record.options, &now.view(&record.setup));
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
    let (chooser, asked) = (session.chooser(), session.view().decision());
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
    let mut session = world.resource_mut::<Session>();
    let steps = session.record.steps().len();
    session
        .choices
        .extend(chooser.map(|player| (steps, player)));
    session.record.push(command, events);
    if let Some((
        Decision {
            fighter,
            question: Question::Act,
        },
        command,
    )) = asked.zip(command)
        && command.action.source().is_some()
    {
        session.last_attacks.insert(fighter, command);
    }
    session
        .follow_up
        .take_if(|it| std::mem::replace(&mut it.has_begun, true) && Some(it.command) == command);
    catch_up(world);
    autosave(world);
    world.resource_scope(|world, mut preferences: Mut<Preferences>| {
        let record = &world.resource::<Session>().record;
        if record.outcome().is_some() {
            preferences.change(|settings| tally::count_win(&mut settings.wins, record));
        }
    });
}

fn catch_up(world: &mut World) {
    if let Some(now) = battle::snapshot(world) {
        let mut session = world.resource_mut::<Session>();
        let setup = session.record.setup.clone();
        let game = now.view(&setup);
        session.follow_up.take_if(|it| it.has_lapsed(&game));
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
