//! Carries out commands, takes them back, and keeps the record in step with the live match.

use bevy::prelude::*;

use super::{ActiveRun, Autosave, Contest, Origin, Wanted, WayBack, forced_command};
use crate::ai::Seat;
use crate::battle;
use crate::gui::view::Playback;
use crate::record::{Point, Snag};
use crate::rules::{Action, Command, Face, GivenDice};
use crate::text::{Line, Text, Tone, tr};
use crate::tutorial::{Lesson, Want};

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
    mut contest: ResMut<Contest>,
    mut playback: ResMut<Playback>,
    text: Res<Text>,
    mut submit: MessageWriter<Submit>,
) {
    let game = contest.look();
    let Some(seat) = contest
        .seat()
        .filter(|_| playback.is_idle() && contest.wanted.is_none())
    else {
        return;
    };
    if let Some(want) = contest.want() {
        if let Want::Nothing(command) = want {
            submit.write(Submit::one(command));
        }
        return;
    }
    let command = match seat {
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

pub fn submit_commands(world: &mut World) {
    // Only the first: any other was meant for the same decision, which it has now answered.
    let first = world.resource_mut::<Messages<Submit>>().drain().next();
    for command in first.into_iter().flat_map(|submit| submit.0) {
        let Contest {
            lesson,
            now,
            record,
            ..
        } = &mut *world.resource_mut::<Contest>();
        let faces = lesson.as_mut().map_or(Some(Vec::new()), |it| {
            it.accept(&now.look(&record.setup), command)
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
    if let Some(Wanted { command, faces, .. }) = world.resource_mut::<Contest>().wanted.take() {
        attempt(world, command, [faces, typed].concat());
    }
}

pub fn go_back(world: &mut World) {
    let Some(GoBack(allowed)) = world.resource_mut::<Messages<GoBack>>().drain().next() else {
        return;
    };
    let mut contest = world.resource_mut::<Contest>();
    let way = contest
        .way_back()
        .filter(|&way| way == WayBack::Undo || way == allowed);
    let Some((way, steps)) = way.zip(contest.steps_to_keep()) else {
        return;
    };
    contest.record.go_back_to(steps);
    contest.record.terms.practice |= way == WayBack::Rewind;
    contest.choices.retain(|&before| before < steps);
    // Whatever else was asked for in this frame answered a decision that is gone.
    world.resource_mut::<Messages<Submit>>().clear();
    take_up(world);
    autosave(world);
}

/// Puts the end of the record on the table and on the screen, and opens a match that has yet to.
pub fn take_up(world: &mut World) {
    let record = world.resource::<Contest>().record.clone();
    let Point { state, generator } = record.end();
    battle::set_out(world, state, record.setup.clone(), generator);
    world
        .resource_mut::<Playback>()
        .jump_to(record.events(usize::MAX));
    catch_up(world);
    if record.steps().is_empty() {
        let faces = world
            .resource::<Contest>()
            .lesson
            .as_ref()
            .map(Lesson::opening);
        attempt(world, None, faces.unwrap_or_default());
    }
}

/// With real dice a step is first tried on a copy, and is taken only once all its faces are known.
fn attempt(world: &mut World, command: Option<Command>, faces: Vec<Face>) {
    let mut contest = world.resource_mut::<Contest>();
    let is_a_choice = contest.is_undoable();
    if contest.record.terms.real_dice {
        let mut trial = Point {
            state: contest.now.clone(),
            ..Point::opening(&contest.record)
        };
        if let Err(Snag::NeedsDice(dice, purpose)) = trial.advance(&contest.record, command, &faces)
        {
            contest.wanted = Some(Wanted {
                dice,
                purpose: *purpose,
                command,
                faces,
            });
            contest.changes += 1;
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
    let Contest {
        record, choices, ..
    } = &mut *world.resource_mut::<Contest>();
    choices.extend(is_a_choice.then_some(record.steps().len()));
    record.push(command, events);
    catch_up(world);
    autosave(world);
}

fn catch_up(world: &mut World) {
    if let Some(now) = battle::snapshot(world) {
        let mut contest = world.resource_mut::<Contest>();
        (contest.now, contest.wanted) = (now, None);
        contest.changes += 1;
        contest.start_thinking();
    }
}

fn autosave(world: &mut World) {
    if world.resource::<Contest>().origin == Origin::Bout {
        world.try_resource_scope(|world, mut run: Mut<ActiveRun>| {
            run.follow(world.resource(), world.resource())
        });
    }
    world.resource::<Autosave>().keep(world.resource());
}
